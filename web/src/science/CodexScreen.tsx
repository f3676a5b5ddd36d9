import "./codex.css";
import { useState } from "react";
import { type Branch, type Entry, useCodex, useScience } from "../api/science";
import { href } from "../lib/address";
import { count, whole } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Problem, Section, Swatch } from "../ui/controls";
import { BodyLink } from "../ui/EntityLink";
import { Segmented } from "../ui/Segmented";
import { Emblem } from "./Emblem";
import { Heading, NoScience } from "./Heading";
import { mentions, tint } from "./study";

const PAGE = 30;
const ORDERS = ["newest", "oldest"] as const;

const Article = ({ entry, branch }: { entry: Entry; branch: Branch | undefined }) => (
  <article aria-label={entry.title} style={tint(branch?.color)}>
    <Emblem entry={entry} />
    <div>
      <small className="topic">
        {entry.topic_name}
        {branch && ` · ${branch.name}`}
      </small>
      <h2>{entry.title}</h2>
      <p>{entry.text}</p>
      <footer>
        <time>{entry.date}</time>
        {entry.place && (
          <span>
            {entry.body === null ? entry.place : <BodyLink to={{ id: entry.body, name: entry.place }} />}
          </span>
        )}
        <span>{entry.by}</span>
      </footer>
    </div>
  </article>
);

function Index({ entries, branches }: { entries: Entry[]; branches: Branch[] }) {
  const { branch, body } = useAddress((address) => address.params) ?? {};
  const places = new Map(
    entries.flatMap((entry) => (entry.body === null ? [] : [[entry.body, entry] as const])),
  );
  const total = (holds: (entry: Entry) => boolean) => <small>{whole(entries.filter(holds).length)}</small>;
  return (
    <nav className="card" aria-label="Index">
      <a className="row" href={href({ screen: "codex" })} aria-current={!branch && !body}>
        Everything {total(() => true)}
      </a>
      <Section title="Branches">
        {branches.map(({ id, name, color }) => (
          <a
            key={id}
            className="row"
            href={href({ screen: "codex", params: { branch: id } })}
            aria-current={id === branch}
          >
            <Swatch color={color} /> {name} {total((entry) => entry.branch === id)}
          </a>
        ))}
      </Section>
      <Section title="Places">
        {[...places]
          .sort(([a], [b]) => a - b)
          .map(([id, { place, color }]) => (
            <a
              key={id}
              className="row"
              href={href({ screen: "codex", params: { body: String(id) } })}
              aria-current={String(id) === body}
            >
              {color && <Swatch color={color} round />} <span className="name">{place}</span>
              {total((entry) => entry.body === id)}
            </a>
          ))}
      </Section>
    </nav>
  );
}

function Reading({ entries, branches }: { entries: Entry[]; branches: Branch[] }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="card reading">
      {entries.length === 0 && (
        <p className="dim">
          No entry fits. The Codex grows as you track, survey and explore bodies, and with each level.
        </p>
      )}
      {entries.slice(0, shown).map((entry) => (
        <Article key={entry.id} entry={entry} branch={branches.find(({ id }) => id === entry.branch)} />
      ))}
      {entries.length > shown && (
        <button onClick={() => setShown(shown + PAGE)}>
          Read on: {count(entries.length - shown, "more entry", "more entries")}
        </button>
      )}
    </div>
  );
}

/** What the player's faction has written down about its system. */
export default function CodexScreen() {
  const { data: science, error: scienceError } = useScience();
  const { data: codex, error } = useCodex();
  const { branch, body, order: asked } = useAddress((address) => address.params) ?? {};
  const [sought, setSought] = useState("");
  if (!science || !codex) return <Problem error={error ?? scienceError} />;
  if (!science.faction) return <NoScience />;
  // One body's entries read best as its story, from the first sighting on.
  const order = ORDERS.find((each) => each === asked) ?? (body ? "oldest" : "newest");
  const fitting = codex.items.filter(
    (entry) =>
      (!branch || entry.branch === branch) &&
      (!body || String(entry.body) === body) &&
      mentions(entry, sought),
  );
  return (
    <div className="page science codex">
      <Heading page="codex">
        <div className="codex-tools">
          <input
            type="search"
            aria-label="Search the Codex"
            placeholder="Search the Codex"
            value={sought}
            onChange={({ target }) => setSought(target.value)}
          />
          <Segmented
            label="Order"
            options={ORDERS}
            chosen={order}
            onChoose={(each) => amend({ params: { order: each } })}
          />
        </div>
      </Heading>
      <div className="columns">
        <Index entries={codex.items} branches={science.branches} />
        <Reading
          key={`${branch} ${body} ${order}`}
          entries={order === "newest" ? fitting.reverse() : fitting}
          branches={science.branches}
        />
      </div>
    </div>
  );
}
