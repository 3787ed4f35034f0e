//! One picture: glyphs, boxes and light, in the order in which they are drawn.

use std::f32::consts::TAU;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::letters::LetterSlots;
use super::scenery::{Scenery, Texels, shade_box};
use super::{Colour, Edge, Figure, Ink, Pose, Quad, Transcript, Transform};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Sprite, Suit};

/// A frame drops any quads beyond this many.
pub const MOST_QUADS: usize = 45_000;
/// This many glyphs of a sprite's core, its bright part, are drawn last. Any more are drawn in their turn.
const MOST_CORE_GLYPHS: usize = 16;
/// The share of a halo's radius that is painted. The rest would be too dim to be worth its pixels.
const HALO_REACH: f32 = 0.87;

pub struct Frame {
    quads: Vec<Quad>,
    /// These quads are the ones of which a battle has thousands: shots, pickups, and enemies other than the boss.
    crowd: Range<usize>,
    /// This combines the transforms of all the calls of `through` that are under way.
    transform: Transform,
    pub scenery: Option<Scenery>,
    /// This light and shade falls on the scenery.
    pub light: Box<Texels>,
    /// This is the whole window, in stage units.
    pub visible: Rect,
    /// This is the part of the window that is clear of notches.
    pub usable: Rect,
    /// How many times their usual size a battle's sentences are.
    pub text_scale: f32,
    /// The glow of a battle's harmless layers keeps this share of its area. It is less than one on a slow device.
    pub harmless_glow: f32,
    /// These texts did not fit their room, or could not be drawn. Tests expect none.
    pub overflows: Vec<String>,
    pub transcript: Transcript,
    pub letters: LetterSlots,
}

impl Default for Frame {
    fn default() -> Frame {
        Frame {
            quads: Vec::with_capacity(MOST_QUADS),
            crowd: 0..0,
            transform: Transform::IDENTITY,
            scenery: None,
            light: Box::new([[0; 4]; _]),
            visible: ARENA,
            usable: ARENA,
            text_scale: 1.0,
            harmless_glow: 1.0,
            overflows: Vec::new(),
            transcript: Transcript::default(),
            letters: LetterSlots::default(),
        }
    }
}

