// Shares a result's card: by the share sheet where there is one, and otherwise by download or clipboard.
"use strict";

{
  const preview = /** @type {HTMLImageElement} */ (element("share-preview"));
  const download = /** @type {HTMLAnchorElement} */ (element("share-picture"));

  /** @type {{ text: string, files: File[] }} */
  let card = { text: "", files: [] };

  const hasShareSheet = () => Boolean(androidApp ?? navigator.canShare?.(card));

  const openShareSheet = async () => {
    if (androidApp) return androidApp.sharePicture(preview.src.split(",")[1], card.text);
    try {
      await navigator.share(card);
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) dialog.hint(words("not-shared"));
    }
  };

  element("share-sheet").addEventListener("click", openShareSheet);
  element("share-copy-picture").addEventListener("click", () =>
    navigator.clipboard.write([new ClipboardItem({ "image/png": card.files[0] })]).then(
      () => dialog.hint(words("picture-copied")),
      () => dialog.hint(words("picture-not-copied")),
    ),
  );
  download.addEventListener("click", () => dialog.noteDownload(download.download));

  Object.assign(importObject.env, {
    page_address() {
      const isHosted = !androidApp && !isFramed && location.protocol.startsWith("http");
      return js_object(isHosted ? location.origin + location.pathname : "");
    },
    /**
     * All of this is done at once, as a browser opens the share sheet only just after a press.
     * @param {Handle} text
     * @param {Handle} fileName
     * @param {number} pixels
     * @param {number} width
     * @param {number} height
     */
    page_share(text, fileName, pixels, width, height) {
      const picture = Object.assign(document.createElement("canvas"), { width, height });
      const rgba = new Uint8ClampedArray(wasm_memory.buffer, pixels, width * height * 4);
      picture.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
      preview.src = picture.toDataURL("image/png");
      const png = Uint8Array.from(atob(preview.src.split(",")[1]), (byte) => byte.charCodeAt(0));
      const file = new File([png], consume_js_object(fileName), { type: "image/png" });
      card = { text: consume_js_object(text), files: [file] };
      URL.revokeObjectURL(download.href);
      Object.assign(download, { href: URL.createObjectURL(file), download: file.name });

      const offered = ["share-preview", "transfer-copy"];
      // The app's WebView can't download, and its share sheet can save the picture.
      if (!androidApp) offered.push("share-picture");
      if (hasShareSheet()) offered.push("share-sheet");
      else if (window.ClipboardItem) offered.push("share-copy-picture");
      dialog.show(words("share"), words("share-advice"), offered, card.text);
      if (hasShareSheet()) openShareSheet();
    },
  });
}
