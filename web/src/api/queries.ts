import { keepPreviousData, QueryClient, skipToken, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { Refusal, request } from "./http";
import type {
  Bodies,
  Changes,
  Details,
  Ledger,
  List,
  MapView,
  Members,
  NamedFeature,
  Nation,
  Place,
  Save,
  Site,
  StarSystem,
  Status,
  Tile,
  WorldEvent,
} from "./types";

// The stream says when a view is stale, so nothing goes stale by age.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      networkMode: "always",
      retry: (failures, error) => !(error instanceof Refusal) && failures < 2,
    },
    mutations: { networkMode: "always" },
  },
});

/** What makes a view stale: any order, event or passing of time; another world; or a change among the saves. */
type Scope = "state" | "world" | "saves";

export function view<Answer>(scope: Scope, path: string | null) {
  return {
    queryKey: [scope, path],
    queryFn: path === null ? skipToken : () => request<Answer>(path),
  } as const;
}

const items = <Item>(list: List<Item>) => list.items;
const PROGRESS_EVERY_MS = 250;

export const refresh = (scope: Scope) => queryClient.invalidateQueries({ queryKey: [scope] });

/** Fetches a view of the state at once, for a screen that is about to need what an order has just made. */
export async function renew<Answer>(path: string) {
  const answer = await request<Answer>(path);
  queryClient.setQueryData(["state", path], answer);
  return answer;
}

export const useSystem = () => useQuery(view<StarSystem>("state", "system"));
export const useSaves = () =>
  useQuery({ ...view<List<Save>>("saves", "saves"), select: items, staleTime: 0 });
export const useStatus = () => useQuery({ ...view<Status>("state", "status"), gcTime: 0 });
export const useEvents = () =>
  useQuery({ ...view<List<WorldEvent>>("state", "events?last=1000"), select: items });
export const useLatestEvents = () =>
  useQuery({ ...view<List<WorldEvent>>("state", "events?last=200"), select: items });
const onlyNations = (factions: List<Nation | { body: null }>) =>
  factions.items.filter((faction): faction is Nation => faction.body !== null);
export const useNations = () =>
  useQuery({ ...view<List<Nation | { body: null }>>("state", "factions"), select: onlyNations });
export const useDetails = (entity: number) => useQuery(view<Details>("state", `detail?entity=${entity}`));

export const useLedger = () => useQuery(view<Ledger>("state", "ledger"));

/** Members of swarms come last, and those past this show as their swarm's particles. */
const MOST_BODIES = 400;
const BODIES_PATH = `bodies?limit=${MOST_BODIES}`;
/** A body that has only been detected is a point of no weight. */
async function fetchBodies(): Promise<Bodies> {
  const bodies = await request<Bodies>(BODIES_PATH);
  const items = bodies.items.map((body) =>
    body.known === "detected" ? { ...body, mass_kg: 0, radius_km: 0 } : body,
  );
  return { ...bodies, items };
}
export const bodiesQuery = { ...view<Bodies>("state", BODIES_PATH), queryFn: fetchBodies };

export const membersPath = (swarm: number, offset: number, limit: number) =>
  `bodies/${swarm}/members?offset=${offset}&limit=${limit}`;
export const useMembers = (swarm: number, offset: number, limit: number) =>
  useQuery({ ...view<Members>("state", membersPath(swarm, offset, limit)), select: items });

/** Where a body's views lie in the open world. A stand-alone world's lie under `sketches/KEY/`. */
export const bodyPath = (body: number) => `bodies/${body}`;

export const mapQueryAt = (base: string | null) => ({
  ...view<MapView>("world", base && `${base}/map`),
  refetchInterval: ({ state }: { state: { data?: MapView; error: Error | null } }) =>
    state.data?.state === "generating" && !state.error && PROGRESS_EVERY_MS,
});
export const mapQuery = (body: number | null) => mapQueryAt(body === null ? null : bodyPath(body));

export const useMap = (body: number | null) => useQuery(mapQuery(body));

export const useSites = (base: string | null) =>
  useQuery({ ...view<List<Site>>("world", base && `${base}/map/sites`), select: items });

export const useFeatures = (base: string | null) =>
  useQuery({ ...view<List<NamedFeature>>("world", base && `${base}/map/features`), select: items });

export const tilePath = (base: string, { x, y }: Place, year?: number) =>
  withQuery(`${base}/map/tile`, { x, y, year });

export const useTile = (base: string, at: Place | null, year?: number) =>
  useQuery({
    ...view<Tile>("state", at && tilePath(base, at, year)),
    placeholderData: keepPreviousData,
    gcTime: 10_000,
  });

/** An undo uses revisions again, so they mean something only beside the key of their world. */
export const useChanges = (base: string | null, worldKey: string) =>
  useQuery({
    queryKey: ["state", "changes", base, worldKey],
    queryFn: base
      ? async () => ({ ...(await request<Changes>(`${base}/map/changes?since=0`)), worldKey })
      : skipToken,
  });
