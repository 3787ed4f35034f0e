//! A run as text: its plan and input, or a snapshot of its world.

mod challenge;
mod expedition;
mod fields;
mod report;
mod snapshot;
mod summary;
mod tape;

pub use challenge::{Challenge, Refusal};
use fields::key_of;
pub(crate) use fields::{read_counts, read_set, write_counts, write_set};
use nanoserde::SerJson;
pub use report::Report;
pub use snapshot::{FORMAT as SNAPSHOT_FORMAT, Restored, Snapshot, snapshot};
pub use summary::Summary;
use tape::{Cursor, Tape};

use crate::base::document::{Document, Format, ReadError};
use crate::content::Rules;
use crate::sim::{Input, Inputs, MOST_PLAYERS, Plan, PlayerId, World};

pub const FORMAT: Format = Format { kind: "replay", version: 2, most_bytes: 2_000_000, has_bytes: true };
/// A fingerprint of the world is kept once in this many steps, to find where a replay goes astray.
const CHECK_PERIOD: u32 = 60;

/// Steps a world, and remembers what it was given.
pub struct Recorder {
    /// One for each player.
    tapes: [Tape; MOST_PLAYERS],
    checks: Vec<u8>,
    steps: u32,
}

impl Default for Recorder {
    fn default() -> Recorder {
        Recorder { tapes: std::array::from_fn(|_| Tape::new()), checks: Vec::with_capacity(4096), steps: 0 }
    }
}

impl Recorder {
    pub fn step(&mut self, world: &mut World, inputs: impl AsRef<[Input]>) {
        world.step(&inputs);
        for (tape, player) in self.tapes.iter_mut().zip(world.players()) {
            tape.push(player.id().input_among(inputs.as_ref()));
        }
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
        (self.tapes.iter().map(|tape| tape.bytes().len()).sum::<usize>() + self.checks.len()) * 4 / 3
    }

    fn write(&self, document: &mut Document) {
        document.set("steps", self.steps);
        document.set_bytes("checks", &self.checks);
        document.set_bytes("input", self.tapes[0].bytes());
        if !self.tapes[1].bytes().is_empty() {
            document.set_bytes(&key_of(PlayerId::SECOND, "input"), self.tapes[1].bytes());
        }
    }

    /// To go on recording; `None` if the document has no recording.
    fn read(document: &Document) -> Result<Option<Recorder>, ReadError> {
        let mut recorder = Recorder { steps: document.number("steps")?, ..Recorder::default() };
        recorder.checks.extend(document.bytes("checks")?);
        for (tape, cursor) in recorder.tapes.iter_mut().zip(cursors_of(document)?) {
            cursor.take(recorder.steps as usize).for_each(|input| tape.push(input));
        }
        Ok(Some(recorder).filter(|_| !document.text("steps").is_empty()))
    }
}

/// A recorded run, being played back.
#[derive(Clone)]
pub struct Replay {
    pub plan: Plan,
    cursors: [Cursor; MOST_PLAYERS],
    checks: Vec<u8>,
    /// For its summary.
    document: Document,
    steps: u32,
}

fn cursors_of(document: &Document) -> Result<[Cursor; MOST_PLAYERS], ReadError> {
    let cursor = |player| {
        let key = key_of(player, "input");
        let bytes = document.bytes(&key)?;
        document.get(&key, |_| Cursor::new(bytes))
    };
    Ok([cursor(PlayerId::FIRST)?, cursor(PlayerId::SECOND)?])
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
        let (plan, cursors) = (summary::read_plan(&document)?, cursors_of(&document)?);
        Ok(Replay { plan, cursors, checks: document.bytes("checks")?, document, steps: 0 })
    }

    /// `None` at its end.
    pub fn next_inputs(&mut self) -> Option<Inputs> {
        self.steps += 1;
        let [first, second] = self.cursors.each_mut().map(Cursor::next);
        Some([first?, second.unwrap_or(Input::IDLE)])
    }

    /// Whether it is about to go into Overtime.
    pub fn flies_on(&self) -> bool {
        self.cursors[0].peek() == Some(Input::FlyOn)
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
            && let Some(inputs) = self.next_inputs()
        {
            world.step(inputs);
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
