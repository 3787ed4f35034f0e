//! The tapes of versions 1 and 2, in which each entry is whole bytes.

use std::io::{self, ErrorKind};

use bitstream_io::BitRead;

use super::{Reader, read_whole};
use crate::sim::Input;

/// An `Input::Chase`, given as its offset from the one before it.
const NUDGE: u8 = 2;
/// The last input is repeated as often as the next byte says.
const AGAIN: u8 = 3;

pub fn read_entry(bits: &mut Reader, inputs: &mut Vec<Input>) -> io::Result<()> {
    let last = inputs.last().copied().unwrap_or(Input::IDLE);
    match (bits.read_to()?, last) {
        (NUDGE, Input::Chase(x, y)) => {
            let [right, down] = [bits.read_to::<i8>()?, bits.read_to::<i8>()?].map(i16::from);
            inputs.push(Input::Chase(x.wrapping_add(right), y.wrapping_add(down)));
        }
        (AGAIN, _) => match bits.read_to::<u8>()? {
            0 => return Err(ErrorKind::InvalidData.into()),
            times => inputs.resize(inputs.len() + usize::from(times), last),
        },
        (tag, _) => inputs.push(read_whole(tag, bits)?),
    }
    Ok(())
}
