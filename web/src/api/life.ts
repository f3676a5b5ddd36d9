import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import type { Traits } from "./habitats";
import { bodyPath, view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Body, List, Named, Place } from "./types";

type Tile = [x: number, y: number];

/** In kilograms of carbon. */
export type Pools = Record<"producers" | "consumers" | "decomposers" | "litter", number>;

export type LifeGas = Schemas["TradedGas"];

export type Biosphere = Narrow<
  Schemas["BiosphereView"],
  { detail: "biomass" | "species"; habitats: (Named & { place: Tile })[] }
>;

export type Greenhouse = Narrow<
  Schemas["BiosphereView"],
  {
    enclosure: { lit: boolean; area_m2: number; volume_m3: number; animals: number; water_kg: number };
    detail: "biomass" | "species";
    habitats: (Named & { place: Tile })[];
  }
>;

export type Diet = "producer" | "grazer" | "hunter";

export type Species = Narrow<
  Schemas["WildSpeciesView"],
  {
    temperature_c: [least: number, most: number];
    humidity: [least: number, most: number];
    traits: Traits | null;
    heartland: Tile | null;
  }
>;

export type LivingPlace = Schemas["LivingPlace"];

export const hasLife = ({ life, has_map }: Body) => has_map && !!life && life !== "none";
export const lifePath = (body: Body) => `${bodyPath(body.id)}/life`;
export const placePath = (body: Body, { x, y }: Place) => withQuery(`${lifePath(body)}/place`, { x, y });

export const useLife = (body: Body | undefined) =>
  useQuery(view<Biosphere>("state", body && hasLife(body) ? lifePath(body) : null));
export const useSpecies = (body: Body) =>
  useQuery({ ...view<List<Species>>("state", `${lifePath(body)}/species`), select: (list) => list.items });
export const useLivingPlace = (body: Body, at: Place) =>
  useQuery({
    ...view<LivingPlace>("state", placePath(body, at)),
    placeholderData: keepPreviousData,
    gcTime: 10_000,
  });
export const useGreenhouses = () =>
  useQuery({ ...view<List<Greenhouse>>("state", "enclosures"), select: (list) => list.items });
export const useGreenhouse = (id: number) => useQuery(view<Greenhouse>("state", `enclosures/${id}`));
