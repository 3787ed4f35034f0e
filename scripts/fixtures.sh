#!/usr/bin/env bash
# Records this version's fixtures again, unless it is a release that is out.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --test game pinned::record_this_version -- --ignored
