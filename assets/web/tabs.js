// Lets one tab own the save, through a Web Lock. See `Storage::is_ours`.
/* exported tabs */
"use strict";

const tabs = (() => {
  const LOCK = "roguecraft.save";
  /** The page that a reload replaces may take a moment to let go. */
  const PATIENCE_MILLISECONDS = 3000;

  let isOurs = true;
  let waiting = new AbortController();

  const lose = () => {
    isOurs = false;
    transferDialog.close();
    // A hidden tab gets no frames, and must see the loss to read the save afresh when it next gains it.
    if (game.isRunning) wasm_exports.frame();
  };

  /**
   * Resolves once the lock is granted or refused. It is then held until the page ends or another steals it.
   * @param {LockOptions} options
   * @returns {Promise<void>}
   */
  const request = (options) =>
    new Promise((settle) => {
      let wasGranted = false;
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        wasGranted = lock !== null;
        isOurs ||= wasGranted;
        settle();
        return lock && new Promise(() => {});
      };
      navigator.locks.request(LOCK, options, hold).catch((error) => {
        if (wasGranted) lose();
        // Where storage is blocked, so are locks, and there is no save to guard.
        else if (error.name !== "AbortError") isOurs = true;
        settle();
      });
    });

  // Waiting for ever would let a forgotten tab snatch the save whenever the one in use reloads.
  const waitAMoment = () => {
    if (isOurs) return;
    waiting.abort();
    const attempt = (waiting = new AbortController());
    setTimeout(() => attempt.abort(), PATIENCE_MILLISECONDS);
    request({ signal: attempt.signal });
  };

  Object.assign(importObject.env, {
    storage_is_ours: () => isOurs,
    storage_take_over() {
      waiting.abort();
      if (!isOurs) request({ steal: true });
    },
  });

  return {
    /** Settles who owns the save. The app has one page, and a plain http address has no locks. */
    async claimSave() {
      if (shell || !navigator.locks) return;
      isOurs = false;
      await request({ ifAvailable: true });
      waitAMoment();
      window.addEventListener("focus", waitAMoment);
    },
  };
})();
