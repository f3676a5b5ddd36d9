import { type Design, exportLayout, importLayout, type Layout } from "../api/designs";
import { href } from "../lib/address";
import { download } from "../lib/download";
import { mass, speed, words } from "../lib/format";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { OrderButton } from "../ui/OrderButton";
import { attempt } from "../ui/toasts";
import { stampOf, useDraft } from "./drafts";
import { ShipPicture } from "./ShipPicture";

function Entry({ design, open }: { design: Design; open: boolean }) {
  const { id, name, layout, figures, faults } = design;
  const draft = useDraft(design);
  const [drive] = figures.drives;
  return (
    <li aria-current={open}>
      <a href={href({ screen: "designer", entity: id })} title={`Open ${name}`}>
        <span className="thumbnail">
          <ShipPicture layout={layout} />
        </span>
        <span className="name">
          {name} {draft && stampOf(draft.layout) !== stampOf(layout) && <span className="badge">Edited</span>}{" "}
          {faults.length > 0 && <small className="warning">Cannot be built</small>}
        </span>
        <small className="name">
          {words(layout.ship_class)} · {mass(figures.dry_t)}{" "}
          {drive && `· ${speed(drive.delta_v_laden_km_s)} laden`}
        </small>
      </a>
      <div>
        <OrderButton className="chip" aria-label={`Copy ${name}`} order={{ type: "copy_design", design: id }}>
          Copy
        </OrderButton>
        <OrderButton
          className="chip"
          aria-label={`Delete ${name}`}
          order={{ type: "delete_design", design: id }}
          done={`${name} is deleted.`}
        >
          Delete
        </OrderButton>
      </div>
    </li>
  );
}

interface LibraryProps {
  designs: Design[];
  open: Design | undefined;
  /** What is on the grid. */
  layout: Layout;
  onStart: (layout: Layout) => void;
}

/** Saved designs, and files. */
export function Library({ designs, open, layout, onStart }: LibraryProps) {
  const save = async () => download(await exportLayout(layout), `${layout.name}.design.json`);
  return (
    <>
      <div className="actions">
        <button onClick={() => onStart({ ...layout, name: "New design", modules: [] })}>
          <Icon name="plus" /> New
        </button>
        <FileButton
          accept=".json"
          field="Design file"
          onFile={(file) => attempt(importLayout(file).then(onStart))}
        >
          <Icon name="upload" /> Import
        </FileButton>
        <button title="Save what is on the grid as a file" onClick={() => attempt(save())}>
          <Icon name="download" /> Export
        </button>
      </div>
      <ul className="design-library" aria-label="Saved designs">
        {designs.toReversed().map((design) => (
          <Entry key={design.id} design={design} open={design.id === open?.id} />
        ))}
        {designs.length === 0 && <li className="dim">No design has been saved.</li>}
      </ul>
    </>
  );
}
