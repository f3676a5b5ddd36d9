import "./map.css";
import type BaseLayer from "ol/layer/Base";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Overlay, Place } from "../api/types";
import { useKeys } from "../lib/hooks";
import { watchOverzoom } from "../lib/overzoom";
import { flip, usePreferences } from "../lib/preferences";
import { isSite } from "../lib/site";
import { Toggle, ZoomButtons } from "../ui/controls";
import { FrameRate } from "../ui/FrameRate";
import type { Atlas, Hit, Viewpoint } from "./Atlas";
import { tileAt } from "./grid";
import { Inspector } from "./Inspector";
import { ScaleBar } from "./Legend";
import { OverlayBar } from "./OverlayBar";
import {
  type ImageQuery,
  type Mapped,
  useAtlas,
  useFeatureLabels,
  useOverlay,
  useSiteMarkers,
} from "./useAtlas";

const PAN_PX = 60;

export interface MapSheetProps {
  mapped: Mapped;
  overlay: Overlay;
  /** Those to choose from, in place of the surface's own. */
  overlays?: Overlay[];
  query?: ImageQuery;
  /** The past year that the inspector tells of. */
  year?: number;
  /** Laid over the map; from `zIndex` 10 up, over all of its own. */
  layers?: BaseLayer[];
  /** Further controls for the bottom toolbar. */
  tools?: ReactNode;
  label: string;
  onOverlay: (id: string) => void;
  /** Hands over the atlas, whose `map` takes further layers and interactions. */
  onAtlas?: (atlas: Atlas | undefined) => void;
  onClick?: (at: Place | null, hit?: Hit) => void;
  /** Clicks change the world, and are not for looking. */
  editing?: boolean;
  start?: Viewpoint;
  onMove?: (viewpoint: Viewpoint) => void;
  /** The user zooms in from the closest view. */
  onZoomPast?: (at: Place) => void;
  /** Leaves out the inspector, for a sheet with little room. */
  uninspected?: boolean;
  children?: ReactNode;
}

/** A map with its toolbars, inspector and keys. It needs no game, and fills the grid cell that it is put in. */
export function MapSheet(props: MapSheetProps) {
  const { mapped, overlay, label, onOverlay, onAtlas, onClick, editing, start, onMove, children } = props;
  const { base, surface } = mapped;
  const { overlays = surface.overlays, query, year, layers, tools, onZoomPast, uninspected = isSite } = props;
  const stage = useRef<HTMLDivElement>(null);
  const inspector = usePreferences((preferences) => preferences.inspector) && !uninspected;
  const graticule = usePreferences((preferences) => preferences.graticule);
  const { atlas, pointed, viewpoint } = useAtlas(stage, surface, start, {
    click: (at, hit) => onClick?.(at, hit),
    move: (now) => onMove?.(now),
  });
  useEffect(() => onAtlas?.(atlas), [atlas, onAtlas]);
  useEffect(() => atlas?.graticule.setVisible(graticule), [atlas, graticule]);
  useEffect(() => {
    layers?.forEach((layer) => atlas?.map.addLayer(layer));
    return () => layers?.forEach((layer) => atlas?.map.removeLayer(layer));
  }, [atlas, layers]);
  useOverlay(atlas, mapped, overlay, query);
  useFeatureLabels(atlas, mapped, overlay);
  useSiteMarkers(atlas, mapped, overlay);

  function zoomPast(coordinate: number[]) {
    const at = tileAt(surface, coordinate);
    if (at) onZoomPast?.(at);
  }
  const wheelPast = useEffectEvent(zoomPast);
  useEffect(() => {
    if (!atlas || !stage.current) return;
    return watchOverzoom(
      stage.current,
      1,
      () => atlas.isClosest(),
      (event) => wheelPast(atlas.map.getEventCoordinate(event)),
    );
  }, [atlas]);

  const zoom = (steps: number) =>
    steps > 0 && atlas?.isClosest() ? zoomPast(atlas.centre()) : atlas?.zoom(steps);
  useKeys({
    d: () => flip("graticule"),
    i: uninspected ? undefined : () => flip("inspector"),
    s: () => flip("relief"),
    l: () => flip("labels"),
    arrowleft: () => atlas?.pan(-PAN_PX, 0),
    arrowright: () => atlas?.pan(PAN_PX, 0),
    arrowup: () => atlas?.pan(0, -PAN_PX),
    arrowdown: () => atlas?.pan(0, PAN_PX),
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    "0": () => atlas?.showWhole(),
    enter: () => onClick?.(pointed),
  });

  return (
    <div className="sheet">
      <div ref={stage} className={editing ? "atlas editing" : "atlas"} role="img" aria-label={label} />
      <OverlayBar overlays={overlays} chosen={overlay.id} onChoose={onOverlay} />
      {inspector && pointed && <Inspector base={base} at={pointed} overlay={overlay} year={year} />}
      <div className="toolbar bottom">
        {tools}
        {!isSite && <Toggle name="relief" label="Relief" shortcut="S" />}
        <Toggle name="labels" label="Labels" shortcut="L" />
        <Toggle name="graticule" label="Grid" shortcut="D" />
        {!uninspected && <Toggle name="inspector" label="Inspector" shortcut="I" />}
        {viewpoint && <ScaleBar surface={surface} viewpoint={viewpoint} />}
        <ZoomButtons zoom={zoom} whole="Whole map" showWhole={() => atlas?.showWhole()} />
        {atlas && <FrameRate view={atlas} />}
      </div>
      {children}
    </div>
  );
}
