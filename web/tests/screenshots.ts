// Takes the pictures in docs/images from the built program. An argument names the one set to take.
import { join } from "node:path";
import { startGame } from "./game.ts";
import { passDays, pickFight, playRivals } from "./rivals.ts";
import { finishTask, startSurvey } from "./tutorial.ts";
import { buildMiner, fillHold, fly, link, planFlight, playSandbox, singleOutAsteroid } from "./voyage.ts";

const game = await startGame({ viewport: { width: 1600, height: 900 } });
const { page, api } = game;

async function shoot(name: string) {
  // Nothing announces that a texture has reached the screen.
  await page.waitForTimeout(2500);
  await page.screenshot({ path: join(import.meta.dirname, `../../docs/images/${name}.jpg`), quality: 82 });
}

async function shootWorlds() {
  await game.openSol();
  // On to just past noon at Greenwich, when Africa and Europe face the camera.
  const start = (await api("session/clock", { paused: false, warp: 4 * 3600 })).world.seconds;
  await game.until(({ world }) => world.seconds >= start + 11.5 * 3600);
  await api("session/clock", { paused: true, warp: 86_400 });
  await api("session/save", { name: "Midsummer" });
  await page.goto("/");
  await page.getByLabel("Seed").fill("1704");
  await page.getByLabel("Date").fill("2030-06-21");
  await page.getByRole("heading", { name: "Orrery" }).click();
  await shoot("title");

  await page.goto("/#/system/Earth?at=Sun&view=2.3e9,-1.9,0.45");
  await page.locator(".labels").getByText("Earth").waitFor();
  await shoot("system");

  const texture = page.waitForResponse(/texture\.png/);
  await page.getByRole("link", { name: "Visit" }).click();
  await texture;
  await page.mouse.move(800, 20);
  await shoot("body");

  await page.goto("/#/body/Earth/map?view=1750,490,0.95");
  await game.mapDrawn();
  await page.mouse.move(900, 330);
  await shoot("map");

  await page.goto("/#/transfer?from=Earth&to=Mars");
  await page.locator(".labels").getByText("Reaches Mars").waitFor();
  await page.getByRole("application", { name: "Porkchop plot" }).hover({ position: { x: 210, y: 130 } });
  await shoot("transfer");

  await page.goto("/#/setup");
  await page.getByLabel("Preset").selectOption("second_earth");
  await page.getByLabel("Seed").fill("1704");
  await page.getByLabel("Date").fill("2030-06-21");
  await page.getByText("Planet 3").click();
  await shoot("setup");

  await game.openSol("orrery", "2030-06-21", { past_years: 1400 });
  await page.goto("/?spectator#/body/Earth/map/political?view=1900,520,0.8");
  await page.getByRole("region", { name: "Nations" }).waitFor();
  await game.mapDrawn();
  // On land, north of the middle.
  await page.locator(".atlas").click({ position: { x: 640, y: 355 } });
  await game.button("Past").click();
  await page.mouse.move(800, 20);
  await page.keyboard.press("i");
  await shoot("history");

  await game.button("Chronicle").click();
  await page.getByLabel("Kind").selectOption("war_declared");
  await page.getByText("War declared").waitFor({ state: "attached" });
  await page.waitForTimeout(1000);
  await page.locator(".telling").nth(8).click();
  await game.panel("Event").waitFor();
  await game.mapDrawn();
  await shoot("chronicle");

  await page.goto("/#/build?seed=Dulras");
  await page.getByRole("status").getByText("Full map").waitFor();
  await game.mapDrawn();
  await page.mouse.move(150, 700);
  await shoot("worldbuilder");

  // Saturn's northern summer, when the rings' upper face is lit.
  await game.openSol("orrery", "2043-06-21");
  await page.goto("/#/body/Saturn");
  await page.locator(".labels").getByText("Mimas").waitFor();
  await shoot("saturn");
}

async function shootLife() {
  const { keyboard } = page;
  await game.openSol();
  await page.goto("/#/body/Earth/life");
  await page.getByRole("region", { name: "Grazers" }).getByRole("button").nth(1).click();
  await page.locator("canvas.range").waitFor();
  await game.mapDrawn();
  await shoot("species");

  await page.goto("/#/greenhouses");
  await game.button("Build").click();
  await game.panel("Greenhouse").waitFor();
  for (const [days, light] of [[12, "off"], [9, "on"], [20]] as const) {
    for (let day = 0; day < days; day++) await api("session/step", { seconds: 86_400 });
    if (light) await game.button(`Switch the light ${light}`).click();
    await page.waitForTimeout(500);
  }
  await shoot("greenhouse");

  // The Great Barrier Reef.
  await page.goto("/#/body/Earth/map?view=2614.5,872.5,12");
  await game.button("Go down to its creatures").click();
  await page.locator('.habitat-stage[aria-busy="false"]').waitFor();
  for (let day = 0; day < 20; day++) await api("session/step", { seconds: 86_400 });
  await keyboard.press("+");
  await shoot("sea");

  await page.goto("/#/");
  await page.getByRole("button", { name: "Start a habitat" }).click();
  await page.getByRole("dialog").getByLabel("Seed").fill("1704");
  await page.getByLabel("Climates").selectOption("pockets");
  await game.button("Start").click();
  await game.button("Tree").click();
  await api("session/clock", { paused: true });
  for (let day = 0; day < 300; day++) await api("session/step", { seconds: 86_400 });
  await shoot("habitat");

  await game.button("Overview").click();
  for (const key of ["Enter", "+", "n", "n", "n", "n", "n", "n"]) {
    await keyboard.press(key);
    await page.waitForTimeout(400);
  }
  await shoot("creature");
}

