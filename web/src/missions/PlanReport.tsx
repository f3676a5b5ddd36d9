import type { Plan, ShipPlan } from "../api/missions";
import { Lots, lotsOf } from "../goods/Lots";
import { credits, dateOf, DAY_S, days, mass, speed, words } from "../lib/format";
import { Figure } from "../ui/Figure";

const endOf = (plan: Plan) => plan.ships.map(({ end }) => end).toSorted((a, b) => b.seconds - a.seconds)[0];

function Itinerary({ plan, named }: { plan: ShipPlan; named: boolean }) {
  return (
    <>
      <table className="table itinerary">
        <thead>
          <tr>
            <th>{named ? plan.ship.name : "Step"}</th>
            <th>Ends</th>
            <th>Δv</th>
          </tr>
        </thead>
        <tbody>
          {plan.steps.map(
            ({ step, text, end, delta_v_km_s: deltaV, notes, delivered_t: delivered }, index) => (
              <tr key={step}>
                <td className="text">
                  {step + 1}. {text}
                  {notes.map((note) => (
                    <small key={note}>{note}</small>
                  ))}
                  <Lots lots={lotsOf(delivered)} />
                </td>
                <td>
                  {plan.outlook === "done" || index < plan.steps.length - 1 ? dateOf(end.seconds) : "?"}
                </td>
                <td>{speed(deltaV)}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {plan.outlook !== "done" && (
        <p className={plan.outlook === "blocked" ? "problem" : "dim"}>{plan.why}</p>
      )}
    </>
  );
}

/** The dates, cost and risk of a mission, or of what is left of one. */
export function PlanReport({ plan }: { plan: Plan }) {
  const { cost, ships } = plan;
  const end = endOf(plan);
  const total = (pick: (ship: ShipPlan) => number) => ships.reduce((sum, ship) => sum + pick(ship), 0);
  const blocked = ships.some(({ outlook }) => outlook === "blocked");
  const sure = ships.every(({ outlook }) => outlook === "done");
  const [only] = ships.length === 1 ? ships : [];
  if (!end) return null;
  return (
    <div className="stack">
      <dl className="plan-figures">
        <Figure label={sure ? "Done by" : blocked ? "Held up from" : "Known until"}>
          {dateOf(end.seconds)} <small>in {days((end.seconds - plan.seconds) / DAY_S)}</small>
        </Figure>
        <Figure label="Risk">
          <span className={`risk ${blocked ? "high" : plan.risk}`}>
            {blocked ? "It cannot finish" : words(plan.risk)}
          </span>
        </Figure>
        <Figure
          label="Cost"
          breakdown={[
            ["Propellant, at its base price", credits(cost.propellant_cr)],
            ["Wages", credits(cost.wages_cr)],
            ["Upkeep", credits(cost.upkeep_cr)],
          ]}
        >
          {credits(cost.propellant_cr + cost.wages_cr + cost.upkeep_cr)}
        </Figure>
        <Figure label="Propellant">{mass(total((ship) => ship.propellant_t))}</Figure>
        {only && <Figure label="Δv left">{speed(only.delta_v_left_km_s)}</Figure>}
        {typeof only?.endurance_days === "number" && (
          <Figure label="Supplies left">{days(only.endurance_days)}</Figure>
        )}
        {cost.takings_cr !== 0 && (
          <Figure label={cost.takings_cr > 0 ? "Takings" : "Purchases"}>
            {credits(Math.abs(cost.takings_cr))}
          </Figure>
        )}
      </dl>
      {plan.hazards.length > 0 && (
        <ul aria-label="Risks">
          {plan.hazards.map(({ risk, text }) => (
            <li key={text} className={`hazard ${risk}`}>
              {text}
            </li>
          ))}
        </ul>
      )}
      {ships.map((ship) => (
        <Itinerary key={ship.ship.id} plan={ship} named={ships.length > 1} />
      ))}
    </div>
  );
}
