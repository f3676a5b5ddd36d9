import { useQuery } from "@tanstack/react-query";
import { useCharters } from "../api/automation";
import { type Building, type Footing, useColonies } from "../api/colonies";
import { useCatalogue, useDesigns } from "../api/designs";
import { usePlayer } from "../api/markets";
import type { Field, Options, Step } from "../api/missions";
import { useMods } from "../api/mods";
import { view } from "../api/queries";
import type { List } from "../api/types";
import { words } from "../lib/format";
import {
  Amount,
  BodyPicker,
  ContractPicker,
  GoodPicker,
  Picker,
  type PickerProps,
  type PlaceKind,
  PlacePicker,
  TargetPicker,
} from "./pickers";

const SALLIES = ["attack", "raid", "blockade"];
const FOOTINGS: Footing[] = ["underground", "orbit"];

/** What a field means when it is left empty, by kind of step. */
const BLANKS: Partial<Record<string, Partial<Record<Field, string>>>> = {
  go: { body: "None", to: "None", days: "0" },
  survey: { body: "The nearest new one" },
  mine: { body: "The best known seam", to: "Keep it aboard", tonnes: "A hold" },
  skim: { body: "The nearest giant", to: "Keep it aboard", tonnes: "A hold" },
  build: { to: "The ship itself", from: "Wherever is best", count: "1" },
  haul: { good: "Whatever it lacks", from: "Wherever is best", tonnes: "A hold" },
  ferry: { crew: "0", civilians: "All that fit" },
  trade: { tonnes: "A hold" },
  refuel: {
    body: "Wherever is best",
    from: "Wherever is best",
    good: "All that it lacks",
    days: "Until full",
  },
  repair: { to: "Where it is" },
  found_colony: { from: "Those aboard", crew: "Spare", civilians: "All", name: "After the body" },
  terraform: { from: "Wherever is best", tonnes: "A hold" },
  attack: { days: "Half a year" },
  raid: { days: "Half a year" },
  blockade: { days: "Half a year" },
  contract: { from: "Wherever is best" },
  mod: { body: "Where it is" },
  transmit: { body: "Where it is", days: "Until sent" },
};

function placesFor(kind: string): PlaceKind[] {
  if (kind === "trade") return ["Markets"];
  if (kind === "dock") return ["Ships"];
  const deals = ["mine", "skim", "haul", "refuel", "terraform", "contract"].includes(kind);
  return deals ? ["Colonies", "Ships", "Markets"] : ["Colonies", "Ships"];
}

interface FieldProps {
  step: Step;
  onChange: (step: Step) => void;
}

/** One list of what can be built: buildings at a colony, and else modules; and ships anywhere. */
function WorkPicker({ step, onChange }: FieldProps) {
  const atColony = useColonies().some(({ id }) => id === step.to);
  const buildings = useQuery(
    view<List<Building>>("world", atColony ? `colonies/${step.to}/buildings` : null),
  );
  const modules = useCatalogue()?.modules ?? [];
  const designs = useDesigns(usePlayer()?.faction?.id).data ?? [];
  const works = [
    ...designs.map(({ id, name }) => ({ name, group: "Ships", work: { design: id } })),
    ...(atColony
      ? (buildings.data?.items ?? []).map(({ id, name, recipe }) => ({
          name: recipe ? `${name}: ${recipe}` : name,
          group: "Buildings",
          work: { building: id },
        }))
      : modules.map(({ id, name }) => ({ name, group: "Modules", work: { module: id } }))),
  ].map((item) => ({ ...item, id: JSON.stringify(item.work) }));
  const { module, building, design, ...rest } = step;
  return (
    <Picker
      label="What"
      blank="Choose…"
      items={works}
      value={JSON.stringify(module ? { module } : building ? { building } : { design })}
      onChange={(id) => onChange({ ...rest, ...works.find((item) => item.id === id)?.work })}
    />
  );
}

const CharterPicker = (props: PickerProps<string>) => (
  <Picker {...props} items={useCharters().map((charter) => ({ ...charter, group: "" }))} />
);

const ModStepPicker = (props: PickerProps<string>) => (
  <Picker {...props} items={useMods()?.steps.map((step) => ({ ...step, group: "" })) ?? []} />
);

export function StepField({
  field,
  step,
  options,
  onChange,
}: FieldProps & { field: Field; options: Options }) {
  const blank = BLANKS[step.kind]?.[field] ?? "Choose…";
  const set = (value: Step[Field]) => onChange({ ...step, [field]: value });
  const common = { label: words(field), blank, onChange: set };
  switch (field) {
    case "body":
      return <BodyPicker {...common} value={step.body} />;
    case "from":
    case "to":
      if (field === "to" && step.kind === "contract")
        return <ContractPicker {...common} label="Contract" value={step.to} />;
      if (field === "to" && SALLIES.includes(step.kind))
        return <TargetPicker {...common} label="Target" withShips={step.kind === "attack"} value={step.to} />;
      return <PlacePicker {...common} kinds={placesFor(step.kind)} value={step[field]} />;
    case "good": {
      const among = step.kind === "terraform" ? options.volatiles : undefined;
      return <GoodPicker {...common} among={among} value={step.good} />;
    }
    case "tonnes":
    case "crew":
    case "civilians":
    case "days":
    case "count":
      return <Amount {...common} value={step[field]} />;
    case "footing": {
      const items = FOOTINGS.map((id) => ({ id, name: words(id), group: "" }));
      return <Picker {...common} blank="Surface" items={items} value={step.footing} />;
    }
    case "charter":
      return <CharterPicker {...common} blank="None" value={step.charter} />;
    case "mod_step":
      return <ModStepPicker {...common} label="Which" value={step.mod_step} />;
    case "name":
      return (
        <label>
          Name
          <input
            placeholder={blank}
            value={step.name ?? ""}
            onChange={({ target }) => set(target.value || undefined)}
          />
        </label>
      );
    case "land":
      return (
        <label className="check">
          <input type="checkbox" checked={!!step.land} onChange={({ target }) => set(target.checked)} />
          {step.kind === "survey" ? "Explore the ground too" : "Land"}
        </label>
      );
    case "module":
      return <WorkPicker step={step} onChange={onChange} />;
    case "building":
    case "design":
    case "only_if":
      return null;
  }
}
