import "./missions.css";
import { isLive, useMissions } from "../api/missions";
import type { Ship } from "../api/ships";
import { useIsYours } from "../holdings/useHoldings";
import { href } from "../lib/address";
import { Section } from "../ui/controls";
import { EntityLink } from "../ui/EntityLink";
import { MissionControls } from "./MissionDetail";
import { standingOf } from "./words";

/** For a ship's page: the mission that it is on, or the way to give it one. */
export function OnMission({ ship }: { ship: Ship }) {
  const isYours = useIsYours();
  const mission = useMissions()
    .data?.items.filter(isLive)
    .find(({ ships }) => ships.some((on) => on.ship?.id === ship.id && !on.finished));
  if (!isYours(ship)) return null;
  const plan = href({ screen: "missions", params: { ship: String(ship.id) } });
  if (!mission)
    return (
      <div className="actions">
        <a className="button" href={plan}>
          Plan a mission
        </a>
      </div>
    );
  return (
    <Section title="Mission" note={standingOf(mission)}>
      <div className="stack">
        <EntityLink screen="missions" to={mission} />
        {(mission.needs ?? mission.note) && (
          <small className="warning">{mission.needs ?? mission.note}</small>
        )}
        <div className="actions">
          <MissionControls mission={mission} />
        </div>
      </div>
    </Section>
  );
}
