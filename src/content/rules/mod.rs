//! The rules: the figures that tune the simulation's systems, as one value.
//!
//! `current.rs` holds today's. Each released rules id has a file too, so that its replays play for ever.

mod current;
mod fields;
pub(super) mod rules_2;

pub use fields::*;

use super::{
    EliteId, EnemyId, ExpeditionId, FormId, FusionId, LevelId, ModId, PassiveId, Perk, RankId, RelicId,
    SectorRuleId, ShrineId, Stat, TICKS_PER_SECOND, Table, WeaponId,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// A seed's outcome holds within one id. Systems never ask for it.
    id: u32,
    rows: Rows,
    pub limits: Limits,
    pub ship: ShipRules,
    pub xp: XpRules,
    pub combo: ComboRules,
    pub cards: CardRules,
    pub rewards: RewardRules,
    pub companions: CompanionRules,
    pub targeting: TargetingRules,
    pub combat: CombatRules,
    pub allies: AllyRules,
    pub enemies: EnemyRules,
    pub steering: SteeringRules,
    /// With none, no flock ever comes.
    pub flocks: Option<FlockRules>,
    pub bosses: BossRules,
    pub director: DirectorRules,
    pub surges: SurgeRules,
    pub pickups: PickupRules,
    pub terrain: TerrainRules,
    pub campaign: CampaignRules,
    pub expedition: ExpeditionRules,
    pub fights: FightRules,
    /// With none, a battle has one ship.
    pub coop: Option<CoopRules>,
}

static PLAYABLE: [Rules; 2] = [current::RULES, rules_2::RULES];

impl Rules {
    pub const fn current() -> &'static Rules {
        &PLAYABLE[0]
    }

    /// `None` for the rules of a newer release, or of none.
    pub fn with_id(id: u32) -> Option<&'static Rules> {
        PLAYABLE.iter().find(|rules| rules.id == id)
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// The row as it stood under these rules. Every id goes through here on its way into a battle.
    #[inline]
    pub fn edition<T: Table>(&self, row: T) -> T {
        let retired = T::RETIRED.iter().filter(|&&(old, last_rules)| old == row && self.id <= last_rules);
        retired.min_by_key(|&&(_, last_rules)| last_rules).map_or(row, |&(old, _)| old)
    }

    fn editions<T: Table>(&self, rows: &'static [T]) -> impl Iterator<Item = T> + Clone {
        rows.iter().map(|&row| self.edition(row))
    }

    pub fn all_weapons(&self) -> impl Iterator<Item = WeaponId> + Clone {
        self.editions(self.rows.weapons)
    }

    pub fn all_forms(&self) -> impl Iterator<Item = FormId> + Clone {
        self.editions(self.rows.forms)
    }

    pub fn all_fusions(&self) -> impl Iterator<Item = FusionId> + Clone {
        self.editions(self.rows.fusions)
    }

    pub fn all_passives(&self) -> impl Iterator<Item = PassiveId> + Clone {
        self.editions(self.rows.passives)
    }

    pub fn all_mods(&self) -> impl Iterator<Item = ModId> + Clone {
        self.editions(self.rows.mods)
    }

    pub fn all_enemies(&self) -> impl Iterator<Item = EnemyId> + Clone {
        self.editions(self.rows.enemies)
    }

    pub fn all_elites(&self) -> impl Iterator<Item = EliteId> + Clone {
        self.editions(self.rows.elites)
    }

    pub fn all_relics(&self) -> impl Iterator<Item = RelicId> + Clone {
        self.editions(self.rows.relics)
    }

    pub fn all_shrines(&self) -> impl Iterator<Item = ShrineId> + Clone {
        self.editions(self.rows.shrines)
    }

    pub fn all_sector_rules(&self) -> impl Iterator<Item = SectorRuleId> + Clone {
        self.editions(self.rows.sector_rules)
    }

    /// What a ship with that affinity gains for its own weapon.
    pub fn own_weapon(&self, affinity: f32) -> Option<Perk> {
        self.ship.favours_own_weapon.then_some(Perk::boost(Stat::OwnWeapon, affinity))
    }

    /// Late enemies from the start, and fiercer bosses.
    fn with_late_enemies(mut self) -> Rules {
        self.director.stages = &self.director.stages[self.director.stages.len() - 1..];
        self.director.fiercer_bosses = true;
        self
    }

    pub fn for_expedition(mut self, expedition: ExpeditionId) -> Rules {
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

    /// The horde grows to match a second ship. An expedition has no level.
    pub fn for_two(mut self, level: Option<LevelId>) -> Rules {
        let Some(coop) = self.coop else { return self };
        self.flocks.iter_mut().for_each(|flocks| flocks.crowd.factor *= coop.crowd);
        let Ramp { from, to } = self.director.stream_rate;
        self.director.stream_rate = ramp(from * coop.stream, to * coop.stream);
        let hull = level.map_or(coop.expedition_hull, |level| coop.hull_by_level[level.index()]);
        self.with_tougher_enemies(hull, coop.enemy_damage)
    }

    /// Larger pools and flocks, and no credits. Applying it twice changes nothing more.
    pub fn for_overtime(mut self) -> Rules {
        if let Some((overtime, flocks)) = self.campaign.overtime.zip(self.flocks.as_mut()) {
            (self.limits, flocks.crowd.flock_size) = (overtime.limits, overtime.flock_size);
            flocks.plague_carriers = overtime.plague_carriers;
            (self.cards.skip_credits, self.cards.spare_credits) = (0, 0);
        }
        self
    }

    pub fn has_ranks(&self) -> bool {
        !self.rows.ranks.is_empty()
    }

    /// With the rule of every rank up to that one.
    pub fn with_rank(mut self, rank: RankId) -> Rules {
        for passed in self.rows.ranks.iter().take(rank.index() + 1) {
            (self.edition(*passed).change)(&mut self);
        }
        self.campaign.extra_doublings = self.campaign.rank_doublings[rank.index()];
        let factor = |each: f32| 1.0 + each * f32::from(rank.steps());
        self.with_tougher_enemies(factor(self.campaign.rank_hull), factor(self.campaign.rank_damage))
    }

    /// The clock that must be outlasted.
    pub fn ticks_of(&self, level: LevelId) -> u32 {
        self.campaign.excerpt.map_or(level.ticks(), |(from, to)| (to - from) * TICKS_PER_SECOND)
    }
}
