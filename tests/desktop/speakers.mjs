// A sound device that can be listened to and taken away: PulseAudio with a null sink, which ALSA is pointed at.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { end, until } from "./desk.mjs";

/** A sample louder than this, out of 32,767, counts as a sound. */
const AUDIBLE = 60;

export class Speakers {
  /** When the last audible sample arrived, on the clock of `performance.now`. */
  heardAt = -Infinity;
  /** This is called with `heardAt` whenever that changes. */
  onSound = () => {};
  #desk;
  #socket;
  #server;

  /** Programs that the desk starts from now on play through these. */
  constructor(desk) {
    this.#desk = desk;
    this.#socket = join(desk.home, "pulse-socket");
    writeFileSync(join(desk.home, ".asoundrc"), "pcm.!default { type pulse }\n");
    desk.env.PULSE_SERVER = `unix:${this.#socket}`;
  }

  async plugIn() {
    rmSync(this.#socket, { force: true });
    const modules = ["module-null-sink", `module-native-protocol-unix socket=${this.#socket}`];
    const words = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", ...modules.map((module) => `--load=${module}`)];
    this.#server = this.#desk.start("pulseaudio", words);
    await until("PulseAudio", () => existsSync(this.#socket));
    const recorder = this.#desk.start("parec", ["--device=null.monitor", "--format=s16le", "--latency-msec=2"]);
    recorder.stdout.on("data", (bytes) => {
      for (let at = 0; at + 2 <= bytes.length; at += 2) {
        if (Math.abs(bytes.readInt16LE(at)) <= AUDIBLE) continue;
        this.heardAt = performance.now();
        this.onSound(this.heardAt);
        return;
      }
    });
  }

  unplug() {
    return end(this.#server);
  }

  untilHeard() {
    const since = performance.now();
    return until("a sound", () => this.heardAt > since);
  }
}
