//! Bakes letters beyond ASCII into the lower part of the atlas, as a frame gives them slots. `build/letters.rs` has
//! packed a small picture of each.

use macroquad::texture::{Image, Texture2D};

use super::atlas::{ASCII_SIZE, BLUR, EM, SPREAD};
use crate::base::lerp;
use crate::view::letters::{FIRST_WIDE, LETTER_SLOTS, LETTERS, LetterSlots};

include!(concat!(env!("OUT_DIR"), "/narrow.rs"));
const NARROW_PICTURES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/narrow.bin"));
/// Each wide letter is `WIDE_SIDE` rows of as many bits.
const WIDE_PICTURES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/wide.bin"));
const WIDE_SIDE: usize = 16;
/// A wide letter is this many ems across, which nearly fills its two columns.
const WIDE_EMS: f32 = 1.12;
/// A wide letter's smoothed pixels are inside it where they pass this. Less than a half thickens its strokes, and joins
/// its diagonals.
const WIDE_THRESHOLD: f32 = 0.37;

/// A slot's width and height, in texels.
pub const SLOT_SIDE: usize = 54;
pub const SLOT_COLUMNS: usize = ASCII_SIZE.0 / SLOT_SIDE;
pub const SLOTS_HEIGHT: usize = LETTER_SLOTS.div_ceil(SLOT_COLUMNS) * SLOT_SIDE;

type Grid = [[f32; SLOT_SIDE]; SLOT_SIDE];

fn grid(value: impl Fn(usize, usize) -> f32) -> Grid {
    std::array::from_fn(|y| std::array::from_fn(|x| value(x, y)))
}

fn narrow_coverage(index: usize) -> Grid {
    let picture = &NARROW_PICTURES[index * NARROW.0 * NARROW.1..][..NARROW.0 * NARROW.1];
    grid(|x, y| {
        let (x, y) = (x.wrapping_sub((SLOT_SIDE - NARROW.0) / 2), y.wrapping_sub((SLOT_SIDE - NARROW.1) / 2));
        if x < NARROW.0 && y < NARROW.1 { f32::from(picture[y * NARROW.0 + x]) / STEPS } else { 0.0 }
    })
}

fn wide_coverage(index: usize) -> Grid {
    let rows = &WIDE_PICTURES.as_chunks().0[index * WIDE_SIDE..][..WIDE_SIDE];
    let pixel = |x: i32, y: i32| match rows.get(y as usize).filter(|_| (0..WIDE_SIDE as i32).contains(&x)) {
        Some(&row) => f32::from(u16::from_be_bytes(row) >> (15 - x) & 1),
        None => 0.0,
    };
    let texels_a_pixel = WIDE_EMS * EM / WIDE_SIDE as f32;
    grid(|x, y| {
        let [x, y] = [x, y].map(|texel| {
            (texel as f32 + 0.5 - SLOT_SIDE as f32 / 2.0) / texels_a_pixel + WIDE_SIDE as f32 / 2.0 - 0.5
        });
        let (left, top) = (x.floor(), y.floor());
        let across = |row: i32| lerp(pixel(left as i32, row), pixel(left as i32 + 1, row), x - left);
        let smoothed = lerp(across(top as i32), across(top as i32 + 1), y - top);
        (0.5 + (smoothed - WIDE_THRESHOLD) * texels_a_pixel).clamp(0.0, 1.0)
    })
}

/// Returns each texel's distance to the covered part, in texels. Two sweeps carry it on from neighbour to neighbour.
fn distances_to(cover: impl Fn(usize, usize) -> f32) -> Grid {
    const DIAGONAL: f32 = std::f32::consts::SQRT_2;
    let mut distances = grid(|x, y| if cover(x, y) > 0.0 { 0.5 - cover(x, y) } else { SLOT_SIDE as f32 });
    let inner = 1..SLOT_SIDE - 1;
    let texels = inner.clone().flat_map(|y| inner.clone().map(move |x| (x, y)));
    for (x, y) in texels.clone().chain(texels.rev()).filter(|&(x, y)| cover(x, y) == 0.0) {
        let [above, here, below] = [y - 1, y, y + 1].map(|y| [x - 1, x, x + 1].map(|x| distances[y][x]));
        let beside = above[1].min(below[1]).min(here[0]).min(here[2]);
        let across_a_corner = above[0].min(above[2]).min(below[0]).min(below[2]);
        distances[y][x] = here[1].min(beside + 1.0).min(across_a_corner + DIAGONAL);
    }
    distances
}

/// Blurs each row, and returns the rows as columns, so that a second call blurs the other way.
fn blurred_and_turned(values: &Grid) -> Grid {
    const REACH: usize = 9;
    let weights: [f32; REACH + 1] = std::array::from_fn(|offset| {
        (-((offset * offset) as f32) / (2.0 * BLUR * BLUR)).exp() / (std::f32::consts::TAU.sqrt() * BLUR)
    });
    grid(|row, x| {
        let near = x.saturating_sub(REACH)..(x + REACH + 1).min(SLOT_SIDE);
        near.map(|other| values[row][other] * weights[other.abs_diff(x)]).sum()
    })
}

/// Returns a slot's texels, with the distance and the glow as `build/atlas.rs` makes them for ASCII.
fn bake(letter: usize) -> Image {
    let narrow_letters = LETTERS.partition_point(|&code| u32::from(code) < FIRST_WIDE as u32);
    let cover = letter.checked_sub(narrow_letters).map_or_else(|| narrow_coverage(letter), wide_coverage);
    let outside = distances_to(|x, y| cover[y][x]);
    let inside = distances_to(|x, y| 1.0 - cover[y][x]);
    let glow = blurred_and_turned(&blurred_and_turned(&cover));
    let texel = |index: usize| {
        let (x, y) = (index % SLOT_SIDE, index / SLOT_SIDE);
        let depth = if cover[y][x] < 0.5 { -outside[y][x] } else { inside[y][x] };
        let distance = ((0.5 + depth / (2.0 * SPREAD)) * 255.0) as u8;
        // A wide letter leaves its glow too little room to fade by itself.
        let fade = (x.min(y).min(SLOT_SIDE - 1 - x.max(y)) as f32 / 4.0).min(1.0);
        [distance, distance, distance, ((glow[y][x] * 1.15 - 0.01) * fade * 255.0) as u8]
    };
    let bytes = (0..SLOT_SIDE * SLOT_SIDE).flat_map(texel).collect();
    Image { bytes, width: SLOT_SIDE as u16, height: SLOT_SIDE as u16 }
}

/// The number of the letter that has been baked into each slot.
pub struct BakedLetters([Option<u16>; LETTER_SLOTS]);

impl BakedLetters {
    pub fn new() -> BakedLetters {
        BakedLetters([None; _])
    }

    pub fn follow(&mut self, wanted: &LetterSlots, atlas: &Texture2D) {
        for (slot, (baked, &wanted)) in self.0.iter_mut().zip(wanted.letters()).enumerate() {
            if let Some(letter) = wanted.filter(|_| *baked != wanted) {
                *baked = wanted;
                let (x, y) =
                    (slot % SLOT_COLUMNS * SLOT_SIDE, ASCII_SIZE.1 + slot / SLOT_COLUMNS * SLOT_SIDE);
                atlas.update_part(
                    &bake(letter.into()),
                    x as i32,
                    y as i32,
                    SLOT_SIDE as i32,
                    SLOT_SIDE as i32,
                );
            }
        }
    }
}
