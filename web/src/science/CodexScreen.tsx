// PROVISIONAL
export default function CodexScreen() {
  return null;
}
