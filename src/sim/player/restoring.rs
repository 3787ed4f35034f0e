//! Restoring a player from a checkpoint.

use super::{HeldRelic, Player};
use crate::content::{HAND_SIZE, Rules};
use crate::sim::PlayerCheckpoint;
use crate::sim::context::Context;

impl Player {
    pub(crate) fn restore_holdings(&mut self, saved: &PlayerCheckpoint, rules: &Rules) {
        for &(weapon, modifier) in &saved.mods {
            let modifier = Some(rules.edition(modifier));
            self.build.change_weapon(weapon, |held| {
                held.modifier = modifier;
                held.mod_offered = true;
            });
        }
        self.poker.held.clear();
        self.poker.held.extend(saved.hand.iter().take(HAND_SIZE - 1));
        self.poker.stake = rules.edition(saved.stake);
        self.poker.spades = saved.spades;
        let saved = &saved.holdings;
        for &(held, growth) in &saved.relics {
            self.build.lose_relic(held.id);
            self.build.relics.push(HeldRelic { id: rules.edition(held.id), ..held });
            let timer = self.build.timer_of(held.id);
            self.build.timers[timer].growth = growth;
        }
        self.build.refresh();
        self.ship.keys = saved.keys;
        self.ship.plates = saved.plates;
        self.ship.golden_shields = saved.golden_shields;
        self.refit(rules);
    }

    pub(crate) fn restore_hull_and_level(&mut self, saved: &PlayerCheckpoint, cx: &Context) {
        self.ship.hull = saved.hull.clamp(1.0, self.ship.max_hull);
        self.ship.safety_ticks = cx.rules.ship.return_safety_ticks;
        self.progress.reach_level(saved.level.clamp(1, 9999), cx.rules, cx.conditions);
    }
}