impl Frame {
    pub fn begin(&mut self, visible: Rect, usable: Rect) {
        self.quads.clear();
        self.crowd = 0..0;
        self.scenery = None;
        self.overflows.clear();
        self.transcript.clear();
        self.letters.begin_frame();
        self.visible = visible;
        self.usable = usable;
        self.transform = Transform::IDENTITY;
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn crowd(&self) -> Range<usize> {
        self.crowd.clone()
    }

    pub fn begin_crowd(&mut self) {
        self.crowd = self.quads.len()..self.quads.len();
    }

    pub fn end_crowd(&mut self) {
        self.crowd.end = self.quads.len();
    }

    /// Returns the "ink" of the glyphs from index `first` on: the sum of their squared sizes, each times its opacity.
    pub fn ink_since(&self, first: usize) -> f32 {
        let ink = |quad: &Quad| match quad.figure {
            Figure::Glyph { size, .. } => size * size * f32::from(quad.colour.alpha()),
            _ => 0.0,
        };
        self.quads[first..].iter().map(ink).sum::<f32>() / 255.0
    }

    /// Fades the quads from index `first` on by `opacity`, and their halos by `light` as well.
    pub fn dim_since(&mut self, first: usize, opacity: f32, light: f32) {
        if opacity * light < 1.0 {
            let [solid, halo] = [opacity, opacity * light].map(|share| (share.min(1.0) * 65_536.0) as u32);
            for quad in &mut self.quads[first..] {
                let share = if let Figure::Halo { .. } = quad.figure { halo } else { solid };
                quad.colour = quad.colour.with_alpha(((u32::from(quad.colour.alpha()) * share) >> 16) as u8);
            }
        }
    }

    /// Takes the glyphs from index `first` on down to this share of their ink. They shrink as well as fade, because a
    /// colour that only fades looks muddy.
    pub fn thin_since(&mut self, first: usize, share: f32) {
        if share < 1.0 {
            // A glyph's ink is its opacity times the square of its size.
            let scale = share.cbrt();
            for quad in &mut self.quads[first..] {
                if let Figure::Glyph { size, .. } = &mut quad.figure {
                    *size *= scale;
                    quad.colour = quad.colour.faded(scale);
                } else {
                    quad.colour = quad.colour.faded(share);
                }
            }
        }
    }

    /// Makes the glyphs from that index on larger, brighter and thicker.
    pub fn embolden_since(&mut self, first: usize) {
        for quad in &mut self.quads[first..] {
            if let Figure::Glyph { size, edge, .. } = &mut quad.figure {
                // The glyphs of a heavy shape touch already.
                *size *= if *edge == Edge::Swollen { 1.08 } else { 1.3 };
                *edge = if *edge == Edge::None { Edge::Bold } else { *edge };
                quad.colour = quad.colour.mix(Colour::WHITE.with_alpha(quad.colour.alpha()), 0.15);
            }
        }
    }

    /// Narrows the glow of those quads to this share of its area.
    pub fn narrow_glow(&mut self, quads: Range<usize>, share: f32) {
        let scale = share.sqrt();
        for quad in &mut self.quads[quads] {
            match &mut quad.figure {
                Figure::Glyph { glow, .. } => *glow *= share,
                Figure::Halo { half } => *half = *half * scale,
                Figure::Box { .. } | Figure::Shadow { .. } => {}
            }
        }
    }

    /// Changes the colour of each quad from index `first` on, and keeps its opacity. Returns the area of their glow,
    /// which is nearly free to add up on the way.
    #[inline]
    pub fn recolour_since(&mut self, first: usize, change: impl Fn(Colour) -> Colour) -> f32 {
        let mut glow_area = 0.0;
        // Neighbouring quads mostly share a colour, so the latest result of `change` is reused.
        let mut from = Colour::default();
        let mut to = from;
        for quad in &mut self.quads[first..] {
            if quad.colour.with_alpha(0) != from {
                from = quad.colour.with_alpha(0);
                to = change(from);
            }
            if to != from {
                quad.colour = to.with_alpha(quad.colour.alpha());
            }
            glow_area += quad.glow_area();
        }
        glow_area
    }

    /// Makes those quads invisible.
    pub fn hide(&mut self, quads: Range<usize>) {
        for quad in &mut self.quads[quads] {
            quad.colour = Colour::default();
        }
    }

    /// Calls `draw`, and then moves, scales, fades and crops what it drew. Calls may be nested.
    pub fn through(&mut self, transform: Transform, draw: &mut dyn FnMut(&mut Frame)) {
        let first = self.quads.len();
        let crowd = self.crowd();
        let outer = self.transform;
        self.transform = outer.after(transform);
        draw(self);
        self.transform = outer;
        if transform == Transform::IDENTITY {
            return;
        }
        let mut kept = first;
        for index in first..self.quads.len() {
            if let Some(quad) = transform.apply(self.quads[index]) {
                self.quads[kept] = quad;
                kept += 1;
            }
        }
        self.quads.truncate(kept);
        // Cropping removes quads, so a crowd that was drawn inside no longer has its range.
        if transform.crop.is_some() {
            self.crowd = crowd;
        }
    }

    /// Moves each quad from index `first` on.
    pub fn shift_since(&mut self, first: usize, offset: Vec2) {
        if offset != Vec2::ZERO {
            for quad in &mut self.quads[first..] {
                quad.centre += offset;
            }
        }
    }

    /// Turns each quad from index `first` on about a point, clockwise.
    pub fn turn_since(&mut self, first: usize, pivot: Vec2, radians: f32) {
        if radians != 0.0 {
            let heading = Vec2::heading(radians);
            for quad in &mut self.quads[first..] {
                quad.centre = pivot + (quad.centre - pivot).turned_by(heading);
                quad.up = quad.up.turned_by(heading);
            }
        }
    }

    pub(super) fn quads_since(&mut self, first: usize) -> &mut [Quad] {
        &mut self.quads[first..]
    }

    /// Adds words that are drawn at that place to the transcript, unless they can't be seen.
    pub(super) fn transcribe(&mut self, words: &str, at: Vec2, colour: Colour) {
        let Transform { offset, scale, opacity, crop } = self.transform;
        let is_in_view = crop.unwrap_or(self.visible).contains(at * scale + offset);
        if is_in_view && opacity > 0.0 && colour.alpha() > 0 && !words.is_empty() {
            self.transcript.add(words);
        }
    }

    #[inline(always)]
    fn push(&mut self, quad: Quad) {
        // Checking against the capacity lets the compiler leave out the code that grows the list.
        if self.quads.len() < self.quads.capacity() {
            self.quads.push(quad);
        }
    }

    #[inline]
    pub fn glyph(&mut self, code: u8, centre: Vec2, ink: Ink) {
        self.turned_glyph(code, centre, Vec2::UP, ink);
    }

    #[inline]
    pub fn turned_glyph(&mut self, code: u8, centre: Vec2, up: Vec2, ink: Ink) {
        if code != b' ' {
            self.push(Quad { centre, up, colour: ink.colour, figure: ink.figure(code) });
        }
    }

    /// Draws any character of a text. One that has no glyph is a question mark.
    pub(super) fn character(&mut self, character: char, centre: Vec2, ink: Ink) {
        let Some(slot) = (!character.is_ascii()).then(|| self.letters.slot_of(character)).flatten() else {
            return self.glyph(glyph_code(character), centre, ink);
        };
        let [code, bank] = (slot + 256).to_le_bytes();
        let figure = Figure::Glyph { code, bank, size: ink.size, glow: ink.glow, edge: ink.edge };
        self.push(Quad { centre, up: Vec2::UP, colour: ink.colour, figure });
    }

    pub fn fill(&mut self, rect: Rect, corner: f32, colour: Colour) {
        self.outline(rect, corner, rect.w + rect.h, colour);
    }

    pub fn outline(&mut self, rect: Rect, corner: f32, stroke: f32, colour: Colour) {
        let half = vec2(rect.w, rect.h) * 0.5;
        let figure = Figure::Box { half, corner: corner.min(half.x).min(half.y), stroke };
        self.push(Quad { centre: rect.centre(), up: Vec2::UP, colour, figure });
    }

    /// Draws a filled box, turned so that its top is `up`.
    #[inline]
    pub fn tile(&mut self, centre: Vec2, up: Vec2, half: Vec2, colour: Colour) {
        self.push(Quad {
            centre,
            up,
            colour,
            figure: Figure::Box { half, corner: 2.0, stroke: half.y * 2.0 },
        });
    }

    /// Covers everything within `radius` of the segment, or only a rim that is `stroke` deep.
    pub fn capsule(&mut self, from: Vec2, to: Vec2, radius: f32, stroke: f32, colour: Colour) {
        let figure =
            Figure::Box { half: vec2(radius, radius + from.distance(to) / 2.0), corner: radius, stroke };
        self.push(Quad { centre: from.lerp(to, 0.5), up: from.toward(to), colour, figure });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.capsule(centre, centre, radius, radius * 2.0, colour);
    }

    /// Darkens the scenery behind an area, so that text there can be read. A depth of one is the darkest.
    pub fn shade(&mut self, area: Rect, depth: f32) {
        let area = self.transform.carry(area);
        shade_box(&mut self.light, self.transform.crop.map_or(area, |crop| crop.clipped(area)), depth);
    }

    pub fn shadow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.push(Quad { centre, up: Vec2::UP, colour, figure: Figure::Shadow { radius } });
    }

