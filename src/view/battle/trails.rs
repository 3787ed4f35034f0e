//! What things leave behind them in each tick: exhaust, wakes and scars, and their light on the scenery.

use super::bursts::Burst;
use super::{Colour, Effects, Ink, hazards};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Look, Nature, Tint};
use crate::sim::{Player, Shot, TICK, World};

/// Each ship and shot leaves its trail once in this many ticks.
const PERIOD_TICKS: usize = 3;
const PERIOD_SECONDS: f32 = PERIOD_TICKS as f32 * TICK;

impl Effects {
    pub(super) fn leave_trails(&mut self, world: &World) {
        if (world.tick() as usize).is_multiple_of(PERIOD_TICKS) {
            for player in world.flying() {
                self.trail_ship(player);
            }
        }
        let shots = world.shots();
        for index in 0..shots.len() {
            if shots.age_ticks[index] == 1 && shots.generation[index] > 0 {
                self.show_split(&shots.row(index));
            }
            // A crack is visible only by the glyphs that it leaves, its scars, so it leaves them more often than other
            // shots leave a trail.
            if shots.kind[index].look == Look::Crack {
                self.leave_scar(&shots.row(index));
            } else if usize::from(shots.age_ticks[index]) % PERIOD_TICKS == 1 {
                self.trail_shot(&shots.row(index));
            }
        }
    }

    /// Labels each kind of harmful or helpful ground, and mist, the first time that it is in plain view.
    pub(super) fn label_new_ground(&mut self, world: &World) {
        let speed = world.rules().terrain.scroll_speed;
        let is_in_plain_view = |pos: Vec2| (150.0..ARENA.h / 2.0).contains(&pos.y);
        for feature in world.field().terrain().features().rows().filter(|row| is_in_plain_view(row.pos)) {
            let colour = match feature.kind.nature {
                Nature::Drain(..) => Colour::DANGER,
                Nature::Repair(_) | Nature::Overcharge => Colour::XP,
                Nature::Mist => Colour::COLD,
                _ => continue,
            };
            let below = feature.pos + Vec2::DOWN * (feature.kind.radius + 12.0);
            self.words.name_once(feature.kind.row().name, below, speed, colour);
        }
        if let Some((at, _)) = world.field().terrain().forces().comb.cells().find(|(_, cell)| cell.has_honey)
        {
            self.words.name_once(t!("Touch to burn"), at + Vec2::UP * 56.0, 0.0, Colour::GOLD);
        }
        for mark in world.field().marks().rows().filter(|mark| mark.is_live()) {
            if let Some(name) = hazards::name_of(mark.harm) {
                self.words.name_once(
                    name,
                    mark.from + Vec2::DOWN * (mark.radius + 12.0),
                    0.0,
                    Colour::DANGER,
                );
            }
        }
    }

    fn trail_ship(&mut self, player: &Player) {
        let pos = player.ship().pos;
        let tint = if player.is_in_overdrive() { Tint::Gold } else { Tint::Fire };
        let vel = vec2(self.random.spread(25.0), 230.0);
        self.spark(b'.', pos + vec2(0.0, 60.0), vel, Ink::glowing(tint, 20.0), 0.35);
        self.lighting.shine(pos + vec2(0.0, 84.0), 66.0, tint.into(), 0.9, PERIOD_SECONDS);
        self.lighting.shine(pos, 135.0, player.ship_id().sprite.tint.into(), 0.55, PERIOD_SECONDS);
        for held in player.build().weapons.iter().filter(|held| held.beam_width > 0.0) {
            let radius = (held.beam_width + 80.0).min(230.0);
            let reach = player.reach_of(held, held.attack());
            for direction in player.beam_directions(held) {
                for step in 0..(reach / radius).ceil() as u8 {
                    let at = pos + direction * ((f32::from(step) + 0.6) * radius);
                    self.lighting.shine(at, radius, Tint::Fire.into(), 2.2 + held.heat, PERIOD_SECONDS);
                }
            }
        }
    }

