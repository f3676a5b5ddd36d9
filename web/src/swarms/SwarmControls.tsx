import { useState } from "react";
import { useMembers } from "../api/queries";
import { sendOrder } from "../api/session";
import type { Body, Swarm } from "../api/types";
import { distance, figure, tonnes } from "../lib/format";
import { amend } from "../lib/router";
import { Problem, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { ObserverOnly } from "../ui/ObserverOnly";
import { tell } from "../ui/toasts";
import { singleOut, useMemberInAddress } from "./members";

const LARGEST_LISTED = 6;
const size = (radiusKm: number) =>
  radiusKm < 1 ? `${figure(radiusKm * 1000, 3)} m` : `${figure(radiusKm, 3)} km`;

function Mine({ body }: { body: Body }) {
  const [amount, setAmount] = useState("1000000");
  async function mine() {
    await sendOrder({ type: "take_mass", body: body.id, tonnes: Number(amount) });
    tell(`${tonnes(Number(amount))} taken from ${body.name}.`);
  }
  return (
    <Form act={mine}>
      <div className="fields">
        <NumberField label="Tonnes to take" required min={1} step={1} value={amount} onChange={setAmount} />
        <button>Mine</button>
      </div>
    </Form>
  );
}

function Picked({ swarm, index }: { swarm: number; index: number }) {
  const { data: [member] = [], error, isPending } = useMembers(swarm, index, 1);
  return (
    <Section title="Picked member" note={member?.name}>
      <Problem error={error} />
      {!member && !isPending && <small>It is not in the swarm.</small>}
      {member && (
        <Form act={() => singleOut(swarm, index)}>
          <dl>
            <Figure label="Radius">{size(member.radius_km)}</Figure>
            <Figure label="Mass">{tonnes(member.mass_t)}</Figure>
            <Figure label="Periapsis">{distance(member.orbit.periapsis_km)}</Figure>
            <Figure label="Eccentricity">{figure(member.orbit.eccentricity, 3)}</Figure>
          </dl>
          <button className="primary">{member.entity === null ? "Single it out" : "Select it"}</button>
        </Form>
      )}
    </Section>
  );
}

export function SwarmControls({ body, swarm }: { body: Body; swarm: Swarm }) {
  const picked = useMemberInAddress();
  const { data: largest, error } = useMembers(body.id, 0, LARGEST_LISTED);
  // People, and members' names, count from 1.
  const [number, setNumber] = useState("1");
  const [count, setCount] = useState("1");
  return (
    <>
      {picked !== undefined && <Picked key={picked} swarm={body.id} index={picked} />}
      <Section title="Largest members" note="or click a particle">
        <div className="stack">
          <Problem error={error} />
          <ul>
            {largest?.map(({ index, name, entity, radius_km }) => (
              <li key={index}>
                <button
                  className="row"
                  aria-current={index === picked}
                  onClick={() => amend({ params: { member: String(index) } })}
                >
                  <span className="name">{name}</span>
                  <small>
                    {entity !== null && "singled out · "}
                    {size(radius_km)}
                  </small>
                </button>
              </li>
            ))}
          </ul>
          <Form act={() => singleOut(body.id, Number(number) - 1, Number(count))}>
            <div className="fields">
              <NumberField
                label="Number"
                required
                min={1}
                max={swarm.members}
                step={1}
                value={number}
                onChange={setNumber}
              />
              <NumberField label="How many" required min={1} step={1} value={count} onChange={setCount} />
              <button>Single out</button>
            </div>
          </Form>
          <ObserverOnly>
            <Mine body={body} />
          </ObserverOnly>
        </div>
      </Section>
    </>
  );
}

export function MemberControls({ bodies, body }: { bodies: Body[]; body: Body }) {
  const swarm = bodies.find(({ id }) => id === body.member_of?.swarm);
  async function foldBack() {
    await sendOrder({ type: "fold_back", body: body.id });
    amend({ body: swarm?.name, params: { member: body.member_of?.index.toString() } });
  }
  return (
    <Section title="Member" note="folded back, it keeps its changes">
      <div className="stack">
        <ObserverOnly>
          <Mine body={body} />
        </ObserverOnly>
        <Form act={foldBack}>
          <button>Fold back</button>
        </Form>
      </div>
    </Section>
  );
}
