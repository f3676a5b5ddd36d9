import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { forgiveFailedRequests, test } from "./fixture.ts";
import { TINY_EARTH } from "./voyage.ts";
import type { Game } from "./game.ts";

async function openDesigner(game: Game) {
  await game.openSol("orrery", "2030-06-21", { scenario: "sandbox", settings: TINY_EARTH });
  await game.page.goto("/#/designer");
}

const figure = (game: Game, label: string) =>
  game
    .panel("Figures")
    .locator(".figure", { has: game.page.getByText(label, { exact: true }) })
    .locator("dd")
    .innerText();
const verdict = (game: Game) => game.page.getByRole("region", { name: "Verdict" }).innerText();

/** Moves the pointer to a point of the grid, given in cells. */
async function pointAt({ page }: Game, x: number, y: number) {
  const at = await page
    .getByRole("application", { name: "Grid" })
    .evaluate(
      (grid: SVGSVGElement, cell) =>
        new DOMPoint(cell.x, cell.y).matrixTransform(grid.getScreenCTM() ?? undefined).toJSON(),
      { x, y },
    );
  await page.mouse.move(at.x, at.y, { steps: 3 });
}

async function dragIn(game: Game, module: string, x: number, y: number) {
  await game.page.getByLabel("Find a module").fill(module);
  await game.button(module).hover();
  await game.page.mouse.down();
  await pointAt(game, x, y);
  await game.page.mouse.up();
}

test("a shuttle is dragged together, says what it lacks, undoes, and is saved", async ({ game }) => {
  const { page, button } = game;
  await openDesigner(game);
  await page.getByLabel("Name").fill("<b>Skiff</b>");
  await page.getByLabel("Class").selectOption("shuttle");
  await dragIn(game, "Small rocket", 0.5, 0.5);
  await expect.poll(() => verdict(game)).toContain("Its chemical drive has no tank of hydrolox.");
  await dragIn(game, "Hydrolox tank", 2.5, 0.5);
  await dragIn(game, "Cockpit", 5, 0.5);
  await dragIn(game, "Solar panel", 1.5, 2);
  await expect.poll(() => verdict(game)).toContain("Add radiators.");
  await page.getByLabel("Find a module").fill("fin");
  await button("Add Radiator fin").click();
  await expect.poll(() => verdict(game)).toContain("It can be built.");
  // 4.5 ln(51.34 / 6.34), with a mirrored pair of panels.
  expect(await figure(game, "Δv, empty")).toBe("9.41 km/s");
  expect(await figure(game, "Power")).toContain("of 20 kW");
  await page.getByLabel("Distance from the star").fill("6");
  await expect.poll(() => figure(game, "Power")).toContain("of 5 kW");

  await pointAt(game, 5.5, 0.5);
  await page.mouse.down();
  await pointAt(game, 8.5, 0.5);
  await page.mouse.up();
  await expect.poll(() => verdict(game)).toContain("not joined to the hull");
  await page.keyboard.press("Control+z");
  await expect.poll(() => verdict(game)).toContain("It can be built.");
  await page.keyboard.press("Control+y");
  await button("Select 1 module").click();
  for (let step = 0; step < 3; ++step) await page.keyboard.press("ArrowLeft");
  await expect.poll(() => verdict(game)).toContain("It can be built.");

  await page.reload();
  await button("Save design").click();
  await page.getByRole("link", { name: "Build it" }).waitFor();
  const saved = (await game.api("designs")).items.at(-1);
  expect(saved.name).toBe("<b>Skiff</b>");
  expect(saved.figures.dry_t).toBeCloseTo(5.84);
  expect(saved.layout.modules[2]).toMatchObject({ module: "cockpit", x: 4, y: 0 });
  expect(page.url()).toContain(`designer/${saved.id}`);
});

test("a generated miner reaches the belt, and is copied, exported, imported and deleted", async ({
  game,
}) => {
  const { page, button } = game;
  const names = async () => (await game.api("designs")).items.map(({ name }: { name: string }) => name);
  const save = button("Save design");
  await openDesigner(game);
  await button("Generate").click();
  await page.getByLabel("Purpose").selectOption("miner");
  await page.getByRole("dialog").getByText("Mines").waitFor();
  await button("Use this design").click();
  const reach = page.getByRole("region", { name: "Reach" });
  await reach.locator(".figure", { hasText: "Ceres" }).getByText("Out, and home laden").waitFor();
  await page.getByLabel("Name").fill("Mole");
  await save.click();
  await button("Library").click();
  await button("Copy Mole").click();
  await page.getByTitle("Open Mole 2").click();

  const downloading = page.waitForEvent("download");
  await button("Export").click();
  const file = join(game.folder, (await downloading).suggestedFilename());
  await (await downloading).saveAs(file);
  await button("Delete Mole 2").click();
  await expect.poll(names).not.toContain("Mole 2");
  await page.getByLabel("Design file").setInputFiles(file);
  await expect.poll(() => page.getByLabel("Name").inputValue()).toBe("Mole 2");
  await save.click();
  await expect.poll(names).toContain("Mole 2");
  expect((await game.api("designs/Mole 2")).layout.modules).toEqual(
    (await game.api("designs/Mole")).layout.modules,
  );

  await writeFile(file, (await readFile(file, "utf8")).replace("gas_core", "gas_cor"));
  await page.getByLabel("Design file").setInputFiles(file);
  await page.getByRole("alert").getByText("Mole 2.design.json: There is no module 'gas_cor'").waitFor();
  forgiveFailedRequests(game);
});
