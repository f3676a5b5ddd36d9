import { useMutation } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { type Draft, type Options, PACES, type Roster, usePlan } from "../api/missions";
import { renew } from "../api/queries";
import { sendOrder, useWorld } from "../api/session";
import { href } from "../lib/address";
import { useDebounced } from "../lib/hooks";
import { go } from "../lib/router";
import { Problem, Section } from "../ui/controls";
import { Segmented } from "../ui/Segmented";
import { ConditionFields, FIRST_CONDITION } from "./ConditionFields";
import { asOrder } from "./draft";
import { PlanReport } from "./PlanReport";
import { ShipChoice } from "./ShipChoice";
import { Steps } from "./Steps";
import { Timeline } from "./Timeline";

const TYPING_MS = 200;
const PACE_TIPS = {
  thrifty: "Waits for the cheapest window",
  brisk: "Spends up to half as much Δv again to arrive sooner",
  urgent: "Spends most of what is aboard to arrive soonest",
};

function Conduct({ draft, change }: { draft: Draft; change: (part: Partial<Draft>) => void }) {
  return (
    <div className="stack">
      <div className="conduct">
        <Segmented
          label="Pace"
          options={PACES}
          tips={PACE_TIPS}
          chosen={draft.pace ?? "thrifty"}
          onChoose={(pace) => change({ pace })}
        />
        <label className="check">
          <input
            type="checkbox"
            checked={!!draft.repeat}
            onChange={({ target }) => change({ repeat: target.checked })}
          />
          Repeat
        </label>
        {draft.repeat && !draft.until && (
          <button type="button" className="quiet" onClick={() => change({ until: FIRST_CONDITION })}>
            Until…
          </button>
        )}
        <label className="check">
          <input
            type="checkbox"
            checked={!!draft.reckless}
            onChange={({ target }) => change({ reckless: target.checked })}
          />
          Fly even if supplies would run out
        </label>
      </div>
      {draft.repeat && draft.until && (
        <ConditionFields label="Until" condition={draft.until} onChange={(until) => change({ until })} />
      )}
    </div>
  );
}

/** Puts a mission together, beside the planner's forecast of it. */
export function Builder({ first, options }: { first: Draft; options: Options }) {
  const [draft, setDraft] = useState(first);
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const order = useMemo(() => asOrder(draft), [draft]);
  const settled = useDebounced(order, TYPING_MS);
  const pausedAt = useWorld(({ paused, seconds }) => paused && seconds);
  const { data: plan, error, isFetching } = usePlan(settled, pausedAt);
  const launch = useMutation({
    mutationFn: async () => {
      await sendOrder({ type: "start_mission", ...order });
      go({ screen: "missions", entity: (await renew<Roster>("missions")).items[0]?.id });
    },
  });
  const isRash = plan?.risk === "high" || plan?.ships.some(({ outlook }) => outlook === "blocked");
  const lanes = plan?.ships.map(({ ship, stretches }) => ({
    key: String(ship.id),
    label: <span className="name">{ship.name}</span>,
    past: [],
    future: stretches,
  }));
  return (
    <div className="page missions">
      <header>
        <h2>New mission</h2>
        <div className="chip-row" role="group" aria-label="Start from">
          {options.templates.map(({ id, name, description, steps, repeat }) => (
            <button key={id} className="chip" title={description} onClick={() => change({ steps, repeat })}>
              {name}
            </button>
          ))}
        </div>
      </header>
      <div className="columns">
        <div className="card">
          <Section title="Ships">
            <ShipChoice chosen={draft.ships} onChange={(ships) => change({ ships })} />
          </Section>
          <Section title="Steps" note="Ships fly, land, refuel and send shuttles as each step needs">
            <Steps steps={draft.steps} options={options} onChange={(steps) => change({ steps })} />
          </Section>
          <Section title="Conduct">
            <Conduct draft={draft} change={change} />
          </Section>
        </div>
        <div className="card stack">
          <div className="fields">
            <label>
              Name
              <input
                value={draft.name ?? ""}
                placeholder={plan?.name}
                onChange={({ target }) => change({ name: target.value })}
              />
            </label>
            <button
              className={isRash ? "danger" : "primary"}
              disabled={launch.isPending || !plan || plan.refusal !== null}
              onClick={() => launch.mutate()}
            >
              {isRash ? "Launch anyway" : "Launch"}
            </button>
            <a className="button quiet" href={href({ screen: "missions" })}>
              Cancel
            </a>
          </div>
          <Problem error={launch.error ?? error} />
          <div data-stale={isFetching || settled !== order}>
            <Section title="Plan" note={draft.repeat && "One round"}>
              {!plan && !error && <p className="dim">Working out the transfers…</p>}
              {plan?.refusal && <p className="hazard moderate">{plan.refusal}</p>}
              {plan && <PlanReport plan={plan} />}
              {plan && lanes?.some(({ future }) => future.length > 0) && (
                <Timeline lanes={lanes} now={plan.seconds} />
              )}
            </Section>
          </div>
        </div>
      </div>
    </div>
  );
}
