//! Turns a tick's events into effects.

use super::bursts::Burst;
use super::scenery::Lighting;
use super::teamwork::colour_of_player;
use super::{Colour, Effects, Ink};
use crate::base::{Grouped, Rect, Vec2, vec2};
use crate::content::{
    ARENA, Attack, EnemyId, Harm, Look, Pattern, PickupId, ShotId, Tint, UNLIMITED, ZoneRuleId,
};
use crate::sim::{Cause, Event, Player, Reaction, Source, TICK, World};

const FIREWORKS_A_SECOND: f32 = 6.0;
/// An arc shorter than this is drawn thinner.
const SHORT_ARC: f32 = 45.0;
/// The loss of a combo is shown only if it had reached this count.
const NOTABLE_COMBO: u32 = 100;

/// Words about the hull and the combo go under their gauges, and not into the ship's line of fire. Their y is zero, as
/// `Words` moves them down to clear the top bar.
const UNDER_THE_HULL: Vec2 = vec2(0.0, 0.0);
const UNDER_THE_CLOCK: Vec2 = vec2(ARENA.w / 2.0, 0.0);
const UNDER_THE_COMBO: Vec2 = vec2(ARENA.w, 0.0);

fn colour_of(source: Source) -> Colour {
    source.tags().tint().into()
}

impl Effects {
    /// Makes the effects for a battle that may be under way. If it is, no terrain or reaction is labelled as new.
    pub fn joining(world: &World) -> Effects {
        let mut effects = Effects::default();
        effects.lighting = Lighting::joining(world);
        effects.words.skips_names = world.tick() > 0;
        effects
    }

    /// Shows what happened in the latest step. Call it once after each.
    pub fn observe(&mut self, world: &World) {
        for (event, player) in (0..world.events().len()).map(|index| world.event(index)) {
            self.show_event(event, world.player_at(player), world);
        }
        if world.prompt().is_none() && world.outcome().is_none() {
            self.leave_trails(world);
            self.label_new_ground(world);
            self.lighting.set_horde_size(world.enemies().len());
        }
        self.follow_boss(world);
        if world.is_won() {
            self.celebrate(ARENA.grown(-80.0), TICK);
        }
    }

