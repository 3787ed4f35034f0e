// Packs a compiled module with the page: dist/web/ to host, and dist/roguecraft.html in one file.
// Usage: node scripts/bundle.mjs < MODULE.wasm.xz
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { minify_sync as minify } from "terser";
import { shellWords } from "./shell-words.mjs";
import { paintIcon } from "./web-icon.mjs";

const ENGINE_SCRIPTS = { "gl.js": "miniquad", "audio.js": "quad-snd", "sapp_jsutils.js": "sapp-jsutils" };
const SCRIPT = /<script src="dist\/web\/(.+?)"><\/script>/g;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
const words = shellWords("page");
const packed = await buffer(process.stdin);

// The engine's scripts come from the very crates that the module was built with.
const metadata = ["metadata", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
const { packages } = JSON.parse(execFileSync("cargo", metadata, { maxBuffer: Infinity }));

/**
 * Returns the text of one of the page's scripts.
 * @param {string} name
 */
function script(name) {
  if (name === "game.js") return `const PACKED_GAME = "${packed.toString("base64")}";\n`;
  if (name === "languages.js") return `const WORDS = ${JSON.stringify(words)};\n`;
  if (name === "xz.js") return read("node_modules/xz-decompress/dist/package/xz-decompress.min.js");
  const crate = packages.find((candidate) => candidate.name === ENGINE_SCRIPTS[name]);
  return read(crate ? join(dirname(crate.manifest_path), "js", name) : join("assets/web", name));
}

/**
 * Without scripts the page can't choose a language, so it says these words in all of them.
 * @param {string} key
 */
const inEveryLanguage = (key) =>
  Object.entries(words).map(([id, texts]) => `<span lang="${id}">${texts[key]}</span>`).join("<br>");

// A font's licence must be included wherever its glyphs are.
const fontLicences = ["dejavu", "unifont"].map((font) => read(`assets/licences/${font}.txt`)).join("\n");
const notices = `<!--\n${read("LICENSE")}\n${fontLicences.replaceAll("--", "- ")}-->\n`;
const svg = read("assets/web/icon.svg").trim();
const icon = `data:image/svg+xml,${encodeURIComponent(svg)}`;
const page = read("index.html")
  .replace(/<!--.*-->\n/, "")
  .replace(/ *<script id="unbuilt">.*?<\/script>\n/s, "")
  .replace(/(data-words="(stuck|no-scripts)">)[^<]*/g, (_, opening, key) => opening + inEveryLanguage(key))
  .replace("assets/web/icon.svg", () => icon)
  .replace(/<link rel="stylesheet" href="(.+?)">/, (_, path) => `<style>\n${read(path)}</style>`)
  .concat(notices);
const scripts = new Map([...page.matchAll(SCRIPT)].map(([, name]) => [name, script(name)]));

/**
 * Top-level names are kept, as the scripts share them.
 * @param {string} code
 */
const minified = (code) => minify(code, { ecma: 2020 }).code;
const oneFile = page.replace(SCRIPT, (_, name) => `<script>\n${minified(scripts.get(name))}</script>`);

// The hosted page is one file too, so that no cache can serve it with another release's scripts.
const APP_LINKS = '<link rel="manifest" href="manifest.json">\n<link rel="apple-touch-icon" href="icon-192.png">\n';
const hosted = {
  "index.html": oneFile
    .replace("</head>", `${APP_LINKS}</head>`)
    .replace("</body>", () => `<script>\n${script("offline.js")}</script>\n</body>`),
  "manifest.json": read("assets/web/manifest.json"),
  "icon-192.png": paintIcon(svg, 192),
  "icon-512.png": paintIcon(svg, 512),
};
// A browser looks for an update by comparing the worker's bytes.
const hash = createHash("sha256");
for (const file of Object.values(hosted)) hash.update(file);
const release = hash.digest("hex").slice(0, 16);
hosted["index.html"] += `<!-- Release ${release} -->\n`;
const worker = `"use strict";
const RELEASE = "${release}";
const FILES = ${JSON.stringify(Object.keys(hosted))};
${script("worker.js")}`;

rmSync("dist/web", { recursive: true, force: true });
mkdirSync("dist/web", { recursive: true });
// The loose scripts are for the top-level index.html.
for (const [name, content] of [...scripts, ...Object.entries(hosted), ["worker.js", worker]]) {
  writeFileSync(join("dist/web", name), content);
}
writeFileSync("dist/roguecraft.html", oneFile);
const kilobytes = Math.ceil(gzipSync(oneFile).length / 1000);
console.log(`Open index.html to play. Host dist/web/, or share dist/roguecraft.html (${kilobytes} KB gzipped).`);
