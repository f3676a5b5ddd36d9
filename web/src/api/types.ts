// The shapes of docs/api.md.
import type { Alert } from "./alerts";
import type { Narrow, Schemas } from "./schemas";

export type Color = readonly [number, number, number];
export interface List<Item> {
  items: Item[];
}
export interface Named {
  id: number;
  name: string;
}

export type World = Narrow<Schemas["RunState"], { alerts: Alert[] }>;

export type Job = Schemas["ApiJob"];

export type Session = Narrow<Schemas["SessionState"], { world: World | null }>;
export type StarSystem = Schemas["SystemView"];
export type Status = Schemas["StatusView"];

export type Save = Schemas["SaveListing"];

export type { Order } from "./schemas";

export type BodyKind =
  | "star"
  | "planet"
  | "dwarf_planet"
  | "moon"
  | "asteroid"
  | "comet"
  | "belt"
  | "ring"
  | "barycentre"
  | "probe";

export type Conic = Schemas["Conic"];

export type Spin = Narrow<Schemas["SpinView"], { period_hours: number; tilt_deg: number | null }>;

export type Acquaintance = "detected" | "tracked" | "surveyed" | "explored";

export type Body = Narrow<
  Schemas["BodyView"],
  {
    known: Acquaintance;
    spin: Spin | null;
    habitable_zone_km: [number, number] | null;
    swarm: Swarm | null;
    member_of: { swarm: number; index: number } | null;
  }
>;

export type Swarm = Narrow<
  Schemas["SwarmView"],
  { gaps_km: [number, number][]; mineral_richness: number | null }
>;

export type Member = Schemas["MemberView"];

export type Members = Narrow<Schemas["MemberList"], { items: Member[] }>;

export type Bodies = Narrow<Schemas["BodyList"], { items: Body[] }>;

export type Flag = Narrow<Schemas["Flag"], { colors: [Color, Color, Color] }>;

export type Nation = Narrow<Schemas["NationSummary"], { body: number; flag: Flag }>;

export type WorldEvent = Narrow<
  Schemas["EventView"],
  {
    /** One that is gone has no kind. */
    who: (Named & { kind: "ship" | "colony" | "person" | "faction" | "body" | null })[];
  }
>;

export type Ledger =
  (List<Account> & { own_only?: undefined }) | (List<Pick<Account, "name" | "held">> & { own_only: true });

export type Account = Schemas["Balance"];

export type Detail = Schemas["DetailItem"];

export type Details = Schemas["DetailView"];
export type LegendEntry = Schemas["LegendEntry"];

export interface Overlay {
  id: string;
  name: string;
  unit: string | null;
  legend: { continuous: boolean; entries: LegendEntry[] };
  /** It follows who holds the tiles, so its images are fetched again as their chunks change. */
  live?: boolean;
  /** It is one of history’s, whose images lie under `history/` and are drawn on paper. */
  historical?: boolean;
}

export type Surface = Narrow<Schemas["MapPage"], { state: "ready"; tile_km: number; land_share: number }>;

export type MapView = Surface | { state: "generating"; stage: string | null; fraction: number };
export interface Place {
  x: number;
  y: number;
}
export type Site = Schemas["Site"];
export type NamedFeature = Narrow<Schemas["MapFeature"], { spine: [x: number, y: number][] }>;
export type Months = Record<
  "temperature_c" | "precipitation_mm" | "wind_east_m_s" | "wind_north_m_s",
  number[]
>;
export type Changes = Schemas["MapChanges"];

export type Tile = Narrow<Schemas["TilePage"], { discharge_m3_s: number | null; months: Months | null }>;
