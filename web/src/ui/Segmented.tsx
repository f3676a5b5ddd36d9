import { words } from "../lib/format";

interface SegmentedProps<Option> {
  label: string;
  options: readonly Option[];
  /** None, if the things that it sets differ. */
  chosen: Option | undefined;
  onChoose: (option: Option) => void;
  tips?: Partial<Record<string, string>>;
}

/** A switch with a few positions, all in sight. */
export const Segmented = <Option extends string>({
  label,
  options,
  chosen,
  onChoose,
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
        {words(option)}
      </button>
    ))}
  </div>
);
