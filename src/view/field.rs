//! Draws the arena, back to front. What can hurt the ship comes last.

use super::{
    Colour, Effects, Frame, Ink, Pen, Pose, arrivals, enemies, places, pulse, scatter, ship, shots, threats,
};
use crate::base::{Vec2, sin, vec2};
use crate::content::{FeatureId, Nature, PickupId};
use crate::profile::{OptionId, Options};
use crate::sim::{Player, TICK, World};

/// The area of glyphs that the player's own effects may cover at full brightness.
const INK_BUDGET: f32 = 170_000.0;
/// How many times over the field's glow may cover the screen. With the backdrop and the HUD it stays
/// under four, which a phone can paint.
const GLOW_BUDGET: f32 = 2.2;

/// A world, between two of its ticks.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// How far it has come from the previous tick to the latest.
    pub blend: f32,
}

impl Moment<'_> {
    pub fn seconds(&self) -> f32 {
        (self.world.tick() as f32 + self.blend) * TICK
    }

    #[inline]
    pub(super) fn between(&self, prev: Vec2, pos: Vec2) -> Vec2 {
        prev.lerp(pos, self.blend)
    }

    pub fn ship(&self) -> Vec2 {
        self.ship_of(self.world.player())
    }

    pub(super) fn ship_of(&self, player: &Player) -> Vec2 {
        self.between(player.ship().prev, player.ship().pos)
    }
}

/// What the options say about a battle's look.
#[derive(Clone, Copy)]
pub struct Style {
    pub with_numbers: bool,
    /// Of the player's own shots and effects.
    pub opacity: f32,
    /// Without them, hits don't flash white and blasts throw little light.
    pub flashes: bool,
}

impl Style {
    pub const FULL: Style = Style { with_numbers: true, opacity: 1.0, flashes: true };

    pub fn of(options: &Options) -> Style {
        Style {
            with_numbers: options.is_on(OptionId::DamageNumbers),
            opacity: options.share(OptionId::EffectOpacity),
            flashes: options.is_on(OptionId::Flashes),
        }
    }
}

pub fn draw_field(frame: &mut Frame, moment: Moment, effects: &Effects, style: Style) {
    let first = frame.quads().len();
    places::draw_places(frame, moment);
    draw_terrain(frame, moment);
    threats::draw_ground(frame, moment);
    let own_effects = frame.quads().len();
    let flying = moment.world.players().iter().filter(|player| !player.is_down());
    flying.clone().for_each(|player| shots::draw_beams(frame, moment, player));
    effects.draw(frame);
    frame.begin_crowd();
    shots::draw_shots(frame, moment);
    // The more ink there is the fainter it gets, so a full build neither hides the danger nor strobes.
    let room = if style.flashes { INK_BUDGET } else { INK_BUDGET / 3.0 };
    let crowding = (room / frame.ink_since(own_effects).max(1.0)).sqrt().min(1.0);
    let (glyphs, light) = if style.flashes { (1.0, 1.0) } else { (0.7, 0.25) };
    frame.dim_since(own_effects, style.opacity * crowding * glyphs, light);
    let own_effects = own_effects..frame.quads().len();
    draw_pickups(frame, moment);
    let allies = frame.quads().len();
    enemies::draw_allies(frame, moment);
    if !moment.world.mode().is_fighting() {
        frame.dim_since(allies, 0.2, 1.0);
    }
    enemies::draw_enemies(frame, moment, style.flashes);
    places::draw_darkness(frame, moment);
    effects.draw_words(frame, style.with_numbers);
    flying.for_each(|player| ship::draw_ship(frame, moment, player));
    arrivals::draw_arrivals(frame, moment);
    threats::draw_warnings(frame, moment);
    threats::draw_hostile_shots(frame, moment);
    frame.limit_glow(first, own_effects, GLOW_BUDGET * frame.visible.w * frame.visible.h);
}

fn draw_terrain(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for feature in moment.world.field().terrain().features().rows() {
        let (kind, pos) = (
            feature.kind,
            feature.pos
                + Vec2::UP * (moment.world.rules().terrain.scroll_speed * TICK * (1.0 - moment.blend)),
        );
        let mut pose = Pose::of(&kind.sprite, seconds * 2.0);
        match kind.nature {
            Nature::Solid(hits) => {
                frame.disc(pos, kind.radius, Colour::PANEL.mix(pose.ink.colour, 0.07).faded(0.9));
                let worn =
                    pose.ink.colour.mix(Colour::FIRE, f32::from(feature.hits_taken) / f32::from(hits) * 0.5);
                pose.ink = Ink::plain(
                    worn.mix(Colour::WHITE, f32::from(feature.flash_ticks) / 4.0).faded(0.85),
                    pose.ink.size,
                );
                frame.sprite(&kind.sprite, pos, pose);
            }
            Nature::Mine(_) | Nature::Source => frame.sprite(&kind.sprite, pos, pose),
            _ => draw_area(frame, kind, pos, seconds),
        }
    }
}

fn draw_area(frame: &mut Frame, kind: FeatureId, pos: Vec2, seconds: f32) {
    let colour = Colour::of(kind.sprite.tint);
    if let Nature::Drain(harm, _) = kind.nature {
        return threats::draw_pool(frame, harm, pos, kind.radius, seconds, 1.0);
    }
    frame.halo(pos, kind.radius * 1.6, colour.faded(0.16));
    for mote in 0..(kind.radius * kind.radius / 230.0) as u32 {
        let offset = Vec2::heading(mote as f32 * 2.4) * (kind.radius * scatter(mote + 1).sqrt() * 0.92);
        let sway = vec2(sin(seconds * 1.3 + mote as f32) * 5.0, 0.0);
        frame.sprite(
            &kind.sprite,
            pos + offset + sway,
            Pose::of(&kind.sprite, seconds + mote as f32 * 0.7).faded(0.36),
        );
    }
    if kind.nature != Nature::Mist {
        frame.ring("-", pos, kind.radius, 16.0, seconds * 0.4, Ink::glowing(colour, 16.0).faded(0.6));
        frame.text(kind.name, pos, Pen::new(colour.faded(0.85), 18.0).centred());
    }
}

fn draw_pickups(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for pickup in moment.world.field().pickups().rows() {
        let (sprite, pos) = (&pickup.kind.sprite, moment.between(pickup.prev, pickup.pos));
        let pose = Pose::of(sprite, seconds * 3.0);
        match pickup.kind {
            PickupId::Shard if pickup.value >= 12.0 => {
                frame.halo(pos, 24.0, Colour::XP.faded(0.3));
                frame.glyph(b'#', pos, Ink::glowing(Colour::XP, 23.0));
            }
            PickupId::Shard | PickupId::Credits => {
                let fading = pickup.ticks_left.map_or(1.0, |ticks| (0.2 + f32::from(ticks) / 120.0).min(1.0));
                let twinkle = fading * (0.7 + 0.3 * pulse(seconds + pickup.rest.x, 1.1));
                frame.sprite(
                    sprite,
                    pos,
                    pose.sized(sprite.size - 2.0 + pickup.value.min(7.0)).faded(twinkle),
                );
            }
            _ => {
                frame.halo(pos, 52.0, pose.ink.colour.faded(0.2 + 0.16 * pulse(seconds, 1.2)));
                frame.sprite(sprite, pos + vec2(0.0, sin(seconds * 3.0) * 3.0), pose);
            }
        }
    }
}
