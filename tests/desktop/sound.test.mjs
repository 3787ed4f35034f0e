// The native game and its sound device.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { deskFor, until } from "./desk.mjs";
import { Speakers } from "./speakers.mjs";

const NO_DEVICE = "roguecraft: no working sound device; playing without sound\n";

test("music starts when a device appears, comes back after it is lost, and ALSA prints nothing", async (context) => {
  const desk = await deskFor(context);
  const speakers = new Speakers(desk);
  const game = await desk.play(process.env.NATIVE_GAME, "--save-dir", join(desk.home, "save"));
  await until("the game to miss its device", () => game.complaints.includes(NO_DEVICE));
  for (let times = 0; times < 2; times++) {
    await speakers.plugIn();
    await speakers.untilHeard();
    await speakers.unplug();
  }
  assert.deepEqual([game.exitCode, game.stdout.read(), game.complaints], [null, null, NO_DEVICE]);
});
