//! What the ship holds, and the stats that follow from it.

use std::ops::Index;

use nanoserde::{DeBin, SerBin};

use super::perks::{ArmedPerk, Timer};
use super::quirks::TypeHands;
use super::{HeldRelic, HeldWeapon};
use crate::base::Text;
use crate::content::{
    Effect, FormId, FusionId, Gauge, MASTERY_LEVEL, Modifier, PassiveId, Perk, Quirk, RelicId, Rules,
    SectorRuleId, Sprite, Stat, Table, Tags, WeaponId,
};
use crate::sim::{PlayerSetup, Source};

const BASE_SLOTS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Item {
    Weapon(WeaponId),
    Passive(PassiveId),
}

impl Item {
    pub fn all() -> impl Iterator<Item = Item> + Clone {
        WeaponId::all().map(Item::Weapon).chain(PassiveId::all().map(Item::Passive))
    }

    pub fn name(self) -> Text {
        match self {
            Item::Weapon(weapon) => weapon.name,
            Item::Passive(passive) => passive.name,
        }
    }

    pub fn art(self) -> &'static Sprite {
        match self {
            Item::Weapon(weapon) => &weapon.row().art,
            Item::Passive(passive) => &passive.row().art,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Stats {
    sums: [f32; Stat::COUNT],
}

impl Stats {
    const NONE: Stats = Stats { sums: [0.0; Stat::COUNT] };

    /// The multiplier that a stat gives, if it is a share rather than a count.
    pub fn factor(&self, stat: Stat) -> f32 {
        1.0 + self[stat]
    }

    /// Applies a bonus by multiplying rather than adding, so that +20% is a fifth more whatever else is held. A
    /// stat that is a count is still added to.
    fn compound(&mut self, modifier: Modifier) {
        let base = if modifier.stat.is_count { 1.0 } else { self.factor(modifier.stat) };
        self.sums[modifier.stat as usize] += modifier.amount * base;
    }
}

impl Index<Stat> for Stats {
    type Output = f32;
    fn index(&self, stat: Stat) -> &f32 {
        &self.sums[stat as usize]
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct Build {
    pub weapons: Vec<HeldWeapon>,
    /// Each passive, with its level. A passive stays here at level zero while a thief holds its only level.
    pub passives: Vec<(PassiveId, u8)>,
    /// Only a battle with `Quirk::TypeHands` has these.
    pub type_hands: Option<TypeHands>,
    /// The relics are in the order in which they were gained.
    pub relics: Vec<HeldRelic>,
    /// The special rule of the present sector, if it has one.
    pub sector_rule: Option<SectorRuleId>,
    /// The damage bonus from level-ups that had nothing left to upgrade.
    pub spare_damage: f32,
    /// The perks that the ship and the base give.
    starting_perks: Vec<Perk>,
    /// What each level past `MASTERY_LEVEL` adds to a weapon. Only the Forge, a building, allows such levels.
    forged: Vec<Perk>,
    /// The weapon that this kind of ship starts with.
    own_weapon: WeaponId,
    /// The forms and fusions that cards can bring.
    pub(super) open_forms: Vec<FormId>,
    pub(super) open_fusions: Vec<FusionId>,
    /// The held perks that wait for a trigger.
    pub(super) armed: Vec<ArmedPerk>,
    /// There is a timer for each passive, each starting perk, the sector's rule and each relic, in that order.
    pub(super) timers: Vec<Timer>,
    /// The gauges (measures such as the combo) that some perk follows, with their latest readings.
    pub(super) readings: Vec<(Gauge, u16)>,
    /// The tags of each source, under this battle's rules.
    tags: [Tags; Source::COUNT],
    stats: [Stats; Source::COUNT],
    /// Whether the stats have changed since `Player::refit` last updated the maximum hull and the companions.
    pub(super) needs_refit: bool,
}

impl Build {
    pub(super) fn new(setup: &PlayerSetup, rules: &Rules) -> Build {
        let perk_count = PassiveId::COUNT + setup.perks.len() + 1 + RelicId::COUNT;
        let mut build = Build {
            weapons: Vec::with_capacity(WeaponId::COUNT),
            passives: Vec::with_capacity(PassiveId::COUNT),
            type_hands: rules.has_quirk(Quirk::TypeHands).then(TypeHands::default),
            relics: Vec::with_capacity(RelicId::COUNT),
            sector_rule: None,
            readings: Vec::with_capacity(8),
            spare_damage: 0.0,
            starting_perks: setup.perks.clone(),
            forged: rules.cards.forged.to_vec(),
            own_weapon: setup.ship.weapon,
            open_forms: rules.all_forms().filter(|&form| setup.open_forms.has(form)).collect(),
            open_fusions: rules.all_fusions().collect(),
            armed: Vec::with_capacity(perk_count),
            timers: vec![Timer::default(); perk_count],
            tags: tags_under(rules),
            stats: [Stats::NONE; Source::COUNT],
            needs_refit: true,
        };
        for &(item, level) in &setup.loadout {
            build.set_level(item, level);
        }
        for weapon in &mut build.weapons {
            weapon.evolved = setup.evolved.contains(&weapon.id);
        }
        for &form in &setup.forms {
            build.take_form(form);
        }
        // The offers are thrown away, so that a weapon that starts at `MASTERY_LEVEL` raises no prompt for its form.
        for _ in 0..build.weapons.len() {
            build.deal_forms();
        }
        for &fusion in &setup.fusions {
            build.fuse(fusion);
        }
        build.relics.extend(setup.relics.iter().map(|&(id, tier)| HeldRelic::new(id, tier)));
        build.refresh();
        build
    }

    pub fn weapon(&self, id: WeaponId) -> Option<&HeldWeapon> {
        self.weapons.iter().find(|held| held.id == id)
    }

    /// The item's level, or zero if it is not held.
    pub fn level_of(&self, item: Item) -> u8 {
        match item {
            Item::Weapon(id) => self.weapon(id).map_or(0, |held| held.level),
            Item::Passive(id) => self.passives.iter().find(|held| held.0 == id).map_or(0, |held| held.1),
        }
    }

    pub(super) fn set_level(&mut self, item: Item, level: u8) {
        match item {
            Item::Weapon(id) => match self.weapons.iter_mut().find(|held| held.id == id) {
                Some(held) => held.level = level,
                None => self.weapons.push(HeldWeapon { id, level, charge: 1.0, ..HeldWeapon::default() }),
            },
            Item::Passive(id) => match self.passives.iter_mut().find(|held| held.0 == id) {
                Some(held) => held.1 = level,
                None => self.passives.push((id, level)),
            },
        }
        self.refresh();
    }

    pub(super) fn change_weapon(&mut self, id: WeaponId, mut change: impl FnMut(&mut HeldWeapon)) {
        for held in self.weapons.iter_mut().filter(|held| held.id == id) {
            change(held);
        }
        self.refresh();
    }

    /// Whether the item is the ship's own weapon, or its partner: the passive that it needs in order to evolve.
    pub fn is_own_item(&self, item: Item) -> bool {
        item == Item::Weapon(self.own_weapon) || item == Item::Passive(self.own_weapon.partner)
    }

    pub fn weapon_slots(&self) -> usize {
        (BASE_SLOTS + self.ship_stats()[Stat::WeaponSlots]) as usize
    }

    pub fn passive_slots(&self) -> usize {
        (BASE_SLOTS + self.ship_stats()[Stat::PassiveSlots]) as usize
    }

    /// Whether the item has a level to gain, or a free slot to go into.
    pub fn can_take(&self, item: Item) -> bool {
        match (self.level_of(item), item) {
            (0, Item::Weapon(_)) => self.slotted_weapons().count() < self.weapon_slots(),
            (0, Item::Passive(id)) => {
                self.passives.iter().filter(|held| held.0 != id).count() < self.passive_slots()
            }
            (level, _) => level < MASTERY_LEVEL,
        }
    }

    pub fn ready_evolutions(&self) -> impl Iterator<Item = WeaponId> {
        let mastered = |item| self.level_of(item) >= MASTERY_LEVEL;
        let waiting = self.weapons.iter().filter(|held| !held.evolved).map(|held| held.id);
        let alone = self.ship_stats()[Stat::LoneEvolutions] > 0.0;
        waiting
            .filter(move |&id| mastered(Item::Weapon(id)) && (alone || mastered(Item::Passive(id.partner))))
    }

    pub fn stats(&self, source: Source) -> &Stats {
        &self.stats[source.index()]
    }

    /// The stats of the ship as a whole, from the modifiers that are not limited to a kind of weapon. They are
    /// stored as those of `Source::Ram`, to which no others apply.
    pub fn ship_stats(&self) -> &Stats {
        self.stats(Source::Ram)
    }

    pub(super) fn timer_of(&self, relic: RelicId) -> usize {
        PassiveId::COUNT + self.starting_perks.len() + 1 + relic.index()
    }

    /// Works out triggers and stats again, after any change to what they follow from.
    pub(super) fn refresh(&mut self) {
        self.needs_refit = true;
        self.type_hands = self.type_hands.map(|_| TypeHands::of(self.weapons.iter().map(|held| held.id)));
        self.armed.clear();
        self.stats = [Stats::NONE; Source::COUNT];
        self.apply_perks();
        self.compound_bonuses();
    }

    /// Sums every perk's modifiers into the stats, and arms the perks that have triggers.
    fn apply_perks(&mut self) {
        let rule_timer = PassiveId::COUNT + self.starting_perks.len();
        let relic_timers = self.timer_of(RelicId::default());
        let mut apply = |modifier: Modifier| {
            for source in covered_by(modifier, &self.tags) {
                self.stats[source].sums[modifier.stat as usize] += modifier.amount;
            }
        };
        let mut arm = |perk: Perk, timer: usize, relic: Option<RelicId>| match perk {
            Perk::Boost(modifier) => apply(modifier),
            Perk::Per(gauge, modifier) => match self.readings.iter().find(|known| known.0 == gauge) {
                Some(&(_, reading)) => apply(modifier.scaled(reading.into())),
                None => self.readings.push((gauge, 0)),
            },
            Perk::On(trigger, condition, effect) => {
                self.armed.push(ArmedPerk { trigger, condition, effect, timer: timer as u16, relic });
                match effect {
                    Effect::Burst(modifier, _) if self.timers[timer].burst_ticks > 0 => apply(modifier),
                    Effect::Grow(modifier, _) => apply(modifier.scaled(self.timers[timer].growth.into())),
                    _ => {}
                }
            }
        };
        for &(id, level) in self.passives.iter().filter(|held| held.1 > 0) {
            for perk in id.perks_at(level) {
                arm(perk, id.index(), None);
            }
        }
        for (timer, &perk) in (PassiveId::COUNT..).zip(&self.starting_perks) {
            arm(perk, timer, None);
        }
        if let Some(rule) = self.sector_rule {
            for &perk in rule.row().perks {
                arm(perk, rule_timer, None);
            }
        }
        for held in &self.relics {
            for perk in held.perks() {
                arm(perk, relic_timers + held.id.index(), Some(held.id));
            }
        }
        apply(Modifier::new(Stat::Damage, self.spare_damage));
    }

    /// Multiplies in the Forge's bonuses, and those for the ship's own, first and newest weapons.
    fn compound_bonuses(&mut self) {
        for held in &mut self.weapons {
            let stats = &mut self.stats[Source::Weapon(held.id).index()];
            held.drones = held.attack().drones + stats[Stat::Drones] as u8;
            let forged_levels = held.level.saturating_sub(MASTERY_LEVEL);
            let forged = self.forged.iter().map(|perk| perk.stacked(forged_levels));
            for perk in forged.chain(held.modifier.iter().flat_map(|id| id.row().perks).copied()) {
                if let Perk::Boost(modifier) = perk {
                    stats.compound(modifier);
                }
            }
        }
        let own = &mut self.stats[Source::Weapon(self.own_weapon).index()];
        own.compound(Modifier::new(Stat::Damage, own[Stat::OwnWeapon]));
        for (held, bonus, stat) in [
            (self.weapons.first(), Stat::FirstWeapon, Stat::Damage),
            (self.weapons.last(), Stat::NewestWeapon, Stat::Damage),
            (self.weapons.last(), Stat::NewestWeapon, Stat::FireRate),
        ] {
            if let Some(held) = held {
                let stats = &mut self.stats[Source::Weapon(held.id).index()];
                stats.compound(Modifier::new(stat, stats[bonus]));
            }
        }
        for bonus in self.type_hands.into_iter().flat_map(TypeHands::bonuses) {
            for source in covered_by(bonus, &self.tags) {
                self.stats[source].compound(bonus);
            }
        }
    }
}

impl Source {
    /// Every source that those rules have.
    pub(super) fn under(rules: &Rules) -> impl Iterator<Item = Source> {
        let others = Source::all().filter(|source| !matches!(source, Source::Weapon(_)));
        rules.all_weapons().map(Source::Weapon).chain(others)
    }
}

fn tags_under(rules: &Rules) -> [Tags; Source::COUNT] {
    let mut tags = [Tags::NONE; Source::COUNT];
    for source in Source::under(rules) {
        tags[source.index()] = source.tags();
    }
    tags
}

/// The index of each source that the modifier applies to.
fn covered_by(modifier: Modifier, tags: &[Tags]) -> impl Iterator<Item = usize> {
    let is_covered = move |&source: &usize| modifier.only == Tags::NONE || tags[source].meets(modifier.only);
    (0..tags.len()).filter(is_covered).filter(|&source| source != Source::Hazard.index())
}
