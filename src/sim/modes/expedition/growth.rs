//! How strong an expedition's enemies are, by where it has got to.

use super::{Expedition, SectorPhase};
use crate::base::lerp;
use crate::content::{Rules, SECTORS_IN_A_ROUTE, SECTORS_IN_A_ZONE, ZONES_IN_A_ROUTE};
use crate::sim::TICK;
use crate::sim::context::{Conditions, XpPace};

/// The depth of the last sector. A sector's depth is the number of sectors before it on the route.
pub(super) const LAST_DEPTH: u8 = SECTORS_IN_A_ROUTE as u8 - 1;
/// This cap keeps any number of loops from overflowing.
const MOST_DOUBLINGS: f32 = 64.0;

impl Expedition {
    pub(crate) fn conditions(&self, rules: &Rules) -> Conditions {
        let (plain, depth) = (Conditions::plain(rules, 0), self.depth());
        let zone_rule =
            self.entrance.rule.and_then(|rule| rule.zone_rule).or(rules.edition(self.zone).zone.rule);
        let conditions = Conditions {
            // This is the time at which a campaign level sends the kinds and numbers that are due here.
            seconds: depth.min(2.0) * 30.0 + depth * 10.0,
            enemy_hull: plain.enemy_hull * self.enemy_hull(rules),
            enemy_damage: plain.enemy_damage * self.enemy_damage(rules),
            escort_hull: if self.has_boss_come() { rules.bosses.escort_hull } else { 1.0 },
            enemies_swoop: true,
            xp_pace: XpPace::Expedition,
            bounty: Some(rules.expedition.bounty),
            credit_ticks: Some(rules.expedition.credit_ticks),
            boss_chest_prizes: rules.expedition.boss_chest_prizes,
            is_fighting: self.phase == SectorPhase::Fight,
            zone_rule: zone_rule.filter(|_| self.phase == SectorPhase::Fight),
            zone_rule_pace: self.set_piece().map_or(1.0, |(piece, _)| piece.rule_pace),
            is_overlong: self.seconds_over(rules) > 0.0,
            is_won: self.phase == SectorPhase::Complete,
            zones_cleared: self.zones_cleared,
            is_last_zone: self.is_in_last_zone(),
            is_boss_next: self.at.step + 1 == SECTORS_IN_A_ZONE,
            kills_before_sector: self.kills_before,
            ..plain
        };
        // If hazards' damage grew as fast as the enemies' hull, lava would do more than any build.
        Conditions { hazard_power: conditions.relic_power(), ..conditions }
    }

    fn fight_seconds(&self) -> f32 {
        if self.phase == SectorPhase::Fight { self.phase_ticks as f32 * TICK } else { 0.0 }
    }

    /// Returns the run's depth in sectors, counting the part of this one that has passed.
    pub(super) fn depth(&self) -> f32 {
        f32::from(self.at.deepest) + (self.fight_seconds() / 60.0).min(1.0)
    }

    /// Returns how long the fight has gone on past `FightRules::overlong_seconds`.
    fn seconds_over(&self, rules: &Rules) -> f32 {
        (self.fight_seconds() - rules.fights.overlong_seconds).max(0.0)
    }

    /// The enemies' hull grows fastest at first, as a build does. It never falls, not even when a loop begins.
    fn enemy_hull(&self, rules: &Rules) -> f32 {
        let growth = &rules.expedition;
        let repeated = self.at.sectors.saturating_sub(self.at.deepest.into()) as f32;
        let zones = self.depth() / f32::from(SECTORS_IN_A_ZONE + 1);
        let zone = (zones as usize).min(usize::from(ZONES_IN_A_ROUTE) - 1);
        let doublings =
            lerp(growth.hull_doublings[zone], growth.hull_doublings[zone + 1], zones - zone as f32)
                + growth.repeat_doublings * repeated
                + libm::log2f(growth.loop_hull) * f32::from(self.at.loops)
                + self.seconds_over(rules) / rules.fights.doubling_seconds;
        libm::exp2f(doublings.min(MOST_DOUBLINGS))
    }

    fn enemy_damage(&self, rules: &Rules) -> f32 {
        let doublings = libm::log2f(rules.expedition.loop_damage) * f32::from(self.at.loops);
        rules.expedition.damage.at(self.depth() / f32::from(LAST_DEPTH))
            * libm::exp2f(doublings.min(MOST_DOUBLINGS / 4.0))
    }
}
