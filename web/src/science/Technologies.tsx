import { type Branch, type Milestone, type Science, type Technology, useMilestones } from "../api/science";
import { href } from "../lib/address";
import { whole, words } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { bonusOf, tint } from "./study";

/** One level of one branch. */
interface Step {
  branch: Branch;
  level: number;
  milestone?: Milestone;
  gained?: Technology;
}

function StepCell({ step: { branch, level, milestone, gained }, chosen }: { step: Step; chosen: boolean }) {
  const underWay =
    level === branch.level + 1 && branch.points_needed ? branch.points / branch.points_needed : 0;
  return (
    <td style={{ backgroundSize: `${gained ? 100 : 100 * underWay}% 2px, 100% 2px` }}>
      <button
        className={milestone ? "milestone" : "bonus"}
        data-gained={!!gained}
        aria-current={chosen}
        aria-label={
          milestone?.name ??
          (gained ? `${gained.name} ${bonusOf(gained.fraction)}` : `${branch.name}, level ${level}`)
        }
        title={gained?.stat_name ?? undefined}
        onClick={() => amend({ params: { branch: branch.id, level: String(level) } })}
      >
        {milestone?.name ?? (gained && bonusOf(gained.fraction))}
      </button>
    </td>
  );
}

function Gift({ milestone, gained }: Step) {
  if (milestone)
    return (
      <>
        <p className="description">{milestone.description}</p>
        {milestone.unlocks.map(({ kind, id, name, description }) => (
          <p key={kind + id}>
            <span className="badge">{words(kind)}</span> {kind !== "ability" && <b>{name}. </b>}
            {description}{" "}
            {gained && kind !== "ability" && (
              <a href={href({ screen: kind === "module" ? "designer" : "holdings" })}>
                {kind === "module" ? "Design with it" : "Build it at a colony"}
              </a>
            )}
          </p>
        ))}
      </>
    );
  return gained ? (
    <p>
      {gained.stat_name}: <b className="gain">{bonusOf(gained.fraction)}</b>
    </p>
  ) : (
    <p className="description">
      Nobody can say what this level will improve. The more work it takes, the more it gives.
    </p>
  );
}

function StepCard({ step }: { step: Step }) {
  const { branch, level, milestone, gained } = step;
  const standing = gained
    ? `reached on ${gained.date}, for ${whole(gained.points)} points`
    : `you are at level ${branch.level}`;
  return (
    <aside className="card stack branch" aria-label="Technology" style={tint(branch.color)}>
      <header>
        <h2>{milestone?.name ?? gained?.name ?? "A bonus, still unknown"}</h2>
        <small>
          {branch.name}, level {level} · {standing}
        </small>
      </header>
      <Gift {...step} />
    </aside>
  );
}

const Bonuses = ({ bonuses }: Science) => (
  <div className="card">
    <Section title="Bonuses in force">
      {bonuses.length === 0 && <p className="dim">None yet. Each level without a milestone gives one.</p>}
      <dl className="bonuses">
        {bonuses.map(({ id, name, fraction, parts }) => (
          <Figure key={id} label={name} breakdown={parts.map((part) => [part.cause, bonusOf(part.fraction)])}>
            <span className={fraction < 0 ? "warning" : "gain"}>{bonusOf(fraction)}</span>
          </Figure>
        ))}
      </dl>
    </Section>
  </div>
);

/** Every level of every branch, as far as the last milestone or the level being worked on. */
export function Technologies({ science }: { science: Science }) {
  const milestones = useMilestones();
  const params = useAddress((address) => address.params);
  const furthest = Math.max(
    ...milestones.map(({ level }) => level),
    ...science.branches.map(({ level }) => level + 1),
  );
  const levels = Array.from({ length: Math.min(furthest, science.top_level) }, (_, index) => index + 1);
  const stepOf = (branch: Branch, level: number): Step => {
    const isHere = (each: Milestone | Technology) => each.branch === branch.id && each.level === level;
    return { branch, level, milestone: milestones.find(isHere), gained: science.technologies.find(isHere) };
  };
  const rows = science.branches.map((branch) => ({
    branch,
    steps: levels.map((level) => stepOf(branch, level)),
  }));
  const steps = rows.flatMap((row) => row.steps);
  const chosen =
    steps.find(({ branch, level }) => branch.id === params?.branch && String(level) === params.level) ??
    steps.find(({ gained }) => gained === science.technologies.at(-1));
  return (
    <>
      <div className="card ladder">
        <table aria-label="Levels" style={{ minWidth: 100 + 96 * levels.length }}>
          <thead>
            <tr>
              <th>
                {milestones.filter(({ reached }) => reached).length} of {milestones.length} reached
              </th>
              {levels.map((level) => (
                <th key={level}>Level {level}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ branch, steps: own }) => (
              <tr key={branch.id} style={tint(branch.color)}>
                <th scope="row">{branch.name}</th>
                {own.map((step) => (
                  <StepCell key={step.level} step={step} chosen={step === chosen} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="halves">
        {chosen && <StepCard step={chosen} />}
        <Bonuses {...science} />
      </div>
    </>
  );
}
