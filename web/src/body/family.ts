import type { Body } from "../api/types";
import { words } from "../lib/format";

export const primaryOf = (bodies: Body[], body: Body) => bodies.find(({ id }) => id === body.primary);

/** From the system's root down to the body itself. */
export function lineage(bodies: Body[], body: Body): Body[] {
  const primary = primaryOf(bodies, body);
  return primary ? [...lineage(bodies, primary), body] : [body];
}

export const isGiant = ({ kind, has_surface }: Body) => kind === "planet" && has_surface === false;

export const hasGeology = ({ kind, swarm, member_of }: Body) =>
  kind !== "star" && kind !== "probe" && !swarm && !member_of;

export const orbitSize = ({ swarm, semi_major_axis_km: axis }: Body) =>
  swarm ? (swarm.inner_km + swarm.outer_km) / 2 : Math.abs(axis ?? 0);

/** Innermost first, and members of swarms last. */
export const satellitesOf = (bodies: Body[], id: number | null) =>
  bodies
    .filter(({ primary }) => primary === id)
    .sort((a, b) => Number(!!a.member_of) - Number(!!b.member_of) || orbitSize(a) - orbitSize(b));

/** Each body followed by its satellites. */
export const inFamilyOrder = (bodies: Body[], under: number | null = null): Body[] =>
  satellitesOf(bodies, under).flatMap((body) => [body, ...inFamilyOrder(bodies, body.id)]);

export function describeKind(bodies: Body[], body: Body) {
  const swarm = bodies.find(({ id }) => id === body.member_of?.swarm);
  if (swarm) return `Member of ${swarm.name}`;
  const primary = (body.kind === "moon" || body.kind === "ring") && primaryOf(bodies, body);
  const kind = words(body.known === "detected" ? `probable ${body.kind}` : body.kind);
  return primary ? `${kind} of ${primary.name}` : kind;
}
