import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List } from "./types";

export const GENES = [
  "ignyra",
  "cryonel",
  "xeraphin",
  "humidra",
  "size",
  "speed",
  "senses",
  "diet",
  "heed_danger",
  "heed_food",
  "heed_mating",
] as const;
export type Gene = (typeof GENES)[number];
export type Traits = Record<Gene, number>;

export type Realm = "land" | "sea";

export type HabitatListing = Schemas["HabitatListing"];

export type Lineage = Narrow<Schemas["LineageView"], { traits: Traits }>;

export type ClimateKey = Schemas["HabitatClimateKey"];

export type Habitat = Narrow<Schemas["HabitatPage"], { lineages: Lineage[] }>;

export type Census = Narrow<
  Schemas["HabitatCensusView"],
  { counts: [lineage: number, count: number][]; traits: Traits }
>;

export type Ground = Schemas["HabitatGround"];

export type Creature = Narrow<
  Schemas["CreatureView"],
  { genes: Traits; scents: [danger: number, food: number, mating: number] }
>;

export type Sighting = Narrow<Schemas["CreatureSighting"], { creature: Creature | null }>;

/** A block of cells, of which every `step`th is sampled each way. */
export type CellWindow = Schemas["CellWindow"];

export type Fixtures = Schemas["FixtureColumns"];

export type Frame = Narrow<Schemas["HabitatFrame"], { followed: Sighting | null }>;

export type HabitatForm = Narrow<Schemas["LoneHabitatForm"], { weights: [number, number, number] }>;

export const useHabitats = () =>
  useQuery({ ...view<List<HabitatListing>>("state", "habitats"), select: (list) => list.items });
export const useHabitat = (id: number) => useQuery(view<Habitat>("state", `habitats/${id}`));
export const useGround = (id: number) => useQuery(view<Ground>("world", `habitats/${id}/ground`));
export const useCensuses = (id: number) =>
  useQuery({ ...view<List<Census>>("state", `habitats/${id}/censuses`), select: (list) => list.items });
export const useHabitatForm = () => useQuery(view<HabitatForm>("saves", "session/habitat"));
