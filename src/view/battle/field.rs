//! Draws the arena from what matters least to what matters most: the ground, the player's own effects, wreckage,
//! pickups, enemies, the ship, and then warnings and hostile shots.

use super::{
    Colour, Effects, Frame, Ink, Pose, arrivals, beams, boss, companions, enemies, pulse, sectors, ship,
    shots, teamwork, terrain, threats,
};
use crate::base::{Vec2, sin, vec2};
use crate::content::PickupId;
use crate::profile::{OptionId, Options};
use crate::sim::{Player, TICK, World};

/// The player's own effects are dimmed once their ink is more than this. Ink is the area that glyphs cover.
const INK_BUDGET: f32 = 170_000.0;
/// The field's glow may cover the screen this many times over. With more, a busy moment is a blur.
const GLOW_BUDGET: f32 = 1.4;
/// A shard that is worth at least this much has a glyph of its own.
const LARGE_SHARD_VALUE: f32 = 12.0;

/// A world, between two of its ticks.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// This runs from zero at the previous tick to one at the latest.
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

    /// The position of the first ship that is still flying.
    pub fn ship(&self) -> Vec2 {
        self.ship_of(self.world.lead())
    }

    /// The position of the last ship that is still flying, which may also be the first.
    pub fn last_ship(&self) -> Vec2 {
        self.world.flying().last().map_or(self.ship(), |player| self.ship_of(player))
    }

    pub fn ship_of(&self, player: &Player) -> Vec2 {
        self.between(player.ship().prev, player.ship().pos)
    }
}

/// What the options say about a battle's look.
#[derive(Clone, Copy)]
pub struct Style {
    pub with_numbers: bool,
    /// This applies to the player's own shots and effects.
    pub opacity: f32,
    /// Without flashes, hits don't turn white and blasts throw little light.
    pub flashes: bool,
    pub is_colour_blind: bool,
}

impl Style {
    pub const FULL: Style = Style { with_numbers: true, opacity: 1.0, flashes: true, is_colour_blind: false };

    pub fn of(options: &Options) -> Style {
        Style {
            with_numbers: options.is_on(OptionId::DamageNumbers),
            opacity: options.share(OptionId::EffectOpacity),
            flashes: options.is_on(OptionId::Flashes),
            is_colour_blind: options.is_on(OptionId::ColourBlind),
        }
    }
}

pub fn draw_field(frame: &mut Frame, moment: Moment, effects: &Effects, style: Style) {
    let first = frame.quads().len();
    sectors::draw_sector(frame, moment);
    terrain::draw_terrain(frame, moment);
    threats::draw_harmful_ground(frame, moment);
    let own_effects = frame.quads().len();
    let flying = moment.world.flying();
    for player in flying.clone() {
        beams::draw_beams(frame, moment, player);
    }
    effects.draw(frame);
    frame.begin_crowd();
    shots::draw_shots(frame, moment);
    // The more ink there is the fainter it gets, so a full build neither hides the danger nor flickers.
    let ink_fade = (ink_budget(moment.world, style) / frame.ink_since(own_effects).max(1.0)).sqrt().min(1.0);
    let (glyphs, light) = if style.flashes { (1.0, 1.0) } else { (0.7, 0.25) };
    // The player's effects also give way to a boss, and most of all to its death.
    let boss_fade = (1.0 - 0.8 * effects.corpse.dimming).min(1.0 - 0.25 * effects.lighting.gloom);
    frame.dim_since(own_effects, style.opacity * ink_fade * boss_fade * glyphs, light);
    if style.is_colour_blind {
        frame.recolour_since(own_effects, Colour::cooled);
    }
    let own_effects = own_effects..frame.quads().len();
    boss::draw_moat(frame, moment);
    sectors::draw_defence_ring(frame, moment);
    effects.wreckage.draw(frame);
    effects.corpse.draw(frame);
    for player in flying.clone() {
        ship::draw_combo_ring(frame, moment.world, player);
    }
    for player in flying.clone() {
        ship::draw_moat(frame, moment.ship_of(player));
    }
    teamwork::draw_line(frame, moment);
    let pickups = frame.quads().len();
    draw_pickups(frame, moment);
    frame.dim_since(pickups, 1.0 - 0.6 * effects.corpse.dimming, 1.0);
    let allies = frame.quads().len();
    companions::draw_allies(frame, moment);
    let ally_opacity = if moment.world.mode().is_fighting() { boss_fade * boss_fade } else { 0.2 };
    frame.dim_since(allies, ally_opacity, 1.0);
    for player in flying.clone() {
        companions::draw_companions(frame, moment, player);
    }
    enemies::draw_enemies(frame, moment, effects.lighting.gloom, style.flashes);
    boss::draw_path(frame, moment);
    boss::draw_boss(frame, moment, &effects.wreckage, style.flashes);
    sectors::draw_darkness(frame, moment);
    let words = frame.quads().len();
    effects.words.draw(frame, style.with_numbers, [moment.ship(), moment.last_ship()]);
    frame.dim_since(words, 1.0 - effects.corpse.dimming, 1.0);
    draw_ships(frame, moment);
    arrivals::draw_arrivals(frame, moment);
    threats::draw_warnings(frame, moment);
    threats::draw_hostile_shots(frame, moment);
    frame.limit_glow(first, own_effects, GLOW_BUDGET * frame.visible.w * frame.visible.h);
}

fn ink_budget(world: &World, style: Style) -> f32 {
    let mut budget = if style.flashes { INK_BUDGET } else { INK_BUDGET / 3.0 };
    // A fusion is meant to be a spectacle, so it gets more.
    if world.flying().any(|player| player.build().fusions().next().is_some()) {
        budget *= 2.0;
    }
    // A thick horde leaves less room.
    budget / (world.enemies().len() as f32 / 300.0).max(1.0)
}

fn draw_ships(frame: &mut Frame, moment: Moment) {
    let world = moment.world;
    if world.outcome().is_none() {
        for player in world.players().iter().filter(|player| player.is_down()) {
            teamwork::draw_wreck(frame, moment, player);
        }
    }
    for player in world.flying() {
        ship::draw_ship(frame, moment, player);
    }
    if world.partner().is_some() {
        for player in world.flying() {
            teamwork::draw_badge(frame, player.id(), moment.ship_of(player));
        }
    }
}

fn draw_pickups(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for pickup in moment.world.field().pickups().rows() {
        let sprite = &pickup.kind.sprite;
        let pos = moment.between(pickup.prev, pickup.pos);
        let pose = Pose::of(sprite, seconds * 3.0).rimmed();
        match pickup.kind {
            PickupId::Shard if pickup.value >= LARGE_SHARD_VALUE => {
                frame.halo(pos, 24.0, Colour::XP.faded(0.3));
                frame.glyph(b'#', pos, Ink::glowing(Colour::XP, 23.0));
            }
            PickupId::Shard | PickupId::Credits => {
                let fading = pickup.ticks_left.map_or(1.0, |ticks| (0.2 + f32::from(ticks) / 120.0).min(1.0));
                let twinkle = fading * (0.7 + 0.3 * pulse(seconds + pickup.rest.x, 1.1));
                let size = sprite.size - 2.0 + pickup.value.min(7.0);
                frame.sprite(sprite, pos, pose.sized(size).faded(twinkle));
            }
            _ => {
                frame.halo(pos, 52.0, pose.ink.colour.faded(0.2 + 0.16 * pulse(seconds, 1.2)));
                frame.sprite(sprite, pos + vec2(0.0, sin(seconds * 3.0) * 3.0), pose);
            }
        }
    }
}
