import { useState } from "react";
import { post } from "../api/http";
import { useSession, useWorld } from "../api/session";
import type { Body } from "../api/types";
import { lineage } from "../body/family";
import { type Address, href } from "../lib/address";
import { words } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { flip, usePreferences } from "../lib/preferences";
import { spectator, useAddress } from "../lib/router";
import { isSite } from "../lib/site";
import { IconButton, Key } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { attempt, tell } from "../ui/toasts";
import { Clock } from "./Clock";
import { flipDrawer, openDialog, useShell } from "./dialogs";

interface Whereabouts {
  bodies: Body[];
  body: Body | undefined;
}

const TITLES: Partial<Record<Address["screen"], string>> = {
  transfer: "Transfer planner",
  life: "Life",
  habitat: "Habitat",
  greenhouses: "Greenhouses",
  holdings: "Holdings",
  designer: "Designer",
  markets: "Markets",
  people: "People",
  ledger: "Ledger",
  agenda: "Agenda",
  missions: "Missions",
  factions: "Factions",
  battles: "Battles",
  science: "Science",
  codex: "Codex",
  automation: "Automation",
  mods: "Mods",
};

function Breadcrumbs({ bodies, body }: Whereabouts) {
  const screen = useAddress((address) => address.screen);
  const system = useWorld((world) => world.system) ?? "";
  const crumbs: [string, Address][] = [[system, { screen: "system" }]];
  if (body && screen !== "system") {
    const shown = lineage(bodies, body).filter((step) => step === body || step.primary !== null);
    for (const { name } of shown) crumbs.push([name, { screen: "body", body: name }]);
    if (screen === "map" || screen === "habitat") crumbs.push(["Map", { screen: "map", body: body.name }]);
  }
  if (screen === "ship" || screen === "colony")
    crumbs.push(["Holdings", { screen: "holdings" }], [words(screen), { screen }]);
  if (screen === "person") crumbs.push(["People", { screen: "people" }], ["Person", { screen }]);
  const title = TITLES[screen];
  if (title) crumbs.push([title, { screen }]);
  return (
    <nav aria-label="Breadcrumbs">
      <a className="brand" href={href({ screen: "title" })} title={isSite ? undefined : "Title screen"}>
        <img src="icon.svg" alt="" /> Orrery
      </a>
      {crumbs.map(([label, address], index) =>
        index === crumbs.length - 1 ? (
          <span key={index} aria-current="page">
            {label}
          </span>
        ) : (
          <a key={index} href={href(address)}>
            {label}
          </a>
        ),
      )}
    </nav>
  );
}

function undo() {
  if (useSession.getState().world?.can_undo)
    attempt(post("session/undo").then(() => tell("The last order is undone.")));
  else tell("Nothing to undo: only orders given since time was paused can be taken back.");
}

export function TopBar(whereabouts: Whereabouts) {
  const canUndo = useWorld((world) => world.can_undo);
  const unsaved = useWorld((world) => world.unsaved);
  const date = useWorld((world) => isSite && world.date);
  const drawer = useShell((shell) => shell.drawer);
  const sound = usePreferences((preferences) => preferences.sound);
  const lastAlert = useWorld((world) => world.alerts.at(-1)?.id);
  const [seenAlert, seeAlert] = useState<number>();
  const designing = useAddress((address) => address.screen === "designer");
  useKeys({ "ctrl+z": designing || isSite ? undefined : undo });
  return (
    <header className="top-bar">
      <Breadcrumbs {...whereabouts} />
      {isSite ? <time className="clock">{date}</time> : <Clock />}
      <div className="tools">
        {spectator && !isSite && (
          <span className="badge" title="Where you look does not change the world">
            Spectator
          </span>
        )}
        <button className="search" onClick={() => openDialog("search")}>
          <Icon name="search" /> Search <Key>/</Key>
        </button>
        <span className="live">
          <IconButton icon="undo" label="Undo" shortcut="Ctrl+Z" aria-disabled={!canUndo} onClick={undo} />
          <IconButton
            icon="save"
            label="Save"
            shortcut="Ctrl+S"
            data-marked={unsaved}
            onClick={() => openDialog("save")}
          />
        </span>
        <IconButton
          icon="log"
          label="Events and ledger"
          shortcut="J"
          aria-pressed={drawer}
          onClick={flipDrawer}
        />
        <span className="live">
          <IconButton
            icon="bell"
            label="Pauses and alerts"
            data-marked={lastAlert !== undefined && lastAlert !== seenAlert}
            onClick={() => {
              seeAlert(lastAlert);
              openDialog("alerts");
            }}
          />
          <IconButton
            icon={sound ? "sound" : "muted"}
            label={sound ? "Mute" : "Unmute"}
            onClick={() => flip("sound")}
          />
          <IconButton icon="layers" label="Level of detail" onClick={() => openDialog("detail")} />
        </span>
        <IconButton icon="help" label="Keys" shortcut="?" onClick={() => openDialog("help")} />
      </div>
    </header>
  );
}
