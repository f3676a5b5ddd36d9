import { type Branch, type Milestone, type Science, useMilestones } from "../api/science";
import { sendOrder } from "../api/session";
import { href } from "../lib/address";
import { whole } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Section } from "../ui/controls";
import { Gauge } from "../ui/Gauge";
import { Segmented } from "../ui/Segmented";
import { TableHead } from "../ui/TableHead";
import { attempt } from "../ui/toasts";
import { Laboratories, Transmitters } from "./Posts";
import {
  gigabytes,
  milestonesAhead,
  pointsADay,
  PRIORITIES,
  priorityOf,
  prospectOf,
  sharesWith,
  tint,
} from "./study";

const PRIORITY_TIPS = {
  off: "The laboratories leave its data for later",
  low: "A quarter of the usual share of the laboratories’ work",
  normal: "What one branch has no data for goes to the others",
  high: "Four times the usual share of the laboratories’ work",
};

interface BranchProps {
  science: Science;
  branch: Branch;
  ahead: Milestone[];
}

function BranchRow({ science, branch, ahead: [next], chosen }: BranchProps & { chosen: boolean }) {
  const prospect = prospectOf(branch, science);
  const gift = next?.level === branch.level + 1 ? next.name : null;
  return (
    <tr
      aria-current={chosen}
      style={tint(branch.color)}
      onClick={() => amend({ params: { branch: branch.id } })}
    >
      <td>
        <button className="pick">
          <span className="level" title={`Level ${branch.level} of ${science.top_level}`}>
            {branch.level}
          </span>
          {branch.name}
        </button>
      </td>
      <td className="text toward">
        {branch.points_needed !== null && (
          <p>
            <span className={gift ? "name" : "name dim"}>{gift ?? "A bonus"}</span>
            <small>
              {whole(Math.floor(branch.points))} of {whole(branch.points_needed)} points
            </small>
          </p>
        )}
        <Gauge
          label={`${branch.name}, toward its next level`}
          share={branch.points_needed ? branch.points / branch.points_needed : 1}
          color={branch.color}
        />
      </td>
      <td className={prospect.stalled ? "warning" : undefined} title={pointsADay(branch.points_day)}>
        {prospect.text}
      </td>
      <td title={`${gigabytes(branch.inflow_gb_day)} more each day`}>{gigabytes(branch.waiting_gb)}</td>
      <td>
        <Segmented
          label={`Priority of ${branch.name}`}
          options={PRIORITIES}
          chosen={priorityOf(branch.share)}
          tips={PRIORITY_TIPS}
          onChoose={(priority) =>
            attempt(
              sendOrder({ type: "set_research", shares: sharesWith(science.branches, branch.id, priority) }),
            )
          }
        />
      </td>
    </tr>
  );
}

function holdUp({ science, branch }: BranchProps) {
  if (branch.points_needed === null) return "There is nothing more to learn in it.";
  if (science.capacity_points_day === 0) return "Its data is piling up, for no laboratory is at work.";
  if (branch.share === 0) return "It is switched off, so its data is kept for later.";
  return branch.waiting_gb <= branch.inflow_gb_day
    ? "The laboratories use its data as fast as it comes. To go faster, gather more."
    : `It gets ${pointsADay(branch.points_day)}. To go faster, raise its priority or add laboratories.`;
}

const BranchCard = (props: BranchProps) => (
  <aside className="card branch" aria-label="Branch" style={tint(props.branch.color)}>
    <header>
      <h2>{props.branch.name}</h2>
      <p className="description">{props.branch.description}</p>
      <p className="hold-up">{holdUp(props)}</p>
    </header>
    <Section title="Where its data comes from" note="so far">
      <ul className="science-list">
        {props.branch.sources.map((source) => (
          <li key={source.name}>
            <span>{source.name}</span>
            <span className={source.gathered_gb > 0 ? undefined : "dim"}>
              {gigabytes(source.gathered_gb)}
            </span>
            <small>{source.hint}</small>
            {!!source.gb_day && <small className="gain">+{gigabytes(source.gb_day)} a day</small>}
          </li>
        ))}
      </ul>
    </Section>
    {props.ahead.length > 0 && (
      <Section title="Milestones ahead">
        <ul className="science-list">
          {props.ahead.map(({ id, name, level, branch }) => (
            <li key={id}>
              <a
                href={href({
                  screen: "science",
                  params: { tab: "technology", branch, level: String(level) },
                })}
              >
                {name}
              </a>
              <small>level {level}</small>
            </li>
          ))}
        </ul>
      </Section>
    )}
  </aside>
);

export function Research({ science }: { science: Science }) {
  const milestones = useMilestones();
  const asked = useAddress((address) => address.params?.branch);
  const chosen = science.branches.find(({ id }) => id === asked) ?? science.branches[0];
  const about = (branch: Branch) => ({ science, branch, ahead: milestonesAhead(milestones, branch) });
  return (
    <div className="columns">
      <div className="stack">
        <div className="card">
          <table className="table branches" aria-label="Branches">
            <TableHead
              titles={["Branch", "Next level", "Due in", "Data waiting", "Priority"]}
              text={["Next level"]}
            />
            <tbody>
              {science.branches.map((branch) => (
                <BranchRow key={branch.id} {...about(branch)} chosen={branch === chosen} />
              ))}
            </tbody>
          </table>
        </div>
        <div className="halves">
          <Laboratories science={science} />
          <Transmitters science={science} />
        </div>
      </div>
      {chosen && <BranchCard {...about(chosen)} />}
    </div>
  );
}
