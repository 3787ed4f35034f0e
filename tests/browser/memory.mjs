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
  window.soundsHeld = () =>
    decoded.flatMap((sound) => sound.deref() ?? []).map(({ length, numberOfChannels }) => ({ length, numberOfChannels }));

  // Only a bar of music is in stereo.
  const { start } = AudioBufferSourceNode.prototype;
  window.barsStarted = 0;
  AudioBufferSourceNode.prototype.start = function (...values) {
    if (this.buffer.numberOfChannels === 2) window.barsStarted++;
    return start.apply(this, values);
  };
}

/** Returns the length and channels of each sound that the page has decoded and can't let go of. */
export async function soundsHeld(game) {
  await game.devtools.send("HeapProfiler.collectGarbage");
  return game.page.evaluate("soundsHeld()");
}
