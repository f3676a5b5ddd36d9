import { expect, test } from "vitest";
import type { Alert } from "../api/alerts";
import { addressOfAlert, alertsOnScreen, gravestTone } from "./alerting";

const alert = (id: number, date: string, stopped: boolean): Alert => ({
  id,
  date,
  stopped,
  text: "",
  category: "trouble",
  tone: "warning",
  screen: null,
  about: null,
});

test("the reason for a stop outlasts a flood of news, and goes when the clock runs", () => {
  const date = "2031-01-01";
  const alerts = [
    alert(1, "2030-05-05", true),
    alert(2, date, true),
    ...[3, 4, 5].map((id) => alert(id, date, false)),
  ];
  const shown = (stop: "event" | null, fresh: number[]) =>
    alertsOnScreen({ alerts, date, stopped_by: stop }, fresh).map(({ id }) => id);
  expect(shown("event", [2, 3, 4, 5])).toEqual([4, 5, 2]);
  expect(shown("event", [])).toEqual([2]);
  expect(shown(null, [2, 3])).toEqual([3]);
});

test("an alert leads to its category's screen, or else to its subject", () => {
  const about = { id: 7, name: "Mole", kind: "ship" } as const;
  expect(addressOfAlert({ screen: "agenda", about })).toEqual({ screen: "agenda" });
  expect(addressOfAlert({ screen: null, about })).toEqual({ screen: "ship", entity: 7 });
  expect(addressOfAlert({ screen: null, about: null })).toBeUndefined();
});

test("of several alerts, the gravest is heard", () => {
  expect(gravestTone([{ tone: "good" }, { tone: "danger" }, { tone: "note" }])).toBe("danger");
  expect(gravestTone([])).toBeUndefined();
});
