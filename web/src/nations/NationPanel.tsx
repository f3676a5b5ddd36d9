import "./nations.css";
import { useEffect, useRef, useState } from "react";
import { type Mention, useAffairs, useAnnals, useNation } from "../api/history";
import { sendOrder } from "../api/session";
import type { Nation } from "../api/types";
import { EventLink } from "../history/links";
import { closePanel, useGuide } from "../history/place";
import type { Toolbox } from "../history/Workshop";

import { IconButton, Problem } from "../ui/controls";
import { ObserverOnly } from "../ui/ObserverOnly";
import { Rename } from "../ui/Rename";
import { Tabs } from "../ui/Tabs";
import { attempt } from "../ui/toasts";
import { Choices } from "./Choices";
import { Flag } from "./Flag";
import { Overview } from "./Overview";
import { Past } from "./Past";
import { Relations } from "./Relations";

const TABS = ["overview", "past", "relations", "choices"] as const;

function Recolor({ nation: { id, color } }: { nation: Nation }) {
  const input = useRef<HTMLInputElement>(null);
  const hex = `#${color.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  useEffect(() => {
    const picker = input.current;
    if (!picker) return;
    picker.value = hex;
    const channel = (at: number) => parseInt(picker.value.slice(at, at + 2), 16);
    const send = () =>
      attempt(sendOrder({ type: "recolor", faction: id, color: [channel(1), channel(3), channel(5)] }));
    // React's onChange would give an order for each shade that the pointer passes over.
    picker.addEventListener("change", send);
    return () => picker.removeEventListener("change", send);
  }, [id, hex]);
  return <input ref={input} type="color" className="recolor" aria-label="Colour" title="Recolour" />;
}

export function NationPanel({ id, others, box }: { id: number; others: Mention[]; box: Toolbox }) {
  const guide = useGuide();
  const { data: nation, error } = useNation(id);
  const annals = useAnnals(id);
  const affairs = useAffairs(id);
  const [chosen, choose] = useState<(typeof TABS)[number]>("overview");
  if (!nation || error)
    return (
      error && (
        <aside className="panel right" aria-label="Nation">
          <div>
            <Problem error={error} />
            <button onClick={closePanel}>Close</button>
          </div>
        </aside>
      )
    );
  const fallen = nation.fallen_year !== null;
  const tab = fallen ? "past" : affairs ? chosen : "overview";
  return (
    <aside className="panel right" aria-label="Nation">
      <header>
        <div className="heading banner">
          <div>
            <Flag flag={nation.flag} width={54} />
          </div>
          <ObserverOnly>
            <Recolor nation={nation} />
          </ObserverOnly>
          <Rename entity={nation} among={others} />
          <IconButton icon="target" label="Show it on the map" onClick={() => guide.visitNation(id)} />
          <IconButton icon="close" label="Close" shortcut="Esc" onClick={closePanel} />
        </div>
        <div>
          <h2>{nation.name}</h2>
          <small className="key">
            <span>{nation.government_name}</span>
            {nation.founded_year !== null && (
              <EventLink event={annals?.founded ?? null}>founded {nation.founded_year}</EventLink>
            )}
            {fallen && <EventLink event={annals?.fallen ?? null}>fell {nation.fallen_year}</EventLink>}
          </small>
        </div>
      </header>
      {affairs && <Tabs tabs={TABS} chosen={tab} onChoose={choose} />}
      {tab === "overview" && (
        <Overview nation={nation} affairs={affairs} ruler={annals?.rulers.at(-1)} box={box} />
      )}
      {tab === "past" && annals && <Past key={id} nation={nation} annals={annals} />}
      {tab === "relations" && affairs && <Relations key={id} id={id} affairs={affairs} others={others} />}
      {tab === "choices" && affairs && <Choices id={id} affairs={affairs} />}
    </aside>
  );
}
