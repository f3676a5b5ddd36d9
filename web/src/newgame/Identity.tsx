import { useMutation } from "@tanstack/react-query";
import type { StartingFaction } from "../api/starts";
import { colorOfHex, hexOf, credits, words } from "../lib/format";
import { Choice } from "../ui/Choice";
import { Problem, Section } from "../ui/controls";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { AmountField } from "./AmountField";
import type { Choices } from "./draft";
import { Logo } from "./Logo";
import { logoFrom } from "./logoFile";

const CHARTS = [
  { id: "unknown", name: "None" },
  { id: "detected", name: "Rough orbits" },
  { id: "tracked", name: "All orbits" },
  { id: "surveyed", name: "All surveyed" },
  { id: "explored", name: "All explored" },
] as const;
const TYPES = (["government", "commercial", "civilian", "outlaw"] as const).map((id) => ({
  id,
  name: words(id),
}));
const MILLION = 1e6;

/** Who the faction is, and what it knows and has in the bank. */
export function Identity({
  choices: {
    offers,
    faction: { value },
    editFaction,
    difficulty,
  },
}: {
  choices: Choices;
}) {
  const change = (part: Partial<StartingFaction>) => editFaction({ ...value, ...part });
  const picture = useMutation({ mutationFn: logoFrom, onSuccess: (logo) => change({ logo }) });
  const species = offers.species.find(({ id }) => id === value.species) ?? offers.species[0];
  const level = offers.difficulties[difficulty ?? ""];
  const logo = value.logo ?? Object.keys(offers.logos)[0];
  return (
    <>
      <section className="stack" aria-label="Identity">
        <div className="identity">
          <Logo logos={offers.logos} logo={logo} color={value.color} />
          <label>
            Name
            <input
              maxLength={60}
              value={value.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          </label>
          <label>
            Colour
            <input
              type="color"
              value={hexOf(value.color)}
              onChange={({ target }) => change({ color: colorOfHex(target.value) })}
            />
          </label>
        </div>
        <div className="logos" role="group" aria-label="Logo">
          {Object.entries(offers.logos).map(([id, { name }]) => (
            <button
              key={id}
              className="quiet"
              title={name}
              aria-label={name}
              aria-pressed={id === logo}
              onClick={() => change({ logo: id })}
            >
              <Logo logos={offers.logos} logo={id} color={value.color} />
            </button>
          ))}
          <FileButton
            className="own"
            title="A PNG, JPEG, WebP or SVG of up to 4 MiB"
            accept=".png,.jpg,.jpeg,.webp,.svg"
            field="Picture for the logo"
            onFile={picture.mutate}
          >
            <Icon name="upload" /> Yours
          </FileButton>
        </div>
        <Problem error={picture.error} />
        <label>
          Description
          <textarea
            rows={3}
            maxLength={600}
            value={value.description ?? ""}
            onChange={({ target }) => change({ description: target.value })}
          />
        </label>
      </section>
      <Section title="Origins">
        <div className="stack">
          <div className="fields">
            <Choice
              label="Species"
              items={offers.species}
              chosen={species}
              onChoose={({ id }) => change({ species: id })}
            />
            <Choice
              label="Type"
              items={TYPES}
              chosen={TYPES.find(({ id }) => id === value.type)}
              onChoose={({ id }) => change({ type: id })}
            />
          </div>
          <div className="fields">
            <Choice
              label="Charts"
              items={CHARTS}
              chosen={CHARTS.find(({ id }) => id === (value.charts ?? "explored"))}
              onChoose={({ id }) => change({ charts: id })}
            />
            <label>
              Funds, million cr
              <AmountField
                fine
                max={1e6}
                value={value.credits / MILLION}
                onChange={(millions) => change({ credits: Math.round(millions * MILLION) })}
              />
            </label>
          </div>
          <small>
            {species?.description}{" "}
            {level &&
              level.funds !== 1 &&
              `At ${level.name} difficulty you start with ${credits(value.credits * level.funds)}.`}
          </small>
        </div>
      </Section>
    </>
  );
}
