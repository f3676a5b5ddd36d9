// The shapes of docs/api/nations.md, and the queries for them.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { view } from "./queries";
import type { Color, Flag, List, Named, Nation, Overlay } from "./types";

type Spot = [x: number, y: number];
export type HistoryOrder =
  | { type: "paint_territory"; body: number; places: Spot[]; faction: number | null }
  | { type: "found_nation"; body: number; place: Spot; name?: string }
  | { type: "recolor"; faction: number; color: Color }
  | { type: "rename_province"; body: number; place: Spot; name: string }
  | { type: "force_war"; attacker: number; defender: number }
  | { type: "force_peace"; war: number }
  | { type: "send_disaster"; body: number; place: Spot; disaster: string };

export interface Tinted extends Named {
  color: Color;
}
export interface Mention extends Tinted {
  short_name: string;
}

export interface History {
  /** A static atlas has the borders of these years alone. */
  kept_years?: number[];
  begun: boolean;
  first_year: number;
  year: number;
  overlays: (Overlay & { key: string })[];
  disasters: { id: string; name: string }[];
}

export type RegionLabel = Record<"x" | "y" | "angle_deg" | "length" | "breadth", number>;
export interface Region extends Tinted {
  people: number;
  province_count: number;
  labels: RegionLabel[];
}
export interface NationInYear extends Region, Mention {
  flag: Flag;
  capital: number | null;
}
export interface Year extends List<NationInYear> {
  year: number;
  key: string;
}
export interface Following extends Region {
  event: number | null;
}

export interface Province {
  name: string | null;
  town: number;
  port: number | null;
  area_km2: number;
  people: number;
  owner: number | null;
  capital: boolean;
  besieged: boolean;
  culture: Tinted | null;
  faith: Tinted | null;
}
export interface Road {
  from: number;
  to: number;
  by_sea: boolean;
  path: number[];
}
export interface Trade {
  pact: boolean;
  legs: Road[];
}

export interface Telling {
  id: number;
  year: number;
  kind: string;
  text: string;
  tile: number | null;
  causes: number[];
  minor: boolean;
  who: Mention[];
}
interface Page<Item> extends List<Item> {
  total: number;
  more: boolean;
}
export interface Chronicle extends Page<Telling> {
  kinds: Record<string, number>;
  summaries: { first_year: number; text: string }[];
}
export interface Side {
  nations: Mention[];
  exhaustion: number | null;
  dead: number | null;
}
export interface War {
  id: number;
  text: string;
  tile: number | null;
  first_year: number;
  last_year: number | null;
  sides: [Side, Side];
  peace: number | null;
  outcome: string | null;
  sieges: { besieger: Mention; province: string; from: number; to: number; progress: number }[];
}
export interface Story {
  event: Telling;
  causes: Telling[];
  effects: Telling[];
  war: War | null;
  gains: { province: string; town: number; side: 0 | 1 }[];
}

export type Census = Record<"year" | "people" | "output" | "soldiers" | "area_km2", number>;
export interface Reign {
  name: string;
  traits: string[];
  first_year: number;
  last_year: number | null;
  accession: number | null;
}
export interface Annals {
  founded: number | null;
  fallen: number | null;
  rulers: Reign[];
  censuses: Census[];
}
export interface Reckoning {
  total: number;
  parts: { label: string; value: number; event: number | null }[];
}
export interface Relation {
  other: Mention;
  ties: { kind: string; since_year: number; event: number | null }[];
  opinion: Reckoning;
  their_opinion: Reckoning;
}
export interface Affairs {
  seat: string;
  era: string;
  policy: string;
  culture: Tinted | null;
  faith: Tinted | null;
  temper: Record<string, number>;
  unrest: number;
  unrest_target: Reckoning;
  relations: Relation[];
  options: { action: string; name: string; target: Mention | null; score: Reckoning; chance: number }[];
}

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
