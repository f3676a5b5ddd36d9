import { useState } from "react";
import type { Body } from "../api/types";
import { href } from "../lib/address";
import { isSite } from "../lib/site";
import { Key } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { NumberField, numberOrNothing } from "../ui/NumberField";
import { ObserverOnly } from "../ui/ObserverOnly";
import { plannerAddress } from "./Planner";
import { orderAndFollow } from "./probes";

function LaunchDialog({ body, onClose }: { body: Body; onClose: () => void }) {
  const [name, setName] = useState("");
  const [altitude, setAltitude] = useState("");
  const [propellant, setPropellant] = useState("");
  const launch = () =>
    orderAndFollow({
      type: "launch_probe",
      body: body.id,
      name: name.trim() || undefined,
      altitude_km: numberOrNothing(altitude),
      propellant_kg: numberOrNothing(propellant),
    });
  return (
    <Dialog title={`Launch a probe at ${body.name}`} onClose={onClose}>
      <Form act={launch}>
        <label>
          Name
          <input
            data-focus
            placeholder="The next number"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <div className="fields">
          <NumberField
            label="Height of its orbit, km"
            min={0}
            placeholder="Low"
            value={altitude}
            onChange={setAltitude}
          />
          <NumberField
            label="Propellant, kg"
            min={0}
            placeholder="The usual load"
            value={propellant}
            onChange={setPropellant}
          />
        </div>
        <footer>
          <button className="primary">Launch</button>
        </footer>
      </Form>
    </Dialog>
  );
}

export function FlightActions({ bodies, body }: { bodies: Body[]; body: Body }) {
  const [launching, setLaunching] = useState(false);
  if (isSite || body.swarm || body.known === "detected") return null;
  return (
    <div className="actions">
      <a className="button" href={href(plannerAddress(bodies, body))}>
        Transfer <Key>T</Key>
      </a>
      <ObserverOnly>
        {body.kind !== "probe" && <button onClick={() => setLaunching(true)}>Launch a probe</button>}
      </ObserverOnly>
      {launching && <LaunchDialog body={body} onClose={() => setLaunching(false)} />}
    </div>
  );
}
