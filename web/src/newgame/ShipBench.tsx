import { useMemo } from "react";
import { type Catalogue, exportLayout, useCatalogue } from "../api/designs";
import type { MusteredShip } from "../api/starts";
import { Bench } from "../designer/Bench";
import { keepDraft } from "../designer/drafts";
import { NameAndClass } from "../designer/Heading";
import { useEditor } from "../designer/useEditor";
import { download } from "../lib/download";
import { go } from "../lib/router";
import { IconButton } from "../ui/controls";
import { attempt } from "../ui/toasts";
import type { Choices } from "./draft";
import { laidOut, withShip } from "./faction";
import { stepAddress } from "./steps";

/** No design in a world has this id, so its draft is apart from theirs. */
const DRAFT_ID = 0;

interface ShipBenchProps {
  choices: Choices;
  ship: MusteredShip;
}

function OpenBench({
  choices: { faction, editFaction },
  ship,
  catalogue,
}: ShipBenchProps & { catalogue: Catalogue }) {
  const usualClass = faction.value.ship[ship.key]?.ship_class;
  const saved = useMemo(
    () => ({
      id: DRAFT_ID,
      layout: {
        ...ship.layout,
        name: ship.name || "New design",
        ship_class: usualClass ?? ship.layout.ship_class,
      },
    }),
    [ship, usualClass],
  );
  const editor = useEditor(catalogue, saved);
  const { layout, unsaved } = editor;

  function leave() {
    keepDraft(saved, undefined);
    go(stepAddress("faction"));
  }
  function take() {
    const name = layout.name.trim() || saved.layout.name;
    if (unsaved)
      editFaction(withShip(faction.value, ship.key, { ...laidOut({ ...layout, name }), name: null }));
    leave();
  }
  return (
    <Bench
      editor={editor}
      worldless
      onStart={(fresh) => editor.change(fresh)}
      heading={(onGenerate) => (
        <header className="fields">
          <NameAndClass editor={editor} onGenerate={onGenerate} />
          <IconButton
            icon="download"
            label="Export this design"
            onClick={() =>
              attempt(exportLayout(layout).then((file) => download(file, `${layout.name}.design.json`)))
            }
          />
          <button onClick={leave}>Cancel</button>
          <button className="primary" onClick={take}>
            Use this ship
          </button>
        </header>
      )}
    />
  );
}

/** The game's own designer, on one of the starting ships. */
export function ShipBench(props: ShipBenchProps) {
  const catalogue = useCatalogue();
  return <main className="whole">{catalogue && <OpenBench {...props} catalogue={catalogue} />}</main>;
}
