import type { FleetOrders, Mission } from "../api/missions";
import { words } from "../lib/format";

export const standingOf = ({ standing, needs }: Mission) =>
  needs ? "Held up" : standing === "active" ? "Under way" : words(standing);

export const FLEET_TASK_NAMES: Record<FleetOrders["task"], string> = {
  hold: "Hold",
  survey: "Survey all in reach",
  explore: "Explore all in reach",
  mine: "Mine for a place",
  supply: "Supply colonies",
  trade: "Trade what pays",
  gather: "Gather at a body",
};
