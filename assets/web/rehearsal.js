// Has the browser compile the game's code on another thread, before it is needed. See src/app/rehearsal.rs.
/* exported rehearse */
"use strict";

/**
 * The game plays without this too, as it must where a site forbids workers.
 * @param {WebAssembly.Module} module
 */
const rehearse = (module) => {
  // The worker gets this function's text, so it can use nothing outside it.
  const work = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data }) => {
    const { exports } = await WebAssembly.instantiate(data, { env: new Proxy({}, { get: () => () => {} }) });
    /** @type {Function} */ (exports.roguecraft_rehearse)();
    close();
  };
  try {
    new Worker(URL.createObjectURL(new Blob([`onmessage = ${work}`], { type: "text/javascript" }))).postMessage(module);
  } catch (refusal) {
    console.warn(refusal);
  }
};