async function shootPlaying() {
  const rest = () => page.mouse.move(800, 20);
  await playSandbox(game);
  await buildMiner(game);
  await link(game, "Holdings").first().click();
  await rest();
  await shoot("holdings");
  await page.goBack();

  await singleOutAsteroid(game);
  await fly(game);
  await fillHold(game, "ice");
  await game.button("Engineering").click();
  await rest();
  await shoot("ship");

  await planFlight(game, "Earth");
  await game.button("Fly there").waitFor();
  await rest();
  await shoot("helm");

  await link(game, "Markets").click();
  await rest();
  await shoot("markets");
}

async function shootDesigner() {
  await game.openSol("1", "2030-01-01", { scenario: "sandbox" });
  await page.goto("/#/designer");
  await game.button("Library").click();
  await page
    .getByTitle(/^Open /)
    .last()
    .click();
  await page.getByRole("region", { name: "Reach" }).waitFor();
  await page.keyboard.press("]");
  await shoot("designer");
}

async function shootColony() {
  await game.openSol();
  const body = (await api("bodies/mars")).id;
  await api("orders", {
    type: "place_colony",
    body,
    name: "Lowell",
    footing: "surface",
    plan: "self_sufficient",
    people: 5000,
  });
  const { id: colony, works } = await api("colonies/lowell");
  await api("orders", { type: "build", colony, building: "shipyard" });
  await api("orders", { type: "switch_buildings", colony, works: works[0].id, on: 125 });
  const until = (await api("session")).world.seconds + 40 * 86_400;
  await api("session/clock", { paused: false, warp: 1e8, until_seconds: until });
  await page.goto(`/#/colony/${colony}`);
  await game.mapDrawn();
  await shoot("colony");
}

async function shootNewGame() {
  await page.goto("/#/new?step=system");
  await page.getByLabel("Seed").fill("1704");
  await page.goto("/#/new");
  await page.getByRole("button", { name: /^Commercial colony/ }).click();
  await game.button("Hard").click();
  await shoot("new-agenda");

  await page.goto("/#/new?step=faction");
  await game.button("Add a ship").click();
  await page.locator('.ship-offer[aria-busy="false"]').nth(1).waitFor();
  await shoot("new-faction");
}

async function shootSurvey() {
  await startSurvey(game);
  await finishTask(game, "first_survey");
  await page.goto("/#/system");
  await shoot("sight");

  await api("orders", { type: "set_automation", mode: "auto" });
  await finishTask(game, "ice");
  await page.goto("/#/agenda");
  await page.getByRole("button", { name: "Survey three planets" }).first().click();
  await shoot("agenda");
  await page.getByRole("link", { name: "Plan a survey" }).last().click();
  for (const kind of ["refuel", "survey"]) {
    await game.button("Add a step").click();
    await page.getByRole("group", { name: /^Step/ }).last().getByRole("combobox").first().selectOption(kind);
  }
  await shoot("missions");
  for (const screen of ["science", "automation"]) {
    await page.goto(`/#/${screen}`);
    await shoot(screen);
  }
  await page
    .getByRole("button", { name: /alerts/i })
    .first()
    .click();
  await shoot("alerts");
}

async function shootRivals() {
  await playRivals(game);
  await passDays(game, 2 * 365);
  await page.goto("/#/factions");
  await shoot("factions");
  await page.goto("/#/factions?tab=contracts");
  await shoot("contracts");
  await pickFight(game);
  await shoot("battle");
}

async function shootMods() {
  await page.goto("/");
  await game.button("Mods").click();
  await page.getByRole("checkbox", { name: /Solar flares/ }).check();
  await page.getByText(/^Load order/).waitFor();
  // The usual folder, not this run's temporary one.
  await page
    .getByText(/^To install a mod/)
    .locator("code")
    .first()
    .evaluate((folder) => {
      folder.textContent = "~/.local/share/orrery/packs";
    });
  await shoot("mods");
  await game.openSol("orrery", "2030-06-21", {
    scenario: "sandbox",
    settings: ["mod.solar_flares.storms_a_year=1000"],
  });
  await passDays(game, 2);
  await passDays(game, 1);
  await page.goto(`/#/ship/${(await api("ships")).items.find(({ crew }) => crew > 0).id}`);
  await page.getByRole("region", { name: "Radiation" }).waitFor();
  await shoot("flares");
  await api("packs", { enabled: [] });
}

const SETS = {
  mods: shootMods,

  rivals: shootRivals,
  survey: shootSurvey,
  starting: shootNewGame,
  worlds: shootWorlds,
  life: shootLife,
  playing: shootPlaying,
  designer: shootDesigner,
  colony: shootColony,
};

try {
  for (const [name, shootSet] of Object.entries(SETS))
    if (name === (process.argv[2] ?? name)) await shootSet();
} finally {
  await game.close();
}
