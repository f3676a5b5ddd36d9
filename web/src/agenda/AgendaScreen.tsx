import "./agenda.css";
import { useAgenda } from "../api/agendas";
import { usePlayer } from "../api/markets";
import { amend, useAddress } from "../lib/router";
import { Notice, Problem } from "../ui/controls";
import { Gauge } from "../ui/Gauge";
import { Tabs } from "../ui/Tabs";
import { Calls } from "./Calls";
import { tally } from "./following";
import { LongGoals } from "./LongGoals";
import { Offers } from "./Offers";
import { StorySoFar } from "./StorySoFar";
import { Tasks } from "./Tasks";

const TABS = ["tasks", "story", "long_goals", "change_agenda"] as const;

/** The faction's goal, the tasks that lead to it, and its story. */
export default function AgendaScreen() {
  const { data: agenda, error } = useAgenda();
  const player = usePlayer();
  const asked = useAddress((address) => address.params?.tab);
  if (!agenda || !player) return <Problem error={error} />;
  if (!player.faction)
    return (
      <Notice title="An observer has no agenda">
        <p className="dim">Start a game with a faction of your own.</p>
      </Notice>
    );
  if (!agenda.agenda)
    return (
      <div className="page agenda">
        <header>
          <h2>You have no agenda</h2>
          <small>One would give you tasks and a story. You can as well do without.</small>
        </header>
        <Offers agenda={agenda} />
      </div>
    );
  const tab = TABS.find((each) => each === asked) ?? "tasks";
  const { done, all } = tally(agenda);
  return (
    <div className="page agenda">
      <header>
        <div>
          <small>
            {agenda.agenda.name}, since {agenda.agenda.began}
          </small>
          <h2>{agenda.agenda.goal}</h2>
        </div>
        <div className="agenda-tally">
          <small>
            {done} of {all} tasks done
          </small>
          <Gauge label="Tasks done" share={done / all} />
        </div>
      </header>
      <div className="agenda-bar">
        <Tabs tabs={TABS} chosen={tab} onChoose={(to) => amend({ params: { tab: to } })} />
        <Calls agenda={agenda} />
      </div>
      {tab === "tasks" && <Tasks agenda={agenda} />}
      {tab === "story" && <StorySoFar agenda={agenda} />}
      {tab === "long_goals" && <LongGoals agenda={agenda} />}
      {tab === "change_agenda" && <Offers agenda={agenda} />}
    </div>
  );
}
