import "./ships.css";
import { useEffect, useEffectEvent, useState } from "react";
import { Refusal } from "../api/http";
import { type Ship, useShip } from "../api/ships";
import type { Body } from "../api/types";
import { href } from "../lib/address";
import { speed } from "../lib/format";
import { amend } from "../lib/router";
import { Unknown } from "../sight/Unknown";
import type { SpaceView } from "../space/SpaceView";
import { IconButton, Problem, Section } from "../ui/controls";
import { BurnForm } from "./BurnForm";
import { Destinations, Members } from "./Destinations";
import { Fate } from "./Fate";
import { FlightPlan } from "./FlightPlan";
import { frameLegs, frameSurroundings } from "./framing";
import { closeHelm } from "./helmAddress";
import { PresentCourse } from "./PresentCourse";
import { ShipStatus, TaskList, Troubles } from "./ShipStatus";

interface HelmProps {
  bodies: Body[];
  /** The selected body, to which the ship would fly. */
  body: Body | undefined;
  view: SpaceView | undefined;
}

function Steering({ ship, bodies, body, view }: HelmProps & { ship: Ship }) {
  const [byHand, setByHand] = useState(false);
  const frame = frameLegs.bind(null, view, bodies);
  const look = useEffectEvent(() => {
    if (body?.swarm) view?.approach(body.id);
    else if (!body && !ship.destination) frameSurroundings(view, bodies, ship.body.id);
  });
  const swarm = body?.swarm ? body.id : undefined;
  useEffect(() => look(), [view, swarm]);
  if (body?.known === "detected")
    return (
      <Section
        title={`To ${body.name}`}
        note={
          <button className="chip" onClick={() => amend({ body: undefined })}>
            Somewhere else
          </button>
        }
      >
        <Unknown body={body} needs="tracked" what="A course can be plotted" />
      </Section>
    );
  if (body?.swarm) return <Members key={body.id} swarm={body} />;
  if (body) return <FlightPlan ship={ship} to={body} onLegs={frame} />;
  if (byHand) return <BurnForm ship={ship} onLegs={frame} onClose={() => setByHand(false)} />;
  return (
    <>
      <PresentCourse ship={ship} onLegs={frame} />
      <Destinations ship={ship} bodies={bodies} />
      <div className="actions">
        <button onClick={() => setByHand(true)}>Burn by hand</button>
      </div>
    </>
  );
}

/** A ship beside the system: its course, and the orders that change that. */
export function Helm({ ship: id, ...rest }: HelmProps & { ship: number }) {
  const { data: ship, error } = useShip(id);
  return (
    <aside className="panel right" aria-label="Helm">
      <header>
        <div className="heading">
          <div>
            <h2>{ship?.name}</h2>
            {ship && !error && (
              <small>
                {speed(ship.delta_v_km_s)} of Δv ·{" "}
                <a href={href({ screen: "ship", entity: id })}>Open its page</a>
              </small>
            )}
          </div>
          <IconButton icon="close" label="Close" shortcut="Esc" onClick={closeHelm} />
        </div>
        {error instanceof Refusal ? <Fate ship={id} /> : <Problem error={error} />}
        {ship && !error && !rest.body && (
          <>
            <ShipStatus ship={ship} />
            <Troubles troubles={ship.troubles} />
            <TaskList ship={ship} />
          </>
        )}
      </header>
      {ship && !error && <Steering ship={ship} {...rest} />}
    </aside>
  );
}
