import { expect, test } from "vitest";
import type { StartingFaction } from "../api/starts";
import { isOverloaded, loaded, opened, scaledToFit, totalOf, withoutShip } from "./faction";

const faction: StartingFaction = {
  name: "Us",
  type: "civilian",
  color: [1, 2, 3],
  credits: 0,
  manifest: { steel: 5 },
  colony: {},
  ship: {
    ark: { body: "home", cargo: { steel: 10, food: 30 }, fits: { hold_t: 20 } },
    boat: { stowed_in: "ark", seed: "kept", cargo: { parts: 1 } },
  },
};

test("a lone ship's cargo becomes the manifest, and the ship keeps holds for it", () => {
  const { manifest, ship } = opened(faction, "7");
  expect(manifest).toEqual({ steel: 15, food: 30 });
  expect(ship.ark).toMatchObject({ seed: "7/ark", cargo: {}, fits: { hold_t: 40 } });
  expect(ship.boat).toEqual(faction.ship.boat);
});

test("loading stops at the room that the other goods leave", () => {
  expect(loaded({ steel: 70, food: 10 }, "food", 500, 100)).toEqual({ steel: 70, food: 30 });
  expect(loaded({ steel: 170 }, "food", 5, 100).food).toBe(0);
});

test("a manifest that is scaled down fits, and keeps its proportions", () => {
  for (let roomT = 1; roomT < 90; roomT += 7) {
    const scaled = scaledToFit({ steel: 60, food: 30, parts: 1 / 3 }, roomT);
    expect(isOverloaded(scaled, roomT)).toBe(false);
    expect(totalOf(scaled)).toBeCloseTo(roomT, 2);
    expect(scaled.steel).toBeCloseTo(2 * (scaled.food ?? 0), 2);
  }
});

test("a carrier's craft stay where it was when it is removed", () => {
  expect(withoutShip(faction, "ark").ship).toMatchObject({ boat: { stowed_in: null, body: "home" } });
});
