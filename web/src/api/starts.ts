// Starting a game, and the player's profile; see docs/api/starts.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import type { Figures, Layout } from "./designs";
import { ask, post, posting, request } from "./http";
import { queryClient, view } from "./queries";
import { useWorld } from "./session";
import type { Settings } from "./systems";
import type { Color, List } from "./types";

export type Amounts = Record<string, number>;
export type Automation = "manual" | "suggest" | "auto";

export interface Complement {
  crew?: number | null;
  civilians?: number | null;
  leaders?: number | null;
  crew_range?: [number, number] | null;
  civilians_range?: [number, number] | null;
  cargo?: Amounts;
}

export interface ShipSpec extends Complement {
  name?: string | null;
  ship_class?: string | null;
  purpose?: string | null;
  purposes?: string[];
  fits?: Amounts;
  drive?: string | null;
  endurance_days?: number | null;
  round_trip_km_s?: number | null;
  seed?: string | null;
  layout?: Layout | null;
  body?: string | null;
  stowed_in?: string | null;
  asleep?: number | null;
  stores?: Amounts;
  wear?: number | null;
  overfull?: boolean;
}

export interface ColonySpec extends Complement {
  name: string;
  body: string;
  footing: string;
}

export interface StartingFaction {
  name: string;
  type: string;
  color: Color;
  credits: number;
  species?: string | null;
  description?: string | null;
  logo?: string | null;
  charts?: string | null;
  manifest: Amounts;
  ship: Record<string, ShipSpec>;
  colony: Record<string, ColonySpec>;
}

export interface PlayerSetup {
  agenda?: string | null;
  difficulty?: string | null;
  automation?: Automation | null;
}

interface Offer {
  id: string;
  name: string;
  description: string;
}

export interface AgendaOffer extends Offer {
  goal: string;
  stages: { title: string; tasks: number }[];
  scenario: string | null;
  system: string;
  automation: Automation;
}

export interface Difficulty {
  name: string;
  description: string;
  funds: number;
  stores: number;
  bonuses: Amounts;
}

export interface LogoShape {
  name: string;
  lines: string | null;
  solids: string | null;
}

export interface Offers {
  quick_start: Offer | null;
  difficulty: string | null;
  agendas: AgendaOffer[];
  factions: { id: string; scenario_name: string; faction: StartingFaction }[];
  tales: Offer[];
  difficulties: Record<string, Difficulty>;
  logos: Record<string, LogoShape>;
  species: Offer[];
  most_ships: number;
}

export interface MusteredShip {
  key: string;
  name: string;
  purpose: string;
  layout: Layout;
  people: Record<"crew" | "civilians" | "leaders" | "asleep", number>;
  berths: number;
  cryo_beds: number;
  hold_t: number;
  cargo_t: number;
  figures: Figures | null;
  faults: string[];
}

export interface Muster {
  ships: MusteredShip[];
  room_t: number;
}

export interface Profile {
  id: number | null;
  name: string | null;
  description: string | null;
  difficulty: Difficulty | null;
  bonuses: { stat: string; fraction: number; cause: string }[];
}

export const useOffers = () => useQuery(view<Offers>("saves", "starts"));

/** Nothing while no world is open. */
export function useProfile() {
  const open = useWorld(() => true);
  return useQuery(view<Profile>("state", open ? "profile" : null)).data;
}

export const useMuster = (faction: StartingFaction) =>
  useQuery({
    queryKey: ["muster", faction],
    queryFn: () => post<Muster>("starts/muster", { faction }),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });

export interface PresetValues {
  agenda: PlayerSetup;
  system: Settings;
  faction: StartingFaction;
}
export type PresetKind = keyof PresetValues;

export interface Preset<Kind extends PresetKind> {
  name: string;
  value: PresetValues[Kind] | null;
  error: string | null;
}

export const usePresets = <Kind extends PresetKind>(kind: Kind) =>
  useQuery(view<List<Preset<Kind>>>("saves", `presets/${kind}`)).data?.items ?? [];

async function changePreset(kind: PresetKind, name: string, init: RequestInit) {
  const list = await request(`presets/${kind}/${encodeURIComponent(name)}`, init);
  queryClient.setQueryData(["saves", `presets/${kind}`], list);
}

export const savePreset = (kind: PresetKind, name: string, value: object) =>
  changePreset(kind, name, { ...posting(value), method: "PUT" });
export const deletePreset = (kind: PresetKind, name: string) =>
  changePreset(kind, name, { method: "DELETE" });
export const exportPreset = (kind: PresetKind, value: object) =>
  ask(`presets/${kind}/export`, posting(value));
export const importPreset = <Kind extends PresetKind>(kind: Kind, file: File) =>
  request<PresetValues[Kind]>(withQuery(`presets/${kind}/import`, { file: file.name }), {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
  });
