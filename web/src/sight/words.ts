import type { Acquaintance, Body, Named } from "../api/types";
import { isGiant } from "../body/family";
import { href } from "../lib/address";

/** Nothing can be landed on or sampled there, so a survey is the most that a player can ask for. */
export const isUntouchable = ({ kind, swarm }: Body) => kind === "star" || !!swarm;

export const NEXT = { detected: "tracked", tracked: "surveyed", surveyed: "explored" } as const;

/** What is gained by knowing a body so well. */
export function gainOf(body: Body, goal: Acquaintance) {
  if (goal === "tracked")
    return body.swarm ? "its members" : "its size and true orbit, so that ships can fly there";
  if (body.swarm) return "how rich it is";
  if (goal === "explored")
    return body.life && body.life !== "none" ? "its species and interior" : "its interior";
  if (isGiant(body)) return "the gases that can be skimmed";
  return body.has_surface ? "its map, air and deposits, and any life" : "what can be mined";
}

/** What it takes. */
export function meansOf(body: Body, goal: Acquaintance) {
  if (goal === "tracked")
    return "Your sensors close in on it as time passes, sooner if they are larger or nearer.";
  if (body.swarm) return "Keep a ship with sensors beside one of its members.";
  if (goal === "surveyed") return "Keep a ship with sensors in orbit there.";
  return isGiant(body)
    ? "Keep a ship that can skim in orbit there."
    : "Land a ship with sensors, or settle on it.";
}

/** The address of a new mission that would do it. */
export const missionTo = ({ id }: Named, goal: Acquaintance) =>
  href({ screen: "missions", params: { survey: String(id), land: goal === "explored" ? "1" : undefined } });
