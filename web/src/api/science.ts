// The shapes, views and orders of docs/api/science.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Acquaintance, List, Named } from "./types";

export type Post = Narrow<Schemas["PlaceLabel"], { kind: "ship" | "colony" }>;

export type Branch = Schemas["BranchView"];

export type Technology = Schemas["TechnologyView"];

export type Science = Narrow<
  Schemas["ScienceView"],
  {
    laboratories: { place: Post; benches: number; points_day: number; trouble: string | null }[];
    transmitters: { place: Post; kw: number; gb_day: number; on: boolean }[];
  }
>;

export type Milestone = Narrow<
  Schemas["MilestoneView"],
  { unlocks: { kind: "module" | "building" | "ability"; id: string; name: string; description: string }[] }
>;

export type Chart = Narrow<
  Schemas["ChartView"],
  {
    known: Acquaintance;
    /** What the work under way leads to. */
    goal: "tracked" | "surveyed" | "explored" | null;
    by: Post | null;
    firsts: { level: Acquaintance; by: string | null; yours: boolean; date: string }[];
  }
>;

export type Exploration = Narrow<
  Schemas["ExplorationView"],
  {
    sensors: {
      place: Post;
      at: Named | null;
      sensor_m2: number;
      limit_magnitude: number | null;
      doing: "surveying" | "exploring" | "tracking" | "watching" | "blind";
      targets: Named[];
    }[];
    bodies: Chart[];
  }
>;

export type Entry = Schemas["EntryView"];

export const useScience = () => useQuery(view<Science>("state", "science"));
export const useMilestones = () => useQuery(view<List<Milestone>>("state", "milestones")).data?.items ?? [];
export const useExploration = () => useQuery(view<Exploration>("state", "exploration"));
export const useCodex = (body?: number) =>
  useQuery(view<List<Entry>>("state", body === undefined ? "codex" : `codex?body=${body}`));
