import { Fragment } from "react";
import { isLive, type Mission, type Plan } from "../api/missions";
import { href } from "../lib/address";
import { dateOf, DAY_S, speed } from "../lib/format";
import { RunUntil } from "../shell/RunUntil";
import { Section } from "../ui/controls";
import { EntityLink } from "../ui/EntityLink";
import { OrderButton } from "../ui/OrderButton";
import { PlanReport } from "./PlanReport";
import { standingOf } from "./words";

const LOG_LINES = 6;

export function MissionControls({ mission }: { mission: Mission }) {
  const { id, standing, needs } = mission;
  const goesOn = standing === "paused" || needs !== null;
  return (
    <>
      <OrderButton order={{ type: "pause_mission", mission: id, paused: !goesOn }}>
        {standing === "paused" ? "Resume" : needs ? "Try again" : "Pause"}
      </OrderButton>
      <OrderButton order={{ type: "cancel_mission", mission: id }}>Call off</OrderButton>
    </>
  );
}

export function MissionDetail({ mission, forecast }: { mission: Mission; forecast: Plan | undefined }) {
  const ends = forecast?.ships.filter(({ outlook }) => outlook !== "blocked").map(({ end }) => end.seconds);
  const giver = mission.order.automated ? "automation" : mission.fleet ? "its fleet" : "you";
  return (
    <Section
      title={mission.name}
      note={`${standingOf(mission)} · given by ${giver} on ${dateOf(mission.started.seconds)}`}
    >
      <div className="stack">
        <div className="chip-row">
          {mission.standing === "active" && !!ends?.length && (
            // Missions are looked at once a day, so one ends a little after its forecast.
            <RunUntil
              seconds={Math.max(...ends) + 5 * DAY_S}
              what={mission.order.repeat ? "this round ends" : "it ends"}
            />
          )}
          {isLive(mission) && <MissionControls mission={mission} />}
          <a className="button" href={href({ screen: "missions", params: { copy: String(mission.id) } })}>
            {isLive(mission) ? "Change" : "Do again"}
          </a>
        </div>
        {mission.note && <p className="dim">{mission.note}</p>}
        {mission.needs && <p className="problem">{mission.needs}</p>}
        {forecast && isLive(mission) ? (
          <PlanReport plan={forecast} />
        ) : (
          <ol>
            {mission.steps.map((text, index) => (
              <li key={index}>
                {index + 1}. {text}
              </li>
            ))}
          </ol>
        )}
        {mission.ships.map(({ ship, round, log, delta_v_km_s: deltaV }, index) => (
          <div key={index}>
            <p>
              {ship ? <EntityLink screen="ship" to={ship} /> : "A lost ship"}{" "}
              <small>
                {speed(deltaV)} spent or booked{mission.order.repeat && ` · round ${round + 1}`}
              </small>
            </p>
            <div className="mission-log">
              {log
                .slice(-LOG_LINES)
                .toReversed()
                .map(({ begin, text }) => (
                  <Fragment key={begin}>
                    <time>{dateOf(begin)}</time>
                    <span>{text}</span>
                  </Fragment>
                ))}
            </div>
          </div>
        ))}
      </div>
    </Section>
  );
}
