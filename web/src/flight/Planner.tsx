import "./flight.css";
import { useEffect, useEffectEvent, useMemo } from "react";
import { type Axis, useDrawnCourse, usePlan, useProbes, useWindows } from "../api/flights";
import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { type Address, numbers, type Params } from "../lib/address";
import { dateOf, DAY_S, duration } from "../lib/format";
import { useDebounced } from "../lib/hooks";
import { amend, findNamed, go, useAddress } from "../lib/router";
import type { SpaceView } from "../space/SpaceView";
import { IconButton, Problem, Section } from "../ui/controls";
import { NumberField, numberOrNothing } from "../ui/NumberField";
import { planCourse, planReachKm } from "./courses";
import { likelyEnds, ports } from "./ends";
import { PlanPanel } from "./PlanPanel";
import { type Dates, PorkchopPlot } from "./PorkchopPlot";

const TYPING_MS = 400;
const NO_DATES = { depart: undefined, arrive: undefined, pick: undefined };

export function plannerAddress(bodies: Body[], body: Body | undefined): Address {
  const { from, to } = likelyEnds(bodies, body);
  return {
    screen: "transfer",
    params: { from: from?.name, to: to?.name, probe: body?.kind === "probe" ? body.name : undefined },
  };
}

const change = (params: Params) => amend({ params: { pick: undefined, ...params } });

const End = ({
  label,
  name,
  bodies,
  chosen,
}: {
  label: string;
  name: string;
  bodies: Body[];
  chosen: Body | undefined;
}) => (
  <label>
    {label}
    <select
      value={chosen?.name ?? ""}
      onChange={({ target }) => change({ ...NO_DATES, [name]: target.value })}
    >
      {!chosen && <option />}
      {ports(bodies).map(({ id, name, kind }) => (
        <option key={id} value={name}>
          {kind === "moon" && "\u2003"}
          {name}
        </option>
      ))}
    </select>
  </label>
);

/** It shows the range asked for, or else the one that the server chose. */
function DateRange({
  label,
  name,
  asked,
  found,
}: {
  label: string;
  name: string;
  asked: string | undefined;
  found: Axis | undefined;
}) {
  const ends =
    asked?.split("..") ?? [found?.first, found?.last].map((end) => (end ? dateOf(end.seconds) : ""));
  return (
    <div className="fields dates">
      <span className="dim">{label}</span>
      {["earliest", "latest"].map((end, index) => (
        <input
          key={end}
          placeholder="YYYY-MM-DD"
          aria-label={`${label}, ${end}`}
          value={ends[index] ?? ""}
          onChange={({ target }) => change({ [name]: ends.toSpliced(index, 1, target.value).join("..") })}
        />
      ))}
    </div>
  );
}

/** The panels either side of the system while a transfer is planned. All that is chosen lives in the address. */
export function Planner({ bodies, view }: { bodies: Body[]; view: SpaceView | undefined }) {
  const typed = useAddress((address) => address.params) ?? {};
  const tracked = bodies.filter((body) => knows(body, "tracked"));
  const likely = likelyEnds(bodies, undefined);
  const [from, to] = [
    findNamed(tracked, typed.from) ?? likely.from,
    findNamed(tracked, typed.to) ?? likely.to,
  ];
  const parked = useProbes().filter(({ state, primary }) => state === "parked" && primary.id === from?.id);
  const probe = findNamed(parked, typed.probe);
  const options = {
    revolutions: numberOrNothing(typed.turns),
    from_altitude_km: probe ? Math.round(probe.altitude_km) : numberOrNothing(typed.low),
    to_altitude_km: numberOrNothing(typed.high),
  };
  const wanted = JSON.stringify({
    from: from?.id,
    to: to?.id,
    depart: typed.depart,
    arrive: typed.arrive,
    ...options,
  });
  const settled = useDebounced(wanted, TYPING_MS);
  const query = from && to && (JSON.parse(settled) as Params);
  const windows = useWindows(query);
  const best = windows.data?.best;
  const chosen =
    (numbers(typed.pick, 2) as Dates | undefined) ??
    (best ? ([best.depart.seconds, best.arrive.seconds] as Dates) : undefined);
  const stale = windows.isPlaceholderData || settled !== wanted;
  const plan = usePlan(
    query && chosen && !windows.isPlaceholderData
      ? { ...query, depart: chosen[0], arrive: chosen[1] }
      : undefined,
  );

  useDrawnCourse(useMemo(() => plan.data && planCourse(plan.data), [plan.data]));
  const frame = useEffectEvent(() => {
    if (plan.data)
      view?.moveTo({ target: plan.data.hub.id, rangeKm: 6 * planReachKm(plan.data), yaw: -1.9, pitch: 0.95 });
  });
  useEffect(() => frame(), [view, plan.data?.from.id, plan.data?.to.id]);

  const synodic = windows.data?.synodic_days;
  return (
    <>
      <aside className="panel left planner" aria-label="Transfer planner">
        <header>
          <div className="fields">
            <End label="From" name="from" bodies={bodies} chosen={from} />
            <IconButton
              icon="swap"
              label="Swap the ends"
              onClick={() => change({ ...NO_DATES, from: to?.name, to: from?.name })}
            />
            <End label="To" name="to" bodies={bodies} chosen={to} />
            <IconButton icon="close" label="Close" shortcut="Esc" onClick={() => go({ screen: "system" })} />
          </div>
          <DateRange label="Depart" name="depart" asked={typed.depart} found={windows.data?.depart} />
          <DateRange label="Arrive" name="arrive" asked={typed.arrive} found={windows.data?.arrive} />
          <details>
            <summary className="dim">Parking orbits and turns</summary>
            <div className="fields">
              <NumberField
                label="Start height, km"
                min={0}
                disabled={!!probe}
                placeholder={plan.data?.from.altitude_km.toFixed()}
                value={typed.low ?? ""}
                onChange={(low) => change({ low })}
              />
              <NumberField
                label="End height, km"
                min={0}
                placeholder={plan.data?.to.altitude_km.toFixed()}
                value={typed.high ?? ""}
                onChange={(high) => change({ high })}
              />
              <NumberField
                label="Most whole turns"
                min={0}
                max={10}
                step={1}
                placeholder="0"
                value={typed.turns ?? ""}
                onChange={(turns) => change({ turns })}
              />
            </div>
          </details>
        </header>
        <Section
          title="Launch window"
          note={
            (typed.depart ?? typed.arrive ?? typed.pick) ? (
              <button className="chip" onClick={() => change(NO_DATES)}>
                Best of the next window
              </button>
            ) : (
              synodic && `one every ${duration(synodic * DAY_S, 3)}`
            )
          }
        >
          <Problem error={windows.error} />
          {!query && (
            <small>
              A transfer needs two {tracked.length < bodies.length && "tracked "}bodies that are not stars.
            </small>
          )}
          {windows.isLoading && <small>Searching…</small>}
          {windows.data && (
            <div data-stale={stale}>
              <PorkchopPlot
                windows={windows.data}
                chosen={chosen}
                onChoose={(dates) => change({ pick: dates.join() })}
              />
            </div>
          )}
        </Section>
      </aside>
      {plan.error && (
        <aside className="panel right" aria-label="Transfer">
          <header>
            <Problem error={plan.error} />
          </header>
        </aside>
      )}
      {plan.data && chosen && (
        <PlanPanel
          plan={plan.data}
          dates={chosen}
          stale={stale || plan.isPlaceholderData}
          options={options}
          parked={parked}
          probe={probe}
        />
      )}
    </>
  );
}
