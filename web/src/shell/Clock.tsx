import { seekNextEvent } from "../api/alerts";
import { setClock, useSession } from "../api/session";
import { DAY_S, duration, timeOfDay, words, YEAR_S } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { IconButton } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";

const WARPS = [1, 60, 600, 3600, 6 * 3600, DAY_S, 7 * DAY_S, 30 * DAY_S, YEAR_S, 5 * YEAR_S, 30 * YEAR_S];
const pace = (warp: number) => (warp === 1 ? "Real time" : `${duration(warp, 2)}/s`);

export function Clock() {
  const world = useSession((session) => session.world);
  const warp = world?.warp ?? 1;
  const setWarp = (to: number | undefined) => to && attempt(setClock({ warp: to }));
  const slower = WARPS.findLast((step) => step < warp);
  const faster = WARPS.find((step) => step > warp);
  const flipPause = () => attempt(setClock({ paused: !world?.paused }));
  // It is no toggle: a seek can end before the page hears of it, and a quick second press would be lost.
  const seek = () => attempt(seekNextEvent());
  useKeys({ space: flipPause, ">": seek, ",": () => setWarp(slower), ".": () => setWarp(faster) });
  if (!world) return null;
  return (
    <div className="clock" role="group" aria-label="Clock" data-paused={world.paused}>
      <time>
        {world.date}{" "}
        <span>{world.paused || (warp <= DAY_S && !world.seeking) ? timeOfDay(world.seconds) : "··:··"}</span>
      </time>
      <IconButton
        icon={world.paused ? "play" : "pause"}
        label={world.paused ? "Resume" : "Pause"}
        shortcut="Space"
        onClick={flipPause}
      />
      <IconButton
        icon="slower"
        label="Slower"
        shortcut=","
        disabled={!slower}
        onClick={() => setWarp(slower)}
      />
      <select aria-label="Warp" value={warp} onChange={(event) => setWarp(Number(event.target.value))}>
        {[...new Set([...WARPS, warp])]
          .sort((a, b) => a - b)
          .map((step) => (
            <option key={step} value={step}>
              {pace(step)}
            </option>
          ))}
      </select>
      <IconButton
        icon="faster"
        label="Faster"
        shortcut="."
        disabled={!faster}
        onClick={() => setWarp(faster)}
      />
      <button
        className="quiet seek"
        data-seeking={world.seeking}
        title="Run flat out, and stop at the next event that you do not ignore (>)"
        onClick={seek}
      >
        <Icon name="step" /> Next event
      </button>
      <span className="state">{world.paused ? "Paused" : ""}</span>
      {!world.paused && !world.seeking && world.held_by && (
        <p className="held">
          Held back to {pace(world.reached_warp)} by {words(world.held_by).toLowerCase()}
        </p>
      )}
    </div>
  );
}
