import { words } from "../lib/format";

interface SegmentedProps<Option> {
  label: string;
  options: readonly Option[];
  /** None, if the things that it sets differ. */
  chosen: Option | undefined;
  onChoose: (option: Option) => void;
  nameOf?: (option: Option) => string;
  tips?: Partial<Record<string, string>>;
}

/** A switch with a few positions, all in sight. */
export const Segmented = <Option extends string>({
  label,
  options,
  chosen,
  onChoose,
  nameOf = words,
  tips,
}: SegmentedProps<Option>) => (
  <div className="segmented" role="group" aria-label={label}>
    {options.map((option) => (
      <button
        key={option}
        type="button"
        aria-pressed={option === chosen}
        title={tips?.[option]}
        onClick={() => onChoose(option)}
      >
        {nameOf(option)}
      </button>
    ))}
  </div>
);
