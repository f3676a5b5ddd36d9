import { expect, test } from "vitest";
import type { Power, Tie } from "../api/rivalry";
import { bondOf, total } from "./standing";

const power = (id: number, tie: Partial<Tie> = {}, overlord?: number) =>
  ({
    id,
    ties: [{ other: 3 - id, stance: "neutral", truce_until: null, ...tie }],
    fealty: overlord ? { overlord } : null,
  }) as Power;

test("a bond is read from either side", () => {
  const [lord, subject] = [power(1), power(2, {}, 1)];
  expect([bondOf(lord, subject), bondOf(subject, lord)]).toEqual(["subject", "overlord"]);
  expect(bondOf(power(1, { stance: "conflict", hostile: true }), power(2))).toBe("war");
  expect(bondOf(power(1, { hostile: true }), power(2))).toBe("hostile");
  expect(bondOf(power(1, { truce_until: 0 }), power(2))).toBe("truce");
  expect(bondOf(power(1), power(2))).toBe("neutral");
});

test("reasons add up", () =>
  expect(
    total([
      { text: "Allies", value: 20 },
      { text: "Robbed it", value: -18 },
    ]),
  ).toBe(2));
