import { expect } from "vitest";
import { test } from "./fixture.ts";
import { buttonIn } from "./game.ts";
import { finishTask, followTask, startSurvey } from "./tutorial.ts";

test("the tutorial leads through a mission, a level of science and a landing, into the codex", async ({
  game,
}) => {
  const { page, api, button } = game;
  await startSurvey(game);
  await finishTask(game, "first_survey");

  await followTask(game, "Survey a moon", "Plan a survey");
  const plan = page.getByRole("region", { name: "Plan" });
  await plan.getByText("Done by").waitFor();
  await page.getByLabel("Name", { exact: true }).fill("<b>Moon</b> & back");
  await button("Launch").click();
  await page.getByRole("group", { name: "Timeline" }).getByText("<b>Moon</b> & back").waitFor();
  // The clock has buttons of the same names.
  const control = (name: string) => buttonIn(page.getByRole("main"), name);
  await control("Pause").click();
  await control("Resume").click();
  await control("Pause").waitFor();
  await finishTask(game, "first_moon");

  await page.goto("/#/science");
  await page
    .getByRole("row", { name: /Astronomy/ })
    .getByRole("button", { name: "High" })
    .click();
  await finishTask(game, "first_level");

  await followTask(game, "Explore a body", "Plan a landing");
  await plan.getByText(/Firefly lands on/).waitFor();
  await button("Launch").click();
  await button("Call off").waitFor();
  await finishTask(game, "ground_truth");

  const entries = (await api("codex")).items;
  await page.goto("/#/codex");
  await page
    .getByRole("heading", { name: entries.at(-1).title })
    .first()
    .waitFor();
});

test("the builder says why a mission cannot be given, and a fleet takes a general task", async ({ game }) => {
  const { page, api, button } = game;
  await startSurvey(game);
  await finishTask(game, "first_survey");
  await page.goto("/#/missions?new=1");
  await button("Add a step").click();
  await page.getByRole("group", { name: "Step 2" }).getByRole("combobox").first().selectOption("haul");
  await page.getByText("Step 2: Say where to.").waitFor();
  expect(await button("Launch").isDisabled()).toBe(true);

  await page.getByRole("link", { name: "Cancel" }).click();
  await button("New fleet").click();
  await page.getByRole("checkbox", { name: /^Far Lantern/ }).check();
  await button("Give orders").click();
  await page.getByText(/given by its fleet/).waitFor();
  expect((await api("missions")).items[0].order.steps[0].kind).toBe("survey");
});

test("Next event goes on even while the page has yet to hear that the last seek has ended", async ({
  game,
}) => {
  const { page, api } = game;
  await startSurvey(game);
  const session = await api("session");
  const stale = JSON.stringify({ ...session, world: { ...session.world, paused: false, seeking: true } });
  await page.addInitScript((data) => {
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (kind: string, hear: (event: object) => void) {
      listen.call(this, kind, kind === "session" ? () => hear({ data }) : hear);
    };
  }, stale);
  await page.reload();
  await page.locator('[data-seeking="true"]').click();
  await game.until(({ world }) => world.stopped_by === "event");
  expect((await api("session")).world.seconds).toBeGreaterThan(session.world.seconds);
});
