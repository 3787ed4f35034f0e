// What quad-snd's audio.js leaves undone. See src/platform/speakers/web.rs.
/* exported sound */
"use strict";

const sound = (() => {
  /** A context that iOS has interrupted gets this long to obey `resume`, and a running one to move its clock. */
  const STUCK_MILLISECONDS = 500;
  /** Whether the audio context has been replaced since the game last asked. */
  let wasRenewed = false;
  let isWatching = false;

  // audio.js only disconnects a source. A loop then plays on unheard, and keeps its tune in memory for ever.
  const disconnect = /** @type {(playback: Playback) => void} */ (window.stop);
  /** @param {Playback} playback */
  const stop = (playback) => {
    if (playback.source.buffer) playback.source.stop();
    disconnect(playback);
    // audio.js keeps the playback for reuse, and its old source would keep the tune in memory too.
    playback.source = playback.gain_node.context.createBufferSource();
  };
  // A reused playback already has a fresh source, so the frame that starts a sound need not wait for one.
  const makePlayback = recycle_playback;
  const reuse = () => playbacks.find((playback) => playback.sound_key === 0) ?? makePlayback();
  Object.assign(window, { stop, recycle_playback: reuse });

  // A sound that is deleted while it is being decoded would be stored afterwards, and kept for ever.
  const deleteDecoded = audio_source_delete;
  /** @type {Set<number>} */
  const unwanted = new Set();
  Object.assign(window, {
    /** @param {number} key */
    audio_source_delete: (key) => (sounds.has(key) ? deleteDecoded(key) : unwanted.add(key)),
  });
  sounds.set = (key, buffer) => (unwanted.delete(key) ? sounds : Map.prototype.set.call(sounds, key, buffer));

  // Replaces the audio context. Decoded sounds belong to no context, so only what was playing is lost.
  const renew = () => {
    for (const playback of playbacks.splice(0)) stop(playback);
    audio_context?.close().catch(() => {});
    audio_context = new AudioContext();
    wasRenewed = true;
  };

  /**
   * iOS can leave a context interrupted for good, or call it running while its clock stands still.
   * @param {AudioContext} context
   */
  const renewIfStuck = (context) => {
    if (isWatching) return;
    isWatching = true;
    const { state, currentTime } = context;
    setTimeout(() => {
      isWatching = false;
      const isFrozen = state === "running" && context.state === state && context.currentTime === currentTime;
      if ((isFrozen || String(context.state) === "interrupted") && !document.hidden) renew();
    }, STUCK_MILLISECONDS);
  };

  const resume = () => {
    const context = audio_context;
    if (!context) return;
    // A suspended context's clock stands still anyway, so it is checked only once it has resumed.
    if (context.state !== "suspended") renewIfStuck(context);
    if (context.state !== "running") context.resume().then(() => renewIfStuck(context), () => {});
  };
  const suspend = () => audio_context?.suspend().catch(() => {});

  // Browsers allow sound from the end of a gesture, and take it away again after a phone call.
  for (const type of ["pointerup", "touchend", "keydown"]) window.addEventListener(type, resume, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? suspend() : resume()));

  Object.assign(importObject.env, {
    sound_is_unlocked: () => audio_context?.state === "running",
    sound_take_renewal() {
      const taken = wasRenewed;
      wasRenewed = false;
      return taken;
    },
  });

  return { resume, suspend };
})();
