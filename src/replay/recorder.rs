//! Writes down a battle's input as it is played.

use super::fields::key_of;
use super::tape::{MOST_STEPS, Tape};
use super::{FINGERPRINT_PERIOD, FORMAT, summary};
use crate::base::document::{Document, ReadError};
use crate::sim::{Input, MOST_PLAYERS, Plan, PlayerId, World};

/// A recording of this many bytes, written as text beside its summary, still fits the format's limit.
const MOST_BYTES: usize = 1_400_000;

/// Steps a world, and remembers what it was given.
pub struct Recorder {
    /// Each player has a tape.
    tapes: [Tape; MOST_PLAYERS],
    /// Two bytes for every `FINGERPRINT_PERIOD` steps.
    fingerprints: Vec<u8>,
    steps: u32,
}

impl Default for Recorder {
    fn default() -> Recorder {
        let tapes = std::array::from_fn(|_| Tape::after(Vec::new()));
        Recorder { tapes, fingerprints: Vec::with_capacity(4096), steps: 0 }
    }
}

impl Recorder {
    pub fn step(&mut self, world: &mut World, inputs: impl AsRef<[Input]>) {
        world.step(&inputs);
        for (tape, player) in self.tapes.iter_mut().zip(world.players()) {
            tape.push(player.id().input_among(inputs.as_ref()));
        }
        self.steps += 1;
        if self.steps.is_multiple_of(FINGERPRINT_PERIOD) {
            self.fingerprints.extend(world.fingerprint().to_le_bytes());
        }
    }

    pub fn text(&self, plan: &Plan, world: &World) -> String {
        let mut document = Document::default();
        summary::write(&mut document, plan, world);
        self.write(&mut document);
        document.write(FORMAT)
    }

    pub fn bytes(&self) -> usize {
        self.tapes.iter().map(Tape::packed_bytes).sum::<usize>() + self.fingerprints.len()
    }

    /// Whether the recording has grown past what a replay may hold.
    pub fn is_too_long(&self) -> bool {
        self.steps > MOST_STEPS || self.bytes() > MOST_BYTES
    }

    pub(super) fn write(&self, document: &mut Document) {
        document.set("steps", self.steps);
        document.set_bytes("checks", &self.fingerprints);
        for (tape, player) in self.tapes.iter().zip([PlayerId::FIRST, PlayerId::SECOND]) {
            let bytes = tape.to_bytes();
            if !bytes.is_empty() {
                document.set_bytes(&key_of(player, "input"), &bytes);
            }
        }
    }

    /// Reads a recording that this build wrote, so that it can be added to.
    pub(super) fn read(document: &Document) -> Result<Recorder, ReadError> {
        let tape = |player| document.bytes(&key_of(player, "input")).map(Tape::after);
        Ok(Recorder {
            tapes: [tape(PlayerId::FIRST)?, tape(PlayerId::SECOND)?],
            fingerprints: document.bytes("checks")?,
            steps: document.number("steps")?,
        })
    }
}
