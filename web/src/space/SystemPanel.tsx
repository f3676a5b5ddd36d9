import { useProbes } from "../api/flights";
import { useSystem } from "../api/queries";
import type { Body } from "../api/types";
import { SystemFacts } from "../body/SystemFacts";
import { plannerAddress } from "../flight/Planner";
import { href } from "../lib/address";
import { words } from "../lib/format";
import { amend } from "../lib/router";
import { isSite } from "../lib/site";
import { LifeLinks } from "../life/LifeLinks";
import { Census } from "../sight/Census";
import { Key, Section } from "../ui/controls";

/** The system itself, while no body is selected. */
export function SystemPanel({ bodies }: { bodies: Body[] }) {
  const system = useSystem().data;
  const probes = useProbes();
  return (
    system && (
      <aside className="panel right" aria-label="System">
        <SystemFacts system={system} bodies={bodies}>
          <a className="button live" href={href(plannerAddress(bodies, undefined))}>
            Plan a transfer <Key>T</Key>
          </a>
        </SystemFacts>
        {!system.charted && <Census bodies={bodies} />}
        {!isSite && <LifeLinks bodies={bodies} />}
        {probes.length > 0 && (
          <Section title="Probes">
            {probes.map(({ id, name, state }) => (
              <button key={id} className="row" onClick={() => amend({ body: name })}>
                <span className="name">{name}</span>
                <small>{words(state)}</small>
              </button>
            ))}
          </Section>
        )}
      </aside>
    )
  );
}
