import "./ledger.css";
import { useGoods, usePlayer } from "../api/markets";
import { useLedger } from "../api/queries";
import type { Account } from "../api/types";
import { GoodChip } from "../goods/GoodChip";
import { count, whole, words } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Problem, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { TableHead } from "../ui/TableHead";
import { Accounts } from "./Accounts";
import { gapOf, readingOf } from "./balance";
import { OwnHoldings } from "./OwnHoldings";
import { Terms } from "./Terms";

type Format = (amount: number) => string;

const Verdict = ({ account }: { account: Account }) =>
  gapOf(account) === 0 ? (
    <span className="gain">Balanced</span>
  ) : (
    <span className="warning">Out by {whole(gapOf(account))}</span>
  );

function Causes({
  title,
  amounts,
  format,
}: {
  title: string;
  amounts: Record<string, number>;
  format: Format;
}) {
  const causes = Object.entries(amounts).sort((a, b) => b[1] - a[1]);
  return (
    <Section title={title}>
      {causes.length === 0 && <p className="dim">None.</p>}
      <dl>
        {causes.map(([cause, amount]) => (
          <Figure key={cause} label={words(cause)}>
            {format(amount)}
          </Figure>
        ))}
      </dl>
    </Section>
  );
}

export default function LedgerScreen() {
  const { data: ledger, error } = useLedger();
  const goods = useGoods();
  const player = usePlayer();
  const wanted = useAddress((address) => address.params?.account);
  if (ledger?.own_only) return <OwnHoldings holdings={ledger.items} />;
  const accounts = ledger?.items ?? [];
  const chosen = accounts.find(({ name }) => name === wanted) ?? accounts[0];
  const goodOf = ({ name }: Account) => goods.find(({ id }) => name === `${id}_kg`);
  const faulty = accounts.filter((account) => gapOf(account) !== 0).length;
  return (
    <div className="page ledger">
      <header>
        <h2>Ledger</h2>
        <p className="dim">
          What is held is counted afresh, and must equal the opening amount plus sources less sinks.
        </p>
        <p role="status" className={faulty ? "warning" : "gain"}>
          {faulty
            ? `${count(faulty, "quantity is", "quantities are")} out of balance`
            : accounts.length > 0 &&
              `All ${count(accounts.length, "quantity balances", "quantities balance")}`}
        </p>
      </header>
      <Problem error={error} />
      <div className="columns">
        <div className="card">
          <table className="table" aria-label="Quantities">
            <TableHead titles={["In the whole world", "Opening", "Sources", "Sinks", "Held", ""]} />
            <tbody>
              {accounts
                .filter(({ opening, sources, held }) => opening || sources || held)
                .map((account) => {
                  const good = goodOf(account);
                  const { name, opening, sources, sinks, held } = account;
                  return (
                    <tr
                      key={name}
                      aria-current={account === chosen}
                      onClick={() => amend({ params: { account: name } })}
                    >
                      <th scope="row">
                        <button className="pick">
                          {good ? <GoodChip good={good.id} /> : readingOf(name).label}
                        </button>
                      </th>
                      {[opening, sources, -sinks, held].map((amount, column) => (
                        <td key={column}>{readingOf(name).format(amount)}</td>
                      ))}
                      <td>
                        <Verdict account={account} />
                      </td>
                    </tr>
                  );
                })}
            </tbody>
          </table>
          {accounts.length === 0 && <p className="dim">This world counts nothing yet.</p>}
        </div>
        <div className="stack">
          {player?.faction && (
            <div className="card">
              <Terms player={player} />
            </div>
          )}
          {chosen && (
            <div className="card" role="group" aria-label="Chosen quantity">
              <h2>{goodOf(chosen)?.name ?? readingOf(chosen.name).label}</h2>
              <Causes title="Sources" amounts={chosen.by_source} format={readingOf(chosen.name).format} />
              <Causes title="Sinks" amounts={chosen.by_sink} format={readingOf(chosen.name).format} />
            </div>
          )}
          {player?.faction && (
            <div className="card">
              <Accounts player={player} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
