// The routes that list, preview and save systems; see docs/api.md.
import { useQuery } from "@tanstack/react-query";
import { words } from "../lib/format";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Bodies, Color, StarSystem } from "./types";

/** Empty for random, one value for exact, or the least and the most. */
export type Range<Value = number> = Value[];

export type PlanetSettings = Schemas["PlanetSettingsInput"];

/** The form offers whatever choices the server lists, so those two are plain text here. */
export type Settings = Omit<Schemas["SettingsInput"], "planets_orbit" | "life"> & {
  planets_orbit?: string | null;
  life?: Range<string>;
};

export type Choice = Schemas["FormChoice"];

export type Form = Narrow<
  Schemas["SystemForm"],
  {
    planet_types: (Choice & { color: Color; radius_earth: [number, number] })[];
    limits: Record<
      "stars" | "planets" | "moons" | "belts" | "comets" | "belt_density" | "mineral_richness",
      [number, number]
    >;
  }
>;

export type Systems = {
  form: Form;
  items: (Omit<Schemas["SystemList"]["items"][number], "settings"> & { settings: Settings | null })[];
};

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
