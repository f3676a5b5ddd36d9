import type { Complement } from "../api/starts";
import { AmountField } from "./AmountField";

const MOST_LEADERS = 100;

interface PeopleFieldsProps {
  spec: Complement;
  /** What was drawn from a range, or the crew that a ship needs. */
  drawn?: { crew: number; civilians: number };
  onChange: (part: Complement) => void;
}

export const PeopleFields = ({ spec, drawn, onChange }: PeopleFieldsProps) => (
  <>
    <label>
      Crew
      <AmountField
        max={1e6}
        value={spec.crew ?? drawn?.crew ?? spec.crew_range?.[0] ?? 0}
        onChange={(crew) => onChange({ crew, crew_range: null })}
      />
    </label>
    <label>
      Civilians
      <AmountField
        max={1e9}
        value={spec.civilians ?? drawn?.civilians ?? spec.civilians_range?.[0] ?? 0}
        onChange={(civilians) => onChange({ civilians, civilians_range: null })}
      />
    </label>
    <label title="Each has a name, skills and demands, and works as one of the crew">
      Leaders
      <AmountField
        max={MOST_LEADERS}
        value={spec.leaders ?? 0}
        onChange={(leaders) => onChange({ leaders })}
      />
    </label>
  </>
);
