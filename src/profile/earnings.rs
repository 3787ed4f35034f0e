//! What a battle brings.

use super::Profile;
use super::awards::worth_of;
use crate::content::{AchievementId, CLOSE_CALL, ExpeditionId, Feat, LevelId, Set, Table};
use crate::sim::{ModeId, Occasion, Outcome, Plan, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub reward: u32,
    pub picked_up: u32,
    pub crown: u32,
    /// Those of this battle, and those that waited for a win.
    pub paid_awards: Set<AchievementId>,
    pub unlocked: Option<LevelId>,
    pub opened: Option<ExpeditionId>,
    /// No earlier expedition of its kind survived as many sectors, or no earlier Overtime of its level as long.
    pub is_furthest: bool,
}

impl Earnings {
    pub fn total(&self) -> u32 {
        self.reward + self.picked_up + self.crown + worth_of(self.paid_awards)
    }
}

impl Profile {
    /// Whether a win would still pay the plan's reward.
    pub fn is_unpaid(&self, plan: &Plan) -> bool {
        match (plan.occasion, plan.mode) {
            (Occasion::TypedSeed | Occasion::Challenge(_), _) | (_, ModeId::Sandbox(_)) => false,
            // A payment dated later than tomorrow was made under a wrong clock, and holds nothing up.
            (Occasion::Daily(day), _) => !matches!(self.daily_paid.checked_sub(day), Some(0 | 1)),
            (_, ModeId::Expedition(_)) => true,
            (_, ModeId::Campaign(level)) if plan.elite => !self.elite_cleared.has(level),
            (_, ModeId::Campaign(level)) => !self.has_cleared(level),
        }
    }

    /// Books a battle that has ended or been given up. One from a typed seed or a challenge counts for nothing.
    pub fn settle(&mut self, plan: &Plan, world: &World) -> Earnings {
        if !plan.occasion.counts() {
            return Earnings::default();
        }
        // Its win was booked before it began.
        if let Some((ticks, level)) = world.overtime_ticks().zip(plan.mode.level()) {
            let best = &mut self.overtimes[level.index()];
            let is_furthest = ticks > *best;
            *best = ticks.max(*best);
            return Earnings { is_furthest, ..Earnings::default() };
        }
        let won = world.outcome() == Some(Outcome::Won);
        let shut = ExpeditionId::all().find(|&expedition| !self.can_set_out_on(expedition));
        let is_furthest = self.record_expedition(plan, world, won);
        self.record(plan, world, won);
        let earnings = if won { self.win(plan, world) } else { Earnings::default() };
        let opened = shut.filter(|&expedition| self.can_set_out_on(expedition));
        let earned = self.claim_achievements();
        self.unpaid_awards.extend(earned.iter());
        let paid_awards = if won { std::mem::take(&mut self.unpaid_awards) } else { Set::default() };
        let earnings = Earnings { paid_awards, opened, is_furthest, ..earnings };
        self.credits = self.credits.saturating_add(earnings.total());
        earnings
    }

    fn win(&mut self, plan: &Plan, world: &World) -> Earnings {
        let mut earnings = Earnings { picked_up: world.tally().credits, ..Earnings::default() };
        if self.is_unpaid(plan) {
            earnings.reward = plan.reward();
            match (plan.occasion, plan.mode.level()) {
                (Occasion::Daily(day), _) => self.daily_paid = day,
                (_, Some(level)) if plan.elite => _ = self.elite_cleared.add(level),
                (_, Some(level)) => {
                    (self.levels_cleared, earnings.unlocked) = (level.number() + 1, level.next())
                }
                (_, None) => {}
            }
        }
        if plan.occasion == Occasion::Campaign
            && let Some(level) = plan.mode.level()
            && world.tally().boss_slain
            && self.crowns[plan.ship.index()].add(level)
        {
            earnings.crown = level.crown();
        }
        earnings
    }

    /// Whether it came further than any before.
    fn record_expedition(&mut self, plan: &Plan, world: &World, won: bool) -> bool {
        let Some((id, expedition)) = plan.mode.expedition().zip(world.expedition()) else { return false };
        let record = &mut self.expeditions[id.index()];
        let is_furthest = expedition.at().sectors > record.most_sectors;
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(won.into());
        record.most_sectors = record.most_sectors.max(expedition.at().sectors);
        is_furthest
    }

    fn record(&mut self, plan: &Plan, world: &World, won: bool) {
        let (record, tally) = (&mut self.records[plan.ship.index()], world.tally());
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(won.into());
        record.kills = record.kills.saturating_add(tally.kills);
        // An expedition has records of its own, and no clock to outlast.
        if plan.mode.level().is_some() {
            record.best_ticks = record.best_ticks.max(world.tick());
        }
        record.best_combo = record.best_combo.max(tally.best_combo);
        self.levels_seen.extend(
            LevelId::all().filter(|&level| world.zone() == Some(level) || tally.has_met(level.zone.boss)),
        );
        self.enemies_met.extend(tally.enemies_met());
        self.evolutions_known
            .extend(world.player().build().weapons.iter().filter(|held| held.evolved).map(|held| held.id));
        self.hands_known.extend(tally.hands_made());
        for feat in Feat::all() {
            let done = match feat {
                Feat::Reactions => tally.reactions,
                Feat::Chests => tally.chests,
                Feat::Evolutions => tally.evolution_ticks.len() as u32,
                Feat::Converts => tally.converts,
                Feat::Threat => u32::from(won) * u32::from(plan.threat),
                Feat::DailyWins => (won && matches!(plan.occasion, Occasion::Daily(_))).into(),
                Feat::CloseCalls => (won && world.player().ship().hull_share() < CLOSE_CALL).into(),
                Feat::FlawlessWins => (won && tally.hits_taken == 0).into(),
            };
            let count = &mut self.feats[feat.index()];
            *count = if feat.adds_up { count.saturating_add(done) } else { done.max(*count) };
        }
    }
}
