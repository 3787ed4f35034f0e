// The native game and its sound device.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { deskFor } from "./desk.mjs";
import { Speakers } from "./speakers.mjs";

test("music starts when a device appears, comes back after it is lost, and nothing is printed", async (context) => {
  const desk = await deskFor(context);
  const speakers = new Speakers(desk);
  const game = await desk.play(process.env.NATIVE_GAME, "--save-dir", join(desk.home, "save"));
  for (let times = 0; times < 2; times++) {
    await speakers.plugIn();
    await speakers.untilHeard();
    await speakers.unplug();
  }
  assert.deepEqual([game.exitCode, game.stdout.read()], [null, null]);
});
