//! A boss's body.

mod corpse;
mod portrait;
mod signs;
mod sparks;
mod wreckage;

use arrayvec::ArrayVec;

pub use corpse::Corpse;
pub use portrait::{draw_carved_portrait, draw_portrait};
pub use signs::{draw_aim, draw_borrowed_weapons, draw_path};
use signs::{draw_shield, draw_signs};
pub use sparks::{draw_cinders, draw_sparks};
pub use wreckage::Wreckage;

use super::{Colour, Frame, Ink, Moment, ease_out, pulse, scatter, sway};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Entrance, GLYPH_STEP, Material, Mount, Status};
use crate::sim::{CORE_ORGAN, Cell, Fate, MOST_GLYPHS, Stance};
use crate::view::Edge;

const GLYPH_SIZE: f32 = 18.0;
/// Half the size of the fill behind a glyph. They overlap a little, or seams would show.
const TILE: Vec2 = vec2(GLYPH_STEP.x * 0.54, GLYPH_STEP.y * 0.54);
/// The body's rim is two tiles behind each cell on its outline. Each is given as how far it reaches past the cell's
/// fill, and its colour. The dark one sets the body off from the enemies round it.
const RIM: [(f32, Colour); 2] = [(7.0, Colour::GROUND), (3.0, Colour::RED)];
/// What burns, and what has come off the body, glows in this colour.
const EMBER: Colour = Colour::FIRE;
/// Wounds, which are the holes shot in the body, glow from the first colour to the second.
const WOUND: [Colour; 2] = [Colour::hex(0xff3848), Colour::hex(0xffb0b8)];
/// The fill behind an organ, which is one of the boss's guns.
const ORGAN_FILL: Colour = Colour::hex(0x400838);
const SCORCHED: Colour = Colour::hex(0x704850);
/// The fill of a cell at a wound's edge.
const MOLTEN: Colour = Colour::hex(0x801020);
/// A polished cell is rose gold, and silver only at the crest of the sheen, as more white would pass for the player's fire.
const POLISH: [Colour; 2] = [Colour::hex(0xffb4b0), Colour::hex(0xf4f8ff)];
/// How far the core's light falls on the glyphs round it.
const CORE_LIGHT_RADIUS: f32 = 135.0;
/// One glyph in this many casts the shadow under the body, unless another does so within the second distance.
const GLYPHS_PER_SHADOW: usize = 31;
const SHADOW_SPACING: f32 = 32.0;
/// No body reaches further than this from its core, apart from a tail.
const LARGEST_RADIUS: f32 = 330.0;

/// The ink of a cell that is undamaged and at rest.
fn ink_of(cell: &Cell) -> Ink {
    match cell.organ {
        Some(CORE_ORGAN) => Ink::glowing(Colour::WHITE, GLYPH_SIZE),
        Some(_) => Ink { glow: 0.5, ..Ink::plain(Colour::DANGER.mix(Colour::WHITE, 0.15), GLYPH_SIZE) },
        None if is_polished(cell) => Ink::plain(POLISH[0], GLYPH_SIZE),
        None => Ink::plain(Colour::hex(cell.colour), GLYPH_SIZE),
    }
}

/// Whether the cell is pale metal or bone. Flesh and girders keep their colours.
fn is_polished(cell: &Cell) -> bool {
    let is_pale = cell.colour & 0x80_8080 == 0x80_8080;
    is_pale && cell.material != Material::FLESH && cell.material != Material::GIRDER
}

/// The fill behind a cell's glyph. A glyph that only draws a thin outline has none.
fn fill_of(cell: &Cell) -> Option<Colour> {
    match cell.organ {
        Some(CORE_ORGAN) => Some(Colour::hex(0x681838)),
        Some(_) => Some(ORGAN_FILL),
        None => (cell.neighbours.len() > 3 && !matches!(cell.code, b'_' | b'.' | b',' | b'\'' | b'`'))
            .then(|| Colour::hex(cell.fill)),
    }
}

fn is_on_outline(cell: &Cell) -> bool {
    cell.neighbours.len() < 8
}

/// The opacity at a point. It fades beyond the arena's edge, where a larger window would still show the boss.
#[inline]
fn edge_fade(pos: Vec2) -> f32 {
    if ARENA.contains(pos) {
        return 1.0;
    }
    let outside = (-pos.y).max(pos.y - ARENA.h).max(-pos.x).max(pos.x - ARENA.w);
    (1.0 - outside / 30.0).clamp(0.0, 1.0)
}

