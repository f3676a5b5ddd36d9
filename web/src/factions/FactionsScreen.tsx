import "./factions.css";
import { useOffers, usePolitics } from "../api/rivalry";
import { href } from "../lib/address";
import { count, figure, signed, whole, words } from "../lib/format";
import { useAddress } from "../lib/router";
import { Problem } from "../ui/controls";
import { EntityLink } from "../ui/EntityLink";
import { ContractBoard } from "./ContractBoard";
import { DealTable } from "./DealTable";
import { Dossier } from "./Dossier";
import { Policies } from "./Policies";
import { RelationsWeb } from "./RelationsWeb";
import { BOND_NAMES, bondOf, firepowerMw, total } from "./standing";

export default function FactionsScreen() {
  const { data: politics, error } = usePolitics();
  const { entity, params } = useAddress();
  const waiting = useOffers().filter(
    ({ reply, awaiting }) => reply === "open" && awaiting === politics?.player,
  ).length;
  if (!politics) return <Problem error={error} />;
  const own = politics.items.find(({ id }) => id === politics.player);
  const others = politics.items.filter((power) => power !== own);
  const chosen = politics.items.find(({ id }) => id === entity) ?? others[0] ?? own;
  const tabs = own ? ["relations", "policies", "deals", "contracts"] : ["relations", "contracts"];
  const tab = tabs.find((name) => name === params?.tab) ?? "relations";
  return (
    <div className="page factions">
      <header>
        <h2>Factions</h2>
        <nav className="chip-row" aria-label="Subject">
          {tabs.map((name) => (
            <a
              key={name}
              className="button quiet"
              aria-current={name === tab}
              href={href({ screen: "factions", entity, params: { tab: name } })}
            >
              {words(name)}
              {name === "deals" && waiting > 0 && (
                <span className="badge" title={`${count(waiting, "offer waits", "offers wait")} for you`}>
                  {waiting}
                </span>
              )}
            </a>
          ))}
        </nav>
        <a href={href({ screen: "battles" })}>Battle reports</a>
      </header>
      {!chosen && <p className="card dim">No faction lives in space yet.</p>}
      {tab === "relations" && chosen && (
        <div className="halves">
          <div className="card">
            <RelationsWeb powers={politics.items} chosen={chosen} />
            <table className="table">
              <thead>
                <tr>
                  <th>Faction</th>
                  <th className="text">Type</th>
                  {own && <th className="text">To you</th>}
                  {own && <th>Opinion</th>}
                  <th>Weapons seen</th>
                </tr>
              </thead>
              <tbody>
                {politics.items.map((power) => (
                  <tr key={power.id} aria-current={power === chosen}>
                    <td>
                      <EntityLink screen="factions" to={power} />
                    </td>
                    <td className="text">{politics.types.find(({ id }) => id === power.type)?.name}</td>
                    {own && (
                      <td className="text">{power === own ? "You" : BOND_NAMES[bondOf(own, power)]}</td>
                    )}
                    {own && <td>{power !== own && signed(total(power.opinion), whole)}</td>}
                    <td>{figure(firepowerMw(power), 2)} MW</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <Dossier politics={politics} own={own} power={chosen} />
        </div>
      )}
      {tab === "policies" && own && <Policies politics={politics} own={own} />}
      {tab === "deals" && own && chosen && <DealTable own={own} others={others} chosen={chosen} />}
      {tab === "contracts" && <ContractBoard own={own} others={others} />}
    </div>
  );
}
