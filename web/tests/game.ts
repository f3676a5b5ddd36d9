import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

export const PROGRAM = process.env.ORRERY ?? join(import.meta.dirname, "../../build/release/bin/orrery");
const PATIENCE_MS = 90_000;
const BROWSER_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

async function serve(saves: string, port: string) {
  const child = spawn(PROGRAM, ["serve", "--port", port, "--saves", saves], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, XDG_DATA_HOME: join(saves, "../data"), XDG_CONFIG_HOME: join(saves, "../config") },
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = () => {
    child.kill();
    return exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const origin = /listening on (\S+)/.exec(line)?.[1];
    if (origin) return { origin, stop };
  }
  throw new Error(`${PROGRAM} ended before it listened.`);
}

/** By its whole name, or by the `.name` that a row shows beside its figures. */
export function buttonIn(within: Page | Locator, name: string) {
  const page = "page" in within ? within.page() : within;
  const has = page.locator(".name").and(page.getByText(name, { exact: true }));
  return within.getByRole("button", { name, exact: true }).or(within.getByRole("button").filter({ has }));
}

/** The real program with an empty folder of saves, and a browser that notes all that the page asks for or complains of. */
export async function startGame(options: BrowserContextOptions = {}) {
  const browser = await chromium.launch({ executablePath: process.env.ORRERY_CHROMIUM, args: BROWSER_FLAGS });
  const folder = await mkdtemp(join(tmpdir(), "orrery-"));
  const saves = join(folder, "saves");
  let server = await serve(saves, "0");
  const { origin } = server;
  const page = await browser.newPage({
    baseURL: origin,
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    ...options,
  });
  page.setDefaultTimeout(PATIENCE_MS);
  const requests: { url: string; body: string | null }[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push({ url: request.url(), body: request.postData() }));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  async function api(path: string, body?: object) {
    const init = body && {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    };
    const response = await fetch(`${origin}/api/v1/${path}`, init);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  /** Waits for something in the session, and says how it stood if that never comes. */
  async function until(holds: (session: Awaited<ReturnType<typeof api>>) => boolean) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let session = await api("session"); !holds(session); session = await api("session")) {
      if (Date.now() > deadline) throw new Error(`Never ${holds}: ${JSON.stringify(session)}`);
      await setTimeout(50);
    }
  }

  return {
    page,
    origin,
    folder,
    requests,
    errors,
    api,
    until,
    button: (name: string) => buttonIn(page, name),
    panel: (name: string) => page.getByRole("complementary", { name, exact: true }),
    mapDrawn: () => page.locator('.atlas[aria-busy="false"]').waitFor(),
    /** Opens a paused Sol, without the client's help. */
    async openSol(seed = "orrery", date = "2030-06-21", more: object = {}) {
      await api("session/new", { seed, system: "sol", date, ...more });
      await until(({ job }) => job.state !== "running");
      await api("session/clock", { paused: true });
    },
    stopServer: () => server.stop(),
    restartServer: async () => void (server = await serve(saves, new URL(origin).port)),
    async close() {
      await browser.close();
      await server.stop();
      await rm(folder, { recursive: true });
    },
  };
}

export type Game = Awaited<ReturnType<typeof startGame>>;
