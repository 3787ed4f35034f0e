//! The fight's light on a coarse grid, the shade behind whatever must be seen clearly, and shockwaves.

use std::ops::Range;

use arrayvec::ArrayVec;
use wide::{f32x4, i32x4};

use crate::base::{Rect, Vec2};
use crate::content::{ARENA, Nature};
use crate::sim::World;
use crate::view::{Colour, Moment, ease_out};

const CELL: f32 = 20.0;
/// Light spills a little past the arena. The outermost cells stay dark, as the whole window beyond takes their colour.
pub const LIT_AREA: Rect = ARENA.grown(4.0 * CELL);
/// The grid has this many columns and rows.
pub const LIT_GRID: (usize, usize) = ((LIT_AREA.w / CELL) as usize, (LIT_AREA.h / CELL) as usize);
const CELLS: usize = LIT_GRID.0 * LIT_GRID.1;
/// Light lingers for about this long, so that rapid fire is a glow and no flicker.
const AFTERGLOW_SECONDS: f32 = 0.3;
/// Lights may touch this many cells between two frames. Any further lights are dropped.
const MOST_CELLS_LIT: usize = 6_000;
/// When the cells' mean of red plus green plus blue is above this, all the light is turned down.
const USUAL_LIGHT: f32 = 0.22;
/// This many enemies already shade nearly all of the arena, and more would only cost time.
const MOST_SHADING_ENEMIES: usize = 1_000;
/// A speck is a flock's member, or any enemy with a smaller radius than this.
const SPECK_RADIUS: f32 = 7.0;
/// A speck casts this much shade in all, where 255 is full shade on one cell.
const SPECK_SHADE: f32 = 170.0;
/// `horde_density` goes from zero to one over these numbers of enemies, by at most `HORDE_STEP` a tick.
const HORDE_SIZES: Range<usize> = 30..300;
const HORDE_STEP: f32 = 0.004;
pub const MOST_RIPPLES: usize = 4;

/// Each texel holds the light's red, green and blue, and then the shade. They run row by row.
pub type Texels = [[u8; 4]; CELLS];

/// One number for each cell, row by row. They are worked on four at a time.
type Plane = [f32; CELLS];
const _: () = assert!(CELLS.is_multiple_of(4));

/// A shockwave as it is at one moment, for the shader.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ripple {
    pub centre: Vec2,
    pub radius: f32,
    pub strength: f32,
}

struct Shockwave {
    centre: Vec2,
    /// Its radius at the end of its life.
    reach: f32,
    /// This runs from zero to one over its life.
    share: f32,
}

pub struct Lighting {
    /// These hold the red, the green and the blue.
    planes: Box<[Plane; 3]>,
    shockwaves: ArrayVec<Shockwave, MOST_RIPPLES>,
    /// Lights have touched this many cells since the last frame.
    cells_lit: usize,
    /// Lights are ignored while there is no scenery to light.
    pub is_off: bool,
    /// How far the scenery has darkened for a boss, from zero to one.
    pub gloom: f32,
    /// How thick the horde has lately been, from zero to one.
    pub(super) horde_density: f32,
}

impl Default for Lighting {
    fn default() -> Lighting {
        Lighting {
            planes: Box::new([[0.0; CELLS]; 3]),
            shockwaves: ArrayVec::new(),
            cells_lit: 0,
            is_off: false,
            gloom: 0.0,
            horde_density: 0.0,
        }
    }
}

/// Visits the inner cells round a circle, four in a row at a time. It gives the first one's index, and for each a share
/// that falls from one at the centre to zero at the rim.
#[inline(always)]
fn for_each_four(centre: Vec2, radius: f32, mut visit: impl FnMut(usize, f32x4)) {
    let (x, y) = ((centre.x - LIT_AREA.x) / CELL - 0.5, (centre.y - LIT_AREA.y) / CELL - 0.5);
    let reach = radius / CELL;
    let fall = (CELL / radius) * (CELL / radius);
    let span = |middle: f32, count: usize| {
        ((middle - reach + 1.0) as i32).max(1)..((middle + reach + 1.0) as i32).min(count as i32 - 1)
    };
    let rows = span(y, LIT_GRID.1);
    for first in span(x, LIT_GRID.0).step_by(4) {
        let columns = f32x4::from_array([0.0, 1.0, 2.0, 3.0]) + first as f32;
        let is_inner = columns.simd_lt(f32x4::splat(LIT_GRID.0 as f32 - 1.0));
        let in_the_middle_row = (1.0 - (columns - x) * (columns - x) * fall) & is_inner;
        for row in rows.clone() {
            let down = row as f32 - y;
            let shares = (in_the_middle_row - down * down * fall).fast_max(f32x4::ZERO);
            visit(row as usize * LIT_GRID.0 + first as usize, shares);
        }
    }
}

