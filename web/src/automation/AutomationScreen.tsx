// PROVISIONAL
export default function AutomationScreen() {
  return null;
}
