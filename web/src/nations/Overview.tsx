import type { Affairs, Reign } from "../api/history";
import type { Nation } from "../api/types";
import { ToolButton, type Toolbox } from "../history/Workshop";
import { count, figure, percent, whole, words } from "../lib/format";
import { Key, Section, Swatch } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { ObserverOnly } from "../ui/ObserverOnly";

const amount = (stat: string, value: number) =>
  stat === "population" ? count(value, "person", "people") : `${whole(value)} points`;

function State({ affairs, ruler }: { affairs: Affairs; ruler: Reign | undefined }) {
  const { unrest_target: target } = affairs;
  return (
    <Section title="State">
      <dl>
        {ruler && (
          <Figure
            label="Ruler"
            breakdown={[
              ["Since", String(ruler.first_year)],
              ["Known as", ruler.traits.join(", ")],
            ]}
          >
            {ruler.name}
          </Figure>
        )}
        <Figure label="Capital">{affairs.seat}</Figure>
        <Figure label="Era">{affairs.era}</Figure>
        {(["culture", "faith"] as const).map((kind) => {
          const belief = affairs[kind];
          return (
            belief && (
              <Figure key={kind} label={words(kind)}>
                <Swatch color={belief.color} /> {belief.name}
              </Figure>
            )
          );
        })}
        <Figure
          label="Unrest"
          breakdown={[
            ...target.parts.map(({ label, value }) => [words(label), `${figure(100 * value, 2)}%`] as const),
            ["It is drifting toward", percent(Math.max(target.total, 0))],
          ]}
        >
          <progress className="trait" value={affairs.unrest} aria-hidden /> {percent(affairs.unrest)}
        </Figure>
      </dl>
    </Section>
  );
}

interface Props {
  nation: Nation;
  affairs: Affairs | null | undefined;
  ruler: Reign | undefined;
  box: Toolbox;
}

export function Overview({ nation, affairs, ruler, box }: Props) {
  const { id, tile_count: tiles, border_tile_count: border } = nation;
  const stats = Object.entries(nation.stats).sort(
    ([a], [b]) => Number(b === "population") - Number(a === "population"),
  );
  return (
    <>
      {affairs && <State affairs={affairs} ruler={ruler} />}
      <Section title="Strength">
        <dl>
          {stats.map(([stat, value]) => (
            <Figure
              key={stat}
              label={words(stat)}
              breakdown={nation.stat_breakdown[stat]?.map((part) => [
                words(part.label),
                amount(stat, part.value),
              ])}
            >
              {amount(stat, value)}
            </Figure>
          ))}
        </dl>
      </Section>
      <Section title="Territory">
        <dl>
          {affairs && <Figure label="Provinces">{whole(nation.province_count)}</Figure>}
          <Figure
            label="Land"
            breakdown={[
              ["Inner", count(tiles - border, "tile")],
              ["On the border", count(border, "tile")],
            ]}
          >
            {whole(nation.area_km2)} km², {count(tiles, "tile")}
          </Figure>
        </dl>
        <ObserverOnly>
          <div className="actions wrapping territory">
            <ToolButton box={box} tool={{ kind: "claim", nation: id }}>
              Claim tiles <Key>C</Key>
            </ToolButton>
            <ToolButton box={box} tool={{ kind: "release", nation: id }}>
              Release tiles <Key>X</Key>
            </ToolButton>
            <ToolButton box={box} tool={{ kind: "paint", nation: id }}>
              Paint provinces
            </ToolButton>
          </div>
        </ObserverOnly>
      </Section>
      <Section title="Character" note={affairs ? "under this ruler, from 0 to 1" : "from 0 to 1"}>
        <dl>
          {Object.entries(affairs?.temper ?? nation.personality).map(([trait, value]) => (
            <Figure key={trait} label={words(trait)}>
              <progress className="trait" value={value} aria-hidden /> {value.toFixed(2)}
            </Figure>
          ))}
        </dl>
      </Section>
    </>
  );
}
