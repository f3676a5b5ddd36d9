// Designs of ships and stations; see docs/api/designs.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { ask, post, posting, request, rulesPath } from "./http";
import { view } from "./queries";
import type { List, Named } from "./types";

export interface Placed {
  module: string;
  x: number;
  y: number;
  turned?: boolean;
}

export interface Layout {
  name: string;
  ship_class: string;
  modules: Placed[];
}

/** By name. One that is 0 is left out. */
export type Ratings = Partial<Record<string, number>>;

export interface ModuleKind {
  id: string;
  name: string;
  group: string;
  description: string;
  look: string;
  size: [length: number, width: number];
  mass_t: number;
  price_cr: number;
  life_years: number;
  priority: number;
  clear: "none" | "astern" | "ahead" | "abeam";
  radiation_cells: number | null;
  needs: string | null;
  ratings: Ratings;
}

export interface ShipClass {
  id: string;
  name: string;
  description: string;
  most_dry_t: number;
  most_cells: [length: number, width: number];
}

export interface Catalogue {
  modules: ModuleKind[];
  classes: ShipClass[];
  purposes: { id: string; name: string }[];
  cell_m: number;
  reach_cells: number;
  most_modules: number;
}

export interface Propulsion {
  drive: "chemical" | "nuclear" | "ion";
  thrust_kn: number;
  exhaust_km_s: number;
  propellant_t: number;
  delta_v_empty_km_s: number;
  delta_v_laden_km_s: number;
  round_trip_km_s: number;
  acceleration_empty_m_s2: number;
  acceleration_laden_m_s2: number;
}

export interface Figures {
  dry_t: number;
  fuelled_t: number;
  laden_t: number;
  drives: Propulsion[];
  supply_kw: number;
  draw_kw: number;
  essential_kw: number;
  least_sunlight: number | null;
  heat_kw: number;
  radiator_kw: number;
  crew: number;
  people: number;
  oxygen_kg_day: number;
  water_kg_day: number;
  food_kg_day: number;
  provisions_days: number | null;
  reactor_days: number | null;
  endurance_days: number | null;
  labour_days: number;
  price_cr: number;
}

export interface Fault {
  text: string;
  modules: number[];
}

interface Appraisal {
  figures: Figures;
  faults: Fault[];
  cost: { good: string; tonnes: number }[];
}

export interface Design extends Named, Appraisal {
  owner: Named;
  layout: Layout;
}

export interface Landing extends Named {
  gravity_m_s2: number;
  trip: "laden" | "empty" | "one_way" | "none";
  reason: string | null;
}

export interface Evaluation extends Appraisal {
  warnings: Fault[];
  ratings: Ratings;
  sunlight: number;
  landings: Landing[];
}

export interface Trip extends Named {
  delta_v_km_s: number;
  days: number;
  spiral_km_s: number | null;
}

export type DesignOrder =
  | { type: "save_design"; layout: Layout; design?: number }
  | { type: "copy_design" | "delete_design"; design: number };

export const designsPath = (owner?: number) => withQuery("designs", { owner });
export const useDesigns = (owner?: number) =>
  useQuery({ ...view<List<Design>>("state", designsPath(owner)), select: ({ items }) => items });

export const useCatalogue = () => useQuery(view<Catalogue>("world", rulesPath("designer/catalogue"))).data;

/** The search is slow, so it is made when the designer opens and not again as time runs. */
export const useTrips = () =>
  useQuery({ ...view<List<Trip> & { from: Named | null }>("world", "designer/trips"), staleTime: 60_000 })
    .data;

/** The name changes no figure, so it is left out of the question. */
export function useEvaluation({ ship_class, modules }: Layout, distanceAu: number) {
  const path = rulesPath("designer/evaluate");
  const question = { layout: { name: "", ship_class, modules }, distance_au: distanceAu };
  return useQuery({
    queryKey: ["world", path, question],
    queryFn: () => post<Evaluation>(path, question),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });
}

export const generateLayout = (shipClass: string, purpose: string, seed: string) =>
  request<Layout>(withQuery(rulesPath("designer/generate"), { class: shipClass, purpose, seed }));
export const findPlace = (layout: Layout, module: string) =>
  post<Placed>(withQuery(rulesPath("designer/place"), { module }), layout);
export const exportLayout = (layout: Layout) => ask(rulesPath("designer/export"), posting(layout));
export const importLayout = (file: File) =>
  request<Layout>(rulesPath("designer/import"), {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
  }).catch(({ message }: Error) => {
    throw new Error(`${file.name}: ${message}`);
  });
