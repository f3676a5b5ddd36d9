// Opens every screen, and every tab of it, at the smallest and the most common size.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { expect } from "vitest";
import { passDays, test } from "./fixture.ts";
import type { Game } from "./game.ts";

const AXE = await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
/** An id in snake_case, JSON, or a value that was never filled in. */
const RAW = /\b[a-z]+_[a-z_]+\b|\{"|\[object|\bundefined\b|\bNaN\b|\bnull\b|\{[a-z]+\}/g;

async function faultsOf({ page }: Game, name: string) {
  await page.waitForLoadState("networkidle", { timeout: 400 }).catch(() => undefined);
  await page.waitForTimeout(400);
  const faults: string[] = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    if (spill > 0) faults.push(`${spill} px too wide at ${size.width}`);
    if (process.env.ORRERY_SHOTS)
      await page.screenshot({
        path: `${process.env.ORRERY_SHOTS}/${size.width} ${name.replace(/\W+/g, " ")}.png`,
      });
  }
  await page.setViewportSize(SIZES[0]);
  await page.evaluate(`if (!window.axe) { ${AXE} }`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  for (const { id, impact, nodes } of violations)
    if (impact === "serious" || impact === "critical")
      faults.push(
        `${id} at ${nodes
          .slice(0, 3)
          .map(({ html }) => html.slice(0, 110))
          .join(" | ")}`,
      );
  faults.push(...new Set((await page.locator("body").innerText()).match(RAW)));
  return faults.map((fault) => `${name}: ${fault}`);
}

async function tour(game: Game, addresses: string[]) {
  const { page } = game;
  const tabs = page.getByRole("group", { name: "Subject" });
  const faults: string[] = [];
  for (const address of addresses) {
    await page.goto(`/?spectator#/${address}`);
    await page.locator("main h1, main h2, main h3, main canvas").first().waitFor();
    faults.push(...(await faultsOf(game, address)));
    for (const name of await tabs.getByRole("button", { pressed: false }).allInnerTexts()) {
      await tabs.getByRole("button", { name }).first().click();
      faults.push(...(await faultsOf(game, `${address} ${name}`)));
    }
  }
  return faults;
}

async function startRivals(game: Game) {
  await game.api("packs", { enabled: ["solar_flares"] });
  const settings = ["terrain.earth.width=1024", "terrain.earth.height=512", "nations.min_spacing=30"];
  await game.openSol("1", "2030-06-21", {
    scenario: "rivals",
    automation: "auto",
    past_years: 150,
    settings,
  });
  await passDays(game, 900);
  await game.api("session/dismiss", {});
}

test("the screens before a game, and their dialogs", async ({ game }) => {
  const faults = await tour(game, ["new", "new?step=system", "new?step=faction", "setup", "build", ""]);
  for (const name of ["Mods", "Keys"]) {
    await game.button(name).click();
    faults.push(...(await faultsOf(game, name)));
    await game.page.keyboard.press("Escape");
  }
  await game.api("session/habitat", {});
  await expect.poll(async () => (await game.api("session")).job.state).toBe("done");
  await game.api("session/clock", { paused: true });
  expect([
    ...faults,
    ...(await tour(game, [`habitat/${(await game.api("habitats")).items[0].id}`, "greenhouses"])),
  ]).toEqual([]);
});

test("the screens of the sky and the ground", async ({ game }) => {
  await startRivals(game);
  const nation = (await game.api("factions?body=earth")).items[0].id;
  const addresses = [
    "system",
    "system/Mars",
    "body/Earth",
    "transfer?from=Earth&to=Mars",
    "body/Mars/map",
    `body/Earth/map/political?nation=${nation}`,
    "body/Earth/life",
  ];
  expect(await tour(game, addresses)).toEqual([]);
});

test("an observer's screens offer the decrees that a player's leave out", async ({ game }) => {
  const decrees = async () => {
    await game.page.goto("/?spectator#/body/Mars?tab=air");
    await game.page.getByRole("region", { name: "Gases" }).waitFor();
    await game.page.waitForTimeout(500);
    return game.page.getByText(/^(Launch a probe|Change it)/).count();
  };
  const settings = ["terrain.earth.width=720", "terrain.earth.height=360", "nations.min_spacing=20"];
  await game.openSol("1", "2030-06-21", { past_years: 300, settings });
  expect(await tour(game, ["body/Main Belt", "body/Earth/map/political"])).toEqual([]);
  expect(await decrees()).toBe(2);
  await game.openSol("1", "2030-06-21", { scenario: "sandbox", settings });
  await expect.poll(decrees).toBe(0);
});

test("the screens of a faction, and the dialogs of a world", async ({ game }) => {
  await startRivals(game);
  const own = (await game.api("player")).faction.id;
  const first = async (view: string) =>
    (await game.api(view)).items.find(({ owner }) => !owner || owner.id === own).id;
  const faults = await tour(game, [
    ...[
      "agenda",
      "holdings",
      `ship/${await first("ships")}`,
      `colony/${await first("colonies")}`,
      "missions",
      "designer",
      "science",
      "codex",
    ],
    ...[
      "science?tab=technology",
      "science?tab=exploration",
      "factions?tab=policies",
      "factions?tab=deals",
      "factions?tab=contracts",
      "markets",
      "factions",
      "battles",
      "people",
      `person/${await first("leaders")}`,
      "ledger",
      "automation",
      "mods",
    ],
  ]);
  for (const name of ["Search", "Save", "Pauses and alerts", "Level of detail", "Events and ledger"]) {
    await game.button(name).click();
    faults.push(...(await faultsOf(game, name)));
    await game.page.keyboard.press("Escape");
  }
  expect(faults).toEqual([]);
});
