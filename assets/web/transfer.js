// The dialog for export and import. A canvas has no text selection, clipboard or soft keyboard.
"use strict";

{
  /** This is more than any backup, even in UTF-16, so the game still gets enough to say that a text is too large. */
  const MOST_BYTES = 34_100_000;

  /** Whether the game is in an iframe. Downloads may then fail silently, and its address is no use in a link. */
  const isFramed = window.top !== window;

  /** Whether the dialog is asking for a challenge, rather than a save. */
  let wantsChallenge = false;

  /** The DOWNLOAD button gives this file. */
  let file = { name: "", text: "" };

  const area = /** @type {HTMLTextAreaElement} */ (element("transfer-text"));
  const picker = /** @type {HTMLInputElement} */ (element("transfer-file"));

  /** @param {string} text */
  const hint = (text) => (element("transfer-hint").textContent = text);

  /** @param {Uint8Array} bytes */
  const submit = (bytes) => {
    // The dialog may have been closed while a file was being read.
    if (!transferDialog.open) return;
    transferDialog.close();
    const kept = bytes.subarray(0, MOST_BYTES);
    if (wantsChallenge) wasm_exports.roguecraft_accept_challenge(js_object(new TextDecoder().decode(kept)));
    else wasm_exports.roguecraft_import(js_object(kept));
    game.wake();
  };

  /** @param {File | undefined} picked */
  const submitFile = (picked) =>
    picked
      ?.slice(0, MOST_BYTES)
      .arrayBuffer()
      .then(
        (bytes) => submit(new Uint8Array(bytes)),
        () => hint("That file can't be read."),
      );

  /** Each action belongs to the button `transfer-NAME`. */
  const actions = {
    async copy() {
      try {
        await (androidApp ? androidApp.copy(area.value) : navigator.clipboard.writeText(area.value));
        hint("Copied.");
      } catch {
        // A plain http address has no `navigator.clipboard`.
        area.select();
        hint(document.execCommand("copy") ? "Copied." : "The browser won't copy it. Copy the selected text yourself.");
      }
    },
    share: () => androidApp?.share(area.value),
    download() {
      if (androidApp) return androidApp.saveFile(file.name, file.text);
      const href = URL.createObjectURL(new Blob([file.text], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: file.name }).click();
      const caveat = "If none comes, this site forbids them, so copy the text instead.";
      hint(isFramed ? `The download of ${file.name} was asked for. ${caveat}` : `Look for ${file.name} among your downloads.`);
    },
    async paste() {
      try {
        area.value = (await (androidApp ? androidApp.paste() : navigator.clipboard.readText())).slice(0, MOST_BYTES);
        hint(area.value ? "Pasted. Now press Import." : "The clipboard holds no text.");
      } catch {
        area.focus();
        hint("The browser won't paste it. Paste into the box yourself.");
      }
    },
    open: () => picker.click(),
    import() {
      if (area.value.trim()) submit(new TextEncoder().encode(area.value));
      else hint(`Paste a ${wantsChallenge ? "challenge" : "save"} first.`);
    },
    close: () => transferDialog.close(),
  };

  /**
   * @param {string} title
   * @param {string} advice
   * @param {string[]} offered
   * @param {string} text
   */
  const show = (title, advice, offered, text) => {
    element("transfer-title").textContent = title;
    hint(advice);
    for (const name of Object.keys(actions)) element(`transfer-${name}`).hidden = !offered.includes(name);
    area.value = text;
    area.hidden = !offered.includes("copy") && !offered.includes("paste");
    area.readOnly = !offered.includes("import");
    // A soft keyboard would only hide the buttons: nobody types a save.
    area.inputMode = "none";
    if (!transferDialog.open) transferDialog.showModal();
    // The focus must not go to a button, which the key that opened the dialog would press as it repeats.
    (area.hidden ? element("transfer-title") : area).focus();
    area.setSelectionRange(0, text.length);
    area.scrollTop = 0;
    // The release of the key that opened the dialog won't reach the canvas, so the game releases it now.
    queueMicrotask(game.interrupt);
  };

  for (const [name, action] of Object.entries(actions)) element(`transfer-${name}`).addEventListener("click", action);
  picker.addEventListener("change", () => {
    submitFile(picker.files?.[0]);
    picker.value = "";
  });
  transferDialog.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!area.readOnly) submitFile(event.dataTransfer.files[0]);
  });
  // gl.js listens for these on the window, and cancels them.
  for (const type of ["copy", "cut", "paste", "drop"]) {
    transferDialog.addEventListener(type, (event) => event.stopPropagation());
  }
  transferDialog.addEventListener("close", () => canvas.focus());

  Object.assign(importObject.env, {
    /** @param {Handle} text */
    page_export(text) {
      file = { name: "roguecraft-save.txt", text: consume_js_object(text) };
      const advice = "This text is your progress, without replays or an unfinished battle. Keep it, or import it elsewhere.";
      show("EXPORT", advice, ["copy", androidApp ? "share" : "download", "close"], file.text);
    },
    /** @param {Handle} text */
    page_export_all(text) {
      file = { name: "roguecraft-backup.txt", text: consume_js_object(text) };
      const advice = "This file holds your progress, your latest replays and any unfinished battles. Import takes it back.";
      if (isFramed) show("EXPORT ALL", advice, ["copy", "download", "close"], file.text);
      else show("EXPORT ALL", advice, ["download", "close"], "");
    },
    /** @param {Handle} text */
    page_send_challenge(text) {
      const isHosted = !androidApp && !isFramed && location.protocol.startsWith("http");
      const link = (/** @type {string} */ code) => `${location.origin}${location.pathname}?${code}`;
      const message = consume_js_object(text).replace(/^challenge=.*$/m, isHosted ? link : String);
      const advice = `Send this to a friend, who ${isHosted ? "opens the link" : "pastes it into the game"}.`;
      show("DARE A FRIEND", advice, ["copy", ...(androidApp ? ["share"] : []), "close"], message);
    },
    page_ask_for_challenge() {
      wantsChallenge = true;
      show("CHALLENGE", "Paste your friend's message, or just its code.", ["paste", "import", "close"], "");
    },
    page_import() {
      wantsChallenge = false;
      const advice = "Paste an exported save, or open its file. You will be asked before it replaces yours.";
      show("IMPORT", advice, ["paste", "open", "import", "close"], "");
    },
  });
}
