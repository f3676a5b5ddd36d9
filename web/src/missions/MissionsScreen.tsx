import "./missions.css";
import {
  type Draft,
  isLive,
  type Mission,
  type Roster,
  useForecasts,
  useMissionOptions,
  useMissions,
} from "../api/missions";
import type { ShipSummary } from "../api/ships";
import { href, type Params } from "../lib/address";
import { count, dateOf } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Problem, Section } from "../ui/controls";
import { Builder } from "./Builder";
import { asksForDraft, stepsAsked } from "./draft";
import { Fleets } from "./Fleets";
import { MissionDetail } from "./MissionDetail";
import { useOwnShips } from "./pickers";
import { type Lane, Timeline } from "./Timeline";
import { standingOf } from "./words";

/** Each forecast plays a mission through, so a large fleet's are made only when one is picked. */
const MOST_FORECASTS = 12;
const MOST_ENDED = 3;

/** Without a ship in the address, the first that is out of its hangar, and free if any is. */
function firstDraft(params: Params, { items }: Roster, ships: ShipSummary[]): Draft {
  const copied = items.find(({ id }) => String(id) === params.copy);
  if (copied) return { ...copied.order, name: undefined };
  const busy = new Set(items.filter(isLive).flatMap(({ order }) => order.ships));
  const able = ships.filter(({ state, delta_v_km_s: deltaV }) => state !== "docked" && deltaV > 0);
  const ship =
    ships.find(({ id }) => String(id) === params.ship) ?? able.find(({ id }) => !busy.has(id)) ?? able[0];
  return { ships: ship ? [ship.id] : [], steps: stepsAsked(params) };
}

const MissionLink = ({ mission, detail }: { mission: Mission; detail: string }) => (
  <button className="row" title={mission.name} onClick={() => amend({ entity: mission.id })}>
    <span className={mission.needs || mission.standing === "failed" ? "name warning" : "name"}>
      {mission.name}
    </span>
    <small className="name">{detail}</small>
  </button>
);

function Overview({ roster }: { roster: Roster }) {
  const asked = useAddress(({ entity }) => entity);
  const live = roster.items.filter(isLive);
  const ended = roster.items.filter((mission) => !isLive(mission));
  const picked = roster.items.find(({ id }) => id === asked) ?? live[0] ?? ended[0];
  const forecasts = useForecasts(live.filter((mission, i) => i < MOST_FORECASTS || mission === picked));
  const shown = [...live, ...ended.filter((mission, i) => i < MOST_ENDED || mission === picked)];
  const lanes = shown.flatMap((mission) =>
    mission.ships.map(({ ship, log }, index): Lane => ({
      key: `${mission.id} ${index}`,
      label: <MissionLink mission={mission} detail={ship?.name ?? "Lost"} />,
      current: mission === picked,
      past: log,
      future: forecasts.get(mission.id)?.ships.find((its) => its.ship.id === ship?.id)?.stretches ?? [],
    })),
  );
  return (
    <div className="page missions">
      <header>
        <h2>Missions</h2>
        <small>{count(live.length, "mission")} under way</small>
        <a className="button primary" href={href({ screen: "missions", params: { new: "1" } })}>
          New mission
        </a>
      </header>
      <div className="card">
        {lanes.length > 0 ? (
          <Timeline lanes={lanes} now={roster.seconds} />
        ) : (
          <p className="dim">
            No ship has a mission. Give one a list of steps, and it picks its own transfers, refuels and sends
            down shuttles. You see the dates, the cost and the risk before it leaves.
          </p>
        )}
      </div>
      <div className="halves">
        {picked && (
          <div className="card">
            <MissionDetail mission={picked} forecast={forecasts.get(picked.id)} />
          </div>
        )}
        <div className="card">
          <Fleets fleets={roster.fleets} />
          {ended.length > 0 && (
            <Section title="Ended">
              {ended.map((mission) => (
                <MissionLink
                  key={mission.id}
                  mission={mission}
                  detail={`${standingOf(mission)} ${dateOf(mission.ended?.seconds ?? 0)}`}
                />
              ))}
            </Section>
          )}
        </div>
      </div>
    </div>
  );
}

export default function MissionsScreen() {
  const { data: roster, error } = useMissions();
  const params = useAddress((address) => address.params);
  const options = useMissionOptions();
  const ships = useOwnShips();
  if (!roster) return <Problem error={error} />;
  if (!params || !asksForDraft(params)) return <Overview roster={roster} />;
  return (
    options &&
    ships && (
      <Builder key={JSON.stringify(params)} first={firstDraft(params, roster, ships)} options={options} />
    )
  );
}
