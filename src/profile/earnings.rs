//! What a battle brings.

use super::Profile;
use crate::content::{AchievementId, CLOSE_CALL, Feat, JourneyId, LevelId, Set, Table};
use crate::sim::{Occasion, Outcome, Plan, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub reward: u32,
    pub picked_up: u32,
    pub crown: u32,
    pub achievements: Set<AchievementId>,
    pub unlocked: Option<LevelId>,
    pub opened: Option<JourneyId>,
    /// No earlier expedition of its kind survived as many sectors.
    pub is_furthest: bool,
}

impl Earnings {
    pub fn total(&self) -> u32 {
        self.reward
            + self.picked_up
            + self.crown
            + self.achievements.iter().map(|earned| earned.credits).sum::<u32>()
    }
}

impl Profile {
    /// Whether a win would still pay the plan's reward.
    pub fn is_unpaid(&self, plan: &Plan) -> bool {
        match plan.occasion {
            Occasion::Campaign if plan.journey.is_some() => true,
            Occasion::Campaign if plan.elite => !self.elite_cleared.has(plan.level),
            Occasion::Campaign => !self.has_cleared(plan.level),
            Occasion::Daily(day) => day > self.daily_paid,
            Occasion::TypedSeed => false,
        }
    }

    /// Books a battle that has ended or been given up. One from a typed seed counts for nothing.
    pub fn settle(&mut self, plan: &Plan, world: &World) -> Earnings {
        if plan.occasion == Occasion::TypedSeed {
            return Earnings::default();
        }
        let won = world.outcome == Some(Outcome::Won);
        let shut = JourneyId::all().find(|&journey| !self.can_set_out_on(journey));
        let is_furthest = self.record_journey(plan, world, won);
        self.record(plan, world, won);
        let earnings = if won { self.pay(plan, world) } else { Earnings::default() };
        let opened = shut.filter(|&journey| self.can_set_out_on(journey));
        Earnings { achievements: self.claim_achievements(), opened, is_furthest, ..earnings }
    }

    fn pay(&mut self, plan: &Plan, world: &World) -> Earnings {
        let mut earnings = Earnings { picked_up: world.tally.credits, ..Earnings::default() };
        if self.is_unpaid(plan) {
            earnings.reward = plan.reward();
            match plan.occasion {
                Occasion::Daily(day) => self.daily_paid = day,
                _ if plan.journey.is_some() => {}
                _ if plan.elite => _ = self.elite_cleared.add(plan.level),
                _ => (self.levels_cleared, earnings.unlocked) = (plan.level.number() + 1, plan.level.next()),
            }
        }
        if plan.occasion == Occasion::Campaign
            && plan.journey.is_none()
            && world.tally.boss_slain
            && self.crowns[plan.ship as usize].add(plan.level)
        {
            earnings.crown = plan.level.crown();
        }
        self.credits = self.credits.saturating_add(earnings.total());
        earnings
    }

    /// Whether it came further than any before.
    fn record_journey(&mut self, plan: &Plan, world: &World, won: bool) -> bool {
        let Some((journey, route)) = plan.journey.zip(world.route.as_ref()) else { return false };
        let record = &mut self.journeys[journey as usize];
        let is_furthest = route.at.sectors > record.most_sectors;
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(won.into());
        record.most_sectors = record.most_sectors.max(route.at.sectors);
        is_furthest
    }

    fn record(&mut self, plan: &Plan, world: &World, won: bool) {
        let (record, tally) = (&mut self.records[plan.ship as usize], &world.tally);
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(won.into());
        record.kills = record.kills.saturating_add(tally.kills);
        // An expedition has records of its own, and no clock to outlast.
        if plan.journey.is_none() {
            record.best_ticks = record.best_ticks.max(world.tick);
        }
        record.best_combo = record.best_combo.max(tally.best_combo);
        self.levels_seen.extend(
            LevelId::all().filter(|&level| world.zone() == Some(level) || tally.has_met(level.zone.boss)),
        );
        self.enemies_met.extend(tally.enemies_met());
        self.evolutions_known
            .extend(world.build.weapons.iter().filter(|held| held.evolved).map(|held| held.id));
        self.hands_known.extend(tally.hands_made());
        for feat in Feat::all() {
            let done = match feat {
                Feat::Reactions => tally.reactions,
                Feat::Chests => tally.chests,
                Feat::Evolutions => tally.evolution_ticks.len() as u32,
                Feat::Converts => tally.converts,
                Feat::Threat => u32::from(won) * u32::from(plan.threat),
                Feat::DailyWins => (won && matches!(plan.occasion, Occasion::Daily(_))).into(),
                Feat::CloseCalls => (won && world.ship.hull_share() < CLOSE_CALL).into(),
                Feat::FlawlessWins => (won && tally.hits_taken == 0).into(),
            };
            let count = &mut self.feats[feat as usize];
            *count = if feat.adds_up { count.saturating_add(done) } else { done.max(*count) };
        }
    }
}
