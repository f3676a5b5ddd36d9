import { useState } from "react";
import type { Community } from "../api/people";
import type { Schemas } from "../api/schemas";
import { credits, percent } from "../lib/format";
import { Section } from "../ui/controls";
import { OrderButton } from "../ui/OrderButton";
import { PersonCard } from "./PersonCard";

const CIVILIAN = "civilian";

function Choosing({ community }: { community: Community }) {
  const [who, setWho] = useState("");
  const civilian = who === CIVILIAN || community.crew === 0;
  const trade = who ? (who as Schemas["Duty"]) : undefined;
  const choice = { place: community.id, civilian, trade: civilian ? undefined : trade };
  return (
    <div className="under">
      <select aria-label="Whom to choose" value={who} onChange={({ target }) => setWho(target.value)}>
        {community.crew > 0 && <option value="">Any of the crew</option>}
        {community.crew > 0 &&
          community.roster.duties.map(({ id, worker }) => (
            <option key={id} value={id}>
              {worker}
            </option>
          ))}
        {community.civilians > 0 && <option value={CIVILIAN}>Civilian</option>}
      </select>
      <OrderButton order={{ type: "single_out_person", ...choice }}>Single out</OrderButton>
      <OrderButton order={{ type: "appoint_leader", ...choice }}>
        Appoint a leader <small>{credits(community.hiring.appointment_cr)}</small>
      </OrderButton>
    </div>
  );
}

/** Leaders first, and then everyone else who has a name. */
export function NamedPeople({ community }: { community: Community }) {
  const named = community.named.toSorted((a, b) => Number(b.leads) - Number(a.leads));
  return (
    <Section
      title="Leaders and named people"
      note={community.measures.map(({ name, until }) => `${name} until ${until}`).join(" · ")}
    >
      {named.length === 0 && <p className="dim">Nobody here stands out from the crowd yet.</p>}
      <div className="person-cards">
        {named.map((person) => (
          <PersonCard key={person.id} person={person}>
            <small className="name">
              {person.mandate
                ? `Mandate due ${person.mandate.deadline}`
                : `${person.crew ? `Skill ${percent(person.skill)} · morale` : "Morale"} ${percent(person.morale)}`}
            </small>
          </PersonCard>
        ))}
      </div>
      {community.yours && <Choosing community={community} />}
    </Section>
  );
}