    pub fn halo(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.oval_halo(centre, Vec2::UP, vec2(radius, radius), colour);
    }

    pub fn oval_halo(&mut self, centre: Vec2, up: Vec2, half: Vec2, colour: Colour) {
        self.push(Quad { centre, up, colour, figure: Figure::Halo { half: half * HALO_REACH } });
    }

    /// Repeats the glyphs round a circle, about `spacing` apart, with their tops outward.
    /// The first is at the angle `turn`, in radians.
    pub fn ring(&mut self, glyphs: &str, centre: Vec2, radius: f32, spacing: f32, turn: f32, ink: Ink) {
        let repeats = ((radius * TAU / spacing) as usize / glyphs.len()).max(2);
        let count = repeats * glyphs.len();
        let mut outward = Vec2::heading(turn);
        let step = Vec2::heading(TAU / count as f32);
        for code in glyphs.bytes().cycle().take(count) {
            self.turned_glyph(code, centre + outward * radius, outward, ink);
            outward = outward.turned_by(step);
        }
    }

    /// Most shots and shards are one glyph, so that case is drawn with no call, loop or division.
    #[inline(always)]
    pub fn sprite(&mut self, sprite: &Sprite, centre: Vec2, pose: Pose) {
        match sprite.frames {
            [[row]] if row.len() == 1 && sprite.core.is_empty() => {
                let figure = pose.ink.figure(row.as_bytes()[0]);
                self.push(Quad { centre, up: pose.up, colour: pose.ink.colour, figure });
            }
            _ => self.picture(sprite, centre, pose),
        }
    }

