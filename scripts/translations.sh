#!/usr/bin/env bash
# Brings each file in translations/ up to date with the texts in the source. See docs/languages.md.
set -euo pipefail
cd "$(dirname "$0")/.."

# Cargo would not run the build script again if nothing had changed.
touch build.rs
ROGUECRAFT_TRANSLATIONS=update cargo check --quiet