#[inline(always)]
fn add_four(plane: &mut Plane, first: usize, amounts: f32x4) {
    if let Some(cells) = plane[first..].first_chunk_mut() {
        *cells = (f32x4::from_array(*cells) + amounts).to_array();
    }
}

fn density_of(enemies: usize) -> f32 {
    (enemies.saturating_sub(HORDE_SIZES.start) as f32 / HORDE_SIZES.len() as f32).min(1.0)
}

impl Lighting {
    /// A battle that is under way starts with its scenery as dim as it would be by now.
    pub fn joining(world: &World) -> Lighting {
        let gloom = if world.enemies().boss().is_some() { 1.0 } else { 0.0 };
        Lighting { gloom, horde_density: density_of(world.enemies().len()), ..Lighting::default() }
    }

    /// Adds a single flash. A power of one lights its middle well.
    pub fn flash(&mut self, centre: Vec2, radius: f32, colour: Colour, power: f32) {
        if self.cells_lit < MOST_CELLS_LIT && !self.is_off {
            let parts = colour.bytes().map(|part| f32::from(part) * power / 255.0);
            for_each_four(centre, radius, |first, shares| {
                for (plane, part) in self.planes.iter_mut().zip(parts) {
                    add_four(plane, first, shares * shares * part);
                }
                self.cells_lit += shares.simd_gt(f32x4::ZERO).to_bitmask().count_ones() as usize;
            });
        }
    }

    /// Adds a steady light for that many seconds. Repeated each frame, it is as bright as a flash of the same power.
    pub fn shine(&mut self, centre: Vec2, radius: f32, colour: Colour, power: f32, seconds: f32) {
        self.flash(centre, radius, colour, power * seconds / AFTERGLOW_SECONDS);
    }

    /// When there are too many shockwaves, a new one replaces a clearly smaller one.
    pub fn shockwave(&mut self, centre: Vec2, reach: f32) {
        let wave = Shockwave { centre, reach, share: 0.0 };
        if !self.shockwaves.is_full() {
            self.shockwaves.push(wave);
        } else if let Some(smaller) = self.shockwaves.iter_mut().find(|other| other.reach * 1.3 < reach) {
            *smaller = wave;
        }
    }

    /// Call this once a tick. The dimming follows slowly, so that a great blast doesn't flash the whole place.
    pub fn set_horde_size(&mut self, enemies: usize) {
        self.horde_density += (density_of(enemies) - self.horde_density).clamp(-HORDE_STEP, HORDE_STEP);
    }

    pub fn advance(&mut self, seconds: f32) {
        // The small subtraction ends the decay at zero, rather than in subnormal numbers, which are slow.
        let kept = libm::expf(-seconds / AFTERGLOW_SECONDS);
        let lost = seconds * 0.02;
        for cells in self.planes.as_flattened_mut().as_chunks_mut().0 {
            *cells = (f32x4::from_array(*cells) * kept - lost).fast_max(f32x4::ZERO).to_array();
        }
        self.shockwaves.retain(|wave| {
            wave.share += seconds / (0.45 + wave.reach / 700.0);
            wave.share < 1.0
        });
        self.cells_lit = 0;
    }

    pub(super) fn ripples(&self) -> [Ripple; MOST_RIPPLES] {
        std::array::from_fn(|index| {
            self.shockwaves.get(index).map_or(Ripple::default(), |wave| Ripple {
                centre: wave.centre,
                radius: wave.reach * (wave.share + ease_out(wave.share)) / 2.0,
                strength: (1.0 - wave.share) * (wave.share * 8.0).min(1.0) * (wave.reach / 220.0).min(1.0),
            })
        })
    }