    fn show_event(&mut self, event: Event, player: &Player, world: &World) {
        let ship = player.ship().pos;
        match event {
            Event::Fired { at, source, .. } => {
                self.burst(Burst::Glow, at + Vec2::UP * 16.0, 22.0, colour_of(source), 0.07)
            }
            Event::Arc { from, to, source } => {
                let held = if let Source::Weapon(id) = source {
                    world.flying().find_map(|player| player.build().weapon(id))
                } else {
                    None
                };
                let (size, seconds, colour) = match held.map(|held| held.attack()) {
                    Some(Attack { count: UNLIMITED, .. }) => (30.0, 0.8, colour_of(source)),
                    Some(Attack { pattern: Pattern::Forked(_), .. }) => {
                        (28.0, 0.3, colour_of(source).mix(Colour::WHITE, 0.6))
                    }
                    _ => (20.0, 0.26, colour_of(source)),
                };
                // The short arcs through a flock are thin, or they would hide what they strike.
                let (size, seconds) = if from.is_within(SHORT_ARC, to) {
                    (size * 0.6, seconds * 0.75)
                } else {
                    (size, seconds)
                };
                self.burst(Burst::Arc(to), from, size, colour, seconds);
            }
            Event::Burst { shot, at, radius } => self.show_blast(shot, at, radius),
            Event::Hit { enemy, at, damage, critical, source } => {
                self.spray(".'", at, 2, 170.0, Ink::glowing(colour_of(source), 15.0));
                self.words.number(enemy, at, damage, critical, colour_of(source));
            }
            Event::Blocked { at } => self.spray("-'", at, 2, 130.0, Ink::plain(Tint::Slate, 13.0)),
            Event::GuardBroken { at } => self.spray("=-", at, 9, 260.0, Ink::glowing(Tint::Steel, 20.0)),
            Event::Reacted { reaction, at } => self.show_reaction(reaction, at),
            Event::Killed { kind, at, .. } if kind.is_flock() => {
                self.spray(".", at, 2, 190.0, Ink::glowing(Colour::hex(0xfff0c0), 20.0));
                self.lighting.flash(at, 44.0, Colour::GOLD, 0.35);
            }
            Event::Killed { kind, .. } if kind.body().is_some() => self.shake(0.8),
            Event::Killed { kind, at, elite } => self.show_kill(kind, at, elite),
            Event::Converted { at } => self.burst(Burst::Ring("*"), at, 42.0, Tint::Control.into(), 0.4),
            Event::Warped { at } => self.burst(Burst::Ring("."), at, 30.0, Colour::MUTED, 0.3),
            Event::EnemyFired { at } => self.burst(Burst::Glow, at, 40.0, Colour::DANGER, 0.15),
            Event::MarkStruck { from, to, radius, harm, by } => {
                self.show_strike(from, to, radius, harm);
                if by == Cause::Zone(ZoneRuleId::Current) {
                    self.burst(Burst::Arc(from), from + vec2(40.0, -420.0), 30.0, Colour::DANGER, 0.3);
                }
            }
            Event::Landed { at } => {
                self.burst(Burst::Ring("*."), at, 90.0, Colour::MUTED, 0.4);
                self.shake(0.35);
            }
            Event::Crumbled { at } => self.spray("#=:", at, 2, 150.0, Ink::plain(Tint::Sand, 18.0)),
            Event::CombLit { at } => {
                self.burst(Burst::Fireball, at, 110.0, Colour::FIRE, 0.6);
                self.shake(0.5);
            }
            Event::PatternBegan(name) => self.words.call_out_urgently(name, UNDER_THE_CLOCK, Colour::TEXT),
            Event::Flared => self.shake(0.5),
            Event::TerrainBroken { kind, at } => self.shatter(&kind.sprite, at, 1.0, 170.0),
            Event::BossEnraged { at } => {
                self.burst(Burst::Ring("!"), at, 200.0, Colour::RED, 0.6);
                if world.enemies().boss().is_none() {
                    self.words.call_out(t!("ENRAGED"), at + vec2(0.0, 120.0), Colour::RED);
                }
                self.shake(0.6);
            }
            Event::BlewUp { at, part } => {
                self.burst(Burst::Fireball, at, 72.0, Colour::FIRE, 0.8);
                self.shake(0.55);
                if let Some(part) = part.filter(|_| world.enemies().boss().is_some()) {
                    self.words.call_out_urgently(
                        t!("{part} down", part),
                        at + vec2(0.0, 130.0),
                        Colour::GOLD,
                    );
                }
            }
            Event::ShapeCaught { at, score } => {
                self.ripple(at, 240.0, Colour::GOLD);
                self.words.call_out_urgently(
                    t!("ALL CAUGHT +{score}", score = Grouped(score.into())),
                    at,
                    Colour::GOLD,
                );
            }
            Event::EggFound { id, at } => {
                self.ripple(at, 320.0, id.sprite.tint.into());
                self.spray("*'", at, 40, 480.0, Ink::glowing(id.sprite.tint, 20.0));
            }
            Event::Stolen { at } => self.words.call_out_urgently(t!("STOLEN! SHOOT IT"), at, Colour::RED),
            Event::Recovered { at } => self.words.call_out(t!("GOT IT BACK"), at, Colour::GOLD),
            Event::Hurt { damage, by, from } => {
                self.spray("#*/\\", ship, 14, 330.0, Ink::glowing(Tint::Steel, 19.0));
                self.burst(Burst::Graze(ship.toward(from)), ship, 46.0, Colour::RED, 0.45);
                self.words.call_out_urgently(
                    format_args!("-{} {}", damage.round() as u32, by.name()),
                    UNDER_THE_HULL,
                    Colour::TEXT,
                );
                self.flash(Colour::RED.faded((0.1 + damage / player.ship().max_hull).min(0.32)));
                self.shake((0.42 + damage / player.ship().max_hull * 2.5).min(1.0));
            }
            Event::ShieldSpent { .. } => self.announce(t!("SHIELDED"), ship, Colour::SKY),
            Event::ShieldGained => self.announce(t!("SHIELD"), ship, Colour::SKY),
            Event::Dodged => self.announce(t!("DODGED"), ship, Tint::Control.into()),
            Event::Collected { kind, .. } => match kind {
                PickupId::Shard | PickupId::Credits => {
                    self.burst(Burst::Glow, ship, 34.0, kind.sprite.tint.into(), 0.12)
                }
                PickupId::Repair => self.announce(t!("REPAIRED"), ship, Colour::GREEN),
                PickupId::Magnet => self.announce(t!("MAGNET"), ship, Colour::XP),
                PickupId::Shield => self.announce(t!("SHIELD"), ship, Colour::SKY),
                PickupId::Key => self.announce(t!(in "pickup", "KEY"), ship, kind.sprite.tint.into()),
                PickupId::Plate => self.announce(t!("+MAX HULL"), ship, kind.sprite.tint.into()),
                PickupId::Chest | PickupId::Relic => {
                    self.spray("$*", ship, 20, 380.0, Ink::glowing(Colour::GOLD, 19.0))
                }
            },
            Event::ComboStep(step) => self.show_combo_step(step, player, world),
            Event::ComboLost(combo @ NOTABLE_COMBO..) => {
                self.spray("x0123456789", ship, 16, 420.0, Ink::glowing(Colour::GOLD, 22.0));
                self.words.call_out(
                    t!("x{multiplier} LOST", multiplier = world.rules().combo.multiplier_at(combo)),
                    UNDER_THE_COMBO,
                    Colour::GOLD,
                );
            }
            Event::NearMiss { at } => {
                self.burst(Burst::Graze(ship.toward(at)), ship, 44.0, Colour::GOLD, 0.3);
                self.spray("*'", at.lerp(ship, 0.4), 7, 260.0, Ink::glowing(Colour::GOLD, 18.0));
                self.burst(Burst::Glow, at.lerp(ship, 0.4), 44.0, Colour::GOLD, 0.2);
            }
            Event::Overflowed { credits: credits @ 1.. } if world.has_use_for_credits() => {
                self.announce(t!("+${credits}  +DAMAGE", credits), ship, Colour::GOLD)
            }
            Event::Overflowed { .. } => self.announce(t!("+DAMAGE"), ship, Colour::GOLD),
            Event::Evolved(weapon) => self.show_evolution(ship, weapon.art.tint),
            Event::Fused(fusion) => {
                self.show_evolution(ship, fusion.weapons[0].art.tint);
                self.burst(Burst::Ring("#="), ship, 800.0, fusion.weapons[1].art.tint.into(), 1.1);
            }
            Event::Lassoed => {
                let (middle, radius) = player.tackle().noose_bounds();
                self.burst(Burst::Glow, middle, radius * 1.2, Colour::GOLD, 0.3);
                self.spray("*'", middle, 24, radius * 4.0, Ink::glowing(Colour::GOLD, 20.0));
                self.shake(0.35);
            }
            Event::RelicWorked(relic) => self.words.call_out(
                relic.row().name,
                ship,
                Colour::of(relic.art.tint).to_harmless().faded(0.85),
            ),
            Event::Rescued => {
                self.announce(t!(in "from death", "SAVED"), ship, Colour::GOLD);
                self.burst(Burst::Ring("*"), ship, 260.0, Colour::GOLD, 0.6);
            }
            Event::Chilled { radius } => self.burst(Burst::Ring("*"), ship, radius, Colour::COLD, 0.4),
            Event::WaveBegan(number) => {
                self.words.call_out_urgently(t!("WAVE {number}", number), ARENA.centre(), Colour::RED)
            }
            Event::SectorCleared => self.burst(Burst::Ring("-*"), ship, 800.0, Colour::XP, 0.9),
            Event::GateTaken => self.burst(Burst::Ring("^"), ship, 220.0, Colour::WHITE, 0.4),
            Event::AltarAnswered(true) => {
                self.spray("*'", ship, 40, 480.0, Ink::glowing(Colour::GOLD, 20.0));
                self.burst(Burst::Ring("*"), ship, 130.0, Colour::GOLD, 0.5);
            }
            Event::AltarAnswered(false) => {
                self.burst(Burst::Ring("x"), ship, 130.0, Colour::RED, 0.5);
                self.shake(0.4);
            }
            Event::Won => {
                self.burst(Burst::Ring("=*"), ship, 1000.0, Colour::GOLD, 1.1);
                self.flash(Colour::WHITE.faded(0.45));
                self.shake(0.8);
            }
            Event::Revived => {
                self.announce(t!("REVIVED"), ship, colour_of_player(player.id()));
                self.spray("*'", ship, 40, 480.0, Ink::glowing(colour_of_player(player.id()), 22.0));
            }
            Event::Downed | Event::Destroyed => {
                self.shatter(&player.ship_id().sprite, ship, 1.3, 260.0);
                self.burst(Burst::Fireball, ship, 130.0, Colour::FIRE, 0.7);
                self.shake(1.0);
            }
            Event::Warned { .. }
            | Event::FlareWarned
            | Event::SetPieceBegan(_)
            | Event::HandPlayed
            | Event::Prize(..)
            | Event::GlyphsBroke
            | Event::GlyphsFell(_)
            | Event::ComboLost(_)
            | Event::PeakBegan(_)
            | Event::FirstMet(_)
            | Event::Bought => {}
        }
    }

