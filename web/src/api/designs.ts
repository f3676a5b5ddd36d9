// Designs of ships and stations; see docs/api/designs.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { ask, post, posting, request, rulesPath } from "./http";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List, Named } from "./types";

export type Placed = Schemas["PlacedInput"];

export type Layout = Narrow<Schemas["Layout"], { modules: Placed[] }>;

/** By name. One that is 0 is left out. */
export type Ratings = Partial<Record<string, number>>;

export type ModuleKind = Narrow<Schemas["ModuleView"], { size: [length: number, width: number] }>;

export type ShipClass = Narrow<Schemas["ClassView"], { most_cells: [length: number, width: number] }>;

export type Catalogue = Narrow<Schemas["CatalogueView"], { modules: ModuleKind[]; classes: ShipClass[] }>;

export type Propulsion = Schemas["Propulsion"];

export type Figures = Schemas["Figures"];

export type Fault = Schemas["Fault"];

export type Design = Schemas["DesignView"];

export type Landing = Narrow<Schemas["LandingView"], { trip: "laden" | "empty" | "one_way" | "none" }>;

export type Evaluation = Narrow<Schemas["Evaluation"], { landings: Landing[] }>;

export type Trip = Schemas["TripView"];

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
