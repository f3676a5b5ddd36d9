import type { CSSProperties } from "react";
import type { Branch, Entry, Milestone, Science } from "../api/science";
import type { Color } from "../api/types";
import { css, days, figure } from "../lib/format";

export const gigabytes = (gb: number) =>
  gb >= 10_000 ? `${figure(gb / 1000, 3)} TB` : `${figure(gb < 0.005 ? 0 : gb, gb < 1 ? 2 : 3)} GB`;
export const pointsADay = (points: number) => `${figure(points, 2)} points a day`;
export const bonusOf = (fraction: number) =>
  `${fraction < 0 ? "−" : "+"}${Math.abs(100 * fraction).toFixed(1)}%`;

/** Sets `--tint`, which the styles of these screens draw with. */
export const tint = (color: Color | null | undefined) =>
  (color ? { "--tint": css(color) } : {}) as CSSProperties;

const SHARES = { off: 0, low: 0.25, normal: 1, high: 4 };
export type Priority = keyof typeof SHARES;
export const PRIORITIES = Object.keys(SHARES) as Priority[];

/** The nearest, since automation and scripts may set any share. */
export const priorityOf = (share: number): Priority =>
  share === 0 ? "off" : share < 0.5 ? "low" : share < 2 ? "normal" : "high";

export const sharesWith = (branches: Pick<Branch, "id" | "share">[], changed: string, priority: Priority) =>
  Object.fromEntries(branches.map(({ id, share }) => [id, id === changed ? SHARES[priority] : share]));

export const milestonesAhead = (milestones: Milestone[], { id, level }: Branch) =>
  milestones.filter((each) => each.branch === id && each.level > level).sort((a, b) => a.level - b.level);

/** When the next level will come, or why it will not. */
export function prospectOf(branch: Branch, science: Pick<Science, "capacity_points_day">) {
  if (branch.points_needed === null) return { text: "Mastered", stalled: false };
  if (branch.share === 0) return { text: "Switched off", stalled: false };
  if (science.capacity_points_day === 0) return { text: "No laboratory", stalled: true };
  if (branch.days_left === null) return { text: "Needs data", stalled: true };
  return { text: branch.days_left > 36_525 ? "over a century" : days(branch.days_left), stalled: false };
}

/** Every word sought must be somewhere in the entry. */
export function mentions({ title, text, place, by, topic_name: topic, date }: Entry, sought: string) {
  const all = [title, text, place, by, topic, date].join(" ").toLowerCase();
  return sought
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
