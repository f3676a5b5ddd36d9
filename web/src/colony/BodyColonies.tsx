import { useState } from "react";
import { useColoniesAt, useColonyPlans } from "../api/colonies";
import { sendOrder } from "../api/session";
import type { Body } from "../api/types";
import { href } from "../lib/address";
import { count } from "../lib/format";
import { useChoice } from "../lib/hooks";
import { Choice } from "../ui/Choice";
import { Section } from "../ui/controls";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { useIsObserver } from "../ui/ObserverOnly";
import { useSiteFields, visitNewColony } from "./SiteFields";

const SETTLED = ["planet", "dwarf_planet", "moon", "asteroid", "comet"];

function PlaceColony({ body }: { body: Body }) {
  const { fields, name, site } = useSiteFields(body, ["surface", "underground", "orbit", "cylinder"]);
  const plan = useChoice(useColonyPlans());
  const [people, setPeople] = useState("2000");
  const place = () =>
    sendOrder({
      type: "place_colony",
      body: body.id,
      name,
      ...site,
      plan: plan.chosen?.id ?? "",
      people: Number(people),
    }).then(() => visitNewColony(body.id, name));
  return (
    <Form act={place}>
      {fields}
      <div className="fields">
        <Choice label="Plan" {...plan} />
        <NumberField label="People" required min={1} step={1} value={people} onChange={setPeople} />
      </div>
      <button className="primary">Place it</button>
    </Form>
  );
}

/** The colonies on and round a body. An observer may place one. */
export function BodyColonies({ body }: { body: Body }) {
  const colonies = useColoniesAt(body.id);
  const mayPlace = useIsObserver() && SETTLED.includes(body.kind);
  const [placing, setPlacing] = useState(false);
  if (colonies.length === 0 && !mayPlace) return null;
  const toggle = mayPlace && (
    <button className="chip" aria-pressed={placing} onClick={() => setPlacing(!placing)}>
      Place a colony
    </button>
  );
  return (
    <Section title="Colonies" note={toggle}>
      {colonies.map(({ id, name, people, trouble }) => (
        <a
          key={id}
          className="row"
          href={href({ screen: "colony", entity: id })}
          title={trouble ?? undefined}
        >
          <span className={trouble ? "name warning" : "name"}>{name}</span>
          <small>{count(people, "person", "people")}</small>
        </a>
      ))}
      {placing && <PlaceColony body={body} />}
    </Section>
  );
}
