// Firefox and WebKit, each driven by its own WebDriver protocol, behind `goTo`, `perform` and `evaluate`.
import { on, once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { WebSocket } from "ws";
import { until } from "./desk.mjs";

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

const find = (folders, ...names) => names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
const onPath = (...names) => find(process.env.PATH.split(delimiter), ...names);
const libraries = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];

const firefoxPath = onPath("firefox-esr", "firefox");
const webKitPath = onPath("WebKitWebDriver") && find(libraries, "webkit2gtk-4.1/MiniBrowser");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function firefox(desk) {
  const port = await freePort();
  const profile = join(desk.home, "profile");
  mkdirSync(profile);
  const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  desk.start(firefoxPath, ["--no-remote", "--profile", profile, "--remote-debugging-port", port, "about:blank"]);
  const socket = await until("Firefox", async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(socket, "open");
    return socket;
  });
  let sent = 0;
  const send = async (method, params) => {
    const id = ++sent;
    const messages = on(socket, "message");
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [text] of messages) {
      const answer = JSON.parse(text);
      if (answer.method === "browsingContext.userPromptOpened") throw new Error(`an alert: ${answer.params.message}`);
      if (answer.id !== id) continue;
      if (answer.error || answer.result.type === "exception") throw new Error(`${method}: ${text}`);
      return answer.result;
    }
  };
  await send("session.new", { capabilities: { alwaysMatch: { unhandledPromptBehavior: "ignore" } } });
  await send("session.subscribe", { events: ["browsingContext.userPromptOpened"] });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  return {
    goTo: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    async evaluate(code) {
      const params = { expression: `JSON.stringify(${code})`, target: { context }, awaitPromise: false };
      return JSON.parse((await send("script.evaluate", params)).result.value);
    },
  };
}

async function webKit(desk) {
  const port = await freePort();
  desk.start("WebKitWebDriver", [`--port=${port}`]);
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  // With prompts set to "ignore", an alert stays open and fails every command.
  const alwaysMatch = {
    unhandledPromptBehavior: "ignore",
    "webkitgtk:browserOptions": { binary: webKitPath, args: ["--automation"] },
  };
  await until("WebKit's driver", () => fetch(`http://127.0.0.1:${port}/status`));
  const session = `session/${(await post("session", { capabilities: { alwaysMatch } })).sessionId}`;
  return {
    goTo: (url) => post(`${session}/url`, { url }),
    perform: (source) => post(`${session}/actions`, { actions: [source] }),
    evaluate: async (code) =>
      JSON.parse(await post(`${session}/execute/sync`, { script: `return JSON.stringify(${code})`, args: [] })),
  };
}

/** A browser that isn't installed has no `launch`. */
export const BROWSERS = [
  { name: "Firefox", launch: firefoxPath && firefox },
  { name: "WebKit", launch: webKitPath && webKit },
];
