import { expect, test } from "vitest";
import { inCharge, sharedMode } from "./control";

test("who is in charge is said in full, and an order by hand comes first", () => {
  const says = (automated: string[], suggested: string[], since: string | null = null) =>
    inCharge({ automated, suggested, taken_over: since }, 3).sentence;
  expect(says([], [])).toBe("It does only what you order.");
  expect(says(["trade", "crew", "design"], [])).toBe("Automation runs it.");
  expect(says(["trade", "crew"], ["design"])).toBe(
    "Automation runs it in trade and crew, and suggests what to do in the other areas.",
  );
  expect(says([], ["trade"])).toBe("Automation suggests what to do in trade.");
  expect(says([], [], "2030-01-02")).toBe("You took it over on 2030-01-02.");
});

test("a switch for many shows a mode only if all have it", () => {
  expect(sharedMode(["auto", "auto"])).toBe("auto");
  expect(sharedMode(["auto", "manual"])).toBeUndefined();
});
