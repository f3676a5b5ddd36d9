import { type ComponentType, useState } from "react";
import type { Ship } from "../api/ships";
import { FoundColony } from "../colony/FoundColony";
import { href } from "../lib/address";
import { mass, speed } from "../lib/format";
import { amend } from "../lib/router";
import { Section } from "../ui/controls";
import { OrderButton } from "../ui/OrderButton";
import { tell } from "../ui/toasts";
import { DropForm } from "./DropForm";
import {
  BoardForm,
  DockForm,
  JettisonForm,
  LoadForm,
  MineForm,
  type OrderFormProps,
  ScrapForm,
  UnloadForm,
} from "./forms";
import { QueueSwitch, useQueueing } from "./queueing";
import { helmAddress } from "./helmAddress";

const SettleForm = ({ ship }: OrderFormProps) => <FoundColony ship={ship.id} />;

function formsFor(ship: Ship): [name: string, form: ComponentType<OrderFormProps>][] {
  const forms = {
    [ship.mines_t_day > 0 || !ship.skims_t_day ? "Mine" : "Skim"]:
      ship.mines_t_day + ship.skims_t_day > 0 && MineForm,
    Load: LoadForm,
    Unload: UnloadForm,
    Drop: DropForm,
    Board: BoardForm,
    Jettison: JettisonForm,
    Dock: !ship.carrier && DockForm,
    Settle: SettleForm,
    Scrap: ScrapForm,
  };
  return Object.entries(forms).flatMap(([name, form]) => (form ? [[name, form]] : []));
}

export function Orders({ ship }: { ship: Ship }) {
  const [opened, open] = useState<string>();
  const queueing = useQueueing(ship);
  const task = { ship: ship.id, queue: queueing.queue };
  const { surface } = ship;
  const forms = formsFor(ship);
  const OrderForm = forms.find(([name]) => name === opened)?.[1];
  const unready = ship.life.crew < ship.life.crew_needed && ship.stores.length === 0;
  return (
    <Section title="Orders" note={<QueueSwitch {...queueing} />}>
      <div className="orders">
        <OrderButton
          className={unready ? "primary" : undefined}
          title="Fill its tanks, air, rations and parts, and take on crew, from your places within reach"
          order={{ type: "resupply", ...task }}
          done={task.queue ? undefined : `${ship.name} has taken on what could be spared.`}
        >
          Resupply
        </OrderButton>
        <a
          className="button"
          href={href(helmAddress(ship.id))}
          title="Choose where to fly, or burn by hand, on the system view"
        >
          Fly
        </a>
        <OrderButton
          title={
            surface
              ? (surface.refusal ??
                `${speed(surface.delta_v_km_s)}, and ${mass(surface.propellant_t)} of propellant`)
              : undefined
          }
          aria-disabled={!task.queue && (!surface || !!surface.refusal)}
          order={{ type: surface?.order ?? "land", ...task }}
        >
          {surface?.order === "lift_off" ? "Lift off" : "Land"}
        </OrderButton>
        <button onClick={() => amend({ params: { tab: "market" } })}>Trade</button>
        {ship.carrier && <OrderButton order={{ type: "undock", ship: ship.id }}>Undock</OrderButton>}
        {forms.map(([name]) => (
          <button
            key={name}
            aria-pressed={name === opened}
            onClick={() => open(name === opened ? undefined : name)}
          >
            {name}
          </button>
        ))}
      </div>
      {OrderForm && (
        <div className="order-form" role="group" aria-label={opened}>
          <OrderForm
            key={opened}
            ship={ship}
            queue={task.queue}
            onDone={(done) => {
              open(undefined);
              if (done) tell(done);
            }}
          />
        </div>
      )}
    </Section>
  );
}
