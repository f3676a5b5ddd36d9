import { useState } from "react";
import { useSystem } from "../api/queries";
import type { Body } from "../api/types";
import { inFamilyOrder, lineage } from "../body/family";
import { count, words } from "../lib/format";
import { flipKind, usePreferences } from "../lib/preferences";
import { search } from "../lib/search";
import { BodySwatch, Pips } from "../sight/marks";

const MOST_LISTED = 200;
const INDENT_PX = 14;

interface BodyListProps {
  bodies: Body[];
  /** More than are listed, when very many members are singled out. */
  total: number;
  selected: Body | undefined;
  onChoose: (body: Body) => void;
}

/** The system as a tree, with only the selected body's family unfolded. */
export function BodyList({ bodies, total, selected, onChoose }: BodyListProps) {
  const [query, setQuery] = useState("");
  const hiddenKinds = usePreferences((preferences) => preferences.hiddenKinds);
  const charting = useSystem().data?.charted === false;
  // A find is new until it is chosen.
  const [met, setMet] = useState(() => new Set(bodies.map(({ id }) => id)));
  if (selected && !met.has(selected.id)) setMet(new Set(met).add(selected.id));
  const isNew = ({ id, member_of }: Body) => charting && !member_of && !met.has(id);
  const kinds = [...new Set(bodies.map(({ kind }) => kind))];
  const allowed = inFamilyOrder(bodies).filter(({ kind }) => !hiddenKinds.includes(kind));
  const family = selected ? lineage(bodies, selected) : [];
  const folded = new Set(
    allowed
      .filter((body) => body.kind !== "star" && body.primary !== null && !family.includes(body))
      .map(({ id }) => id),
  );
  const listed = query
    ? search(allowed, query)
    : allowed.filter(({ primary, kind }) => primary === null || kind === "probe" || !folded.has(primary));

  return (
    <aside className="panel left body-list" aria-label="Bodies">
      <header>
        <input
          type="search"
          aria-label="Find a body"
          placeholder={`Find among ${count(bodies.length, "body", "bodies")}`}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === "Enter" && listed[0]) onChoose(listed[0]);
            if (key === "Enter" || key === "Escape") currentTarget.blur();
          }}
        />
        <div className="kinds" role="group" aria-label="Kinds shown">
          {kinds.map((kind) => (
            <button
              key={kind}
              className="chip"
              aria-pressed={!hiddenKinds.includes(kind)}
              onClick={() => flipKind(kind)}
            >
              {words(kind)}s
            </button>
          ))}
        </div>
      </header>
      <ul>
        {listed.slice(0, MOST_LISTED).map((body) => {
          const moons = allowed.filter(({ primary, kind }) => primary === body.id && kind === "moon").length;
          const depth = query ? 0 : Math.max(lineage(bodies, body).length - 2, 0);
          return (
            <li key={body.id}>
              <button
                className="row"

                aria-current={body === selected}
                data-known={body.known}
                onClick={() => onChoose(body)}
              >
                <span style={{ marginLeft: depth * INDENT_PX - 8 }} />
                <BodySwatch body={body} />
                <span className="name">{body.name}</span>
                {body.detail === "newton" && (
                  <abbr className="newton" title="On Newton">
                    N
                  </abbr>
                )}
                {!isNew(body) ? (
                  <small>{moons > 0 && count(moons, "moon")}</small>
                ) : (
                  <small className="newly-found">new</small>
                )}
                {charting && body.kind !== "star" && <Pips body={body} />}
              </button>
            </li>
          );
        })}
        {listed.length > MOST_LISTED && <li className="dim">Type a name to find the rest.</li>}
        {total > bodies.length && (
          <li className="dim">
            {count(total - bodies.length, "more member")} singled out: find one on its swarm’s page.
          </li>
        )}
        {!listed.length && <li className="dim">None matches the name and kinds chosen.</li>}
      </ul>
    </aside>
  );
}
