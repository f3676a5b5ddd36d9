import type { Body } from "../api/types";
import { direction, dot, length, scale, subtract, type Vec } from "../lib/vec";
import { lightsOn, type Placed, separation } from "./ephemeris";
import type { Pose } from "./rig";
import { ringOpacity } from "./ringProfile";

const GLOBE_RANGE_RADII = 4.3;
const DOUBT_RANGE_RADII = 12;
const RING_RANGE_RADII = 3.3;
/** The sine of the angle between the rings and the line of sight. */
const RING_OPENING = 0.4;

const reach = (body: Body, primary: Body) =>
  body.semi_major_axis_km ?? length(subtract(body.position, primary.position));

/** Its radius; or, until that is known, the reach of the haze in which it lies. */
export const extentKm = (at: Placed) => at.body.radius_km || at.body.orbit_error * separation(at);

/** All the planets, from above the system's plane. */
export function wholeSystem(bodies: Body[]): Pose {
  const [root] = bodies;
  if (!root) return { target: 0, rangeKm: 1e9, yaw: 0, pitch: 0.5 };
  const major = bodies.filter((body) => body !== root && (body.kind === "planet" || body.kind === "star"));
  const radiusKm = Math.max(10 * root.radius_km, ...major.map((body) => Math.abs(reach(body, root))));
  return { target: root.id, rangeKm: 3.1 * radiusKm, yaw: -1.9, pitch: 0.5 };
}

/** The star with most planets, and those alone: a far companion would shrink them to a point. */
export function homeSystem(bodies: Body[]): Pose {
  const planetsOf = (star: Body) =>
    bodies.filter(({ primary, kind }) => primary === star.id && kind === "planet");
  const [home] = bodies
    .filter(({ kind }) => kind === "star")
    .sort((a, b) => planetsOf(b).length - planetsOf(a).length);
  return wholeSystem(home && planetsOf(home).length ? [home, ...planetsOf(home)] : bodies);
}

const towardLight = (at: Placed, all: Placed[]) =>
  lightsOn(
    at,
    all.filter(({ body }) => body.kind === "star"),
  )[0];

export function lightBearing(at: Placed, all: Placed[]) {
  const [x, y] = towardLight(at, all);
  return Math.atan2(y, x);
}

/** The height from which rings show their sunlit face, well open. */
function ringPitch(yaw: number, pole: Vec, light: Vec) {
  const face = scale(pole, Math.sign(dot(pole, light)) || 1);
  const miss = (pitch: number) =>
    Math.abs(dot(direction(yaw, pitch), face) - RING_OPENING) + 0.1 * Math.abs(pitch);
  return Array.from({ length: 41 }, (_, step) => step / 20 - 1).reduce((a, b) => (miss(b) < miss(a) ? b : a));
}

/** The globe fills the view, mostly in daylight; so do its rings, or a belt. */
export function portrait(at: Placed, all: Placed[]): Pose {
  const { body } = at;
  const yaw = lightBearing(at, all) + 0.62;
  const pose = { target: body.id, yaw, pitch: 0.25 };
  // A probe's path stands still only beside its primary.
  if (body.kind === "probe")
    return { target: body.primary ?? body.id, yaw, pitch: 0.8, rangeKm: 7 * separation(at) };
  if (body.swarm && body.kind === "belt") return { ...pose, pitch: 0.6, rangeKm: 4.4 * body.swarm.outer_km };
  if (body.known === "detected") {
    const doubtful = body.swarm ? at.primary : at;
    return {
      ...pose,
      pitch: 0.6,
      rangeKm: Math.max(
        doubtful ? DOUBT_RANGE_RADII * extentKm(doubtful) : 0,
        RING_RANGE_RADII * (body.swarm?.outer_km ?? 0),
      ),
    };
  }
  const ring = all.find(
    (each) =>
      each.body.kind === "ring" && each.body.known !== "detected" && (each === at || each.primary === at),
  )?.body.swarm;
  const globeKm = body.radius_km * (body.kind === "star" || body.light ? 1.5 : 1) * GLOBE_RANGE_RADII;
  if (!ring || (!body.swarm && ringOpacity(ring) < 0.3)) return { ...pose, rangeKm: Math.max(globeKm, 0.02) };
  return {
    ...pose,
    rangeKm: RING_RANGE_RADII * ring.outer_km,
    pitch: ringPitch(yaw, ring.pole, towardLight(at, all)),
  };
}

/** The body among its inner satellites. */
export function neighbourhood(at: Placed, all: Placed[]): Pose {
  const close = portrait(at, all);
  if (at.body.swarm || at.body.kind === "probe" || at.body.known === "detected") return close;
  const reaches = all
    .filter(({ body }) => body.primary === at.body.id && !body.light)
    .map(({ body }) => Math.abs(reach(body, at.body)))
    .sort((a, b) => a - b);
  const middle = reaches[Math.floor((reaches.length - 1) / 2)];
  return { ...close, rangeKm: Math.max(2.5 * close.rangeKm, 3.2 * (middle ?? 0)), pitch: 0.45 };
}
