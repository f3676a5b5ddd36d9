import { useState } from "react";
import { useFounding } from "../api/colonies";
import { sendOrder } from "../api/session";
import { useShip } from "../api/ships";
import type { Named } from "../api/types";
import { Lots } from "../goods/Lots";
import { days, mass, whole } from "../lib/format";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { power } from "./looks";
import { useSiteFields, visitNewColony } from "./SiteFields";

interface ExpeditionProps {
  /** A ship or colony. */
  from: number;
  body: Named;
  landed: boolean;
  /** Those who go unless the player says otherwise. */
  crew: number;
  civilians: number;
  /** What a ship has in its hold, which may go with them. */
  cargoT?: number;
}

const FEW_RATIONS_DAYS = 90;
const heads = (text: string) => Math.min(Math.max(Math.round(Number(text)) || 0, 0), 1e12);

export function Expedition({ from, body, landed, cargoT = 0, ...usual }: ExpeditionProps) {
  const { fields, name, site } = useSiteFields(
    body,
    landed ? ["surface", "underground"] : ["surface", "underground", "orbit"],
  );
  const [crew, setCrew] = useState(String(usual.crew));
  const [civilians, setCivilians] = useState(String(usual.civilians));
  const [cargo, setCargo] = useState(false);
  const founders = { from, ...site, crew: heads(crew), civilians: heads(civilians) };
  const plan = useFounding(founders).data;
  const found = () =>
    sendOrder({ type: "found_colony", name, cargo, ...founders }).then(() => visitNewColony(body.id, name));
  return (
    <Form act={found}>
      {fields}
      <div className="fields">
        <NumberField label="Crew" min={0} step={1} value={crew} onChange={setCrew} />
        <NumberField label="Civilians" min={0} step={1} value={civilians} onChange={setCivilians} />
      </div>
      {cargoT > 0 && (
        <label
          className="check"
          title="From orbit it goes down on one-use landers, which use up some of the modules in the hold"
        >
          <input type="checkbox" checked={cargo} onChange={({ target }) => setCargo(target.checked)} />
          Leave them the rest of the hold ({mass(cargoT)})
        </label>
      )}
      {plan && plan.kits > 0 && (
        <dl>
          <Figure label="Takes">
            <Lots lots={plan.cost} />
          </Figure>
          <Figure
            label="Puts up"
            breakdown={Object.entries(plan.buildings).map(([building, count]) => [building, whole(count)])}
          >
            {whole(Object.values(plan.buildings).reduce((sum, count) => sum + count, 0))} buildings,{" "}
            {plan.sealed ? "sealed" : "in the open air"}
          </Figure>
          <Figure label="Power">
            <span className={plan.power_wanted_kw > plan.power_made_kw ? "warning" : undefined}>
              makes {power(plan.power_made_kw)}, needs {power(plan.power_wanted_kw)}
            </span>
          </Figure>
          <Figure label="Rations last">
            <span className={plan.rations_days < FEW_RATIONS_DAYS ? "warning" : undefined}>
              {days(plan.rations_days)}
            </span>
          </Figure>
        </dl>
      )}
      {plan?.refusal && <p className="warning">{plan.refusal}</p>}
      <button className="primary" disabled={!!plan?.refusal}>
        Found the colony
      </button>
    </Form>
  );
}

/** Leaves some of a ship's people where it is, with the kits that they need. */
export function FoundColony({ ship: id }: { ship: number }) {
  const ship = useShip(id).data;
  if (!ship) return null;
  const { crew, crew_needed: needed, civilians } = ship.life;
  return (
    <Expedition
      from={id}
      body={ship.body}
      landed={ship.surface?.order === "lift_off"}
      crew={Math.max(crew - needed, 0)}
      civilians={civilians}
      cargoT={ship.cargo_t}
    />
  );
}
