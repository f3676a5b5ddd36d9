import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { type Leg, useDrawnCourse } from "../api/flights";
import { renew } from "../api/queries";
import { sendOrder, useWorld } from "../api/session";
import { type Flight, type Ship, useFlight } from "../api/ships";
import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { flightCourse } from "../flight/courses";
import { GoodChip } from "../goods/GoodChip";
import { dateOf, days, mass, speed } from "../lib/format";
import { amend } from "../lib/router";
import { gainOf } from "../sight/words";
import { Problem, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { OrderButton } from "../ui/OrderButton";
import { QueueSwitch, useQueueing } from "./queueing";
import { cargoFor } from "./range";
import { Seams } from "./Seams";

const forget = () => amend({ body: undefined, params: { member: undefined } });

function Preview({ flight }: { flight: Flight }) {
  const lasts = flight.endurance_days;
  return (
    <dl>
      <Figure label="Departs" breakdown={[["After a wait of", days(flight.wait_days)]]}>
        {dateOf(flight.depart.seconds)}
      </Figure>
      <Figure
        label="Arrives"
        breakdown={[[flight.spiral ? "After a spiral of" : "After a flight of", days(flight.flight_days)]]}
      >
        {dateOf(flight.arrive.seconds)}
      </Figure>
      <Figure label="Δv">
        {speed(flight.delta_v_km_s)}{" "}
        {flight.delta_v_left_km_s > 0 && <small>leaves {speed(flight.delta_v_left_km_s)}</small>}
      </Figure>
      {flight.propellant && (
        <Figure label="Burns">
          <GoodChip good={flight.propellant}>
            {mass(flight.propellant_t)} of {mass(flight.carried_t)}
          </GoodChip>
        </Figure>
      )}
      {lasts !== null && (
        <Figure label="Supplies">
          <span className={lasts < flight.wait_days + flight.flight_days ? "warning" : undefined}>
            {days(lasts)}
          </span>
          <small>of {days(flight.wait_days + flight.flight_days)} needed</small>
        </Figure>
      )}
    </dl>
  );
}

/** The way back is taken to cost what the way out does. */
function WayBack({ ship, flight }: { ship: Ship; flight: Flight }) {
  const drive = ship.drives.find(({ good }) => good === flight.propellant);
  if (!drive || flight.refusal) return null;
  const there = {
    exhaustKmS: drive.exhaust_km_s,
    massT: ship.mass_t - flight.propellant_t,
    propellantT: flight.carried_t - flight.propellant_t,
  };
  const [cargo, room] = [cargoFor(there, flight.delta_v_km_s), ship.hold_t - ship.cargo_t];
  if (cargo < 0) return <small className="warning">To come back it would have to refuel or unload.</small>;
  return (
    <small>
      It could come back{" "}
      {room < 1 ? "as it is" : cargo >= room ? "with a full hold" : `with about ${mass(cargo)} more`}, without
      refuelling.
    </small>
  );
}

/** What a flight to a body would take, drawn and in figures, and the order for it. */
export function FlightPlan({ ship, to, onLegs }: { ship: Ship; to: Body; onLegs: (legs: Leg[]) => void }) {
  const [now, setNow] = useState(false);
  // Once it is ordered, the same question would be about a second flight to the same place.
  const [ordered, setOrdered] = useState(false);
  const queueing = useQueueing(ship);
  const { queue } = queueing;
  const stamp = useWorld((world) => (world.paused ? `${world.revision} ${world.seconds}` : "running")) ?? "";
  const query = { to: to.id, now: now ? 1 : undefined, queue: queue ? 1 : undefined };
  const {
    data: flight,
    error,
    isPlaceholderData: stale,
  } = useFlight(ordered ? undefined : ship.id, query, stamp);
  useDrawnCourse(useMemo(() => flight && flightCourse(flight), [flight]));
  const frame = useEffectEvent(() => flight && onLegs(flight.legs));
  useEffect(() => frame(), [flight?.to.id]);
  async function fly() {
    setOrdered(true);
    try {
      await sendOrder({ type: "fly", ship: ship.id, to: to.id, now, queue });
      await renew(`ships/${ship.id}`);
    } catch (refusal) {
      setOrdered(false);
      throw refusal;
    }
    forget();
  }
  return (
    <>
      <Section
        title={`To ${to.name}`}
        note={
          <button className="chip" onClick={forget}>
            Somewhere else
          </button>
        }
      >
        <Form act={fly}>
          <div className="actions" role="group" aria-label="When">
            {["In the next window", "At once"].map((name, index) => (
              <button key={name} type="button" aria-pressed={now === !!index} onClick={() => setNow(!!index)}>
                {name}
              </button>
            ))}
          </div>
          <QueueSwitch {...queueing} />
          <Problem error={error} />
          {ship.state === "landed" && !queue && (
            <OrderButton order={{ type: "lift_off", ship: ship.id }}>Lift off first</OrderButton>
          )}
          {!flight && !error && <small>Searching for a window…</small>}
          {flight && (
            <>
              <Preview flight={flight} />
              {!queue && <WayBack ship={ship} flight={flight} />}
              {flight.notes.map((note) => (
                <small key={note}>{note}</small>
              ))}
              {flight.refusal && <p className="warning">{flight.refusal}</p>}
              <button className="primary" disabled={!!flight.refusal || (stale && flight.to.id !== to.id)}>
                Fly there
              </button>
            </>
          )}
        </Form>
      </Section>
      {knows(to, "surveyed") ? (
        <Seams body={to.id} rateTDay={(skimmed) => (skimmed ? ship.skims_t_day : ship.mines_t_day)} />
      ) : (
        to.kind !== "star" && (
          <Section title="Not yet surveyed">
            <small>
              A ship with sensors surveys it by staying in orbit there. That will show{" "}
              {gainOf(to, "surveyed")}.
            </small>
          </Section>
        )
      )}
    </>
  );
}
