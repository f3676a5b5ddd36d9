import type { Options, Step } from "../api/missions";
import { useMods } from "../api/mods";
import { words } from "../lib/format";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/controls";
import { ConditionFields, FIRST_CONDITION } from "./ConditionFields";
import { changeKind, moved, STEP_NAMES } from "./draft";
import { StepField } from "./StepFields";

interface StepsProps {
  steps: Step[];
  options: Options;
  onChange: (steps: Step[]) => void;
}

export function Steps({ steps, options, onChange }: StepsProps) {
  const hasModSteps = !!useMods()?.steps.length;
  const kinds = options.kinds
    .filter(({ id }) => id !== "mod" || hasModSteps)
    .map((kind) => ({ ...kind, name: STEP_NAMES[kind.id] ?? words(kind.id) }));
  return (
    <>
      <ol className="mission-steps">
        {steps.map((step, index) => {
          const kind = kinds.find(({ id }) => id === step.kind);
          const change = (to: Step) => onChange(steps.with(index, to));
          return (
            <li key={index} role="group" aria-label={`Step ${index + 1}`}>
              <div className="stack">
                <div className="fields">
                  <Choice
                    label={`Step ${index + 1}`}
                    items={kinds}
                    chosen={kind}
                    onChoose={(to) => change(changeKind(step, to))}
                  />
                  {kind?.takes.map((field) => (
                    <StepField key={field} field={field} step={step} options={options} onChange={change} />
                  ))}
                </div>
                {step.only_if && (
                  <ConditionFields
                    label="Only if"
                    condition={step.only_if}
                    onChange={(condition) => change({ ...step, only_if: condition })}
                  />
                )}
              </div>
              <div className="step-tools">
                <button
                  type="button"
                  className="quiet"
                  title="Skip this step unless a condition holds"
                  disabled={!!step.only_if}
                  onClick={() => change({ ...step, only_if: FIRST_CONDITION })}
                >
                  If…
                </button>
                <IconButton
                  icon="upload"
                  label="Move up"
                  disabled={index === 0}
                  onClick={() => onChange(moved(steps, index, index - 1))}
                />
                <IconButton
                  icon="trash"
                  label="Remove this step"
                  disabled={steps.length === 1}
                  onClick={() => onChange(steps.toSpliced(index, 1))}
                />
              </div>
            </li>
          );
        })}
      </ol>
      <button
        type="button"
        disabled={steps.length >= options.most_steps}
        onClick={() => onChange([...steps, { kind: "survey" }])}
      >
        Add a step
      </button>
    </>
  );
}
