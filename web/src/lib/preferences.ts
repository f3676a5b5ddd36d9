import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { BodyKind } from "../api/types";

const defaults = {
  orbits: true,
  labels: true,
  clouds: true,
  zones: false,
  ships: true,
  colonies: true,
  trade: true,
  hints: true,
  tracker: true,
  relief: true,
  graticule: true,
  inspector: true,
  charts: true,
  frameRate: false,
  sound: true,
  // In a narrow window the screens need the room.
  outliner: innerWidth >= 1500,
};
export type Switch = keyof typeof defaults;

/** How this browser likes its views. None of it reaches the world. */
export const usePreferences = create(
  persist(() => ({ ...defaults, hiddenKinds: [] as BodyKind[], folded: [] as string[] }), { name: "orrery" }),
);

export const flip = (name: Switch) => usePreferences.setState((now) => ({ [name]: !now[name] }));

export const flipKind = (kind: BodyKind) =>
  usePreferences.setState(({ hiddenKinds }) => ({
    hiddenKinds: hiddenKinds.includes(kind)
      ? hiddenKinds.filter((other) => other !== kind)
      : [...hiddenKinds, kind],
  }));
