#!/usr/bin/env bash
# Builds, runs and tests Roguecraft. See docs/building.md.
set -euo pipefail

caller_folder=$PWD
cd "$(dirname "$0")"
source scripts/tools.sh
source scripts/apk.sh
source scripts/windows.sh

usage() {
  cat <<'TEXT'
Usage: ./build.sh [VERB]
  web           make index.html playable, with dist/web/ and dist/roguecraft.html (the default)
  run [WORDS]   build the native game and start it; WORDS go to the game
  native        make dist/roguecraft
  windows       make dist/roguecraft.exe
  apk           make dist/roguecraft.apk for Android, signed
  check         check formatting, run the linters and the quick tests
  test          the same with every test: the slow ones, browsers, the native window and Android
  wine          make dist/roguecraft.exe and test it under Wine
Set ROGUECRAFT_PROFILE=dev for a quicker build of a slower game.
TEXT
}

profile=${ROGUECRAFT_PROFILE:-release}
case $profile in
  release) profile_folder=release ;;
  dev) profile_folder=debug ;;
  *) fail "ROGUECRAFT_PROFILE is '$profile'; choose release or dev" ;;
esac
target_folder=${CARGO_TARGET_DIR:-$PWD/target}
native_game=$target_folder/$profile_folder/roguecraft

build_native() {
  need_native_tools
  cargo build --profile "$profile"
}

build_web() {
  need_web_tools
  wasm_cargo build --profile "$profile" --target "$WASM"
  # The page's xz decoder supports only the CRC-32 check, and allocates as much memory as the dictionary's size.
  xz --check=crc32 --lzma2=preset=9e,dict=4MiB,pb=0 <"$wasm_target_folder/$WASM/$profile_folder/roguecraft.wasm" |
    node scripts/bundle.mjs
}

run_game() {
  build_native
  need_window_libraries
  # Paths among the game's arguments are relative to where the command was typed.
  cd "$caller_folder"
  exec "$native_game" "$@"
}

package_native() {
  build_native
  mkdir -p dist
  install "$native_game" dist/roguecraft
  say "made dist/roguecraft"
}

test_on_a_desktop() {
  if ! is_linux; then
    say "*** FIREFOX, WEBKIT AND THE SOUND DEVICE ARE TESTED ONLY ON LINUX, AND WERE SKIPPED ***"
    return
  fi
  say "Firefox, WebKit and the sound device"
  want_other_browsers
  offline node --test tests/desktop/*.test.mjs
}

run_linters() {
  say "formatting and linters"
  cargo fmt --check
  shellcheck --external-sources --check-sourced build.sh .ci/run scripts/fixtures.sh scripts/translations.sh
  node_modules/.bin/eslint --max-warnings 0
  node_modules/.bin/tsc
  cargo clippy --locked --all-targets -- -D warnings
  wasm_cargo clippy --locked --target "$WASM" -- -D warnings
}

# Tests whose names hold one of these play many whole battles.
SLOW_TESTS=(soak:: career:: fairness:: legibility:: overdraw:: arsenal::campaign:: fast_path_tests::)

run_quick_tests() {
  need_check_tools
  run_linters
  say "quick tests"
  cargo test --locked --lib --test game --test allocation -- "${SLOW_TESTS[@]/#/--skip=}"
  say "the quick tests passed"
}

run_tests() {
  need_test_tools
  run_linters
  say "native tests"
  cargo test --locked
  export NATIVE_GAME=$target_folder/debug/roguecraft
  say "browser tests"
  build_web
  # By default Node leaves one core unused, which is half of a two-core machine.
  node --test --test-concurrency=2 tests/browser/*.test.mjs
  test_on_a_desktop
  say "Android tests"
  test_apk
  say "all passed"
}

verb=${1:-web}
[[ $verb == run || $# -le 1 ]] || fail "'$verb' takes no further words; only 'run' does"
case $verb in
  web) build_web ;;
  run) run_game "${@:2}" ;;
  native) package_native ;;
  windows) package_windows ;;
  wine) test_under_wine ;;
  apk)
    build_web
    package_apk
    ;;
  check) run_quick_tests ;;
  test) run_tests ;;
  help | -h | --help) usage ;;
  *) fail "there is no verb '$verb'; choose web, run, native, windows, apk, check, test or wine" ;;
esac
