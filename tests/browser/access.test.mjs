// The game through the browser's accessibility tree, and with one device alone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { RETURNING, gameTest } from "./fixture.mjs";
import { ROOT } from "./harness.mjs";

/** Returns what the browser itself offers to a screen reader, as "role: name" with each one's states. */
async function tree(game) {
  const { nodes } = await game.devtools.send("Accessibility.getFullAXTree");
  return nodes.filter(({ ignored }) => !ignored).map(({ role, name, description, properties, backendDOMNodeId }) => ({
    line: `${role.value}: ${name?.value ?? ""}`,
    description: description?.value ?? "",
    ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
    backendDOMNodeId,
  }));
}

async function find(game, line) {
  const nodes = await tree(game);
  const node = nodes.find((node) => line.test(node.line));
  assert.ok(node, `no ${line} in\n${nodes.map((node) => node.line).join("\n")}`);
  return node;
}

/** Does what a screen reader does to press a control: it clicks the element, with no pointer. */
async function activate(game, line) {
  const { backendDOMNodeId: backendNodeId } = await find(game, line);
  const { object: { objectId } } = await game.devtools.send("DOM.resolveNode", { backendNodeId });
  await game.devtools.send("Runtime.callFunctionOn", { objectId, functionDeclaration: "function () { this.click(); }" });
  await game.wait(0.5);
}

async function playUntil(game, line) {
  for (let seconds = 0; !(await tree(game)).some((node) => line.test(node.line)); seconds += 2) {
    assert.ok(seconds < 400, `${line} never came`);
    await game.wait(2);
  }
  await game.wait(1.5);
}

const announces = (game, role, words) =>
  game.pageBecomes(`${words}.test(document.querySelector("main [role=${role}]").textContent)`);

gameTest("a ship is bought, a card picked and a result read through the accessibility tree alone", async (game) => {
  await game.open();
  await activate(game, /^button: HANGAR/);
  await find(game, /^heading: HANGAR/);
  await activate(game, /^button: Diamond/);
  assert.equal((await find(game, /^button: Diamond/)).pressed, "true");
  await activate(game, /^button: (BUY|GET) DIAMOND/);
  await announces(game, "status", /Diamond/);
  assert.match((await find(game, /^button: Diamond/)).description, /flying/);
  await activate(game, /^button: Back/);
  await activate(game, /^button: CAMPAIGN/);
  await activate(game, /^button: First Contact/);
  await playUntil(game, /^heading: PICK A CARD/);
  const card = (await tree(game)).find((node) => node.focused && node.line.startsWith("button"));
  assert.match(card.description, /\d stars?/);
  await activate(game, new RegExp(`^${card.line}`));
  await activate(game, /^button: Pause/);
  await find(game, new RegExp(`^StaticText: ${card.line.replace(/^button: |:.*/g, "")}, \\d star`));
  await activate(game, /^button: GIVE UP/);
  await activate(game, /^button: REALLY GIVE UP/);
  await playUntil(game, /^heading: RETREAT/);
  assert.match((await find(game, /^button: Details/)).description, /Diamond in First Contact, time: \d:\d\d, [\d,]+ points/);
  await announces(game, "status", /RETREAT[^]*[\d,]+ points/);
}, RETURNING);

gameTest("a switch has its state, a disabled button says so, and a notice is an alert", async (game) => {
  await game.open();
  await activate(game, /^button: OPTIONS/);
  assert.equal((await find(game, /^switch: Mono sound/)).checked, "false");
  await activate(game, /^switch: Mono sound/);
  assert.equal((await find(game, /^switch: Mono sound/)).checked, "true");
  assert.equal((await find(game, /^button: Raise: Music/)).disabled, true);
  await activate(game, /^button: Save/);
  await activate(game, /^button: IMPORT/);
  await game.page.fill("textarea", "<b>not a save</b>");
  await activate(game, /^button: IMPORT/);
  await announces(game, "alert", /can't be imported/);
});

gameTest("the page's focus and the game's follow each other, and Enter presses once", async (game) => {
  await game.open();
  await game.tap("options");
  const focused = () => game.page.evaluate(() => document.activeElement.dataset.id);
  for (const key of ["Tab", "Tab", "ArrowDown", "ArrowDown"]) {
    await game.press(key);
    assert.equal(await focused(), (await game.state()).focus, key);
  }
  await game.page.getByRole("switch", { name: "Mono sound" }).focus();
  for (const [key, label] of [["Enter", "Mono sound: on"], ["Space", "Mono sound: off"]]) {
    await game.press(key);
    await game.wait(0.5);
    assert.equal(await game.label("option-mono"), label);
  }
});

gameTest("a battle changes nothing in the page's elements", async (game) => {
  await game.open("demo&level=2&at=100");
  await game.page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => (window.changes += changes.length)).observe(document.body, everything);
  });
  await game.wait(10);
  assert.equal(await game.page.evaluate("changes"), 0);
});

gameTest("text starts at the browser's size", async (game) => {
  await game.devtools.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 20 } });
  await game.open();
  await game.tap("options", "page-access");
  await game.centreOf("option-text-size");
  assert.equal(await game.label("option-text-size"), "Text size: 150%");
});

gameTest("axe-core finds nothing serious on any screen, or in the dialog", async (game) => {
  const print = ["test", "--test", "game", "print_every_outline", "--", "--ignored", "--nocapture"];
  const printed = execFileSync("cargo", print, { cwd: ROOT, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
  const outlines = printed.match(/^{.*}$/gm);
  assert.ok(outlines.length > 60);
  // axe-core fetches style sheets, which a page from a file may not do. The one-file game has none to fetch.
  await game.open("", "dist/roguecraft.html");
  await game.page.evaluate(axe.source);
  const check = async (place) => {
    const { violations } = await game.page.evaluate("axe.run()");
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], place);
  };
  await game.tap("options", "page-save", "export");
  await check("the dialog");
  await game.tapElement("#transfer-close");
  for (const outline of outlines) {
    await game.page.evaluate(`importObject.env.page_show_outline(js_object(${JSON.stringify(outline)}))`);
    await check(JSON.parse(outline).scene);
  }
});

/** Each hand has keys to press a button, to go down, left and right, and to go back. */
const HANDS = {
  "the left hand": ["Space", "KeyS", "KeyA", "KeyD", "Escape"],
  "the right hand": ["Enter", "ArrowDown", "ArrowLeft", "ArrowRight", "Backspace"],
};
for (const [hand, [press, down, left, right, back]] of Object.entries(HANDS)) {
  gameTest(`${hand} alone starts a battle, flies, takes a card, pauses and gives up`, async (game) => {
    await game.open();
    await game.press(press);
    const from = (await game.state()).battle.x;
    await game.hold([left], 0.2);
    assert.ok((await game.state()).battle.x < from - 30);
    await game.until("level-up");
    await game.wait(0.5);
    await game.press(press);
    await game.until("battle", 1);
    await game.press(back);
    for (const key of [down, right, right, press, press]) await game.press(key);
    await game.until("defeat", 3);
  });
}
