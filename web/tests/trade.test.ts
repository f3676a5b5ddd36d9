import { expect } from "vitest";
import { test } from "./fixture.ts";
import { buttonIn } from "./game.ts";
import {
  buildMiner,
  fillHold,
  fly,
  link,
  planFlight,
  playSandbox,
  singleOutAsteroid,
  tonnesOf,
} from "./voyage.ts";

const shown = (amount: number) => Math.round(amount).toLocaleString("en");

// The API is only read here: every order is a click.
test("a miner is designed, built and flown to an asteroid, and sells its load at a colony", async ({
  game,
}) => {
  const { page, api, button, panel } = game;
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const account = async (name: string) =>
    (await api("ledger")).items.find((each: { name: string }) => each.name === name);
  const belt = async () => (await api("bodies/Main Belt")).swarm;

  await playSandbox(game);
  const id = await buildMiner(game);
  const ship = () => api(`ships/${id}`);
  const fuelled = await ship();

  const asteroid = await singleOutAsteroid(game);
  expect(await belt()).toMatchObject({ singled_out: 1, taken_t: 0 });
  const { delta_v_km_s: deltaV } = await api(`ships/${id}/flight?to=${asteroid}`);
  await fly(game);
  const arrived = await ship();
  expect(arrived.body.name).toBe(asteroid);
  // The rocket equation, but for the few tonnes that its crew use up on the way.
  const burnt = tonnesOf(fuelled, "hydrogen") - tonnesOf(arrived, "hydrogen");
  expect(burnt / (fuelled.mass_t * -Math.expm1(-deltaV / fuelled.drives[0].exhaust_km_s))).toBeCloseTo(1, 1);
  await region("Tanks")
    .getByText(`${shown(tonnesOf(arrived, "hydrogen"))} t of`)
    .waitFor();

  await fillHold(game, "ice");
  const laden = await ship();
  const load = tonnesOf(laden, "ice");
  expect(load).toBe(Math.floor(arrived.hold_t - arrived.cargo_t));
  expect(laden.delta_v_km_s).toBeLessThan(arrived.delta_v_km_s);
  expect((await belt()).taken_t).toBe(load);
  expect((await account("ice_kg")).by_source.asteroids).toBe(1000 * load);

  await planFlight(game, "Earth");
  await fly(game);
  const home = await ship();
  const burntInAll = tonnesOf(fuelled, "hydrogen") - tonnesOf(home, "hydrogen");
  expect(burntInAll).toBeGreaterThan(burnt);
  // The neighbours' ships burn some too.
  const burntByAll = (await account("hydrogen_kg")).by_sink.propulsion / 1000;
  expect(burntByAll).toBeGreaterThan(burntInAll - 0.01);

  const port = home.in_reach.find(({ name }: { name: string }) => name === "Earth Highport").id;
  const ice = async () =>
    (await api(`markets/${port}`)).goods.find(({ good }: { good: string }) => good === "ice");
  const [before, purse] = [await ice(), await api("player")];
  await button("Trade").click();
  await button("Earth Highport").click();
  await button("Sell ice").click();
  await button("The most").click();
  await button("Sell").click();
  await page.getByText(`Sold ${shown(load)} t of ice.`).waitFor();
  const [after, paid] = [await ice(), await api("player")];
  const earned = paid.credits - purse.credits;
  expect(tonnesOf(await ship(), "ice")).toBe(0);
  expect(after.stock_t).toBeCloseTo(before.stock_t + load, 2);
  expect(after.price_cr_t).toBeLessThan(before.price_cr_t);
  expect(earned / load).toBeLessThan(before.sell_cr_t);
  expect(earned / load).toBeGreaterThan(after.sell_cr_t);
  expect(paid.this_year.sales - (purse.this_year.sales ?? 0)).toBe(earned);
  await page
    .getByRole("row", { name: /^Ice/ })
    .getByRole("cell", { name: shown(after.price_cr_t), exact: true })
    .waitFor();

  await link(game, "Ledger").click();
  await page.getByText(/^All \d+ quantities balance$/).waitFor();
  await button("Ice").click();
  await region("Sources")
    .locator(".figure", { hasText: "Asteroids" })
    .getByText(`${shown(load)} t`)
    .waitFor();
  await button("Hydrogen").click();
  await region("Sinks")
    .locator(".figure", { hasText: "Propulsion" })
    .getByText(`${shown(burntByAll)} t`)
    .waitFor();

  await link(game, "System").click();
  await buttonIn(panel("Bodies"), "Main Belt").click();
  // By now a neighbour's miner is at work there too.
  const { taken_t: takenByAll } = await belt();
  expect(takenByAll).toBeGreaterThanOrEqual(load);
  await panel("Selected body")
    .getByText(`${shown(takenByAll)} t`, { exact: true })
    .waitFor();

  await button("Events and ledger").click();
  await region("Events")
    .getByRole("listitem")
    .filter({ hasText: `${shown(earned)} credits` })
    .getByRole("link", { name: home.name })
    .click();
  await panel("Bridge").getByRole("heading", { name: home.name }).waitFor();
});
