// PROVISIONAL
export default function AgendaScreen() {
  return null;
}