    fn trail_shot(&mut self, shot: &Shot) {
        let (pos, back) = (shot.pos, -shot.direction);
        let Some(colour) = shot.kind.look.tint().map(Colour::of) else { return };
        let mut glow =
            |radius: f32, power: f32| self.lighting.shine(pos, radius, colour, power, PERIOD_SECONDS);
        match shot.kind.look {
            Look::Comet(..) | Look::Void => {
                glow(64.0, 2.0);
                let vel = self.random.direction() * 24.0;
                self.spark(b':', pos, vel, Ink::glowing(colour, 12.0 + shot.radius * 0.5).faded(0.6), 0.4);
            }
            Look::Rocket(_) => {
                glow(48.0, 1.2);
                let smoke = Ink::plain(Colour::of(Tint::Steel).faded(0.75), 16.0);
                self.leave_glyph(b'|', pos + back * 16.0, back, smoke, 0.55);
            }
            Look::Lance(_) => {
                glow(74.0, 2.4);
                let vel = back.perpendicular() * self.random.spread(50.0);
                self.spark(b'*', pos + back * 90.0, vel, Ink::glowing(colour, 19.0).faded(0.8), 1.3);
            }
            Look::Vortex => {
                glow(56.0, 1.4);
                self.leave_glyph(b'|', pos + back * 24.0, back, Ink::plain(colour.faded(0.5), 24.0), 0.22);
            }
            Look::Wave(rows) => self.leave_wake(shot, rows.len()),
            Look::Snowflake | Look::Dragon | Look::Meteor | Look::Galaxy | Look::Thunder => {
                glow(shot.radius + 60.0, 2.4)
            }
            _ => glow(44.0, 1.0),
        }
    }

    fn leave_wake(&mut self, shot: &Shot, rows: usize) {
        let half_width = shot.radius.min(ARENA.w * 0.55);
        let right = shot.direction.perpendicular();
        let lights = (half_width / 80.0) as i8;
        let on_the_crest =
            |aside: f32| shot.pos + right * aside - shot.direction * Shot::sag(shot.radius, aside);
        for light in -lights..=lights {
            self.lighting.shine(
                on_the_crest(f32::from(light) * 80.0),
                84.0,
                Tint::Water.into(),
                1.8,
                PERIOD_SECONDS,
            );
        }
        // Only a wave of more than two rows leaves foam.
        for _ in 0..rows.saturating_sub(2) {
            let at = on_the_crest(self.random.spread(half_width)) - shot.direction * (rows as f32 * 15.0);
            let code = self.random.pick(b"~~~o");
            self.leave_glyph(
                code,
                at,
                shot.direction,
                Ink::plain(Colour::of(Tint::Water).faded(0.8), 22.0),
                1.3,
            );
        }
    }

    fn leave_scar(&mut self, shot: &Shot) {
        if shot.age_ticks % 2 == 1 {
            let slant = shot.direction.rotated(self.random.spread(0.5));
            let code = [b'#', b'H', b'|'][usize::from(shot.generation.min(2))];
            let ink = Ink { glow: 0.5, ..Ink::plain(Colour::hex(0x90c050), 21.0) };
            self.leave_glyph(code, shot.pos, slant, ink, 0.95);
            self.lighting.shine(shot.pos, 52.0, Colour::GREEN, 1.6, 2.0 * TICK);
        }
    }

    /// Shows a burst where this shot has just split off from another.
    fn show_split(&mut self, shot: &Shot) {
        let (burst, radius, tint, seconds) = match shot.kind.look {
            Look::Spinner(sprite) => (Burst::Snowflake, 50.0, sprite.tint, 0.7),
            Look::Rocket(_) => (Burst::Star, 46.0, Tint::Gold, 0.5),
            Look::Vortex => (Burst::Ring("'"), 50.0, Tint::Gold, 0.3),
            Look::Crack => (Burst::Blossom, 26.0, Tint::Nature, 0.95),
            _ => return,
        };
        if !self.has_recent_burst(burst, shot.prev, radius) {
            self.burst(burst, shot.prev, radius, tint.into(), seconds);
        }
    }
}
