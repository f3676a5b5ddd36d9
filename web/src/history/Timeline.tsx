import { useEffect, useEffectEvent, useState } from "react";
import type { History } from "../api/history";
import { useKeys } from "../lib/hooks";
import { isSite } from "../lib/site";
import { roundAbove } from "../map/grid";
import { IconButton } from "../ui/controls";

const FRAME_MS = 160;
const KEPT_FRAME_MS = 900;
const FRAMES_IN_ALL = 250;
const MOST_TICKS = 10;

interface Props {
  history: History;
  /** None for the present. */
  year: number | undefined;
  /** Whether the map has caught up with `year`. */
  drawn: () => boolean;
  onYear: (year: number | undefined) => void;
}

export function Timeline({
  history: { first_year: first, year: present, kept_years: kept },
  year,
  drawn,
  onYear,
}: Props) {
  const [played, setPlayed] = useState(false);
  const playing = played && year !== undefined;
  const span = present - first;
  function turnTo(to: number) {
    if (to >= present) setPlayed(false);
    onYear(to < present ? to : undefined);
  }
  const step = useEffectEvent(() => {
    if (year !== undefined && drawn())
      turnTo(kept ? (kept.find((each) => each > year) ?? present) : year + Math.ceil(span / FRAMES_IN_ALL));
  });
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(step, isSite ? KEPT_FRAME_MS : FRAME_MS);
    return () => clearInterval(timer);
  }, [playing]);
  function flipPlay() {
    setPlayed(!playing);
    if (year === undefined) turnTo(first);
  }
  useKeys({ q: flipPlay });

  const gap = roundAbove(Math.max(span / MOST_TICKS, 1));
  const ticks = [];
  for (let tick = Math.ceil(first / gap) * gap; span > 0 && tick <= present; tick += gap) ticks.push(tick);
  return (
    <div className="timeline" role="group" aria-label="Years" data-past={year !== undefined}>
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Stop the years" : "Play the years"}
        shortcut="Q"
        disabled={span === 0}
        onClick={flipPlay}
      />
      <output aria-live="off">{year ?? present}</output>
      <div className="track">
        <input
          type="range"
          aria-label="Year"
          min={first}
          max={present}
          value={year ?? present}
          disabled={span === 0}
          onChange={({ target }) => {
            setPlayed(false);
            const to = target.valueAsNumber;
            const now = year ?? present;
            // One press of an arrow key goes on to the next year that is kept.
            turnTo(kept && to === now + 1 ? (kept.find((each) => each > now) ?? present) : to);
          }}
          // Or it would keep the map's keys for itself.
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
        <div className="ticks" aria-hidden>
          {ticks.map((tick) => (
            <span key={tick} style={{ left: `${(100 * (tick - first)) / span}%` }}>
              {tick}
            </span>
          ))}
        </div>
      </div>
      <button disabled={year === undefined} onClick={() => turnTo(present)}>
        Present
      </button>
    </div>
  );
}
