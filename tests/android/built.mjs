// The APK under test, which test_apk in scripts/apk.sh builds in a temporary folder.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const FOLDER = process.env.APK_FOLDER;
if (!FOLDER) throw new Error("these tests need an APK: run ./build.sh test");
export const APK = join(FOLDER, "roguecraft.apk");

export const run = (command, ...words) => execFileSync(command, words, { cwd: ROOT, encoding: "utf8" });
export const unpacked = (name) => execFileSync("unzip", ["-p", APK, name], { maxBuffer: Infinity });
