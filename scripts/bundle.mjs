// Packs a compiled module with the page: dist/web/ to host, and dist/roguecraft.html in one file.
// Usage: node scripts/bundle.mjs MODULE.wasm
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const ENGINE_SCRIPTS = { "gl.js": "miniquad", "audio.js": "quad-snd", "sapp_jsutils.js": "sapp-jsutils" };
const SCRIPT = /<script src="dist\/web\/(.+?)"><\/script>/g;

const read = (path) => readFileSync(path, "utf8");

// The engine's scripts come from the very crates that the module was built with.
const metadata = ["metadata", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
const { packages } = JSON.parse(execFileSync("cargo", metadata, { maxBuffer: Infinity }));

function script(name) {
  if (name === "game.js") {
    const packed = gzipSync(readFileSync(process.argv[2]), { level: 9 });
    return `const PACKED_GAME = "${packed.toString("base64")}";\n`;
  }
  const crate = packages.find((candidate) => candidate.name === ENGINE_SCRIPTS[name]);
  return read(crate ? join(dirname(crate.manifest_path), "js", name) : join("assets/web", name));
}

// The font's licence asks to travel with its glyphs.
const notices = `<!--\n${read("LICENSE")}\n${read("assets/licences/dejavu.txt").replaceAll("--", "- ")}-->\n`;
const icon = `data:image/svg+xml,${encodeURIComponent(read("assets/web/icon.svg").trim())}`;
const page = read("index.html")
  .replace(/<!--.*-->\n/, "")
  .replace(/ *<script id="unbuilt">.*?<\/script>\n/s, "")
  .replace("assets/web/icon.svg", () => icon)
  .replace(/<link rel="stylesheet" href="(.+?)">/, (_, path) => `<style>\n${read(path)}</style>`)
  .concat(notices);
const scripts = new Map([...page.matchAll(SCRIPT)].map(([, name]) => [name, script(name)]));

rmSync("dist/web", { recursive: true, force: true });
mkdirSync("dist/web", { recursive: true });
for (const [name, text] of scripts) writeFileSync(join("dist/web", name), text);
writeFileSync("dist/web/index.html", page.replace(SCRIPT, '<script src="$1"></script>'));

const oneFile = page.replace(SCRIPT, (_, name) => `<script>\n${scripts.get(name)}</script>`);
writeFileSync("dist/roguecraft.html", oneFile);
const kilobytes = Math.ceil(gzipSync(oneFile).length / 1000);
console.log(`Open index.html to play. Host dist/web/, or share dist/roguecraft.html (${kilobytes} KB gzipped).`);
