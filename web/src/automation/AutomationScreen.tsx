import "./automation.css";
import { useMutation } from "@tanstack/react-query";
import { type Automation, useAutomation } from "../api/automation";
import { whole, words } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Notice, Problem } from "../ui/controls";
import { sendEach } from "./control";
import { Answers, Deeds } from "./Deeds";
import { Journal } from "./Journal";
import { Areas, Entities } from "./Switches";

const TABS = ["suggestions", "journal", "obstacles"] as const;

function Suggestions({ automation: { suggestions, entities } }: { automation: Automation }) {
  const all = useMutation({
    mutationFn: (accept: boolean) =>
      sendEach(suggestions.map(({ id }) => ({ type: "answer_suggestion", suggestion: id, accept }))),
  });
  const suggesting = entities.some(({ suggested }) => suggested.length > 0);
  return (
    <>
      {suggestions.length > 1 && (
        <div className="answers">
          <button className="primary" disabled={all.isPending} onClick={() => all.mutate(true)}>
            Accept all
          </button>
          <button className="quiet" disabled={all.isPending} onClick={() => all.mutate(false)}>
            Dismiss all
          </button>
        </div>
      )}
      <Problem error={all.error} />
      {suggestions.length === 0 && (
        <p className="dim">
          {suggesting
            ? "None is waiting. Automation thinks again every few days, while the clock runs."
            : "Put an area on Suggest, and automation will propose what to do and wait for your word."}
        </p>
      )}
      <Deeds deeds={suggestions} actions={(deed) => <Answers suggestion={deed} />} />
    </>
  );
}

function Doings({ automation }: { automation: Automation }) {
  const { suggestions, obstacles, entities } = automation;
  const asked = useAddress((address) => address.params?.tab);
  const acting = entities.some(({ automated }) => automated.length > 0);
  const suggesting = suggestions.length > 0 || entities.some(({ suggested }) => suggested.length > 0);
  const tab = TABS.find((each) => each === asked) ?? (acting && !suggesting ? "journal" : "suggestions");
  const counts = { suggestions: suggestions.length, journal: 0, obstacles: obstacles.length };
  return (
    <div className="card stack doings">
      <div className="tabs" role="group" aria-label="Subject">
        {TABS.map((each) => (
          <button
            key={each}
            className="quiet"
            aria-pressed={each === tab}
            onClick={() => amend({ params: { tab: each } })}
          >
            {words(each)} {counts[each] > 0 && <span className="badge">{whole(counts[each])}</span>}
          </button>
        ))}
      </div>
      {tab === "suggestions" && <Suggestions automation={automation} />}
      {tab === "journal" && <Journal automation={automation} />}
      {tab === "obstacles" && obstacles.length === 0 && (
        <p className="dim">Nothing stands in automation’s way.</p>
      )}
      {tab === "obstacles" && <Deeds deeds={obstacles} />}
    </div>
  );
}

/** What the player keeps in hand and what they leave to automation, and what it makes of that. */
export default function AutomationScreen() {
  const { data: automation, error } = useAutomation();
  if (!automation) return <Problem error={error} />;
  if (!automation.faction)
    return (
      <Notice title="An observer has nothing to automate">
        <p className="dim">Start a game with a faction of your own.</p>
      </Notice>
    );
  return (
    <div className="page automation">
      <header>
        <h2>Automation</h2>
        <small>An order by hand takes that ship or colony over, until you hand it back.</small>
      </header>
      <div className="columns">
        <div className="stack">
          <div className="card">
            <Areas automation={automation} />
          </div>
          <div className="card">
            <Entities automation={automation} />
          </div>
        </div>
        <Doings automation={automation} />
      </div>
    </div>
  );
}
