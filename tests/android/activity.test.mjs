// Runs the APK's classes on the JVM against the Android classes in fakes/, and reports each case in jvm/ as a test.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { APK, FOLDER, ROOT, run } from "./built.mjs";

const here = join(ROOT, "tests/android");
const sources = readdirSync(here, { recursive: true }).filter((name) => name.endsWith(".java"));
const cases = join(FOLDER, "cases");
const classPath = [cases, join(FOLDER, "classes"), join(FOLDER, "stubs"), process.env.ANDROID_JAR].join(delimiter);

writeFileSync(join(FOLDER, "resources.txt"), run("aapt2", "dump", "resources", APK));
run("javac", "-Xlint:all,-path", "-Werror", "-cp", classPath, "-d", cases, ...sources.map((name) => join(here, name)));
for (const line of run("java", "-cp", classPath, "Case").split("\n").slice(0, -1)) {
  const [name, failure] = line.split("\t");
  test(name, () => assert.ok(failure === "", failure));
}
