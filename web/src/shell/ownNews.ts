import { useColonies } from "../api/colonies";
import { usePlayer } from "../api/markets";
import { useFleet } from "../api/ships";
import type { WorldEvent } from "../api/types";
import { concerns, concernsHoldings } from "./mentions";

/** A test of whether an event is the player's news. An observer's is that of all ships, colonies and people. */
export function useIsOwnNews(): (event: WorldEvent) => boolean {
  const player = usePlayer();
  const faction = player?.faction?.id;
  const ships = useFleet(faction, faction !== undefined).data?.items ?? [];
  const colonies = useColonies().filter(({ owner }) => owner?.id === faction);
  if (faction === undefined) return (event) => !!player && concernsHoldings(event);
  const own = new Set([faction, ...[...ships, ...colonies].map(({ id }) => id)]);
  return (event) => concerns(event, own);
}
