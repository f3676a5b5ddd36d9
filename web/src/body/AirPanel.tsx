import { useState } from "react";
import { sendOrder } from "../api/session";
import type { Body, Color } from "../api/types";
import { type Air, type Gas, useAir } from "../api/worlds";
import { duration, figure, percent, pressure } from "../lib/format";
import { Problem, Section, Swatch } from "../ui/controls";
import { type Breakdown, Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { ObserverOnly } from "../ui/ObserverOnly";
import { portion, ShareBar } from "./ShareBar";

const kelvin = (value: number) => `${figure(value, 4)} K`;
const change = (value: number) => `${value > 0 ? "+" : ""}${figure(value, 3)} K`;
const LEAST_SHOWN_K = 0.05;
const PALETTE: Color[] = [
  [100, 130, 230],
  [120, 210, 220],
  [180, 140, 220],
  [226, 150, 90],
  [90, 176, 250],
  [130, 200, 120],
  [230, 220, 240],
  [240, 170, 180],
  [190, 200, 150],
  [220, 210, 90],
];

const breakdownOf = (gas: Gas): Breakdown => [
  ["Partial pressure", pressure(gas.pressure_pa)],
  ["In the air", `${figure(gas.airborne_mol, 3)} mol`],
  ["As sea or ice", `${figure(gas.condensed_mol, 3)} mol`],
  ["Half escapes in", gas.escape_per_s > 0 ? duration(Math.LN2 / gas.escape_per_s, 2) : "never"],
];

/** The greenhouse's warming is shared among the gases by their optical depth. */
function Warmth({ air }: { air: Air }) {
  const modelK = air.balance_k / air.calibration;
  const depth = air.gases.reduce((sum, gas) => sum + gas.greenhouse_depth, 0);
  const rows = [
    ...air.gases
      .map((gas) => ({
        label: gas.name,
        kelvins: depth && ((modelK - air.bare_k) * gas.greenhouse_depth) / depth,
      }))
      .sort((a, b) => b.kelvins - a.kelvins),
    { label: "Not explained by its air", kelvins: air.balance_k - modelK },
    { label: "Lag of ground and sea", kelvins: air.temperature_k - air.balance_k },
  ];
  return (
    <Section title="Warmth" note="from starlight and greenhouse">
      <dl>
        <Figure
          label="With no greenhouse"
          breakdown={[
            ["Starlight", `${figure(air.light_w_m2)} W/m²`],
            ["Reflected", percent(air.albedo)],
            ["Under ice", percent(air.ice_cover)],
          ]}
        >
          {kelvin(air.bare_k)}
        </Figure>
        {rows
          .filter(({ kelvins }) => Math.abs(kelvins) >= LEAST_SHOWN_K)
          .map(({ label, kelvins }) => (
            <Figure key={label} label={label}>
              {change(kelvins)}
            </Figure>
          ))}
        <Figure label="At the surface" highlighted>
          {kelvin(air.temperature_k)}
        </Figure>
        {Math.abs(air.steady_temperature_k - air.temperature_k) >= LEAST_SHOWN_K && (
          <Figure label="Heading for" breakdown={[["Time to respond", duration(air.response_s, 2)]]}>
            {kelvin(air.steady_temperature_k)}
          </Figure>
        )}
      </dl>
    </Section>
  );
}

function ChangeAir({ body, air }: { body: Body; air: Air }) {
  const [chosen, setChosen] = useState("carbon_dioxide");
  const [pascals, setPascals] = useState("100");
  const gas = air.known_gases.find(({ id }) => id === chosen) ?? air.known_gases[0];
  if (!gas) return null;
  const moles = Number(pascals) * gas.mol_per_pa;
  return (
    <Section title="Change it" note="a negative amount removes">
      <Form act={() => sendOrder({ type: "change_air", body: body.id, gas: gas.id, moles })}>
        <label>
          Gas
          <select value={gas.id} onChange={({ target }) => setChosen(target.value)}>
            {air.known_gases.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <div className="fields">
          <NumberField
            label={`Pascals (${figure(moles, 2)} mol)`}
            required
            value={pascals}
            onChange={setPascals}
          />
          <button>{moles < 0 ? "Remove" : "Add"}</button>
        </div>
      </Form>
    </Section>
  );
}

export function AirPanel({ body }: { body: Body }) {
  const { data: air, error } = useAir(body.id);
  if (!air) return <Problem error={error} />;
  const gases = air.gases.map((gas) => ({
    ...gas,
    amount: gas.share,
    color: PALETTE[air.known_gases.findIndex(({ id }) => id === gas.id) % PALETTE.length] ?? body.color,
  }));
  return (
    <>
      <Section title="Gases" note="by moles">
        {air.pressure_pa > 0 && <ShareBar parts={gases} />}
        <dl>
          {gases.map((gas) => (
            <Figure key={gas.id} label={gas.name} breakdown={breakdownOf(gas)}>
              {portion(gas.share)} <Swatch color={gas.color} />
            </Figure>
          ))}
          <Figure label="Pressure" highlighted>
            {pressure(air.pressure_pa)}
          </Figure>
        </dl>
      </Section>
      <Warmth air={air} />
      <Section title="Breathing">
        <p className={air.breathable ? undefined : "warning"}>
          {air.breathable ? "People can breathe it." : "People cannot breathe it."}
        </p>
        <ul className="warnings">
          {air.breathing_faults.map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
      </Section>
      <ObserverOnly>
        <ChangeAir body={body} air={air} />
      </ObserverOnly>
    </>
  );
}
