import "./designer.css";
import { type ReactNode, useState } from "react";
import { type Layout, type ModuleKind, useEvaluation } from "../api/designs";
import { figure } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { Problem } from "../ui/controls";
import { Tabs } from "../ui/Tabs";
import { FiguresPanel } from "./FiguresPanel";
import { GeneratorDialog } from "./GeneratorDialog";
import { Grid } from "./Grid";
import { ModuleCard, Palette } from "./Palette";
import type { Editor } from "./useEditor";
import { Verdict } from "./Verdict";

const TABS = ["modules", "library"] as const;
const DISTANCES_AU = [0.1, 0.2, 0.4, 0.7, 1, 1.5, 2, 2.8, 4, 5.2, 9.5, 19, 30];

interface BenchProps {
  editor: Editor;
  heading: (onGenerate: () => void) => ReactNode;
  library?: (onStart: (layout: Layout) => void) => ReactNode;
  /** Puts a generated or imported layout on the grid. */
  onStart: (layout: Layout) => void;
  /** There is no world yet to land or fly in. */
  worldless?: boolean;
}

/** The palette, the grid and the figures of one layout. */
export function Bench({ editor, heading, library, onStart, worldless }: BenchProps) {
  const { catalogue, layout, pieces, chosen, held } = editor;
  const [tab, setTab] = useState<(typeof TABS)[number]>("modules");
  const [generating, setGenerating] = useState(false);
  const [lookedAt, lookAt] = useState<ModuleKind>();
  const [distanceAu, setDistanceAu] = useState(1);
  const [starts, setStarts] = useState(0);
  const { data: evaluation, error, isPlaceholderData: stale } = useEvaluation(layout, distanceAu);
  useKeys({ g: () => setGenerating(true) });

  function start(fresh: Layout) {
    onStart(fresh);
    editor.choose([]);
    setGenerating(false);
    setStarts(starts + 1);
  }

  const empty = pieces.length === 0;
  const described =
    lookedAt ?? catalogue.modules.find(({ id }) => id === held?.module) ?? pieces[chosen[0] ?? -1]?.kind;
  return (
    <div className="designer">
      <aside className="panel" aria-label="Modules and library">
        <Tabs tabs={library ? TABS : TABS.slice(0, 1)} chosen={tab} onChoose={setTab} />
        {tab === "modules" ? <Palette editor={editor} onLook={lookAt} /> : library?.(start)}
      </aside>
      <div className="bench">
        {heading(() => setGenerating(true))}
        <Grid
          key={`${editor.design?.id} ${starts}`}
          editor={editor}
          faulty={new Set(stale ? [] : evaluation?.faults.flatMap(({ modules }) => modules))}
        />
        <footer>
          <div>
            <Problem error={error} />
            {empty ? (
              <p className="description">
                Drag modules onto the grid, or press <b>Generate</b> for a sound design to start from. A ship
                needs a drive at its stern, a tank, power, radiators, and a cockpit or a bridge.
              </p>
            ) : (
              evaluation && <Verdict evaluation={evaluation} onShow={editor.choose} />
            )}
          </div>
          {described ? (
            <ModuleCard kind={described} />
          ) : (
            <p className="dim">Point at a module in the list, or select one, to read about it.</p>
          )}
        </footer>
      </div>
      <aside className="panel" aria-label="Figures">
        {empty && <p className="dim">Its figures appear here as it takes shape.</p>}
        {evaluation && !empty && (
          <FiguresPanel editor={editor} evaluation={evaluation} worldless={worldless}>
            <label className="distance">
              At {figure(distanceAu)} AU
              <input
                type="range"
                aria-label="Distance from the star"
                max={DISTANCES_AU.length - 1}
                value={DISTANCES_AU.indexOf(distanceAu)}
                onChange={({ target }) => setDistanceAu(DISTANCES_AU[target.valueAsNumber] ?? 1)}
              />
            </label>
          </FiguresPanel>
        )}
      </aside>
      {generating && (
        <GeneratorDialog catalogue={catalogue} onTake={start} onClose={() => setGenerating(false)} />
      )}
    </div>
  );
}
