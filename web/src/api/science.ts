// The shapes, views and orders of docs/api/science.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Acquaintance, BodyKind, Color, List, Named } from "./types";

export interface Post extends Named {
  kind: "ship" | "colony";
}

export interface Branch {
  id: string;
  name: string;
  description: string;
  color: Color;
  level: number;
  points: number;
  /** None at the top level. */
  points_needed: number | null;
  days_left: number | null;
  share: number;
  points_day: number;
  gathered_gb: number;
  waiting_gb: number;
  inflow_gb_day: number;
  /** `gb_day` is null for a source that gives once for each body. */
  sources: { name: string; hint: string; gb_day: number | null; gathered_gb: number }[];
}

export interface Technology {
  branch: string;
  name: string;
  level: number;
  points: number;
  date: string;
  milestone: string | null;
  stat_name: string | null;
  fraction: number;
}

export interface Science {
  faction: Named | null;
  top_level: number;
  capacity_points_day: number;
  gathered_gb: number;
  sent_gb: number;
  sending_gb_day: number;
  branches: Branch[];
  laboratories: { place: Post; benches: number; points_day: number; trouble: string | null }[];
  transmitters: { place: Post; kw: number; gb_day: number; on: boolean }[];
  technologies: Technology[];
  bonuses: { id: string; name: string; fraction: number; parts: { fraction: number; cause: string }[] }[];
}

export interface Milestone {
  id: string;
  name: string;
  description: string;
  branch: string;
  level: number;
  reached: boolean;
  unlocks: { kind: "module" | "building" | "ability"; id: string; name: string; description: string }[];
}

export interface Chart extends Named {
  kind: BodyKind;
  primary: number | null;
  color: Color | null;
  known: Acquaintance;
  /** What the work under way leads to. */
  goal: "tracked" | "surveyed" | "explored" | null;
  progress: number;
  days_left: number | null;
  by: Post | null;
  needs: string | null;
  firsts: { level: Acquaintance; by: string | null; yours: boolean; date: string }[];
}

export interface Exploration {
  range_factor: number;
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

export interface Entry {
  id: number;
  date: string;
  topic: string;
  topic_name: string;
  title: string;
  text: string;
  branch: string | null;
  place: string | null;
  /** None if the body is gone, or the entry has no place. */
  body: number | null;
  color: Color | null;
  by: string;
}

export type ScienceOrder =
  { type: "set_research"; shares: Record<string, number> } | { type: "transmit"; place: number; on: boolean };

export const useScience = () => useQuery(view<Science>("state", "science"));
export const useMilestones = () => useQuery(view<List<Milestone>>("state", "milestones")).data?.items ?? [];
export const useExploration = () => useQuery(view<Exploration>("state", "exploration"));
export const useCodex = (body?: number) =>
  useQuery(view<List<Entry>>("state", body === undefined ? "codex" : `codex?body=${body}`));
