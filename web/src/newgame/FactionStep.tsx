import { useMutation } from "@tanstack/react-query";
import { importLayout, useCatalogue } from "../api/designs";
import type { ColonySpec } from "../api/starts";
import { whole, words } from "../lib/format";
import { randomSeed } from "../title/SeedAndDate";
import { IconButton, Problem, Section } from "../ui/controls";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { amendDraft, type Choices, presetFaction } from "./draft";
import { opened, peopleOf, PLACES, without, withNewShip } from "./faction";
import { Identity } from "./Identity";
import { Manifest } from "./Manifest";
import { PeopleFields } from "./PeopleFields";
import { PresetBar } from "./PresetBar";
import { ShipCard } from "./ShipCard";
import { Suggestion } from "./Suggestion";

function ColonyCard({ spec, onChange }: { spec: ColonySpec; onChange: (changed?: ColonySpec) => void }) {
  const name = spec.name.replace("{body}", "").trim();
  return (
    <li className="card fields colony-offer" aria-label={name}>
      <p>
        <b>{name}</b>
        <small>
          {words(spec.footing)} ·{" "}
          {(PLACES[spec.body] ?? spec.body).replace(/^(The|That|A) /, (word) => word.toLowerCase())}
        </small>
      </p>
      <PeopleFields spec={spec} onChange={(part) => onChange({ ...spec, ...part })} />
      <IconButton icon="trash" label={`Remove ${name}`} onClick={() => onChange()} />
    </li>
  );
}

function Fleet({ choices }: { choices: Choices }) {
  const {
    offers,
    faction: { value: faction },
    editFaction,
    musterError,
  } = choices;
  const catalogue = useCatalogue();
  const upload = useMutation({
    mutationFn: importLayout,
    onSuccess: (layout) => editFaction(withNewShip(faction, { layout })),
  });
  if (!catalogue) return <div />;
  const { classes, purposes } = catalogue;
  const ships = Object.entries(faction.ship);
  const colonies = Object.entries(faction.colony);
  const crowded = ships.length >= offers.most_ships;
  const usual = { ship_class: classes[Math.floor((classes.length - 1) / 2)]?.id, purpose: purposes[0]?.id };
  const adders = (
    <span className="actions">
      <button
        disabled={crowded}
        onClick={() => editFaction(withNewShip(faction, { ...usual, seed: randomSeed() }))}
      >
        <Icon name="plus" /> Add a ship
      </button>
      <FileButton
        disabled={crowded}
        title="A file that the designer exported"
        accept=".json"
        field="Design file"
        onFile={upload.mutate}
      >
        <Icon name="upload" /> Import a design
      </FileButton>
    </span>
  );
  return (
    <div className="fleet-offers">
      <Section title="Ships" note={adders}>
        <Problem error={upload.error ?? (ships.length + colonies.length > 0 ? musterError : null)} />
        {crowded && <small>A faction starts with at most {offers.most_ships} ships.</small>}
        <ul className="stack">
          {ships.map(([key, spec]) => (
            <ShipCard key={key} choices={choices} catalogue={catalogue} shipKey={key} spec={spec} />
          ))}
        </ul>
      </Section>
      {colonies.length > 0 && (
        <Section title="Colonies">
          <ul className="stack">
            {colonies.map(([key, spec]) => (
              <ColonyCard
                key={key}
                spec={spec}
                onChange={(changed) =>
                  editFaction({
                    ...faction,
                    colony: changed ? { ...faction.colony, [key]: changed } : without(faction.colony, key),
                  })
                }
              />
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

export function FactionStep({ choices }: { choices: Choices }) {
  const { offers, draft, agenda, faction, suggestedFaction, muster } = choices;
  const { seed } = draft.start;
  const people = peopleOf(faction.value, muster?.ships.filter(({ key }) => key in faction.value.ship) ?? []);
  return (
    <div className="faction-step">
      <aside className="panel" aria-label="The faction">
        <header>
          <PresetBar
            kind="faction"
            given={offers.factions.map(({ id, scenario_name: scenario, faction: { name } }) => ({
              id,
              name: `${name} (${scenario})`,
            }))}
            preset={faction.preset}
            onGiven={(id) => amendDraft({ faction: presetFaction(offers, id, seed) })}
            label={faction.label}
            value={faction.value}
            usualName={faction.value.name}
            onOpen={(value, label) => amendDraft({ faction: { label, value: opened(value, seed) } })}
          />
          {faction.preset !== suggestedFaction.preset && (
            <Suggestion
              agenda={agenda.name}
              name={suggestedFaction.label}
              onTake={() => amendDraft({ faction: undefined })}
            />
          )}
        </header>
        <Identity choices={choices} />
      </aside>
      <Fleet choices={choices} />
      <aside className="panel" aria-label="People and cargo">
        <Section title="People" note={`${whole(people.crew + people.civilians + people.leaders)} in all`}>
          <dl className="muster-roll">
            {Object.entries(people).map(([kind, number]) => (
              <div key={kind}>
                <dt>{words(kind)}</dt>
                <dd>{whole(number)}</dd>
              </div>
            ))}
          </dl>
        </Section>
        <Manifest choices={choices} />
      </aside>
    </div>
  );
}
