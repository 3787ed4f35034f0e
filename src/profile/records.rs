//! What a battle adds to the records, the codex (the game's reference book) and the counts that awards depend on.

use super::{BookedWin, Profile};
use crate::content::{CLOSE_CALL, ExpeditionId, Feat, LevelId, Table};
use crate::sim::{Occasion, Outcome, Plan, Player, Sums, World};

/// Keeps the greater of a best and a result, and returns whether the result beat it.
fn keep_best(best: &mut u32, result: u32) -> bool {
    let is_beaten = result > *best;
    *best = result.max(*best);
    is_beaten
}

fn add(sum: &mut u32, more: impl Into<u32>) {
    *sum = sum.saturating_add(more.into());
}

/// Returns the totals of the part of the battle that the profile hasn't recorded yet.
fn unrecorded_sums(world: &World, booked: Option<BookedWin>) -> Sums {
    let earlier = world.tally().before_overtime;
    // The profile's count of the win's kills is preferred, as a world that was restored from a checkpoint has lost
    // that count. A save of format 2 has no such count, so then the world's is used.
    let kills = booked.map_or(earlier.kills, |win| win.kills);
    world.sums().since(Sums { kills, ..earlier })
}

impl Profile {
    /// Records the battle, and returns whether it was the best yet of its expedition or its level's Overtime.
    /// A trial sets no records.
    pub(super) fn record(&mut self, plan: &Plan, world: &World, booked: Option<BookedWin>) -> bool {
        if plan.occasion.trial().is_some() {
            add(&mut self.feats[Feat::TrialsFlown.index()], 1_u32);
            return false;
        }
        let sums = unrecorded_sums(world, booked);
        let won = world.outcome() == Some(Outcome::Won);
        self.record_battle(plan, world, sums, won);
        self.record_discoveries(world);
        self.record_feats(plan, world, sums, won);
        if let Some((id, expedition)) = plan.mode.expedition().zip(world.expedition()) {
            self.record_expedition(plan, id, expedition.at().sectors, won)
        } else if let Some((level, ticks)) = plan.mode.level().zip(world.overtime_ticks()) {
            self.record_overtime(plan, level, ticks)
        } else {
            false
        }
    }

    fn record_battle(&mut self, plan: &Plan, world: &World, sums: Sums, won: bool) {
        add(&mut self.coop.revivals, sums.revivals);
        let record = match plan.partner {
            Some(_) => &mut self.coop.battles,
            None => &mut self.records[plan.ship.index()],
        };
        // A battle in Overtime was counted as a run at its win.
        add(&mut record.runs, world.overtime_ticks().is_none());
        add(&mut record.wins, won);
        add(&mut record.kills, sums.kills);
        keep_best(&mut record.best_combo, world.tally().best_combo);
        // An expedition and Overtime have records of their own, and no clock to outlast.
        if world.ticks_left().is_some() {
            keep_best(&mut record.best_ticks, world.tick());
        }
    }

    fn record_discoveries(&mut self, world: &World) {
        let tally = world.tally();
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
    }

    fn record_feats(&mut self, plan: &Plan, world: &World, sums: Sums, won: bool) {
        let tally = world.tally();
        for feat in Feat::all() {
            let done = match feat {
                Feat::Reactions => tally.reactions,
                Feat::Chests => tally.chests,
                Feat::Evolutions => tally.evolution_ticks.len() as u32,
                Feat::Converts => sums.converts,
                Feat::Rank => u32::from(won) * u32::from(plan.rank.steps()),
                Feat::DailyWins => (won && matches!(plan.occasion, Occasion::Daily(_))).into(),
                Feat::CloseCalls => (won && world.hull_share_at_win() < CLOSE_CALL).into(),
                Feat::Hands => sums.hands,
                Feat::TrialsFlown => 0,
                Feat::BestHand => tally.best_hand().map_or(0, |hand| hand.kind.strength()),
                Feat::FlawlessWins => (won && tally.hits_taken == 0).into(),
            };
            let count = &mut self.feats[feat.index()];
            *count = if feat.adds_up { count.saturating_add(done) } else { done.max(*count) };
        }
    }

    fn record_expedition(&mut self, plan: &Plan, id: ExpeditionId, sectors: u32, won: bool) -> bool {
        let record = &mut self.expeditions[id.index()];
        add(&mut record.runs, 1_u32);
        add(&mut record.wins, won);
        match plan.partner {
            Some(_) => keep_best(&mut self.coop.most_sectors, sectors),
            None => keep_best(&mut record.most_sectors, sectors),
        }
    }

    fn record_overtime(&mut self, plan: &Plan, level: LevelId, ticks: u32) -> bool {
        if plan.partner.is_none() {
            return keep_best(&mut self.overtimes[level.index()], ticks);
        }
        keep_best(&mut self.coop.overtime_ticks, ticks);
        keep_best(&mut self.coop.overtimes[level.index()], ticks)
    }
}
