import { create } from "zustand";
import type { Bodies, Body } from "../api/types";

const MOST_SAMPLES = 600;
/** Orbits whose sizes differ by less than this share count as one. */
const SHARED_WITHIN = 0.005;

export interface Sample {
  seconds: number;
  orbits: Map<number, { axisKm: number | null; newton: boolean }>;
}

export const coOrbitals = (bodies: Body[], { id, primary, semi_major_axis_km: axis }: Body) =>
  bodies.filter(
    (other) =>
      other.id !== id &&
      other.primary === primary &&
      !other.light &&
      other.known !== "detected" &&
      axis !== null &&
      Math.abs((other.semi_major_axis_km ?? Infinity) - axis) < SHARED_WITHIN * axis,
  );

/** When it is full, every other sample goes, so that the whole span stays. */
export function withSample(samples: Sample[], { seconds, items }: Bodies): Sample[] {
  const earlier = samples.filter((sample) => sample.seconds < seconds);
  const kept = earlier.length < MOST_SAMPLES ? earlier : earlier.filter((_, index) => index % 2 === 0);
  const orbits = new Map(
    items.map((body) => [body.id, { axisKm: body.semi_major_axis_km, newton: body.detail === "newton" }]),
  );
  return [...kept, { seconds, orbits }];
}

/** From the first sample on Newton to the first one off it, or the last. */
export function newtonSpans(samples: Sample[], body: number) {
  const spans: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const { seconds, orbits } of samples) {
    if (open) open[1] = seconds;
    if (!orbits.get(body)?.newton) open = undefined;
    else if (!open) spans.push((open = [seconds, seconds]));
  }
  return spans;
}

/** What this page has seen of each orbit. The world keeps no such record. */
export const useOrbitHistory = create<{ world?: string; bodies?: Bodies; samples: Sample[] }>(() => ({
  samples: [],
}));

export function recordOrbits(bodies: Bodies, world: string | undefined) {
  useOrbitHistory.setState((before) => {
    const samples = world === before.world ? before.samples : [];
    // Another world's key comes before its bodies do.
    return { world, bodies, samples: bodies === before.bodies ? samples : withSample(samples, bodies) };
  });
}
