import { useState } from "react";
import { useBuildings, type Works } from "../api/colonies";
import { Lots } from "../goods/Lots";
import { days, mass, percent, whole } from "../lib/format";
import { amend } from "../lib/router";
import { useBonusRows } from "../newgame/bonuses";
import { Figure } from "../ui/Figure";
import { NumberField } from "../ui/NumberField";
import { OrderButton } from "../ui/OrderButton";
import { RecipeChoice, useRecipe } from "./RecipeChoice";

function WorksOrders({ colony, works }: { colony: number; works: Works }) {
  const choice = useRecipe(useBuildings(colony), works.building);
  const [typed, setTyped] = useState("1");
  const [sure, setSure] = useState(false);
  const count = Math.round(Number(typed)) || 0;
  const these = { colony, works: works.id };
  const { chosen } = choice.recipe;
  return (
    <div className="stack">
      <div className="fields">
        <NumberField label="How many" min={1} max={works.count} step={1} value={typed} onChange={setTyped} />
        <OrderButton
          disabled={works.on === 0}
          order={{ type: "switch_buildings", ...these, on: Math.max(works.on - count, 0) }}
        >
          Switch off
        </OrderButton>
        <OrderButton
          disabled={works.on === works.count}
          order={{ type: "switch_buildings", ...these, on: Math.min(works.on + count, works.count) }}
        >
          Switch on
        </OrderButton>
        {sure ? (
          <OrderButton
            className="danger"
            onBlur={() => setSure(false)}
            autoFocus
            order={{ type: "demolish", ...these, count }}
            done="The salvage is in the stores."
          >
            Demolish {whole(count)}
          </OrderButton>
        ) : (
          <button onClick={() => setSure(true)}>Demolish…</button>
        )}
        <button onClick={() => amend({ params: { tab: "build", building: works.building } })}>
          Build more
        </button>
      </div>
      {chosen && (choice.recipe.items.length > 1 || choice.seam.items.length > 1) && (
        <div className="fields">
          <RecipeChoice {...choice} />
          <OrderButton
            title="It takes effect at once, and adds some wear"
            order={{
              type: "retool",
              ...these,
              count,
              building: chosen.id,
              deposit: choice.seam.chosen?.deposit,
            }}
          >
            Retool {whole(count)}
          </OrderButton>
        </div>
      )}
    </div>
  );
}

export function WorksDetail({ colony, works, yours }: { colony: number; works: Works; yours: boolean }) {
  const { seam, uses, makes, batches } = works;
  const bonusRows = useBonusRows(yours);
  const dug = makes[0]?.tonnes ?? 0;
  return (
    <div className="works-detail">
      <dl>
        {uses.length > 0 && (
          <Figure label="Uses a day">
            <Lots lots={uses} />
          </Figure>
        )}
        {makes.length > 0 && (
          <Figure label="Makes a day">
            <Lots lots={makes} />
          </Figure>
        )}
        <Figure label="Switched on">
          {whole(works.on)} of {whole(works.count)}
        </Figure>
        <Figure
          label="Pace"
          breakdown={[
            ["Wear", percent(works.wear)],
            ...(seam ? [["Yield of the seam", percent(seam.yield)] as const] : []),
            ...bonusRows(works.group),
          ]}
        >
          {percent(works.pace)} of its rating
        </Figure>
        {seam && (
          <Figure label="Left in the seam">
            {mass(seam.left_t)}
            {dug > 0 && `, for ${days(seam.left_t / dug)}`}
          </Figure>
        )}
        {batches.length > 0 && (
          <Figure label="Condition">
            <span className="batches">
              {batches.map(({ count, wear, down_days: down }, index) => (
                <i
                  key={index}
                  className={down > 0 ? "down" : undefined}
                  style={{ opacity: 1 - 0.8 * wear }}
                  title={`${count > 1 ? `${whole(count)} alike, ` : ""}${percent(wear)} worn${down > 0 ? `, down for ${days(down)}` : ""}`}
                />
              ))}
            </span>
          </Figure>
        )}
      </dl>
      {yours && <WorksOrders colony={colony} works={works} />}
    </div>
  );
}
