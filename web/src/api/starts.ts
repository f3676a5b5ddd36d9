// Starting a game, and the player's profile; see docs/api/starts.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import type { Layout } from "./designs";
import { ask, post, posting, request } from "./http";
import { queryClient, view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import { useWorld } from "./session";
import type { Settings } from "./systems";
import type { List } from "./types";

export type Amounts = Record<string, number>;
export type Automation = "manual" | "suggest" | "auto";

export type Complement = Pick<
  ColonySpec,
  "crew" | "civilians" | "leaders" | "crew_range" | "civilians_range" | "cargo"
>;

export type ShipSpec = Narrow<
  Schemas["ShipSpecInput"],
  { layout?: Layout | null; crew_range?: [number, number] | null; civilians_range?: [number, number] | null }
>;

export type ColonySpec = Narrow<
  Schemas["ColonySpecInput"],
  { crew_range?: [number, number] | null; civilians_range?: [number, number] | null }
>;

export type StartingFaction = Narrow<
  Schemas["StartingFactionInput"],
  { manifest: Amounts; ship: Record<string, ShipSpec>; colony: Record<string, ColonySpec> }
>;

export type PlayerSetup = Pick<
  Narrow<Schemas["NewWorldRequestInput"], { automation?: Automation | null }>,
  "agenda" | "difficulty" | "automation"
>;

export type AgendaOffer = Narrow<Schemas["AgendaOffer"], { automation: Automation }>;

export type Difficulty = Schemas["Difficulty"];

export type LogoShape = Schemas["Logo"];

export type Offers = Narrow<
  Schemas["Offers"],
  { agendas: AgendaOffer[]; factions: { id: string; scenario_name: string; faction: StartingFaction }[] }
>;

export type MusteredShip = Schemas["MusteredShip"];

export type Muster = Schemas["Muster"];

export type Profile = Narrow<Schemas["ProfileView"], { id: number | null }>;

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
