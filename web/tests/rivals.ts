// Steps among rivals, for their test and their pictures.
import type { Game } from "./game.ts";

const DAY_S = 86_400;

export async function playRivals(game: Game) {
  await game.openSol("1", "2030-01-01", { scenario: "rivals" });
  const { items } = await game.api("session/alerts");
  const reactions = Object.fromEntries(items.map(({ id }: { id: string }) => [id, "ignore"]));
  await game.api("session/alerts", { reactions });
  await game.page.goto("/#/factions");
}

export async function passDays(game: Game, days: number) {
  const { api } = game;
  const until = (await api("session")).world.seconds + days * DAY_S;
  await api("session/clock", { paused: false, warp: 1e9, until_seconds: until });
  await game.until(({ world }) => world.paused);
}

/** Has the player's yard build and arm the Temper. */
export async function buildWarship(game: Game) {
  const { api } = game;
  const idOf = async (view: string, name: string) =>
    (await api(view)).items.find((item: { name: string }) => item.name === name)?.id;
  const yard = await idOf("colonies", "Meridian Yards");
  await api("orders", {
    type: "generate_design",
    ship_class: "medium",
    purpose: "warship",
    seed: "1",
    name: "Gunboat",
  });
  await api("orders", { type: "build_ship", yard, design: await idOf("designs", "Gunboat"), name: "Temper" });
  while (!(await idOf("ships", "Temper"))) await passDays(game, 30);
  const ship = await idOf("ships", "Temper");
  await api("orders", { type: "resupply", ship, from: yard });
  await api("orders", { type: "load", ship, from: yard, good: "munitions", tonnes: 5 });
}

/** Sends a new warship against the overlord's dockyard. */
export async function pickFight(game: Game) {
  const { page, button } = game;
  await buildWarship(game);
  await page.goto("/#/factions");
  await page.getByRole("row").getByRole("link", { name: "Orbital Union" }).click();
  await page
    .getByRole("row", { name: /Union Dockyard/ })
    .getByRole("link", { name: "Attack" })
    .click();
  await page.getByRole("checkbox", { name: /Temper/ }).check();
  await page.getByRole("checkbox", { name: /Errand/ }).uncheck();
  await page.getByText(/MW of weapons guard Union Dockyard/).waitFor();
  await button("Launch").click();
  await page.getByRole("group", { name: "Timeline" }).getByText("Attack Union Dockyard").waitFor();
  await passDays(game, 5);
  await page.goto("/#/battles");
  await page.getByRole("region", { name: "What decided it" }).waitFor();
}
