// Runs in the page before its own scripts. Its weak references show which decoded sounds are still in memory.
export function watchSounds() {
  const decoded = [];
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (bytes, done, ...rest) {
    const remember = (sound) => {
      decoded.push(new WeakRef(sound));
      done(sound);
    };
    return decodeAudioData.call(this, bytes, remember, ...rest);
  };
  window.secondsOfEachSound = () => decoded.map((sound) => sound.deref()?.duration ?? 0);
}

/** Returns the length in seconds of each sound that the page has decoded and can't let go of. */
export async function soundsHeld(game) {
  await game.devtools.send("HeapProfiler.collectGarbage");
  return (await game.page.evaluate("secondsOfEachSound()")).filter(Boolean);
}
