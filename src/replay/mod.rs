//! A run as text: its plan and input, or a snapshot of its world.

mod challenge;
mod expedition;
mod fields;
mod keepsake;
mod recorder;
mod report;
mod restoration;
mod snapshot;
mod summary;
mod tape;
mod timeline;

pub use challenge::{Challenge, Refusal};
use fields::key_of;
pub(crate) use fields::{read_counts, read_set, write_counts, write_set};
pub use keepsake::{BuiltShip, Keepsake, Verdict};
use nanoserde::SerJson;
pub use recorder::Recorder;
pub use report::Report;
pub use restoration::{Playback, Restoration, Restored, Shortfall};
pub use snapshot::{FORMAT as SNAPSHOT_FORMAT, Snapshot, snapshot};
pub(crate) use summary::DEALER;
pub use summary::Summary;
pub use timeline::{Highlight, Timeline};

use crate::base::document::{Document, Format, ReadError, in_english};
use crate::content::Rules;
use crate::sim::{Input, Inputs, MOST_PLAYERS, Plan, PlayerId, World};

pub const FORMAT: Format = Format { kind: "replay", version: 3, most_bytes: 2_000_000, has_bytes: true };
/// A fingerprint of the world is kept once in this many steps, to find where a replay stops matching.
const FINGERPRINT_PERIOD: u32 = 60;

/// The cost of a step on an empty field, where one unit is the time that one enemy or shot adds to a step.
const WORK_OF_A_STEP: usize = 60;

/// Estimates what the world's latest step has cost.
fn work_of_a_step(world: &World) -> usize {
    WORK_OF_A_STEP + world.enemies().len() + world.shots().len()
}

/// A recorded run, being played back.
#[derive(Clone)]
pub struct Replay {
    pub plan: Plan,
    /// Each player's input at each step.
    inputs: [Vec<Input>; MOST_PLAYERS],
    /// Two bytes for every `FINGERPRINT_PERIOD` steps.
    fingerprints: Vec<u8>,
    /// The document holds the summary on which the replay must end.
    document: Document,
    /// How many steps have been played back.
    steps: u32,
}

impl Replay {
    pub fn read(text: &str) -> Result<Replay, String> {
        let refusal = |problem: ReadError| t!("the replay can't be played: {problem}", problem).to_string();
        let document = Document::read(text, FORMAT).map_err(refusal)?;
        let summary = Summary::read(&document).map_err(refusal)?;
        if Rules::with_id(summary.rules).is_none() {
            let Summary { rules, release, .. } = &summary;
            let need = t!(
                "the replay was made under rules {rules}, and needs release {release} to play: {summary}",
                rules,
                release,
                summary
            );
            return Err(need.to_string());
        }
        Replay::of(document).map_err(refusal)
    }

    fn of(document: Document) -> Result<Replay, ReadError> {
        let inputs_of = |player| {
            let key = key_of(player, "input");
            let bytes = document.bytes(&key)?;
            document.get(&key, |_| tape::read(&bytes, document.version()))
        };
        Ok(Replay {
            plan: summary::read_plan(&document)?,
            inputs: [inputs_of(PlayerId::FIRST)?, inputs_of(PlayerId::SECOND)?],
            fingerprints: document.bytes("checks")?,
            document,
            steps: 0,
        })
    }

    /// How many steps the replay has in all.
    pub fn length(&self) -> u32 {
        self.inputs[0].len() as u32
    }

    /// How many steps have been played.
    pub fn position(&self) -> u32 {
        self.steps
    }

    fn upcoming(&self) -> [Option<Input>; MOST_PLAYERS] {
        self.inputs.each_ref().map(|inputs| inputs.get(self.steps as usize).copied())
    }

    /// The next step's inputs, or `None` once the replay has run out.
    pub fn next_inputs(&mut self) -> Option<Inputs> {
        let [first, second] = self.upcoming();
        self.steps += 1;
        Some([first?, second.unwrap_or(Input::IDLE)])
    }

    /// Like `next_inputs`, but it also gives `None` once the battle in this world is over.
    fn next_inputs_for(&mut self, world: &World) -> Option<Inputs> {
        if world.outcome().is_none() || self.flies_on() { self.next_inputs() } else { None }
    }

    /// Whether the next input takes the battle into Overtime.
    pub fn flies_on(&self) -> bool {
        self.upcoming()[0] == Some(Input::FlyOn)
    }

    /// Whether the world matches the recording. Call it after each step, although only one step in sixty has a
    /// fingerprint to compare.
    pub fn agrees_with(&self, world: &World) -> bool {
        if !self.steps.is_multiple_of(FINGERPRINT_PERIOD) {
            return true;
        }
        let offset = (self.steps / FINGERPRINT_PERIOD - 1) as usize * 2;
        self.fingerprints.get(offset..offset + 2) == Some(&world.fingerprint().to_le_bytes())
    }

    fn ends_on(&self, world: &World) -> bool {
        summary::describes(&self.document, world)
    }

    /// Plays the whole replay. The error is the tick by which it had stopped matching its recording.
    pub fn verify(mut self) -> Result<Report, u32> {
        let mut world = World::new(self.plan.setup());
        while let Some(inputs) = self.next_inputs_for(&world) {
            world.step(inputs);
            if !self.agrees_with(&world) {
                return Err(world.tick());
            }
        }
        if self.ends_on(&world) { Ok(Report::of(&self.plan, &world)) } else { Err(world.tick()) }
    }
}

pub fn divergence_json(tick: u32) -> String {
    format!("{{\"diverged_at\":{tick}}}")
}

/// The run's report, where it diverged, or an error, as JSON.
pub fn verify_json(text: &str) -> String {
    match in_english(|| Replay::read(text)).map(Replay::verify) {
        Ok(Ok(report)) => report.serialize_json(),
        Ok(Err(tick)) => divergence_json(tick),
        Err(error) => format!("{{\"error\":{}}}", error.serialize_json()),
    }
}
