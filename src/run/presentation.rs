//! What a player sees, hears and feels of a battle's events. Nothing here changes the world.

use arrayvec::ArrayVec;

use super::Pace;
use crate::content::{EasterEggId, EnemyId, RelicId, SetPieceId, WeaponId, seconds};
use crate::sim::{Card, Event, MOST_PRIZES, PlayerId, Stance, World};
use crate::sound::{Cue, Mixer};
use crate::view::{Ceremony, Effects, FlyingCard};

const MOST_CEREMONIES: usize = 6;
const SET_PIECE_NEWS_TICKS: u32 = seconds(4.0) as u32;
// The phone vibrates for this many milliseconds.
const SMALL_LOSS_BUZZ: u16 = 20;
const HIT_BUZZ: u16 = 45;
const EVOLUTION_BUZZ: u16 = 120;
const ENDING_BUZZ: u16 = 220;

/// What the lines under the top bar announce.
#[derive(Clone, Copy)]
pub enum News {
    Met(EnemyId),
    SetPiece(SetPieceId),
    Found(EasterEggId),
    /// The weapon has evolved, or fused.
    Transformed(PlayerId, WeaponId),
    /// A hand has won the relic.
    Won(PlayerId, RelicId),
    /// The player has opened a chest, whose prizes the presentation holds.
    Prizes(PlayerId),
}

pub struct Presentation {
    pub effects: Effects,
    /// The latest news, and the tick at which it happened.
    news: Option<(News, u32)>,
    /// What the latest chest gave, each with the level that it reached.
    pub prizes: ArrayVec<(Card, u8), MOST_PRIZES>,
    /// The card that has just been taken, and the seconds since then.
    pub flying_card: Option<(FlyingCard, f32)>,
    /// The battle is frozen until all of these have been shown. The first has been on show for `ceremony_seconds`.
    ceremonies: ArrayVec<Ceremony, MOST_CEREMONIES>,
    ceremony_seconds: f32,
    buzz_milliseconds: Option<u16>,
}

fn cue_of(ceremony: Ceremony) -> Cue {
    match ceremony {
        Ceremony::Evolution(..) => Cue::Evolve,
        Ceremony::Fusion(..) => Cue::Fuse,
        Ceremony::Showdown(hand) => Cue::Hand(hand.tiers),
    }
}

impl Presentation {
    pub(super) fn of(world: &World) -> Presentation {
        Presentation {
            effects: Effects::joining(world),
            news: None,
            prizes: ArrayVec::new(),
            flying_card: None,
            ceremonies: ArrayVec::new(),
            ceremony_seconds: 0.0,
            buzz_milliseconds: None,
        }
    }

    /// The ceremony for which the battle is frozen, and how long it has been on show.
    pub fn ceremony(&self) -> Option<(Ceremony, f32)> {
        self.ceremonies.first().map(|&ceremony| (ceremony, self.ceremony_seconds))
    }

    /// Advances what moves by the real clock, whatever the battle's pace. Returns whether a ceremony is on show.
    pub(super) fn advance(&mut self, seconds: f32, mixer: &mut Mixer) -> bool {
        self.flying_card = self
            .flying_card
            .map(|(card, age)| (card, age + seconds))
            .filter(|&(_, age)| age < FlyingCard::SECONDS);
        let Some((ceremony, age)) = self.ceremony() else { return false };
        if age == 0.0 {
            mixer.cue(cue_of(ceremony));
            self.buzz_milliseconds = Some(EVOLUTION_BUZZ);
        }
        self.ceremony_seconds += seconds;
        if self.ceremony_seconds >= ceremony.seconds() {
            self.ceremonies.remove(0);
            self.ceremony_seconds = 0.0;
        }
        true
    }

    pub fn news(&self) -> Option<(News, u32)> {
        self.news
    }

    /// For how many milliseconds the phone should now vibrate.
    pub fn take_buzz(&mut self) -> Option<u16> {
        self.buzz_milliseconds.take()
    }

    /// Answers the events of the latest step. A hit on `wingman`, which a bot flies, neither freezes the battle nor
    /// vibrates the phone.
    pub(super) fn observe(
        &mut self,
        world: &World,
        wingman: Option<PlayerId>,
        pace: &mut Pace,
        mixer: &mut Mixer,
    ) {
        self.effects.observe(world);
        mixer.observe(world);
        if world.events().iter().any(|event| matches!(event, Event::Prize(..))) {
            self.prizes.clear();
        }
        for index in 0..world.events().len() {
            let (event, player) = world.event(index);
            let is_a_person = wingman != Some(player);
            match event {
                Event::Hurt { .. } | Event::ShieldSpent { .. } if !is_a_person => {}
                Event::Hurt { .. } => {
                    pace.stop_for_a_hit();
                    self.buzz_milliseconds = Some(HIT_BUZZ);
                }
                Event::ShieldSpent { .. } | Event::Stolen { .. } => {
                    self.buzz_milliseconds = Some(SMALL_LOSS_BUZZ)
                }
                Event::Destroyed | Event::Won => self.buzz_milliseconds = Some(ENDING_BUZZ),
                Event::Downed => {
                    pace.slow_down();
                    self.buzz_milliseconds = Some(ENDING_BUZZ);
                }
                Event::FirstMet(kind) if kind.cost > 1.0 || kind.is_boss() => self.introduce(kind, world),
                Event::SetPieceBegan(piece) => self.news = Some((News::SetPiece(piece), world.tick())),
                Event::EggFound { id, .. } => self.news = Some((News::Found(id), world.tick())),
                Event::Evolved(weapon) => {
                    self.celebrate(Ceremony::Evolution(player, weapon), is_a_person, mixer);
                    self.news = Some((News::Transformed(player, weapon), world.tick()));
                }
                Event::Fused(fusion) => {
                    self.celebrate(Ceremony::Fusion(player, fusion), is_a_person, mixer);
                    self.news = Some((News::Transformed(player, fusion.weapons[0]), world.tick()));
                }
                Event::HandPlayed => {
                    let Some(&hand) = world.tally().hands.last() else { continue };
                    self.celebrate(Ceremony::Showdown(hand), is_a_person, mixer);
                    self.news =
                        hand.relic().map(|relic| (News::Won(player, relic), world.tick())).or(self.news);
                }
                Event::Prize(card, level) => {
                    _ = self.prizes.try_push((card, level));
                    self.news = Some((News::Prizes(player), world.tick()));
                }
                Event::Killed { kind, .. } if kind.is_boss() => pace.slow_down(),
                Event::Rescued => pace.slow_down(),
                Event::GateTaken => self.news = None,
                _ => {}
            }
        }
    }

    /// Queues a ceremony. The battle never freezes for the wingman, whose ceremonies are only heard.
    fn celebrate(&mut self, ceremony: Ceremony, freezes_battle: bool, mixer: &mut Mixer) {
        if !freezes_battle || self.ceremonies.try_push(ceremony).is_err() {
            mixer.cue(cue_of(ceremony));
        }
    }

    /// Announces an enemy, unless that would draw the eye from a boss's title or a set piece's.
    pub(super) fn introduce(&mut self, kind: EnemyId, world: &World) {
        let is_a_set_piece_new =
            world.mode().set_piece(world.tick()).is_some_and(|(_, ticks)| ticks < SET_PIECE_NEWS_TICKS);
        if !is_a_set_piece_new && world.enemies().boss().is_none_or(|boss| boss.stance() == Stance::Fighting)
        {
            self.news = Some((News::Met(kind), world.tick()));
        }
    }
}
