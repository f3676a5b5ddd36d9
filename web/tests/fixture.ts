import { test as base, expect } from "vitest";
import { type Game, startGame } from "./game.ts";

/** Each test has a game of its own, and fails on a console error or a request to anywhere else. */
export const test = base.extend<{ game: Game }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  game: async ({}, run) => {
    const game = await startGame();
    await run(game);
    const errors = [...game.errors];
    await game.close();
    expect(errors).toEqual([]);
    expect(game.requests.filter(({ url }) => new URL(url).origin !== game.origin)).toEqual([]);
  },
});

export async function passDays({ api }: Game, days: number) {
  const until = (await api("session")).world.seconds + days * 86_400;
  // Events may pause the clock on the way.
  async function goOn() {
    const { seconds, until_seconds: bound } = (await api("session")).world;
    if (seconds < until && bound !== until)
      await api("session/clock", { paused: false, warp: 1e8, until_seconds: until });
    return seconds;
  }
  await expect.poll(goOn).toBe(until);
}

/** A browser logs each request that fails. A test that has caused some on purpose forgives those alone. */
export function forgiveFailedRequests(game: Game) {
  const others = game.errors.filter((error) => !error.startsWith("Failed to load resource"));
  game.errors.splice(0, Infinity, ...others);
}
