// The page's half of the Android app, against a fake `roguecraftHost` that records its calls.
import assert from "node:assert/strict";
import { continueBattle, gameTest, startBattle } from "./fixture.mjs";

function installHost(mirror) {
  const calls = [];
  const recorded = ["copy", "share", "sharePicture", "saveFile", "vibrate", "leave"].map((name) => [
    name,
    (...values) => calls.push([name, ...values]),
  ]);
  window.recorded = { calls, mirror };
  window.roguecraftHost = {
    ...Object.fromEntries(recorded),
    keepScreenOn: (isOn) => (window.recorded.isScreenOn = isOn),
    paste: () => calls.findLast(([name]) => name === "copy")[1],
    mirror: (key, text) => (mirror[key] = text),
    mirrored: (key) => mirror[key] ?? null,
  };
}

const recorded = (game) => game.page.evaluate(() => window.recorded);

async function back(game) {
  await game.page.evaluate(() => window.roguecraftShell.back());
  await game.wait(0.4);
  return (await game.state()).scene;
}

gameTest("pause silences and saves without another frame, and the app's copy of the storage brings the battle back", async (game) => {
  await game.page.addInitScript(installHost, {});
  await startBattle(game);
  await game.pageBecomes('audio_context.state === "running"');
  await game.wait(1);
  await game.page.evaluate(() => window.roguecraftShell.pause());
  const { scene, battle } = await game.state();
  const { mirror } = await recorded(game);
  assert.equal(scene, "pause");
  await game.pageBecomes('audio_context.state === "suspended"');
  await game.page.evaluate(() => window.roguecraftShell.resume());
  await game.pageBecomes('audio_context.state === "running"');

  await game.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, "stale");
  });
  // The first page stays open, so this also shows that in the app a page doesn't lock the save against another.
  const rebuilt = await game.newTab();
  await rebuilt.page.addInitScript(installHost, mirror);
  await rebuilt.open();
  assert.deepEqual(await continueBattle(rebuilt), battle);
});

gameTest("the app vibrates, copies, shares and pastes, and Back goes up one step at a time", async (game) => {
  const shown = () => game.page.locator("dialog button:visible").allTextContents();
  await game.page.addInitScript(installHost, {});
  await game.open();
  await game.tap("options", "page-picture");
  assert.equal(await game.label("option-full-screen"), undefined);
  await game.tap("page-control", "option-vibration", "option-vibration", "page-save", "export");
  const saved = await game.savedProfile();
  assert.deepEqual(await shown(), ["COPY TEXT", "SHARE", "CLOSE"]);
  await game.tapElement("#transfer-copy");
  await game.tapElement("#transfer-share");
  await game.pageBecomes(() => window.recorded.calls.length === 3);
  assert.equal(await back(game), "options");

  await game.tap("import");
  assert.deepEqual(await shown(), ["PASTE", "OPEN A FILE", "IMPORT", "CLOSE"]);
  await game.tapElement("#transfer-paste");
  await game.tapElement("#transfer-import");
  await game.eventually(({ scene }) => scene === "replace");
  assert.deepEqual([await back(game), await back(game), await back(game)], ["options", "menu", "menu"]);
  const [[first], ...rest] = (await recorded(game)).calls;
  assert.deepEqual([first, ...rest], ["vibrate", ["copy", saved], ["share", saved], ["leave"]]);
});

gameTest("the app gives Android's share sheet a result's picture and a code, as it has no link", async (game) => {
  await game.page.addInitScript(installHost, {});
  await game.open("demo&deal=1&at=999");
  await game.until("victory", 5);
  await game.wait(0.5);
  const text = await game.share();
  const [[name, picture, sent]] = (await recorded(game)).calls;
  assert.deepEqual([name, Buffer.from(picture, "base64").toString("latin1", 1, 4), sent], ["sharePicture", "PNG", text]);
  assert.match(text, /^challenge=\w{61}$/m);
  assert.deepEqual(await game.page.locator("dialog .buttons > :visible").allTextContents(), ["SHARE", "COPY TEXT", "CLOSE"]);
});

gameTest("the app keeps the screen on in a battle but not in a pause, and saves everything as a file", async (game) => {
  await game.page.addInitScript(installHost, {});
  await startBattle(game);
  assert.equal((await recorded(game)).isScreenOn, true);
  await game.tap("pause");
  await game.wait(1.5);
  assert.equal((await recorded(game)).isScreenOn, false);

  await game.tap("options", "page-save", "export-all");
  await game.tapElement("#transfer-download");
  await game.pageBecomes(() => window.recorded.calls.length > 0);
  const [[call, name, text]] = (await recorded(game)).calls;
  assert.deepEqual([call, name, text.includes("roguecraft-snapshot:")], ["saveFile", "roguecraft-backup.txt", true]);
});
