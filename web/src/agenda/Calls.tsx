import type { Agenda } from "../api/agendas";
import { epilogueOf, read } from "./following";
import { ENDINGS } from "./StorySoFar";

/** What wants the player's eye before any task does: a decision, a looming loss, the ending. */
export function Calls({ agenda }: { agenda: Agenda }) {
  const epilogue = epilogueOf(agenda);
  return (
    <>
      {agenda.story && (
        <button className="agenda-call" data-tone="warning" onClick={() => read("story")}>
          <span className="name">Decide: {agenda.story.title}</span> <small>by {agenda.story.due}</small>
        </button>
      )}
      {agenda.dangers.map(
        ({ title, lost_on: lostOn }) =>
          lostOn && (
            <p key={title} className="agenda-call" data-tone="danger">
              <span className="name">{title}</span> <small>lost on {lostOn}</small>
            </p>
          ),
      )}
      {epilogue && (
        <button
          className="agenda-call"
          data-tone={epilogue.ending === "won" ? "good" : "danger"}
          onClick={() => read("epilogue")}
        >
          <span className="name">
            {ENDINGS[epilogue.ending]} on {epilogue.date}
          </span>{" "}
          <small>Read the epilogue</small>
        </button>
      )}
    </>
  );
}
