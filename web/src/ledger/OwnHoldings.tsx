import { useGoods, usePlayer } from "../api/markets";
import type { Account } from "../api/types";
import { GoodChip } from "../goods/GoodChip";
import { TableHead } from "../ui/TableHead";
import { Accounts } from "./Accounts";
import { readingOf } from "./balance";
import { Terms } from "./Terms";

/** The ledger of a faction that has not explored the whole system. */
export function OwnHoldings({ holdings }: { holdings: Pick<Account, "name" | "held">[] }) {
  const goods = useGoods();
  const player = usePlayer();
  return (
    <div className="page ledger">
      <header>
        <h2>Ledger</h2>
        <p className="dim">What you hold. The books of the whole system open once every body is explored.</p>
      </header>
      <div className="columns">
        <div className="card">
          <table className="table" aria-label="Quantities">
            <TableHead titles={["In your ships and colonies", "Held"]} />
            <tbody>
              {holdings.map(({ name, held }) => {
                const good = goods.find(({ id }) => name === `${id}_kg`);
                return (
                  <tr key={name}>
                    <th scope="row">{good ? <GoodChip good={good.id} /> : readingOf(name).label}</th>
                    <td>{readingOf(name).format(held)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
        {player?.faction && (
          <div className="stack">
            <div className="card">
              <Terms player={player} />
            </div>
            <div className="card">
              <Accounts player={player} />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
