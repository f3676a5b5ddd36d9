interface ChoiceProps<Item> {
  label: string;
  items: readonly Item[];
  chosen: Item | undefined;
  onChoose: (item: Item) => void;
  describe?: (item: Item) => string;
  /** Puts a long list under headings. An empty one stands for none. */
  groupOf?: (item: Item) => string;
}

/** A labelled list of things that have an id and a name. */
export function Choice<Item extends { id: number | string; name: string }>({
  label,
  items,
  chosen,
  onChoose,
  describe = ({ name }) => name,
  groupOf,
}: ChoiceProps<Item>) {
  const option = (item: Item) => (
    <option key={item.id} value={item.id}>
      {describe(item)}
    </option>
  );
  return (
    <label>
      {label}
      <select
        value={chosen?.id}
        onChange={({ target }) => {
          const item = items.find(({ id }) => String(id) === target.value);
          if (item) onChoose(item);
        }}
      >
        {groupOf
          ? [...Map.groupBy(items, groupOf)].map(([group, members]) =>
              group ? (
                <optgroup key={group} label={group}>
                  {members.map(option)}
                </optgroup>
              ) : (
                members.map(option)
              ),
            )
          : items.map(option)}
      </select>
    </label>
  );
}
