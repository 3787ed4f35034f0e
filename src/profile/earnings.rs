//! What a battle brings.

use super::Profile;
use super::awards::worth_of;
use crate::content::{
    AchievementId, CLOSE_CALL, ExpeditionId, Feat, FinishId, FormId, LevelId, RankId, Set, Table, TrialId,
};
use crate::sim::{ModeId, Occasion, Outcome, Plan, Player, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub reward: u32,
    pub picked_up: u32,
    pub crown: u32,
    /// Those of this battle, and those that waited for a win.
    pub paid_awards: Set<AchievementId>,
    pub unlocked: Option<LevelId>,
    pub opened: Option<ExpeditionId>,
    /// Each for the first time.
    pub rank: Option<RankId>,
    pub trial: Option<TrialId>,
    pub form: Option<FormId>,
    pub finish: Option<FinishId>,
    /// No earlier expedition of its kind survived as many sectors, or no earlier Overtime of its level as long.
    pub is_furthest: bool,
}

impl Earnings {
    pub fn total(&self) -> u32 {
        self.reward + self.picked_up + self.crown + self.for_the_rank() + worth_of(self.paid_awards)
    }

    pub fn for_the_rank(&self) -> u32 {
        self.rank.map_or(0, RankId::credits)
    }
}

impl Profile {
    /// Whether a win would still pay the plan's reward.
    pub fn is_unpaid(&self, plan: &Plan) -> bool {
        match (plan.occasion, plan.mode) {
            (Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_), _)
            | (_, ModeId::Sandbox(_)) => false,
            // A payment dated later than tomorrow was made under a wrong clock, and holds nothing up.
            (Occasion::Daily(day), _) => !matches!(self.daily_paid.checked_sub(day), Some(0 | 1)),
            (_, ModeId::Expedition(_)) => true,
            (_, ModeId::Campaign(level)) if plan.elite => !self.elite_cleared.has(level),
            (_, ModeId::Campaign(level)) => !self.has_cleared(level),
        }
    }

    /// For the next ship to win it.
    pub fn crown_prize(&self, level: LevelId) -> u32 {
        level.crown(self.crowns.iter().filter(|crowns| crowns.has(level)).count())
    }

    /// Books a battle that has ended or been given up. One from a typed seed or a challenge counts for nothing.
    pub fn settle(&mut self, plan: &Plan, world: &World) -> Earnings {
        if !plan.occasion.counts() {
            return Earnings::default();
        }
        // Its win was booked before it began.
        if let Some((ticks, level)) = world.overtime_ticks().zip(plan.mode.level()) {
            let best = if plan.partner.is_some() {
                &mut self.coop.overtime_ticks
            } else {
                &mut self.overtimes[level.index()]
            };
            let is_furthest = ticks > *best;
            *best = ticks.max(*best);
            let earned = self.claim_achievements();
            self.unpaid_awards.extend(earned.iter());
            return Earnings { is_furthest, ..Earnings::default() };
        }
        let won = world.outcome() == Some(Outcome::Won);
        let shut = ExpeditionId::all().find(|&expedition| !self.can_set_out_on(expedition));
        let is_furthest = self.record_expedition(plan, world, won);
        if plan.occasion.trial().is_none() {
            self.record(plan, world, won);
        }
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
        let mut earnings = Earnings { picked_up: world.credits_to_bank(), ..Earnings::default() };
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
            && !self.crowns[plan.ship.index()].has(level)
        {
            earnings.crown = self.crown_prize(level);
            self.crowns[plan.ship.index()].add(level);
        }
        self.advance_long_game(plan, earnings)
    }

    /// A new finish is put on at once.
    fn advance_long_game(&mut self, plan: &Plan, earnings: Earnings) -> Earnings {
        let (forms, finishes): (_, Set<_>) = (self.forms(), self.finishes(plan.ship).collect());
        let rank = self.would_climb(plan).then_some(plan.rank);
        if rank.is_some() {
            self.ranks_won[plan.ship.index()] += 1;
        }
        let trial = plan.occasion.trial().filter(|&trial| self.trials_won.add(trial));
        let form = self.forms().iter().find(|&form| !forms.has(form));
        let finish = self.finishes(plan.ship).find(|&finish| !finishes.has(finish));
        finish.into_iter().for_each(|finish| self.worn[plan.ship.index()] = finish);
        Earnings { rank, trial, form, finish, ..earnings }
    }

    /// Whether it came further than any before.
    fn record_expedition(&mut self, plan: &Plan, world: &World, won: bool) -> bool {
        let Some((id, expedition)) = plan.mode.expedition().zip(world.expedition()) else { return false };
        let record = &mut self.expeditions[id.index()];
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(won.into());
        let most =
            if plan.partner.is_some() { &mut self.coop.most_sectors } else { &mut record.most_sectors };
        let is_furthest = expedition.at().sectors > *most;
        *most = expedition.at().sectors.max(*most);
        is_furthest
    }

    fn record(&mut self, plan: &Plan, world: &World, won: bool) {
        let tally = world.tally();
        self.coop.revivals = self.coop.revivals.saturating_add(world.revivals().into());
        let record = if plan.partner.is_some() {
            &mut self.coop.battles
        } else {
            &mut self.records[plan.ship.index()]
        };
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
        for build in world.players().iter().map(Player::build) {
            self.evolutions_known
                .extend(build.weapons.iter().filter(|held| held.evolved).map(|held| held.id));
            self.forms_known.extend(build.weapons.iter().filter_map(|held| held.form));
            self.fusions_known.extend(build.fusions());
        }
        self.hands_known.extend(tally.hands_made());
        for feat in Feat::all() {
            let done = match feat {
                Feat::Reactions => tally.reactions,
                Feat::Chests => tally.chests,
                Feat::Evolutions => tally.evolution_ticks.len() as u32,
                Feat::Converts => tally.converts,
                Feat::Rank => u32::from(won) * u32::from(plan.rank.steps()),
                Feat::DailyWins => (won && matches!(plan.occasion, Occasion::Daily(_))).into(),
                Feat::CloseCalls => (won && world.player().ship().hull_share() < CLOSE_CALL).into(),
                Feat::FlawlessWins => (won && tally.hits_taken == 0).into(),
            };
            let count = &mut self.feats[feat.index()];
            *count = if feat.adds_up { count.saturating_add(done) } else { done.max(*count) };
        }
    }
}
