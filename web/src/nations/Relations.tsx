import { useState } from "react";
import type { Affairs, Mention, Relation } from "../api/history";
import { sendOrder } from "../api/session";
import { EventLink, NationLink } from "../history/links";
import { words } from "../lib/format";
import { Section, Swatch } from "../ui/controls";
import { Form } from "../ui/Form";
import { ObserverOnly } from "../ui/ObserverOnly";
import { Reasons, Signed } from "./Reasons";

function Standing({ relation: { other, ties, opinion, their_opinion: theirs } }: { relation: Relation }) {
  const atWar = ties.some(({ kind }) => kind === "war");
  return (
    <details className="reckoning">
      <summary>
        <Swatch color={other.color} round /> <span className="name">{other.short_name}</span>
        <small className={atWar ? "name warning" : "name"}>
          {ties.map(({ kind }) => words(kind).toLowerCase()).join(", ")}
        </small>
        <Signed value={opinion.total} />
      </summary>
      <Reasons of={opinion} />
      <ul className="reasons">
        <li>
          <span>
            The opinion of <NationLink nation={other} /> in return
          </span>
          <Signed value={theirs.total} />
        </li>
        {ties.map(({ kind, since_year: since, event }) => (
          <li key={kind}>
            <EventLink event={event}>
              {words(kind)} since {since}
            </EventLink>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Relations({
  id,
  affairs: { relations },
  others,
}: {
  id: number;
  affairs: Affairs;
  others: Mention[];
}) {
  const near = relations.map(({ other }) => other).reverse();
  const far = others.filter((other) => other.id !== id && !near.some((each) => each.id === other.id));
  const [chosen, choose] = useState<number>();
  const defender = chosen ?? [...near, ...far][0]?.id;
  return (
    <>
      <Section title="Relations" note="its opinion of each">
        {!relations.length && <p className="dim">It has met no other nation.</p>}
        {relations.map((relation) => (
          <Standing key={relation.other.id} relation={relation} />
        ))}
      </Section>
      {defender !== undefined && (
        <ObserverOnly>
          <Section title="Rewrite history">
            <Form act={() => sendOrder({ type: "force_war", attacker: id, defender })}>
              <div className="fields">
                <label>
                  Enemy
                  <select value={defender} onChange={({ target }) => choose(Number(target.value))}>
                    {Object.entries({ "Within reach": near, "Far off": far }).map(([label, nations]) => (
                      <optgroup key={label} label={label}>
                        {nations.map((nation) => (
                          <option key={nation.id} value={nation.id}>
                            {nation.short_name}
                          </option>
                        ))}
                      </optgroup>
                    ))}
                  </select>
                </label>
                <button>Force war</button>
              </div>
            </Form>
          </Section>
        </ObserverOnly>
      )}
    </>
  );
}
