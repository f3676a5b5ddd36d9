import type { Body } from "../api/types";
import { inFamilyOrder, orbitSize } from "../body/family";

/** The bodies that a transfer can leave or reach. */
export const ports = (bodies: Body[]) =>
  inFamilyOrder(bodies).filter(
    ({ kind, swarm, known }) => known !== "detected" && !swarm && kind !== "probe" && kind !== "star",
  );

/** From home to the body in view; from home itself, or with none, to the next planet out. */
export function likelyEnds(bodies: Body[], body: Body | undefined) {
  const all = ports(bodies);
  const planets = all.filter(({ kind }) => kind === "planet");
  const home = planets.find(({ life }) => life && life !== "none") ?? planets[0] ?? all[0];
  const from = body?.kind === "probe" ? (all.find(({ id }) => id === body.primary) ?? home) : home;
  if (body && body !== from && all.includes(body)) return { from, to: body };
  const others = planets.filter((planet) => planet !== from);
  const outer = others.find(
    (planet) => from && planet.primary === from.primary && orbitSize(planet) > orbitSize(from),
  );
  return { from, to: outer ?? others.at(-1) ?? all.find((other) => other !== from) };
}
