import { useGoods } from "../api/markets";
import type { Amounts } from "../api/starts";
import { GoodChip } from "../goods/GoodChip";
import { css, mass, words } from "../lib/format";
import { IconButton, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { AmountField } from "./AmountField";
import type { Choices } from "./draft";
import { isOverloaded, loaded, scaledToFit, totalOf, without, withShip } from "./faction";

const FIRST_LOT_T = 10;
const ENLARGED = 1.5;

/** The goods that the ships start with, which can never be more than their holds take. */
export function Manifest({
  choices: {
    faction: { value: faction },
    editFaction,
    muster,
  },
}: {
  choices: Choices;
}) {
  const goods = useGoods();
  if (!muster) return null;
  const { manifest } = faction;
  const { room_t: roomT } = muster;
  const totalT = totalOf(manifest);
  const over = isOverloaded(manifest, roomT);
  const full = totalT > roomT - 0.001;
  const change = (changed: Amounts) => editFaction({ ...faction, manifest: changed });
  const carriers = muster.ships.filter(({ key }) => !faction.ship[key]?.stowed_in);
  const [grower] = carriers
    .filter(({ key }) => !faction.ship[key]?.layout)
    .toSorted((a, b) => b.hold_t - a.hold_t);

  function enlarge() {
    if (!grower) return;
    const holdT = Math.ceil(
      over ? grower.hold_t + totalT - roomT : Math.max(grower.hold_t * ENLARGED, FIRST_LOT_T),
    );
    editFaction(
      withShip(faction, grower.key, { fits: { ...faction.ship[grower.key]?.fits, hold_t: holdT } }),
    );
  }
  return (
    <Section title="Cargo manifest" note={`${mass(totalT)} of ${mass(roomT)}`}>
      <div
        className="hold-gauge"
        role="meter"
        aria-label="Holds"
        aria-valuemax={roomT}
        aria-valuenow={totalT}
        data-over={over}
      >
        {Object.entries(manifest).map(([good, tonnes]) => (
          <span
            key={good}
            title={`${words(good)}: ${mass(tonnes)}`}
            style={{
              width: `${(100 * tonnes) / (Math.max(roomT, totalT) || 1)}%`,
              background: css(goods.find(({ id }) => id === good)?.color ?? [128, 128, 128]),
            }}
          />
        ))}
      </div>
      <p className="hold-note" role="status">
        <small className={over ? "warning" : undefined}>
          {over
            ? `${mass(totalT - roomT)} too much.`
            : roomT === 0
              ? "No ship has a free hold."
              : full
                ? "The holds are full."
                : `Room for ${mass(roomT - totalT)} more.`}
        </small>
        {over && (
          <button className="chip" onClick={() => change(scaledToFit(manifest, roomT))}>
            Scale to fit
          </button>
        )}
        {full && grower && (
          <button className="chip" title={`Asks for larger holds on ${grower.name}`} onClick={enlarge}>
            Enlarge the holds
          </button>
        )}
      </p>
      <ul className="manifest">
        {Object.entries(manifest).map(([good, tonnes]) => {
          const name = goods.find(({ id }) => id === good)?.name ?? words(good);
          return (
            <li key={good}>
              <GoodChip good={good} />
              <AmountField
                fine
                aria-label={`Tonnes of ${name.toLowerCase()}`}
                max={1e9}
                value={tonnes}
                onChange={(asked) =>
                  change(
                    asked < tonnes
                      ? { ...manifest, [good]: asked }
                      : loaded(manifest, good, asked, Math.max(roomT, totalT)),
                  )
                }
              />
              <small>t</small>
              <IconButton
                icon="close"
                label={`Unload the ${name.toLowerCase()}`}
                onClick={() => change(without(manifest, good))}
              />
            </li>
          );
        })}
      </ul>
      <select
        aria-label="Add a good"
        value=""
        onChange={({ target }) => change(loaded(manifest, target.value, FIRST_LOT_T, roomT))}
      >
        <option value="">Add a good…</option>
        {[
          ...Map.groupBy(
            goods.filter(({ id }) => !(id in manifest)),
            ({ group }) => group,
          ),
        ].map(([group, members]) => (
          <optgroup key={group} label={words(group)}>
            {members.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {carriers.length > 1 && !over && roomT > 0 && (
        <dl>
          {carriers.map(({ key, name, hold_t: holdT, cargo_t: ownT }) => (
            <Figure key={key} label={`Aboard ${name}`}>
              {mass(ownT + (totalT * (holdT - ownT)) / roomT)} of {mass(holdT)}
            </Figure>
          ))}
        </dl>
      )}
      <small>
        Propellant, reactor fuel and provisions have their own tanks and lockers, and come on top.
      </small>
    </Section>
  );
}
