# shellcheck shell=bash
# Builds the game for Windows, and checks it under Wine.

WINDOWS=x86_64-pc-windows-gnu

package_windows() {
  need_rust
  has x86_64-w64-mingw32-gcc || install_package gcc-mingw-w64-x86-64 mingw64-gcc mingw-w64-gcc mingw-w64
  if [[ ! -d $(rustc --print target-libdir --target $WINDOWS) ]]; then
    say "installing Rust's $WINDOWS target"
    rustup target add $WINDOWS >&2 || fail "please install Rust's $WINDOWS target"
  fi
  cargo build --profile "$profile" --target $WINDOWS
  mkdir -p dist
  install "$target_folder/$WINDOWS/$profile_folder/roguecraft.exe" dist/
  say "made dist/roguecraft.exe"
}

test_under_wine() {
  need_test_tools
  has wine || install_package "wine wine64" wine wine
  package_windows
  cargo clippy --locked --target $WINDOWS -- -D warnings
  cargo build
  NATIVE_GAME=$target_folder/debug/roguecraft node --test tests/wine/*.test.mjs
}
