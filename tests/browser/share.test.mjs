// Sharing a result: its picture, the share sheet, and the race that its link starts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { gameTest, host, newPlayer } from "./fixture.mjs";

/** Plays to that second, taking the first card of each deal. Returns the state there, or at the battle's end. */
async function playTo(game, second) {
  for (;;) {
    const state = await game.state();
    if (state.scene === "defeat" || state.battle.tick >= second * 60) return state;
    if (state.scene === "battle") await game.frames(Math.min(30, second * 60 - state.battle.tick));
    else await game.wait(0.6).then(() => game.press("Enter"));
  }
}

/** Shrinks a picture as a chat does, by averaging blocks of two pixels by two. */
function halved({ data, width, height }) {
  const byte = (_, index) => {
    const first = (Math.floor(index / 4 / (width / 2)) * 2 * width + (Math.floor(index / 4) % (width / 2)) * 2) * 4 + (index % 4);
    return (data[first] + data[first + 4] + data[first + width * 4] + data[first + width * 4 + 4]) / 4;
  };
  return { data: Uint8ClampedArray.from({ length: data.length / 4 }, byte), width: width / 2, height: height / 2 };
}

const readCode = ({ data, width, height }) => jsQR(Uint8ClampedArray.from(data), width, height)?.data;

gameTest("the link in a picture's QR code races a new player against the sender", async (sender, context) => {
  const { address } = await host(context);
  await sender.open("", address);
  await sender.tap("campaign");
  // The sender sits at the bottom right. One friend does better in the middle, and one worse at the top left.
  await sender.hold(["ArrowRight", "ArrowDown"], 3);
  const scores = new Map();
  for (const second of [6, 12, 18, 24]) scores.set(second, (await playTo(sender, second)).battle.score);
  await sender.tap("pause", "quit", "quit");
  const { battle } = await sender.until("defeat", 5);
  await sender.wait(0.5);
  const text = await sender.share();
  const downloading = sender.page.waitForEvent("download");
  await sender.tapElement("#share-picture");
  const picture = PNG.sync.read(readFileSync(await (await downloading).path()));
  assert.deepEqual([picture.width, picture.height], [1080, 1350]);
  const link = readCode(picture);
  assert.ok(link.startsWith(`${address}?challenge=`) && text.includes(link), link);
  assert.equal(readCode(halved(picture)), link);

  const leads = new Set();
  for (const keys of [[], ["ArrowLeft", "ArrowUp"]]) {
    const friend = await newPlayer(context);
    await friend.open("", link);
    await friend.eventually(({ scene }) => scene === "challenge");
    await friend.tap("start");
    await friend.hold(keys, 3);
    for (const [second, theirs] of scores) {
      const { texts, battle: ours } = await playTo(friend, second);
      const [, figure = 0, way] = texts.map((text) => text.match(/^([\d.]+K?) (ahead|behind)$/)).find(Boolean) ?? [];
      const shown = parseFloat(figure) * (String(figure).endsWith("K") ? 1000 : 1) * (way === "behind" ? -1 : 1);
      context.diagnostic(`at ${second} s the lead is ${ours.score - theirs}, and is shown as ${shown}`);
      assert.ok(Math.abs(shown - (ours.score - theirs)) <= 0.05 * battle.score + 0.1 * Math.abs(shown), `${second} s`);
      assert.equal(texts.includes("Your friend fell here"), second === 24);
      leads.add(way);
    }
    assert.deepEqual(friend.errors, []);
  }
  assert.ok(leads.has("ahead") && leads.has("behind"), [...leads].join());
});

gameTest("one press opens the share sheet with the picture and the text, and a refusal leaves the dialog", async (game) => {
  await game.page.addInitScript(() => {
    window.sheets = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      if (window.sheets.push([text, file.type, file.size > 200_000]) > 1) throw new DOMException("", "NotAllowedError");
    };
  });
  await game.open("demo&trial=fetch&at=999");
  await game.until("victory", 5);
  await game.wait(0.5);
  const text = await game.share();
  assert.deepEqual(await game.page.evaluate(() => window.sheets), [[text, "image/png", true]]);
  await game.tapElement("#share-sheet");
  await game.pageBecomes(() => document.getElementById("transfer-hint").textContent.includes("didn't open"));
  assert.ok(await game.page.isVisible("#share-picture"));
});
