//! A run as text: its plan and input, or a snapshot of its world.

mod fields;
mod report;
mod snapshot;
mod summary;
mod tape;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
pub(crate) use fields::{read_counts, read_set, write_counts, write_set};
use nanoserde::SerJson;
pub use report::Report;
pub use snapshot::{restore, snapshot};
pub use summary::Summary;
use tape::{Cursor, Tape};

use crate::base::document::{Document, Format, ReadError};
use crate::sim::{Input, Plan, RULES_ID, World};

pub const FORMAT: Format = Format { kind: "replay", version: 1, most_bytes: 2_000_000 };
/// A fingerprint of the world is kept once in this many steps, to find where a replay goes astray.
const CHECK_PERIOD: u32 = 60;

/// Steps a world, and remembers what it was given.
pub struct Recorder {
    plan: Plan,
    tape: Tape,
    checks: Vec<u8>,
    steps: u32,
}

impl Recorder {
    pub fn new(plan: Plan) -> Recorder {
        Recorder { plan, tape: Tape::new(), checks: Vec::with_capacity(4096), steps: 0 }
    }

    pub fn step(&mut self, world: &mut World, input: Input) {
        world.step(input);
        self.tape.push(input);
        self.steps += 1;
        if self.steps.is_multiple_of(CHECK_PERIOD) {
            self.checks.extend(world.fingerprint().to_le_bytes());
        }
    }

    pub fn text(&self, world: &World) -> String {
        let mut document = Document::default();
        summary::write(&mut document, &self.plan, world);
        document.set("checks", BASE64.encode(&self.checks));
        document.set("input", BASE64.encode(self.tape.bytes()));
        document.write(FORMAT)
    }
}

/// A recorded run, being played back.
#[derive(Clone)]
pub struct Replay {
    pub plan: Plan,
    cursor: Cursor,
    checks: Vec<u8>,
    final_hash: String,
    steps: u32,
}

fn bytes_of(document: &Document, key: &str) -> Result<Vec<u8>, ReadError> {
    document.get(key, |text| BASE64.decode(text).map_err(|error| error.to_string()))
}

/// The summary of a run that this release can play, or else what it says and who can.
fn playable(document: &Document) -> Result<Plan, String> {
    let summary = Summary::read(document).map_err(|error| error.to_string())?;
    match summary.rules {
        RULES_ID => summary::read_plan(document).map_err(|error| error.to_string()),
        rules => Err(format!(
            "it was played under rules {rules}, and needs release {}; {summary}",
            summary.release
        )),
    }
}

impl Replay {
    pub fn read(text: &str) -> Result<Replay, String> {
        let read = || {
            let document = Document::read(text, FORMAT).map_err(|error| error.to_string())?;
            let plan = playable(&document)?;
            let cursor = document
                .get("input", |text| Cursor::new(BASE64.decode(text).map_err(|error| error.to_string())?));
            let parts = cursor.and_then(|cursor| Ok((cursor, bytes_of(&document, "checks")?)));
            let (cursor, checks) = parts.map_err(|error| error.to_string())?;
            Ok(Replay { plan, cursor, checks, final_hash: document.text("hash").into(), steps: 0 })
        };
        read().map_err(|problem: String| format!("the replay can't be played: {problem}"))
    }

    /// `None` at its end.
    pub fn next_input(&mut self) -> Option<Input> {
        self.steps += 1;
        self.cursor.next()
    }

    /// Plays it all. The error is the tick by which it had gone astray.
    pub fn verify(mut self) -> Result<Report, u32> {
        let mut world = World::new(self.plan.setup());
        while world.outcome.is_none()
            && let Some(input) = self.next_input()
        {
            world.step(input);
            if self.steps.is_multiple_of(CHECK_PERIOD) {
                let offset = (self.steps / CHECK_PERIOD - 1) as usize * 2;
                if self.checks.get(offset..offset + 2) != Some(&world.fingerprint().to_le_bytes()) {
                    return Err(world.tick);
                }
            }
        }
        let report = Report::of(&self.plan, &world);
        if report.hash == self.final_hash { Ok(report) } else { Err(world.tick) }
    }
}

pub fn divergence_json(tick: u32) -> String {
    format!("{{\"diverged_at\":{tick}}}")
}

/// The run's report, where it diverged, or an error, as JSON.
pub fn verify_json(text: &str) -> String {
    match Replay::read(text).map(Replay::verify) {
        Ok(Ok(report)) => report.serialize_json(),
        Ok(Err(tick)) => divergence_json(tick),
        Err(error) => format!("{{\"error\":{}}}", error.serialize_json()),
    }
}
