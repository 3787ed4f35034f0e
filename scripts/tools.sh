# shellcheck shell=bash
# Finds or installs what build.sh needs.

WASM=wasm32-unknown-unknown
# conda-forge has the wasm standard library for few versions, and it only works with the same rustc.
FALLBACK_RUST_VERSION=1.96.0
fallback_rust=${XDG_CACHE_HOME:-$HOME/.cache}/roguecraft/rust-$FALLBACK_RUST_VERSION

say() { echo "build.sh: $*" >&2; }
fail() {
  say "$@"
  exit 1
}
has() { command -v "$1" >/dev/null; }
is_windows() { [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; }
is_linux() { [[ $OSTYPE == linux* ]]; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1" >/dev/null; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Takes the package's names for apt, dnf, pacman and Homebrew. Debian may split it into several.
install_package() {
  local apt=$1 dnf=$2 pacman=$3 brew=${4:-} parts
  read -ra parts <<<"$apt"
  if has apt-get; then
    say "installing $apt"
    [[ -n ${apt_is_updated:-} ]] || as_root apt-get update -qq >&2 || true
    apt_is_updated=yes
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${parts[@]}" >&2 ||
      fail "please install the package $apt"
  elif has dnf; then
    say "installing $dnf"
    as_root dnf install -y "$dnf" >&2 || fail "please install the package $dnf"
  elif has pacman; then
    say "installing $pacman"
    as_root pacman -S --needed --noconfirm "$pacman" >&2 || fail "please install the package $pacman"
  elif has brew && [[ -n $brew ]]; then
    say "installing $brew"
    brew install "$brew" >&2 || fail "please install the package $brew"
  else
    fail "please install what Debian calls $apt"
  fi
}

need_rust() {
  has cargo || fail "please install Rust, with rustup or your system's cargo package"
  # On Windows, Rust brings its own linker or finds Microsoft's.
  is_windows || has cc || install_package build-essential gcc base-devel
}

need_native_tools() {
  need_rust
  is_linux || return 0
  # The compiler gives the bare name back if it can't find the file.
  [[ $(cc -print-file-name=libasound.so) == /* ]] || install_package libasound2-dev alsa-lib-devel alsa-lib
  # Gamepads are found through udev, and udev through pkg-config.
  has pkg-config || install_package pkg-config pkgconf-pkg-config pkgconf
  pkg-config --exists libudev || install_package libudev-dev systemd-devel systemd
}

# The game loads these when it opens its window.
need_window_libraries() {
  is_linux || return 0
  has_library libX11.so.6 || install_package libx11-6 libX11 libx11
  has_library libXi.so.6 || install_package libxi6 libXi libxi
  has_library libxkbcommon.so.0 || install_package libxkbcommon0 libxkbcommon libxkbcommon
  has_library libGL.so.1 || install_package libgl1 mesa-libGL mesa
}

install_fallback_rust() {
  local installer
  for installer in micromamba mamba conda; do
    has $installer || continue
    say "installing Rust $FALLBACK_RUST_VERSION from conda-forge into $fallback_rust (1.9 GB)"
    $installer create --yes --quiet --prefix "$fallback_rust" --override-channels --channel conda-forge \
      "rust=$FALLBACK_RUST_VERSION" "rust-std-$WASM=$FALLBACK_RUST_VERSION" >&2 && return
  done
  fail "please install Rust's $WASM target, or micromamba so that it can be fetched from conda-forge"
}

# Chooses the toolchain that wasm_cargo runs.
need_wasm_target() {
  wasm_path=$PATH
  wasm_target_folder=${CARGO_TARGET_DIR:-$PWD/target}
  [[ ! -d $(rustc --print target-libdir --target $WASM) ]] || return 0
  if [[ ! -d $fallback_rust/lib/rustlib/$WASM ]]; then
    say "installing Rust's $WASM target"
    if has rustup && rustup target add $WASM >&2; then return; fi
    install_fallback_rust
  fi
  wasm_path=$fallback_rust/bin:$PATH
  # Two compilers in one folder would each throw the other's work away.
  wasm_target_folder+=/fallback
}

wasm_cargo() { PATH=$wasm_path CARGO_TARGET_DIR=$wasm_target_folder cargo "$@"; }

need_node_modules() {
  [[ ! node_modules/.package-lock.json -nt package-lock.json ]] || return 0
  has npm || install_package npm npm npm node
  say "installing the page's unpacker, the linters and the browser driver from npm"
  npm ci >&2
}

need_web_tools() {
  need_rust
  has node || install_package nodejs nodejs nodejs node
  has xz || install_package xz-utils xz xz xz
  need_node_modules
  need_wasm_target
}

need_rust_component() {
  local command=$1 component=$2
  cargo "$command" --version &>/dev/null && return
  say "installing $component"
  rustup component add "$component" >&2 || fail "please install Rust's $component"
}

need_check_tools() {
  need_native_tools
  need_web_tools
  need_rust_component fmt rustfmt
  need_rust_component clippy clippy
  has shellcheck || install_package shellcheck ShellCheck shellcheck shellcheck
}

need_test_tools() {
  need_check_tools
  need_window_libraries
  [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome ||
    install_package chromium chromium chromium chromium
  if is_linux; then
    has Xvfb || install_package xvfb xorg-x11-server-Xvfb xorg-server-xvfb
    has xdotool || install_package xdotool xdotool xdotool
    has_library libGLX_mesa.so.0 || install_package libglx-mesa0 mesa-dri-drivers mesa
    has pulseaudio || install_package "pulseaudio pulseaudio-utils libasound2-plugins" pulseaudio pulseaudio-alsa
  fi
}

# If a browser can't be installed, its test says so and is skipped.
want_other_browsers() {
  has firefox-esr || has firefox || (install_package firefox-esr firefox firefox) || true
  has WebKitWebDriver || (
    install_package "webkit2gtk-driver libgl1-mesa-dri gstreamer1.0-plugins-base gstreamer1.0-plugins-good" \
      webkit2gtk4.1 webkit2gtk-4.1
  ) || true
  has ip || (install_package iproute2 iproute iproute2) || true
}

# Where the system allows it, the command gets a network of its own, with nothing but loopback.
offline() {
  local alone=(unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' -)
  if "${alone[@]}" true 2>/dev/null; then "${alone[@]}" "$@"; else "$@"; fi
}
