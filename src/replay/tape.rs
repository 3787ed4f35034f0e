//! Input as bytes: a tag and its values, with runs of one input counted.

use crate::sim::Input;

const STEER: u8 = 0;
const CHASE: u8 = 1;
/// A chase, as a step from the chase before it.
const NUDGE: u8 = 2;
const AGAIN: u8 = 3;
const RESUME: u8 = 4;
const PICK: u8 = 5;
const REROLL: u8 = 6;
const BANISH: u8 = 7;
const SKIP: u8 = 8;
const FLY_ON: u8 = 9;

/// Three hours, so that no text can keep a player busy for ever.
const MOST_STEPS: u32 = 650_000;

pub struct Tape {
    bytes: Vec<u8>,
    last: Option<Input>,
    ends_in_a_count: bool,
}

impl Tape {
    pub fn new() -> Tape {
        Tape { bytes: Vec::with_capacity(1 << 17), last: None, ends_in_a_count: false }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn push(&mut self, input: Input) {
        let last = self.last.replace(input);
        let extends = std::mem::replace(&mut self.ends_in_a_count, last == Some(input));
        if last == Some(input) {
            match self.bytes.last_mut().filter(|count| extends && **count < u8::MAX) {
                Some(count) => *count += 1,
                None => self.bytes.extend([AGAIN, 1]),
            }
            return;
        }
        let step = |to: i16, from: i16| i8::try_from(to.wrapping_sub(from)).ok();
        match input {
            Input::Steer(x, y) => self.bytes.extend([STEER, x as u8, y as u8]),
            Input::Chase(x, y) => {
                if let Some(Input::Chase(from_x, from_y)) = last
                    && let Some((x, y)) = step(x, from_x).zip(step(y, from_y))
                {
                    self.bytes.extend([NUDGE, x as u8, y as u8]);
                } else {
                    self.bytes.extend([CHASE].into_iter().chain(x.to_le_bytes()).chain(y.to_le_bytes()));
                }
            }
            Input::Resume => self.bytes.push(RESUME),
            Input::Pick(card) => self.bytes.extend([PICK, card]),
            Input::Reroll => self.bytes.push(REROLL),
            Input::Banish(card) => self.bytes.extend([BANISH, card]),
            Input::Skip => self.bytes.push(SKIP),
            Input::FlyOn => self.bytes.push(FLY_ON),
        }
    }
}

/// Reads a tape back.
#[derive(Clone)]
pub struct Cursor {
    /// Each input, and how many times over.
    runs: std::vec::IntoIter<(Input, u8)>,
    current: (Input, u8),
}

impl Cursor {
    pub fn new(bytes: Vec<u8>) -> Result<Cursor, String> {
        let (mut runs, mut rest, mut last) = (Vec::new(), bytes.as_slice(), Input::IDLE);
        let mut steps = 0;
        while !rest.is_empty() {
            let mut times = 1;
            (last, rest) = match (rest, last) {
                (&[STEER, x, y, ref rest @ ..], _) => (Input::Steer(x as i8, y as i8), rest),
                (&[CHASE, a, b, c, d, ref rest @ ..], _) => {
                    (Input::Chase(i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])), rest)
                }
                (&[NUDGE, x, y, ref rest @ ..], Input::Chase(from_x, from_y)) => (
                    Input::Chase(
                        from_x.wrapping_add((x as i8).into()),
                        from_y.wrapping_add((y as i8).into()),
                    ),
                    rest,
                ),
                (&[AGAIN, count @ 1..=u8::MAX, ref rest @ ..], _) => {
                    times = count;
                    (last, rest)
                }
                ([RESUME, rest @ ..], _) => (Input::Resume, rest),
                (&[PICK, card, ref rest @ ..], _) => (Input::Pick(card), rest),
                ([REROLL, rest @ ..], _) => (Input::Reroll, rest),
                (&[BANISH, card, ref rest @ ..], _) => (Input::Banish(card), rest),
                ([SKIP, rest @ ..], _) => (Input::Skip, rest),
                ([FLY_ON, rest @ ..], _) => (Input::FlyOn, rest),
                _ => return Err(format!("no input begins at byte {}", bytes.len() - rest.len())),
            };
            runs.push((last, times));
            steps += u32::from(times);
            if steps > MOST_STEPS {
                return Err("it is longer than any battle".into());
            }
        }
        Ok(Cursor { runs: runs.into_iter(), current: (Input::IDLE, 0) })
    }

    pub fn peek(&self) -> Option<Input> {
        if self.current.1 > 0 { Some(self.current.0) } else { self.runs.as_slice().first().map(|run| run.0) }
    }
}

impl Iterator for Cursor {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        if self.current.1 == 0 {
            self.current = self.runs.next()?;
        }
        self.current.1 -= 1;
        Some(self.current.0)
    }
}
