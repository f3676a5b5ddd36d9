import "./missions.css";
import type { ReactNode } from "react";
import type { Stretch } from "../api/missions";
import { dateOf, DAY_S, days, words } from "../lib/format";
import { ticksBetween } from "./scale";

export interface Lane {
  key: string;
  label: ReactNode;
  current?: boolean;
  past: Stretch[];
  future: Stretch[];
}

const ACTIVITIES = ["waiting", "flying", "working", "stuck"] as const;

/** What each ship has done, and in paler bars what it is going to do. */
export function Timeline({ lanes, now }: { lanes: Lane[]; now: number }) {
  const all = lanes.flatMap(({ past, future }) => [...past, ...future]);
  const begin = Math.min(now, ...all.map((stretch) => stretch.begin));
  const end = Math.max(begin + 3 * DAY_S, now, ...all.map((stretch) => stretch.end));
  const at = (seconds: number) => `${(100 * (seconds - begin)) / (end - begin)}%`;
  const bar = (when: string) => (stretch: Stretch, index: number) => (
    <span
      key={`${when}${index}`}
      className={`stretch ${stretch.activity} ${when}`}
      style={{ left: at(stretch.begin), width: at(begin + stretch.end - stretch.begin) }}
      title={`${stretch.text} From ${dateOf(stretch.begin)}, for ${days((stretch.end - stretch.begin) / DAY_S)}.`}
    >
      {(stretch.end - stretch.begin) / (end - begin) > 0.1 && stretch.text.replace(/\.$/, "")}
    </span>
  );
  return (
    <div className="mission-timeline" role="group" aria-label="Timeline">
      <div className="lane axis">
        <span />
        <div>
          {ticksBetween(begin, end).map(({ seconds, label }) => (
            <small key={seconds} style={{ left: at(seconds) }}>
              {label}
            </small>
          ))}
        </div>
      </div>
      {lanes.map(({ key, label, current, past, future }) => (
        <div key={key} className="lane" aria-current={current}>
          {label}
          <div>
            {past.map(bar("past"))}
            {future
              .filter((stretch) => stretch.end > now)
              .map((stretch) => ({ ...stretch, begin: Math.max(stretch.begin, now) }))
              .map(bar("future"))}
            <i style={{ left: at(now) }} />
          </div>
        </div>
      ))}
      <ul className="key">
        {ACTIVITIES.map((activity) => (
          <li key={activity}>
            <span className={`swatch ${activity}`} /> {words(activity)}
          </li>
        ))}
        <li>Paler bars are forecast.</li>
      </ul>
    </div>
  );
}
