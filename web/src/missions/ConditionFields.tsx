import type { Condition } from "../api/missions";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/controls";
import { Amount, GoodPicker } from "./pickers";

/** The measures of docs/agendas.md that suit a mission. */
const MEASURES = [
  { id: "stock", name: "Tonnes in your stores", ofGood: true },
  { id: "mined", name: "Tonnes mined by ships", ofGood: true },
  { id: "credits", name: "Funds" },
  { id: "bodies_surveyed", name: "Bodies surveyed" },
  { id: "bodies_explored", name: "Bodies explored" },
  { id: "colonists", name: "Colonists" },
  { id: "data_sent", name: "GB sent home" },
  { id: "years", name: "Years since the start" },
];
const BOUNDS = [
  { id: "at_least", name: "at least" },
  { id: "at_most", name: "at most" },
] as const;

export const FIRST_CONDITION: Condition = { measure: "stock", of: "ice", at_least: 100 };

interface ConditionProps {
  label: string;
  condition: Condition;
  onChange: (condition: Condition | undefined) => void;
}

export function ConditionFields({ label, condition, onChange }: ConditionProps) {
  const { measure, of } = condition;
  const chosen = MEASURES.find(({ id }) => id === measure);
  const bound = BOUNDS[typeof condition.at_most === "number" ? 1 : 0];
  const amount = condition[bound.id];
  return (
    <div className="fields">
      <Choice
        label={label}
        items={MEASURES}
        chosen={chosen}
        onChoose={({ id, ofGood }) =>
          onChange({ ...condition, measure: id, of: ofGood ? (of ?? FIRST_CONDITION.of) : undefined })
        }
      />
      {chosen?.ofGood && (
        <GoodPicker
          label="Of"
          blank="Choose…"
          value={of}
          onChange={(good) => onChange({ ...condition, of: good })}
        />
      )}
      <Choice
        label="Is"
        items={BOUNDS}
        chosen={bound}
        onChoose={({ id }) => onChange({ measure, of, [id]: amount })}
      />
      <Amount
        label="Amount"
        value={amount}
        onChange={(typed) => onChange({ measure, of, [bound.id]: typed ?? 0 })}
      />
      <IconButton icon="close" label="Remove the condition" onClick={() => onChange(undefined)} />
    </div>
  );
}
