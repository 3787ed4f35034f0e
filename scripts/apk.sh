# shellcheck shell=bash
# Wraps the one-file web build in a signed APK. See docs/android.md.

source scripts/apk-tools.sh

# This is the API level of Android 15.
TARGET_ANDROID=35
# The tools read the password from the environment, which unlike a command line is private.
export ROGUECRAFT_KEYSTORE_PASSWORD

# Android refuses an update with a lower version code, so the code rises with the version: 1.2.3 becomes 1002003.
version_code() {
  [[ $1 =~ ^([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})([-+].*)?$ ]] ||
    fail "the version '$1' in Cargo.toml isn't three numbers below 1000, so it has no Android version code"
  echo $((10#${BASH_REMATCH[1]} * 1000000 + 10#${BASH_REMATCH[2]} * 1000 + 10#${BASH_REMATCH[3]}))
}

make_signing_key() {
  local complaint
  mkdir -p "$(dirname "$keystore")"
  complaint=$(umask 077 && keytool -genkeypair -keystore "$keystore" -storetype PKCS12 -alias roguecraft \
    -storepass:env ROGUECRAFT_KEYSTORE_PASSWORD -keyalg RSA -keysize 2048 -validity 36500 -dname CN=Roguecraft 2>&1) ||
    fail "couldn't make the signing key: $complaint"
}

# Sets keystore. The key is not kept in the cache, which people empty.
need_signing_key() {
  ROGUECRAFT_KEYSTORE_PASSWORD=${ROGUECRAFT_KEYSTORE_PASSWORD:-roguecraft}
  keystore=${ROGUECRAFT_KEYSTORE:-${XDG_CONFIG_HOME:-$HOME/.config}/roguecraft/android-key.p12}
  [[ ! -f $keystore ]] || return 0
  # A mistyped name mustn't sign a release with a new key.
  [[ -z ${ROGUECRAFT_KEYSTORE:-} ]] || fail "ROGUECRAFT_KEYSTORE names '$keystore', which isn't a file"
  say "making the signing key $keystore; back it up, as only this key can update the app and keep its save"
  make_signing_key
}

compile_activity() {
  local work=$1
  # Android's libraries are Java 8's. Newer compilers warn of that target, so the "options" lint is off.
  local options=(-source 8 -target 8 -encoding UTF-8 "-Xlint:all,-options" -Werror)
  mkdir -p "$work/stubs" "$work/classes"
  [[ -z $android_stubs ]] ||
    javac "${options[@]}" -bootclasspath "$android_jar" -d "$work/stubs" "$android_stubs"/android/*/*.java
  javac "${options[@]}" -bootclasspath "$work/stubs:$android_jar" -d "$work/classes" \
    assets/android/java/app/roguecraft/*.java "$work/generated/app/roguecraft/R.java"
}

# Packs dist/roguecraft.html into an APK. The second argument is an empty folder to work in.
make_apk() {
  local apk=$1 work=$2 version code
  version=$(sed -n '/^version = /{s/^[^"]*"//;s/".*//;p;q;}' Cargo.toml)
  code=$(version_code "$version")
  mkdir "$work/assets"
  cp dist/roguecraft.html "$work/assets/"
  cp -r assets/android/res "$work/"
  node scripts/android-strings.mjs "$work/res"
  aapt2 compile --dir "$work/res" -o "$work/resources.zip"
  aapt2 link -I "$android_resources" --manifest assets/android/AndroidManifest.xml -A "$work/assets" \
    --min-sdk-version $OLDEST_ANDROID --target-sdk-version $TARGET_ANDROID \
    --version-name "$version" --version-code "$code" --java "$work/generated" \
    -o "$work/linked.apk" "$work/resources.zip"
  compile_activity "$work"
  dex "$work/classes" "$work"
  zip -qjX9 "$work/linked.apk" "$work/classes.dex"
  zipalign 4 "$work/linked.apk" "$work/signed.apk"
  apksigner sign --ks "$keystore" --ks-pass env:ROGUECRAFT_KEYSTORE_PASSWORD --v1-signing-enabled false \
    "$work/signed.apk" 2>"$work/complaint" ||
    fail "couldn't sign with $keystore; is ROGUECRAFT_KEYSTORE_PASSWORD right? $(sed -n 2p "$work/complaint")"
  mv "$work/signed.apk" "$apk"
}

package_apk() (
  need_android_tools
  need_signing_key
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  make_apk dist/roguecraft.apk "$work"
  say "made dist/roguecraft.apk ($((($(wc -c <dist/roguecraft.apk) + 999) / 1000)) KB), signed with $keystore"
)

# The APK under test has a throwaway key, so it stays out of dist/, where it could be taken for a release.
test_apk() (
  need_android_tools
  has unzip || install_package unzip unzip unzip unzip
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  keystore=$work/throwaway.p12
  ROGUECRAFT_KEYSTORE_PASSWORD=throwaway
  make_signing_key
  make_apk "$work/roguecraft.apk" "$work"
  APK_FOLDER=$work ANDROID_JAR=$android_jar \
    node --test --test-reporter=./tests/android/reporter.mjs tests/android/*.test.mjs
)
