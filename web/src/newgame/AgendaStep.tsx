import { useMutation } from "@tanstack/react-query";
import type { CSSProperties } from "react";
import type { AgendaOffer, Automation, Complement, PlayerSetup, StartingFaction } from "../api/starts";
import { count, css, whole } from "../lib/format";
import { runOpening } from "../shell/jobs";
import { startFields } from "../title/SeedAndDate";
import { Problem, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Icon } from "../ui/Icon";
import { Segmented } from "../ui/Segmented";
import { effectsOf } from "./bonuses";
import { amendDraft, type Choices } from "./draft";
import { Logo } from "./Logo";
import { PresetBar } from "./PresetBar";

const MODES: Record<Automation, string> = {
  manual: "Nothing happens without your order.",
  suggest: "Your staff propose each step, and you accept or decline it.",
  auto: "Your staff run everything, and step aside wherever you give an order.",
};

/** Such as "2 ships · 4 to 8 people". */
function strengthOf({ ship, colony }: StartingFaction) {
  const [ships, colonies] = [Object.values(ship), Object.values(colony)];
  const people = (end: 0 | 1) =>
    [...ships, ...colonies].reduce(
      (sum: number, each: Complement) =>
        sum +
        (each.crew ?? each.crew_range?.[end] ?? 0) +
        (each.civilians ?? each.civilians_range?.[end] ?? 0) +
        (each.leaders ?? 0),
      0,
    );
  const [fewest, most] = [people(0), people(1)];
  return [
    ships.length > 0 && count(ships.length, "ship"),
    colonies.length > 0 && count(colonies.length, "colony", "colonies"),
    most > 0 && `${fewest < most ? `${whole(fewest)} to ` : ""}${count(most, "person", "people")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function AgendaCard({
  agenda,
  choices,
  onChoose,
}: {
  agenda: AgendaOffer;
  choices: Choices;
  onChoose: () => void;
}) {
  const { offers } = choices;
  const faction = offers.factions.find(({ id }) => id === agenda.scenario)?.faction;
  return (
    <button
      className="agenda-offer"
      style={faction && ({ "--tint": css(faction.color) } as CSSProperties)}
      aria-pressed={agenda.id === choices.agenda.id}
      onClick={onChoose}
    >
      {faction && <Logo logos={offers.logos} logo={faction.logo} color={faction.color} />}
      <b>
        {agenda.name}{" "}
        {agenda.scenario === offers.quick_start?.id && <span className="badge">Best first game</span>}
      </b>
      <span className="description">{agenda.description}</span>
      <small>{faction && strengthOf(faction)}</small>
    </button>
  );
}

/** Scenarios that bring their own system and faction, and so need no more steps. */
function Tales({ choices: { offers, draft, difficulty } }: { choices: Choices }) {
  const { seed, date } = startFields(draft.start);
  const start = useMutation({
    mutationFn: (scenario: string) =>
      runOpening("session/new", { scenario, seed, date, difficulty }, { screen: "holdings" }),
  });
  return (
    <div className="tales" role="group" aria-label="Tales">
      <span className="dim">Or play a tale, with its own system and faction:</span>
      {offers.tales.map(({ id, name, description }) => (
        <button key={id} title={description} onClick={() => start.mutate(id)}>
          <Icon name="play" /> {name}
        </button>
      ))}
      <Problem error={start.error} />
    </div>
  );
}

export function AgendaStep({ choices }: { choices: Choices }) {
  const { offers, draft, agenda, difficulty, automation } = choices;
  const change = (part: PlayerSetup) =>
    amendDraft({ player: { ...draft.player, ...part }, playerLabel: undefined });
  const level = offers.difficulties[difficulty ?? ""];
  return (
    <div className="agenda-step">
      <section aria-label="Agendas">
        <h1>What have you come to do?</h1>
        <div className="agenda-offers">
          {offers.agendas.map((each) => (
            <AgendaCard
              key={each.id}
              agenda={each}
              choices={choices}
              onChoose={() => change({ agenda: each.id })}
            />
          ))}
        </div>
        {offers.tales.length > 0 && <Tales choices={choices} />}
      </section>
      <aside className="panel" aria-label="The agenda">
        <Section
          title="Goal"
          note={count(
            agenda.stages.reduce((sum, { tasks }) => sum + tasks, 0),
            "task",
          )}
        >
          <p className="aim">{agenda.goal}</p>
          <p className="dim">{agenda.stages.map(({ title }) => title).join(" › ")}</p>
        </Section>
        <Section title="Difficulty">
          <Segmented
            label="Level"
            options={Object.keys(offers.difficulties)}
            chosen={difficulty ?? undefined}
            nameOf={(id) => offers.difficulties[id]?.name ?? id}
            onChoose={(id) => change({ difficulty: id })}
          />
          <p className="description">{level?.description}</p>
          <dl className="effects">
            {level &&
              effectsOf(level).map(([label, value]) => (
                <Figure key={label} label={label}>
                  {value}
                </Figure>
              ))}
          </dl>
        </Section>
        <Section title="Automation" note="you can change it in play">
          <Segmented
            label="Mode"
            options={Object.keys(MODES) as Automation[]}
            chosen={automation}
            onChoose={(mode) => change({ automation: mode })}
          />
          <p className="description">{MODES[automation]}</p>
        </Section>
        <PresetBar
          kind="agenda"
          label={draft.playerLabel ?? "None chosen"}
          value={{ agenda: agenda.id, difficulty, automation }}
          usualName={`${agenda.name}, ${level?.name.toLowerCase() ?? automation}`}
          onOpen={(player, playerLabel) => amendDraft({ player, playerLabel })}
        />
      </aside>
    </div>
  );
}