    /// Sets off fireworks at random. Call it in every frame or tick of a celebration.
    pub fn celebrate(&mut self, area: Rect, seconds: f32) {
        if self.random.chance(FIREWORKS_A_SECOND * seconds) {
            let at = area.at(self.random.share() * area.w, self.random.share() * area.h);
            let colour = self.random.pick(&[Colour::GOLD, Colour::XP, Colour::COLD]);
            self.spray("*'.", at, 36, 420.0, Ink::glowing(colour, 20.0));
            self.burst(Burst::Ring("*"), at, 90.0, colour, 0.5);
        }
    }

    fn show_evolution(&mut self, ship: Vec2, tint: Tint) {
        self.burst(Burst::Ring("*'"), ship, 520.0, Colour::GOLD, 0.7);
        self.burst(Burst::Ring("^"), ship, 300.0, tint.into(), 0.6);
        self.spray("*'", ship, 70, 700.0, Ink::glowing(Colour::GOLD, 22.0));
        self.flash(Colour::GOLD.faded(0.22));
        self.shake(0.7);
    }

    /// `step` is the milestone that the combo has reached. It is shown only if it sends out a ring.
    fn show_combo_step(&mut self, step: u32, player: &Player, world: &World) {
        if let Some((middle, _)) = player.ship().combo_ring {
            let radius = world.rules().combo.ring_radius;
            self.words.call_out(
                t!(
                    "COMBO {combo}: SCORE x{multiplier}",
                    combo = step,
                    multiplier = player.multiplier(world.rules())
                ),
                UNDER_THE_COMBO,
                Colour::GOLD,
            );
            self.burst(Burst::Ring("*"), middle, radius, Colour::GOLD, 0.9);
            self.burst(Burst::Glow, middle, radius, Colour::GOLD, 0.4);
            self.shake(0.35);
        }
    }

