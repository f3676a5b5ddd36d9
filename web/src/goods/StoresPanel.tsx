import { useGoods, useStores } from "../api/markets";
import { credits, mass } from "../lib/format";
import { Problem, Section } from "../ui/controls";
import { GoodChip } from "./GoodChip";
import { tonnesOf } from "./Lots";

/** All that a ship or colony holds, by group. */
export function StoresPanel({ holder }: { holder: number }) {
  const { data, error } = useStores(holder);
  const held = useGoods()
    .map((good) => ({ ...good, tonnes: tonnesOf(data?.items, good.id) }))
    .filter(({ tonnes }) => tonnes > 0);
  const total = held.reduce((sum, { tonnes }) => sum + tonnes, 0);
  const worth = held.reduce((sum, good) => sum + good.tonnes * good.price_cr_t, 0);
  return (
    <Section title="Stores" note={total > 0 && `${mass(total)}, worth ${credits(worth)} at base prices`}>
      <Problem error={error} />
      {data && held.length === 0 && <p className="dim">It holds nothing.</p>}
      <div className="stores">
        {[...Map.groupBy(held, ({ group }) => group)].map(([group, goods]) => (
          <div key={group}>
            <small>{group}</small>
            <dl aria-label={group}>
              {goods.map(({ id, tonnes }) => (
                <div key={id} className="figure">
                  <dt>
                    <GoodChip good={id} />
                  </dt>
                  <dd>{mass(tonnes)}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Section>
  );
}
