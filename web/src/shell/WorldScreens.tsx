import { createElement, lazy, Suspense, useEffect } from "react";
import { Guide } from "../agenda/Guide";
import { Storyteller } from "../agenda/Storyteller";
import { usePlayer } from "../api/markets";
import { useHasCode } from "../api/mods";
import { useSystem } from "../api/queries";
import { knows } from "../api/sight";
import type { Bodies, Body } from "../api/types";
import { Outliner } from "../holdings/Outliner";
import { useHasHoldings } from "../holdings/useHoldings";
import { href, isHoldingScreen } from "../lib/address";
import { useKeys } from "../lib/hooks";
import { flip, usePreferences } from "../lib/preferences";
import { amend, useAddress } from "../lib/router";
import { isSite } from "../lib/site";
import { Notice, Problem } from "../ui/controls";
import { AlertsDialog } from "./AlertsDialog";
import { Boundary } from "./Boundary";
import { Departments } from "./Departments";
import { DetailDialog } from "./DetailDialog";
import { flipDrawer, openDialog, useShell } from "./dialogs";
import { Drawer } from "./Drawer";
import { HOLDING_SCREENS } from "./holdingScreens";
import { SaveDialog } from "./SaveDialog";
import { SearchDialog } from "./SearchDialog";
import { TopBar } from "./TopBar";
import { useBodies } from "./useBodies";
import { useFocus } from "./useFocus";

const SpaceScreen = lazy(() => import("../space/SpaceScreen"));
const MapScreen = lazy(() => import("../map/MapScreen"));
const HabitatScreen = lazy(() => import("../habitat/HabitatScreen"));
const GreenhouseScreen = lazy(() => import("../life/GreenhouseScreen"));

/** These share one picture, which lasts from one to the next. */
const IN_SPACE = ["system", "body", "transfer"];

function Screen({ bodies, body, missing }: { bodies: Bodies; body: Body | undefined; missing: boolean }) {
  const screen = useAddress((address) => address.screen);
  const name = useAddress((address) => address.body);
  const charted = useSystem().data?.charted ?? true;
  if (missing)
    return (
      <Notice
        title={
          charted ? `This world has no body called “${name}”` : `No body called “${name}” has been found`
        }
      >
        <a className="button primary" href={href({ screen: "system" })}>
          See the whole system
        </a>
      </Notice>
    );
  if ((screen === "map" || screen === "life") && body)
    return <MapScreen key={body.id} body={body} species={screen === "life"} />;
  const holding = isHoldingScreen(screen) && HOLDING_SCREENS[screen];
  if (holding) return createElement(holding);
  if (screen === "habitat") return <HabitatScreen body={body} />;
  if (screen === "greenhouses") return <GreenhouseScreen />;
  return <SpaceScreen bodies={bodies} body={body} close={screen === "body"} />;
}

/** The frame round every screen of an open world. */
export function WorldScreens() {
  const screen = useAddress((address) => address.screen);
  const name = useAddress((address) => address.body);
  const { dialog, drawer } = useShell();
  const { bodies, body, missing, error } = useBodies(name);
  const all = bodies?.items ?? [];
  const properName = body?.name;

  const holding = useAddress(({ screen, entity }) =>
    screen === "ship" || screen === "colony" ? entity : undefined,
  );
  const settled = useHasHoldings();
  const modded = useHasCode();
  const playing = !!usePlayer()?.faction;
  const outlined = usePreferences((preferences) => preferences.outliner);

  useEffect(() => {
    useShell.setState({ inWorld: true });
    return () => useShell.setState({ inWorld: false });
  }, []);
  useFocus(holding ?? (body && knows(body, "surveyed") ? body.id : undefined));
  useEffect(() => {
    if (properName !== undefined && properName !== name) amend({ body: properName });
    document.title = properName ? `${properName} · Orrery` : "Orrery";
    return () => void (document.title = "Orrery");
  }, [properName, name]);
  useKeys({
    "/": () => openDialog("search"),
    "ctrl+k": () => openDialog("search"),
    "ctrl+s": isSite ? undefined : () => openDialog("save"),
    j: flipDrawer,
    "`": () => flip("frameRate"),
  });

  return (
    <div className="world">
      <TopBar bodies={all} body={body} />
      {(settled || modded) && !isSite && <Departments />}
      {playing && <Guide />}
      <div className="screen-row">
        <main>
          <Boundary key={IN_SPACE.includes(screen) ? "space" : screen}>
            <Suspense>
              {bodies && <Screen bodies={bodies} body={body} missing={missing} />}
              {!bodies && error && (
                <Notice title="The system could not be read">
                  <Problem error={error} />
                </Notice>
              )}
            </Suspense>
          </Boundary>
        </main>
        {playing && outlined && <Outliner />}
      </div>
      {drawer && <Drawer bodies={all} />}
      {playing && <Storyteller />}
      {dialog === "alerts" && <AlertsDialog />}
      {dialog === "detail" && <DetailDialog />}
      {dialog === "save" && <SaveDialog />}
      {dialog === "search" && <SearchDialog bodies={all} />}
    </div>
  );
}
