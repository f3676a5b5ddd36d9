import { type Catalogue, type Design, type Layout, useCatalogue, useDesigns } from "../api/designs";
import { usePlayer } from "../api/markets";
import { go, useAddress } from "../lib/router";
import { Problem } from "../ui/controls";
import { Bench } from "./Bench";
import { edited, stepDraft } from "./drafts";
import { Heading } from "./Heading";
import { Library } from "./Library";
import { useEditor } from "./useEditor";

interface LibraryBenchProps {
  catalogue: Catalogue;
  designs: Design[];
  design: Design | undefined;
  owner: number | undefined;
}

function LibraryBench({ catalogue, designs, design, owner }: LibraryBenchProps) {
  const editor = useEditor(catalogue, design);

  /** It takes the place of the new design that was on the grid, which an undo brings back. */
  function start(fresh: Layout) {
    stepDraft(undefined, editor.blank, (history) => edited(history, fresh));
    go({ screen: "designer" });
  }
  return (
    <Bench
      editor={editor}
      onStart={start}
      heading={(onGenerate) => (
        <Heading editor={editor} design={design} owner={owner} onGenerate={onGenerate} />
      )}
      library={(onStart) => (
        <Library designs={designs} open={design} layout={editor.layout} onStart={onStart} />
      )}
    />
  );
}

/** An address that names no design, or one that is gone, opens the new design. */
export default function DesignerScreen() {
  const id = useAddress((address) => address.entity);
  const catalogue = useCatalogue();
  const player = usePlayer();
  const owner = player?.faction?.id;
  const { data: designs, error } = useDesigns(owner);
  if (!catalogue || !designs) return <Problem error={error} />;
  return (
    <LibraryBench
      catalogue={catalogue}
      designs={designs}
      design={designs.find((design) => design.id === id)}
      owner={owner}
    />
  );
}
