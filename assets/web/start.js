// Starts the game, offers window.roguecraft, and shows a message when the game can't go on.
"use strict";

{
  /** After these, reloading would not help. */
  const HOPELESS = ["no-webgl", "too-old", "forbidden"];

  let hasHalted = false;
  /** The label holds what a bug report needs: the version, and the seed of any battle. */
  let crashLabel = "";

  /**
   * Only the first reason is shown: a Rust panic is followed by a wasm trap that says less.
   * @param {string} advice The key of its words.
   * @param {unknown} [cause]
   */
  const halt = (advice, cause = "") => {
    if (hasHalted) return;
    hasHalted = true;
    game.isRunning = false;
    element("advice").dataset.words = advice;
    element("advice").textContent = words(advice);
    element("detail").textContent = cause ? `${cause}\n\n${crashLabel}`.trim() : "";
    transferDialog.close();
    element("stuck").hidden = true;
    element("reload").hidden = HOPELESS.includes(advice);
    element("message").hidden = false;
    element("outline").hidden = true;
    audio_context?.close().catch(() => {});
    if (cause) console.error(cause);
  };

  /** @param {unknown} cause */
  const crash = (cause) => halt("crashed", cause);

  /**
   * After an exception the module's memory can't be trusted, so nothing more may call into it.
   * @param {Function} exported
   */
  const guarded = (exported) => (/** @type {unknown[]} */ ...values) => {
    try {
      return hasHalted ? undefined : exported(...values);
    } catch (error) {
      return crash(error);
    }
  };

  /** @param {Handle | undefined} json */
  const parse = (json) => (json === undefined ? null : JSON.parse(consume_js_object(json)));

  window.roguecraft = Object.freeze({
    state: () => (game.isRunning ? parse(wasm_exports.roguecraft_state()) : null),
    /** @param {string} replay */
    verify(replay) {
      const result = game.isRunning ? parse(wasm_exports.roguecraft_verify(js_object(String(replay)))) : null;
      return result ?? { error: "the game is not running" };
    },
    /** @param {string} part */
    show(part) {
      if (!game.isRunning) throw new Error("the game is not running");
      if (!wasm_exports.roguecraft_show(js_object(String(part)))) {
        throw new RangeError(`there is no part "${part}"; choose "danger", "harmless" or "all"`);
      }
    },
  });

  // A page opened from a file can't fetch, so the module comes in a script: packed by xz, then in base64.
  const unpack = async () => {
    const binary = atob(PACKED_GAME);
    // Uint8Array.from would take a tenth of a second over this.
    const packed = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) packed[index] = binary.charCodeAt(index);
    const unpacked = new window["xz-decompress"].XzReadableStream(new Blob([packed]).stream());
    /** @type {BlobPart[]} */
    const parts = [];
    // A Response would read it too, but hides why it failed.
    await unpacked.pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
    return new Blob(parts).arrayBuffer();
  };

  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /**
   * This replaces an import that goes character by character, which takes longer than a frame for a saved battle.
   * @param {number} start
   * @param {number} length
   */
  const createString = (start, length) => js_object(decoder.decode(new Uint8Array(wasm_memory.buffer, start, length)));

  const encoder = new TextEncoder();
  /** The bytes of the string that Rust has just measured, and is about to read. */
  let measured = new Uint8Array();
  /** These too replace imports that go character by character. */
  const stringReaders = {
    /** @param {Handle} string */
    js_string_length(string) {
      measured = encoder.encode(get_js_object(string));
      return measured.length;
    },
    /** @param {Handle} _ @param {number} start */
    js_unwrap_to_str: (_, start) => new Uint8Array(wasm_memory.buffer).set(measured, start),
  };

  const saveWhenLeaving = () => {
    // A hidden tab gets no frames and may never be seen again, so the game gets one now to pause and save.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) wasm_exports.frame();
    });
    window.addEventListener("pagehide", () => wasm_exports.roguecraft_close());
    canvas.addEventListener("webglcontextlost", (event) => {
      // Cancelling the event asks for the context to be restored.
      event.preventDefault();
      wasm_exports.roguecraft_close();
      halt("graphics-lost");
    });
    canvas.addEventListener("webglcontextrestored", () => location.reload());
  };

  const start = async () => {
    // The first call fixes the context's attributes. The shader smooths every edge, and nothing has depth.
    if (!canvas.getContext("webgl", { antialias: false, depth: false })) return halt("no-webgl");
    // gl.js stops the page with an alert for each extension that it misses, even one that nothing uses.
    window.alert = console.warn;
    register_plugins(plugins);
    // audio.js would open a second audio context, which only browsers too old for this game need.
    importObject.env.audio_init = () => (audio_context = new AudioContext());
    Object.assign(importObject.env, stringReaders, { js_create_string: createString });
    importObject.env.page_report_panic = (/** @type {Handle} */ text) => crash(consume_js_object(text));
    importObject.env.page_label_crashes = (/** @type {Handle} */ text) => (crashLabel = consume_js_object(text));

    const { module, instance } = await WebAssembly.instantiate(await unpack(), importObject);
    const { exports } = instance;
    wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm_exports = {};
    for (const [name, exported] of Object.entries(exports)) {
      if (typeof exported === "function") wasm_exports[name] = guarded(exported);
    }
    if (wasm_exports.roguecraft_uses_save()) await tabs.claimSave();
    if (hasHalted) return;
    game.isRunning = true;
    element("message").hidden = true;
    wasm_exports.main();
    // macroquad starts the game in its first frame, which a hidden tab wouldn't get.
    wasm_exports.frame();
    canvas.focus();
    saveWhenLeaving();
    rehearse(module);
  };

  // The app and a copy on the Home Screen have no browser's Reload button.
  element("reload").addEventListener("click", () => location.reload());

  start().catch((error) => halt(/security policy|unsafe-eval|CSP/i.test(error) ? "forbidden" : "too-old", error));
}
