import { useQuery } from "@tanstack/react-query";
import { useColonies } from "../api/colonies";
import { useGoods, useMarkets } from "../api/markets";
import { bodiesQuery } from "../api/queries";
import { useContracts, usePolitics } from "../api/rivalry";
import { useFleet } from "../api/ships";
import { useIsYours } from "../holdings/useHoldings";
import { words } from "../lib/format";
import { Choice } from "../ui/Choice";

interface Item<Id> {
  id: Id;
  name: string;
  group: string;
}

export interface PickerProps<Id> {
  label: string;
  /** What choosing nothing means. */
  blank: string;
  value: Id | null | undefined;
  onChange: (id: Id | undefined) => void;
}

export function Picker<Id extends number | string>({
  items,
  ...props
}: PickerProps<Id> & { items: Item<Id>[] }) {
  const blank = { id: "", name: props.blank, group: "" };
  return (
    <Choice<Item<number | string>>
      label={props.label}
      items={[blank, ...items]}
      chosen={items.find(({ id }) => id === props.value) ?? blank}
      onChoose={(chosen) => props.onChange(items.find(({ id }) => id === chosen.id)?.id)}
      groupOf={({ group }) => group}
    />
  );
}

export function BodyPicker(props: PickerProps<number>) {
  const bodies = useQuery(bodiesQuery).data?.items ?? [];
  const names = new Map(bodies.map(({ id, name }) => [id, name]));
  const items = bodies
    .filter(({ kind }) => !["star", "barycentre", "probe", "ring"].includes(kind))
    .map(({ id, name, kind, known, primary }) => ({
      id,
      name: `${name} (${known})`,
      group: kind === "moon" ? `Moons of ${names.get(primary ?? 0) ?? "a planet"}` : `${words(kind)}s`,
    }));
  return <Picker items={items} {...props} />;
}

export function GoodPicker({ among, ...props }: PickerProps<string> & { among?: string[] }) {
  const items = useGoods()
    .filter(({ id }) => !among || among.includes(id))
    .map((good) => ({ ...good, group: words(good.group) }));
  return <Picker items={items} {...props} />;
}

export function useOwnShips() {
  const isYours = useIsYours();
  return useFleet().data?.items.filter(isYours);
}

export type PlaceKind = "Colonies" | "Ships" | "Markets";

export function PlacePicker({ kinds, ...props }: PickerProps<number> & { kinds: PlaceKind[] }) {
  const isYours = useIsYours();
  const places = {
    Colonies: useColonies().filter(isYours),
    Ships: useOwnShips() ?? [],
    Markets: (useMarkets().data?.items ?? []).map((market) => ({
      ...market,
      name: `${market.place.name} market`,
    })),
  };
  const items = kinds.flatMap((group) => places[group].map(({ id, name }) => ({ id, name, group })));
  return <Picker items={items} {...props} />;
}

export function TargetPicker({ withShips, ...props }: PickerProps<number> & { withShips: boolean }) {
  const politics = usePolitics().data;
  const items = (politics?.items ?? [])
    .filter(({ id }) => id !== politics?.player)
    .flatMap(({ name, holdings }) => holdings.map((place) => ({ ...place, group: name })))
    .filter((place) => withShips || !place.is_ship);
  return <Picker items={items} {...props} />;
}

export function ContractPicker(props: PickerProps<number>) {
  const player = usePolitics().data?.player;
  const items = useContracts()
    .filter(({ standing, taker, refusal }) => !refusal || (standing === "taken" && taker?.id === player))
    .map(({ id, title, standing }) => ({ id, name: title, group: words(standing) }));
  return <Picker items={items} {...props} />;
}

interface AmountProps extends Omit<PickerProps<number>, "blank"> {
  blank?: string;
}

export const Amount = ({ label, blank, value, onChange }: AmountProps) => (
  <label className="amount">
    {label}
    <input
      type="number"
      step="any"
      min={0}
      placeholder={blank}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
    />
  </label>
);
