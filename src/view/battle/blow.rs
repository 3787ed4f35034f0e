//! Points out what ended a battle.

use std::f32::consts::FRAC_PI_2;

use super::hostile_shots::draw_hostile_shot;
use super::ship::{draw_moat, draw_ship};
use super::{Colour, Frame, Ink, Moment, Pose, pulse};
use crate::base::{Handle, Vec2};
use crate::content::{ARENA, Harm};
use crate::sim::{Boss, Cause, Fate, FlareStage, Forces, GLYPH_RADIUS, HulkPart, World};

/// A prow or a flare is pointed out as if it had this radius.
const FORCE_RADIUS: f32 = 20.0;
const BEYOND_THE_SCREEN: f32 = 2400.0;

/// The one thing on the field that dealt the last blow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Enemy(Handle),
    Feature(Handle),
    /// The second handle of a shot or a mark is the enemy that sent it, if one did.
    Shot(Handle, Handle),
    Mark(Handle, Handle),
    /// A hulk's prow, or a flare.
    Force,
}

/// Returns the position and radius of the boss's standing glyph that is nearest to the ship.
fn nearest_glyph(boss: &Boss, ship: Vec2) -> Option<(Vec2, f32)> {
    let standing = boss.glyphs().rows().filter(|glyph| glyph.fate == Fate::Standing).map(|glyph| glyph.pos);
    standing.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship))).map(|pos| (pos, GLYPH_RADIUS))
}

/// Returns the place and radius of the prow that is nearest to the ship, or else of the nearest part of a flare.
fn nearest_force(forces: &Forces, ship: Vec2) -> Option<(Vec2, f32)> {
    let prows = forces.hulks.plates().filter(|(_, plate)| plate.part() == HulkPart::Prow).map(|(at, _)| at);
    let flare = match forces.flare.stage {
        FlareStage::Resting(_) => None,
        FlareStage::Warning(_) => Some(ship - forces.flare.light * ARENA.w),
        FlareStage::Sweeping(front) => {
            Some(ship + forces.flare.light * (front - forces.flare.depth_of(ship)))
        }
    };
    prows
        .chain(flare)
        .min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)))
        .map(|at| (at, FORCE_RADIUS))
}

impl Blow {
    /// Finds the thing with this cause that is nearest to touching the ship. `world` is one tick before the end.
    pub fn find(world: &World, cause: Cause) -> Option<Blow> {
        let enemies = world.enemies();
        let field = world.field();
        let ship = world.lead().ship().pos;
        let shots = field.hostile_shots();
        let marks = field.marks();
        let features = field.terrain().features();
        let is_striking = |mark: usize| {
            marks.harm[mark] != Harm::Sightline && marks.age_ticks[mark] + 1 >= marks.warning_ticks[mark]
        };
        let from_shots = shots
            .living()
            .filter(|&shot| shots.cause[shot] == cause)
            .map(|shot| Blow::Shot(shots.handle(shot), shots.sender[shot]));
        let from_marks = marks
            .living()
            .filter(|&mark| marks.cause[mark] == cause && is_striking(mark))
            .map(|mark| Blow::Mark(marks.handle(mark), marks.sender[mark]));
        let from_enemies = enemies
            .living()
            .filter(|&enemy| Cause::Enemy(enemies.kind[enemy]) == cause)
            .map(|enemy| Blow::Enemy(enemies.handle(enemy)));
        let from_terrain = features
            .living()
            .filter(|&feature| Cause::Terrain(features.kind[feature]) == cause)
            .map(|feature| Blow::Feature(features.handle(feature)));
        let candidates = from_shots
            .chain(from_marks)
            .chain(from_enemies)
            .chain(from_terrain)
            .chain(matches!(cause, Cause::Zone(_)).then_some(Blow::Force));
        let gap = |blow: &Blow| {
            blow.place(Moment { world, blend: 1.0 })
                .map_or(f32::MAX, |(at, radius)| at.distance(ship) - radius)
        };
        candidates.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Returns the middle and radius of what dealt the blow. For a shot or a mark that has yet to be sent at this
    /// moment, they are those of its sender.
    pub fn place(self, moment: Moment) -> Option<(Vec2, f32)> {
        let enemies = moment.world.enemies();
        let field = moment.world.field();
        let shots = field.hostile_shots();
        let marks = field.marks();
        let features = field.terrain().features();
        let enemy = |handle| {
            enemies
                .find(handle)
                .map(|enemy| (moment.between(enemies.prev[enemy], enemies.pos[enemy]), enemies.radius[enemy]))
        };
        match self {
            Blow::Enemy(handle) => {
                match enemies.boss().filter(|_| enemies.find(handle) == enemies.boss_core()) {
                    Some(boss) => nearest_glyph(boss, moment.ship()),
                    None => enemy(handle),
                }
            }
            Blow::Feature(handle) => {
                features.find(handle).map(|feature| (features.pos[feature], features.kind[feature].radius))
            }
            Blow::Force => nearest_force(moment.forces(), moment.ship()),
            Blow::Shot(handle, sender) => shots
                .find(handle)
                .map(|shot| (moment.between(shots.prev[shot], shots.pos[shot]), 6.0))
                .or_else(|| enemy(sender)),
            Blow::Mark(handle, sender) => {
                let mark = marks.find(handle).map(|mark| marks.row(mark));
                mark.map(|mark| (moment.ship().nearest_on(mark.from, mark.to), mark.radius))
                    .or_else(|| enemy(sender))
            }
        }
    }

    /// Draws a ring round what dealt the blow, and dims everything else but the ship.
    /// If it is out of sight, the ring is at the edge that it will cross.
    pub fn draw(self, frame: &mut Frame, moment: Moment, seconds: f32) {
        let Some((at, radius)) = self.place(moment) else { return };
        let at = ARENA.clamp(at);
        let radius = radius + 16.0;
        for clearing in [radius + 50.0, radius + 80.0, radius + 110.0] {
            frame.capsule(
                at,
                at,
                BEYOND_THE_SCREEN,
                BEYOND_THE_SCREEN - clearing,
                Colour::GROUND.faded(0.28),
            );
        }
        draw_moat(frame, moment.ship());
        draw_ship(frame, moment, moment.world.lead());
        // The enemy or the shot is drawn again over the ship, which would otherwise hide it as it strikes.
        let enemies = moment.world.enemies();
        let shots = moment.world.field().hostile_shots();
        match self {
            Blow::Enemy(handle) => {
                if let Some(enemy) = enemies.find(handle).filter(|&enemy| Some(enemy) != enemies.boss_core())
                {
                    let sprite = &enemies.kind[enemy].row().sprite;
                    frame.sprite(sprite, at, Pose::of(sprite, moment.seconds()));
                }
            }
            Blow::Shot(handle, _) => {
                if let Some(shot) = shots.find(handle) {
                    draw_hostile_shot(frame, moment, shots.row(shot));
                }
            }
            Blow::Feature(_) | Blow::Mark(..) | Blow::Force => {}
        }
        frame.capsule(at, at, radius + 2.0, 7.0, Colour::GROUND);
        frame.capsule(at, at, radius, 3.0, Colour::GOLD);
        let distance = radius + 14.0 + 8.0 * pulse(seconds, 1.5);
        for quarter in 0..4_u8 {
            let outward = Vec2::heading((f32::from(quarter) + 0.5) * FRAC_PI_2);
            frame.turned_glyph(b'V', at + outward * distance, outward, Ink::glowing(Colour::GOLD, 26.0));
        }
    }
}
