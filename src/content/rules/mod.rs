//! The rules: the figures that tune the simulation's systems, as one value.
//!
//! `current.rs` holds today's. Each released id says how it differs from the next, so that its replays play for ever.

mod binding;
mod current;
mod editions;
mod fields;
mod quirks;
mod releases;
mod rules_2;
mod rules_3;
mod rules_3_chunks;
mod type_hands;

pub use binding::HoldsIds;
use editions::{Roster, Tables};
pub use editions::{RowCache, Versioned, without_todays_rows};
pub(super) use editions::{check_todays_row_may_be_read, declare_id, read_id};
pub use fields::*;
pub use quirks::Quirk;
use quirks::Quirks;
use releases::RELEASES;
pub use releases::Release;
pub use rules_2::bosses::BossPattern;
pub use type_hands::{FLUSH_SIZE, STRAIGHT_SIZE, TypeHand};

use super::{
    EnemyId, ExpeditionId, FormId, LevelId, Perk, RankId, Set, Stat, TICKS_PER_SECOND, Table, WeaponId,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// A seed always plays out the same under one id. No system of the simulation reads it.
    id: u32,
    /// The release that had these rules, or `None` for the current rules.
    release: Option<Release>,
    roster: Roster,
    quirks: Quirks,
    pub limits: Limits,
    pub ship: ShipRules,
    pub xp: XpRules,
    pub combo: ComboRules,
    pub cards: CardRules,
    /// This is `None` for a battle without hands.
    pub hands: Option<HandRules>,
    pub score: ScoreRules,
    pub rewards: RewardRules,
    pub companions: CompanionRules,
    pub tackle: TackleRules,
    pub targeting: TargetingRules,
    pub combat: CombatRules,
    pub allies: AllyRules,
    pub enemies: EnemyRules,
    pub steering: SteeringRules,
    pub flocks: FlockRules,
    pub bosses: BossRules,
    pub director: DirectorRules,
    pub surges: SurgeRules,
    pub pickups: PickupRules,
    pub terrain: TerrainRules,
    pub campaign: CampaignRules,
    pub duel: DuelRules,
    pub expedition: ExpeditionRules,
    pub fights: FightRules,
    pub coop: CoopRules,
}

static CURRENT: Rules = current::RULES;

