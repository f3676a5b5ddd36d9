import type { Alert, Tone } from "../api/alerts";
import type { World } from "../api/types";
import { type Address, isHoldingScreen } from "../lib/address";

const MOST_SHOWN = 3;
const BY_GRAVITY: Tone[] = ["danger", "warning", "good", "note"];

export const gravestTone = (alerts: Pick<Alert, "tone">[]) =>
  BY_GRAVITY.find((tone) => alerts.some((alert) => alert.tone === tone));

export function addressOfAlert({ screen, about }: Pick<Alert, "screen" | "about">): Address | undefined {
  if (screen && isHoldingScreen(screen)) return { screen };
  if (!about) return undefined;
  return about.kind === "body"
    ? { screen: "system", body: about.name }
    : { screen: about.kind, entity: about.id };
}

/** What stopped the clock stays until it runs again. Fresh alerts take whatever room is left. */
export function alertsOnScreen(
  { alerts, date, stopped_by: stop }: Pick<World, "alerts" | "date" | "stopped_by">,
  fresh: number[],
) {
  const holds = (alert: Alert) => stop === "event" && alert.stopped && alert.date === date;
  const passing = alerts.filter((alert) => !alert.stopped && fresh.includes(alert.id));
  return [...passing, ...alerts.filter(holds)].slice(-MOST_SHOWN);
}
