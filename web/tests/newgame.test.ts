import { expect } from "vitest";
import { forgiveFailedRequests, test } from "./fixture.ts";
import type { Game } from "./game.ts";

const LOGO = {
  name: "flag.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="300"><rect width="600" height="300" fill="red"/></svg>',
  ),
};

const step = ({ page }: Game, name: string) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name });

const mustered = ({ page }: Game) =>
  expect.poll(() => page.locator('.ship-offer[aria-busy="true"]').count()).toBe(0);

async function savePreset({ page, button }: Game, name: string) {
  await button("Save").click();
  await page.getByLabel("Name of the preset").fill(name);
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: `Delete ${name}` }).waitFor();
}

test("one click starts the survey, paused", async ({ game }) => {
  const { page, api } = game;
  await page.goto("/");
  await page.getByRole("button", { name: "Quick start" }).click();
  await page.waitForURL(/#\/agenda/);
  expect((await api("player")).scenario.id).toBe("survey");
  expect((await api("session")).world.paused).toBe(true);
});

test("the player makes all three choices, keeps them as presets, and gets what the form showed", async ({
  game,
}) => {
  const { page, api, button } = game;
  await page.goto("/");
  await page.getByRole("link", { name: "New game" }).click();
  await page.getByRole("button", { name: /^Commercial colony/ }).click();
  await button("Hard").click();
  await step(game, "Faction").getByText("Far Lode Company").waitFor();
  await savePreset(game, "Hard trade");

  await step(game, "Star system").click();
  await page.getByRole("combobox", { name: "Preset" }).selectOption("second_earth");
  await page.getByText("Commercial colony suggests").waitFor();
  await page.getByLabel("Seed").fill("7");
  await savePreset(game, "Green");
  await page.getByRole("combobox", { name: "Preset" }).selectOption("trappist_1");

  await step(game, "Faction").click();
  const identity = page.getByRole("region", { name: "Identity" });
  await identity.getByLabel("Name", { exact: true }).fill("<b>Ærø</b> & co");
  await identity.getByLabel("Picture for the logo").setInputFiles({ ...LOGO, buffer: Buffer.from("text") });
  await page.getByText("flag.svg is not a PNG").waitFor();
  await identity.getByLabel("Picture for the logo").setInputFiles(LOGO);
  await identity.locator("img.logo").waitFor();

  await button("Add a ship").click();
  const added = page.locator(".ship-offer").last();
  await added.getByLabel("Purpose").selectOption({ label: "Freighter" });
  await added.getByLabel("Civilians").fill("90000");
  await added.getByText("take a larger class").waitFor();
  expect(await button("Begin").isDisabled()).toBe(true);
  await added.getByLabel("Civilians").fill("3");
  await mustered(game);

  await added.getByRole("link", { name: "Design" }).click();
  await button("Use this ship").waitFor();
  await page.getByLabel("Name", { exact: true }).fill("Mule");
  await button("Use this ship").click();
  await added.getByText("laid out by hand").waitFor();
  await mustered(game);

  await page.getByLabel("Tonnes of steel").fill("1000000");
  await page.getByText("The holds are full.").waitFor();
  await savePreset(game, "Ours");
  await page.reload();
  const roomT = Number(await page.getByRole("meter", { name: "Holds" }).getAttribute("aria-valuemax"));
  await button("Begin").click();
  await page.waitForURL(/#\/agenda/);

  const profile = await api("profile");
  expect([profile.name, profile.difficulty.name]).toEqual(["<b>Ærø</b> & co", "Hard"]);
  expect((await api("session")).world.system).toBe("TRAPPIST-1");
  const ships: { name: string; cargo_t: number; hold_t: number }[] = (await api("ships")).items;
  expect(ships.map(({ name }) => name)).toContain("Mule");
  // Hard leaves room in the provision bays, which the manifest's 60.6 t of parts and medicine fill first.
  expect(ships.reduce((sum, ship) => sum + ship.cargo_t, 0)).toBeGreaterThan(roomT - 60.7);
  for (const ship of ships) expect(ship.cargo_t).toBeLessThanOrEqual(ship.hold_t + 1e-6);
  await expect
    .poll(() =>
      page
        .locator("img.player-logo")
        .first()
        .evaluate((logo: HTMLImageElement) => logo.naturalWidth),
    )
    .toBe(128);

  await page.goto("/#/new?step=faction");
  await button("Reset").click();
  await step(game, "Faction").getByText("Far Survey").waitFor();
  await page.getByRole("combobox", { name: "Preset" }).selectOption({ label: "Ours" });
  await page.getByRole("listitem", { name: "Mule" }).waitFor();
  await page
    .getByLabel("File of the faction")
    .setInputFiles({ name: "torn.toml", mimeType: "text/plain", buffer: Buffer.from("[faction") });
  await page.getByText("torn.toml:1").waitFor();
  forgiveFailedRequests(game);
});

test("the player joins the world that they were watching", async ({ game }) => {
  const { page, api, button } = game;
  await game.openSol("7", "2030-06-21", { system: "trappist_1" });
  const { seconds } = (await api("session")).world;
  await page.goto("/#/new?step=system");
  await button("Join a world").click();
  await page.getByRole("button", { name: "The open world" }).click();
  await button("Begin now").click();
  await page.waitForURL(/#\/agenda/);
  expect((await api("session")).world).toMatchObject({ seconds, system: "TRAPPIST-1", paused: true });
  expect((await api("profile")).name).toBe("Far Survey");

  await page.goto("/#/new?step=system");
  await button("Join a world").click();
  await page.getByText("It has a player already: Far Survey.").first().waitFor();
  expect(await button("Begin now").isDisabled()).toBe(true);
});