impl Rules {
    pub const fn current() -> &'static Rules {
        &CURRENT
    }

    /// Returns `None` if this version of the game doesn't know the id.
    pub fn with_id(id: u32) -> Option<&'static Rules> {
        let released = RELEASES.iter().map(|(rules, _)| rules);
        released.chain([&CURRENT]).find(|rules| rules.id == id)
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// Makes every id in the value lead to its row as these rules have it.
    #[inline]
    pub fn edition<T: HoldsIds>(&self, mut value: T) -> T {
        if let Some(release) = self.release {
            value.bind(release);
        }
        value
    }

    #[inline]
    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        self.quirks.has(quirk)
    }

    /// The kind of enemy that opens a battle, and that comes when no other is due.
    pub fn plainest_enemy(&self) -> EnemyId {
        self.edition(EnemyId::Drone)
    }

    /// The weapons that a new profile can draw.
    pub fn starting_weapons(&self) -> Set<WeaponId> {
        self.all_weapons().filter(|weapon| weapon.starter).collect()
    }

    /// A new profile has each weapon's first form, and both of a starting weapon's.
    pub fn starting_forms(&self) -> Set<FormId> {
        self.all_forms().filter(|form| form.attacks.is_none() || form.weapon.starter).collect()
    }

    /// The perk that adds `affinity` to the damage of a ship's own weapon, if these rules have it.
    pub fn own_weapon(&self, affinity: f32) -> Option<Perk> {
        (!self.has_quirk(Quirk::NoAffinity)).then_some(Perk::boost(Stat::OwnWeapon, affinity))
    }

    /// Sends the last stage's enemies from the start, and makes bosses fiercer.
    fn with_late_enemies(mut self) -> Rules {
        self.director.stages = &self.director.stages[self.director.stages.len() - 1..];
        self.director.fiercer_bosses = true;
        self
    }

    pub fn for_expedition(mut self, expedition: ExpeditionId) -> Rules {
        let expedition = self.edition(expedition);
        self.allies.inheritance = self.expedition.inheritance;
        let rules = self.with_tougher_enemies(expedition.enemy_hull, expedition.enemy_damage);
        if expedition.has_late_enemies { rules.with_late_enemies() } else { rules }
    }

    pub fn with_tougher_enemies(mut self, hull: f32, damage: f32) -> Rules {
        self.enemies.hull_factor *= hull;
        self.enemies.damage_factor *= damage;
        self
    }

    pub fn with_elite_mode(mut self) -> Rules {
        self.director.elite_pace *= self.campaign.elite_mode_elites;
        self.with_late_enemies().with_tougher_enemies(self.campaign.elite_mode_hull, 1.0)
    }

    /// Adds enemies, and toughens them, to match a second ship. `level` is `None` on an expedition.
    pub fn for_two(mut self, level: Option<LevelId>) -> Rules {
        let coop = self.coop;
        self.flocks.crowd.factor *= coop.crowd;
        let Ramp { from, to } = self.director.stream_rate;
        self.director.stream_rate = ramp(from * coop.stream, to * coop.stream);
        self.hands = self.hands.map(|hands| HandRules { toughening: coop.hand_toughening, ..hands });
        let hull = self.edition(level).map_or(coop.expedition_hull, |level| level.coop_hull);
        self.with_tougher_enemies(hull, coop.enemy_damage)
    }

    /// Enlarges the pools and the flocks, and stops cards from paying credits. Applying it twice changes nothing more.
    pub fn for_overtime(mut self) -> Rules {
        if let Some(overtime) = self.campaign.overtime {
            self.limits = overtime.limits;
            self.flocks.crowd.flock_size = overtime.flock_size;
            self.flocks.plague_carriers = overtime.plague_carriers;
            self.cards.skip_credits = 0;
            self.cards.spare_credits = 0;
        }
        self
    }

    /// Nothing drops XP in the Dealer's battle, and the Dealer draws new cards as it mends.
    pub fn for_duel(mut self) -> Rules {
        self.pickups.shard_ticks = Some(0);
        self.director.sure_chest_seconds = f32::INFINITY;
        self.bosses.regrows_parts = true;
        self
    }

    /// Adds `count` more of `HandRules::stakes` to those that a new profile's poker hands can win.
    pub fn with_later_stakes(mut self, count: u8) -> Rules {
        if let Some(hands) = &mut self.hands {
            hands.open_stakes = (hands.open_stakes + usize::from(count)).min(hands.stakes.len());
        }
        self
    }

    pub fn without_hands(self) -> Rules {
        Rules { hands: None, ..self }
    }

    pub fn has_ranks(&self) -> bool {
        !self.roster.ranks.is_empty()
    }

    /// Applies the change of every rank up to and including this one.
    pub fn with_rank(mut self, rank: RankId) -> Rules {
        for &passed in self.roster.ranks.iter().take(rank.index() + 1) {
            (self.edition(passed).change)(&mut self);
            self.campaign.extra_doublings = self.campaign.rank_doublings[passed.index()];
        }
        let factor = |each: f32| 1.0 + each * f32::from(rank.steps());
        self.with_tougher_enemies(factor(self.campaign.rank_hull), factor(self.campaign.rank_damage))
    }

    /// The level whose clock, crowd and toughness a battle in this level's zone has.
    pub fn pacing_of(&self, level: LevelId) -> LevelId {
        self.edition(self.campaign.paced_as.unwrap_or(level))
    }

    /// How long a battle on this level must be survived.
    pub fn ticks_of(&self, level: LevelId) -> u32 {
        self.campaign
            .excerpt
            .map_or(self.pacing_of(level).ticks(), |(from, to)| (to - from) * TICKS_PER_SECOND)
    }
}
