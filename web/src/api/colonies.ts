// Colonies and their buildings; see docs/api/colonies.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { view } from "./queries";
import type { Lot } from "./ships";
import type { List, Named, Place } from "./types";

export type Footing = "surface" | "underground" | "orbit" | "cylinder";
export type Group =
  | "power"
  | "habitation"
  | "farming"
  | "mining"
  | "refining"
  | "industry"
  | "research"
  | "spaceflight"
  | "defence"
  | "terraforming";

export interface ColonySummary extends Named {
  owner: Named | null;
  body: Named;
  footing: Footing;
  place: (Place & { map: number; tile: number; latitude_deg: number; longitude_deg: number }) | null;
  people: number;
  buildings: number;
  trouble: string | null;
}

export interface Seam {
  deposit: number | null;
  yield: number;
  left_t: number;
}

export interface Works extends Named {
  building: string;
  group: Group;
  count: number;
  on: number;
  running: number;
  pace: number;
  wear: number;
  workers: number;
  power_kw: number;
  hindrance: string;
  why: string | null;
  uses: Lot[];
  makes: Lot[];
  seam: (Seam & { tile: number | null }) | null;
  batches: { count: number; wear: number; down_days: number }[];
}

export interface Project extends Named {
  count: number;
  delivered: number;
  progress: number;
  days_left: number | null;
  why: string | null;
  lacks: Lot[];
}

export interface Flow {
  good: string;
  stock_t: number;
  made_t_day: number;
  industry_t_day: number;
  repairs_t_day: number;
  construction_t_day: number;
  people_t_day: number;
  unmet_t_day: number;
  keep_t: number | null;
  buy: boolean;
  sell: boolean;
}

export interface Supply {
  offered: number;
  wanted: number;
  used: number;
}

export interface GasRate {
  name: string;
  t_day: number;
}

export type Service =
  "homes" | "served" | "treated" | "builders" | "research" | "lifts_t_day" | "builds_t_day" | "defence";

export interface Colony extends ColonySummary {
  footing_name: string;
  founded: number;
  crew: number;
  sealed: boolean;
  light_w_m2: number;
  gravity_m_s2: number;
  pressure_pa: number;
  danger: number;
  upkeep_credits_day: number;
  workers: Supply;
  power_kw: Supply;
  services: Record<Service, number>;
  tiles: number[];
  troubles: { kind: string; text: string; good: string | null; remedy: string | null }[];
  works: Works[];
  queue: Project[];
  flows: Flow[];
  emissions: GasRate[];
}

/** A building with one of its recipes, as it would run at one colony. */
export interface Building {
  id: string;
  name: string;
  recipe: string | null;
  group: Group;
  description: string;
  cost: Lot[];
  uses: Lot[];
  makes: Lot[];
  gases: GasRate[];
  cost_cr: number;
  work_days: number;
  least_days: number;
  workers: number;
  power_kw: number;
  pace: number;
  gives: Partial<Record<Service, number>>;
  seams: Seam[];
  refusal: string | null;
}

export type Founders = { from: number; footing: Footing; tile?: number; crew: number; civilians: number };

export interface Founding {
  refusal: string | null;
  kits: number;
  cost: Lot[];
  rations: Lot[];
  buildings: Record<string, number>;
  rations_days: number;
  power_made_kw: number;
  power_wanted_kw: number;
  sealed: boolean;
}

type Placing = { body: number; name: string; footing: Footing; tile?: number; plan: string; people: number };

export type ColonyOrder =
  | ({ type: "found_colony"; name: string; cargo?: boolean } & Founders)
  | ({ type: "place_colony" } & Placing)
  | ({ colony: number } & (
      | { type: "build"; building: string; count?: number; deposit?: number | null }
      | { type: "cancel_project"; project: number }
      | { type: "move_project"; project: number; place: number }
      | { type: "switch_buildings"; works: number; on: number }
      | { type: "retool"; works: number; building: string; count?: number; deposit?: number | null }
      | { type: "demolish"; works: number; count?: number }
      | { type: "set_stock"; good: string; keep_t?: number | null; buy: boolean; sell: boolean }
      | { type: "drop_cargo"; ship: number; good?: string; tonnes?: number }
      | { type: "abandon_colony" }
    ));

const NO_COLONIES: ColonySummary[] = [];

export const useColonies = () =>
  useQuery(view<List<ColonySummary>>("state", "colonies")).data?.items ?? NO_COLONIES;
export const useColoniesAt = (body: number) =>
  useQuery(view<List<ColonySummary>>("state", `colonies?body=${body}`)).data?.items ?? NO_COLONIES;
export const useColony = (colony: number | undefined) =>
  useQuery(view<Colony>("state", colony === undefined ? null : `colonies/${colony}`));
export const useBuildings = (colony: number) =>
  useQuery(view<List<Building>>("state", `colonies/${colony}/buildings`)).data?.items ?? [];
export const useFounding = (founders: Founders) =>
  useQuery({
    ...view<Founding>("state", withQuery("founding", founders)),
    placeholderData: keepPreviousData,
  });
export const useColonyPlans = () =>
  useQuery(view<List<{ id: string; name: string }>>("world", "colony_plans")).data?.items ?? [];