    /// Writes the light, scaled by `strength`, and the shade into the texels.
    pub(super) fn paint(&self, texels: &mut Texels, moment: Moment, strength: f32) {
        let ([red, green, blue], shade) = (&*self.planes, &shade_of(moment));
        let [red, green, blue, shade] =
            [red, green, blue, shade].map(|plane| plane.as_chunks().0.iter().copied().map(f32x4::from_array));
        let lights = red.zip(green).zip(blue);
        // The more light there is in all, the lower the exposure.
        let total: f32x4 = lights.clone().map(|((red, green), blue)| red + green + blue).sum();
        let exposure = (USUAL_LIGHT * CELLS as f32 / total.reduce_add().max(1.0)).min(1.0);
        for ((texels, ((red, green), blue)), shade) in
            texels.as_chunks_mut().0.iter_mut().zip(lights).zip(shade)
        {
            // However many lights there are, their sum keeps its hue and stays in range.
            let most = (red + green * 0.5 + blue).fast_max(green);
            let scale = 255.0 * strength * exposure / (0.7 + most * exposure);
            let byte = |part: f32x4| part.fast_min(f32x4::splat(255.0)).fast_trunc_int();
            let words: i32x4 =
                byte(red * scale) | byte(green * scale) << 8 | byte(blue * scale) << 16 | byte(shade) << 24;
            *texels = words.to_array().map(i32::to_le_bytes);
        }
    }
}

/// Darkens the scenery behind a box, and softly round it. A depth of one is the darkest.
pub fn shade_box(texels: &mut Texels, area: Rect, depth: f32) {
    let span = |from: f32, to: f32, count: usize| {
        let first = ((from / CELL) as i32).max(1);
        let end = ((to / CELL) as i32 + 1).clamp(0, count as i32 - 1);
        first as usize..end as usize
    };
    let area = Rect { x: area.x - LIT_AREA.x, y: area.y - LIT_AREA.y, ..area };
    let depth = (depth * 255.0) as u8;
    for row in span(area.y, area.bottom(), LIT_GRID.1) {
        for column in span(area.x, area.right(), LIT_GRID.0) {
            let shade = &mut texels[row * LIT_GRID.0 + column][3];
            *shade = depth.max(*shade);
        }
    }
}

/// Shares a speck's shade among the four cells round it. For a horde that is much quicker than a disc each.
#[inline(always)]
fn shade_speck(plane: &mut Plane, centre: Vec2) {
    let (x, y) = ((centre.x - LIT_AREA.x) * (1.0 / CELL) - 0.5, (centre.y - LIT_AREA.y) * (1.0 / CELL) - 0.5);
    let (column, row) = (x as i32, y as i32);
    let (right, low) = (x - column as f32, y - row as f32);
    let corner = row as usize * LIT_GRID.0 + column as usize;
    for (left, share) in [(corner, 1.0 - low), (corner + LIT_GRID.0, low)] {
        plane[left] += SPECK_SHADE * share * (1.0 - right);
        plane[left + 1] += SPECK_SHADE * share * right;
    }
}

fn shade_disc(plane: &mut Plane, centre: Vec2, radius: f32, depth: f32) {
    for_each_four(centre, radius, |first, shares| add_four(plane, first, shares * depth));
}

/// Returns the shade on each cell, where 255 is full.
fn shade_of(moment: Moment) -> Plane {
    let mut plane = [0.0; CELLS];
    let world = moment.world;
    let enemies = moment.world.enemies().columns();
    // An enemy that has just left is still drawn inside the arena, between its ticks.
    let near = (0..enemies.len()).filter(|&index| ARENA.grown(CELL).contains(enemies.pos[index]));
    for index in near.take(MOST_SHADING_ENEMIES) {
        if enemies.member[index].is_some() || enemies.radius[index] < SPECK_RADIUS {
            shade_speck(&mut plane, enemies.pos[index]);
        } else {
            shade_disc(&mut plane, enemies.pos[index], enemies.radius[index] + 16.0, 200.0);
        }
    }
    let mut shade = |centre, radius, depth| shade_disc(&mut plane, centre, radius, depth);
    if let Some(boss) = world.enemies().boss() {
        let standing = (0..boss.glyphs().len()).step_by(5).filter(|&glyph| boss.stands(glyph));
        for glyph in standing {
            shade(boss.glyphs().pos[glyph], 52.0, 90.0);
        }
    }
    for &pos in &world.field().hostile_shots().pos {
        shade(pos, 36.0, 300.0);
    }
    for &pos in &world.field().pickups().pos {
        shade(pos, 18.0, 80.0);
    }
    for feature in world.field().terrain().features().rows().filter(|row| row.kind.nature != Nature::Mist) {
        shade(feature.pos, feature.kind.radius + 16.0, 260.0);
    }
    for mark in world.field().marks().rows().filter(|mark| mark.from == mark.to) {
        shade(mark.from, mark.radius.min(100.0) + 24.0, 200.0);
    }
    for player in world.players() {
        shade(moment.ship_of(player), 62.0, 330.0);
    }
    plane
}
