import { createContext, type ReactNode, use, useState } from "react";
import type { Choice, Range } from "../api/systems";
import { IconButton, Problem } from "../ui/controls";
import { type Conflict, MODES, withMode } from "./settings";

export const Conflicts = createContext<Conflict | undefined>(undefined);

interface FieldProps<Value> {
  label: string;
  /** The setting's key, as the server names it in a conflict. */
  name: string;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function Row({ label, name, children }: { label: string; name: string; children: ReactNode }) {
  const conflict = use(Conflicts);
  return (
    <div className="setting" role="group" aria-label={label}>
      <span>{label}</span>
      <div>{children}</div>
      <Problem error={conflict?.key === name ? conflict : null} />
    </div>
  );
}

/** It keeps what is typed, and passes on only numbers. */
function NumberInput({
  value,
  onChange,
  ...rest
}: {
  value: number;
  onChange: (value: number) => void;
  "aria-label": string;
  min: number;
  max: number;
  step: number;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      {...rest}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (Number.isFinite(target.valueAsNumber)) onChange(target.valueAsNumber);
      }}
    />
  );
}

const options = (choices: Choice[]) =>
  choices.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

function RangeRow<Value>({
  label,
  name,
  value = [],
  onChange,
  limits,
  input,
}: FieldProps<Range<Value>> & {
  limits: readonly [Value, Value];
  input: (end: string, value: Value, set: (value: Value) => void) => ReactNode;
}) {
  const ends = value.length === 2 ? ["Least", "Most"] : ["Exactly"];
  return (
    <Row label={label} name={name}>
      <select
        className="mode"
        aria-label="Mode"
        data-random={!value.length}
        value={value.length}
        onChange={({ target }) => onChange(withMode(value, Number(target.value), limits))}
      >
        {MODES.map((mode, values) => (
          <option key={mode} value={values}>
            {mode}
          </option>
        ))}
      </select>
      {value.map((each, index) =>
        input(ends[index] ?? "", each, (next) => onChange(value.with(index, next))),
      )}
    </Row>
  );
}

export const NumberRange = ({
  step = 1,
  ...field
}: FieldProps<Range> & { limits: readonly [number, number]; step?: number }) => (
  <RangeRow
    {...field}
    input={(end, value, set) => (
      <NumberInput
        key={end}
        aria-label={end}
        min={field.limits[0]}
        max={field.limits[1]}
        step={step}
        value={value}
        onChange={set}
      />
    )}
  />
);

export const ChoiceRange = ({
  choices,
  ...field
}: FieldProps<Range<string>> & { choices: Choice[]; limits: readonly [string, string] }) => (
  <RangeRow
    {...field}
    input={(end, value, set) => (
      <select key={end} aria-label={end} value={value} onChange={({ target }) => set(target.value)}>
        {options(choices)}
      </select>
    )}
  />
);

export const OneOf = ({
  label,
  name,
  value,
  onChange,
  choices,
}: FieldProps<string | null> & { choices: Choice[] }) => (
  <Row label={label} name={name}>
    <select
      aria-label={label}
      data-random={!value}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
    >
      {options([{ id: "", name: "Random" }, ...choices])}
    </select>
  </Row>
);

export const Flag = ({ value, onChange, ...field }: FieldProps<boolean | null>) => (
  <OneOf
    {...field}
    choices={[
      { id: "true", name: "Yes" },
      { id: "false", name: "No" },
    ]}
    value={value?.toString()}
    onChange={(id) => onChange(id === null ? null : id === "true")}
  />
);

export const Text = ({ label, name, value, onChange }: FieldProps<string | null>) => (
  <Row label={label} name={name}>
    <input
      aria-label={label}
      placeholder="Random"
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
    />
  </Row>
);

/** One planet's or belt's settings, folded away unless they are new or in conflict. */
export function Item({
  title,
  note,
  name,
  fresh,
  onRemove,
  children,
}: {
  title: string;
  note: string;
  name: string;
  fresh: boolean;
  onRemove: () => void;
  children: ReactNode;
}) {
  const conflict = use(Conflicts);
  const [open, setOpen] = useState(fresh);
  const atFault = `${conflict?.key}.`.startsWith(`${name}.`);
  return (
    <div className="removable" role="group" aria-label={title}>
      <details
        className="item"

        open={open || atFault}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>
          {title} <small className="name">{note}</small>
        </summary>
        <Problem error={conflict?.key === name ? conflict : null} />
        {children}
      </details>
      <IconButton icon="trash" label={`Remove ${title}`} onClick={onRemove} />
    </div>
  );
}
