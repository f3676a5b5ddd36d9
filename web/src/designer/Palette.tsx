import { useState } from "react";
import type { ModuleKind } from "../api/designs";
import { credits, mass } from "../lib/format";
import { IconButton, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { attempt } from "../ui/toasts";
import { Lit, ModuleArt } from "./art/Hull";
import { moduleRows } from "./ratings";
import type { Editor } from "./useEditor";

const NEEDS_ROOM = {
  none: "",
  astern: "Nothing may be astern of it.",
  ahead: "Nothing may be ahead of it.",
  abeam: "It must be on the outside.",
};

/** One kind of module in full. */
export function ModuleCard({ kind }: { kind: ModuleKind }) {
  return (
    <section className="module-card" aria-label="Module">
      <h3>
        {kind.name} <span>{kind.size.join(" × ")} cells</span>
      </h3>
      <p className="description">
        {kind.description} {NEEDS_ROOM[kind.clear]}{" "}
        {kind.radiation_cells !== null &&
          `People must be ${kind.radiation_cells} cells away, or behind a shield.`}
      </p>
      <dl>
        {[...moduleRows(kind.ratings), ["Mass", mass(kind.mass_t)], ["Cost", credits(kind.price_cr)]].map(
          ([label, value]) => (
            <Figure key={label} label={label}>
              {value}
            </Figure>
          ),
        )}
      </dl>
    </section>
  );
}

function Offer({
  kind,
  editor,
  onLook,
}: {
  kind: ModuleKind;
  editor: Editor;
  onLook: (kind?: ModuleKind) => void;
}) {
  const fit = () => attempt(editor.fit(kind.id));
  const held = editor.held?.module === kind.id;
  return (
    <li
      onPointerEnter={() => onLook(kind)}
      onPointerLeave={() => onLook()}
      onFocus={() => onLook(kind)}
      onBlur={() => onLook()}
    >
      <button
        className="quiet offer"

        aria-pressed={held}
        tabIndex={-1}
        onPointerDown={({ currentTarget, pointerId }) => {
          // A touch would otherwise stay with this button, and never reach the grid.
          currentTarget.releasePointerCapture(pointerId);
          editor.hold({ module: kind.id });
        }}
      >
        <svg viewBox={`0 0 ${kind.size.join(" ")}`} aria-hidden>
          <Lit>
            <ModuleArt kind={kind} />
          </Lit>
        </svg>
        <span>
          <span className="name">{kind.name}</span>
          <small className="name">
            {[moduleRows(kind.ratings)[0]?.join(" "), mass(kind.mass_t)].filter(Boolean).join(" · ")}
          </small>
        </span>
      </button>
      <IconButton icon="plus" label={`Add ${kind.name}`} onClick={fit} />
    </li>
  );
}

/** The modules to choose from. One is dragged or clicked onto the grid, or added wherever it fits. */
export function Palette({ editor, onLook }: { editor: Editor; onLook: (kind?: ModuleKind) => void }) {
  const [group, setGroup] = useState<string>();
  const [search, setSearch] = useState("");
  const { modules } = editor.catalogue;
  const sought = search.trim().toLowerCase();
  const shown = modules.filter((kind) =>
    sought
      ? `${kind.name} ${kind.group} ${kind.description}`.toLowerCase().includes(sought)
      : !group || kind.group === group,
  );
  return (
    <>
      <div className="stack">
        <input
          type="search"
          aria-label="Find a module"
          placeholder="Find a module"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <div className="chip-row">
          {[...new Set(modules.map((kind) => kind.group))].map((name) => (
            <button
              key={name}
              className="chip"
              aria-pressed={!sought && name === group}
              onClick={() => {
                setGroup(name === group && !sought ? undefined : name);
                setSearch("");
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <div className="offers">
        {[...Map.groupBy(shown, (kind) => kind.group)].map(([name, kinds]) => (
          <Section key={name} title={name}>
            <ul>
              {kinds.map((kind) => (
                <Offer key={kind.id} kind={kind} editor={editor} onLook={onLook} />
              ))}
            </ul>
          </Section>
        ))}
        {shown.length === 0 && <p className="dim">No module is called that.</p>}
      </div>
    </>
  );
}