/// Returns a glyph's position and opacity at that share of the boss's entrance.
fn entering(entrance: Entrance, share: f32, glyph: usize, core: Vec2, pos: Vec2) -> (Vec2, f32) {
    match entrance {
        Entrance::Gathers => {
            let left = 1.0 - ease_out(share * 1.3 - scatter(glyph as u32) * 0.3);
            (core + (pos - core).rotated(left * 4.0) * (1.0 + left * 2.5), share * 3.0)
        }
        Entrance::Grows => (pos, (share * LARGEST_RADIUS - pos.distance(core)) / 30.0),
        Entrance::From(_) | Entrance::Swims => (pos, 1.0),
    }
}

/// Draws a dark margin, which sets the body and its holes off from the scenery and the player's own fire.
pub fn draw_moat(frame: &mut Frame, moment: Moment) {
    let Some(boss) = moment.world.enemies().boss().filter(|boss| boss.stance() != Stance::Entering) else {
        return;
    };
    let is_attached = |&glyph: &usize| boss.glyphs().fate[glyph] != Fate::Fallen;
    // The places at rest are compared, so that no shadow comes and goes as the body moves.
    let mut last_rest = None;
    for glyph in (0..boss.glyphs().len()).step_by(GLYPHS_PER_SHADOW).filter(is_attached) {
        let rest = boss.anatomy().cells[glyph].rest.0;
        if !last_rest.is_some_and(|last| rest.is_within(SHADOW_SPACING, last)) {
            frame.shadow(boss.glyphs().pos[glyph], 62.0, Colour::GROUND.faded(0.78));
            last_rest = Some(rest);
        }
    }
}

