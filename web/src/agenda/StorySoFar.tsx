import type { Agenda, Decision, Epilogue } from "../api/agendas";
import { Effects, Prose } from "./parts";

export const ENDINGS = { won: "Fulfilled", lost: "Lost" };

export const Outcome = ({ decision }: { decision: Decision }) => (
  <div className="story-outcome">
    <small>
      {decision.by_default ? "Chosen for you" : "You chose"}: {decision.choice}
    </small>
    <Prose paragraphs={[decision.outcome]} />
    <Effects effects={decision.effects} />
  </div>
);

export const EpilogueText = ({ epilogue }: { epilogue: Epilogue }) => (
  <div className="epilogue" data-ending={epilogue.ending}>
    <small>
      {epilogue.name} · {ENDINGS[epilogue.ending]} on {epilogue.date}
    </small>
    <h2>{epilogue.title}</h2>
    <Prose paragraphs={epilogue.paragraphs} />
  </div>
);

/** Every epilogue and decision, the latest first. */
export function StorySoFar({ agenda: { history, epilogues } }: { agenda: Agenda }) {
  const entries = [...history, ...epilogues].sort((a, b) => b.date.localeCompare(a.date));
  return (
    <div className="story-so-far">
      {entries.length === 0 && (
        <p className="dim">Nothing has happened yet. Your decisions, and what came of them, are kept here.</p>
      )}
      {entries.map((entry) => (
        <article key={entry.date + entry.title} className="card">
          {"ending" in entry ? (
            <EpilogueText epilogue={entry} />
          ) : (
            <>
              <small>{entry.date}</small>
              <h2>{entry.title}</h2>
              <Prose paragraphs={[entry.text]} />
              <Outcome decision={entry} />
            </>
          )}
        </article>
      ))}
    </div>
  );
}
