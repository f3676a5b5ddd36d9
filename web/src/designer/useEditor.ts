import { useMemo, useState } from "react";
import { type Catalogue, type Design, findPlace, type Layout, type Placed } from "../api/designs";
import { tell } from "../ui/toasts";
import { begun, edited, type History, redone, stampOf, stepDraft, undone, useDraft } from "./drafts";
import { collides, copiesOf, moved, turned, without, withTwin } from "./edits";
import { pieceOf } from "./geometry";

/** A module taken from the palette, which follows the pointer until it is put down. */
export type Held = Pick<Placed, "module" | "turned">;

/** Everything that can be done to the open layout. `design` is nothing until it has been saved. */
export function useEditor(catalogue: Catalogue, design: Pick<Design, "id" | "layout"> | undefined) {
  const blank = useMemo(() => {
    const { classes } = catalogue;
    return {
      name: "New design",
      ship_class: classes[Math.floor((classes.length - 1) / 2)]?.id ?? "",
      modules: [],
    };
  }, [catalogue]);
  const start = design?.layout ?? blank;
  const history = useDraft(design) ?? begun(start);
  const { layout } = history;
  const { modules } = layout;
  const [selection, select] = useState({ design: design?.id, modules: [] as number[] });
  const chosen = selection.design === design?.id ? selection.modules : [];
  const choose = (indices: number[]) => select({ design: design?.id, modules: indices });
  const [held, hold] = useState<Held>();
  const [mirror, setMirror] = useState(true);
  const pieces = useMemo(() => modules.map((placed) => pieceOf(catalogue, placed)), [catalogue, modules]);

  const step = (change: (history: History) => History) => stepDraft(design, start, change);
  const change = (part: Partial<Layout>) => step((now) => edited(now, { ...now.layout, ...part }));
  const travel = (way: typeof undone) => () => {
    step(way);
    choose([]);
  };

  function add(added: Placed[]) {
    if (modules.length + added.length > catalogue.most_modules)
      return tell(`A design holds at most ${catalogue.most_modules} modules.`, true);
    if (added.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > catalogue.reach_cells))
      return tell("That is off the edge of the grid.", true);
    if (collides(catalogue, modules, added)) return tell("Another module is in the way.", true);
    step((now) => edited(now, { ...now.layout, modules: [...now.layout.modules, ...added] }));
    choose(added.map((_, index) => modules.length + index));
  }

  return {
    catalogue,
    design,
    blank,
    history,
    layout,
    pieces,
    unsaved: stampOf(layout) !== stampOf(start),
    chosen,
    choose,
    held,
    hold,
    mirror,
    setMirror,
    change,
    undo: travel(undone),
    redo: travel(redone),
    /** Typing is not a step to undo. */
    rename: (name: string) => {
      const named = (each: Layout) => ({ ...each, name });
      step((now) => ({
        past: now.past.map(named),
        layout: named(now.layout),
        future: now.future.map(named),
      }));
    },
    put: (placed: Placed) => add(withTwin(catalogue, placed, mirror)),
    fit: async (module: string) => add([await findPlace(layout, module)]),
    move(byX: number, byY: number) {
      if (chosen.length > 0) change({ modules: moved(modules, chosen, byX, byY, catalogue.reach_cells) });
    },
    turn: () => {
      if (held) hold({ ...held, turned: !held.turned });
      else if (chosen.length > 0) change({ modules: turned(catalogue, modules, chosen) });
    },
    duplicate: () => {
      if (chosen.length > 0) add(copiesOf(catalogue, modules, chosen));
    },
    remove: () => {
      if (chosen.length > 0) change({ modules: without(modules, chosen) });
      choose([]);
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
