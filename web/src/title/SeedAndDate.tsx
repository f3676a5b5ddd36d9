import { IconButton } from "../ui/controls";

export interface Start {
  seed: string;
  date: string;
  pastYears: string;
}

const USUAL_PAST_YEARS = 1400;

export const randomSeed = () => String(1 + Math.floor(Math.random() * 999_999));
export const freshStart = (): Start => ({
  seed: randomSeed(),
  date: new Date().toISOString().slice(0, 10),
  pastYears: String(USUAL_PAST_YEARS),
});
export const startFields = ({ seed, date, pastYears }: Start) => ({
  seed: seed.trim() || undefined,
  date: date.trim() || undefined,
  past_years: Math.trunc(Number(pastYears)),
});

export const SeedAndDate = ({ start, onChange }: { start: Start; onChange: (start: Start) => void }) => (
  <>
    <div className="seed">
      <label>
        Seed
        <input
          placeholder="Any text"
          value={start.seed}
          onChange={({ target }) => onChange({ ...start, seed: target.value })}
        />
      </label>
      <IconButton
        icon="dice"
        label="Roll the dice"
        onClick={() => onChange({ ...start, seed: randomSeed() })}
      />
    </div>
    <label className="date">
      Date
      <input
        placeholder="YYYY-MM-DD"
        value={start.date}
        onChange={({ target }) => onChange({ ...start, date: target.value })}
      />
    </label>
    <label title="How long the nations of an inhabited world have been making history when it opens">
      Years of history
      <input
        type="number"
        min={0}
        value={start.pastYears}
        onChange={({ target }) => onChange({ ...start, pastYears: target.value })}
      />
    </label>
  </>
);
