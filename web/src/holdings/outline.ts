import { useAutomation } from "../api/automation";
import { useColonies } from "../api/colonies";
import { usePlayer } from "../api/markets";
import { useFleet } from "../api/ships";
import type { Named } from "../api/types";
import { inCharge } from "../automation/control";
import type { Address } from "../lib/address";
import { count, words } from "../lib/format";

export interface Entry extends Named {
  address: Address;
  /** In a few words, and then in full. */
  state: string;
  status?: string;
  trouble: string | null;
  progress?: number | null;
  control?: ReturnType<typeof inCharge>;
}

/** Everything that the player owns, under its headings. */
export function useOutline(): [heading: string, entries: Entry[]][] {
  const faction = usePlayer()?.faction?.id;
  const ships = useFleet(faction, faction !== undefined).data?.items ?? [];
  const colonies = useColonies().filter(({ owner }) => owner?.id === faction);
  const automation = useAutomation().data;
  const controls = new Map(
    automation?.entities.map((control) => [control.id, inCharge(control, automation.areas.length)]),
  );
  const vessels = (stations: boolean) =>
    ships
      .filter((ship) => (ship.ship_class === "station") === stations)
      .map(({ id, name, state, status, trouble, progress, body, destination }): Entry => ({
        id,
        name,
        status,
        trouble,
        progress,
        address: { screen: "ship", entity: id },
        state: destination ? `${words(state)} · to ${destination.name}` : `${words(state)} · ${body.name}`,
        control: controls.get(id),
      }));
  return [
    [
      "Colonies",
      colonies.map(({ id, name, trouble, body, people }): Entry => ({
        id,
        name,
        trouble,
        address: { screen: "colony", entity: id },
        state: `${count(people, "person", "people")} · ${body.name}`,
        control: controls.get(id),
      })),
    ],
    ["Stations", vessels(true)],
    ["Ships", vessels(false)],
  ];
}
