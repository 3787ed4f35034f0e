// Runs in the page before its own scripts, and makes time stand still until `advance` is called.
export function installClock(seed) {
  let now = 0;
  let lastRequest = 0;
  const requests = new Map();
  performance.now = () => now;
  // The real origin changes how frame times round, and with that the frame in which a tick falls.
  Object.defineProperty(performance, "timeOrigin", { value: Date.UTC(2026, 0, 1) });
  // Only the date goes on while a device sleeps.
  window.secondsAsleep = 0;
  Date.now = () => Math.floor(performance.timeOrigin + now + window.secondsAsleep * 1000);
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => requests.delete(request);

  // The game takes its seeds from here, so a seeded linear congruential generator makes battles repeat.
  Math.random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };

  // Without a GPU, painting costs far more than playing, so it is left out unless asked for.
  let isPainting = false;
  const onlyWhenPainting = (owner, ...names) => {
    for (const name of names) {
      const paint = owner[name];
      owner[name] = function (...values) {
        if (isPainting) paint.apply(this, values);
      };
    }
  };
  const gl = WebGLRenderingContext.prototype;
  onlyWhenPainting(gl, "clear", "drawArrays", "drawElements");
  const getExtension = gl.getExtension;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") {
      onlyWhenPainting(extension, "drawArraysInstancedANGLE", "drawElementsInstancedANGLE");
    }
    return extension;
  };

  window.advance = (frames, secondsEach, paint = false) => {
    isPainting = paint;
    for (let frame = 0; frame < frames; frame++) {
      now += secondsEach * 1000;
      const due = [...requests.values()];
      requests.clear();
      for (const callback of due) callback(now);
    }
  };
}
