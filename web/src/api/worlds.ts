// The shapes and views of docs/api/bodies.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Color, List } from "./types";

export type Gas = Schemas["GasView"];

export type Air = Schemas["AirPage"];

export interface Part {
  id: string;
  name: string;
  color: Color;
}
export type Stratum = Schemas["StratumView"];
export type Reserve = Schemas["ReserveView"];

export type Geology = Narrow<
  Schemas["GeologyPage"],
  { heat: { radiogenic_w: number; primordial_w: number; tidal_w: number; flow_w_m2: number } }
>;

export type Deposit = Schemas["DepositView"];

/** What decides how a globe looks, beside its pictures. */
export type GlobeView = Schemas["GlobePage"];

export const useAir = (body: number) => useQuery(view<Air>("state", `bodies/${body}/air`));
export const useGeology = (body: number) => useQuery(view<Geology>("state", `bodies/${body}/geology`));
export const useDeposits = (body: number) =>
  useQuery({ ...view<List<Deposit>>("state", `bodies/${body}/deposits`), select: ({ items }) => items });
