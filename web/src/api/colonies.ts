// Colonies and their buildings; see docs/api/colonies.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List, Place } from "./types";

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

export type ColonySummary = Narrow<
  Schemas["ColonySummary"],
  { place: (Place & { map: number; tile: number; latitude_deg: number; longitude_deg: number }) | null }
>;

export type Seam = Schemas["BuildingSeam"];

export type Works = Schemas["WorksView"];

export type Project = Schemas["ProjectView"];

export type Flow = Schemas["ColonyFlow"];

export type Supply = Schemas["Supply"];

export type GasRate = Schemas["ColonyGas"];

export type Service =
  "homes" | "served" | "treated" | "builders" | "research" | "lifts_t_day" | "builds_t_day" | "defence";

export type Colony = Narrow<
  Schemas["ColonyPage"],
  {
    services: Record<Service, number>;
    place: (Place & { map: number; tile: number; latitude_deg: number; longitude_deg: number }) | null;
  }
>;

/** A building with one of its recipes, as it would run at one colony. */
export type Building = Schemas["BuildingView"];

export type Founders = { from: number; footing: Footing; tile?: number; crew: number; civilians: number };

export type Founding = Schemas["FoundingPreview"];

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
