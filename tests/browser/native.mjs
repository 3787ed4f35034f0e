// The native game's command line, for tests and scripts that compare with it or list its content.
import { execFileSync } from "node:child_process";
import { ROOT } from "./harness.mjs";

/** `build.sh` names the binary that the native tests have built, as `cargo run` would build another. */
const [COMMAND, ...FIRST_WORDS] = process.env.NATIVE_GAME ? [process.env.NATIVE_GAME] : ["cargo", "run", "--quiet", "--"];

/**
 * Runs a command, and returns the JSON that it prints.
 * @param {...string} words
 */
export const native = (...words) => JSON.parse(execFileSync(COMMAND, [...FIRST_WORDS, ...words], { cwd: ROOT }));
