import type { Plan, Probe } from "../api/flights";
import { DAY_S, distance, duration, figure, percent, speed } from "../lib/format";
import { amend } from "../lib/router";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { ObserverOnly } from "../ui/ObserverOnly";
import type { Dates } from "./PorkchopPlot";
import { orderAndFollow } from "./probes";

interface PlanPanelProps {
  plan: Plan;
  dates: Dates;
  /** Another plan is on its way. */
  stale: boolean;
  options: { revolutions?: number; from_altitude_km?: number; to_altitude_km?: number };
  parked: Probe[];
  probe: Probe | undefined;
}

export function PlanPanel({ plan, dates, stale, options, parked, probe }: PlanPanelProps) {
  const { from, to, low_thrust: lowThrust } = plan;
  const carried = probe?.delta_v_left ?? plan.probe_delta_v;
  const craft = probe ? { probe: probe.id, from_altitude_km: undefined } : { from: from.id };
  const fly = () =>
    orderAndFollow(
      {
        type: "fly_transfer",
        ...options,
        ...craft,
        to: to.id,
        depart_seconds: dates[0],
        arrive_seconds: dates[1],
      },
      probe,
    );
  return (
    <aside className="panel right" aria-label="Transfer" aria-busy={stale}>
      <header>
        <div className="heading">
          <div>
            <h2>
              {from.name} to {to.name}
            </h2>
            <small>
              {speed(plan.delta_v.total)} and {duration(plan.flight_days * DAY_S, 3)}, round {plan.hub.name}
            </small>
          </div>
        </div>
        <ObserverOnly>
          <Form act={fly}>
            {parked.length > 0 && (
              <select
                aria-label="Probe"
                value={probe?.name ?? ""}
                onChange={({ target }) => amend({ params: { probe: target.value || undefined } })}
              >
                <option value="">A new probe</option>
                {parked.map(({ id, name }) => (
                  <option key={id}>{name}</option>
                ))}
              </select>
            )}
            <button className="primary" disabled={stale}>
              Fly it with a probe
            </button>
          </Form>
          {carried < plan.delta_v.total && (
            <small className="warning">
              The probe has only {speed(carried)}. Choose a cheaper point, or a higher parking orbit.
            </small>
          )}
        </ObserverOnly>
        {plan.notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </header>
      <Section title="Dates">
        <dl>
          <Figure label="Departs" breakdown={[["From a height of", distance(from.altitude_km)]]}>
            {plan.depart.date}
          </Figure>
          <Figure label="Arrives" breakdown={[["At a height of", distance(to.altitude_km)]]}>
            {plan.arrive.date}
          </Figure>
          <Figure label="Flight">{figure(plan.flight_days)} days</Figure>
        </dl>
      </Section>
      <Section title="Burns" note={`the probe has ${speed(carried)}`}>
        <dl>
          {plan.burns.map(({ name, at, delta_v }, index) => (
            <Figure key={index} label={name} breakdown={[["When", at.date]]}>
              {speed(delta_v)}
            </Figure>
          ))}
          <Figure label="Total Δv" highlighted>
            {speed(plan.delta_v.total)}
          </Figure>
          <Figure label="Launch energy, C3">{figure(plan.c3, 3)} km²/s²</Figure>
          <Figure label="Arrival speed, v∞">{speed(plan.arrival_v_infinity)}</Figure>
        </dl>
      </Section>
      {lowThrust && (
        <Section title="With low thrust" note="an estimate">
          <dl>
            <Figure label="Δv">{speed(lowThrust.delta_v)}</Figure>
            <Figure
              label="Flight"
              breakdown={[["Acceleration", `${figure(lowThrust.acceleration_mm_s2, 3)} mm/s²`]]}
            >
              {duration(lowThrust.days * DAY_S, 3)}
            </Figure>
            <Figure label="Propellant">{percent(lowThrust.propellant_share)} of its mass</Figure>
          </dl>
          <details>
            <summary className="dim">How it is worked out</summary>
            <small>
              {lowThrust.model} {lowThrust.limits}
            </small>
          </details>
        </Section>
      )}
    </aside>
  );
}
