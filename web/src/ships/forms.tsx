// The orders of a ship that need a choice or a figure.
import { useState } from "react";
import { useGoods, useStores } from "../api/markets";
import { sendOrder } from "../api/session";
import { type Ship, useCarriers, useSeams } from "../api/ships";
import { useBody } from "../api/sight";
import type { Order } from "../api/types";
import type { Body } from "../api/types";
import { tonnesOf } from "../goods/Lots";
import { count, mass, speed, whole } from "../lib/format";
import { useChoice } from "../lib/hooks";
import { go } from "../lib/router";
import { Once } from "../sight/Unknown";
import { Choice } from "../ui/Choice";
import { Problem } from "../ui/controls";
import { Form } from "../ui/Form";
import { NumberField, numberOrNothing } from "../ui/NumberField";
import { tell } from "../ui/toasts";
import { deltaVWith } from "./range";

export interface OrderFormProps {
  ship: Ship;
  /** The task goes after those that the ship has. */
  queue: boolean;
  /** Closes the form, and tells the player what was done. */
  onDone: (done?: string) => void;
}

const NOBODY_NEAR = <p className="dim">None of your ships or colonies is within reach.</p>;
const yourNeighbours = (ship: Ship) => ship.in_reach.filter(({ yours }) => yours);

/** The goods of which there is some, the most first. */
function useGoodsBy(amountOf: (good: string) => number) {
  return useGoods()
    .map((good) => ({ ...good, amount: amountOf(good.id) }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
}
const withAmount = ({ name, amount }: { name: string; amount: number }) => `${name} · ${mass(amount)}`;

const usesItself = (ship: Ship, good: string) =>
  [...ship.tanks, ...ship.life.supplies].some((lot) => lot.good === good);

/** Cargo is likelier to be put off the ship than its rations, and those than what is in its tanks. */
function useGoodAboard(ship: Ship) {
  const goods = useGoodsBy((id) => tonnesOf(ship.stores, id));
  return useChoice(
    goods,
    goods.find(({ id }) => !usesItself(ship, id)) ??
      goods.find(({ id, amount }) => amount > tonnesOf(ship.tanks, id)) ??
      goods[0],
  );
}

/** What taking on up to `tonnes` of a good does to its Δv. Nothing is said of one that it has tanks for. */
function Laden({ ship, good, tonnes }: { ship: Ship; good: string; tonnes: number }) {
  const cargoT = Math.min(tonnes, ship.hold_t - ship.cargo_t);
  if (cargoT <= 0 || ship.tanks.some((tank) => tank.good === good)) return null;
  const left = ship.drives.map(({ exhaust_km_s: exhaustKmS, propellant_t: propellantT }) =>
    deltaVWith({ exhaustKmS, propellantT, massT: ship.mass_t }, cargoT),
  );
  return (
    left.length > 0 && (
      <small>
        With {mass(cargoT)} more in its hold, its Δv falls from {speed(ship.delta_v_km_s)} to{" "}
        {speed(Math.max(...left))}.
      </small>
    )
  );
}

export function MineForm(props: OrderFormProps) {
  const body = useBody(((props.queue && props.ship.destination) || props.ship.body).id);
  return (
    body && (
      <Once body={body} needs="surveyed" what="You can choose what to take">
        <SeamForm {...props} body={body} />
      </Once>
    )
  );
}

function SeamForm({ ship, queue, onDone, body }: OrderFormProps & { body: Body }) {
  const { data: seams, error } = useSeams(body.id);
  const rate = seams?.skimmed ? ship.skims_t_day : ship.mines_t_day;
  const good = useChoice(useGoodsBy((id) => seams?.items.find((seam) => seam.good === id)?.yield ?? 0));
  const [tonnes, setTonnes] = useState("");
  const { chosen } = good;
  if (!seams) return <Problem error={error} />;
  if (!chosen) return <p className="dim">There is nothing to take at {body.name}.</p>;
  const type = seams.skimmed ? "skim" : "mine";
  const start = () =>
    sendOrder({ type, ship: ship.id, queue, good: chosen.id, tonnes: numberOrNothing(tonnes) }).then(() =>
      onDone(),
    );
  return (
    <Form act={start}>
      <Choice
        label={`${seams.skimmed ? "Gas of" : "Seam at"} ${body.name}`}
        {...good}
        describe={({ name, amount }) => `${name} · ${mass(rate * amount)} a day`}
      />
      <div className="fields">
        <NumberField label="Tonnes" min={0} placeholder="Until full" value={tonnes} onChange={setTonnes} />
        <button className="primary">Start {seams.skimmed ? "skimming" : "mining"}</button>
      </div>
      {!queue && <Laden ship={ship} good={chosen.id} tonnes={Number(tonnes) || Infinity} />}
      {seams.must_land && ship.state !== "landed" && !queue && (
        <small className="warning">It must land first.</small>
      )}
    </Form>
  );
}

function CargoForm({ ship, queue, onDone, inward }: OrderFormProps & { inward: boolean }) {
  const other = useChoice(yourNeighbours(ship));
  const theirs = useStores(inward ? other.chosen?.id : undefined).data?.items;
  const ashore = useChoice(useGoodsBy((id) => tonnesOf(theirs, id)));
  const aboard = useGoodAboard(ship);
  const good = inward ? ashore : aboard;
  const [tonnes, setTonnes] = useState("");
  if (!other.chosen) return NOBODY_NEAR;
  const place = { [inward ? "from" : "to"]: other.chosen.id };
  const move = () =>
    sendOrder({
      type: "load",
      ship: ship.id,
      queue,
      good: good.chosen?.id ?? "",
      tonnes: numberOrNothing(tonnes),
      ...place,
    }).then(() => onDone(queue ? undefined : `${good.chosen?.name} ${inward ? "loaded" : "delivered"}.`));
  return (
    <Form act={move}>
      <Choice
        label={inward ? "From" : "To"}
        {...other}
        describe={({ name, by_shuttle }) => `${name}${by_shuttle ? ", by shuttle" : ""}`}
      />
      <Choice label="Good" {...good} describe={withAmount} />
      <div className="fields">
        <NumberField
          label="Tonnes"
          min={0}
          placeholder={inward ? "All that fits" : "All of it"}
          value={tonnes}
          onChange={setTonnes}
        />
        <button className="primary" disabled={!good.chosen}>
          {inward ? "Take it aboard" : "Deliver it"}
        </button>
      </div>
      {inward && !queue && good.chosen && (
        <Laden
          ship={ship}
          good={good.chosen.id}
          tonnes={Math.min(Number(tonnes) || Infinity, good.chosen.amount)}
        />
      )}
    </Form>
  );
}
export const LoadForm = (props: OrderFormProps) => <CargoForm {...props} inward />;
export const UnloadForm = (props: OrderFormProps) => <CargoForm {...props} inward={false} />;

const WAYS = [
  { id: "aboard", name: "Come aboard from" },
  { id: "ashore", name: "Leave for" },
];

export function BoardForm({ ship, onDone }: OrderFormProps) {
  const way = useChoice(WAYS);
  const other = useChoice(yourNeighbours(ship));
  const [crew, setCrew] = useState(String(Math.max(ship.life.crew_needed - ship.life.crew, 0)));
  const [civilians, setCivilians] = useState("0");
  if (!other.chosen) return NOBODY_NEAR;
  const [from, to] = way.chosen?.id === "aboard" ? [other.chosen.id, ship.id] : [ship.id, other.chosen.id];
  const move = () =>
    sendOrder({ type: "board", from, to, crew: Number(crew), civilians: Number(civilians) }).then(() =>
      onDone(
        `${count(Number(crew) + Number(civilians), "person", "people")} ${to === ship.id ? "came aboard" : "left"}.`,
      ),
    );
  return (
    <Form act={move}>
      <div className="fields">
        <Choice label="People" {...way} />
        <Choice label="Place" {...other} />
      </div>
      <div className="fields">
        <NumberField label="Crew" min={0} step={1} value={crew} onChange={setCrew} />
        <NumberField label="Civilians" min={0} step={1} value={civilians} onChange={setCivilians} />
        <button className="primary">Move them</button>
      </div>
      <small>
        It carries {whole(ship.life.crew)} crew and {count(ship.life.civilians, "civilian")}, and has{" "}
        {count(ship.life.berths, "berth")}
        {ship.life.cryo_beds > 0 && ` and ${count(ship.life.cryo_beds, "cryo-bed")}`}.
      </small>
    </Form>
  );
}

export function JettisonForm({ ship, onDone }: OrderFormProps) {
  const good = useGoodAboard(ship);
  const [tonnes, setTonnes] = useState("");
  if (!good.chosen) return <p className="dim">It holds nothing.</p>;
  const order: Order = {
    type: "jettison",
    ship: ship.id,
    good: good.chosen.id,
    tonnes: numberOrNothing(tonnes),
  };
  return (
    <Form act={() => sendOrder(order).then(() => onDone(`${good.chosen?.name} thrown away.`))}>
      <Choice label="Good" {...good} describe={withAmount} />
      <div className="fields">
        <NumberField label="Tonnes" min={0} placeholder="All of it" value={tonnes} onChange={setTonnes} />
        <button className="danger">Throw it away</button>
      </div>
      {usesItself(ship, good.chosen.id) && <small className="warning">The ship uses this itself.</small>}
    </Form>
  );
}

export function DockForm({ ship, onDone }: OrderFormProps) {
  const carriers = useCarriers(yourNeighbours(ship).filter(({ is_ship }) => is_ship));
  const carrier = useChoice(carriers ?? []);
  if (!carrier.chosen) return carriers && <p className="dim">No ship of yours here has a hangar.</p>;
  const order: Order = { type: "dock", ship: ship.id, carrier: carrier.chosen.id };
  return (
    <Form act={() => sendOrder(order).then(() => onDone())}>
      <div className="fields">
        <Choice
          label="In the hangar of"
          {...carrier}
          describe={({ name, hangar_t: room }) => `${name} · takes ${mass(room)}`}
        />
        <button className="primary">Stow it</button>
      </div>
    </Form>
  );
}

export function ScrapForm({ ship }: OrderFormProps) {
  const heir = useChoice(yourNeighbours(ship));
  async function scrap() {
    await sendOrder({ type: "scrap", ship: ship.id, to: heir.chosen?.id });
    tell(`${ship.name} is scrapped.`);
    go({ screen: "holdings" });
  }
  if (!heir.chosen) return NOBODY_NEAR;
  return (
    <Form act={scrap}>
      <Choice label="Its people, goods and salvage go to" {...heir} />
      <button className="danger">Scrap {ship.name}</button>
    </Form>
  );
}
