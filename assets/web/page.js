// What the game asks of the page, and what gl.js leaves undone. See src/platform/page.rs.
"use strict";

{
  /** These are the CSS pixels under a notch or a system bar, clockwise from the top. */
  let insets = [0, 0, 0, 0];
  const safeArea = element("safe-area");
  const measureInsets = () => {
    const style = getComputedStyle(safeArea);
    insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(parseFloat);
  };
  measureInsets();
  new ResizeObserver(measureInsets).observe(safeArea);
  // Turning a phone upside down moves the notch and resizes nothing.
  screen.orientation?.addEventListener("change", measureInsets);

  // iOS can report a rotation before it has laid the page out again.
  new ResizeObserver(() => window.dispatchEvent(new Event("resize"))).observe(canvas);

  // Another monitor can change the pixel ratio without a resize event.
  const watchPixelRatio = () => {
    const onChange = () => {
      window.dispatchEvent(new Event("resize"));
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  };
  watchPixelRatio();

  canvas.addEventListener("pointerdown", (event) => {
    // gl.js cancels the default of a touch, and with it the focus.
    canvas.focus();
    // Without this, a mouse button released outside the canvas would stay down.
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  Object.assign(importObject.env, {
    // This replaces gl.js's clock of whole milliseconds, which is too coarse for smooth motion.
    now: () => (performance.timeOrigin + performance.now()) / 1000,
    // macroquad asks in every frame to let go of a pointer that the game never takes.
    sapp_set_cursor_grab() {},
    page_time: () => Date.now() / 1000,
    page_query: () => js_object(location.search),
    page_forget_challenge() {
      const others = location.search.slice(1).split("&").filter((pair) => !/^challenge=/i.test(pair));
      const address = Object.assign(new URL(location.href), { search: others.join("&") });
      try {
        history.replaceState(history.state, "", address);
      } catch {
        // Some browsers let no page from a file or a sandboxed iframe change its address.
      }
    },
    page_entropy: () => Math.floor(Math.random() * 2 ** 32),
    /** @param {number} side */
    page_inset: (side) => insets[side],
  });
}
