import { expect } from "vitest";
import { test } from "./fixture.ts";
import { passDays, pickFight, playRivals } from "./rivals.ts";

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
