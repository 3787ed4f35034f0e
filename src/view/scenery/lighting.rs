//! The fight's light on a coarse grid, with the shade of whatever must be seen, and shockwaves.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::base::{Rect, Vec2};
use crate::content::{ARENA, Nature};
use crate::view::{Colour, Moment, ease_out};

const CELL: f32 = 20.0;
/// Light spills a little past the arena. The outermost cells stay dark, as the whole window beyond takes their colour.
pub const LIT_AREA: Rect = ARENA.grown(4.0 * CELL);
/// Columns and rows.
pub const LIT_GRID: (usize, usize) = ((LIT_AREA.w / CELL) as usize, (LIT_AREA.h / CELL) as usize);
const CELLS: usize = LIT_GRID.0 * LIT_GRID.1;
/// Light lingers for about this long, so that rapid fire is a glow and no flicker.
const AFTERGLOW_SECONDS: f32 = 0.3;
/// Between two frames, lamps may light so many cells. Any more are dropped.
const MOST_WORK: usize = 6_000;
/// The mean of the cells' red, green and blue together, above which all are turned down.
const USUAL_LIGHT: f32 = 0.22;
/// So many enemies shade nearly all of the arena that they are in, and more would only cost time.
const MOST_SHADES: usize = 1_000;
/// A flock's member, and any enemy smaller than this, casts only so much shade in all.
const SPECK_RADIUS: f32 = 7.0;
const SPECK_DEPTH: i32 = 170;
/// The place dims as the number of enemies goes through this range, by at most a step a tick.
const THRONG: Range<usize> = 150..550;
const THRONG_STEP: f32 = 0.004;
pub const MOST_RIPPLES: usize = 4;

/// Row by row: the light's red, green and blue, and the shade.
pub type Texels = [[u8; 4]; CELLS];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ripple {
    pub centre: Vec2,
    pub radius: f32,
    pub strength: f32,
}

struct Shockwave {
    centre: Vec2,
    reach: f32,
    /// How far through its life it is.
    share: f32,
}

pub struct Lighting {
    cells: Box<[[f32; 3]; CELLS]>,
    shockwaves: ArrayVec<Shockwave, MOST_RIPPLES>,
    work: usize,
    /// With no scenery to light, it does no work.
    pub is_off: bool,
    /// From zero to one: how far the place has darkened for a boss.
    pub gloom: f32,
    /// From zero to one: how thick the horde has lately been.
    pub(super) throng: f32,
}

impl Default for Lighting {
    fn default() -> Lighting {
        Lighting {
            cells: Box::new([[0.0; 3]; CELLS]),
            shockwaves: ArrayVec::new(),
            work: 0,
            is_off: false,
            gloom: 0.0,
            throng: 0.0,
        }
    }
}

/// Each inner cell within `radius`, and a share that falls from one at the centre to zero at the rim.
#[inline(always)]
fn for_each_cell(centre: Vec2, radius: f32, mut visit: impl FnMut(usize, f32)) {
    let (x, y) = ((centre.x - LIT_AREA.x) / CELL - 0.5, (centre.y - LIT_AREA.y) / CELL - 0.5);
    let (reach, fall) = (radius / CELL, (CELL / radius) * (CELL / radius));
    let span = |middle: f32, count: usize| {
        ((middle - reach + 1.0) as i32).max(1)..((middle + reach + 1.0) as i32).min(count as i32 - 1)
    };
    for row in span(y, LIT_GRID.1) {
        for column in span(x, LIT_GRID.0) {
            let (across, down) = (column as f32 - x, row as f32 - y);
            let share = 1.0 - (across * across + down * down) * fall;
            if share > 0.0 {
                visit(row as usize * LIT_GRID.0 + column as usize, share);
            }
        }
    }
}

impl Lighting {
    /// One flash. A power of one lights its middle well.
    pub fn flash(&mut self, centre: Vec2, radius: f32, colour: Colour, power: f32) {
        if self.work < MOST_WORK && !self.is_off {
            let [red, green, blue, _] = colour.bytes().map(|part| f32::from(part) * power / 255.0);
            for_each_cell(centre, radius, |index, share| {
                let (cell, share) = (&mut self.cells[index], share * share);
                *cell = [cell[0] + red * share, cell[1] + green * share, cell[2] + blue * share];
                self.work += 1;
            });
        }
    }

    /// A lamp that shines for so many seconds. Kept up, it is as bright as a flash of the same power.
    pub fn shine(&mut self, centre: Vec2, radius: f32, colour: Colour, power: f32, seconds: f32) {
        self.flash(centre, radius, colour, power * seconds / AFTERGLOW_SECONDS);
    }

    /// When there are too many, it takes the place of a smaller one.
    pub fn shockwave(&mut self, centre: Vec2, reach: f32) {
        let wave = Shockwave { centre, reach, share: 0.0 };
        if !self.shockwaves.is_full() {
            self.shockwaves.push(wave);
        } else if let Some(smaller) = self.shockwaves.iter_mut().find(|other| other.reach * 1.3 < reach) {
            *smaller = wave;
        }
    }

    /// Once a tick. It follows slowly, so that a great blast doesn't flash the whole place.
    pub fn count_the_horde(&mut self, enemies: usize) {
        let throng = (enemies.saturating_sub(THRONG.start) as f32 / THRONG.len() as f32).min(1.0);
        self.throng += (throng - self.throng).clamp(-THRONG_STEP, THRONG_STEP);
    }

