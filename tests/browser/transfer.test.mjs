// The dialog for export and import.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { continueBattle, fixture, gameTest, startBattle, wipeBothStores } from "./fixture.mjs";

const hint = (game) => game.page.textContent("#transfer-hint");

const WITH_350_CREDITS = { save: fixture("format-1.save") };
const credits = async (game) => (await game.state()).credits;

/** Leaves Options on its Save page, with the save as this release writes it. */
async function openSavePage(game) {
  await game.open();
  await game.tap("options", "option-music", "page-save");
  return game.savedProfile();
}

const reset = (game) => game.tap("reset", "confirm", "options", "page-save");

async function importFile(game, buffer) {
  await game.tap("import");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.tapElement("#transfer-open")]);
  await chooser.setFiles({ name: "save.txt", mimeType: "text/plain", buffer });
  await game.eventually(({ scene, notice }) => scene === "replace" || notice);
  await game.wait(1);
  return game.state();
}

gameTest("an export can be copied and downloaded by touch", async (game) => {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const saved = await openSavePage(game);
  await game.tap("export");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.tapElement("#transfer-download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), saved);

  await game.tapElement("#transfer-copy");
  await game.pageBecomes(() => document.getElementById("transfer-hint").textContent === "Copied.");
  await game.tapElement("#transfer-close");
  await game.tap("import");
  await game.tapElement("#transfer-paste");
  await game.pageBecomes(() => document.querySelector("textarea").value);
  assert.equal(await game.page.inputValue("textarea"), saved);
});

gameTest("a save is exported and imported by keyboard, and replaces progress only when confirmed", async (game) => {
  const pasteAndImport = async () => {
    await game.tap("import");
    for (const key of ["ControlOrMeta+KeyV", "Tab", "Tab", "Tab", "Enter"]) await game.page.keyboard.press(key);
    await game.until("replace", 1);
    await game.wait(1);
  };
  await openSavePage(game);
  await game.tap("export");
  await game.page.keyboard.press("ControlOrMeta+KeyC");
  await game.press("Escape");
  assert.equal((await game.state()).scene, "options", "the dialog keeps its Escape from the game");
  await reset(game);

  await pasteAndImport();
  await game.press("Escape");
  assert.equal((await game.state()).scene, "options", "the keys are the game's again");
  assert.equal(await credits(game), 0);
  await pasteAndImport();
  await game.tap("confirm");
  assert.equal(await credits(game), 350);
}, WITH_350_CREDITS);

gameTest("files from Notepad are imported, and others are refused with the cause", async (game) => {
  const openFile = (buffer) => importFile(game, buffer);
  const earlier = await openSavePage(game);
  await reset(game);
  await game.tap("import");
  await game.tapElement("#transfer-import");
  assert.match(await hint(game), /Paste a save first/);
  await game.press("Escape");

  for (const [bytes, cause] of [
    [Buffer.alloc(0), /empty/],
    [Buffer.from([0x89, 0xff, 0xd8, 0]), /no line that begins/],
    [Buffer.alloc(12_000_000, "x"), /larger than/],
  ]) {
    assert.match((await openFile(bytes)).notice, cause);
    await game.tap("dismiss");
  }
  const notepad = `\ufeff${earlier.replaceAll("\n", "\r\n")}`;
  assert.equal((await openFile(Buffer.from(notepad))).scene, "replace");
  await game.tap("cancel");
  await openFile(Buffer.from(notepad, "utf16le"));
  await game.tap("confirm");
  assert.equal(await credits(game), 350);
}, WITH_350_CREDITS);

gameTest("EXPORT ALL gives a file that brings the unfinished battle to another browser", async (game) => {
  await startBattle(game);
  await game.wait(2);
  await game.tap("pause");
  const { battle } = await game.state();
  await game.tap("options", "page-save", "export-all");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.tapElement("#transfer-download")]);
  const buffer = readFileSync(await download.path());

  await game.page.addInitScript(wipeBothStores);
  await game.open();
  assert.equal(await game.label("continue"), undefined);
  await game.tap("options", "page-save");
  await importFile(game, buffer);
  await game.tap("confirm", "dismiss");
  assert.deepEqual(await continueBattle(game), battle);
});

gameTest(
  "on a phone that lies on its side, every button of the dialog is in view",
  async (game) => {
    await game.open();
    await game.tap("options", "page-save", "import");
    for (const button of await game.page.locator("#transfer button:visible").all()) {
      const { y, height } = await button.boundingBox();
      assert.ok(y + height < 320, `${await button.textContent()} ends at ${y + height}`);
    }
    assert.equal(await game.page.locator("#transfer button:visible").count(), 4);
  },
  { width: 740, height: 340 },
);
