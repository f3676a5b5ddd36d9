import "./holdings.css";
import { useState } from "react";
import { type ColonySummary, useColonies } from "../api/colonies";
import { type Scenario, usePlayer } from "../api/markets";
import { type ShipSummary, useFleet, useYards } from "../api/ships";
import { href } from "../lib/address";
import { count, whole } from "../lib/format";
import { flip, usePreferences } from "../lib/preferences";
import { search } from "../lib/search";
import { FactionCard } from "../newgame/FactionCard";
import { YardPanel } from "../ships/YardPanel";
import { IconButton, Problem, Section } from "../ui/controls";
import { BodyLink, EntityLink } from "../ui/EntityLink";
import { News } from "./News";
import { ShipRow } from "./ShipRow";
import { useIsYours } from "./useHoldings";

const MOST_SHOWN = 40;
const MOST_YARDS = 4;

/** Those in trouble first, or those that match the name. */
const ranked = <Item extends ShipSummary | ColonySummary>(items: Item[], query: string) =>
  query ? search(items, query) : items.toSorted((a, b) => Number(!!b.trouble) - Number(!!a.trouble));

const Rest = ({ total }: { total: number }) =>
  total > MOST_SHOWN && <small>And {whole(total - MOST_SHOWN)} more: type a name to find them.</small>;

const Hints = ({ scenario }: { scenario: Scenario }) => (
  <div className="card hints">
    <Section
      title="First steps"
      note={<IconButton icon="close" label="Hide the first steps" onClick={() => flip("hints")} />}
    >
      <ol>
        {scenario.hints.map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
    </Section>
  </div>
);

const Colonies = ({ colonies }: { colonies: ColonySummary[] }) => (
  <Section title="Colonies" note={whole(colonies.length)}>
    {colonies.length === 0 && (
      <p className="dim">None. A ship that carries settlers and materials can found one.</p>
    )}
    <ul className="roll">
      {colonies.slice(0, MOST_SHOWN).map((colony) => (
        <li key={colony.id}>
          <div>
            <p>
              <EntityLink screen="colony" to={colony} />{" "}
              <small>
                <BodyLink to={colony.body} /> · {count(colony.people, "person", "people")}
              </small>
            </p>
            <small className={colony.trouble ? "warning" : undefined}>
              {colony.trouble ?? "All is running."}
            </small>
          </div>
          <a className="button" href={href({ screen: "markets", entity: colony.id })}>
            Market
          </a>
        </li>
      ))}
    </ul>
    <Rest total={colonies.length} />
  </Section>
);

const Ships = ({ ships }: { ships: ShipSummary[] }) => (
  <Section title="Ships and stations" note={whole(ships.length)}>
    {ships.length === 0 && (
      <p className="dim">
        None. <a href={href({ screen: "designer" })}>Design one</a>, and build it at a shipyard.
      </p>
    )}
    <ul className="roll">
      {ships.slice(0, MOST_SHOWN).map((ship) => (
        <ShipRow key={ship.id} ship={ship} />
      ))}
    </ul>
    <Rest total={ships.length} />
  </Section>
);

/** All that the player owns, with what is in trouble first. */
export default function HoldingsScreen() {
  const player = usePlayer();
  const isYours = useIsYours();
  const { data: fleet, error } = useFleet();
  const colonies = useColonies().filter(isYours);
  const yards = useYards().filter(isYours);
  const hinting = usePreferences((preferences) => preferences.hints);
  const [query, setQuery] = useState("");
  if (!player || !fleet) return <Problem error={error} />;
  const ships = fleet.items.filter(isYours);
  const { scenario, faction } = player;
  return (
    <div className="page holdings">
      <header>
        <h2>{faction?.name ?? "Everyone’s holdings"}</h2>
        {scenario && !hinting && (
          <button className="chip" onClick={() => flip("hints")}>
            First steps
          </button>
        )}
        <input
          type="search"
          aria-label="Find a holding"
          placeholder="Find by name"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </header>
      <div className="columns">
        <div className="stack">
          <div className="card">
            <Colonies colonies={ranked(colonies, query)} />
          </div>
          <div className="card">
            <Ships ships={ranked(ships, query)} />
          </div>
          <div className="card">
            <News holdings={[...colonies, ...ships]} />
          </div>
        </div>
        <div className="stack">
          <FactionCard />
          {scenario && hinting && <Hints scenario={scenario} />}
          {search(yards, query)
            .slice(0, MOST_YARDS)
            .map(({ id, name }) => (
              <div key={id} className="card">
                <YardPanel yard={id} title={`Shipyard of ${name}`} />
              </div>
            ))}
        </div>
      </div>
    </div>
  );
}
