import "./title.css";
import { useSaves } from "../api/queries";
import { useWorld } from "../api/session";
import { NewHabitat } from "../habitat/NewHabitat";
import { worldsFront } from "../habitat/visit";
import { href } from "../lib/address";
import { go } from "../lib/router";
import { ModsButton } from "../mods/ModManager";
import { openDialog } from "../shell/dialogs";
import { openWorld } from "../shell/jobs";
import { Key } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { Mechanism } from "./Mechanism";
import { NewWorld } from "./NewWorld";
import { Play } from "./Play";
import { Saves } from "./Saves";

function useResumable() {
  const open = useWorld((world) => `${world.save_name ?? world.system} · ${world.date}`);
  const newest = useSaves().data?.find((save) => !save.error);
  if (open) return { note: open, resume: () => attempt(worldsFront().then(go)) };
  return (
    newest && {
      note: `${newest.name} · ${newest.date ?? ""}`,
      resume: () => attempt(openWorld("load", { name: newest.name })),
    }
  );
}

export function TitleScreen() {
  const resumable = useResumable();
  return (
    <main className="title">
      <Mechanism />
      <div className="menu">
        <header>
          <h1>Orrery</h1>
          <p>One world at every scale, from a star to a river crossing.</p>
        </header>
        {resumable && (
          <button className="primary continue" autoFocus onClick={resumable.resume}>
            <Icon name="play" /> Continue <small>{resumable.note}</small>
          </button>
        )}
        <Play first={!resumable} />
        <NewWorld />
        <div className="ways toys">
          <a className="button" href={href({ screen: "build" })}>
            <Icon name="globe" /> Build a world <small>Its star, air and land, as a map</small>
          </a>
          <NewHabitat />
        </div>
      </div>
      <div className="shelf">
        <Saves />
        <ModsButton />
      </div>
      <button className="quiet keys" onClick={() => openDialog("help")}>
        Keys <Key>?</Key>
      </button>
    </main>
  );
}
