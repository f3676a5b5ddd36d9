// Steps of the survey, by clicks alone, for its test and its pictures.
import { expect } from "vitest";
import type { Game } from "./game.ts";

const MOST_EVENTS = 60;

export async function startSurvey({ page, api }: Game) {
  await api("session/new", { scenario: "survey", seed: "1" });
  await expect.poll(async () => (await api("session")).job.state, { timeout: 60_000 }).toBe("done");
  await page.goto("/#/agenda");
}

/** Goes from event to event, taking the first choice of each story, until a task is done. */
export async function finishTask({ page, api, button }: Game, key: string) {
  const world = async () => (await api("session")).world;
  for (let event = 0; event < MOST_EVENTS; event++) {
    const { items, story } = await api("agenda");
    if (story) {
      await page.getByRole("dialog").getByRole("button", { name: story.choices[0].label }).click();
      await button("Stay paused").click();
    }
    if (
      items.some(({ id, state }: { id: string; state: string }) => id === `survey.${key}` && state === "done")
    )
      return;
    const before = (await world()).seconds;
    await page.getByRole("banner").getByRole("button", { name: "Next event" }).click();
    const hasStopped = ({ paused, seconds }: { paused: boolean; seconds: number }) =>
      paused && seconds > before;
    await expect.poll(() => world().then(hasStopped), { timeout: 60_000 }).toBe(true);
  }
  throw new Error(`The task ${key} was not done in ${MOST_EVENTS} events.`);
}

export async function followTask({ page }: Game, title: string, link: string) {
  await page.goto("/#/agenda");
  await page.getByRole("button", { name: title }).first().click();
  await page.getByRole("link", { name: link }).last().click();
}