    pub fn advance(&mut self, seconds: f32) {
        // Taking a little off as well ends at zero, rather than in numbers so small that they are slow.
        let (kept, lost) = (libm::expf(-seconds / AFTERGLOW_SECONDS), seconds * 0.02);
        for part in self.cells.as_flattened_mut() {
            let left = *part * kept - lost;
            *part = if left > 0.0 { left } else { 0.0 };
        }
        self.shockwaves.retain(|wave| {
            wave.share += seconds / (0.45 + wave.reach / 700.0);
            wave.share < 1.0
        });
        self.work = 0;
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

    pub(super) fn paint(&self, texels: &mut Texels, moment: Moment, strength: f32) {
        // As an eye does, it adapts: when all is lit, only the brightest shows.
        let total: f32 = self.cells.iter().step_by(7).map(|[red, green, blue]| red + green + blue).sum();
        let exposure = (USUAL_LIGHT * (CELLS / 7) as f32 / total.max(1.0)).min(1.0);
        for (texel, &[red, green, blue]) in texels.iter_mut().zip(self.cells.iter()) {
            if red + green + blue == 0.0 {
                *texel = [0; 4];
                continue;
            }
            // However many lamps there are, their sum keeps its hue and stays in range.
            let most = red + green * 0.5 + blue;
            let most = if most > green { most } else { green };
            let scale = 255.0 * strength * exposure / (0.7 + most * exposure);
            let byte = |part: f32| (part * scale) as i32 as u8;
            *texel = [byte(red), byte(green), byte(blue), 0];
        }
        cast_shade(texels, moment);
    }
}

/// Darkens the scenery behind a box, and softly round it. A depth of one is the darkest.
pub fn shade_box(texels: &mut Texels, area: Rect, depth: f32) {
    let span = |from: f32, to: f32, count: usize| {
        ((from / CELL) as i32).max(1) as usize..((to / CELL) as i32 + 1).clamp(0, count as i32 - 1) as usize
    };
    let (area, depth) =
        (Rect { x: area.x - LIT_AREA.x, y: area.y - LIT_AREA.y, ..area }, (depth * 255.0) as u8);
    for row in span(area.y, area.bottom(), LIT_GRID.1) {
        for column in span(area.x, area.right(), LIT_GRID.0) {
            let shade = &mut texels[row * LIT_GRID.0 + column][3];
            *shade = depth.max(*shade);
        }
    }
}

#[inline(always)]
fn deepen(texel: &mut [u8; 4], depth: i32) {
    texel[3] = (i32::from(texel[3]) + depth).min(255) as u8;
}

/// Shared among the four cells round a point near the arena. For a horde it is much quicker than a disc.
#[inline(always)]
fn shade_speck(texels: &mut Texels, centre: Vec2) {
    // In sixteenths of a cell.
    let along = |offset: f32| (offset * (16.0 / CELL)) as i32 - 8;
    let (x, y) = (along(centre.x - LIT_AREA.x), along(centre.y - LIT_AREA.y));
    let (corner, right, low) = ((y >> 4) as usize * LIT_GRID.0 + (x >> 4) as usize, x & 15, y & 15);
    for (row, share) in [(corner, 16 - low), (corner + LIT_GRID.0, low)] {
        deepen(&mut texels[row], (SPECK_DEPTH * share * (16 - right)) >> 8);
        deepen(&mut texels[row + 1], (SPECK_DEPTH * share * right) >> 8);
    }
}

fn cast_shade(texels: &mut Texels, moment: Moment) {
    let (world, enemies) = (moment.world, moment.world.enemies().columns());
    // One that has just left is still drawn inside, between its ticks.
    let near = (0..enemies.len()).filter(|&index| ARENA.grown(CELL).contains(enemies.pos[index]));
    let near = near.take(MOST_SHADES);
    let is_a_speck = |&index: &usize| enemies.member[index].is_some() || enemies.radius[index] < SPECK_RADIUS;
    near.clone().filter(is_a_speck).for_each(|index| shade_speck(texels, enemies.pos[index]));
    let mut shade = |centre: Vec2, radius: f32, depth: f32| {
        for_each_cell(centre, radius, |index, share| deepen(&mut texels[index], (share * depth) as i32));
    };
    for index in near.filter(|index| !is_a_speck(index)) {
        shade(enemies.pos[index], enemies.radius[index] + 16.0, 200.0);
    }
    if let Some(boss) = world.enemies().boss() {
        let standing = (0..boss.glyphs().len()).step_by(5).filter(|&glyph| boss.stands(glyph));
        standing.for_each(|glyph| shade(boss.glyphs().pos[glyph], 52.0, 90.0));
    }
    world.field().hostile_shots().pos.iter().for_each(|&pos| shade(pos, 36.0, 300.0));
    world.field().pickups().pos.iter().for_each(|&pos| shade(pos, 18.0, 80.0));
    for feature in world.field().terrain().features().rows().filter(|row| row.kind.nature != Nature::Mist) {
        shade(feature.pos, feature.kind.radius + 16.0, 260.0);
    }
    for mark in world.field().marks().rows().filter(|mark| mark.from == mark.to) {
        shade(mark.from, mark.radius.min(100.0) + 24.0, 200.0);
    }
    world.players().iter().for_each(|player| shade(moment.ship_of(player), 62.0, 330.0));
}
