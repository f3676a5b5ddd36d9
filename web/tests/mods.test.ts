import { expect } from "vitest";
import { passDays, test } from "./fixture.ts";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

test("a mod that is ticked shows its state and orders with no code of its own in the client", async ({
  game,
}) => {
  const { page, api, button } = game;
  await page.goto("/");
  await button("Mods").click();
  await page.getByRole("checkbox", { name: /Solar flares/ }).check();
  await page.getByText("Load order: Orrery → Solar flares").waitFor();
  await button("Close").click();
  await game.openSol("orrery", "2030-06-21", {
    scenario: "sandbox",
    settings: ["mod.solar_flares.storms_a_year=1000"],
  });
  await passDays(game, 1);

  await page.goto("/#/mods");
  await page.getByRole("region", { name: "Space weather" }).getByText("Storm arrives").waitFor();
  const ship = (await api("ships")).items.find(({ crew }) => crew > 0);
  await page.goto(`/#/ship/${ship.id}`);
  await page.getByLabel("For, days").fill("3");
  await button("Take shelter").click();
  const radiation = page.getByRole("region", { name: "Radiation" });
  await radiation.getByText("In the shelter until").waitFor();
  await passDays(game, 1);
  await expect.poll(() => radiation.innerText()).toMatch(/Dose carried\s+0\.\d+ Sv[^]*Storms weathered\s+1/);
});

test("a mod that fails pauses the game with its name and line", async ({ game }) => {
  const { page, api, button } = game;
  const folder = join(game.folder, "data/orrery/packs/clumsy");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "pack.toml"), "id = 'clumsy'\nname = '<b>Clumsy</b>'\nversion = '1'");
  await writeFile(
    join(folder, "a.lua"),
    "orrery.system('s', { every_hours = 240, run = function()\nerror('oops') end })",
  );
  await api("packs", { enabled: ["clumsy"] });
  await game.openSol();
  await page.goto("/#/mods");
  await page.getByText("<b>Clumsy</b>").waitFor();
  await api("session/clock", { paused: false, warp: 1e7 });
  await page.getByText("The world paused itself: The mod 'clumsy' failed at clumsy/a.lua:2: oops").waitFor();
  await button("Switch it on again").click();
  await page.getByText("The world paused itself").waitFor({ state: "detached" });
  expect((await api("mods")).items[1].fault).toBeNull();
});
