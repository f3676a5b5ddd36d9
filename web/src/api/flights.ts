// The views and orders of transfers and probes; see docs/api.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { create } from "zustand";
import { withQuery } from "../lib/address";
import type { Vec } from "../lib/vec";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List } from "./types";

export type Moment = Schemas["Moment"];

export type Axis = Schemas["WindowAxis"];

export type Measure = "delta_v" | "c3" | "arrival_v_infinity";

export type Windows = Schemas["WindowsView"];

export type Leg = Narrow<
  Schemas["LegView"],
  { points: [seconds: number, x: number, y: number, z: number][] }
>;

export type Plan = Narrow<Schemas["PlanView"], { legs: Leg[] }>;

export type Burn = Record<"prograde_km_s" | "normal_km_s" | "radial_km_s", number>;

export type Probe = Narrow<
  Schemas["ProbeView"],
  { state: "parked" | "waiting" | "flying" | "coasting"; plan: Plan | null }
>;

export type Path = Narrow<Schemas["PathView"], { legs: Leg[] }>;

type Query = Parameters<typeof withQuery>[1];

// The planets keep to their courses, so these need no fetching again as time runs; but "the next window" moves on.
const transferView = <Answer>(path: string, query: Query | undefined) => ({
  ...view<Answer>("world", query ? withQuery(`transfers/${path}`, query) : null),
  placeholderData: query && keepPreviousData,
  gcTime: 0,
});
export const useWindows = (query: Query | undefined) => useQuery(transferView<Windows>("windows", query));
export const usePlan = (query: Query | undefined) => useQuery(transferView<Plan>("plan", query));

export const probesQuery = view<List<Probe>>("state", "probes");
export const useProbes = () => useQuery(probesQuery).data?.items ?? [];

export const usePath = (probe: number, query: Query) =>
  useQuery({
    ...view<Path>("state", withQuery(`probes/${probe}/path`, query)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

/** A path to draw in the 3D view. Each mark stands at an offset from a body. */
export interface Course {
  legs: Leg[];
  marks: { body: number; offset: Vec; text: string }[];
}

export const useCourse = create<{ course?: Course }>(() => ({}));

export function useDrawnCourse(course: Course | undefined) {
  useEffect(() => {
    useCourse.setState({ course });
    return () => useCourse.setState({ course: undefined });
  }, [course]);
}
