import { useMutation } from "@tanstack/react-query";
import { type Design, designsPath } from "../api/designs";
import { renew } from "../api/queries";
import { sendOrder } from "../api/session";
import type { List } from "../api/types";
import { href } from "../lib/address";
import { amend } from "../lib/router";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { tell } from "../ui/toasts";
import { keepDraft } from "./drafts";
import type { Editor } from "./useEditor";

interface HeadingProps {
  editor: Editor;
  design: Design | undefined;
  /** The player's faction. An observer has none, and so can save no new design. */
  owner: number | undefined;
  onGenerate: () => void;
}

export function NameAndClass({ editor, onGenerate }: Pick<HeadingProps, "editor" | "onGenerate">) {
  const { catalogue, layout } = editor;
  return (
    <>
      <label>
        Name
        <input value={layout.name} onChange={({ target }) => editor.rename(target.value)} />
      </label>
      <Choice
        label="Class"
        items={catalogue.classes}
        chosen={catalogue.classes.find(({ id }) => id === layout.ship_class)}
        onChoose={({ id }) => editor.change({ ship_class: id })}
      />
      <button onClick={onGenerate}>
        <Icon name="dice" /> Generate
      </button>
    </>
  );
}

/** The open design's name and class, and what can be done with the whole of it. */
export function Heading({ editor, design, owner, onGenerate }: HeadingProps) {
  const { history, layout, unsaved } = editor;
  const save = useMutation({
    async mutationFn() {
      await sendOrder({
        type: "save_design",
        layout: { ...layout, name: layout.name.trim() },
        design: design?.id,
      });
      const { items } = await renew<List<Design>>(designsPath(owner));
      const saved = design ? items.find(({ id }) => id === design.id) : items.at(-1);
      if (!saved) return;
      keepDraft(design, undefined);
      keepDraft(saved, { ...history, layout: saved.layout });
      amend({ entity: saved.id });
      tell(`${saved.name} is in the library.`);
    },
    onError: (error) => tell(error.message, true),
  });
  const homeless = !design && owner === undefined;
  return (
    <header className="fields">
      <NameAndClass editor={editor} onGenerate={onGenerate} />
      {design && !unsaved && design.faults.length === 0 ? (
        <a
          className="button primary"
          href={href({ screen: "holdings", params: { design: String(design.id) } })}
        >
          Build it
        </a>
      ) : (
        <button
          className="primary"
          disabled={!unsaved || save.isPending}
          onClick={() =>
            homeless ? tell("An observer has no library. Export the design to keep it.", true) : save.mutate()
          }
        >
          Save design
        </button>
      )}
    </header>
  );
}
