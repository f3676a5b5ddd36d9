import "./nations.css";
import type { NationInYear } from "../api/history";
import type { Body, Nation } from "../api/types";
import type { Address } from "../lib/address";
import { compact } from "../lib/format";
import { Section } from "../ui/controls";
import { Flag } from "./Flag";

export const nationAddress = (home: Body, nation: Nation): Address => ({
  screen: "map",
  body: home.name,
  overlay: "political",
  params: { nation: nation.name },
});

interface NationListProps<Listed> {
  nations: Listed[];
  /** An id. */
  selected?: number;
  onChoose: (nation: Listed) => void;
}

const peopleOf = (nation: Nation | NationInYear) =>
  "people" in nation ? nation.people : (nation.stats.population ?? 0);

export const NationList = <Listed extends Nation | NationInYear>({
  nations,
  selected,
  onChoose,
}: NationListProps<Listed>) => (
  <Section title="Nations" note="people">
    <ul>
      {nations
        .toSorted((a, b) => peopleOf(b) - peopleOf(a))
        .map((nation) => (
          <li key={nation.id}>
            <button
              className="row"

              title={nation.name}
              aria-current={nation.id === selected}
              onClick={() => onChoose(nation)}
            >
              <Flag flag={nation.flag} width={18} />
              <span className="name">{nation.name}</span>
              <small>{compact(peopleOf(nation))}</small>
            </button>
          </li>
        ))}
    </ul>
  </Section>
);
