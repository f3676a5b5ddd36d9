import { useQuery } from "@tanstack/react-query";
import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { apiUrl } from "../api/http";
import { mapQueryAt, useChanges, useFeatures, useSites } from "../api/queries";
import { useSession, useWorld } from "../api/session";
import type { Overlay, Place, Surface } from "../api/types";
import { usePreferences } from "../lib/preferences";
import { Atlas, type AtlasListener, type Viewpoint } from "./Atlas";
import { imageRevision } from "./grid";
import { featureLabel } from "./labels";
import { capitalMarker, type Seated, siteMarker, tileOutline } from "./markers";

/** A surface that is ready, and the path of its body. */
export interface Mapped {
  base: string;
  surface: Surface;
}

/** `mapped` is the latest surface that was ready, so it lags `base` while the next is being made. */
export function useMapped(base: string | null) {
  const { data, error } = useQuery(mapQueryAt(base));
  const [mapped, setMapped] = useState<Mapped>();
  if (base && data?.state === "ready" && (mapped?.surface !== data || mapped.base !== base))
    setMapped({ base, surface: data });
  return { mapped, progress: data?.state === "generating" ? data : undefined, error };
}

/** Keeps an atlas in `stage`. */
export function useAtlas(
  stage: RefObject<HTMLElement | null>,
  surface: Surface,
  start: Viewpoint | undefined,
  listener: Omit<AtlasListener, "point">,
) {
  const [atlas, setAtlas] = useState<Atlas>();
  const [pointed, setPointed] = useState<Place | null>(null);
  const [viewpoint, setViewpoint] = useState(start);
  const create = useEffectEvent(
    (element: HTMLElement, heard: AtlasListener) => new Atlas(element, surface, start, heard),
  );
  const click = useEffectEvent(listener.click);
  const move = useEffectEvent(listener.move);
  useEffect(() => {
    if (!stage.current) return;
    const made = create(stage.current, {
      click: (at, hit) => click(at, hit),
      point: (at) => setPointed((before) => (before?.x === at?.x && before?.y === at?.y ? before : at)),
      move: (now) => {
        setViewpoint(now);
        move(now);
      },
    });
    // eslint-disable-next-line react-hooks/set-state-in-effect -- it can be made only once its element is laid out
    setAtlas(made);
    return () => made.dispose();
  }, [stage]);
  useEffect(() => atlas?.setSurface(surface), [atlas, surface]);
  useEffect(
    () => atlas?.mark("cursor", pointed ? [tileOutline(surface, pointed)] : []),
    [atlas, surface, pointed],
  );
  const within = pointed && pointed.x < surface.width && pointed.y < surface.height;
  return { atlas, pointed: within ? pointed : null, viewpoint };
}

/** Parameters for each image's address, such as a year. They must name all that the images depend on. */
export interface ImageQuery {
  year?: number;
  /** Differs whenever the images do. */
  key?: string;
}

export function useOverlay(
  atlas: Atlas | undefined,
  { base, surface }: Mapped,
  overlay: Overlay,
  query: ImageQuery = {},
) {
  const relief = usePreferences((preferences) => preferences.relief);
  const linked = useSession((session) => session.link === "open");
  const worldKey = useWorld((world) => world.key) ?? "";
  const extra = query.year === undefined ? "" : `&year=${query.year}`;
  const images = `${overlay.historical ? "history" : "map"}/${overlay.id}`;
  const live = !!overlay.live && query.key === undefined;
  const changes = useChanges(live ? base : null, worldKey).data;
  const key = query.key === undefined ? surface.key : `${surface.key}.${worldKey}.${query.key}`;
  useEffect(() => {
    if (live && !changes) return;
    // Images that failed while the server was away are asked for again when it is back.
    const version = changes && linked ? changes : `${base} ${key} ${extra} ${linked}`;
    atlas?.showOverlay(`${images} ${relief}`, version, (z, x, y) => {
      const revision = changes && imageRevision(surface, changes, surface.max_zoom - z, { x, y });
      const v = encodeURIComponent(changes ? `${key}.${changes.worldKey}.${revision}` : key);
      return apiUrl(`${base}/${images}/${z}/${x}/${y}.png?v=${v}${extra}${relief ? "" : "&relief=0"}`);
    });
  }, [atlas, base, surface, key, images, live, extra, relief, changes, linked]);
}

/** These leave room for the names of seas, ranges and rivers. The others keep only those of the seas. */
const FULLY_NAMED = ["physical", "biome", "elevation"];
const SEAS = ["ocean", "sea", "gulf"];

export function useFeatureLabels(
  atlas: Atlas | undefined,
  { base, surface }: Mapped,
  { id, historical }: Overlay,
) {
  const labels = usePreferences((preferences) => preferences.labels);
  const features = useFeatures(labels ? base : null).data;
  const all = FULLY_NAMED.includes(id);
  useEffect(() => {
    const shown = features?.filter(({ kind }) => all || SEAS.includes(kind)) ?? [];
    const ground = historical ? "paper" : surface.land_share === 1 ? "rock" : "earth";
    atlas?.mark(
      "features",
      shown.map((feature, order) => featureLabel(surface, feature, order, ground)),
    );
  }, [atlas, surface, features, all, historical]);
}

/** `selected` is an id. */
export function useCapitals(
  atlas: Atlas | undefined,
  surface: Surface,
  nations: Seated[],
  selected: number | undefined,
  political: boolean,
) {
  const labels = usePreferences((preferences) => preferences.labels);
  useEffect(() => {
    const shown = labels || political ? nations : nations.filter(({ id }) => id === selected);
    atlas?.mark(
      "capitals",
      shown.flatMap((nation) => capitalMarker(surface, nation, nation.id === selected, labels)),
    );
  }, [atlas, surface, nations, selected, labels, political]);
}

export function useSiteMarkers(atlas: Atlas | undefined, { base, surface }: Mapped, { id, legend }: Overlay) {
  const sites = useSites(id === "strategic" ? base : null).data;
  useEffect(() => {
    const ranked = sites?.toSorted((a, b) => b.score - a.score) ?? [];
    const colorOf = (kind: string) =>
      legend.entries.find((entry) => entry.id === kind)?.color ?? ([255, 255, 255] as const);
    atlas?.mark(
      "sites",
      ranked.map((site, index) => siteMarker(surface, site, colorOf(site.kind), index / ranked.length)),
    );
  }, [atlas, surface, sites, legend]);
}
