//! Packs a small picture of each letter beyond ASCII that a translation uses. The atlas has no room for them all, so
//! `renderer/letters.rs` bakes each when it is first shown.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::Result;
use crate::atlas::{EM, MIDLINE, SUITS};

/// A narrow letter's picture has this many columns and rows, at the atlas's scale, round the middle of its line.
const NARROW: (usize, usize) = (28, 48);
/// Its coverage has only this many steps, so that it compresses well.
const STEPS: u8 = 15;
/// Characters from here on are two columns wide. This must equal `FIRST_WIDE` in `src/view/letters.rs`.
const FIRST_WIDE: char = '\u{2e80}';

fn narrow_picture(letter: char, font: &fontdue::Font) -> Vec<u8> {
    let (metrics, coverage) = font.rasterize(letter, EM as f32);
    let left = metrics.xmin + (NARROW.0 as f32 / 2.0 - metrics.advance_width / 2.0).round() as i32;
    let baseline = (NARROW.1 as f32 / 2.0 + MIDLINE * EM as f32).round() as i32;
    let top = baseline - metrics.ymin - metrics.height as i32;
    let pixel = |index: usize| {
        let x = usize::try_from((index % NARROW.0) as i32 - left).ok().filter(|&x| x < metrics.width)?;
        let y = usize::try_from((index / NARROW.0) as i32 - top).ok()?;
        Some((f32::from(*coverage.get(y * metrics.width + x)?) / 255.0 * f32::from(STEPS)).round() as u8)
    };
    (0..NARROW.0 * NARROW.1).map(|index| pixel(index).unwrap_or(0)).collect()
}

pub fn write(mut characters: BTreeSet<char>, font: &fontdue::Font, folder: &Path) -> Result<()> {
    // A screen may put any text in capitals.
    characters.extend(characters.clone().into_iter().flat_map(char::to_uppercase));
    characters.retain(|&letter| !letter.is_ascii() && letter != '\u{a0}' && !SUITS.contains(&letter));
    let (mut narrow, mut wide) = (Vec::new(), Vec::new());
    for &letter in &characters {
        match unifont::get_glyph(letter) {
            _ if letter < FIRST_WIDE && font.has_glyph(letter) => narrow.extend(narrow_picture(letter, font)),
            Some(unifont::Glyph::Fullwidth(rows)) if letter >= FIRST_WIDE => {
                wide.extend(rows.iter().flat_map(|row| row.to_be_bytes()))
            }
            _ => println!("cargo::error=a translation uses {letter:?}, for which there is no glyph."),
        }
    }
    let letters: Vec<u16> = characters.iter().filter_map(|&letter| u16::try_from(letter).ok()).collect();
    fs::write(folder.join("letters.rs"), format!("&{letters:?}"))?;
    let sizes = format!("const NARROW: (usize, usize) = {NARROW:?}; const STEPS: f32 = {STEPS}.0;");
    fs::write(folder.join("narrow.rs"), sizes)?;
    fs::write(folder.join("narrow.bin"), narrow)?;
    Ok(fs::write(folder.join("wide.bin"), wide)?)
}
