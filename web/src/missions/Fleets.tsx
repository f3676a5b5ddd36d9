import { useState } from "react";
import { FLEET_TASKS, type FleetOrders, type Flotilla } from "../api/missions";
import { sendOrder } from "../api/session";
import { count } from "../lib/format";
import { Choice } from "../ui/Choice";
import { Section } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { OrderButton } from "../ui/OrderButton";
import { BodyPicker, GoodPicker, PlacePicker, useOwnShips } from "./pickers";
import { ShipChoice } from "./ShipChoice";
import { FLEET_TASK_NAMES } from "./words";

const TASKS = FLEET_TASKS.map((id) => ({ id, name: FLEET_TASK_NAMES[id] }));

function FleetDialog({ first, onClose }: { first: FleetOrders & { id?: number }; onClose: () => void }) {
  const [orders, setOrders] = useState<FleetOrders>(first);
  const { name, ships, task, good, to, body } = orders;
  const change = (part: Partial<FleetOrders>) => setOrders({ ...orders, ...part });
  const send = () =>
    sendOrder({ type: "set_fleet", fleet: first.id, name, ships, task, good, to, body }).then(onClose);
  return (
    <Dialog title={first.id ? "Fleet orders" : "New fleet"} onClose={onClose}>
      <Form act={send}>
        <label>
          Name
          <input data-focus value={name} onChange={({ target }) => change({ name: target.value })} />
        </label>
        <ShipChoice chosen={ships} onChange={(chosen) => change({ ships: chosen })} />
        <Choice
          label="Task"
          items={TASKS}
          chosen={TASKS.find(({ id }) => id === task)}
          onChoose={({ id }) => setOrders({ name, ships, task: id })}
        />
        {(task === "mine" || task === "trade") && (
          <GoodPicker
            label="Good"
            blank={task === "mine" ? "Choose…" : "Any"}
            value={good}
            onChange={(id) => change({ good: id })}
          />
        )}
        {(task === "mine" || task === "supply") && (
          <PlacePicker
            label="For"
            blank={task === "mine" ? "Choose…" : "Whichever lacks most"}
            kinds={task === "mine" ? ["Colonies", "Ships", "Markets"] : ["Colonies"]}
            value={to}
            onChange={(id) => change({ to: id })}
          />
        )}
        {task === "gather" && (
          <BodyPicker label="Body" blank="Choose…" value={body} onChange={(id) => change({ body: id })} />
        )}
        <footer>
          <button className="primary">Give orders</button>
        </footer>
      </Form>
    </Dialog>
  );
}

export function Fleets({ fleets }: { fleets: Flotilla[] }) {
  const [edited, edit] = useState<FleetOrders & { id?: number }>();
  const ships = useOwnShips() ?? [];
  const form = (
    <button onClick={() => edit({ name: `Fleet ${fleets.length + 1}`, ships: [], task: "survey" })}>
      New fleet
    </button>
  );
  return (
    <Section title="Fleets" note={form}>
      {fleets.length === 0 && (
        <p className="dim">A fleet takes a general task, and keeps giving its ships missions toward it.</p>
      )}
      <ul className="stack">
        {fleets.map((fleet) => (
          <li key={fleet.id} className="fleet">
            <div>
              {fleet.name}{" "}
              <small>
                {FLEET_TASK_NAMES[fleet.task]} · {count(fleet.ships.length, "ship")}
              </small>
              {fleet.idlers.map(({ ship, why }) => (
                <p key={ship} className="dim">
                  {ships.find(({ id }) => id === ship)?.name} is idle. {why}
                </p>
              ))}
            </div>
            <button onClick={() => edit(fleet)}>Orders</button>
            <OrderButton className="quiet" order={{ type: "disband_fleet", fleet: fleet.id }}>
              Disband
            </OrderButton>
          </li>
        ))}
      </ul>
      {edited && <FleetDialog first={edited} onClose={() => edit(undefined)} />}
    </Section>
  );
}
