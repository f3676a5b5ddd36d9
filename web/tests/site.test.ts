import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { expect } from "vitest";
import { test } from "./fixture.ts";
import { PROGRAM } from "./game.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

test("an exported site shows the system, maps, years and chronicle from plain files in any folder", async ({
  game,
}) => {
  const { page, api, button, folder } = game;
  const settings = [
    "terrain.earth.width=720",
    "terrain.earth.height=360",
    "nations.min_spacing=20",
    "map_detail.preview_width=128",
  ];
  await game.openSol("atlas", "2030-06-21", { past_years: 240, settings });
  await api("session/save", { name: "w" });
  const wars = await api("bodies/earth/chronicle?kind=war_declared&minor=0&from=1900");
  execFileSync(
    PROGRAM,
    ["export", join(folder, "saves/w.orrery"), "--site", "-o", join(folder, "my atlas")],
    { stdio: "ignore" },
  );
  await game.stopServer();
  await page.route("**/*", async (route) => {
    const path = join(folder, decodeURIComponent(new URL(route.request().url()).pathname));
    await readFile(path).then(
      (body) => route.fulfill({ body, contentType: TYPES[extname(path)] }),
      () => (game.errors.push(path), route.fulfill({ status: 404 })),
    );
  });

  await page.goto("/my%20atlas/index.html");
  await game.panel("System").waitFor();
  for (const body of ["Saturn", "Main Belt", "Mars"]) {
    await page.goto(`/my%20atlas/index.html#/body/${body}`);
    await page.getByRole("heading", { name: body, exact: true }).waitFor();
  }
  await page.getByRole("link", { name: "Open the map" }).click();
  await game.mapDrawn();

  await page.goto("/my%20atlas/index.html#/body/Earth/map/political");
  await game.mapDrawn();
  await page.getByRole("slider", { name: "Year" }).fill("1855");
  await expect.poll(() => page.locator(".timeline output").innerText()).toBe("1850");
  await game.mapDrawn();
  await button("Chronicle").click();
  await page.getByLabel("Kind").selectOption("war_declared");
  await page.getByLabel("From year").fill("1900");
  const chronicle = page.getByRole("region", { name: "Chronicle" });
  await chronicle.getByText(new RegExp(`^${wars.total} events?$`)).waitFor();
  await chronicle.getByText(wars.items[0].text).click();
  await game.panel("Event").waitFor();

  for (const name of ["Save", "Undo", "Pause", "Resume"]) expect(await button(name).count()).toBe(0);
  expect(game.requests.filter(({ url }) => url.includes("/api/"))).toEqual([]);
});