    #[inline(never)]
    fn picture(&mut self, sprite: &Sprite, centre: Vec2, pose: Pose) {
        let white = Colour::WHITE.with_alpha(pose.ink.colour.alpha());
        let (body, core) = if sprite.is_heavy {
            let eye = Ink { colour: pose.ink.colour.mix(white, 0.5), glow: 0.0, edge: Edge::Rim, ..pose.ink };
            (Ink { edge: Edge::Swollen, ..pose.ink }, eye)
        } else {
            (pose.ink, Ink { colour: white, ..pose.ink })
        };
        let right = pose.up.perpendicular() * pose.ink.size;
        let down = pose.up * -pose.ink.size;
        // The core comes last, as a swollen neighbour would cover it.
        let mut cores = ArrayVec::<_, MOST_CORE_GLYPHS>::new();
        for_each_glyph(sprite.frames[pose.beat as usize % sprite.frames.len()], |code, offset| {
            let at = centre + right * offset.x + down * offset.y;
            if !sprite.core.bytes().any(|bright| bright == code) {
                self.turned_glyph(code, at, pose.up, body);
            } else if cores.try_push((code, at)).is_err() {
                self.turned_glyph(code, at, pose.up, core);
            }
        });
        for (code, at) in cores {
            self.turned_glyph(code, at, pose.up, core);
        }
    }
}

/// The code of a character's glyph. One that the game can't draw is a question mark.
pub fn glyph_code(character: char) -> u8 {
    match character {
        ' '..='~' => character as u8,
        '\u{a0}' => b' ',
        _ => Suit::ALL
            .iter()
            .position(|suit| suit.sign() == character)
            .map_or(b'?', |suit| b'~' + 1 + suit as u8),
    }
}

/// Visits each glyph of a picture, with its offset from the picture's centre in ems.
#[inline]
pub fn for_each_glyph(rows: &[&str], mut visit: impl FnMut(u8, Vec2)) {
    for (row, line) in rows.iter().enumerate() {
        let y = (row as f32 - (rows.len() - 1) as f32 / 2.0) * Sprite::STEP.y;
        for (column, code) in line.bytes().enumerate().filter(|&(_, code)| code != b' ') {
            visit(code, vec2((column as f32 - (line.len() - 1) as f32 / 2.0) * Sprite::STEP.x, y));
        }
    }
}
