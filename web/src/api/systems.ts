// The routes that list, preview and save systems; see docs/api.md.
import { useQuery } from "@tanstack/react-query";
import { words } from "../lib/format";
import { view } from "./queries";
import type { Bodies, Color, List, StarSystem } from "./types";

/** Empty for random, one value for exact, or the least and the most. */
export type Range<Value = number> = Value[];

export interface PlanetSettings {
  name?: string | null;
  type?: string[];
  radius_earth?: Range;
  moons?: Range;
  rings?: boolean | null;
}

export interface Settings {
  title?: string | null;
  description?: string | null;
  name?: string | null;
  stars?: Range;
  star?: { type?: Range<string> }[];
  planets_orbit?: string | null;
  planets?: Range;
  planet?: PlanetSettings[];
  belts?: Range;
  belt_density?: Range;
  mineral_richness?: Range;
  belt?: { density?: Range; mineral_richness?: Range; inner?: boolean }[];
  comets?: Range;
  life?: Range<string>;
  nebula?: boolean | null;
}

export interface Choice {
  id: string;
  name: string;
}

export interface Form {
  star_types: Choice[];
  planet_types: (Choice & { color: Color; radius_earth: [number, number] })[];
  life_levels: Choice[];
  limits: Record<
    "stars" | "planets" | "moons" | "belts" | "comets" | "belt_density" | "mineral_richness",
    [number, number]
  >;
}

export interface Systems extends List<Choice & { description: string; settings: Settings | null }> {
  form: Form;
}

export type SystemChoice =
  { system: string } | { system_settings: Settings } | { system_file: { name: string; text: string } };

export interface Preview {
  system: StarSystem;
  bodies: Bodies;
  settings: Settings | null;
}

export const useSystems = () => useQuery(view<Systems>("world", "systems"));

export const useLifeName = (level: string | null) =>
  useSystems().data?.form.life_levels.find(({ id }) => id === level)?.name ?? words(level ?? "none");
