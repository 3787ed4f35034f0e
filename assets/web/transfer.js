// Export and import, and the way in for a seed, a code or a link.
"use strict";

{
  /** This is more than any backup, even in UTF-16, so the game still gets enough to say that a text is too large. */
  const MOST_BYTES = 34_100_000;

  /** Whether the dialog is asking for a code, rather than a save. */
  let wantsCode = false;

  /** The DOWNLOAD button gives this file. */
  let file = { name: "", text: "" };

  const { area, hint } = dialog;
  const picker = /** @type {HTMLInputElement} */ (element("transfer-file"));

  /** @param {Uint8Array} bytes */
  const submit = (bytes) => {
    // The dialog may have been closed while a file was being read.
    if (!transferDialog.open) return;
    transferDialog.close();
    const kept = bytes.subarray(0, MOST_BYTES);
    if (wantsCode) wasm_exports.roguecraft_accept_code(js_object(new TextDecoder().decode(kept)));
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
        () => hint(words("unreadable-file")),
      );

  /** Each action belongs to the button `transfer-NAME`. */
  const actions = {
    share: () => androidApp?.share(area.value),
    download() {
      if (androidApp) return androidApp.saveFile(file.name, file.text);
      const href = URL.createObjectURL(new Blob([file.text], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: file.name }).click();
      dialog.noteDownload(file.name);
    },
    async paste() {
      try {
        area.value = (await (androidApp ? androidApp.paste() : navigator.clipboard.readText())).slice(0, MOST_BYTES);
        const pasted = wantsCode ? words("code-pasted") : words("save-pasted");
        hint(area.value ? pasted : words("nothing-to-paste"));
      } catch {
        area.focus();
        hint(words("not-pasted"));
      }
    },
    open: () => picker.click(),
    import() {
      if (area.value.trim()) submit(new TextEncoder().encode(area.value));
      else hint(wantsCode ? words("no-code") : words("no-save"));
    },
  };

  /**
   * @param {string} title
   * @param {string} advice
   * @param {string[]} offered
   * @param {string} text
   */
  const show = (title, advice, offered, text) => {
    element("transfer-import").textContent = wantsCode ? words("open") : words("import");
    dialog.show(title, advice, offered.map((name) => `transfer-${name}`), text);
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

  Object.assign(importObject.env, {
    /** @param {Handle} text */
    page_export(text) {
      file = { name: "roguecraft-save.txt", text: consume_js_object(text) };
      show(words("export"), words("export-advice"), ["copy", androidApp ? "share" : "download"], file.text);
    },
    /** @param {Handle} text */
    page_export_all(text) {
      file = { name: "roguecraft-backup.txt", text: consume_js_object(text) };
      const advice = words("export-all-advice");
      if (isFramed) show(words("export-all"), advice, ["copy", "download"], file.text);
      else show(words("export-all"), advice, ["download"], "");
    },
    page_ask_for_code() {
      wantsCode = true;
      show(words("got-a-code"), words("code-advice"), ["paste", "import"], "");
    },
    page_import() {
      wantsCode = false;
      show(words("import"), words("import-advice"), ["paste", "open", "import"], "");
    },
  });
}
