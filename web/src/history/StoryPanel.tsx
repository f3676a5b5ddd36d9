import type { ReactNode } from "react";
import type { Story, Telling, War } from "../api/history";
import { sendOrder } from "../api/session";
import { compact, count, percent, words } from "../lib/format";
import { IconButton, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { ObserverOnly } from "../ui/ObserverOnly";
import { attempt } from "../ui/toasts";
import { EventLink, EventRow, NationLink, warTitle, yearSpan } from "./links";
import { closePanel, showYear, useGuide } from "./place";

const DEEPEST_INDENT = 5;

/** Each cause under the event that it led to, and only once. */
function Causes({ story: { event, causes } }: { story: Story }) {
  const untold = new Map(causes.map((cause) => [cause.id, cause]));
  function behind(effect: Telling, depth: number): ReactNode {
    const direct = effect.causes.toReversed().flatMap((id) => untold.get(id) ?? []);
    for (const { id } of direct) untold.delete(id);
    return (
      direct.length > 0 && (
        <ol className={depth > 0 && depth < DEEPEST_INDENT ? "because" : undefined}>
          {direct.map((cause) => (
            <li key={cause.id}>
              <EventRow event={cause} />
              {behind(cause, depth + 1)}
            </li>
          ))}
        </ol>
      )
    );
  }
  return (
    <Section title="Causes" note={causes.length > 1 && "each under what it led to"}>
      {behind(event, 0) || <p className="dim">No earlier event led to this.</p>}
    </Section>
  );
}

function Sides({ war, gains }: { war: War; gains: Story["gains"] }) {
  return (
    <div className="sides">
      {war.sides.map(({ nations, exhaustion, dead }, side) => {
        const won = gains.filter((gain) => gain.side === side).map(({ province }) => province);
        return (
          <Section key={side} title={side ? "Defenders" : "Attackers"}>
            <ul>
              {nations.map((nation) => (
                <li key={nation.id}>
                  <NationLink nation={nation} />
                </li>
              ))}
            </ul>
            {won.length > 0 && <small title={won.join(", ")}>Took {count(won.length, "province")}</small>}
            {exhaustion !== null && (
              <small>
                {compact(dead ?? 0)} dead, {percent(Math.min(exhaustion, 1))} spent
              </small>
            )}
          </Section>
        );
      })}
    </div>
  );
}

function Outcome({ war }: { war: War }) {
  const { first_year: first, last_year: last } = war;
  return (
    <Section title="Outcome">
      {war.outcome ? (
        <EventLink event={war.peace}>{war.outcome}</EventLink>
      ) : (
        <p className="dim">It is still being fought.</p>
      )}
      <dl>
        {war.sieges.map(({ province, progress, besieger }) => (
          <Figure key={province} label={`${besieger.short_name} besieges ${province}`}>
            {percent(progress)}
          </Figure>
        ))}
      </dl>
      <div className="actions spaced">
        <button title={`The borders of ${first - 1}`} onClick={() => showYear(first - 1)}>
          Before
        </button>
        <button title={`The borders of ${last ?? "today"}`} onClick={() => showYear(last ?? undefined)}>
          {last === null ? "Now" : "After"}
        </button>
        {last === null && (
          <ObserverOnly>
            <button onClick={() => attempt(sendOrder({ type: "force_peace", war: war.id }))}>
              Force peace
            </button>
          </ObserverOnly>
        )}
      </div>
    </Section>
  );
}

/** One event, with what led to it and what came of it. */
export function StoryPanel({ story }: { story: Story }) {
  const guide = useGuide();
  const { event, war, effects } = story;
  return (
    <aside className="panel right" aria-label="Event">
      <header>
        <div className="heading banner">
          <div>
            <h2>{war ? warTitle(war) : words(event.kind)}</h2>
            <small>{war ? `War, ${yearSpan(war.first_year, war.last_year)}` : event.year}</small>
          </div>
          <IconButton icon="target" label="Show its place" onClick={() => guide.visitEvent(event.id)} />
          <IconButton icon="close" label="Close" shortcut="Esc" onClick={closePanel} />
        </div>
        <p className="sentence">{event.text}</p>
        {!war && (
          <div className="key">
            {event.who.map((nation) => (
              <NationLink key={nation.id} nation={nation} />
            ))}
          </div>
        )}
      </header>
      {war && <Sides war={war} gains={story.gains} />}
      {war && <Outcome war={war} />}
      <Causes story={story} />
      {effects.length > 0 && (
        <Section title={war ? "Course" : "What came of it"}>
          <ol>
            {effects.map((effect) => (
              <li key={effect.id}>
                <EventRow event={effect} />
              </li>
            ))}
          </ol>
        </Section>
      )}
    </aside>
  );
}
