import type { Power, Reason } from "../api/rivalry";

export const total = (reasons: Reason[]) => reasons.reduce((sum, { value }) => sum + value, 0);

export type Bond = "war" | "hostile" | "overlord" | "subject" | "allied" | "truce" | "neutral";

/** What `other` is to `power`. */
export function bondOf(power: Power, other: Power): Bond {
  const tie = power.ties.find((its) => its.other === other.id);
  if (tie?.stance === "conflict") return "war";
  if (power.fealty?.overlord === other.id) return "overlord";
  if (other.fealty?.overlord === power.id) return "subject";
  if (tie?.stance === "allied") return "allied";
  if (tie?.hostile) return "hostile";
  return typeof tie?.truce_until === "number" ? "truce" : "neutral";
}

export const BOND_NAMES: Record<Bond, string> = {
  war: "At war",
  hostile: "Hostile",
  overlord: "Your overlord",
  subject: "Your subject",
  allied: "Allied",
  truce: "In a truce",
  neutral: "Neutral",
};

export const EXTENT_NAMES = {
  tract: "The ground round its colonies",
  body: "All of it",
  region: "With its moons",
};

export const firepowerMw = ({ holdings }: Power) => holdings.reduce((sum, place) => sum + place.weapon_mw, 0);
