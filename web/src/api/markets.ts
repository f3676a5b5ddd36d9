// Goods, money and markets; see docs/api/markets.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { rulesPath } from "./http";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Lot } from "./ships";
import type { List } from "./types";

export type Good = Schemas["GoodView"];

export type Scenario = Schemas["ScenarioView"];

export type Player = Schemas["PlayerView"];

export type Listing = Schemas["ListingView"];

export type Shipment = Schemas["ShipmentView"];

export type MarketSummary = Narrow<Schemas["MarketView"], { kind: "colony" | "nation"; goods?: Listing[] }>;

export type Market = Narrow<Schemas["MarketView"], { kind: "colony" | "nation" }>;

export type Lane = Schemas["LaneView"];

export type Side = "buy" | "sell";
export interface Deal extends Lot {
  holder: number;
  side: Side;
}

export type Quote = Schemas["QuoteView"];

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

export type PriceHistory = Schemas["HistoryView"];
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
