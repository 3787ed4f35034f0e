#!/usr/bin/env bash
# Records the pinned replays again. Between them they use every zone, and most weapons.
set -euo pipefail
cd "$(dirname "$0")/.."

ships=(ace joker pair king ten)
for level in "${!ships[@]}"; do
  cargo run --quiet -- sim --level "$level" --ship "${ships[level]}" --bot skilled --seed 1 \
    --record "tests/fixtures/level-$level.replay" >/dev/null
done
echo "Recorded tests/fixtures/*.replay. If any changed since the last release, raise RULES_ID and record again."
