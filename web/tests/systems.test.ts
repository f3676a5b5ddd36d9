import { join } from "node:path";
import { expect } from "vitest";
import { forgiveFailedRequests, test } from "./fixture.ts";
import { buttonIn } from "./game.ts";

test("settings are previewed, refused where they conflict, saved, opened and started", async ({ game }) => {
  const { page, api, button, panel } = game;
  await page.goto("/");
  await page.getByRole("link", { name: "Design or upload a system" }).click();
  await page.getByLabel("Seed").fill("7");
  await page.getByRole("textbox", { name: "System name" }).fill("Lantern");
  const planets = page.getByRole("group", { name: "Planets", exact: true });
  await planets.getByLabel("Mode").selectOption("Exact");
  await planets.getByLabel("Exactly").fill("3");
  await button("Set a planet").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Wick");
  await button("Gas giant").click();

  const size = page.getByRole("group", { name: "Earth radii" });
  await size.getByLabel("Mode").selectOption("Exact");
  await size.getByLabel("Exactly").fill("1");
  await size.getByRole("alert").waitFor();
  expect(await button("Start").isDisabled()).toBe(true);
  await size.getByLabel("Exactly").fill("10");
  await page
    .getByRole("img", { name: /The orbits round/ })
    .getByText("Wick")
    .waitFor();

  const download = page.waitForEvent("download");
  await button("Save as a preset").click();
  const file = join(game.folder, "lantern.toml");
  await (await download).saveAs(file);
  await page.getByLabel("Preset").selectOption("trappist_1");
  await panel("Preview").getByRole("heading", { name: "TRAPPIST-1" }).waitFor();
  await page.locator("input[type=file]").setInputFiles(file);
  await panel("Preview").getByText("Wick", { exact: true }).waitFor();
  expect(await planets.getByLabel("Exactly").inputValue()).toBe("3");

  await button("Start").click();
  await button("Pause").click();
  await panel("System").getByRole("heading", { name: "Lantern" }).waitFor();
  expect((await api("bodies/Wick")).radius_km / 6371).toBeCloseTo(10, 1);
  forgiveFailedRequests(game);
});

test("a catalogue file opens, with what it lacks marked as estimated", async ({ game }) => {
  const { page, button, panel } = game;
  const upload = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "tern.xml", mimeType: "text/xml", buffer: Buffer.from(text) });
  await page.goto("/#/setup");
  await upload("<system><name>");
  await panel("Settings").getByRole("alert").waitFor();
  await upload(`<system><name>Tern</name><star><name>Tern A</name><mass>0.8</mass>
    <planet><name>Tern b</name><mass>1.2</mass><period>40</period></planet></star></system>`);
  await panel("Preview").getByText("Tern b", { exact: true }).waitFor();
  await button("Start").click();
  await button("Pause").click();
  await panel("System")
    .getByText(/warnings? from its file/)
    .waitFor();
  await buttonIn(panel("Bodies"), "Tern b").click();
  const row = (label: string) => panel("Selected body").locator(".figure", { hasText: label }).innerText();
  expect(await row("Radius")).toContain("est.");
  expect(await row("Mass")).not.toContain("est.");
  forgiveFailedRequests(game);
});
