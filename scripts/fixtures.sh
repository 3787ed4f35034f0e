#!/usr/bin/env bash
# Records this release's fixtures again. Once it is released they stay as they are.
set -euo pipefail
cd "$(dirname "$0")/.."

ROGUECRAFT_RECORD=1 cargo test --test game pinned::
