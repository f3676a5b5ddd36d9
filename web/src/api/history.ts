// The shapes of docs/api/nations.md, and the queries for them.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Color, Flag, List, Named, Nation, Overlay } from "./types";

export interface Tinted extends Named {
  color: Color;
}
export type Mention = Schemas["NationMention"];

export type History = Omit<Schemas["HistoryPage"], "overlays"> & {
  overlays: (Overlay & { key: string })[];
  /** A static atlas has the borders of these years alone. */
  kept_years?: number[];
};

export type RegionLabel = Record<"x" | "y" | "angle_deg" | "length" | "breadth", number>;
export type Region = Pick<
  Schemas["Following"],
  "id" | "name" | "color" | "people" | "province_count" | "labels"
>;
export type NationInYear = Narrow<Schemas["NationInYear"], { flag: Flag }>;
export type Year = Narrow<Schemas["YearPage"], { items: NationInYear[] }>;
export type Following = Schemas["Following"];

export type Province = Schemas["ProvinceView"];
export type Road = Schemas["RoadView"];
export type Trade = Schemas["TradeView"];

export type Telling = Schemas["Telling"];
interface Page<Item> extends List<Item> {
  total: number;
  more: boolean;
}
export type Chronicle = Schemas["ChroniclePage"];
export type Side = Schemas["SideView"];
export type War = Narrow<Schemas["WarView"], { sides: [Side, Side] }>;
export type Story = Narrow<
  Schemas["StoryPage"],
  { war: War | null; gains: { province: string; town: number; side: 0 | 1 }[] }
>;

export type Census = Record<"year" | "people" | "output" | "soldiers" | "area_km2", number>;
export type Reign = Schemas["Reign"];
export type Annals = Schemas["AnnalsPage"];
export type Reckoning = Schemas["Reckoning"];
export type Relation = Schemas["Relation"];
export type Affairs = Schemas["AffairsPage"];

export type Query = Parameters<typeof withQuery>[1];

/** While the next answer is on its way, the last one stands. */
function useSteady<Answer>(path: string | null, query: Query = {}) {
  return useQuery({
    ...view<Answer>("state", path && withQuery(path, query)),
    placeholderData: path === null ? undefined : keepPreviousData,
    gcTime: 10_000,
  });
}

export const useHistory = (base: string) => useQuery(view<History>("state", `${base}/history`));
export const useYear = (base: string, year?: number) => useSteady<Year>(`${base}/history/nations`, { year });
export const useFollowings = (base: string, overlay: string) =>
  useQuery(
    view<List<Following>>(
      "state",
      overlay === "culture" || overlay === "faith" ? `${base}/history/${overlay}s` : null,
    ),
  ).data?.items;
export const useChronicle = (base: string, query: Query) => useSteady<Chronicle>(`${base}/chronicle`, query);
export const useStory = (base: string, event?: number) =>
  useQuery(view<Story>("state", event === undefined ? null : `${base}/chronicle/${event}`));
export const useWars = (base: string, query?: Query) =>
  useSteady<Page<War>>(query ? `${base}/wars` : null, query).data;

interface Nearby {
  provinces: Province;
  roads: Road;
  trade: Trade;
}
export const useNearby = <Kind extends keyof Nearby>(base: string, kind: Kind, vicinity?: Query) =>
  useSteady<List<Nearby[Kind]>>(vicinity ? `${base}/${kind}` : null, vicinity).data?.items;

export const useNation = (id: number) => useQuery(view<Nation>("state", `factions/${id}`));
export const useAnnals = (id: number) => useQuery(view<Annals>("state", `factions/${id}/annals`)).data;
export const useAffairs = (id: number) =>
  useQuery(view<Affairs | null>("state", `factions/${id}/affairs`)).data;
