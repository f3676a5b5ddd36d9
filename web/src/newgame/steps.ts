import type { Address } from "../lib/address";

export const STEPS = [
  {
    id: "agenda",
    name: "Agenda",
    hint: "An agenda suggests a star system and a faction. Begin with those, or go on and change them.",
  },
  { id: "system", name: "Star system", hint: "Each setting may be exact, a range, or left to the seed." },
  { id: "faction", name: "Faction", hint: "The game opens paused, and says what to do first." },
] as const;

/** With a ship's key, it is the designer. */
export const stepAddress = (step: (typeof STEPS)[number]["id"], ship?: string): Address => ({
  screen: "new",
  params: { step, ship },
});
