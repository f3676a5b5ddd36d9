import { create } from "zustand";
import { WorldClock } from "../lib/clock";
import { isSite } from "../lib/site";
import { apiUrl, post, request } from "./http";
import { queryClient, refresh } from "./queries";
import type { Order, Session, World, WorldEvent } from "./types";

interface SessionState extends Session {
  link: "connecting" | "open" | "lost";
  /** Whether the server has been heard at all. */
  known: boolean;
}

/** Only the stream writes this: an answer to a request could arrive after newer news. */
export const useSession = create<SessionState>(() => ({
  world: null,
  job: null,
  link: "connecting",
  known: false,
}));
export const useWorld = <Field>(pick: (world: World) => Field) =>
  useSession(({ world }) => (world ? pick(world) : undefined));
export const worldClock = new WorldClock();

export const sendOrder = (order: Order) => post<Session>("orders", order);
export const setClock = (clock: { paused?: boolean; warp?: number; until_seconds?: number }) =>
  post<Session>("session/clock", clock);

const RECONNECT_MS = 1500;
const LEAST_REFRESH_GAP_MS = 250;
const RUNNING_REFRESH_MS = 1500;
let refreshedAtMs = 0;
let stale = false;
let refreshing = false;

/** One round of fetches at a time, however fast revisions come. */
async function refreshViews() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  while (stale) {
    stale = false;
    refreshedAtMs = performance.now();
    await refresh("state");
    await new Promise((resolve) => setTimeout(resolve, LEAST_REFRESH_GAP_MS));
  }
  refreshing = false;
}

function receive({ world, job }: Session) {
  const { world: before, link } = useSession.getState();
  if (world) {
    const warp = world.held_by ? world.reached_warp : world.warp;
    worldClock.set(world.seconds, world.paused || world.seeking ? 0 : warp, performance.now());
  }
  useSession.setState({ world, job, link: "open", known: true });
  const aged = world?.seconds !== before?.seconds && performance.now() - refreshedAtMs > RUNNING_REFRESH_MS;
  if (link === "lost" || world?.key !== before?.key) {
    queryClient.removeQueries({ type: "inactive" });
    void queryClient.invalidateQueries(world ? {} : { queryKey: ["saves"] });
  } else if (world?.revision !== before?.revision || world?.paused !== before?.paused || aged) {
    void refreshViews();
  }
}

const hearers = new Set<(event: WorldEvent) => void>();

/** Calls `hear` with each event as it happens, and gives the way to stop. */
export function onEvent(hear: (event: WorldEvent) => void) {
  hearers.add(hear);
  return () => void hearers.delete(hear);
}

export function followSession() {
  if (isSite) return void request<Session>("session").then(receive);

  const stream = new EventSource(apiUrl("stream"));
  stream.addEventListener("session", (event: MessageEvent<string>) =>
    receive(JSON.parse(event.data) as Session),
  );
  stream.addEventListener("event", ({ data }: MessageEvent<string>) => {
    for (const hear of hearers) hear(JSON.parse(data) as WorldEvent);
  });
  // A browser gives up for good on some failures, so every retry is our own.
  stream.onerror = () => {
    stream.close();
    worldClock.stop();
    useSession.setState({ link: "lost" });
    setTimeout(followSession, RECONNECT_MS);
  };
}
