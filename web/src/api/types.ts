// The shapes of docs/api.md.
import type { AgendaOrder } from "./agendas";
import type { Alert } from "./alerts";
import type { AutomationOrder } from "./automation";
import type { Vec } from "../lib/vec";
import type { DesignOrder } from "./designs";
import type { ColonyOrder } from "./colonies";
import type { ProbeOrder } from "./flights";
import type { HistoryOrder, Province } from "./history";
import type { LifeOrder } from "./life";
import type { MarketOrder } from "./markets";
import type { MissionOrder } from "./missions";
import type { PeopleOrder } from "./people";
import type { RivalryOrder } from "./rivalry";
import type { ScienceOrder } from "./science";
import type { ShipOrder } from "./ships";
import type { WorldOrder } from "./worlds";

export type Color = readonly [number, number, number];
export interface List<Item> {
  items: Item[];
}
export interface Named {
  id: number;
  name: string;
}

export interface World {
  key: string;
  revision: number;
  seed: string;
  system: string;
  save_name: string | null;
  seconds: number;
  date: string;
  paused: boolean;
  warp: number;
  reached_warp: number;
  until_seconds: number | null;
  held_by: string | null;
  can_undo: boolean;
  unsaved: boolean;
  fault: string | null;
  /** It runs flat out to the next event. */
  seeking: boolean;
  stopped_by: "event" | "no_event" | "absence" | null;
  alerts: Alert[];
  backup: { name: string; date: string; error: string | null } | null;
}

export interface Job {
  id: number;
  title: string;
  state: "running" | "done" | "failed" | "cancelled";
  stage: string | null;
  fraction: number;
  error: string | null;
}

export interface Session {
  world: World | null;
  job: Job | null;
}
export interface StarSystem {
  name: string;
  description: string | null;
  life: string;
  nebula: { name: string; color: Color; sensor_range_factor: number; gas_left_t: number } | null;
  warnings: string[];
  charted: boolean;
}
export interface Status {
  hash: string;
}

export interface Save {
  name: string;
  seed: string | null;
  system: string | null;
  date: string | null;
  player: string | null;
  bytes: number;
  saved_unix_s: number;
  error: string | null;
}

export type Order =
  | { type: "set_focus"; entities: number[] }
  | { type: "pin_detail"; entity: number; domain: string; level: string | null }
  | { type: "single_out"; swarm: number; index: number; count?: number }
  | { type: "fold_back"; body: number }
  | { type: "take_mass"; body: number; tonnes: number }
  | { type: "set_detail_budget"; units: number }
  | AgendaOrder
  | AutomationOrder
  | DesignOrder
  | ProbeOrder
  | ShipOrder
  | ColonyOrder
  | MarketOrder
  | MissionOrder
  | PeopleOrder
  | WorldOrder
  | HistoryOrder
  | LifeOrder
  | RivalryOrder
  | ScienceOrder
  | { type: "rename"; entity: number; name: string }
  | { type: "set_tile_owner"; body: number; x: number; y: number; faction: number | null };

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

export interface Conic {
  periapsis_km: number;
  eccentricity: number;
  gm_km3_s2: number;
  since_periapsis_s: number;
  toward_periapsis: Vec;
  along_motion: Vec;
}

export interface Spin {
  pole: Vec;
  meridian: Vec;
  period_hours: number;
  tilt_deg: number | null;
  locked: boolean;
}

export type Acquaintance = "detected" | "tracked" | "surveyed" | "explored";

export interface Body extends Named {
  known: Acquaintance;
  /** The share by which its orbit may be off, until it is tracked. */
  orbit_error: number;
  description: string | null;
  color: Color;
  kind: BodyKind;
  primary: number | null;
  /** Both are 0 until it is tracked. */
  mass_kg: number;
  radius_km: number;
  surface_gravity_m_s2: number | null;
  escape_speed_km_s: number | null;
  surface_temperature_k: number | null;
  surface_pressure_pa: number | null;
  position: Vec;
  velocity: Vec;
  period_days: number | null;
  semi_major_axis_km: number | null;
  eccentricity: number | null;
  inclination_deg: number | null;
  orbit: Conic | null;
  spin: Spin | null;
  has_surface: boolean | null;
  /** False until it is surveyed. */
  has_map: boolean;
  type: string | null;
  type_name: string | null;
  luminosity_solar: number | null;
  habitable_zone_km: [number, number] | null;
  frost_line_km: number | null;
  life: string | null;
  estimated: string[];
  orbit_centre: Vec | null;
  light: boolean;
  mean_elements: boolean;
  sphere_of_influence_km: number | null;
  detail: "swarm" | "kepler" | "newton";
  pinned: boolean;
  swarm: Swarm | null;
  member_of: { swarm: number; index: number } | null;
}

