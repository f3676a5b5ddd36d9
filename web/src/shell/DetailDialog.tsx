import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { view } from "../api/queries";
import { sendOrder } from "../api/session";
import type { Detail, Details } from "../api/types";
import { whole, words } from "../lib/format";
import { search } from "../lib/search";
import { Problem, Section } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Gauge } from "../ui/Gauge";
import { Icon } from "../ui/Icon";
import { NumberField } from "../ui/NumberField";
import { TableHead } from "../ui/TableHead";
import { closeDialog } from "./dialogs";

const MOST_SHOWN = 60;

const costOf = (details: Detail[]) => details.reduce((sum, detail) => sum + detail.cost_units, 0);

/** Pins first, then what the budget holds back, then the dearest. */
const byInterest = (a: Detail, b: Detail) =>
  Number(b.pinned) - Number(a.pinned) ||
  Number(b.over_budget) - Number(a.over_budget) ||
  b.cost_units - a.cost_units;

function Budget({ details }: { details: Details }) {
  const { spent_units: spent, budget_units: budget } = details;
  const [typed, setTyped] = useState<string>();
  const held = details.items.filter((detail) => detail.over_budget).length;
  const apply = () =>
    sendOrder({ type: "set_detail_budget", units: Number(typed ?? budget) }).then(() => setTyped(undefined));
  return (
    <Section title="Budget" note={`${whole(spent)} of ${whole(budget)} work units`}>
      <Form act={apply}>
        <Gauge label="Share of the budget spent" share={spent / budget} alarming={held > 0} />
        <small className={held > 0 ? "warning" : undefined}>
          {held > 0
            ? `It holds ${whole(held)} at a coarser level than they call for. Raise it, or unpin something.`
            : "It goes to your pins, then what you look at, what you own, and where something is happening."}
        </small>
        <div className="fields">
          <NumberField
            label="Work units"
            required
            min={0}
            step={1}
            value={typed ?? String(budget)}
            onChange={setTyped}
          />
          <button>Set the budget</button>
        </div>
      </Form>
    </Section>
  );
}

interface DomainsProps {
  details: Detail[];
  chosen: string | undefined;
  onChoose: (domain: string | undefined) => void;
}

const Domains = ({ details, chosen, onChoose }: DomainsProps) => (
  <table className="table" aria-label="Domains">
    <TableHead titles={["Domain", "At each level", "Work units"]} text={["At each level"]} />
    <tbody>
      {[...Map.groupBy(details, ({ domain }) => domain)].map(([domain, members]) => (
        <tr
          key={domain}
          aria-current={domain === chosen}
          onClick={() => onChoose(domain === chosen ? undefined : domain)}
        >
          <th>
            <button className="pick">{words(domain)}</button>
          </th>
          <td className="text dim">
            {members[0]?.levels
              .map((level) => [members.filter((member) => member.level === level).length, level] as const)
              .filter(([amount]) => amount > 0)
              .map(([amount, level]) => `${whole(amount)} ${level.replaceAll("_", " ")}`)
              .join(" · ")}
          </td>
          <td>{whole(costOf(members))}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

function Subject({ detail }: { detail: Detail }) {
  const { id, name, domain, pinned } = detail;
  // A toast would lie behind the dialog.
  const { mutate: pin, error } = useMutation({
    mutationFn: (level: string | null) => sendOrder({ type: "pin_detail", entity: id, domain, level }),
  });
  return (
    <tr>
      <th className="text">
        {name} <small>{words(domain)}</small>
        <br />
        <small className={detail.over_budget ? "warning" : undefined}>
          {detail.over_budget ? "Held back by the budget" : words(detail.reason ?? "")}
        </small>
        <Problem error={error} />
      </th>
      <td>
        <div className="segmented" role="group" aria-label={`${words(domain)} of ${name}`}>
          {detail.levels.map((level) => {
            const held = pinned && level === detail.level;
            return (
              <button
                key={level}
                aria-pressed={level === detail.level}
                title={held ? "Unpin" : "Pin this level"}
                onClick={() => pin(held ? null : level)}
              >
                {held && <Icon name="pin" />} {words(level)}
              </button>
            );
          })}
        </div>
        {pinned && (
          <button
            className="quiet"
            aria-label={`Unpin ${words(domain)} of ${name}`}
            onClick={() => pin(null)}
          >
            Unpin
          </button>
        )}
      </td>
      <td>{whole(detail.cost_units)}</td>
    </tr>
  );
}

/** How finely everything is simulated, what that costs, and the pins. */
export function DetailDialog() {
  const { data, error } = useQuery({ ...view<Details>("state", "detail"), gcTime: 0 });
  const [domain, setDomain] = useState<string>();
  const [query, setQuery] = useState("");
  const inDomain = data?.items.filter((detail) => detail.domain === (domain ?? detail.domain)) ?? [];
  const found = query ? search(inDomain, query) : inDomain.toSorted(byInterest);
  return (
    <Dialog title="Level of detail" wide onClose={closeDialog}>
      <Problem error={error} />
      {data && (
        <div className="detail-panel">
          <div className="stack">
            <Budget details={data} />
            <Domains details={data.items} chosen={domain} onChoose={setDomain} />
          </div>
          <div className="stack">
            <input
              type="search"
              aria-label="Find by name"
              placeholder="Find by name"
              value={query}
              onChange={({ target }) => setQuery(target.value)}
            />
            <div className="subjects">
              <table className="table" aria-label="Levels">
                <TableHead titles={["What, and why", "Click a level to pin it", "Work units"]} />
                <tbody>
                  {found.slice(0, MOST_SHOWN).map((detail) => (
                    <Subject key={`${detail.domain} ${detail.id}`} detail={detail} />
                  ))}
                </tbody>
              </table>
              {found.length === 0 && <p className="dim">Nothing has that name.</p>}
              {found.length > MOST_SHOWN && (
                <small>And {whole(found.length - MOST_SHOWN)} more: type a name to find them.</small>
              )}
            </div>
          </div>
        </div>
      )}
    </Dialog>
  );
}
