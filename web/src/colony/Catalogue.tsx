import { useState } from "react";
import { type Building, type Colony, type Service, useBuildings } from "../api/colonies";
import { sendOrder } from "../api/session";
import type { Lot } from "../api/ships";
import { GoodChip } from "../goods/GoodChip";
import { Lots } from "../goods/Lots";
import { credits, days, mass, signed, whole, words } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Swatch } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { GROUP_COLORS, inGroupOrder, kindOf, power } from "./looks";
import { RecipeChoice, useRecipe } from "./RecipeChoice";

const SERVICES: Record<Service, string> = {
  homes: "Homes",
  served: "Life support for",
  treated: "Patients",
  builders: "Does the work of",
  research: "Research points",
  lifts_t_day: "Tonnes to orbit a day",
  builds_t_day: "Tonnes of ship a day",
  defence: "Defence points",
};

const times = (lots: Lot[], factor: number) => lots.map((lot) => ({ ...lot, tonnes: lot.tonnes * factor }));

function Offer({ colony, buildings, first }: { colony: Colony; buildings: Building[]; first: string }) {
  const choice = useRecipe(buildings, first);
  const [typed, setTyped] = useState("1");
  const building = choice.recipe.chosen;
  if (!building) return null;
  const count = Math.max(Math.round(Number(typed)), 1);
  const output = count * building.pace * (choice.seam.chosen?.yield ?? 1);
  const held = (good: string) => colony.flows.find((flow) => flow.good === good)?.stock_t ?? 0;
  const queue = () =>
    sendOrder({
      type: "build",
      colony: colony.id,
      building: building.id,
      count: Number(typed),
      deposit: choice.seam.chosen?.deposit,
    });
  return (
    <section className="building-offer" aria-label={building.name}>
      <Form act={queue}>
        <div>
          <h2>{building.name}</h2>
          <p className="description">{building.description}</p>
        </div>
        <div className="fields">
          <RecipeChoice {...choice} />
          <NumberField label="How many" required min={1} step={1} value={typed} onChange={setTyped} />
          <button className="primary" disabled={building.refusal !== null}>
            Add to queue
          </button>
        </div>
        {building.refusal && <p className="warning">{building.refusal}</p>}
      </Form>
      <div className="halves">
        <dl>
          <h3>
            Takes <span>{credits(building.cost_cr * count)} at base prices</span>
          </h3>
          {times(building.cost, count).map(({ good, tonnes }) => (
            <div key={good} className="figure">
              <dt>
                <GoodChip good={good} />
              </dt>
              <dd>
                {tonnes > held(good) && <small className="warning">has {mass(held(good))}</small>}
                {mass(tonnes)}
              </dd>
            </div>
          ))}
          <Figure label="Labour">{whole(building.work_days * count)} worker-days</Figure>
          <Figure label="At least">{days(building.least_days)}</Figure>
        </dl>
        <dl>
          <h3>Once built</h3>
          <Figure label="Workers">{whole(building.workers * count)}</Figure>
          <Figure label="Power">{signed(building.power_kw * count, power)}</Figure>
          {(Object.keys(SERVICES) as Service[]).map((service) => {
            const amount = building.gives[service];
            return (
              amount && (
                <Figure key={service} label={SERVICES[service]}>
                  {whole(amount * count)}
                </Figure>
              )
            );
          })}
          {(["uses", "makes"] as const).map(
            (way) =>
              building[way].length > 0 && (
                <Figure key={way} label={`${words(way)} a day`}>
                  <Lots lots={times(building[way], output)} />
                </Figure>
              ),
          )}
          {building.gases.map(({ name, t_day: rate }) => (
            <Figure key={name} label={`${name} ${rate > 0 ? "given off" : "taken in"}`}>
              {mass(Math.abs(rate) * output)}
            </Figure>
          ))}
        </dl>
      </div>
    </section>
  );
}

/** All that could be built, and the form that queues it. */
export function Catalogue({ colony }: { colony: Colony }) {
  const buildings = useBuildings(colony.id);
  const asked = useAddress((address) => address.params?.building);
  // Each kind opens on the first recipe that suits the site.
  const kinds = [...Map.groupBy(inGroupOrder(buildings), ({ id }) => kindOf(id)).values()].flatMap(
    (recipes) => recipes.find(({ refusal }) => !refusal) ?? recipes.slice(0, 1),
  );
  const chosen = (buildings.find(({ id }) => id === asked) ?? kinds[0])?.id;
  if (chosen === undefined) return null;
  return (
    <div className="catalogue">
      <nav aria-label="Kinds of building">
        {[...Map.groupBy(kinds, ({ group }) => group)].map(([group, members]) => (
          <div key={group}>
            <small>{words(group)}</small>
            {members.map(({ id, name, refusal }) => (
              <button
                key={id}
                className={refusal ? "row unsuited" : "row"}
                title={refusal ?? undefined}
                aria-current={kindOf(id) === kindOf(chosen)}
                onClick={() => amend({ params: { building: id } })}
              >
                <Swatch color={GROUP_COLORS[group]} />
                <span className="name">{name}</span>
              </button>
            ))}
          </div>
        ))}
      </nav>
      <Offer key={chosen} colony={colony} buildings={buildings} first={chosen} />
    </div>
  );
}
