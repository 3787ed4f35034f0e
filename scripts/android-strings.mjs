// Writes the Android app's words as string resources, a folder for each language.
// Usage: node scripts/android-strings.mjs RESOURCES_FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWords } from "./shell-words.mjs";

/**
 * Android takes a text in quotes as it stands. `{1}` becomes the first value of `getString`.
 * @param {string} text
 */
const quoted = (text) => `<![CDATA[${JSON.stringify(text).replace(/\{(\d)\}/g, "%$1$$s")}]]>`;

for (const [id, words] of Object.entries(shellWords("android"))) {
  // As in the game, a language serves all its regions and scripts.
  const folder = join(process.argv[2], id === "en" ? "values" : `values-${id.split("-")[0]}`);
  const strings = Object.entries(words).map(([key, text]) => `  <string name="${key}">${quoted(text)}</string>\n`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "strings.xml"), `<resources>\n${strings.join("")}</resources>\n`);
}
