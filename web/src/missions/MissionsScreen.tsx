// PROVISIONAL
export default function MissionsScreen() {
  return null;
}
