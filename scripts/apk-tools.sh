# shellcheck shell=bash
# Finds or fetches the Android tools: an SDK's if ANDROID_HOME names one, otherwise Debian's.
# Sets android_jar, android_resources and android_stubs, defines dex, and puts the rest on PATH.

debian_android=${XDG_CACHE_HOME:-$HOME/.cache}/roguecraft/android
# Debian 12 dropped android.jar and dx, which turns Java classes into Android's dex format.
DROPPED_PACKAGES=(dalvik-exchange libandroid-23-java)
SDK_ADVICE="or set ANDROID_HOME to an Android SDK"
# This is the API level of Android 8.
OLDEST_ANDROID=26

newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }

use_sdk() {
  local tools tool
  tools=$(newest "$ANDROID_HOME"/build-tools/*)
  for tool in aapt2 d8 zipalign apksigner; do
    [[ -x $tools/$tool ]] || fail "ANDROID_HOME ($ANDROID_HOME) has no $tool; install its build-tools, or unset it"
  done
  android_jar=$(newest "$ANDROID_HOME"/platforms/android-*/android.jar)
  [[ -f $android_jar ]] || fail "ANDROID_HOME ($ANDROID_HOME) has no android.jar; install a platform, 29 or newer"
  android_resources=$android_jar
  android_stubs=
  PATH=$tools:$PATH
}

# Downloads into the current folder with separate package lists, so that the machine's apt settings stay as they are.
download_from_debian_11() {
  local mirror=${ROGUECRAFT_DEBIAN_MIRROR:-}
  # shellcheck disable=SC2016 # The field is apt's to expand.
  [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [[ -n $mirror ]] || return 1
  mkdir -p lists/partial cache parts
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bullseye main" >sources.list
  local private=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")
  apt-get "${private[@]}" update && apt-get "${private[@]}" download "${DROPPED_PACKAGES[@]}"
}

fetch_dropped_packages() (
  say "fetching ${DROPPED_PACKAGES[*]} into $debian_android (15 MB)"
  downloads=$(mktemp -d)
  trap 'rm -rf "$downloads"' EXIT
  cd "$downloads" || exit
  # Run by root, apt downloads as a user of its own.
  ((EUID != 0)) || chown _apt .
  [[ -n $(apt-get indextargets) ]] || as_root apt-get update -qq >&2 || true
  apt-get -qq download "${DROPPED_PACKAGES[@]}" &>/dev/null || download_from_debian_11 >&2 ||
    fail "couldn't fetch ${DROPPED_PACKAGES[*]}; set ROGUECRAFT_DEBIAN_MIRROR to a mirror of Debian 11, $SDK_ADVICE"
  for package in *.deb; do dpkg -x "$package" unpacked; done
  mkdir -p "$debian_android"
  cp unpacked/usr/share/java/com.android.dx.jar "$debian_android/dx.jar"
  # This goes last and by a rename, since its presence means that everything was fetched.
  cp unpacked/usr/share/java/com.android.android-23.jar "$debian_android/android.$$"
  mv "$debian_android/android.$$" "$debian_android/android.jar"
)

use_debian() {
  has apt-get || fail "Android's tools can only be fetched through apt; set ANDROID_HOME to an Android SDK"
  android_jar=$debian_android/android.jar
  android_resources=/usr/share/android-framework-res/framework-res.apk
  android_stubs=assets/android/stubs
  has aapt2 || install_package aapt - -
  has zipalign || install_package zipalign - -
  has apksigner || install_package apksigner - -
  [[ -f $android_resources ]] || install_package android-framework-res - -
  [[ -f $android_jar ]] || fetch_dropped_packages
}

need_android_tools() {
  # A Mac has a javac that only says to install one.
  javac -version &>/dev/null || install_package default-jdk-headless java-devel jdk-openjdk openjdk
  has zip || install_package zip zip zip zip
  if [[ -n ${ANDROID_HOME:-} ]]; then use_sdk; else use_debian; fi
}

# Turns the classes in one folder into classes.dex in another.
dex() {
  local classes=$1 output=$2
  if [[ -n ${ANDROID_HOME:-} ]]; then
    d8 --release --min-api $OLDEST_ANDROID --lib "$android_jar" --output "$output" "$classes"/app/roguecraft/*.class
  else
    java -cp "$debian_android/dx.jar" com.android.dx.command.Main --dex --min-sdk-version=$OLDEST_ANDROID \
      --output="$output/classes.dex" "$classes"
  fi
}
