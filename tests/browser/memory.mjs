// Runs in the page before its own scripts. It counts what is really held, wherever that is.
export function watchSounds() {
  const decoded = [];
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (bytes, done, ...rest) {
    return decodeAudioData.call(this, bytes, (sound) => (decoded.push(new WeakRef(sound)), done(sound)), ...rest);
  };
  window.secondsOfEachSound = () => decoded.map((sound) => sound.deref()?.duration ?? 0);
}

/** In seconds, for each sound that the page has decoded and can't let go of. */
export async function soundsHeld(game) {
  await game.devtools.send("HeapProfiler.collectGarbage");
  return (await game.page.evaluate("secondsOfEachSound()")).filter(Boolean);
}
