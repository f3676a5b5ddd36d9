import { expect, test } from "vitest";
import { DAY_S, YEAR_S } from "../lib/format";
import { asOrder, changeKind, moved, stepsAsked } from "./draft";
import { ticksBetween } from "./scale";

test("an axis marks round dates", () => {
  const labels = (end: number) => ticksBetween(0, end).map(({ label }) => label);
  expect(labels(3 * DAY_S)).toEqual(["2000-01-02", "2000-01-03", "2000-01-04"]);
  expect(labels(0.9 * YEAR_S)).toEqual(["2000-03", "2000-05", "2000-07", "2000-09", "2000-11"]);
  expect(labels(21 * YEAR_S)).toEqual(["2005", "2010", "2015", "2020"]);
});

test("a step keeps only the fields that its new kind takes", () => {
  const only = { measure: "credits", at_least: 1 };
  const step = { kind: "mine", good: "ice", body: 4, only_if: only };
  expect(changeKind(step, { id: "survey", takes: ["body", "land"], needs: [] })).toEqual({
    kind: "survey",
    body: 4,
    only_if: only,
  });
});

test("steps move without being lost", () => {
  expect(moved(["a", "b", "c"], 2, 1)).toEqual(["a", "c", "b"]);
  expect(moved(["a", "b", "c"], 0, 1)).toEqual(["b", "a", "c"]);
});

test("a link to a body that is not found yet leaves the choice to the ship", () => {
  expect(stepsAsked({ survey: "" })).toEqual([{ kind: "survey", land: false }]);
  expect(stepsAsked({ survey: "7", land: "1" })).toEqual([{ kind: "survey", body: 7, land: true }]);
});

test("only a mission that repeats has an end condition", () => {
  const draft = { name: " ", ships: [1], steps: [], until: { measure: "years", at_least: 2 } };
  expect(asOrder(draft)).toEqual({ ships: [1], steps: [] });
  expect(asOrder({ ...draft, repeat: true }).until).toEqual(draft.until);
});
