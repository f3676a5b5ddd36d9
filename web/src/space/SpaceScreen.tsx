import "./space.css";
import { useRef } from "react";
import { Tracker } from "../agenda/Tracker";
import type { Bodies, Body } from "../api/types";
import { BodyPage } from "../body/BodyPage";
import { BodyPanel } from "../body/BodyPanel";
import { inFamilyOrder } from "../body/family";
import { distance } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { flip, usePreferences } from "../lib/preferences";
import { amend, go, useAddress } from "../lib/router";
import { neighbour } from "../lib/search";
import { Planner, plannerAddress } from "../flight/Planner";
import { useHasHoldings } from "../holdings/useHoldings";
import { Helm } from "../ships/Helm";
import { closeHelm, useSteeredShip } from "../ships/helmAddress";
import { Notice, Problem, Toggle, ZoomButtons } from "../ui/controls";
import { FrameRate } from "../ui/FrameRate";
import { BodyList } from "./BodyList";
import { SystemPanel } from "./SystemPanel";
import { TrafficOverlay } from "./TrafficOverlay";
import { useSpaceView } from "./useSpaceView";

const TURN_PER_KEY = 0.15;

interface SpaceScreenProps {
  bodies: Bodies;
  body: Body | undefined;
  /** The body's own page, rather than the system. One picture serves both, so the way down is a flight. */
  close: boolean;
}

export default function SpaceScreen({ bodies, body, close }: SpaceScreenProps) {
  const stage = useRef<HTMLDivElement>(null);
  const { view, error, pose } = useSpaceView(stage, bodies, body, close);
  const hiddenKinds = usePreferences((preferences) => preferences.hiddenKinds);
  const target = bodies.items.find(({ id }) => id === pose?.target);
  const planning = useAddress((address) => address.screen === "transfer");
  const steered = useSteeredShip();
  const settled = useHasHoldings();

  function visit(next: Body | undefined) {
    if (close)
      return go({ screen: "body", body: next?.name, params: { tab: useAddress.getState().params?.tab } });
    amend({ body: next?.name, params: { member: undefined } });
    if (steered === undefined || next?.swarm) view?.approach(next?.id);
  }
  const step = (by: number) => {
    const next = neighbour(
      inFamilyOrder(bodies.items).filter(({ kind }) => !hiddenKinds.includes(kind)),
      body,
      by,
    );
    if (next) visit(next);
  };
  const zoom = (steps: number) => view?.zoom(steps);
  const showWhole = () => (close ? view?.approach(body?.id) : view?.showWhole());
  const openMap = body?.has_map ? () => go({ screen: "map", body: body.name }) : undefined;

  useKeys({
    arrowleft: () => view?.turn(TURN_PER_KEY, 0),
    arrowright: () => view?.turn(-TURN_PER_KEY, 0),
    arrowup: () => view?.turn(0, -TURN_PER_KEY),
    arrowdown: () => view?.turn(0, TURN_PER_KEY),
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    "0": showWhole,
    "[": () => step(-1),
    "]": () => step(1),
    f: () => view?.approach(body?.id),
    o: () => flip("orbits"),
    l: () => flip("labels"),
    z: () => flip("zones"),
    s: () => flip("ships"),
    n: () => flip("colonies"),
    r: () => flip("trade"),
    c: () => flip("clouds"),
    t: () => !planning && go(plannerAddress(bodies.items, body)),
    m: openMap,
    enter: close ? openMap : body && (() => go({ screen: "body", body: body.name })),
    escape: () =>
      close || planning
        ? go({ screen: "system", body: body?.name })
        : body
          ? amend({ body: undefined })
          : steered === undefined
            ? showWhole()
            : closeHelm(),
  });

  return (
    <>
      <div
        ref={stage}
        className="stage"
        role="img"
        aria-label={close ? `The globe of ${body?.name}` : "The star system"}
      >
        {error && (
          <Notice title="The 3D view needs WebGL 2">
            <Problem error={error} />
            <p className="dim">The lists, pages and maps work without it.</p>
          </Notice>
        )}
      </div>
      {view && settled && <TrafficOverlay view={view} steered={steered} />}
      {planning ? (
        <Planner bodies={bodies.items} view={view} />
      ) : close && body ? (
        <BodyPage key={body.id} bodies={bodies.items} body={body} />
      ) : (
        <>
          <BodyList bodies={bodies.items} total={bodies.total} selected={body} onChoose={visit} />
          {settled && <Tracker />}
          {steered !== undefined ? (
            <Helm key={steered} ship={steered} bodies={bodies.items} body={body} view={view} />
          ) : body ? (
            <BodyPanel
              key={body.id}
              bodies={bodies.items}
              body={body}
              onApproach={() => view?.approach(body.id)}
            />
          ) : (
            <SystemPanel bodies={bodies.items} />
          )}
        </>
      )}
      {view && (
        <div className="toolbar bottom">
          <Toggle name="orbits" label="Orbits" shortcut="O" />
          <Toggle name="labels" label="Labels" shortcut="L" />
          {!close && <Toggle name="zones" label="Zones" shortcut="Z" />}
          {!close && settled && (
            <>
              <Toggle name="ships" label="Ships" shortcut="S" />
              <Toggle name="colonies" label="Colonies" shortcut="N" />
              <Toggle name="trade" label="Trade" shortcut="R" />
            </>
          )}
          {close && body?.has_map && !!body.surface_pressure_pa && (
            <Toggle name="clouds" label="Clouds" shortcut="C" />
          )}
          <output aria-label="Range" aria-live="off">
            {pose && target && `${distance(pose.rangeKm, 3)} from ${target.name}`}
          </output>
          <ZoomButtons zoom={zoom} whole={close ? "Whole globe" : "Whole system"} showWhole={showWhole} />
          <FrameRate view={view} />
        </div>
      )}
    </>
  );
}
