import "./life.css";
import { useState } from "react";
import { type Biosphere, useLife } from "../api/life";
import { sendOrder } from "../api/session";
import type { Body } from "../api/types";
import { habitatAddress } from "../habitat/visit";
import { href } from "../lib/address";
import { figure, percent } from "../lib/format";
import { spectator } from "../lib/router";
import { Once } from "../sight/Unknown";
import { IconButton, Problem, Section, Swatch } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { GasFigures, PoolFigures, Troubles } from "./figures";
import { HistoryChart, trendsOf } from "./HistoryChart";
import { speciesAddress } from "./places";

function Past({ life }: { life: Biosphere }) {
  const [chosen, choose] = useState(0);
  const trends = trendsOf(life);
  const trend = trends[chosen];
  const choice = (
    <select
      className="slim"
      aria-label="Charted"
      value={chosen}
      onChange={({ target }) => choose(Number(target.value))}
    >
      {trends.map(({ name }, index) => (
        <option key={name} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <Section title="Over time" note={choice}>
      {trend && <HistoryChart life={life} trend={trend} />}
    </Section>
  );
}

const OpenHabitats = ({ body, life }: { body: Body; life: Biosphere }) => (
  <Section title="Open habitats">
    <ul>
      {life.habitats.map(({ id, name }) => (
        <li key={id} className="heading">
          <a className="row" href={href(habitatAddress(id, body))}>
            <span className="name">{name}</span>
          </a>
          {!spectator && (
            <IconButton
              icon="close"
              label={`Fold back ${name}`}
              onClick={() => attempt(sendOrder({ type: "close_habitat", habitat: id }))}
            />
          )}
        </li>
      ))}
    </ul>
  </Section>
);

/** A tab of a body's page. */
export function LifePanel({ body }: { body: Body }) {
  const { data: life, error } = useLife(body);
  if (!life) return <Problem error={error} />;
  const { chemistry } = life;
  const warming = Math.round(10 * life.warming_k) / 10;
  return (
    <>
      <Section title={chemistry.name} note={<Swatch color={chemistry.color} />}>
        <div className="stack">
          <p className="description">{chemistry.description}</p>
          <Once body={body} needs="explored" what="Its species will show here">
            <a className="button primary" href={href(speciesAddress(body))}>
              <Icon name="leaf" /> Species and their ranges
            </a>
          </Once>
          <dl>
            <Figure label="Warming" breakdown={[["Over the temperature that this life arose in", ""]]}>
              {warming > 0 && "+"}
              {figure(warming)} K
            </Figure>
            {life.farmed_share > 0 && <Figure label="Land farmed">{percent(life.farmed_share)}</Figure>}
          </dl>
        </div>
      </Section>
      <Troubles life={life} />
      {life.habitats.length > 0 && <OpenHabitats body={body} life={life} />}
      <PoolFigures life={life} />
      <Past life={life} />
      <GasFigures life={life} />
    </>
  );
}
