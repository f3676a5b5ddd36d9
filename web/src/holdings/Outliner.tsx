import "./outliner.css";
import { useState } from "react";
import { href } from "../lib/address";
import { count, whole } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { flip, usePreferences } from "../lib/preferences";
import { useAddress } from "../lib/router";
import { search } from "../lib/search";
import { Gauge } from "../ui/Gauge";
import { Icon } from "../ui/Icon";
import { type Entry, useOutline } from "./outline";

const MOST_SHOWN = 30;
const FEW = 12;

const inTrouble = (entries: Entry[]) => entries.filter(({ trouble }) => trouble);

function Row({ entry: { name, address, state, status, trouble, progress, control } }: { entry: Entry }) {
  const here = useAddress(
    ({ screen, entity }) => screen === address.screen && entity !== undefined && entity === address.entity,
  );
  return (
    <li>
      <a
        href={href(address)}
        aria-current={here}
        title={[status, trouble, control?.sentence].filter(Boolean).join("\n")}
      >
        <span className="name">{name}</span>
        <span data-mode={control?.mode}>{control?.word}</span>
        <small className="name">{state}</small>
        {trouble && <small className="name warning">{trouble}</small>}
        {typeof progress === "number" && <Gauge label="Progress" share={progress} />}
      </a>
    </li>
  );
}

function Group({ heading, entries }: { heading: string; entries: Entry[] }) {
  const open = usePreferences(({ folded }) => !folded.includes(heading));
  const fold = (shut: boolean) =>
    usePreferences.setState(({ folded }) => ({
      folded: [...folded.filter((other) => other !== heading), ...(shut ? [heading] : [])],
    }));
  const troubled = inTrouble(entries);
  // Rows keep their places while all fit, so that none moves from under the pointer.
  const shown =
    entries.length > MOST_SHOWN ? [...new Set([...troubled, ...entries])].slice(0, MOST_SHOWN) : entries;
  return (
    <details open={open} onToggle={({ currentTarget }) => fold(!currentTarget.open)}>
      <summary>
        {heading}
        <small>
          {troubled.length > 0 && <span className="warning">{whole(troubled.length)} of </span>}
          {whole(entries.length)}
        </small>
      </summary>
      <ul>
        {shown.map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
      </ul>
      {entries.length > shown.length && (
        <small>And {whole(entries.length - shown.length)} more: type a name.</small>
      )}
    </details>
  );
}

/** Beside every screen: what the player owns, how it fares and who controls it. */
export function Outliner() {
  const outline = useOutline();
  const [query, setQuery] = useState("");
  const total = outline.flatMap(([, entries]) => entries).length;
  const groups = outline
    .map(([heading, entries]) => ({ heading, entries: query ? search(entries, query) : entries }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <aside className="outliner" aria-label="Outliner">
      {(total > FEW || query) && (
        <input
          type="search"
          aria-label="Find in the outliner"
          placeholder="Find by name"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {groups.map((group) => (
        <Group key={group.heading} {...group} />
      ))}
      {groups.length === 0 && <p className="dim">{query ? "Nothing has that name." : "You own nothing."}</p>}
    </aside>
  );
}

export function OutlinerButton() {
  const open = usePreferences((preferences) => preferences.outliner);
  const troubled = inTrouble(useOutline().flatMap(([, entries]) => entries)).length;
  useKeys({ ";": () => flip("outliner") });
  return (
    <button
      className="quiet outliner-button"
      aria-pressed={open}
      title={`All that you own${troubled > 0 ? `: ${count(troubled, "is", "are")} in trouble` : ""} (;)`}
      onClick={() => flip("outliner")}
    >
      <Icon name="outliner" /> Outliner {troubled > 0 && <span className="badge">{whole(troubled)}</span>}
    </button>
  );
}
