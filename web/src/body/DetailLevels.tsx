import { useDetails } from "../api/queries";
import { sendOrder } from "../api/session";
import type { Body, Detail, Details } from "../api/types";
import { whole, words } from "../lib/format";
import { isSite } from "../lib/site";
import { Problem, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";

/** A body, or anything else that has levels. */
type Subject = Pick<Body, "id"> & Partial<Body>;

/** Why a level cannot be pinned, if it cannot. */
function bar(body: Subject, { domain }: Detail, level: string) {
  if (domain !== "orbital") return undefined;
  if (body.swarm) return "A belt or ring is always a swarm: single out a member to follow it";
  if (body.kind === "probe") return "A probe’s flight decides its level";
  if (body.primary === null) return "It has no orbit of its own";
  return level === "swarm" && !body.member_of ? "It belongs to no belt or ring" : undefined;
}

function Domain({ body, detail, all }: { body: Subject; detail: Detail; all: Details }) {
  const pin = (level: string | null) =>
    attempt(sendOrder({ type: "pin_detail", entity: body.id, domain: detail.domain, level }));
  const units = (amount: number) => `${whole(amount)} work units`;
  return (
    <div className="detail" role="group" aria-label={words(detail.domain)}>
      <dl>
        <Figure
          label={words(detail.domain)}
          breakdown={[
            ["This costs", units(detail.cost_units)],
            ["The world spends", units(all.spent_units)],
            ["Budget", units(all.budget_units)],
          ]}
        >
          {words(detail.reason ?? "")}
        </Figure>
      </dl>
      <div className="levels">
        {detail.levels.map((level) => {
          const pinned = detail.pinned && body.kind !== "probe" && level === detail.level;
          const barred = bar(body, detail, level);
          return (
            <button
              key={level}
              aria-current={level === detail.level}
              aria-pressed={pinned}
              disabled={!!barred}
              title={barred ?? (pinned ? "Unpin" : level === "swarm" ? "Fold it back" : "Pin this level")}
              onClick={() => pin(pinned ? null : level)}
            >
              {pinned && <Icon name="pin" />} {words(level)}
            </button>
          );
        })}
      </div>
      {detail.over_budget && (
        <small className="warning">
          It would be finer if the budget allowed. Unpin something else to make room.
        </small>
      )}
    </div>
  );
}

export function DetailLevels({ body, only }: { body: Subject; only?: string }) {
  const { data, error } = useDetails(body.id);
  if (isSite || body.known === "detected") return null;
  const pinnable = data?.items.some((detail) => detail.levels.some((level) => !bar(body, detail, level)));
  return (
    <Section title="Level of detail" note={pinnable && "click to pin"}>
      <Problem error={error} />
      {data?.items.length === 0 && <small>It has only one level.</small>}
      {data?.items
        .filter(({ domain }) => domain === (only ?? domain))
        .map((detail) => (
          <Domain key={detail.domain} body={body} detail={detail} all={data} />
        ))}
    </Section>
  );
}
