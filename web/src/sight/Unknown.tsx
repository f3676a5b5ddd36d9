import "./sight.css";
import type { ReactNode } from "react";
import { setClock, useWorld } from "../api/session";
import { ACQUAINTANCES, knows, useOutlook } from "../api/sight";
import type { Acquaintance, Body } from "../api/types";
import { DAY_S, days, words } from "../lib/format";
import { RunUntil } from "../shell/RunUntil";
import { Progress, Section } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { gainOf, isUntouchable, meansOf, missionTo, NEXT } from "./words";

function Tracking({ certainty }: { certainty: number }) {
  const paused = useWorld((world) => world.paused);
  return (
    <>
      <Progress stage="working out its orbit" fraction={certainty} />
      {paused && (
        <button type="button" onClick={() => attempt(setClock({ paused: false }))}>
          <Icon name="play" /> Run the clock
        </button>
      )}
    </>
  );
}

function Studying({ name, left, goal }: { name: string; left: number; goal: Acquaintance }) {
  const now = useWorld((world) => world.seconds) ?? 0;
  return (
    <>
      <p className="gain">
        {name} is at it, with {days(left)} to go.
      </p>
      <RunUntil seconds={now + Math.ceil(left + 1) * DAY_S} what={goal} />
    </>
  );
}

/** The next step towards knowing a body: how it is going, or the way to begin it. */
function NextStep({ body }: { body: Body }) {
  const outlook = useOutlook(body);
  if (body.known === "explored" || outlook?.known !== body.known) return null;
  const goal = NEXT[body.known];
  if (outlook.study) return <Studying name={outlook.study.name} left={outlook.study.days} goal={goal} />;
  return (
    <>
      <small>{meansOf(body, goal)}</small>
      {goal === "tracked" ? (
        <Tracking certainty={outlook.orbit_certainty} />
      ) : (
        <a className="button" href={missionTo(body, goal)}>
          {goal === "surveyed" ? "Plan a survey" : "Plan an expedition"}
        </a>
      )}
    </>
  );
}

/** Stands in for what is hidden until a body is known so well. */
export function Unknown({ body, needs, what }: { body: Body; needs: Acquaintance; what: string }) {
  const first = body.known !== "explored" && NEXT[body.known] !== needs && NEXT[body.known];
  return (
    <div className="unknown stack">
      <p>
        {what} once {body.name} is {needs}.{first && ` First it must be ${first}.`}
      </p>
      <NextStep body={body} />
    </div>
  );
}

/** Shows `children` only once the body is known so well. */
export const Once = ({ children, ...hidden }: Parameters<typeof Unknown>[0] & { children: ReactNode }) =>
  knows(hidden.body, hidden.needs) ? children : <Unknown {...hidden} />;

/** How well a body is known, while there is more to learn. */
export function Charting({ body }: { body: Body }) {
  const last = body.kind === "star" ? "tracked" : isUntouchable(body) ? "surveyed" : "explored";
  if (body.known === "explored" || knows(body, last)) return null;
  const goal = NEXT[body.known];
  return (
    <Section title="What you know">
      <div className="stack">
        <ol className="acquaintance">
          {ACQUAINTANCES.filter((step) => knows({ known: last }, step)).map((step) => (
            <li key={step} data-reached={knows(body, step)} aria-current={step === body.known}>
              {words(step)}
            </li>
          ))}
        </ol>
        <p>
          Once it is {goal}, you will know {gainOf(body, goal)}.
        </p>
        <NextStep body={body} />
      </div>
    </Section>
  );
}
