import { dateOf, DAY_S, J2000_UNIX_S, YEAR_S } from "../lib/format";

const MOST_TICKS = 6;
const DAY_STEPS = [1, 2, 5, 10];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600];

/** Round dates between two instants, for the axis of a timeline. */
export function ticksBetween(begin: number, end: number) {
  const fits = (stepS: number) => (end - begin) / stepS <= MOST_TICKS;
  const days = DAY_STEPS.find((step) => fits(step * DAY_S));
  const months = days ? 0 : (MONTH_STEPS.find((step) => fits((step * YEAR_S) / 12)) ?? 1200);
  const first = new Date((J2000_UNIX_S + begin) * 1000);
  const year = first.getUTCFullYear();
  const ticks: { seconds: number; label: string }[] = [];
  for (let i = 0; ; i++) {
    const at = new Date(0);
    if (days) at.setUTCFullYear(year, first.getUTCMonth(), first.getUTCDate() + i * days);
    else at.setUTCFullYear(year - (year % Math.ceil(months / 12)), i * months, 1);
    const seconds = at.getTime() / 1000 - J2000_UNIX_S;
    if (!(seconds <= end)) return ticks;
    const date = dateOf(seconds);
    if (seconds >= begin) ticks.push({ seconds, label: days ? date : date.slice(0, months < 12 ? -3 : -6) });
  }
}
