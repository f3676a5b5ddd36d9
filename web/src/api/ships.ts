// Ships and yards; see docs/api/ships.md.
import { keepPreviousData, useQueries, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import type { Leg } from "./flights";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List, Named } from "./types";

export type Lot = Schemas["LotView"];

export type ShipSummary = Narrow<
  Schemas["ShipSummary"],
  {
    state:
      "parked" | "landed" | "docked" | "waiting" | "flying" | "coasting" | "mining" | "skimming" | "refining";
  }
>;

export type Fleet = Narrow<Schemas["ShipsFleetView"], { items: ShipSummary[] }>;

export type FittedModule = Narrow<
  Schemas["FittedView"],
  { state: "running" | "idle" | "shed" | "failed" | "off" }
>;

export type Neighbour = Schemas["NeighbourView"];

export type Ship = Narrow<
  Schemas["ShipView"],
  {
    modules: FittedModule[];
    surface: {
      order: "land" | "lift_off";
      delta_v_km_s: number;
      propellant_t: number;
      refusal: string | null;
    } | null;
    state:
      "parked" | "landed" | "docked" | "waiting" | "flying" | "coasting" | "mining" | "skimming" | "refining";
  }
>;

export type Flight = Narrow<Schemas["FlightView"], { legs: Leg[] }>;

export type ShipPath = Narrow<Schemas["CourseView"], { legs: Leg[] }>;

export type Seams = Schemas["SeamsView"];

export type Yard = Schemas["YardView"];

type Query = Parameters<typeof withQuery>[1];

export const useFleet = (owner?: number, wanted = true) =>
  useQuery(view<Fleet>("state", wanted ? withQuery("ships", { owner }) : null));
export const useShip = (ship: number | undefined) =>
  useQuery(view<Ship>("state", ship === undefined ? null : `ships/${ship}`));

/** Fetched when its picture appears, and not again as time runs: a list shows dozens. */
export const useLayoutOf = (ship: number) =>
  useQuery({ ...view<Ship>("world", `ships/${ship}`), staleTime: 0 }).data?.layout;

/** Those of some ships that have a hangar; nothing until all are fetched. They are not fetched again as time runs. */
export function useCarriers(ships: Named[]) {
  const answers = useQueries({
    queries: ships.map(({ id }) => ({ ...view<Ship>("world", `ships/${id}`), staleTime: 0 })),
  });
  if (answers.some(({ isPending }) => isPending)) return undefined;
  return answers.flatMap(({ data }) => (data && data.hangar_t > 0 ? [data] : []));
}

/** The search for a window is slow, so it is repeated only when `stamp` changes. */
export function useFlight(ship: number | undefined, query: Query, stamp: string) {
  const { queryKey, queryFn } = view<Flight>(
    "world",
    ship === undefined ? null : withQuery(`ships/${ship}/flight`, query),
  );
  return useQuery({ queryKey: [...queryKey, stamp], queryFn, placeholderData: keepPreviousData, gcTime: 0 });
}

export const useShipPath = (ship: number, trial: Query) =>
  useQuery({
    ...view<ShipPath>("state", withQuery(`ships/${ship}/path`, trial)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

export const useSeams = (body: number) => useQuery(view<Seams>("state", `bodies/${body}/seams`));
export const useYards = () => useQuery(view<List<Yard>>("state", "yards")).data?.items ?? [];
