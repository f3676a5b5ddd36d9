import "./agenda.css";
import { useAgenda } from "../api/agendas";
import { href } from "../lib/address";
import { flip, usePreferences } from "../lib/preferences";
import { IconButton } from "../ui/controls";
import { Calls } from "./Calls";
import { follow, openTasks, tally, taskInHand, useFollowing } from "./following";
import { figureOf, Steps, TaskLinks, TaskMark } from "./parts";

/** The open tasks, over the system view, with how to do the one in hand. */
export function Tracker() {
  const agenda = useAgenda().data;
  const picked = useFollowing((following) => following.task);
  const unfolded = usePreferences((preferences) => preferences.tracker);
  if (!agenda?.agenda) return null;
  const inHand = taskInHand(agenda, picked);
  const { done, all } = tally(agenda);
  return (
    <aside className="panel tracker" aria-label="Tasks">
      <div>
        <h3>
          <a href={href({ screen: "agenda" })}>{agenda.agenda.name}</a>
          <span>
            {done} of {all}
          </span>
          <IconButton
            icon={unfolded ? "minus" : "plus"}
            label={unfolded ? "Fold the tasks" : "Unfold the tasks"}
            onClick={() => flip("tracker")}
          />
        </h3>
        <Calls agenda={agenda} />
        {unfolded &&
          openTasks(agenda).map((task) => (
            <div key={task.id}>
              <button className="row" aria-expanded={task === inHand} onClick={() => follow(task)}>
                <TaskMark task={task} />
                <span className="name">{task.title}</span>
                <small className={task.late ? "warning" : undefined}>{figureOf(task)}</small>
              </button>
              {task === inHand && (
                <div className="how">
                  {task.steps.length > 0 ? <Steps steps={task.steps} /> : <p>{task.hint}</p>}
                  <TaskLinks task={task} />
                </div>
              )}
            </div>
          ))}
      </div>
    </aside>
  );
}
