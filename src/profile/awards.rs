//! Progress toward the achievements, which the player knows as awards.

use super::Profile;
use crate::content::{AchievementId, EnemyId, Feat, Measure, Set, TICKS_PER_SECOND, Table};

impl Profile {
    /// Returns the profile's present count of what an achievement or a secret trial asks for.
    pub fn measure(&self, measure: Measure) -> u32 {
        let records = self.all_records();
        match measure {
            Measure::Battles => self.runs().saturating_add(self.feats[Feat::TrialsFlown.index()]),
            Measure::Kills => records.fold(0, |sum, record| record.kills.saturating_add(sum)),
            Measure::Combo => records.map(|record| record.best_combo).max().unwrap_or(0),
            Measure::LevelsCleared => self.levels_cleared.into(),
            Measure::EliteCleared => self.elite_cleared.count() as u32,
            Measure::Crowns => self.crowns.iter().map(|crowns| crowns.count() as u32).sum(),
            Measure::Ships => self.ships().count() as u32,
            Measure::BuildingLevels => self.base.iter().map(|&level| u32::from(level)).sum(),
            Measure::EvolutionsKnown => self.evolutions_known.count() as u32,
            Measure::EnemiesMet => {
                EnemyId::regulars().filter(|&kind| self.enemies_met.has(kind)).count() as u32
            }
            Measure::FormsKnown => self.forms_known.count() as u32,
            Measure::FusionsKnown => self.fusions_known.count() as u32,
            Measure::Trials => self.trials_won.count() as u32,
            Measure::OvertimeSeconds => {
                self.overtimes.into_iter().fold(self.coop.overtime_ticks, u32::max) / TICKS_PER_SECOND
            }
            Measure::Feat(feat) => self.feats[feat.index()],
        }
    }

    /// Returns how far along the achievement is, from 0 to 1.
    pub fn progress(&self, achievement: AchievementId) -> f32 {
        (self.measure(achievement.measure) as f32 / achievement.target as f32).min(1.0)
    }

    /// Returns the achievements that are still to earn, with the furthest along first.
    pub(super) fn open_achievements(&self) -> Vec<AchievementId> {
        let mut open: Vec<_> = AchievementId::all().filter(|&award| !self.achievements.has(award)).collect();
        open.sort_by(|&a, &b| self.progress(b).total_cmp(&self.progress(a)));
        open
    }

    /// Marks the achievements that have just been reached as earned, and returns them. The caller pays for
    /// them.
    pub(super) fn claim_achievements(&mut self) -> Set<AchievementId> {
        let reached =
            |&new: &AchievementId| !self.achievements.has(new) && self.measure(new.measure) >= new.target;
        let earned: Set<_> = AchievementId::all().filter(reached).collect();
        self.achievements.extend(earned.iter());
        earned
    }
}

/// Returns the credits that these awards pay together.
pub(crate) fn worth_of(awards: Set<AchievementId>) -> u32 {
    awards.iter().map(|award| award.credits).sum()
}
