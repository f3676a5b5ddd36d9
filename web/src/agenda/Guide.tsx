import "./agenda.css";
import { useAgenda } from "../api/agendas";
import { useAddress } from "../lib/router";
import { IconButton } from "../ui/controls";
import { stopGuiding, taskInHand, useFollowing } from "./following";
import { figureOf, Steps, TaskLinks, TaskMark } from "./parts";

/** Keeps a task's steps in sight on the screen that its link led to, and then moves on to the next task. */
export function Guide() {
  const agenda = useAgenda().data;
  const { task: picked, guided } = useFollowing();
  const shownThere = useAddress(({ screen }) => screen === "system" || screen === "agenda");
  const task = agenda && taskInHand(agenda, picked);
  if (!guided || shownThere || !task) return null;
  return (
    <aside className="task-guide" aria-label="Task in hand">
      <div>
        <strong>
          <TaskMark task={task} /> {task.title}
        </strong>
        <small>{figureOf(task)}</small>
      </div>
      {task.steps.length > 0 ? <Steps steps={task.steps} /> : <p>{task.hint}</p>}
      <TaskLinks task={task} />
      <IconButton icon="close" label="Hide the steps" onClick={stopGuiding} />
    </aside>
  );
}
