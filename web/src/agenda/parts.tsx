import type { Effect, Reading, Task } from "../api/agendas";
import { seekNextEvent } from "../api/alerts";
import { useWorld } from "../api/session";
import { Gauge } from "../ui/Gauge";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { beGuided } from "./following";

export const Effects = ({ effects, none }: { effects: Effect[]; none?: string }) => (
  <span className="effects">
    {effects.map(({ text, good }) => (
      <span key={text} className={good ? "gain" : "warning"}>
        {text}
      </span>
    ))}
    {effects.length === 0 && <span className="dim">{none}</span>}
  </span>
);

export const Prose = ({ paragraphs }: { paragraphs: string[] }) => (
  <div className="story-prose">
    {paragraphs
      .flatMap((paragraph) => paragraph.split("\n\n"))
      .map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
  </div>
);

export const Readings = ({ readings }: { readings: Reading[] }) => (
  <ul className="goal-readings">
    {readings.map(({ label, figure, progress, met }) => (
      <li key={label} data-met={met}>
        <span>{label}</span>
        <Gauge label={label} share={progress} />
        <output>{figure}</output>
      </li>
    ))}
  </ul>
);

const STATES = { open: "Open", done: "Done", failed: "Not done" };

/** A ring that fills as the task does. */
export const TaskMark = ({ task: { state, progress } }: { task: Task }) => (
  <svg className="task-mark" viewBox="0 0 16 16" data-state={state} role="img" aria-label={STATES[state]}>
    <circle cx={8} cy={8} r={6} />
    {state === "open" && <circle cx={8} cy={8} r={6} pathLength={1} strokeDasharray={`${progress} 1`} />}
    {state === "done" && <path d="M5.2 8.2l2 2 3.7-4" />}
    {state === "failed" && <path d="M5 8h6" />}
  </svg>
);

/** The figure of a task that has one condition, or else how many of them are met. */
export function figureOf({ conditions }: Task) {
  const met = conditions.filter((condition) => condition.met);
  return conditions.length > 1 ? `${met.length} of ${conditions.length} parts` : conditions[0]?.figure;
}

export const Steps = ({ steps }: { steps: string[] }) => (
  <ol className="task-steps">
    {steps.map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ol>
);

export function NextEventButton({ label, primary }: { label: string; primary?: boolean }) {
  const seeking = useWorld((world) => world.seeking);
  return (
    <button
      className={primary ? "primary" : undefined}
      disabled={seeking}
      onClick={() => attempt(seekNextEvent())}
    >
      <Icon name="step" /> {label}
    </button>
  );
}

/** Where to click for a task, the likeliest first. */
export const TaskLinks = ({ task }: { task: Task }) => (
  <div className="task-links">
    {task.links.map(({ label, to }, index) =>
      to === "next_event" ? (
        <NextEventButton key={to} label={label} primary={index === 0} />
      ) : (
        <a
          key={to + label}
          className={index === 0 ? "button primary" : "button"}
          href={to}
          onClick={() => beGuided(task)}
        >
          <span className="name">{label}</span>
        </a>
      ),
    )}
  </div>
);
