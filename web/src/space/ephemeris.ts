import type { Bodies, Body } from "../api/types";
import { add, dot, length, scale, subtract, sum, unit, type Vec, ZERO } from "../lib/vec";
import { anomalyAfter, pointAt } from "./conic";

/** A body at one instant. */
export interface Placed {
  body: Body;
  position: Vec;
  anomaly: number;
  primary: Placed | undefined;
}

/** Each primary's satellites, in the order listed; the root is under `null`. */
const families = (bodies: Body[]) => Map.groupBy(bodies, ({ primary }) => primary);

/**
 * Carries each body along its conic from the fetch to `seconds`. A heavy body circles the barycentre of
 * its primary and the heavy satellites before it, so two stars swing round each other and their planet
 * round both.
 */
export function placeBodies(bodies: Bodies, seconds: number) {
  const satellites = families(bodies.items);
  const placed = new Map<number, Placed>();
  const pullers = (body: Body) =>
    (satellites.get(body.id) ?? []).filter(({ light, mean_elements }) => !light && !mean_elements);
  const massWithin = (body: Body): number =>
    pullers(body).reduce((mass, each) => mass + massWithin(each), body.mass_kg);

  function advance({ orbit }: Body) {
    if (!orbit) return { anomaly: 0, moved: ZERO };
    const anomaly = anomalyAfter(orbit, seconds - bodies.seconds);
    return { anomaly, moved: subtract(pointAt(orbit, anomaly), pointAt(orbit, anomalyAfter(orbit, 0))) };
  }

  /** `carried` is how far the point that its conic is measured from has moved. */
  function place(body: Body, carried: Vec, primary: Placed | undefined, { anomaly, moved } = advance(body)) {
    const together = add(carried, moved);
    const jacobi = new Map<Body, { centre: Vec; step: ReturnType<typeof advance> }>();
    let own = together;
    let mass = massWithin(body);
    for (const satellite of pullers(body).reverse()) {
      const step = advance(satellite);
      const share = massWithin(satellite);
      own = subtract(own, scale(step.moved, mass > 0 ? share / mass : 0));
      mass -= share;
      jacobi.set(satellite, { centre: own, step });
    }
    const at = { body, position: add(body.position, own), anomaly, primary };
    placed.set(body.id, at);
    for (const satellite of satellites.get(body.id) ?? []) {
      const offCentre = length(subtract(satellite.orbit_centre ?? body.position, body.position));
      const roundAll = satellite.light && !satellite.swarm && offCentre > body.radius_km;
      const heavy = jacobi.get(satellite);
      place(satellite, heavy?.centre ?? (roundAll ? together : own), at, heavy?.step);
    }
  }
  for (const root of satellites.get(null) ?? []) place(root, ZERO, undefined);
  return placed;
}

export const separation = ({ position, primary }: Placed) =>
  length(subtract(position, primary?.position ?? ZERO));

/** The middle of something that circles `host` at `radiusKm`: its barycentre with any star inside that. */
export function centreWithin(host: Placed, radiusKm: number, stars: Placed[]) {
  const inside = stars.filter(
    ({ body }) => body.primary === host.body.id && (body.semi_major_axis_km ?? Infinity) < radiusKm,
  );
  const all = [host, ...inside];
  const mass = all.reduce((total, { body }) => total + body.mass_kg, 0);
  if (mass === 0) return host.position;
  return sum(all.map(({ body, position }) => scale(position, body.mass_kg / mass)));
}

/** The ways to the two stars that light a body most. The second's length is its brightness beside the first. */
export function lightsOn(at: Placed, stars: Placed[]): [Vec, Vec] {
  const [first, second] = stars
    .map(({ body, position }) => {
      const way = subtract(position, at.position);
      return { way: unit(way), flux: (body.luminosity_solar ?? 1) / dot(way, way) };
    })
    .filter(({ flux }) => flux > 0 && flux < Infinity)
    .sort((a, b) => b.flux - a.flux);
  if (!first) return [[1, 0, 0], ZERO];
  return [first.way, second ? scale(second.way, second.flux / first.flux) : ZERO];
}
