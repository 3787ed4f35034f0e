// What quad-snd's audio.js leaves undone: timing, pitch, panning, buses and the limiter. See src/platform/speakers/web.rs.
/* exported sound */
"use strict";

const sound = (() => {
  /** A context that iOS has interrupted gets this long to obey `resume`, and a running one to move its clock. */
  const STUCK_MILLISECONDS = 500;
  /** A sound that is stopped has faded away after this many time constants. */
  const GLIDES_TO_SILENCE = 8;
  /** A bus ignores a smaller change of its gain than this. */
  const LEAST_CHANGE = 0.005;
  /** Sounds share their panners, of which a bus has this many to each side. */
  const PANS_A_SIDE = 8;
  let isWatching = false;
  let limiter = { curve: new Float32Array(), range: 1 };
  let glideSeconds = 0;
  let placement = { bus: 0, pan: 0, rate: 1, atSeconds: NaN };

  /**
   * @typedef {{ node: StereoPannerNode, idleGains: GainNode[] }} Panner Nodes are slow to make, so its gains are reused.
   * @typedef {{ node: GainNode, gain: number, panners: Panner[], voices: Map<AudioBufferSourceNode, GainNode> }} Bus
   * @type {{ context: AudioContext, sum: GainNode, buses: Bus[] } | undefined}
   */
  let desk;

  /**
   * Returns the bus of the present audio context, which is made when it is first needed.
   * @param {number} number
   */
  const busOf = (number) => {
    const context = /** @type {AudioContext} */ (audio_context);
    if (desk?.context !== context) {
      // A wave shaper's curve spans samples from -1 to 1.
      desk = { context, sum: new GainNode(context, { gain: 1 / limiter.range }), buses: [] };
      desk.sum.connect(new WaveShaperNode(context, { curve: limiter.curve })).connect(context.destination);
    }
    if (!desk.buses[number]) {
      desk.buses[number] = { node: new GainNode(context, { gain: 0 }), gain: 0, panners: [], voices: new Map() };
      desk.buses[number].node.connect(desk.sum);
    }
    return desk.buses[number];
  };

  /** @type {(output: AudioNode, pan: number) => Panner} */
  const newPanner = (output, pan) => {
    const node = new StereoPannerNode(output.context, { pan });
    node.connect(output);
    return { node, idleGains: [] };
  };

  /** @param {AudioNode} output */
  const newGain = (output) => {
    const node = output.context.createGain();
    node.connect(output);
    return node;
  };

  /**
   * Takes the place of audio.js's, which can start a sound only at once, in the middle, and straight to the speakers.
   * @param {number} key
   * @param {number} volume
   */
  const play = (key, volume) => {
    const { bus, pan, rate, atSeconds } = placement;
    const { node, panners, voices } = busOf(bus);
    const { context } = node;
    const side = Math.round(pan * PANS_A_SIDE);
    const panner = (panners[PANS_A_SIDE + side] ??= newPanner(node, side / PANS_A_SIDE));
    const source = Object.assign(context.createBufferSource(), { buffer: sounds.get(key) });
    const gain = panner.idleGains.pop() ?? newGain(panner.node);
    source.playbackRate.value = rate;
    gain.gain.value = volume;
    source.connect(gain);
    voices.set(source, gain);
    source.onended = () => {
      source.disconnect();
      // The gain of a voice that was stopped is still fading, and is of no more use.
      if (voices.delete(source)) panner.idleGains.push(gain);
      else gain.disconnect();
    };
    const lateSeconds = context.currentTime - atSeconds;
    if (lateSeconds < 0) source.start(atSeconds);
    else source.start(0, (lateSeconds || 0) * rate);
  };

  // A sound that is deleted while it is being decoded would be stored afterwards, and kept for ever.
  /** @type {Set<number>} */
  const unwanted = new Set();
  /** @param {number} key */
  const remove = (key) => sounds.delete(key) || unwanted.add(key);

  /** @type {{ key: number, start: number, bytes: Uint8Array<ArrayBuffer>, copied: number }[]} */
  const uncopied = [];
  let lastKey = 0;
  /**
   * Takes the place of audio.js's, which copies a whole sound at once. The game keeps its bytes until `copy` is done.
   * @param {number} start
   * @param {number} length
   */
  const add = (start, length) => {
    uncopied.push({ key: ++lastKey, start, bytes: new Uint8Array(length), copied: 0 });
    return lastKey;
  };

  /**
   * Each sound is decoded as soon as it is whole. Returns whether none is left.
   * @param {number} mostBytes
   */
  const copy = (mostBytes) => {
    while (uncopied.length > 0 && mostBytes > 0) {
      const [{ key, start, bytes, copied }] = uncopied;
      const length = Math.min(mostBytes, bytes.length - copied);
      bytes.set(new Uint8Array(wasm_memory.buffer, start + copied, length), copied);
      uncopied[0].copied += length;
      mostBytes -= length;
      if (copied + length < bytes.length) break;
      uncopied.shift();
      audio_context?.decodeAudioData(bytes.buffer, (decoded) => unwanted.delete(key) || sounds.set(key, decoded), console.error);
    }
    return uncopied.length === 0;
  };
  Object.assign(window, { audio_add_buffer: add, audio_play_buffer: play, audio_source_delete: remove });

  // Replaces the audio context. Decoded sounds belong to no context, so only what was playing is lost.
  const renew = () => {
    audio_context?.close().catch(() => {});
    audio_context = new AudioContext();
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
    /** @type {(curve: number, points: number, range: number, glide: number) => void} */
    sound_set_up(curve, points, range, glide) {
      limiter = { curve: new Float32Array(wasm_memory.buffer, curve, points).slice(), range };
      glideSeconds = glide;
    },
    sound_copy: copy,
    sound_seconds: () => (audio_context?.state === "running" ? audio_context.currentTime : NaN),
    /** @type {(bus: number, pan: number, rate: number, atSeconds: number) => void} */
    sound_place(bus, pan, rate, atSeconds) {
      placement = { bus, pan, rate, atSeconds };
    },
    /** @type {(bus: number, gain: number) => void} */
    sound_set_gain(number, gain) {
      const bus = busOf(number);
      if (gain === bus.gain || (gain > 0 && Math.abs(gain - bus.gain) < LEAST_CHANGE)) return;
      bus.gain = gain;
      bus.node.gain.setTargetAtTime(gain, bus.node.context.currentTime, glideSeconds);
    },
    /** @param {number} number */
    sound_stop(number) {
      const { voices } = busOf(number);
      for (const [source, { gain, context }] of voices) {
        gain.setTargetAtTime(0, context.currentTime, glideSeconds);
        source.stop(context.currentTime + GLIDES_TO_SILENCE * glideSeconds);
      }
      // To stop a source again would put off its end.
      voices.clear();
    },
  });

  return { resume, suspend };
})();
