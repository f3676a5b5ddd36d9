import { useState } from "react";
import { useColoniesAt } from "../api/colonies";
import { useGoods } from "../api/markets";
import { sendOrder } from "../api/session";
import { tonnesOf } from "../goods/Lots";
import { useIsYours } from "../holdings/useHoldings";
import { mass } from "../lib/format";
import { useChoice } from "../lib/hooks";
import { Choice } from "../ui/Choice";
import { Form } from "../ui/Form";
import { NumberField, numberOrNothing } from "../ui/NumberField";
import type { OrderFormProps } from "./forms";

/** Brings goods to a colony at the ship's body with no shuttle, and without landing. */
export function DropForm({ ship, onDone }: OrderFormProps) {
  const colony = useChoice(useColoniesAt(ship.body.id).filter(useIsYours()));
  const aboard = useGoods()
    .map(({ id, name }) => ({ id, name, amount: tonnesOf(ship.stores, id) }))
    .filter(({ amount }) => amount > 0);
  const good = useChoice([{ id: "", name: "The whole hold", amount: ship.cargo_t }, ...aboard]);
  const [tonnes, setTonnes] = useState("");
  const to = colony.chosen;
  if (!to) return <p className="dim">You have no colony at {ship.body.name}.</p>;
  const one = good.chosen?.id ? { good: good.chosen.id, tonnes: numberOrNothing(tonnes) } : undefined;
  const drop = () =>
    sendOrder({ type: "drop_cargo", ship: ship.id, colony: to.id, ...one }).then(() =>
      onDone(`${to.name} has received the drop.`),
    );
  return (
    <Form act={drop}>
      <Choice label="To" {...colony} />
      <Choice label="Good" {...good} describe={({ name, amount }) => `${name} · ${mass(amount)}`} />
      <div className="fields">
        <NumberField
          label="Tonnes"
          min={0}
          placeholder="All of it"
          disabled={!one}
          value={one ? tonnes : ""}
          onChange={setTonnes}
        />
        <button className="primary">Drop it</button>
      </div>
      {ship.state !== "landed" && to.place && (
        <small>It goes down on one-use landers, which use up some of the modules in the hold.</small>
      )}
    </Form>
  );
}
