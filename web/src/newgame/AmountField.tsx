import { type ComponentProps, useState } from "react";

interface AmountFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  value: number;
  max: number;
  /** It takes fractions. */
  fine?: boolean;
  onChange: (amount: number) => void;
}

/** A number from 0 to `max`. What is half typed stays as it is, unless the number had to be held back. */
export function AmountField({ value, max, fine, onChange, ...rest }: AmountFieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      min={0}
      step={fine ? "any" : 1}
      value={typed !== undefined && Number(typed) === value ? typed : value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        const amount = Math.min(Math.max(Number(target.value) || 0, 0), max);
        onChange(fine ? amount : Math.trunc(amount));
      }}
      {...rest}
    />
  );
}
