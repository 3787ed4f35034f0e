//! What every system is given: the rules, the clock, the conditions, the random streams, the tally and the
//! events.

use nanoserde::{DeBin, SerBin};

use super::event::Events;
use super::{Assists, Event, PlayerId, TICK, Tally};
use crate::base::Random;
use crate::content::{Rules, ZoneRuleId};

pub(crate) struct Context<'a> {
    pub rules: &'a Rules,
    pub tick: u32,
    pub assists: Assists,
    /// Only a mode may change the conditions.
    pub conditions: &'a mut Conditions,
    pub random: &'a mut Streams,
    pub tally: &'a mut Tally,
    pub events: &'a mut Events,
}

impl Context<'_> {
    /// Emits an event that concerns no particular player. It is listed as the first player's.
    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.emit_for(PlayerId::FIRST, event);
    }

    #[inline]
    pub fn emit_for(&mut self, player: PlayerId, event: Event) {
        self.tally.count(&event, self.tick);
        self.events.push(event, player);
    }

    /// Whether the timers of warnings must stand still in this tick, which is how an assist makes them longer.
    #[inline]
    pub fn holds_warnings(&self) -> bool {
        self.assists.holds_warnings(self.tick)
    }

    /// Whether the boss is dead and its horde is fleeing. Nothing can hurt a ship then.
    #[inline]
    pub fn is_rout(&self) -> bool {
        self.conditions.will_rout && self.tally.boss_slain
    }

    /// Whether a boss has died within the last `BossRules::lull_ticks`, during which its death is shown.
    pub fn is_a_boss_dying(&self) -> bool {
        let died = self.tally.boss.and_then(|boss| boss.died);
        died.is_some_and(|died| self.tick - died < self.rules.bosses.lull_ticks.into())
    }
}

/// A random number generator for each purpose, so that drawing from one never changes what another gives.
#[derive(Debug, SerBin, DeBin)]
pub struct Streams {
    pub spawns: Random,
    pub combat: Random,
    pub offers: Random,
    pub terrain: Random,
    pub forge: Random,
    pub route: Random,
    pub flocks: Random,
    pub hands: Random,
    pub zone: Random,
}

impl Streams {
    pub fn new(seed: u32) -> Streams {
        let [spawns, combat, offers, terrain, forge, route, flocks, hands, zone] =
            [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|stream| Random::new(seed, stream));
        Streams { spawns, combat, offers, terrain, forge, route, flocks, hands, zone }
    }
}

/// Everything that modes differ on. The mode sets it, so that no system has to ask which mode it is in.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Conditions {
    /// The clock by which the enemies grow stronger.
    pub seconds: f32,
    /// This multiplies the XP that is dropped. In the campaign it also raises the XP that a level-up takes.
    pub difficulty: f32,
    /// These multiply the enemies' listed hull and damage.
    pub enemy_hull: f32,
    pub enemy_damage: f32,
    /// This multiplies the damage that hazards do to enemies.
    pub hazard_power: f32,
    /// This further multiplies the hull of every enemy but flocks, elites and bosses.
    pub escort_hull: f32,
    /// This further multiplies the hull of a boss.
    pub boss_hull: f32,
    /// This multiplies the damage that a boss's glyphs take.
    pub boss_frailty: f32,
    /// Whether the death of a boss begins a rout.
    pub will_rout: bool,
    /// This multiplies the damage of the relics' own attacks.
    pub relic_damage: f32,
    /// Enemies dive in from the top, so that the fight is in the arena rather than along its edge.
    pub enemies_swoop: bool,
    /// The zone's rule, which is suspended while a boss lives, and the multiplier of its pace.
    pub zone_rule: Option<ZoneRuleId>,
    pub zone_rule_pace: f32,
    pub xp_pace: XpPace,
    pub drops_loot: bool,
    pub drops_credits: bool,
    /// The credits that an enemy drops for each point of its XP.
    pub bounty: Option<f32>,
    /// How long dropped credits last before they fade.
    pub credit_ticks: Option<u16>,
    /// The least number of prizes in the chest that a boss drops.
    pub boss_chest_prizes: u8,
    /// This is false between an expedition's fights.
    pub is_fighting: bool,
    /// The fight has gone on too long, and only a boss still drops XP or credits.
    pub is_overlong: bool,
    /// The level is in its last seconds, when the horde is at its thickest.
    pub is_finale: bool,
    pub is_won: bool,
    pub zones_cleared: u32,
    pub is_last_zone: bool,
    /// Whether the expedition's next fight is against a boss.
    pub is_boss_next: bool,
    /// What `Tally::whole_kills` stood at when the present sector began.
    pub kills_before_sector: u32,
}

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub enum XpPace {
    /// XP is paced to fill a build in this many minutes.
    Timed(f32),
    Expedition,
}

impl Conditions {
    /// The conditions of an endless fight whose enemies never grow. Each mode says how it differs from these.
    pub fn plain(rules: &Rules, tick: u32) -> Conditions {
        Conditions {
            seconds: tick as f32 * TICK,
            difficulty: 1.0,
            enemy_hull: rules.enemies.hull_factor,
            enemy_damage: rules.enemies.damage_factor,
            escort_hull: 1.0,
            boss_hull: 1.0,
            boss_frailty: 1.0,
            will_rout: false,
            relic_damage: 1.0,
            hazard_power: rules.enemies.hull_factor,
            enemies_swoop: false,
            zone_rule: rules.terrain.zone_rule,
            zone_rule_pace: 1.0,
            xp_pace: XpPace::Timed(3.0),
            drops_loot: true,
            drops_credits: true,
            bounty: None,
            credit_ticks: None,
            boss_chest_prizes: rules.campaign.boss_chest_prizes,
            is_fighting: true,
            is_overlong: false,
            is_finale: false,
            is_won: false,
            zones_cleared: 0,
            is_last_zone: false,
            is_boss_next: false,
            kills_before_sector: 0,
        }
    }

    /// The multiplier of a relic's damage: `relic_damage` times `enemy_hull` to the power of 3/4. The ship's own damage
    /// bonuses make up the rest of the enemies' growth.
    pub fn relic_power(&self) -> f32 {
        let root = self.enemy_hull.sqrt();
        root * root.sqrt() * self.relic_damage
    }
}
