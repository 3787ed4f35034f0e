// The page's own words, from translations/shell.json. They follow the system's language, and then the game's.
/* exported words */
"use strict";

/**
 * Returns the key's words with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
const words = (key, values = {}) =>
  WORDS[document.documentElement.lang][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

{
  /**
   * An element names its words in `data-words`. They become its text, or the attribute that `data-words-as` names.
   * @param {string} id
   */
  const setLanguage = (id) => {
    document.documentElement.lang = id;
    for (const node of Array.from(document.querySelectorAll("[data-words]"))) {
      const { words: key = "", wordsAs } = /** @type {HTMLElement} */ (node).dataset;
      if (wordsAs) node.setAttribute(wordsAs, words(key));
      else node.textContent = words(key);
    }
  };

  /** @param {string} tag */
  const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  /** @param {string} tag */
  const languagesOf = (tag) => Object.keys(WORDS).filter((id) => primary(id) === primary(tag));
  const systemTags = [...navigator.languages, navigator.language];
  setLanguage([new URLSearchParams(location.search).get("lang") ?? "", ...systemTags, "en"].flatMap(languagesOf)[0]);

  Object.assign(importObject.env, {
    page_languages: () => js_object(systemTags.join(",")),
    page_set_language: (/** @type {Handle} */ id) => setLanguage(consume_js_object(id)),
  });
}