/// With the player's option `flashes` off, glyphs that are hit glow half as much.
#[inline(never)]
pub fn draw_boss(frame: &mut Frame, moment: Moment, wreckage: &Wreckage, flashes: bool) {
    let enemies = moment.world.enemies();
    let rules = &moment.world.rules().bosses;
    let Some((boss, row)) = enemies.boss().zip(enemies.boss_core()) else { return };
    let anatomy = boss.anatomy();
    let glyphs = boss.glyphs().columns();
    let seconds = moment.seconds();
    let core = moment.between(enemies.prev[row], enemies.pos[row]);
    let share = boss.share_of_stance(rules);
    // Returns a glyph's index, position and opacity, unless it can't be seen.
    let place = |glyph: usize| {
        let pos = moment.between(glyphs.prev[glyph], glyphs.pos[glyph]);
        let (pos, opacity) = match boss.stance() {
            Stance::Entering => {
                let (pos, opacity) = entering(anatomy.body.entrance, share, glyph, core, pos);
                (pos, opacity.min(edge_fade(pos)))
            }
            _ => (pos, edge_fade(pos)),
        };
        (opacity > 0.0).then_some((glyph, pos, opacity))
    };
    let heartbeat = pulse(seconds, 0.7 + 0.45 * f32::from(boss.phase_number()));
    let glow = WOUND[1].mix(WOUND[0], 0.4 + 0.6 * (1.0 - enemies.hull[row] / enemies.max_hull[row]));
    let warning = if boss.is_warning(rules) { 0.35 + 0.65 * pulse(seconds, 5.0) } else { 0.0 };
    // The edge of a wound never cools, so that what has been dug out shows for as long as it is missing.
    let heat_of = |glyph: usize| {
        let mut heat = wreckage.heat(glyph);
        if wreckage.is_at_wound_edge(glyph) {
            heat = heat.max(0.72 + 0.16 * sway(seconds * 1.3 + scatter(glyph as u32)));
        }
        heat * anatomy.cells[glyph].material.glow
    };
    // The rim follows the body as it is carved, and so always shows what would hurt to touch.
    let is_on_rim = |&(glyph, ..): &(usize, Vec2, f32)| {
        let cell = &anatomy.cells[glyph];
        (is_on_outline(cell) || wreckage.is_at_wound_edge(glyph)) && fill_of(cell).is_some()
    };
    // The fill makes the body look solid, and hides all of the rim but its edge.
    let draw_fill = |frame: &mut Frame, (glyph, pos, opacity): (usize, Vec2, f32)| {
        if let Some(fill) = fill_of(&anatomy.cells[glyph]) {
            let fill = if glyphs.was_lost[glyph] { fill.mix(Colour::hex(0x140c0c), 0.75) } else { fill };
            let fill = fill.mix(MOLTEN, heat_of(glyph));
            frame.tile(pos, glyphs.up[glyph], TILE, fill.faded(opacity));
        }
    };
    let draw_glyph = |frame: &mut Frame, (glyph, pos, opacity): (usize, Vec2, f32)| {
        let cell = &anatomy.cells[glyph];
        let mut code = cell.code;
        let mut ink = ink_of(cell);
        match cell.organ {
            Some(CORE_ORGAN) => ink.glow = 0.4 + 0.4 * heartbeat,
            Some(organ) if boss.is_armed(organ) => ink.colour = ink.colour.mix(Colour::WHITE, warning),
            Some(organ) => ink.colour = ink.colour.mix(SCORCHED, 0.7 * (1.0 - boss.organ(organ).health)),
            None if fill_of(cell).is_none() => {
                ink = Ink { edge: Edge::Swollen, ..Ink::hostile(Colour::RED, GLYPH_SIZE) }
            }
            None => {
                // A sheen sweeps over the body, so that it looks alive even where nothing happens.
                let sheen = sway(seconds * 0.3 - (cell.rest.0.x + cell.rest.0.y * 0.8) * 0.0034);
                ink.colour = if is_polished(cell) {
                    ink.colour.mix(POLISH[1], sheen * 8.0 - 7.0)
                } else {
                    ink.colour.mix(Colour::GROUND, 0.08 - 0.1 * sheen)
                };
                let light = (1.0 - pos.distance(core) / CORE_LIGHT_RADIUS).max(0.0);
                ink.colour = ink.colour.mix(glow, light * light * (0.55 + 0.35 * heartbeat));
                // A glyph that has grown back stays scarred.
                let wear = if glyphs.was_lost[glyph] { 0.55 } else { 0.0_f32 };
                ink.colour = ink.colour.mix(SCORCHED, wear.max(0.7 * (1.0 - glyphs.health[glyph])));
                if let Some((status, _)) = glyphs.status[glyph] {
                    let flicker = scatter(glyph as u32 + (seconds * 7.0) as u32 * 977);
                    (code, ink) = with_status(status, code, ink, flicker);
                }
            }
        }
        let heat = heat_of(glyph) * if flashes { 1.0 } else { 0.5 };
        if heat > 0.0 && cell.organ != Some(CORE_ORGAN) {
            ink.colour = ink.colour.mix(WOUND[0], heat * 2.0).mix(WOUND[1], heat * 2.2 - 0.85);
            ink.glow = ink.glow.max(heat * 0.8);
        }
        frame.turned_glyph(code, pos, glyphs.up[glyph], ink.faded(opacity));
    };
    // The trunk comes last, over a limb or a tail that crosses it.
    let trunk = anatomy.cells.partition_point(|cell| cell.mount == Mount::Trunk);
    for layer in [trunk..glyphs.len(), 0..trunk] {
        let shown: ArrayVec<_, MOST_GLYPHS> =
            layer.filter(|&glyph| boss.stands(glyph)).filter_map(place).collect();
        let rim: ArrayVec<_, MOST_GLYPHS> = shown.iter().filter(|glyph| is_on_rim(glyph)).collect();
        for (reach, colour) in RIM {
            for &&(glyph, pos, opacity) in &rim {
                frame.tile(pos, glyphs.up[glyph], TILE + vec2(reach, reach), colour.faded(opacity));
            }
        }
        for &glyph in &shown {
            draw_fill(frame, glyph);
        }
        for &glyph in &shown {
            draw_glyph(frame, glyph);
        }
    }
    frame.halo(core, 105.0 + 16.0 * heartbeat, glow.faded((0.15 + 0.14 * heartbeat) * edge_fade(core)));
    match boss.stance() {
        Stance::Entering => {}
        Stance::Mending => draw_shield(frame, core, share, seconds),
        Stance::Fighting => draw_signs(frame, boss, warning),
    }
}

/// Returns the code and ink of a glyph that has this status.
fn with_status(status: Status, code: u8, ink: Ink, flicker: f32) -> (u8, Ink) {
    let tinged = |share: f32| Ink { colour: ink.colour.mix(status.tint.into(), share), ..ink };
    match status {
        Status::Burn => {
            let flame = Ink { colour: EMBER.mix(Colour::GOLD, flicker), glow: 0.6, ..ink };
            if flicker > 0.6 { (b'^', flame) } else { (code, ink) }
        }
        Status::Freeze => (if flicker > 0.9 { b'*' } else { code }, tinged(0.55)),
        Status::Poison | Status::Soak => (code, tinged(0.3)),
    }
}
