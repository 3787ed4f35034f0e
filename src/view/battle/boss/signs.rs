//! The markers round a boss: its warnings, its path, its shield, and the part that is aimed at.

use super::{ORGAN_FILL, edge_fade};
use crate::base::{Vec2, vec2};
use crate::content::{Act, GLYPH_STEP};
use crate::sim::{Boss, CORE_ORGAN, PATH_RADIUS, Stance};
use crate::view::battle::enemies::PALE;
use crate::view::{Colour, Frame, Ink, Moment, Pose, ease_out, pulse};

/// The shield shows that nothing can hurt the boss while it mends. `share` runs from zero to one over the mending.
pub fn draw_shield(frame: &mut Frame, core: Vec2, share: f32, seconds: f32) {
    let ink = Ink::hostile(PALE, 20.0).faded((1.0 - share) * 5.0);
    frame.ring("=", core, 30.0 + 62.0 * ease_out(share * 4.0), 12.0, seconds * 2.0, ink);
}

/// Circles the core and the organs that are about to attack.
/// `warning` is the brightness of the attack's warning, and is zero when there is none.
pub fn draw_signs(frame: &mut Frame, boss: &Boss, warning: f32) {
    // However ragged the body round it has become, the core stays easy to find.
    let core = boss.organ_pos(CORE_ORGAN);
    frame.capsule(core, core, 42.0, 7.0, Colour::GROUND.faded(0.8 * edge_fade(core)));
    frame.capsule(core, core, 40.0, 3.0, Colour::RED.faded(edge_fade(core)));
    for organ in (0..boss.anatomy().organs.len()).filter(|&organ| warning > 0.0 && boss.is_armed(organ)) {
        let pos = boss.organ_pos(organ);
        let radius = if organ == CORE_ORGAN { 52.0 } else { 29.0 };
        frame.capsule(pos, pos, radius, 2.5, Colour::DANGER.mix(Colour::WHITE, warning * 0.6));
    }
}

/// Shows, on each organ that fires one of the players' weapons, which weapon that is.
pub fn draw_borrowed_weapons(frame: &mut Frame, moment: Moment) {
    let Some(boss) = moment.world.enemies().boss().filter(|boss| boss.stance() != Stance::Entering) else {
        return;
    };
    let Some(barrage) = boss.phase().barrages.iter().find(|barrage| barrage.act == Act::Borrowed) else {
        return;
    };
    for (organ, row) in boss.anatomy().organs.iter().enumerate() {
        let weapon =
            moment.world.borrowed_weapon(organ).filter(|_| row.part == barrage.part && boss.has_organ(organ));
        let Some(art) = weapon.map(|weapon| &weapon.row().art) else { continue };
        let pos = boss.organ_pos(organ);
        let up = boss.glyphs().up[row.cells[0]];
        let colour = Colour::DANGER.mix(Colour::WHITE, 0.2 + 0.2 * f32::from(boss.is_armed(organ)));
        frame.tile(pos, up, vec2(27.0, 32.0), ORGAN_FILL);
        frame.sprite(
            art,
            pos,
            Pose { beat: 0.0, up, ink: Ink::hostile(colour, art.size_to_fit(52.0, 60.0).min(24.0)) },
        );
    }
}

/// Points at the organ that each ship aims at.
pub fn draw_aim(frame: &mut Frame, moment: Moment) {
    let Some(boss) = moment.world.enemies().boss().filter(|boss| boss.stance() == Stance::Fighting) else {
        return;
    };
    for player in moment.world.flying() {
        let organ = boss.aim(moment.ship_of(player));
        let pos = boss.organ_pos(organ);
        let reach = if organ == CORE_ORGAN { 52.0 } else { 28.0 };
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)].map(Vec2::unit) {
            let ink = Ink { glow: 0.7, ..Ink::plain(Colour::COLD, 26.0) }.rimmed().faded(edge_fade(pos));
            frame.turned_glyph(b'^', pos + corner * reach, corner, ink);
        }
    }
}

/// Draws the path that the boss is about to take, as a lane with arrows along it and dashes at its edges.
pub fn draw_path(frame: &mut Frame, moment: Moment) {
    let Some(path) = moment.world.enemies().boss().and_then(Boss::path_ahead) else { return };
    let points = path.clone().count();
    // The first few points are skipped, because the boss's head covers them.
    for (step, (at, next)) in path.clone().zip(path.skip(1)).enumerate().skip(6) {
        let way = at.toward(next);
        let opacity = ((points - step) as f32 / 3.0).min(1.0) * edge_fade(at);
        let ink = Ink::glowing(Colour::DANGER, 17.0).rimmed().faded(opacity);
        frame.tile(at, way, vec2(PATH_RADIUS, GLYPH_STEP.y / 2.0), Colour::DANGER.faded(0.2 * opacity));
        for aside in [-PATH_RADIUS, PATH_RADIUS] {
            frame.turned_glyph(b'\'', at + way.perpendicular() * aside, way, Ink { size: 28.0, ..ink });
        }
        let flow = pulse(moment.seconds() - step as f32 * 0.09, 1.4);
        frame.turned_glyph(b'^', at, way, Ink { size: 32.0, glow: 0.5, ..ink.faded(0.3 + 0.7 * flow) });
    }
}
