import type { Agenda, Danger, Group, Task } from "../api/agendas";
import { days } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Section } from "../ui/controls";
import { Confirm } from "./Confirm";
import { follow, ownTasks, taskInHand, useFollowing } from "./following";
import { Effects, figureOf, Readings, Steps, TaskLinks, TaskMark } from "./parts";

function noteOn(task: Task) {
  if (task.state === "open") return task.late ? `overdue · ${figureOf(task)}` : figureOf(task);
  return task.ignored ? "set aside" : task.state === "done" ? task.settled : "not done";
}

function GroupOfTasks({ group, tasks, chosen }: { group: Group; tasks: Task[]; chosen: Task | undefined }) {
  function choose(task: Task) {
    follow(task);
    amend({ params: { task: task.state === "open" ? undefined : task.id } });
  }
  const done = tasks.filter(({ state }) => state === "done").length;
  const waits = group.after.length > 0 ? `after ${group.after.join(" and ")}` : undefined;
  return (
    <Section title={group.title} note={group.open ? `${done} of ${tasks.length}` : waits}>
      {tasks.map((task) => (
        <button key={task.id} className="row" aria-current={task === chosen} onClick={() => choose(task)}>
          <TaskMark task={task} />
          <span className="name">{task.title}</span>
          <small className={task.late && task.state === "open" ? "warning" : undefined}>{noteOn(task)}</small>
        </button>
      ))}
      {!group.open && <p className="dim coming">{group.tasks.join(" · ")}</p>}
    </Section>
  );
}

const Dangers = ({ dangers }: { dangers: Danger[] }) => (
  <div className="card">
    <Section title="Ways to lose">
      <ul className="dangers">
        {dangers.map(({ title, conditions, for_days: grace, lost_on: lostOn }) => (
          <li key={title}>
            <span className={lostOn ? "warning" : undefined}>
              {title}
              {lostOn && `: lost on ${lostOn}, unless it is mended`}
            </span>
            <small>
              {conditions.map(({ label, figure }) => `${label}: ${figure}`).join(", and ")}
              {!!grace && `, for ${days(grace)}`}
            </small>
          </li>
        ))}
      </ul>
    </Section>
  </div>
);

const Stakes = ({ task }: { task: Task }) => (
  <dl className="stakes">
    {task.reward.length > 0 && (
      <>
        <dt>Reward</dt>
        <dd>
          <Effects effects={task.reward} />
        </dd>
      </>
    )}
    {task.deadline && (
      <>
        <dt>{task.late ? "Was due" : "Due"}</dt>
        <dd>
          {task.deadline}. {task.late ? "It can still be done." : "If it is late:"}{" "}
          <Effects effects={task.if_late} />
        </dd>
      </>
    )}
    <dt>To set aside</dt>
    <dd>
      <Effects effects={task.if_ignored} none="Nothing" />
      <Confirm
        label="Set aside"
        question={`Set aside “${task.title}”?`}
        order={{ type: "ignore_goal", task: task.id }}
      >
        <p>The agenda goes on without it. It is lost if you set aside half of its tasks or more.</p>
        <Effects effects={task.if_ignored} />
      </Confirm>
    </dd>
  </dl>
);

function verdictOn({ state, settled, ignored, late }: Task) {
  if (state === "done") return `Done on ${settled}${late ? ", after it was due" : ""}.`;
  return ignored
    ? `Set aside on ${settled}. It will still count if you do it.`
    : `It was not done when the agenda was lost, on ${settled}.`;
}

const TaskInDetail = ({ task, group }: { task: Task; group: Group | undefined }) => (
  <article className="card task-detail" aria-label="Task">
    {group && <p className="group-text">{group.text}</p>}
    <h2>{task.title}</h2>
    {task.state !== "open" && <p className={task.state === "done" ? "gain" : "dim"}>{verdictOn(task)}</p>}
    <p>{task.hint}</p>
    {task.conditions.length > 0 && <Readings readings={task.conditions} />}
    {task.steps.length > 0 && <Steps steps={task.steps} />}
    {task.links.length > 0 && <TaskLinks task={task} />}
    {task.state === "open" && <Stakes task={task} />}
  </article>
);

/** The groups on the left, and how to do the chosen task on the right. */
export function Tasks({ agenda }: { agenda: Agenda }) {
  const asked = useAddress((address) => address.params?.task);
  const picked = useFollowing((following) => following.task);
  const tasks = ownTasks(agenda);
  const chosen = tasks.find(({ id }) => id === asked) ?? taskInHand(agenda, picked) ?? tasks.at(-1);
  return (
    <div className="columns">
      <div className="card task-groups">
        {agenda.groups
          .filter(({ open, required }) => open || required)
          .map((group) => (
            <GroupOfTasks
              key={group.id}
              group={group}
              tasks={tasks.filter((task) => task.group === group.id)}
              chosen={chosen}
            />
          ))}
      </div>
      <div className="stack">
        {chosen && (
          <TaskInDetail
            key={chosen.id}
            task={chosen}
            group={agenda.groups.find(({ id }) => id === chosen.group)}
          />
        )}
        {agenda.dangers.length > 0 && <Dangers dangers={agenda.dangers} />}
      </div>
    </div>
  );
}
