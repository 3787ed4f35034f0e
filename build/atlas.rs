//! Bakes printable ASCII and the four suits into one atlas: a distance field, which stays crisp at any size, and a
//! blurred copy for glow.

use std::fmt::Write;
use std::path::Path;

/// How many texels make an em.
pub const EM: usize = 36;
/// A glyph is first drawn with this many pixels to a texel, each way.
const OVERSAMPLING: usize = 4;
/// Room round each glyph for its glow, in texels.
const PADDING: usize = 9;
/// The distance field spans this many texels on each side of an edge.
const SPREAD: f32 = 4.0;
/// The standard deviation of the glow's blur, in texels.
const BLUR: f32 = 4.1;
/// The width and height that each glyph has in the atlas, in texels.
const CELL: (usize, usize) = (44, 58);
const COLUMNS: usize = 16;
const SIZE: (usize, usize) = (CELL.0 * COLUMNS, CELL.1 * 7);
/// The suits follow ASCII in the atlas, in the order of `Suit`.
pub const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];
/// The middle of a line of text, in ems above the baseline.
pub const MIDLINE: f32 = 0.36;

/// A glyph's outline, drawn large.
struct Raster {
    width: usize,
    height: usize,
    coverage: Vec<u8>,
}

impl Raster {
    fn is_inside(&self, x: i32, y: i32) -> bool {
        let on_raster = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        on_raster && self.coverage[y as usize * self.width + x as usize] > 127
    }

    fn inside_points(&self) -> Vec<(i32, i32)> {
        let all = (0..self.height as i32).flat_map(|y| (0..self.width as i32).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.is_inside(x, y)).collect()
    }

    /// The distance and glow of each texel of the padded glyph, row by row.
    fn bake(&self, columns: usize, rows: usize) -> Vec<[u8; 2]> {
        let inside = self.inside_points();
        let on_edge = |&(x, y): &(i32, i32)| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(a, b)| !self.is_inside(x + a, y + b))
        };
        let edge: Vec<_> = inside.iter().copied().filter(on_edge).collect();
        // One pixel in each texel is enough to blur.
        let sparse: Vec<_> = inside.iter().copied().filter(|(x, y)| x % 4 == 0 && y % 4 == 0).collect();
        let scale = OVERSAMPLING as f32;
        let texel = |index: usize| {
            let at = |texel: usize| (texel as f32 - PADDING as f32 + 0.5) * scale - 0.5;
            let (x, y) = (at(index % columns), at(index / columns));
            let squared =
                |&(a, b): &(i32, i32)| ((a as f32 - x).powi(2) + (b as f32 - y).powi(2)) / (scale * scale);
            let to_edge = edge.iter().map(squared).fold(f32::MAX, f32::min).sqrt();
            let side = if self.is_inside(x.round() as i32, y.round() as i32) { 1.0 } else { -1.0 };
            let distance = 0.5 + (side * to_edge + 0.5 / scale) / (2.0 * SPREAD);
            let blurred: f32 = sparse.iter().map(|point| (-squared(point) / (2.0 * BLUR * BLUR)).exp()).sum();
            let glow = blurred / (std::f32::consts::TAU * BLUR * BLUR) * 1.15 - 0.01;
            // The glow's lowest bit is cleared, so that it compresses better.
            [(distance * 255.0) as u8, (glow * 255.0) as u8 & !1]
        };
        (0..columns * rows).map(texel).collect()
    }
}

/// Returns all the distances, and then each glow's difference from what its neighbours predict. `renderer/atlas.rs`
/// undoes this. Once the page is compressed this is a quarter smaller than a PNG, and it needs no image decoder.
fn pack(texels: &[[u8; 2]]) -> Vec<u8> {
    let prediction_error = |index: usize| {
        let glow = |back: usize| index.checked_sub(back).map_or(0, |earlier| texels[earlier][1]);
        glow(0).wrapping_sub(glow(1)).wrapping_sub(glow(SIZE.0)).wrapping_add(glow(SIZE.0 + 1))
    };
    texels.iter().map(|texel| texel[0]).chain((0..texels.len()).map(prediction_error)).collect()
}

pub fn write(font: &fontdue::Font, folder: &Path) -> crate::Result<()> {
    let glyphs = (' '..='~').chain(SUITS);
    let count = glyphs.clone().count();
    let (mut texels, mut cells) = (vec![[0; 2]; SIZE.0 * SIZE.1], String::new());
    for (number, glyph) in glyphs.enumerate() {
        let em = (EM * OVERSAMPLING) as f32;
        let (metrics, coverage) = font.rasterize(glyph, em);
        let padded = |pixels: usize| pixels.div_ceil(OVERSAMPLING) + 2 * PADDING;
        let (columns, rows) = (padded(metrics.width), padded(metrics.height));
        assert!(columns <= CELL.0 && rows <= CELL.1, "{glyph} does not fit its cell");
        let (left, top) = (number % COLUMNS * CELL.0, number / COLUMNS * CELL.1);
        let baked = Raster { width: metrics.width, height: metrics.height, coverage }.bake(columns, rows);
        for (row, line) in baked.chunks(columns).enumerate() {
            texels[(top + row) * SIZE.0 + left..][..columns].copy_from_slice(line);
        }
        let margin = PADDING as f32 / EM as f32;
        let x = (metrics.xmin as f32 - metrics.advance_width / 2.0) / em - margin;
        let y = MIDLINE - (metrics.ymin + metrics.height as i32) as f32 / em - margin;
        write!(cells, "{:?},", [x, y, columns as f32, rows as f32])?;
    }
    let shader_constants = format!(
        "const float EM = {EM}.0, PADDING = {PADDING}.0, SPREAD = {SPREAD:?}, COLUMNS = {COLUMNS}.0; const int GLYPHS = {count}; const vec2 CELL = vec2{CELL:?};"
    );
    let table = format!(
        "#[allow(clippy::approx_constant)]\npub const CELLS: [Cell; {count}] = [{cells}];
        const ASCII_CONSTANTS: &str = {shader_constants:?};
        pub const ASCII_SIZE: (usize, usize) = {SIZE:?}; const CELL: (usize, usize) = {CELL:?};
        const COLUMNS: usize = {COLUMNS}; pub const EM: f32 = {EM}.0; pub const SPREAD: f32 = {SPREAD:?};
        pub const BLUR: f32 = {BLUR:?};"
    );
    std::fs::write(folder.join("atlas.rs"), table)?;
    std::fs::write(folder.join("atlas.bin"), pack(&texels))?;
    Ok(())
}
