#!/usr/bin/env bash
# Records the current rules' pinned replays again. Between them they use every zone, and most weapons.
set -euo pipefail
cd "$(dirname "$0")/.."

ships=(ace joker pair king ten)
for level in "${!ships[@]}"; do
  cargo run --quiet -- sim --level "$level" --ship "${ships[level]}" --bot skilled --seed 1 \
    --record "tests/fixtures/current/level-$level.replay" >/dev/null
done
echo "Recorded tests/fixtures/current/. If the current rules are released, raise their id and record again."
