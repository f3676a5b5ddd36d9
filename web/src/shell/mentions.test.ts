import { expect, test } from "vitest";
import { href } from "../lib/address";
import { concerns, concernsHoldings, linksOf } from "./mentions";

const mars = { id: 4, name: "Mars" };

test("an event links once to each page that still exists, and last to its body", () => {
  const who = [
    { id: 70, name: "Mole", kind: "ship" },
    { id: 71, name: "A wreck", kind: null },
    { id: 9, name: "Landless", kind: "faction" },
    { id: 10, name: "Ostra", kind: "faction" },
    { ...mars, kind: "body" },
  ] as const;
  const links = linksOf({ who: [...who] }, mars, new Map([[10, { screen: "map", body: "Earth" }]]));
  expect(links.map(({ name, address }) => [name, href(address)])).toEqual([
    ["Mole", "#/ship/70"],
    ["Ostra", "#/body/Earth/map"],
    ["Mars", "#/body/Mars"],
  ]);
});

test("the player's news is of what they own, or have just lost", () => {
  const of = (kind: string, minor: boolean) => ({ kind, minor, who: [{ id: 70, name: "Mole", kind: null }] });
  expect(concerns(of("shortage", true), new Set([70]))).toBe(true);
  expect(concerns(of("people_dying", false), new Set([71]))).toBe(false);
  expect(concerns(of("ship_lost", false), new Set())).toBe(true);
  expect(concerns(of("ship_lost", true), new Set())).toBe(false);
});

test("news of nations and bodies is not news of holdings", () => {
  expect(concernsHoldings({ who: [{ ...mars, kind: "body" }] })).toBe(false);
  expect(concernsHoldings({ who: [{ id: 5, name: "Ada", kind: "person" }] })).toBe(true);
});
