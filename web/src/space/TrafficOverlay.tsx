import { useEffect, useRef } from "react";
import { useColonies } from "../api/colonies";
import { useGoods, useLanes, usePlayer } from "../api/markets";
import { usePolitics } from "../api/rivalry";
import { useFleet } from "../api/ships";
import { usePreferences } from "../lib/preferences";
import { useAddress } from "../lib/router";
import type { Frame } from "./frame";
import type { SpaceView } from "./SpaceView";
import { paintTraffic } from "./trafficPaint";

/** Ships, colonies and trade, over the picture of the system. */
export function TrafficOverlay({ view, steered }: { view: SpaceView; steered: number | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const links = useRef<HTMLDivElement>(null);
  const shown = usePreferences();
  const close = useAddress((address) => address.screen === "body");
  const fleet = useFleet().data;
  const colonies = useColonies();
  const lanes = useLanes(shown.trade && !close).data?.items;
  const goods = useGoods();
  const powers = usePolitics().data?.items;
  const player = usePlayer()?.faction?.id;
  useEffect(() => {
    const [context, root] = [canvas.current?.getContext("2d"), links.current];
    if (!context || !root) return;
    const traffic = {
      fleet: shown.ships && !close ? fleet : undefined,
      colonies: shown.colonies && !close ? colonies : [],
      lanes: lanes ?? [],
      goods,
      powers: close ? [] : (powers ?? []),
      player,
      steered,
    };
    const paint = (frame: Frame) => paintTraffic(context, root, traffic, frame);
    view.watchers.add(paint);
    view.redraw();
    return () => void view.watchers.delete(paint);
  }, [view, fleet, colonies, lanes, goods, powers, player, steered, shown, close]);
  return (
    <div className="traffic">
      <canvas ref={canvas} />
      <div ref={links} />
    </div>
  );
}
