import { useEffect, useState } from "react";
import { type Alert, dismissAlerts, seekNextEvent } from "../api/alerts";
import { setClock, useSession } from "../api/session";
import { href } from "../lib/address";
import { useAddress } from "../lib/router";
import { IconButton, Key } from "../ui/controls";
import { attempt } from "../ui/toasts";
import { addressOfAlert, alertsOnScreen, gravestTone } from "./alerting";
import { chime } from "./sound";

const FRESH_MS = 6000;
/** At a high warp, passing news would otherwise never fall silent. */
const LEAST_CHIME_GAP_MS = 4000;

/** Sounds each new alert, and gives the ids of those that came in the last few seconds. */
function useFreshAlerts() {
  const [fresh, setFresh] = useState<number[]>([]);
  useEffect(() => {
    let chimedAtMs = -Infinity;
    return useSession.subscribe(({ world }, { world: before }) => {
      if (!world || world.key !== before?.key) return;
      const added = world.alerts.filter(({ id }) => !before.alerts.some((known) => known.id === id));
      const tone = gravestTone(added);
      if (!tone) return;
      if (added.some(({ stopped }) => stopped) || performance.now() - chimedAtMs > LEAST_CHIME_GAP_MS) {
        chimedAtMs = performance.now();
        chime(tone);
      }
      const ids = added.map(({ id }) => id);
      setFresh((others) => [...others, ...ids]);
      setTimeout(() => setFresh((all) => all.filter((id) => !ids.includes(id))), FRESH_MS);
    });
  }, []);
  return fresh;
}

/** A player who goes to another screen has read the cards, which would cover its controls. The bell keeps them. */
function useLastRead() {
  const [lastRead, setLastRead] = useState<{ key: string; id: number }>();
  useEffect(
    () =>
      useAddress.subscribe(({ screen }, before) => {
        const { world } = useSession.getState();
        if (world && screen !== before.screen && before.screen !== "title")
          setLastRead({ key: world.key, id: Math.max(0, ...world.alerts.map(({ id }) => id)) });
      }),
    [],
  );
  return lastRead;
}

function AlertCard({ alert }: { alert: Alert }) {
  const address = addressOfAlert(alert);
  const dismiss = () => attempt(dismissAlerts([alert.id]));
  return (
    <p className="alert" data-tone={alert.tone} role={alert.stopped ? "alert" : "log"}>
      <time>{alert.date}</time>
      <span>{alert.text}</span>
      {address && (
        <a href={href(address)} onClick={dismiss}>
          Show
        </a>
      )}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </p>
  );
}

/** Why the clock has stopped, and the news that the player asked to hear. */
export function Alerts() {
  const world = useSession((session) => session.world);
  const fresh = useFreshAlerts();
  const lastRead = useLastRead();
  if (!world) return null;
  const isUnread = ({ id }: Alert) => lastRead?.key !== world.key || id > lastRead.id;
  const acknowledge = (
    <IconButton icon="close" label="Dismiss" onClick={() => attempt(setClock({ paused: true }))} />
  );
  return (
    <>
      {world.backup?.error && (
        <p className="problem" role="alert">
          The last backup failed: {world.backup.error}
        </p>
      )}
      {alertsOnScreen(world, fresh)
        .filter(isUnread)
        .map((alert) => (
          <AlertCard key={alert.id} alert={alert} />
        ))}
      {world.stopped_by === "absence" && (
        <p role="status">
          The clock stopped when you left.
          <button className="primary" onClick={() => attempt(setClock({ paused: false }))}>
            Continue <Key>Space</Key>
          </button>
          {acknowledge}
        </p>
      )}
      {world.stopped_by === "no_event" && (
        <p role="status">
          Nothing that you watch for has happened in all that time.
          <button onClick={() => attempt(seekNextEvent())}>Go on</button>
          {acknowledge}
        </p>
      )}
    </>
  );
}
