//! The letters beyond ASCII. The atlas has only a few hundred slots for them, so each is given one when it is drawn.

/// The code point of every letter that the translations use, in rising order. A letter's number is its index here.
pub const LETTERS: &[u16] = include!(concat!(env!("OUT_DIR"), "/letters.rs"));
/// Characters from here on are two columns wide.
pub const FIRST_WIDE: char = '\u{2e80}';
/// The densest screen of Chinese has fewer different letters than this.
pub const LETTER_SLOTS: usize = 390;

/// Returns how many columns of text the character takes.
pub fn columns_of(character: char) -> usize {
    1 + usize::from(character >= FIRST_WIDE)
}

pub struct LetterSlots {
    /// The number of the letter in each slot.
    letters: [Option<u16>; LETTER_SLOTS],
    /// For each letter, the slot that it was last given. Another letter may have that by now.
    slots: Vec<u16>,
    /// Whether each slot is drawn in this frame, and so can't be given away.
    is_in_use: [bool; LETTER_SLOTS],
    /// Slots are given out in turn, so the one that is taken is the one that was filled longest ago.
    next: usize,
}

impl Default for LetterSlots {
    fn default() -> LetterSlots {
        LetterSlots { letters: [None; _], slots: vec![0; LETTERS.len()], is_in_use: [false; _], next: 0 }
    }
}

impl LetterSlots {
    pub(super) fn begin_frame(&mut self) {
        self.is_in_use.fill(false);
    }

    /// Returns `None` for a character that has no glyph, or if every slot is in use.
    pub(super) fn slot_of(&mut self, character: char) -> Option<u16> {
        let letter = LETTERS.binary_search(&u16::try_from(character).ok()?).ok()?;
        if self.letters[usize::from(self.slots[letter])] != Some(letter as u16) {
            let free = (self.next..LETTER_SLOTS).chain(0..self.next).find(|&slot| !self.is_in_use[slot])?;
            self.next = free + 1;
            self.letters[free] = Some(letter as u16);
            self.slots[letter] = free as u16;
        }
        self.is_in_use[usize::from(self.slots[letter])] = true;
        Some(self.slots[letter])
    }

    pub fn letters(&self) -> &[Option<u16>; LETTER_SLOTS] {
        &self.letters
    }
}
