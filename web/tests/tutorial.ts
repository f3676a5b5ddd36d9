// Steps of the survey, by clicks alone, for its test and its pictures.
import type { Game } from "./game.ts";

const MOST_EVENTS = 60;

export async function startSurvey(game: Game) {
  const { page, api } = game;
  await api("session/new", { scenario: "survey", seed: "1" });
  await game.until(({ job }) => job.state === "done");
  await page.goto("/#/agenda");
}

/** Goes from event to event, taking the first choice of each story, until a task is done. */
export async function finishTask(game: Game, key: string) {
  const { page, api, button } = game;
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
    const before = (await api("session")).world.seconds;
    await page.getByRole("banner").getByRole("button", { name: "Next event" }).click();
    await game.until(({ world }) => world.paused && world.seconds > before);
  }
  throw new Error(`The task ${key} was not done in ${MOST_EVENTS} events.`);
}

export async function followTask({ page }: Game, title: string, link: string) {
  await page.goto("/#/agenda");
  await page.getByRole("button", { name: title }).first().click();
  await page.getByRole("link", { name: link }).last().click();
}
