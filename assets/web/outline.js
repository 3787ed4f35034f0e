// Mirrors the screen as invisible, real elements, for screen readers and for Tab. See src/app/outline.rs.
"use strict";

{
  /**
   * @typedef {object} Entry
   * @property {"heading" | "text" | "button" | "choice" | "switch"} role
   * @property {string} id
   * @property {string} name
   * @property {string} description
   * @property {boolean} is_enabled
   * @property {boolean} is_on
   * @property {number[]} rect
   *
   * @typedef {object} Outline
   * @property {string} scene
   * @property {Entry[]} entries
   * @property {string} focus
   * @property {string} notice
   * @property {boolean} is_flying
   * @property {boolean} takes_tab
   */

  const TAGS = { heading: "h2", text: "p", button: "button", choice: "button", switch: "button" };
  /** Texts are announced once they have stayed the same for this long, so that a figure which counts up is read once. */
  const SETTLING_MILLISECONDS = 400;
  /** An announcement has at most this many texts. The rest of a long list is there to be read. */
  const MOST_ANNOUNCED = 8;

  /** A result's figures are on the button with this id, so its description is announced with the texts. */
  const RESULT_CARD = "details";

  const mirror = element("outline");
  /** @type {Outline} */
  let shown = { scene: "", entries: [], focus: "", notice: "", is_flying: false, takes_tab: false };
  /** @type {Map<string, HTMLElement>} */
  let elements = new Map();
  /** Whether this script is moving the focus, so that the game needn't be told. */
  let isFollowingTheGame = false;

  /** @type {(node: Element, name: string, value: string | boolean | undefined) => void} */
  const setAttribute = (node, name, value) => {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  };

  /** @type {(node: HTMLElement, entry: Entry) => void} */
  const fill = (node, { role, id, name, description, is_enabled, is_on, rect: [x, y, width, height] }) => {
    // Every browser takes a control's title for its description. A text has none, so it is followed by its tip.
    const text = id ? name : `${name} ${description}`.trim();
    setAttribute(node, "title", (id && description) || undefined);
    if (node.textContent !== text) node.textContent = text;
    Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    setAttribute(node, "data-id", id || undefined);
    setAttribute(node, "role", role === "switch" ? role : undefined);
    setAttribute(node, "aria-checked", role === "switch" ? is_on : undefined);
    setAttribute(node, "aria-pressed", role === "choice" ? is_on : undefined);
    // The arrows can rest on a disabled button, which the attribute `disabled` would forbid.
    setAttribute(node, "aria-disabled", is_enabled ? undefined : true);
    setAttribute(node, "tabindex", role === "heading" || !is_enabled ? "-1" : undefined);
  };

  /**
   * Keeps each element that is still wanted, so that a screen reader doesn't lose its place.
   * @param {Outline} outline
   */
  const rebuild = ({ scene, entries }) => {
    const before = elements;
    elements = new Map();
    for (const [index, entry] of entries.entries()) {
      const key = `${scene} ${TAGS[entry.role]} ${entry.id || index}`;
      const node = before.get(key) ?? document.createElement(TAGS[entry.role]);
      fill(node, entry);
      elements.set(key, node);
    }
    for (const [key, node] of before) if (!elements.has(key)) node.remove();
    let place = mirror.firstElementChild;
    for (const node of elements.values()) {
      if (node === place) place = node.nextElementSibling;
      else mirror.insertBefore(node, place);
    }
  };

  /** @param {Outline} outline */
  const followFocus = ({ scene, focus, is_flying }) => {
    const fallback = is_flying ? canvas : (mirror.querySelector("h2") ?? canvas);
    isFollowingTheGame = true;
    (elements.get(`${scene} button ${focus}`) ?? fallback).focus({ preventScroll: true });
    isFollowingTheGame = false;
  };

  /** @type {Set<string>} */
  let announced = new Set();
  let settling = 0;
  const announceNewTexts = () => {
    const words = shown.entries.map(({ id, name, description }) => (id === RESULT_CARD ? description : id ? "" : name));
    const texts = words.filter((text) => text && text !== shown.notice);
    const fresh = texts.filter((text) => !announced.has(text)).slice(0, MOST_ANNOUNCED);
    announced = new Set(texts);
    if (fresh.length > 0) element("news").textContent = fresh.join("\n");
  };

  /** @param {Outline} outline */
  const show = (outline) => {
    const before = shown;
    shown = outline;
    const active = document.activeElement;
    rebuild(outline);
    const isNewScene = outline.scene !== before.scene;
    const hasMoved = isNewScene || outline.focus !== before.focus || active !== document.activeElement;
    const hasFocus = document.hasFocus() && !transferDialog.open;
    if (hasMoved && hasFocus) followFocus(outline);
    if (outline.notice !== before.notice) element("notice").textContent = outline.notice;
    if (isNewScene) announced.clear();
    if (isNewScene) element("news").textContent = "";
    clearTimeout(settling);
    if (!outline.is_flying) settling = window.setTimeout(announceNewTexts, SETTLING_MILLISECONDS);
  };

  let latest = "";
  /** @param {Handle} json */
  importObject.env.page_show_outline = (json) => {
    // This runs inside a frame, and moving the focus can call into the game. So it must wait.
    if (!latest) {
      queueMicrotask(() => {
        const outline = JSON.parse(latest);
        latest = "";
        show(outline);
      });
    }
    latest = consume_js_object(json);
  };

  /** @type {(request: "roguecraft_focus" | "roguecraft_press", event: Event) => void} */
  const tellGame = (request, { target }) => {
    const { id } = /** @type {HTMLElement} */ (target).dataset;
    if (id && game.isRunning) wasm_exports[request](js_object(id));
    game.wake();
  };
  mirror.addEventListener("focusin", (event) => isFollowingTheGame || tellGame("roguecraft_focus", event));
  mirror.addEventListener("click", (event) => {
    tellGame("roguecraft_press", event);
    // Only a screen reader clicks what pointers pass through. Its user may explore by touch, which must find the elements.
    mirror.classList.add("explored");
  });
  // A screen reader keeps drags to itself, so one that arrives shows that it has been switched off.
  mirror.addEventListener("pointermove", (event) => event.buttons && mirror.classList.remove("explored"));

  /** @param {KeyboardEvent} event */
  const isBrowsersTab = (event) => event.code === "Tab" && !shown.takes_tab;
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    // This listener comes before gl.js's, which would cancel the Tab.
    canvas.addEventListener(type, (event) => isBrowsersTab(event) && event.stopImmediatePropagation());
    mirror.addEventListener(type, (event) => {
      const isCancelled = !canvas.dispatchEvent(new KeyboardEvent(type, event));
      // The game presses its focused button itself, so the browser must not click it too.
      if (isCancelled || event.key === "Enter" || event.key === " ") event.preventDefault();
    });
  }
}
