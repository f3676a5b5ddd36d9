import { type Agenda, type Ark, type Group, type Task, useArks } from "../api/agendas";
import { href } from "../lib/address";
import { Section } from "../ui/controls";
import { OrderButton } from "../ui/OrderButton";
import { Confirm } from "./Confirm";
import { ownTasks } from "./following";
import { Readings, TaskLinks, TaskMark } from "./parts";

const LongGoal = ({ group, tasks }: { group: Group; tasks: Task[] }) => (
  <section className="card long-goal" aria-label={group.title}>
    <h2>{group.title}</h2>
    <p className="group-text">{group.text}</p>
    {tasks.map((task) => (
      <div key={task.id} className="stack">
        <strong>
          <TaskMark task={task} /> {task.title} <small>{task.settled}</small>
        </strong>
        {task.state === "open" && (
          <>
            <p className="description">{task.hint}</p>
            <Readings readings={task.conditions} />
            <TaskLinks task={task} />
          </>
        )}
      </div>
    ))}
    {!group.open && (
      <>
        <p className="description">{group.tasks.join(". ")}.</p>
        <div className="task-links">
          <OrderButton order={{ type: "pursue_goal", group: group.id }}>Take it up</OrderButton>
          <small>It adds its tasks to your list. The agenda does not need them.</small>
        </div>
      </>
    )}
  </section>
);

const ArkChecks = ({ ark }: { ark: Ark }) => (
  <div className="stack">
    <a href={href({ screen: "ship", entity: ark.id })}>{ark.name}</a>
    <Readings readings={ark.checks} />
    <div className="task-links">
      <Confirm
        label="Send onward"
        question={`Send ${ark.name} to another star?`}
        order={{ type: "send_onward", ship: ark.id }}
        disabled={!ark.fit}
      >
        <p>The ship, its cargo and everyone aboard leave the system for good.</p>
      </Confirm>
      {!ark.fit && <small>It must pass every check first.</small>}
    </div>
  </div>
);

/** What any agenda may go on to, and the ships that could leave for another star. */
export function LongGoals({ agenda }: { agenda: Agenda }) {
  const arks = useArks();
  const tasks = ownTasks(agenda);
  return (
    <div className="columns">
      <div className="stack">
        {agenda.groups
          .filter((group) => group.long_goal)
          .map((group) => (
            <LongGoal key={group.id} group={group} tasks={tasks.filter((task) => task.group === group.id)} />
          ))}
      </div>
      <div className="card">
        <Section title="Ships that could go onward">
          <div className="arks">
            {arks.map((ark) => (
              <ArkChecks key={ark.id} ark={ark} />
            ))}
          </div>
          {arks.length === 0 && (
            <p className="dim">
              None of yours has cryo-beds. The <a href={href({ screen: "designer" })}>Designer</a> can
              generate a colony ship.
            </p>
          )}
        </Section>
      </div>
    </div>
  );
}
