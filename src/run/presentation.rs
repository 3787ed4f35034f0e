//! What a player sees, hears and feels of a battle's events. Nothing here changes the world.

use super::Pace;
use crate::content::{EnemyId, WeaponId};
use crate::sim::{Event, PlayerId, Stance, World};
use crate::sound::Mixer;
use crate::view::Effects;

// The phone vibrates for this many milliseconds.
const SMALL_LOSS_BUZZ: u16 = 20;
const HIT_BUZZ: u16 = 45;
const EVOLUTION_BUZZ: u16 = 120;
const ENDING_BUZZ: u16 = 220;

/// What the lines under the top bar announce.
#[derive(Clone, Copy)]
pub enum News {
    Met(EnemyId),
    /// The weapon has evolved, or fused.
    Transformed(PlayerId, WeaponId),
}

pub struct Presentation {
    pub effects: Effects,
    /// The latest news, and the tick at which it happened.
    news: Option<(News, u32)>,
    buzz_milliseconds: Option<u16>,
}

impl Presentation {
    pub(super) fn of(world: &World) -> Presentation {
        Presentation { effects: Effects::joining(world), news: None, buzz_milliseconds: None }
    }

    pub fn news(&self) -> Option<(News, u32)> {
        self.news
    }

    /// For how many milliseconds the phone should now vibrate.
    pub fn take_buzz(&mut self) -> Option<u16> {
        self.buzz_milliseconds.take()
    }

    /// Answers the events of the latest step. A hit on `wingman`, which a bot flies, is not felt.
    pub(super) fn observe(
        &mut self,
        world: &World,
        wingman: Option<PlayerId>,
        pace: &mut Pace,
        mixer: &mut Mixer,
    ) {
        self.effects.observe(world);
        mixer.observe(world);
        for index in 0..world.events().len() {
            let (event, player) = world.event(index);
            match event {
                Event::Hurt { .. } | Event::ShieldSpent if wingman == Some(player) => {}
                Event::Hurt { .. } => {
                    pace.stop_for_a_hit();
                    self.buzz_milliseconds = Some(HIT_BUZZ);
                }
                Event::ShieldSpent | Event::Stolen { .. } => self.buzz_milliseconds = Some(SMALL_LOSS_BUZZ),
                Event::Destroyed | Event::Won => self.buzz_milliseconds = Some(ENDING_BUZZ),
                Event::Downed => {
                    pace.slow_down();
                    self.buzz_milliseconds = Some(ENDING_BUZZ);
                }
                Event::FirstMet(kind) if kind.cost > 1.0 || kind.is_boss() => self.introduce(kind, world),
                Event::Evolved(weapon) => self.announce_weapon(player, weapon, world, pace),
                Event::Fused(fusion) => self.announce_weapon(player, fusion.weapons[0], world, pace),
                Event::Killed { kind, .. } if kind.is_boss() => pace.slow_down(),
                Event::Rescued => pace.slow_down(),
                Event::GateTaken => self.news = None,
                _ => {}
            }
        }
    }

    fn announce_weapon(&mut self, player: PlayerId, weapon: WeaponId, world: &World, pace: &mut Pace) {
        self.news = Some((News::Transformed(player, weapon), world.tick()));
        self.buzz_milliseconds = Some(EVOLUTION_BUZZ);
        pace.slow_down();
    }

    /// Announces an enemy, unless that would draw the eye from a boss's title.
    pub(super) fn introduce(&mut self, kind: EnemyId, world: &World) {
        if world.enemies().boss().is_none_or(|boss| boss.stance() == Stance::Fighting) {
            self.news = Some((News::Met(kind), world.tick()));
        }
    }
}
