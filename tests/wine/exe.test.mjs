// dist/roguecraft.exe under Wine. `./build.sh wine` runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "../browser/harness.mjs";
import { Desk, until } from "../desktop/desk.mjs";
import { Speakers } from "../desktop/speakers.mjs";

const FIXTURES = join(ROOT, "tests/fixtures");
const SCREEN_HEIGHT = 600;

let desk, exe, speakers, system;

before(async () => {
  desk = await Desk.open(`800x${SCREEN_HEIGHT}`);
  speakers = new Speakers(desk);
  await speakers.plugIn();
  // Without the overrides Wine would ask to download a browser and a runtime.
  Object.assign(desk.env, { WINEDLLOVERRIDES: "mscoree,mshtml=", WINEDEBUG: "-all", LANG: "C.UTF-8" });
  exe = join(desk.home, "roguecraft.exe");
  system = join(desk.home, ".wine/drive_c/windows/system32");
  copyFileSync(join(ROOT, "dist/roguecraft.exe"), exe);
  await new Promise((done) => desk.start("wineboot", ["--init"]).on("exit", done));
  const shim = join(ROOT, "tests/wine/bcryptprimitives.c");
  desk.run("x86_64-w64-mingw32-gcc", "-shared", "-o", join(system, "bcryptprimitives.dll"), shim);
});

after(() => {
  desk.run("wineserver", "--kill");
  return desk.close();
});

test("it opens no console, and imports only what Windows has", () => {
  const headers = desk.run("x86_64-w64-mingw32-objdump", "-p", exe);
  assert.match(headers, /Subsystem\s+\d+\s+\(Windows GUI\)/);
  const imports = [...headers.matchAll(/DLL Name: (.*)/g)].map(([, name]) => name.toLowerCase());
  const missing = imports.filter((name) => !name.startsWith("api-ms-win-") && !readdirSync(system).includes(name));
  assert.deepEqual([imports.includes("kernel32.dll"), missing], [true, []]);
});

test("every fixture replay ends as it does natively", () => {
  const names = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".replay"));
  assert.ok(names.length > 30);
  for (const words of names.map((name) => ["replay", join(FIXTURES, name), "--verify"])) {
    const native = execFileSync(process.env.NATIVE_GAME, words);
    assert.deepEqual(JSON.parse(desk.run("wine", exe, ...words)), JSON.parse(native), words[1]);
  }
});

test("in a terminal its commands print", () => {
  const log = join(desk.home, "terminal.txt");
  desk.run("script", "--quiet", "--command", `wine cmd /c start /b /wait 'Z:${exe}' --version`, log);
  assert.match(readFileSync(log, "utf8"), /roguecraft\D+\d+\.\d+\.\d+/);
});

test("its window suits the screen, it is heard, keys and a drag beyond its edge fly the ship, and the battle is saved", async () => {
  const game = await desk.play("wine", exe);
  const xdotool = (words) => desk.run("xdotool", ...words.split(" "));
  const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(xdotool("getwindowfocus getwindowgeometry")).map(Number);
  assert.ok(height > 0.75 * SCREEN_HEIGHT && height < SCREEN_HEIGHT && width < height, `${width} x ${height}`);

  await speakers.untilHeard();
  xdotool("key Return");
  const start = await until("the battle", () => game.state().battle);
  xdotool("keydown a");
  await until("A to move the ship", () => game.state().battle.x < start.x - 100);
  xdotool(`keyup a getwindowfocus mousemove --window %1 ${width - 5} 300 mousedown 1 sleep 0.3 mousemove_relative 200 0`);
  await until("the drag to move the ship", () => game.state().battle.x > start.x + 50);
  xdotool("mouseup 1 key p");
  await until("a saved battle", () => desk.run("wine", exe, "save", "export", "--all").includes("roguecraft-snapshot"));
});
