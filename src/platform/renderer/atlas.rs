//! The glyphs that `build/atlas.rs` baked, as textures.

use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource};
use macroquad::texture::{Image, Texture2D};
use macroquad::window::get_internal_gl;

use super::letters::{SLOT_COLUMNS, SLOT_SIDE, SLOTS_HEIGHT};
use crate::base::{Vec2, lerp, vec2};

/// A glyph's top left corner in ems from its centre, then its width and height in texels.
pub type Cell = [f32; 4];

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

/// The distance field comes first, and then the glow, as each texel's difference from what its neighbours predict.
const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
const PRINTABLE: usize = 95;
/// Stars and embers are drawn with these glyphs. They stand alone, where a wash would show as a box.
const SPECKS: &[u8] = b"',`";
/// The size in ems of the tile that `strip` gives each glyph.
const TILE: Vec2 = vec2(0.62, 0.99);

/// Makes the atlas's texture by undoing `pack` in `build/atlas.rs`. The distance goes in the colour, and the glow in alpha.
/// Under ASCII lie the slots for other letters, still blank.
pub fn texture() -> Texture2D {
    let (width, height) = ASCII_SIZE;
    let (distances, residuals) = PACKED.split_at(width * height);
    let mut texels: Vec<[u8; 4]> = Vec::with_capacity(distances.len());
    for (&distance, &residual) in distances.iter().zip(residuals) {
        let glow = |back: usize| texels.len().checked_sub(back).map_or(0, |earlier| texels[earlier][3]);
        let prediction = glow(1).wrapping_add(glow(width)).wrapping_sub(glow(width + 1));
        texels.push([distance, distance, distance, prediction.wrapping_add(residual)]);
    }
    let size =
        TextureParams { width: width as u32, height: (height + SLOTS_HEIGHT) as u32, ..Default::default() };
    // SAFETY: the handle is let go of at once.
    let blank = unsafe { get_internal_gl() }.quad_context.new_texture(
        TextureAccess::Static,
        TextureSource::Empty,
        size,
    );
    let texture = Texture2D::from_miniquad_texture(blank);
    let ascii = Image { bytes: texels.into_flattened(), width: width as u16, height: height as u16 };
    texture.update_part(&ascii, 0, 0, width as i32, height as i32);
    texture
}

/// Returns the constants by which the vertex shader finds a glyph in the texture.
pub fn shader_constants() -> String {
    let (width, ascii_height) = ASCII_SIZE;
    let height = ascii_height + SLOTS_HEIGHT;
    format!(
        "{ASCII_CONSTANTS} const vec2 ATLAS = vec2({width}, {height});
        const float SLOT_SIDE = {SLOT_SIDE}.0, SLOT_COLUMNS = {SLOT_COLUMNS}.0, SLOTS_TOP = {ascii_height}.0;"
    )
}

/// How far inside a glyph a point lies, in ems. The point is in ems from the glyph's centre.
fn depth_inside(number: usize, x: f32, y: f32) -> f32 {
    let [left, top, width, height] = CELLS[number];
    let (x, y) =
        (((x - left) * EM - 0.5).clamp(0.0, width - 2.0), ((y - top) * EM - 0.5).clamp(0.0, height - 2.0));
    let corner =
        (number / COLUMNS * CELL.1 + y as usize) * ASCII_SIZE.0 + number % COLUMNS * CELL.0 + x as usize;
    let row = |first: usize| lerp(PACKED[first].into(), PACKED[first + 1].into(), x.fract());
    (lerp(row(corner), row(corner + ASCII_SIZE.0), y.fract()) / 255.0 - 0.5) * 2.0 * SPREAD / EM
}

/// The share of each pixel that a glyph covers, row by row.
fn tile(number: usize, width: usize, height: usize) -> Vec<f32> {
    let pixel = |index: usize| {
        let cover = |(across, down): (f32, f32)| {
            let x = (((index % width) as f32 + across) / width as f32 - 0.5) * TILE.x;
            let y = (((index / width) as f32 + down) / height as f32 - 0.5) * TILE.y;
            (0.5 + depth_inside(number, x, y) * height as f32 * 2.0).clamp(0.0, 1.0)
        };
        [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(cover).iter().sum::<f32>() / 4.0
    };
    (0..width * height).map(pixel).collect()
}

/// Lays printable ASCII side by side, each glyph in a tile of that many pixels. A wash of its colour fills the tile.
/// The ink is in alpha, and the mean ink of the whole tile in the colour.
pub fn strip(width: usize, height: usize) -> Texture2D {
    let mut texels = vec![[0; 4]; width * PRINTABLE * height];
    for number in 0..PRINTABLE {
        let covers = tile(number, width, height);
        let mean_cover = covers.iter().sum::<f32>() / covers.len() as f32;
        let is_a_speck = SPECKS.contains(&(b' ' + number as u8));
        let wash = if is_a_speck { 0.0 } else { 0.17 + 0.14 * mean_cover.sqrt() };
        let ink = |cover: f32| (lerp(wash, 1.0, cover) * 255.0) as u8;
        let mean = ink(mean_cover);
        for (index, cover) in covers.into_iter().enumerate() {
            let (column, row) = (index % width, index / width);
            texels[(row * PRINTABLE + number) * width + column] = [mean, mean, mean, ink(cover)];
        }
    }
    Texture2D::from_rgba8((width * PRINTABLE) as u16, height as u16, texels.as_flattened())
}
