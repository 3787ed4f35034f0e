//! One player's input as bytes.
//!
//! A tape is a series of blocks. Each begins on a byte and needs no other, so a recording can be added to without being
//! read. A thumb or a stick moves smoothly, so a block mostly holds each input's error: how far it lay from what the
//! inputs before it predicted.

mod unpacked;

use std::io::{self, ErrorKind};

use bitstream_io::{BitRead, BitReader, BitWrite, BitWriter, LittleEndian};

use crate::sim::{Assists, Input};

/// A tape holds three hours at most, so that playing back any text comes to an end.
pub const MOST_STEPS: u32 = 650_000;
const BLOCK_STEPS: usize = 1024;
/// The first version of a replay or a snapshot whose tapes are packed.
const PACKED_VERSION: u32 = 3;

// Each entry of a block begins with one of these, in unary. `MOVE` has a point's two errors, `REPEAT` has a count of
// further copies of the last input, and `WHOLE` has an input written out in full.
const MOVE: u32 = 0;
const REPEAT: u32 = 1;
const WHOLE: u32 = 2;

// A whole input is one of these bytes, and then its values. Only the old tapes in `unpacked.rs` use 2 and 3.
const STEER: u8 = 0;
const CHASE: u8 = 1;
const RESUME: u8 = 4;
const PICK: u8 = 5;
const REROLL: u8 = 6;
const BANISH: u8 = 7;
const SKIP: u8 = 8;
const FLY_ON: u8 = 9;
const PICK_SECOND_FORM: u8 = 10;
const ASSIST: u8 = 11;

type Writer<'a> = BitWriter<&'a mut Vec<u8>, LittleEndian>;
type Reader<'a> = BitReader<&'a [u8], LittleEndian>;

pub struct Tape {
    blocks: Vec<u8>,
    /// The inputs since the last block.
    latest: Vec<Input>,
}

impl Tape {
    /// A tape that goes on after these blocks.
    pub fn after(mut blocks: Vec<u8>) -> Tape {
        blocks.reserve(1 << 17);
        Tape { blocks, latest: Vec::with_capacity(BLOCK_STEPS) }
    }

    pub fn push(&mut self, input: Input) {
        self.latest.push(input);
        if self.latest.len() == BLOCK_STEPS {
            append_block(&mut self.blocks, &self.latest);
            self.latest.clear();
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.blocks.clone();
        if !self.latest.is_empty() {
            append_block(&mut bytes, &self.latest);
        }
        bytes
    }

    /// The size of the finished blocks. The latest inputs add a few kilobytes at most.
    pub fn packed_bytes(&self) -> usize {
        self.blocks.len()
    }
}

/// Guesses each point of an `Input::Steer` or an `Input::Chase` from those before it. Writer and reader must guess
/// alike.
#[derive(Default)]
struct Predictor {
    point: [i32; 2],
    velocity: [i32; 2],
    /// Eight times the running mean of the errors, after `zigzag`.
    spread: u32,
}

impl Predictor {
    fn guess(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.point[axis] + self.velocity[axis])
    }

    /// How many low bits of an error are too random to be worth shortening.
    fn low_bits(&self) -> u32 {
        (self.spread / 8).checked_ilog2().unwrap_or(0)
    }

    /// Learns from the true point, and from the errors of its guess at that.
    fn follow(&mut self, point: [i32; 2], errors: [u32; 2]) {
        // The velocity is averaged with the old one, because touches arrive out of time with the ticks.
        self.velocity = [0, 1].map(|axis| (self.velocity[axis] + point[axis] - self.point[axis]) / 2);
        self.point = point;
        self.spread = self.spread - self.spread / 8 + (errors[0] + errors[1]) / 2;
    }

    fn jump_to(&mut self, input: Input) {
        self.point = point_of(input).unwrap_or_default();
        self.velocity = [0, 0];
    }
}

fn point_of(input: Input) -> Option<[i32; 2]> {
    match input {
        Input::Steer(x, y) => Some([x.into(), y.into()]),
        Input::Chase(x, y) => Some([x.into(), y.into()]),
        _ => None,
    }
}

/// The same kind of input at another point. `None` if that kind has no point, or none so far out.
fn moved_to(input: Input, [x, y]: [i32; 2]) -> Option<Input> {
    match input {
        Input::Steer(..) => Some(Input::Steer(x.try_into().ok()?, y.try_into().ok()?)),
        Input::Chase(..) => Some(Input::Chase(x.try_into().ok()?, y.try_into().ok()?)),
        _ => None,
    }
}

/// Gives numbers of either sign that are near zero a small code: 0, -1, 1, -2 become 0, 1, 2, 3.
fn zigzag(number: i32) -> u32 {
    ((number << 1) ^ (number >> 31)) as u32
}

fn unzigzag(number: u32) -> i32 {
    (number >> 1) as i32 ^ -((number & 1) as i32)
}

/// An exponential Golomb code, which is short for a small number.
fn write_number(bits: &mut Writer, number: u32, low_bits: u32) -> io::Result<()> {
    let shifted = number + (1 << low_bits);
    let width = shifted.ilog2();
    bits.write_unary::<1>(width - low_bits)?;
    bits.write_var(width, shifted - (1 << width))
}

