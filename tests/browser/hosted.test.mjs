// dist/web/ on a server: installing it, playing offline and taking an update.
import assert from "node:assert/strict";
import { continueBattle, fixture, gameTest, host, startBattle } from "./fixture.mjs";

/** Waits for the newest worker to end up "activated" or "redundant", after looking for an update if asked. */
function workerSettles(game, lookForUpdate = false) {
  return game.page.evaluate(async (lookForUpdate) => {
    const registration = await navigator.serviceWorker.ready;
    let worker = registration.active;
    if (lookForUpdate) {
      const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
      await registration.update();
      worker = await found;
    }
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
  }, lookForUpdate);
}

gameTest("after one visit the game plays offline, and no request leaves its origin", async (game, context) => {
  const { address, stop } = await host(context);
  const requests = [];
  game.page.context().on("request", (request) => requests.push(request.url()));
  await game.open("", address);
  await workerSettles(game);
  stop();

  await game.open("demo", `${address}index.html`);
  await startBattle(game, address);
  const foreign = requests.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url));
  assert.deepEqual(foreign, []);

  const { data, errors } = await game.devtools.send("Page.getAppManifest");
  const { icons, display } = JSON.parse(data);
  assert.deepEqual({ errors, display }, { errors: [], display: "standalone" });
  const measure = async (source) => {
    const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
    return `${width}x${height}`;
  };
  for (const { src, sizes } of icons) assert.equal(await game.page.evaluate(measure, src), sizes);
});

gameTest("an update leaves a running battle alone, and the next launch continues it", async (game, context) => {
  const { address, release, stop } = await host(context);
  await startBattle(game, address);
  await workerSettles(game);
  await game.hold(["ArrowLeft"], 0.5);
  const before = await game.state();
  const profile = await game.savedProfile();

  release("second");
  assert.equal(await workerSettles(game, true), "activated");
  assert.deepEqual(await game.state(), before);
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);
  stop();

  await game.open("", address);
  await game.eventually(({ scene }) => scene === "menu");
  assert.equal(await game.page.title(), "second");
  assert.equal(await game.savedProfile(), profile);
  assert.deepEqual(await continueBattle(game), before.battle);
});

gameTest("an update that arrives incomplete leaves the installed release playable", async (game, context) => {
  const { address, files, release, stop } = await host(context);
  await game.open("", address);
  await workerSettles(game);
  release("incomplete");
  files.delete("icon-512.png");
  assert.equal(await workerSettles(game, true), "redundant");
  stop();
  await game.open("", address);
  assert.equal(await game.page.title(), "Roguecraft");
});

gameTest("a new worker refuses a page that is still of the release before", async (game, context) => {
  const { address, files, release } = await host(context);
  await game.open("", address);
  await workerSettles(game);
  const page = files.get("index.html");
  release("half-uploaded");
  files.set("index.html", page);
  assert.equal(await workerSettles(game, true), "redundant");
});

gameTest("a content security policy that stops the game is named", async (game, context) => {
  const under = async (policy) => (await host(context, { "content-security-policy": policy })).address;
  await game.load("", await under("script-src 'unsafe-inline'"));
  assert.match(await game.message(), /content security policy forbids WebAssembly/);
  await game.page.goto(await under("default-src 'self'"));
  assert.match(await game.page.locator("#stuck:visible").textContent(), /content security policy/);
  game.errors.length = 0;
});

const WITH_PROGRESS = { save: fixture("format-1.save") };

/** Gives up a level, and returns the challenge message that SHARE offers. */
async function dare(game) {
  await game.tap("campaign", "level-0", "pause", "quit", "quit");
  await game.until("defeat", 5);
  await game.wait(0.5);
  return game.share();
}

gameTest("a challenge's link opens it once, and a reload then offers the battle", async (game, context) => {
  const { address } = await host(context);
  await game.open("", address);
  const link = new URL((await dare(game)).trim().split(" ").at(-1));
  assert.equal(link.origin + link.pathname, address);
  await game.open(`from=chat&${link.search.slice(1)}`, address);
  await game.eventually(({ scene }) => scene === "challenge");
  await game.tap("start");
  assert.equal(game.page.url(), `${address}?from=chat`);
  await game.page.reload();
  await game.eventually((state) => state?.scene === "menu" && state.buttons.length > 0);
  await continueBattle(game);
}, WITH_PROGRESS);

gameTest("in another page's frame a challenge is a code, and an export can be copied if it can't be downloaded", async (game, context) => {
  const { address, files } = await host(context);
  const style = "position:fixed;inset:0;width:100%;height:100%;border:0";
  const frame = `<iframe src="./" sandbox="allow-scripts allow-same-origin" style="${style}"></iframe>`;
  files.set("portal.html", `<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">${frame}`);
  await game.page.goto(`${address}portal.html`);
  game.page = game.page.frames()[1];
  await game.eventually((state) => state?.buttons.length > 0);
  assert.match(await dare(game), /^challenge=\w{61}$/m);
  await game.tapElement("#transfer-close");

  await game.tap("menu", "options", "page-save", "export-all");
  assert.match(await game.page.inputValue("textarea"), /^roguecraft-backup:.*roguecraft-replay:/s);
  await game.tapElement("#transfer-download");
  assert.match(await game.page.textContent("#transfer-hint"), /If none comes.*copy the text/);
  assert.ok(await game.page.isVisible("#transfer-copy"));
  const otherErrors = game.errors.filter((error) => !error.includes("allow-downloads"));
  game.errors.splice(0, Infinity, ...otherErrors);
}, WITH_PROGRESS);
