//! A run as text: its plan and input, or a snapshot of its world.

mod challenge;
mod expedition;
mod fields;
mod report;
mod snapshot;
mod summary;
mod tape;

pub use challenge::{Challenge, Refusal};
pub(crate) use fields::{read_counts, read_set, write_counts, write_set};
use nanoserde::SerJson;
pub use report::Report;
pub use snapshot::{FORMAT as SNAPSHOT_FORMAT, Restored, Snapshot, snapshot};
pub use summary::Summary;
use tape::{Cursor, Tape};

use crate::base::document::{Document, Format, ReadError};
use crate::content::Rules;
use crate::sim::{Input, Plan, World};

pub const FORMAT: Format = Format { kind: "replay", version: 2, most_bytes: 2_000_000, has_bytes: true };
/// A fingerprint of the world is kept once in this many steps, to find where a replay goes astray.
const CHECK_PERIOD: u32 = 60;

/// Steps a world, and remembers what it was given.
pub struct Recorder {
    tape: Tape,
    checks: Vec<u8>,
    steps: u32,
}

impl Default for Recorder {
    fn default() -> Recorder {
        Recorder { tape: Tape::new(), checks: Vec::with_capacity(4096), steps: 0 }
    }
}

impl Recorder {
    pub fn step(&mut self, world: &mut World, input: Input) {
        world.step(input);
        self.tape.push(input);
        self.steps += 1;
        if self.steps.is_multiple_of(CHECK_PERIOD) {
            self.checks.extend(world.fingerprint().to_le_bytes());
        }
    }

    pub fn text(&self, plan: &Plan, world: &World) -> String {
        let mut document = Document::default();
        summary::write(&mut document, plan, world);
        self.write(&mut document);
        document.write(FORMAT)
    }

    /// Its text is at least this long.
    pub fn least_text_bytes(&self) -> usize {
        (self.tape.bytes().len() + self.checks.len()) * 4 / 3
    }

    fn write(&self, document: &mut Document) {
        document.set("steps", self.steps);
        document.set_bytes("checks", &self.checks);
        document.set_bytes("input", self.tape.bytes());
    }

    /// To go on recording; `None` if the document has no recording.
    fn read(document: &Document) -> Result<Option<Recorder>, ReadError> {
        let mut recorder = Recorder { steps: document.number("steps")?, ..Recorder::default() };
        recorder.checks.extend(document.bytes("checks")?);
        cursor_of(document)?.take(recorder.steps as usize).for_each(|input| recorder.tape.push(input));
        Ok(Some(recorder).filter(|_| !document.text("steps").is_empty()))
    }
}

/// A recorded run, being played back.
#[derive(Clone)]
pub struct Replay {
    pub plan: Plan,
    cursor: Cursor,
    checks: Vec<u8>,
    /// For its summary.
    document: Document,
    steps: u32,
}

fn cursor_of(document: &Document) -> Result<Cursor, ReadError> {
    let bytes = document.bytes("input")?;
    document.get("input", |_| Cursor::new(bytes))
}

impl Replay {
    pub fn read(text: &str) -> Result<Replay, String> {
        let refusal = |problem: ReadError| format!("the replay can't be played: {problem}");
        let document = Document::read(text, FORMAT).map_err(refusal)?;
        let summary = Summary::read(&document).map_err(refusal)?;
        if Rules::with_id(summary.rules).is_none() {
            let Summary { rules, release, .. } = &summary;
            return Err(format!(
                "the replay was made under rules {rules}, and needs release {release} to play: {summary}"
            ));
        }
        Replay::of(document).map_err(refusal)
    }

    fn of(document: Document) -> Result<Replay, ReadError> {
        let (plan, cursor) = (summary::read_plan(&document)?, cursor_of(&document)?);
        Ok(Replay { plan, cursor, checks: document.bytes("checks")?, document, steps: 0 })
    }

    /// `None` at its end.
    pub fn next_input(&mut self) -> Option<Input> {
        self.steps += 1;
        self.cursor.next()
    }

    /// Whether it is about to go into Overtime.
    pub fn flies_on(&self) -> bool {
        self.cursor.peek() == Some(Input::FlyOn)
    }

    /// Ask after each step. It can tell only at those that have a fingerprint.
    pub fn agrees_with(&self, world: &World) -> bool {
        if !self.steps.is_multiple_of(CHECK_PERIOD) {
            return true;
        }
        let offset = (self.steps / CHECK_PERIOD - 1) as usize * 2;
        self.checks.get(offset..offset + 2) == Some(&world.fingerprint().to_le_bytes())
    }

    /// Plays it all. The error is the tick by which it had gone astray.
    pub fn verify(mut self) -> Result<Report, u32> {
        self.play().map(|world| Report::of(&self.plan, &world))
    }

    fn play(&mut self) -> Result<World, u32> {
        let mut world = World::new(self.plan.setup());
        while (world.outcome().is_none() || self.flies_on())
            && let Some(input) = self.next_input()
        {
            world.step(input);
            if !self.agrees_with(&world) {
                return Err(world.tick());
            }
        }
        if summary::describes(&self.document, &world) { Ok(world) } else { Err(world.tick()) }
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
