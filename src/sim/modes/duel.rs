//! The battle against the Dealer. It has no clock: the Dealer deals a hand before each phase, and killing it wins.

use nanoserde::{DeBin, SerBin};

use super::director::Director;
use super::rout::Rout;
use crate::content::{ARENA, DEALERS_TABLE, DuelPhase, HAND_SIZE, Rules};
use crate::sim::combat::Combat;
use crate::sim::context::Conditions;
use crate::sim::{Stance, TICK};

#[derive(Debug, SerBin, DeBin)]
pub struct Duel {
    director: Director,
    /// How many hands have been dealt, and the tick of the latest.
    hands_dealt: u8,
    last_deal_tick: u32,
    /// The rout that follows the Dealer's death, and the tick at which it ends.
    rout: Option<(Rout, u32)>,
}

impl Duel {
    pub(super) fn new() -> Duel {
        Duel {
            director: Director::of_flocks(DEALERS_TABLE.flocks),
            hands_dealt: 0,
            last_deal_tick: 0,
            rout: None,
        }
    }

    pub(super) fn is_won(&self, tick: u32) -> bool {
        self.rout.as_ref().is_some_and(|&(_, end)| tick >= end)
    }

    fn phase(&self, rules: &Rules) -> DuelPhase {
        rules.duel.phases[usize::from(self.hands_dealt.saturating_sub(1))]
    }

    pub(super) fn conditions(&self, rules: &Rules, tick: u32) -> Conditions {
        let plain = Conditions::plain(rules, tick);
        let phase = self.phase(rules);
        let since_the_deal = tick.saturating_sub(self.last_deal_tick) as f32 * TICK;
        let enemy_hull = plain.enemy_hull * phase.enemy_hull;
        let fight = Conditions {
            enemy_hull,
            hazard_power: enemy_hull,
            enemy_damage: plain.enemy_damage * phase.enemy_damage,
            boss_frailty: phase.tiring.at(since_the_deal),
            boss_chest_prizes: 1,
            will_rout: true,
            is_finale: true,
            is_won: self.is_won(tick),
            ..plain
        };
        match (&self.rout, &rules.bosses.rout) {
            (Some(_), Some(rules)) => Rout::conditions(fight, rules),
            _ => fight,
        }
    }

    pub(super) fn direct(&mut self, combat: &mut Combat) {
        let rules = &combat.cx.rules.duel;
        if combat.cx.is_rout() {
            let end = combat.cx.tick + u32::from(rules.rout_ticks);
            let (rout, _) = self.rout.get_or_insert_with(|| (Rout::begin(combat), end));
            return rout.run(DEALERS_TABLE.flocks, combat);
        }
        if !combat.cx.tally.has_met(DEALERS_TABLE.boss) {
            combat.spawner().send_from_top(DEALERS_TABLE.boss, ARENA.centre().x, None);
        }
        self.deal(combat);
        self.director.send_supplies(rules.supplies, combat.field, combat.players, &mut combat.cx);
        let (field, spawner) = &mut combat.field_and_spawner();
        let is_fighting = spawner.enemies.boss().is_some_and(|boss| boss.stance() == Stance::Fighting);
        if is_fighting && !spawner.enemies.is_a_pattern_under_way() {
            let crowd = self.phase(spawner.cx.rules).crowd;
            self.director.keep_crowd(crowd, spawner, field.terrain(), &spawner.cx.rules.flocks);
        }
    }

    /// Deals each player a hand as a phase's fighting begins, which is after the Dealer has said its line.
    fn deal(&mut self, combat: &mut Combat) {
        let Some(boss) = combat.enemies.boss().filter(|boss| boss.stance() == Stance::Fighting) else {
            return;
        };
        if self.hands_dealt == boss.phase_number() {
            self.hands_dealt += 1;
            self.last_deal_tick = combat.cx.tick;
            combat.field.clear_attacks();
            for player in combat.players.iter_mut() {
                player.owe_cards(HAND_SIZE as u8);
            }
        }
    }
}
