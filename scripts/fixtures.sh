#!/usr/bin/env bash
# Records this version's fixtures again, unless this version has already been released.
# The dumps of the released rules gain any new fields, and keep every value that they have.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --test game pinned::record_this_version -- --ignored