export interface Swarm {
  inner_km: number;
  outer_km: number;
  gaps_km: [number, number][];
  eccentricity: number;
  inclination_deg: number;
  members: number;
  mineral_richness: number | null;
  lead_deg: number | null;
  pole: Vec;
  initial_t: number;
  taken_t: number;
  singled_out: number;
}

export interface Member {
  index: number;
  name: string;
  entity: number | null;
  mass_t: number;
  radius_km: number;
  orbit: Conic;
}

export interface Members extends List<Member> {
  seconds: number;
}

export interface Bodies extends List<Body> {
  seconds: number;
  total: number;
}

export interface Flag {
  pattern: "solid" | "horizontal_stripes" | "vertical_stripes" | "cross" | "diagonal" | "quartered";
  colors: [Color, Color, Color];
}

export interface Nation extends Named {
  body: number;
  color: Color;
  capital: number;
  government_name: string;
  personality: Record<string, number>;
  flag: Flag;
  stats: Record<string, number>;
  stat_breakdown: Record<string, { label: string; value: number }[]>;
  province_count: number;
  tile_count: number;
  border_tile_count: number;
  founded_year: number | null;
  fallen_year: number | null;
  area_km2: number;
}

export interface WorldEvent {
  id: number;
  date: string;
  kind: string;
  text: string;
  /** One that is gone has no kind. */
  who: (Named & { kind: "ship" | "colony" | "person" | "faction" | "body" | null })[];
  body: number | null;
  causes: number[];
  minor: boolean;
}

export type Ledger =
  (List<Account> & { own_only?: undefined }) | (List<Pick<Account, "name" | "held">> & { own_only: true });

export interface Account {
  name: string;
  opening: number;
  sources: number;
  sinks: number;
  held: number;
  by_source: Record<string, number>;
  by_sink: Record<string, number>;
}

export interface Detail extends Named {
  domain: string;
  level: string;
  levels: string[];
  pinned: boolean;
  reason: string | null;
  over_budget: boolean;
  cost_units: number;
}

export interface Details extends List<Detail> {
  budget_units: number;
  spent_units: number;
}
export interface LegendEntry {
  id: string | null;
  label: string;
  color: Color;
  value: number | null;
}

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

export interface Surface {
  state: "ready";
  width: number;
  height: number;
  shape: "globe" | "flat" | "cylinder";
  tile_km: number;
  max_zoom: number;
  refined_zooms: number;
  key: string;
  peopled: boolean;
  real: boolean;
  credit: string | null;
  land_share: number;
  overlays: Overlay[];
}

export type MapView = Surface | { state: "generating"; stage: string | null; fraction: number };
export interface Place {
  x: number;
  y: number;
}
export interface Site extends Place {
  kind: string;
  score: number;
}
export interface NamedFeature extends Place {
  kind:
    | "ocean"
    | "sea"
    | "gulf"
    | "lake"
    | "river"
    | "continent"
    | "island"
    | "range"
    | "desert"
    | "plain"
    | "highland"
    | "basin"
    | "crater"
    | "volcano"
    | "canyon";
  name: string;
  rank: number;
  spine: [x: number, y: number][];
}
export type Months = Record<
  "temperature_c" | "precipitation_mm" | "wind_east_m_s" | "wind_north_m_s",
  number[]
>;
export interface Changes extends List<Place & { revision: number }> {
  chunk_size: number;
}

export interface Tile extends Place {
  latitude_deg: number;
  longitude_deg: number;
  elevation_m: number;
  temperature_c: number;
  precipitation_mm: number;
  humidity: number;
  water: "land" | "sea" | "lake";
  river: boolean;
  discharge_m3_s: number | null;
  flow: string | null;
  biome: { name: string; color: Color };
  resource: { name: string; color: Color; density: number } | null;
  site: Site | null;
  koppen: "none" | "tropical" | "arid" | "temperate" | "continental" | "polar";
  frozen_share: number;
  months: Months | null;
  deposits: {
    name: string;
    color: Color;
    cause: string;
    tonnes: number;
    grade: number;
    accessibility: number;
  }[];
  owner: (Named & { color: Color; border: boolean }) | null;
  province: Province | null;
}
