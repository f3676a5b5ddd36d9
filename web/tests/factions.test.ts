import { expect } from "vitest";
import { test } from "./fixture.ts";
import { buildWarship, passDays, pickFight, playRivals } from "./rivals.ts";

test("the player bargains, posts a contract, changes type, and reads a battle report", async ({ game }) => {
  const { page, api, button } = game;
  const link = (name: string) => page.getByRole("link", { name, exact: true }).first();
  await playRivals(game);

  await page
    .getByRole("group", { name: "Web of relations" })
    .getByRole("link", { name: "Free Settlers" })
    .click();
  await link("Make an offer").click();
  await page.getByLabel("Pact").selectOption({ label: "An alliance" });
  await page.getByRole("region", { name: "You give" }).getByLabel("Credits").fill("60000000");
  await page
    .getByRole("region", { name: /would accept/ })
    .getByText("Gets 60 million credits")
    .waitFor();
  await button("Send the offer").click();
  await page.getByText("Awaits their answer").waitFor();
  await passDays(game, 6);
  await link("Relations").click();
  await page.getByRole("row", { name: /Free Settlers Civilian Allied/ }).waitFor();

  await link("Contracts").click();
  const before = (await api("player")).credits;
  await page.getByRole("combobox", { name: "To", exact: true }).selectOption({ label: "Meridian Yards" });
  await page.getByRole("combobox", { name: "Good" }).selectOption({ label: "Steel" });
  await page.getByLabel("Tonnes").fill("10");
  await button("Post").click();
  await page.getByRole("region", { name: "Yours" }).getByText("of steel to Meridian Yards").waitFor();
  expect((await api("player")).credits).toBe(before - 1_000_000);

  await link("Policies").click();
  await page.getByRole("combobox", { name: "Type" }).selectOption({ label: "Government" });
  await page.getByLabel("Description").fill("<b>Ærø</b> & co");
  await button("Proclaim").click();
  await link("Relations").click();
  await page.getByRole("row").getByRole("link", { name: "Meridian Company" }).click();
  await page.getByText("<b>Ærø</b> & co").waitFor();
  await page.getByText("It calls itself a government.", { exact: true }).waitFor();

  await pickFight(game);
  await page.getByRole("heading", { name: /Temper of Meridian Company attacked Union Dockyard/ }).waitFor();
});

test("an attack on a ship under way is planned as a chase, and fought before port", async ({ game }) => {
  const { page, api, button } = game;
  await playRivals(game);
  await buildWarship(game);
  const ship = (await api("ships/Temper")).id;
  async function findQuarry() {
    const { items, player } = await api("politics");
    for (const power of items)
      for (const { id, name, under_way } of power.holdings) {
        if (!under_way || power.id === player) continue;
        const plan = await api("missions/plan", { ships: [ship], steps: [{ kind: "attack", to: id }] });
        if (JSON.stringify(plan).includes("It intercepts")) return { name, faction: power.id };
      }
  }
  let quarry;
  for (let month = 0; month < 60 && !(quarry = await findQuarry()); month++) await passDays(game, 30);

  await page.goto(`/#/factions/${quarry.faction}`);
  await page
    .getByRole("row")
    .filter({ has: page.getByText(quarry.name, { exact: true }) })
    .getByRole("link", { name: "Attack" })
    .click();
  await page.getByRole("checkbox", { name: /Temper/ }).check();
  await page.getByRole("checkbox", { name: /Errand/ }).uncheck();
  await page.getByText(`It intercepts ${quarry.name} on`).waitFor();
  await button("Launch").click();
  await page.getByRole("group", { name: "Timeline" }).getByText(`Attack ${quarry.name}`).waitFor();
  await page.goto(`/#/ship/${ship}`);
  await page
    .getByText(/Giving chase.*draws alongside/)
    .first()
    .waitFor();

  const battle = async () => (await api("battles")).items.find(({ summary }) => summary.startsWith("Temper"));
  for (let month = 0; month < 60 && !(await battle()); month++) await passDays(game, 30);
  await page.goto(`/#/battles/${(await battle()).id}`);
  await page
    .getByText(new RegExp(`Temper .* attacked ${quarry.name} .* on the way to`))
    .first()
    .waitFor();
});
