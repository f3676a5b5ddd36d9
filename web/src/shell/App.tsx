import "./shell.css";
import "./playing.css";
import { lazy, Suspense } from "react";
import { useSession } from "../api/session";
import { href } from "../lib/address";
import { useKeys } from "../lib/hooks";
import { useAddress } from "../lib/router";
import { TitleScreen } from "../title/TitleScreen";
import { IconButton, Notice } from "../ui/controls";
import { dismiss, useToasts } from "../ui/toasts";
import { Alerts } from "./Alerts";
import { Boundary } from "./Boundary";
import { openDialog, useShell } from "./dialogs";
import { Help } from "./Help";
import { JobDialog } from "./jobs";
import { WorldScreens } from "./WorldScreens";

const NewGameScreen = lazy(() => import("../newgame/NewGameScreen"));
const SetupScreen = lazy(() => import("../setup/SetupScreen"));
const BuilderScreen = lazy(() => import("../builder/BuilderScreen"));

function Screen() {
  const screen = useAddress((address) => address.screen);
  const known = useSession((session) => session.known);
  const hasWorld = useSession((session) => session.world !== null);
  if (!known) return <Notice title="Connecting…" />;
  if (screen === "title") return <TitleScreen />;
  if (screen === "new")
    return (
      <Suspense>
        <NewGameScreen />
      </Suspense>
    );
  if (screen === "setup" || screen === "build")
    return <Suspense>{screen === "setup" ? <SetupScreen /> : <BuilderScreen />}</Suspense>;
  if (hasWorld && screen !== "unknown") return <WorldScreens />;
  return (
    <Notice title={screen === "unknown" ? "There is no screen at this address" : "No world is open"}>
      <a className="button primary" href={href({ screen: "title" })}>
        Go to the title screen
      </a>
    </Notice>
  );
}

function Messages() {
  const lost = useSession((session) => session.link === "lost");
  const fault = useSession((session) => session.world?.fault);
  const inWorld = useShell((shell) => shell.inWorld);
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className="messages">
      {lost && (
        <p className="problem" role="alert">
          The connection to the server is lost. Trying again…
        </p>
      )}
      {fault && (
        <p className="problem" role="alert">
          The world paused itself: {fault}
        </p>
      )}
      {inWorld && <Alerts />}
      {toasts.map((toast) => (
        <p
          key={toast.text}
          className={toast.problem ? "problem" : undefined}
          role={toast.problem ? "alert" : "status"}
        >
          {toast.text}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
        </p>
      ))}
    </div>
  );
}

export function App() {
  const dialog = useShell((shell) => shell.dialog);
  useKeys({ "?": () => openDialog("help") });
  return (
    <>
      <Boundary>
        <Screen />
      </Boundary>
      {dialog === "help" && <Help />}
      <JobDialog />
      <Messages />
    </>
  );
}
