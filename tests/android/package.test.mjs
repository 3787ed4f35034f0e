// The APK as Android's installer sees it, and the key and version that let it update an older one.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { APK, FOLDER, ROOT, run } from "./built.mjs";

const badging = run("aapt2", "dump", "badging", APK);
const manifest = run("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", APK);
const attribute = (name) => manifest.match(new RegExp(`:${name}\\(\\w+\\)=(\\S+)`))?.[1];

/** Runs a shell function of the build scripts, with none of the caller's own key settings. */
function script(command, variables = {}) {
  const env = { ...process.env, ROGUECRAFT_KEYSTORE: "", XDG_CONFIG_HOME: join(FOLDER, "config"), ...variables };
  const line = `set -euo pipefail; source scripts/tools.sh; source scripts/apk.sh; ${command}`;
  return spawnSync("bash", ["-c", line], { cwd: ROOT, env, encoding: "utf8" });
}

test("the APK is signed for Android 8 and later", () => {
  const verdict = run("apksigner", "verify", "--verbose", APK);
  assert.match(verdict, /v2 scheme .*: true/);
  assert.match(verdict, /v3 scheme .*: true/);
});

test("the resource table is aligned and not compressed, as Android 11 demands", () => {
  assert.match(run("zipalign", "-c", "-v", "4", APK), /resources\.arsc \(OK\)/);
});

test("the APK is at most 1.4 MB", { skip: process.env.ROGUECRAFT_PROFILE === "dev" }, () => {
  assert.ok(statSync(APK).size <= 1_400_000, `${statSync(APK).size} bytes`);
});

test("the manifest names the app, its icon, its API levels and vibration as the only permission", () => {
  assert.match(badging, /^package: name='app\.roguecraft'/);
  assert.match(badging, /^application: label='Roguecraft' icon='res\/.+\.xml'/m);
  assert.deepEqual([attribute("minSdkVersion"), attribute("targetSdkVersion")], ["26", "35"]);
  assert.deepEqual(badging.match(/^uses-permission.*/gm), ["uses-permission: name='android.permission.VIBRATE'"]);
  assert.equal(attribute("debuggable"), undefined);
});

test("the launcher's activity is in the dex, exported, portrait, single-task and never restarted", () => {
  const [, name] = badging.match(/^launchable-activity: name='(.+?)'/m);
  assert.ok(run("unzip", "-p", APK, "classes.dex").includes(`L${name.replaceAll(".", "/")};`));
  // In the compiled manifest, orientation 1 is portrait and launch mode 2 is singleTask.
  assert.deepEqual(["exported", "screenOrientation", "launchMode"].map(attribute), ["true", "1", "2"]);
  // This has a bit for each change that AndroidManifest.xml lists as needing no restart.
  assert.equal(attribute("configChanges"), "0x40007fff");
});

test("shared pictures are lent by a provider that no other app can open unasked", () => {
  const provider = manifest.slice(manifest.indexOf("E: provider"));
  assert.match(provider, /authorities.*"app\.roguecraft\.cards"/);
  assert.match(provider, /exported.*=false/);
  assert.match(provider, /grantUriPermissions.*=true/);
});

test("the app's notices are resources in five languages, and its code has no sentences of its own", () => {
  const resources = run("aapt2", "dump", "resources", APK);
  const saved = resources.split("resource ").find((entry) => entry.includes("string/saved"));
  assert.deepEqual(saved.match(/\(\w*\) .*/g).sort(), ['() "Saved."', '(es) "Guardado."', '(pt) "Salvo."', '(ru) "Сохранено."', '(zh) "已保存。"']);
  const folder = join(ROOT, "assets/android/java/app/roguecraft");
  const code = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
  // The one phrase is an HTTP status.
  assert.deepEqual(code.match(/"[A-Z][a-z]+[ .'][^"\n]*"/g), ['"Not Found"']);
});

test("the version follows Cargo.toml, and its code rises with it", () => {
  const [, version] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m);
  const code = (text) => Number(script(`version_code ${text}`).stdout);
  assert.ok(badging.includes(`versionCode='${code(version)}' versionName='${version}'`), badging);
  assert.deepEqual(["0.1.0", "0.9.999", "0.10.0", "1.2.3-beta"].map(code), [1000, 9999, 10_000, 1_002_003]);
  assert.match(script("version_code 0.1000.0").stderr, /no Android version code/);
});

test("the signing key is made once, and only its owner can read it", () => {
  const key = join(FOLDER, "config/roguecraft/android-key.p12");
  assert.match(script("need_signing_key").stderr, /making the signing key/);
  assert.equal(statSync(key).mode & 0o077, 0);
  const first = readFileSync(key);
  assert.equal(script("need_signing_key").stderr, "");
  assert.deepEqual(readFileSync(key), first);
});

test("a mistyped key or SDK is refused by name", () => {
  const absent = join(FOLDER, "absent");
  for (const [command, variable] of [["need_signing_key", "ROGUECRAFT_KEYSTORE"], ["use_sdk", "ANDROID_HOME"]]) {
    const { status, stderr } = script(command, { [variable]: absent });
    assert.equal(status, 1);
    assert.ok(stderr.includes(variable) && stderr.includes(absent), stderr);
  }
  assert.ok(!existsSync(absent));
});
