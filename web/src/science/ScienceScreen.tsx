// PROVISIONAL
export default function ScienceScreen() {
  return null;
}
