// Lets one tab own the save: through a Web Lock, or else by asking the other tabs. See `Storage::is_ours`.
/* exported tabs */
"use strict";

const tabs = (() => {
  const NAME = "roguecraft.save";
  /** The page that a reload replaces may take a moment to let go of its lock. */
  const LOCK_WAIT_MILLISECONDS = 3000;
  /** Where there are no locks, the other tabs get this long to answer a message. */
  const ANSWER_MILLISECONDS = 200;

  /**
   * @typedef {object} Claim A way of owning the save.
   * @property {() => Promise<void>} ifFree Takes the save now, unless another tab has it.
   * @property {() => void} whenFree Takes the save if the other tab releases it soon.
   * @property {() => void} steal Takes the save from the other tab.
   * @property {() => boolean} holds Is false if another tab has taken the save unnoticed.
   */

  let isOurs = true;
  /** How often this tab has lost the save. It lets `gain` notice a loss that came while it was reading. */
  let losses = 0;

  // The other tab may have written since this one last looked.
  const gain = async () => {
    const lossesBefore = losses;
    await durable.load();
    isOurs = losses === lossesBefore;
    game.wake();
  };

  const lose = () => {
    isOurs = false;
    losses++;
    durable.release();
    transferDialog.close();
    // A hidden tab gets no frames. The game needs one to see the loss, or it wouldn't reread the save on regaining it.
    queueMicrotask(() => {
      if (game.isRunning) wasm_exports.frame();
    });
  };

  /** @returns {Claim} */
  const byLock = () => {
    let waiting = new AbortController();
    let isHeld = false;

    /**
     * Resolves once the lock is granted or refused. It is then held until the page ends or another steals it.
     * @param {LockOptions} options
     * @returns {Promise<void>}
     */
    const request = (options) =>
      new Promise((resolve, reject) => {
        let wasGranted = false;
        /** @param {Lock | null} lock */
        const hold = (lock) => {
          if (!lock) return resolve();
          isHeld = true;
          wasGranted = true;
          resolve(gain());
          // The lock is held for as long as this promise is pending.
          return new Promise(() => {});
        };
        navigator.locks.request(NAME, options, hold).catch((error) => {
          if (!wasGranted) return error.name === "AbortError" ? resolve() : reject(error);
          isHeld = false;
          lose();
        });
      });

    return {
      ifFree: () => request({ ifAvailable: true }),
      // Waiting for ever would let a forgotten tab take the save whenever the one in use reloads.
      whenFree() {
        if (isHeld) return;
        waiting.abort();
        const attempt = new AbortController();
        waiting = attempt;
        setTimeout(() => attempt.abort(), LOCK_WAIT_MILLISECONDS);
        request({ signal: attempt.signal });
      },
      steal() {
        waiting.abort();
        if (!isHeld) request({ steal: true });
      },
      holds: () => true,
    };
  };

  /**
   * Claims the save by messages between tabs. This is for a plain http address, which has no locks.
   * @returns {Claim}
   */
  const byAsking = () => {
    const OWNER_KEY = "roguecraft-owner";
    const token = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const channel = new BroadcastChannel(NAME);
    /** Whether another tab has claimed the save since this one last asked. */
    let isTaken = false;
    /** Whether this tab's token has been written under `OWNER_KEY`. */
    let isTokenStored = false;
    const awaitAnswers = () => new Promise((resolve) => setTimeout(resolve, ANSWER_MILLISECONDS));

    channel.onmessage = ({ data }) => {
      if (data === "who" && isOurs) channel.postMessage("mine");
      isTaken ||= data !== "who";
      if (data === "taking") lose();
    };

    /** @param {() => Promise<unknown>} [letTheOwnerStop] */
    const take = async (letTheOwnerStop) => {
      channel.postMessage("taking");
      try {
        isTokenStored = false;
        localStorage.setItem(OWNER_KEY, token);
        isTokenStored = true;
      } catch {
        // Without local storage, the message alone has to stop the other tab.
      }
      await letTheOwnerStop?.();
      await gain();
    };

    const ifFree = async () => {
      isTaken = false;
      channel.postMessage("who");
      await awaitAnswers();
      if (!isTaken && !isOurs) await take();
    };

    return {
      ifFree,
      whenFree() {
        if (!isOurs) ifFree();
      },
      steal() {
        if (!isOurs) take(awaitAnswers);
      },
      // A tab that the browser froze may write before it gets the message, so it checks the stored token.
      holds() {
        try {
          return !isTokenStored || (localStorage.getItem(OWNER_KEY) ?? token) === token;
        } catch {
          return true;
        }
      },
    };
  };

  /** @type {Claim | undefined} */
  let claim;

  Object.assign(importObject.env, {
    storage_is_ours() {
      if (isOurs && claim?.holds() === false) lose();
      return isOurs;
    },
    storage_take_over: () => claim?.steal(),
  });

  return {
    /** Settles who owns the save, and reads it. The app has only one page. */
    async claimSave() {
      if (androidApp) return;
      isOurs = false;
      for (const way of [byLock, byAsking]) {
        try {
          claim = way();
          await claim.ifFree();
          break;
        } catch {
          claim = undefined;
        }
      }
      // A browser that allows neither way allows no storage, so there is no save to guard.
      if (!claim) return gain();
      window.addEventListener("focus", claim.whenFree);
      if (isOurs) return;
      await durable.load();
      claim.whenFree();
    },
  };
})();