    fn announce(&mut self, words: impl std::fmt::Display, at: Vec2, colour: Colour) {
        self.burst(Burst::Ring("-"), at, 70.0, colour, 0.4);
        self.words.call_out(words, at, colour);
    }

    fn show_blast(&mut self, shot: ShotId, at: Vec2, radius: f32) {
        match shot.look {
            Look::Spike => {
                self.burst(Burst::Spike, at, radius, Colour::GREEN, 0.42);
                self.spray(".,", at, 2, 150.0, Ink::plain(Tint::Sand, 17.0));
            }
            Look::Ring(_) if self.has_recent_burst(Burst::Ring(""), at, radius) => {}
            Look::Fireball if self.has_recent_burst(Burst::Fireball, at, radius * 1.1) => {}
            Look::Ring(tint) => self.burst(
                Burst::Ring(if shot.is_reaction { "~S" } else { "=" }),
                at,
                radius,
                tint.into(),
                0.26,
            ),
            Look::Inferno => {
                if !self.has_recent_burst(Burst::Fireball, at, radius * 0.7) {
                    self.burst(Burst::Fireball, at, radius, Colour::FIRE, 0.75);
                }
                self.burst(Burst::Ring("^"), at, radius * 1.5, Colour::GOLD, 0.45);
                self.shake(0.4);
            }
            _ => self.burst(Burst::Fireball, at, radius, Colour::FIRE, 0.35 + radius / 450.0),
        }
    }

    fn show_reaction(&mut self, reaction: Reaction, at: Vec2) {
        let (word, glyphs, tint) = match reaction {
            Reaction::Plague => (t!(in "reaction", "PLAGUE"), "%^", Tint::Nature),
            Reaction::Shock => (t!(in "reaction", "SHOCK"), "/7", Tint::Nature),
            Reaction::FrozenSolid => (t!(in "reaction", "SOLID"), "*", Tint::Cold),
            Reaction::Shatter => (t!(in "reaction", "SHATTER"), "<>/", Tint::Cold),
            Reaction::Steam => (t!(in "reaction", "STEAM"), "~S", Tint::White),
        };
        self.spray(glyphs, at, 3, 150.0, Ink::glowing(tint, 16.0));
        self.words.name_once(word, at + Vec2::UP * 40.0, 0.0, tint.into());
    }

    fn show_kill(&mut self, kind: EnemyId, at: Vec2, elite: bool) {
        let radius = kind.radius * if elite { 1.6 } else { 1.0 };
        self.shatter(&kind.sprite, at, if elite { 1.4 } else { 1.0 }, 110.0 + radius * 3.0);
        self.burst(Burst::Fireball, at, radius * 1.7, Colour::GOLD.mix(Colour::FIRE, 0.5), 0.32);
        if radius > 20.0 {
            self.burst(Burst::Ring("*."), at, radius * 2.6, Colour::GOLD, 0.4);
            self.shake((radius / 70.0).min(1.0));
        }
        if kind.is_boss() {
            self.burst(Burst::Fireball, at, 210.0, Colour::FIRE, 1.2);
            self.flash(Colour::WHITE.faded(0.45));
        }
    }

    fn show_strike(&mut self, from: Vec2, to: Vec2, radius: f32, harm: Harm) {
        if from != to {
            self.burst(Burst::Streak(to), from, radius, Colour::RED, 0.35);
        } else if harm == Harm::Scramble {
            self.burst(Burst::Ring("?~"), from, radius, Colour::DANGER, 0.4);
        } else {
            self.burst(Burst::Fireball, from, radius, Colour::RED, 0.28);
        }
        self.shake(0.3);
    }
}
