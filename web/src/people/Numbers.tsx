import { useState } from "react";
import type { Community } from "../api/people";
import type { Order } from "../api/types";
import { count, credits, figure, percent, whole } from "../lib/format";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { NumberField } from "../ui/NumberField";
import { OrderButton } from "../ui/OrderButton";
import { heads, some } from "./words";

function Staffing({ community }: { community: Community }) {
  const { id: place, hiring, living } = community;
  const [text, setText] = useState("1");
  const people = Number(text);
  const valid = Number.isSafeInteger(people) && people > 0;
  const button = (label: string, order: Order, done?: string) => (
    <OrderButton order={order} disabled={!valid} done={done}>
      {label}
    </OrderButton>
  );
  return (
    <>
      <div className="fields under">
        <NumberField label="People" value={text} onChange={setText} min={1} step={1} />
        {button("Hire", { type: "hire", place, people }, `${count(people, "civilian")} joined the crew.`)}
        {button("Retire", { type: "retire", place, people }, `${whole(people)} of the crew retired.`)}
        {living.cryo_beds > 0 && button("Sleep", { type: "sleep", place, crew: people })}
        {living.ordered_asleep > 0 && <OrderButton order={{ type: "wake", place }}>Wake all</OrderButton>}
      </div>
      <small>
        {hiring.recruits > 0
          ? `${heads(hiring.recruits)} civilians could be hired, at ${credits(hiring.hiring_cr)} each.`
          : community.kind === "ship"
            ? "Nobody aboard can be hired. Resupply at one of your colonies to take on crew."
            : "There is no grown civilian here to hire."}
      </small>
    </>
  );
}

export function CrewNumbers({ community }: { community: Community }) {
  const { crew, hiring, lives, living } = community;
  return (
    <Section title="Crew" note="work under your orders">
      <dl>
        <Figure label="Serving">
          {heads(crew)} {hiring.posts > crew && <span className="dim">of {heads(hiring.posts)} posts</span>}
        </Figure>
        {crew > 0 && <Figure label="Mean age">{whole(lives.crew_age_years)} years</Figure>}
        {living.crew_asleep > 0 && <Figure label="In cryo-sleep">{heads(living.crew_asleep)}</Figure>}
        {lives.desertions_year > 0 && (
          <Figure label="Deserting">
            <span className="warning">{some(lives.desertions_year)} a year</span>
          </Figure>
        )}
      </dl>
      {community.yours && <Staffing community={community} />}
    </Section>
  );
}

export function CivilianNumbers({ community: { civilians, lives, living } }: { community: Community }) {
  const ages = [
    ["Children", lives.children, "var(--newton)"],
    ["Of working age", lives.adults, "var(--brass)"],
    ["Elders", lives.elders, "var(--dim)"],
  ] as const;
  return (
    <Section title="Civilians" note="live on their own account">
      <dl>
        <Figure label="Living here" breakdown={ages.map(([label, people]) => [label, heads(people)])}>
          {heads(civilians)}
        </Figure>
      </dl>
      <div className="ages" aria-hidden>
        {ages.map(([label, people, background]) => (
          <span
            key={label}
            title={`${label}: ${percent(people / civilians)}`}
            style={{ flex: people, background }}
          />
        ))}
      </div>
      <dl>
        <Figure
          label="Births"
          breakdown={[["For each thousand", `${figure((1000 * lives.births_year) / civilians, 3)} a year`]]}
        >
          {some(lives.births_year)} a year
        </Figure>
        <Figure
          label="Deaths"
          breakdown={[["For each thousand", `${figure((1000 * lives.deaths_year) / civilians, 3)} a year`]]}
        >
          {some(lives.deaths_year)} a year
        </Figure>
        {living.civilians_asleep > 0 && (
          <Figure label="In cryo-sleep">{heads(living.civilians_asleep)}</Figure>
        )}
        <Figure label="Wish to leave">
          <span className={lives.wishing_to_leave > 0 ? "warning" : undefined}>
            {heads(lives.wishing_to_leave)}
          </span>
        </Figure>
      </dl>
    </Section>
  );
}
