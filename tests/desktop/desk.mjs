// A `Desk` is a virtual X screen, a temporary home folder and the programs run there. All end with the test.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** This only ends a test that hangs. A busy machine must never reach it. */
const TIMEOUT_MILLISECONDS = 120_000;

/** Asks again and again until there is an answer, and returns it. A failure counts as no answer yet. */
export async function until(what, ask) {
  const began = Date.now();
  let cause;
  while (Date.now() - began <= TIMEOUT_MILLISECONDS) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(50);
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

/** Ends a program that `Desk.start` started, and its child processes. */
export async function end(program) {
  if (program.exitCode !== null || program.signalCode !== null) return;
  try {
    process.kill(-program.pid, "SIGKILL");
  } catch (error) {
    // The program has just ended by itself, and its exit event has yet to come.
    if (error.code !== "ESRCH") throw error;
  }
  await once(program, "exit");
}

export class Desk {
  home = mkdtempSync(join(tmpdir(), "roguecraft-"));
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LIBGL_ALWAYS_SOFTWARE: "1" };
  #programs = [];

  /** The screen is small, because every pixel is painted in software. */
  static async open(size = "640x400") {
    const desk = new Desk();
    const words = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${size}x24`];
    desk.server = spawn("Xvfb", words, { stdio: ["ignore", "pipe", "ignore"] });
    desk.env.DISPLAY = `:${String(await once(desk.server.stdout, "data")).trim()}`;
    return desk;
  }

  /** The program's `complaints` grows with all that it writes to standard error. */
  start(command, words, env = {}) {
    const options = { env: { ...this.env, ...env }, stdio: ["ignore", "pipe", "pipe"], detached: true };
    const program = Object.assign(spawn(command, words, options), { complaints: "" });
    program.stderr.on("data", (bytes) => (program.complaints += bytes));
    // A process that it leaves behind may hold the pipe open, which must not keep the test running.
    program.stderr.unref();
    this.#programs.push(program);
    return program;
  }

  run(command, ...words) {
    const options = { env: this.env, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
    return execFileSync(command, words.map(String), options);
  }

  /** Starts the native game, gives it the keyboard, and returns it with a way to read its state. */
  async play(command, ...words) {
    const file = join(this.home, "state.json");
    const game = this.start(command, words, { ROGUECRAFT_STATE_FILE: file });
    await until("the first frame", () => existsSync(file));
    this.run("xdotool", "search", "--onlyvisible", "--name", "Roguecraft", "windowfocus", "--sync");
    return Object.assign(game, { state: () => JSON.parse(readFileSync(file, "utf8")) });
  }

  async close() {
    for (const program of this.#programs.reverse()) await end(program);
    this.server.kill();
    await once(this.server, "exit");
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}

export async function deskFor(context, size) {
  const desk = await Desk.open(size);
  context.after(() => desk.close());
  return desk;
}
