import { expect } from "vitest";
import { passDays, test } from "./fixture.ts";
import { link, TINY_EARTH } from "./voyage.ts";

test("the player sets a pause, warps to it, and loses nothing by leaving", async ({ game }) => {
  const { page, api, button, panel } = game;
  const world = async () => (await api("session")).world;
  const notesPlayed = () => page.evaluate(() => Number(document.body.dataset.notes ?? 0));
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => void (document.body.dataset.notes = "1");
    OscillatorNode.prototype.stop = () => undefined;
  });
  await game.openSol("7", "2030-06-21", { scenario: "sandbox", settings: TINY_EARTH });
  const yard = (await api("colonies/Earth Highport")).id;
  await api("orders", {
    type: "generate_design",
    ship_class: "lander",
    purpose: "freighter",
    seed: "1",
    name: "Mule",
  });
  await api("orders", { type: "build_ship", yard, design: (await api("designs/Mule")).id, name: "Mule" });
  const { items: categories } = await api("session/alerts");
  await api("session/alerts", {
    reactions: Object.fromEntries(categories.map(({ id }: { id: string }) => [id, "ignore"])),
  });

  await page.goto("/#/ledger");
  await button("Mute").click();
  await button("Pauses and alerts").click();
  const pause = page.getByRole("group", { name: "Ships ready" }).getByRole("button", { name: "Pause" });
  await pause.click();
  await expect.poll(() => pause.getAttribute("aria-pressed")).toBe("true");
  expect(await notesPlayed()).toBe(0);
  await button("Close").click();
  await page.reload();
  await button("Unmute").click();

  await page.keyboard.press(">");
  const alert = page.getByRole("alert").filter({ hasText: "Mule was launched" });
  await alert.waitFor();
  const launch = (await api("events")).items.findLast(
    ({ kind }: { kind: string }) => kind === "ship_launched",
  );
  expect((await world()).seconds).toBe(launch.seconds);
  expect(await notesPlayed()).toBe(1);

  await page.getByRole("button", { name: /^Outliner/ }).click();
  await panel("Outliner").getByRole("link", { name: /^Mule/ }).click();
  await panel("Bridge").getByRole("heading", { name: "Mule" }).waitFor();

  await api("session/clock", { paused: false, warp: 60 });
  await page.goto("about:blank");
  await expect.poll(async () => (await world()).backup?.name).toBe("backup");
  await page.goto("/#/ledger");
  await button("Continue").click();
  await button("Pause").waitFor();

  await button("Level of detail").click();
  await page.getByLabel("Find by name").fill("Mule");
  await page.getByRole("group", { name: "Ships of Mule" }).getByRole("button", { name: "Totals" }).click();
  await button("Unpin Ships of Mule").waitFor();
  expect((await api("ships/Mule")).level).toBe("totals");
});

test("automation suggests, is answered, and steps aside for an order by hand", async ({ game }) => {
  const { page, api, button, panel } = game;
  await game.openSol("7", "2030-06-21", { scenario: "sandbox", settings: TINY_EARTH });
  await page.goto("/#/automation");
  await page.getByRole("group", { name: "Everything" }).getByRole("button", { name: "Suggest" }).click();
  await expect.poll(async () => (await api("automation")).areas[0].mode).toBe("suggest");
  await passDays(game, 40);
  const [{ what }] = (await api("automation")).suggestions;
  await page.getByTitle(/waits? for you/).waitFor();
  await button("Accept").first().click();
  await button("Journal").click();
  await page.locator(".deeds").getByText(what).waitFor();

  const port = (await api("colonies/Earth Highport")).id;
  const control = async () =>
    (await api("automation")).entities.find(({ id }: { id: number }) => id === port);
  await api("orders", { type: "set_stock", colony: port, good: "steel", keep_t: 5 });
  await link(game, "Earth Highport").first().click();
  await panel("Colony").getByText("You took it over").waitFor();
  await button("Hand back").click();
  await page.getByLabel("Charter").selectOption("research");
  await expect.poll(control).toMatchObject({ taken_over: null, charter: "research" });
});
