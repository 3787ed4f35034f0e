// The imports that quad-storage needs, which its crate doesn't supply. See src/platform/web_storage.rs.
"use strict";

{
  let hasFailed = false;
  let wasFull = false;

  /** These are the numbers of `StorageRisk` in src/scene/host.rs. */
  const RISK = { none: 0, weekAway: 1, foreignFrame: 2 };

  /** Returns how the browser may come to clear the save by itself. */
  const findRisk = () => {
    // Every browser on an iPhone uses Safari's engine.
    const isSafari = navigator.vendor.startsWith("Apple") && /Macintosh|iPhone|iPad/.test(navigator.userAgent);
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (!isSafari || isInstalled) return RISK.none;
    const isInForeignFrame = Array.from(location.ancestorOrigins ?? []).some((origin) => origin !== location.origin);
    return isInForeignFrame && navigator.maxTouchPoints > 0 ? RISK.foreignFrame : RISK.weekAway;
  };
  const risk = findRisk();

  /**
   * An exception in an import would stop the game for good, so it is kept for the game to ask about.
   * @template T
   * @param {() => T} action
   */
  const attempt = (action) => {
    try {
      return action();
    } catch (error) {
      wasFull = error instanceof DOMException && error.name === "QuotaExceededError";
      hasFailed = true;
      return null;
    }
  };

  /**
   * A WebView writes its local storage to disk late, so the Android app's own copy, its mirror, is read first.
   * @param {Handle} key
   */
  const read = (key) =>
    attempt(() => androidApp?.mirrored(get_js_object(key)) ?? window.localStorage.getItem(get_js_object(key)));

  /** @param {string} key @param {string} text */
  const write = (key, text) => {
    // Android doesn't say why a write failed, so a plain error keeps it from being reported as full storage.
    if (androidApp?.mirror(key, text) === false) throw new Error();
    try {
      window.localStorage.setItem(key, text);
    } catch (error) {
      // In the app the mirror already holds the text, so nothing is lost.
      if (!androidApp) throw error;
    }
  };

  Object.assign(importObject.env, {
    /** @param {Handle} key */
    quad_storage_has_value: (key) => read(key) !== null,
    /** @param {Handle} key */
    quad_storage_get: (key) => js_object(read(key) ?? ""),
    /** @param {Handle} key @param {Handle} text */
    quad_storage_set: (key, text) => attempt(() => write(get_js_object(key), get_js_object(text))),
    quad_storage_length: () => attempt(() => window.localStorage.length),
    /** @param {number} index */
    quad_storage_has_key: (index) => attempt(() => window.localStorage.key(index)) !== null,
    /** @param {number} index */
    quad_storage_key: (index) => js_object(attempt(() => window.localStorage.key(index)) ?? ""),
    storage_is_durable: () => Boolean(androidApp),
    storage_risk: () => risk,
    storage_was_full: () => wasFull,
    storage_take_failure() {
      const taken = hasFailed;
      hasFailed = false;
      return taken;
    },
  });
}