fn read_number(bits: &mut Reader, low_bits: u32) -> io::Result<u32> {
    const WIDEST: u32 = 22;
    let width = bits.read_unary::<1>()? + low_bits;
    if width > WIDEST {
        return Err(ErrorKind::InvalidData.into());
    }
    Ok((1 << width) + bits.read_var::<u32>(width)? - (1 << low_bits))
}

fn write_whole(bits: &mut Writer, input: Input) -> io::Result<()> {
    match input {
        Input::Steer(x, y) => bits.write_bytes(&[STEER, x as u8, y as u8]),
        Input::Chase(x, y) => {
            bits.write_from(CHASE)?;
            bits.write_from(x)?;
            bits.write_from(y)
        }
        Input::Resume => bits.write_from(RESUME),
        Input::Pick(card) => bits.write_bytes(&[PICK, card]),
        Input::PickSecondForm(card) => bits.write_bytes(&[PICK_SECOND_FORM, card]),
        Input::Reroll => bits.write_from(REROLL),
        Input::Banish(card) => bits.write_bytes(&[BANISH, card]),
        Input::Skip => bits.write_from(SKIP),
        Input::FlyOn => bits.write_from(FLY_ON),
        Input::Assist(assists) => {
            bits.write_from(ASSIST)?;
            bits.write_bytes(&assists.percents())
        }
    }
}

fn read_whole(tag: u8, bits: &mut Reader) -> io::Result<Input> {
    Ok(match tag {
        STEER => Input::Steer(bits.read_to()?, bits.read_to()?),
        CHASE => Input::Chase(bits.read_to()?, bits.read_to()?),
        RESUME => Input::Resume,
        PICK => Input::Pick(bits.read_to()?),
        PICK_SECOND_FORM => Input::PickSecondForm(bits.read_to()?),
        REROLL => Input::Reroll,
        BANISH => Input::Banish(bits.read_to()?),
        SKIP => Input::Skip,
        FLY_ON => Input::FlyOn,
        ASSIST => Input::Assist(Assists::from_percents(bits.read_to()?).ok_or(ErrorKind::InvalidData)?),
        _ => return Err(ErrorKind::InvalidData.into()),
    })
}

fn append_block(bytes: &mut Vec<u8>, inputs: &[Input]) {
    write_block(&mut BitWriter::new(bytes), inputs).expect("a vector takes any bits");
}

fn write_block(bits: &mut Writer, inputs: &[Input]) -> io::Result<()> {
    bits.write_from(inputs.len() as u16)?;
    let mut predictor = Predictor::default();
    let mut last = Input::IDLE;
    for run in inputs.chunk_by(|a, b| a == b) {
        let input = run[0];
        match point_of(input).filter(|&point| moved_to(last, point) == Some(input)) {
            Some(point) => {
                let errors = [0, 1].map(|axis| zigzag(point[axis] - predictor.guess()[axis]));
                bits.write_unary::<1>(MOVE)?;
                for error in errors {
                    write_number(bits, error, predictor.low_bits())?;
                }
                predictor.follow(point, errors);
            }
            None => {
                bits.write_unary::<1>(WHOLE)?;
                write_whole(bits, input)?;
                predictor.jump_to(input);
            }
        }
        if run.len() > 1 {
            bits.write_unary::<1>(REPEAT)?;
            write_number(bits, run.len() as u32 - 2, 0)?;
        }
        last = input;
    }
    bits.byte_align()
}

fn read_block(bits: &mut Reader, inputs: &mut Vec<Input>) -> io::Result<()> {
    let end = inputs.len() + usize::from(bits.read_to::<u16>()?);
    let mut predictor = Predictor::default();
    let mut last = Input::IDLE;
    while inputs.len() < end {
        let mut times = 1;
        match bits.read_unary::<1>()? {
            MOVE => {
                let low_bits = predictor.low_bits();
                let errors = [read_number(bits, low_bits)?, read_number(bits, low_bits)?];
                let point = [0, 1].map(|axis| predictor.guess()[axis] + unzigzag(errors[axis]));
                last = moved_to(last, point).ok_or(ErrorKind::InvalidData)?;
                predictor.follow(point, errors);
            }
            REPEAT => times += read_number(bits, 0)? as usize,
            WHOLE => {
                last = read_whole(bits.read_to()?, bits)?;
                predictor.jump_to(last);
            }
            _ => return Err(ErrorKind::InvalidData.into()),
        }
        inputs.resize(end.min(inputs.len() + times), last);
    }
    bits.byte_align();
    Ok(())
}

/// The inputs on a tape from a document of that version.
pub fn read(bytes: &[u8], version: u32) -> Result<Vec<Input>, String> {
    let read_part = if version < PACKED_VERSION { unpacked::read_entry } else { read_block };
    let mut bits = BitReader::new(bytes);
    let mut inputs = Vec::new();
    while let Some(left @ 1..) = bits.reader().map(|rest: &mut &[u8]| rest.len()) {
        read_part(&mut bits, &mut inputs)
            .map_err(|_| t!("no input begins at byte {place}", place = bytes.len() - left).to_string())?;
        if inputs.len() > MOST_STEPS as usize {
            return Err(t!("it is longer than any battle").to_string());
        }
    }
    Ok(inputs)
}
