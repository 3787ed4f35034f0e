// The dialog through which text and files come and go. A canvas has no text selection, clipboard or soft keyboard.
/* exported dialog, isFramed */
"use strict";

/** Whether the game is in an iframe. Downloads may then fail silently, and its address is no use in a link. */
const isFramed = window.top !== window;

const dialog = {
  area: /** @type {HTMLTextAreaElement} */ (element("transfer-text")),

  /** @param {string} text */
  hint(text) {
    element("transfer-hint").textContent = text;
  },

  /** @param {string} name */
  noteDownload(name) {
    dialog.hint(isFramed ? words("download-asked", { name }) : words("downloaded", { name }));
  },

  /**
   * @param {string} title
   * @param {string} advice
   * @param {string[]} offered The ids of the buttons and the picture to show. CLOSE is always shown.
   * @param {string} text
   */
  show(title, advice, offered, text) {
    const { area } = dialog;
    element("transfer-title").textContent = title;
    dialog.hint(advice);
    for (const { id } of Array.from(transferDialog.querySelectorAll("img, .buttons > :not(#transfer-close)"))) {
      element(id).hidden = !offered.includes(id);
    }
    area.value = text;
    area.hidden = !offered.includes("transfer-copy") && !offered.includes("transfer-paste");
    area.readOnly = !offered.includes("transfer-import");
    // A soft keyboard would only hide the buttons: nobody types a save or a code.
    area.inputMode = "none";
    if (!transferDialog.open) transferDialog.showModal();
    // The focus must not go to a button, which the key that opened the dialog would press as it repeats.
    (area.hidden ? element("transfer-title") : area).focus();
    area.setSelectionRange(0, text.length);
    area.scrollTop = 0;
    // The release of the key that opened the dialog won't reach the canvas, so the game releases it now.
    queueMicrotask(game.interrupt);
  },
};

element("transfer-copy").addEventListener("click", async () => {
  const { area, hint } = dialog;
  try {
    await (androidApp ? androidApp.copy(area.value) : navigator.clipboard.writeText(area.value));
    hint(words("copied"));
  } catch {
    // A plain http address has no `navigator.clipboard`.
    area.select();
    hint(document.execCommand("copy") ? words("copied") : words("not-copied"));
  }
});
element("transfer-close").addEventListener("click", () => transferDialog.close());
// gl.js listens for these on the window, and cancels them.
for (const type of ["copy", "cut", "paste", "drop"]) {
  transferDialog.addEventListener(type, (event) => event.stopPropagation());
}
transferDialog.addEventListener("close", () => canvas.focus());
