// The page's own words, which the game hands over in its language. See src/platform/page_words.rs.
/* exported words */
"use strict";

/** @type {Record<string, string | undefined>} */
let wordsByKey = {};

/**
 * Returns the key's words with each `{name}` filled in. They are empty until the game has started.
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
const words = (key, values = {}) => (wordsByKey[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);

Object.assign(importObject.env, {
  page_languages: () => js_object([...navigator.languages, navigator.language].join(",")),
  /**
   * An element names its words in `data-words`. They become its text, or the attribute that `data-words-as` names.
   * @param {Handle} language
   * @param {Handle} json
   */
  page_set_words(language, json) {
    document.documentElement.lang = consume_js_object(language);
    wordsByKey = JSON.parse(consume_js_object(json));
    for (const node of Array.from(document.querySelectorAll("[data-words]"))) {
      const { words: key = "", wordsAs } = /** @type {HTMLElement} */ (node).dataset;
      if (wordsAs) node.setAttribute(wordsAs, words(key));
      else node.textContent = words(key);
    }
  },
});
