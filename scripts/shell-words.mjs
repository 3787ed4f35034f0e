// Translates the words that the page and the Android app show by themselves. They are in translations/shell.json.
import { readdirSync, readFileSync } from "node:fs";
import PO from "pofile";

/** @param {string} name */
const read = (name) => readFileSync(new URL(`../translations/${name}`, import.meta.url), "utf8");

/**
 * Returns the words of that part by their keys, for each language's id. English comes first.
 * @param {"page" | "android"} part
 * @returns {Record<string, Record<string, string>>}
 */
export function shellWords(part) {
  const english = JSON.parse(read("shell.json"))[part];
  const catalogs = readdirSync(new URL("../translations", import.meta.url)).filter((name) => name.endsWith(".po"));
  const translated = catalogs.map((name) => {
    const entries = PO.parse(read(name)).items.filter(({ msgctxt }) => msgctxt === part);
    // Only a draft build lacks a translation.
    const translate = (text) => entries.find(({ msgid }) => msgid === text)?.msgstr[0] || text;
    const words = Object.entries(english).map(([key, text]) => [key, translate(text)]);
    return [name.slice(0, -".po".length), Object.fromEntries(words)];
  });
  return { en: english, ...Object.fromEntries(translated) };
}
