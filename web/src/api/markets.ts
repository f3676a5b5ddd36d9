// Goods, money and markets; see docs/api/markets.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { rulesPath } from "./http";
import { view } from "./queries";
import type { Lot } from "./ships";
import type { Color, List, Named } from "./types";

export interface Good {
  id: string;
  name: string;
  group: string;
  color: Color;
  price_cr_t: number;
}

export interface Scenario {
  id: string;
  name: string;
  description: string;
  hints: string[];
}

export interface Player {
  faction: Named | null;
  scenario: Scenario | null;
  tax_share: number;
  wage_share: number;
  credits: number;
  this_year: Record<string, number>;
  last_year: Record<string, number>;
}

export interface Listing {
  good: string;
  price_cr_t: number;
  usual_cr_t: number;
  buy_cr_t: number;
  sell_cr_t: number;
  stock_t: number;
  wanted_t: number;
  demand_t_day: number;
  supply_t_day: number;
  inbound_t: number;
  why: string;
}

export interface Shipment {
  from: Named;
  to: Named;
  trader: string;
  depart: number;
  arrive: number;
  cargo: Record<string, number>;
  passengers: number;
}

export interface MarketSummary extends Named {
  place: Named;
  owner: Named | null;
  body: Named;
  kind: "colony" | "nation";
  landed: boolean;
  closed: boolean;
  people: number;
  credits: number;
  shortages: string[];
  goods?: Listing[];
}

export interface Market extends MarketSummary {
  goods: Listing[];
  shipments: Shipment[];
}

export interface Lane {
  from: Named;
  to: Named;
  from_body: Named;
  to_body: Named;
  delta_v_km_s: number | null;
  days: number | null;
  fare_cr_t: number | null;
  carried_t_year: number;
  value_cr_year: number;
  passengers_year: number;
  goods: string[];
  why: string | null;
  shipments: Shipment[];
}

export type Side = "buy" | "sell";
export interface Deal extends Lot {
  holder: number;
  side: Side;
}

export interface Quote {
  tonnes: number;
  credits: number;
  price_after_cr_t: number;
  most_t: number;
  refusal: string | null;
}

export type MarketOrder =
  | ({ type: Side; holder: number; market: number } & Lot)
  | { type: "set_terms"; tax_share?: number; wage_share?: number }
  | { type: "close_port"; place: number; closed: boolean };

const NO_GOODS: Good[] = [];
export const useGoods = () => useQuery(view<List<Good>>("world", rulesPath("goods"))).data?.items ?? NO_GOODS;
export const useGood = (id: string) => useGoods().find((good) => good.id === id);

/** Nothing until it has been fetched. In a world without a player, its `faction` is null. */
export const usePlayer = () => useQuery(view<Player>("state", "player")).data;

export const useStores = (holder: number | undefined) =>
  useQuery(view<List<Lot>>("state", holder === undefined ? null : `stores/${holder}`));

export const useMarkets = (good?: string) =>
  useQuery({
    ...view<List<MarketSummary>>("state", withQuery("markets", { good })),
    placeholderData: keepPreviousData,
  });
export const useMarket = (place: number | undefined) =>
  useQuery(view<Market>("state", place === undefined ? null : `markets/${place}`));

export interface PriceHistory {
  seconds: number[];
  price_cr_t: number[];
}
export const historyQuery = (market: number, good: string) =>
  view<PriceHistory>("state", withQuery(`markets/${market}/history`, { good }));

export const useQuote = (market: number, deal: Deal) =>
  useQuery({
    ...view<Quote>("state", withQuery(`markets/${market}/quote`, { ...deal })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

export const useLanes = (wanted = true) => useQuery(view<List<Lane>>("state", wanted ? "lanes" : null));

/** The planets keep to their courses, so this is not fetched again as time runs. */
export const useFares = (from: number, to: number) =>
  useQuery({
    ...view<{ seconds: number[]; delta_v_km_s: (number | null)[]; fare_cr_t: (number | null)[] }>(
      "world",
      withQuery("lanes/fares", { from, to }),
    ),
    gcTime: 0,
  });
