//! The targets for builds that differ, and for what there is to earn.

use super::survey::{Scenario, Variation};
use super::targets::{MIDDLE_LEVEL, win_share};
use super::{Estimate, Line, NO_LIMIT, Survey};
use crate::base::Text;
use crate::bots::Skill;
use crate::content::{FormId, RankId, ShipId, Table, TrialId, WeaponId};
use crate::lab::{Career, play};
use crate::sim::{Item, Plan};

/// A career is many battles, so only one is flown for this many of the survey's `runs`.
const RUNS_PER_CAREER: u32 = 60;
/// There are many trials, so each is flown only once for this many of the survey's `runs`.
const RUNS_PER_TRIAL: u32 = 6;
/// The target is that a prize follows the one before it within this many runs.
const SHORT_GAP_RUNS: u32 = 6;

impl Survey<'_> {
    pub(super) fn variety(&mut self) -> Vec<Line> {
        let samples =
            self.samples(Scenario { variation: Variation::Everything, ..Scenario::skilled(MIDDLE_LEVEL) });
        let with = |form| samples.iter().filter(move |sample| sample.forms.contains(&form));
        let is_unpicked = |item: &Item| samples.iter().all(|sample| !sample.items.contains(item));
        let unpicked_forms = FormId::all().filter(|&form| with(form).next().is_none());
        let unpicked = Item::all().filter(is_unpicked).count() + unpicked_forms.count();
        let gap_between_forms = |weapon: WeaponId| {
            let forms = [weapon.forms().next().unwrap_or_default(), weapon.second_form()];
            let [first, second] = forms.map(|form| win_share(with(form)));
            let measure =
                format!("{} wins {:.0}%, and {} more by", forms[0].name, first.value, forms[1].name);
            Line::judged(measure, (-15.0, 15.0), "", second.minus(first))
        };
        let own_weapon_leads = |ship: ShipId| {
            let won = samples.iter().filter(|sample| sample.ship == ship && sample.is_won());
            let share = Estimate::share(
                won.clone().filter(|sample| sample.best_weapon == ship.weapon).count(),
                won.count(),
            );
            Line::judged(
                format_args!("{} wins in which {} does most", possessive(ship.name), ship.weapon.name),
                (50.0, NO_LIMIT),
                "%",
                share,
            )
        };
        let unpicked =
            Line::judged("Items and forms never picked", (0.0, 0.0), "", Estimate::exactly(unpicked as f32));
        [unpicked]
            .into_iter()
            .chain(WeaponId::all().map(gap_between_forms))
            .chain(ShipId::all().map(own_weapon_leads))
            .collect()
    }

    pub(super) fn ranks(&mut self) -> Vec<Line> {
        let mut previous_rate = 100.0_f32;
        let line = |rank: RankId| {
            let rate = self.win_rate(Scenario {
                rank,
                variation: Variation::FullBase,
                ..Scenario::skilled(MIDDLE_LEVEL)
            });
            // Each rank must be no easier than the one before.
            let most = previous_rate;
            previous_rate = rate.value;
            let target = if rank == RankId::Ace { (5.0, most.min(15.0)) } else { (0.0, most) };
            Line::judged(format_args!("A full base wins level 2 at rank {}", rank.name), target, "%", rate)
        };
        RankId::all().map(line).collect()
    }

    pub(super) fn trials(&mut self) -> Vec<Line> {
        let runs = self.runs.div_ceil(RUNS_PER_TRIAL);
        let won = |trial, skill| {
            let results =
                self.play_each(runs, |seed| play(Plan::trial(seed, trial).setup(), skill).counts_as_won());
            results.into_iter().filter(|&won| won).count()
        };
        let line = |trial: TrialId| {
            let rate = Estimate::share(won(trial, Skill::Skilled), runs as usize);
            Line::judged(format_args!("`skilled` wins {}", trial.name), (5.0, NO_LIMIT), "%", rate)
        };
        let idle: usize = TrialId::all().map(|trial| won(trial, Skill::Idle)).sum();
        let idle = Line::judged(
            "Trials that `idle` wins",
            (0.0, 0.0),
            "%",
            Estimate::share(idle, runs as usize * TrialId::COUNT),
        );
        TrialId::all().map(line).chain([idle]).collect()
    }

    pub(super) fn economy(&mut self) -> Vec<Line> {
        let careers = self.play_each(self.runs.div_ceil(RUNS_PER_CAREER), |seed| {
            let mut career = Career::new(Skill::Skilled, seed);
            while !career.is_over() {
                career.advance();
            }
            career
        });
        let median = |figure: fn(&Career) -> f32| Estimate::median(careers.iter().map(figure));
        let early =
            median(|career| 100.0 * career.first_hour_purchases() as f32 / career.purchases.len() as f32);
        let hours =
            median(|career| if career.has_every_prize() { career.hours as f32 } else { f32::INFINITY });
        let gaps = careers.iter().flat_map(|career| &career.prize_gaps);
        let longest = gaps.clone().max().map_or(f32::NAN, |&gap| (gap - 1) as f32);
        let soon = Estimate::share(gaps.clone().filter(|&&gap| gap <= SHORT_GAP_RUNS).count(), gaps.count());
        vec![
            Line::judged("Purchases in the first hour", (0.0, 100.0 / 3.0), "%", early),
            Line::judged("Hours to every prize", (20.0, 35.0), "", hours),
            Line::judged(
                format_args!("Prizes within {SHORT_GAP_RUNS} runs of the last"),
                (90.0, NO_LIMIT),
                "%",
                soon,
            ),
            Line::judged(
                "Most runs in a row without a prize",
                (0.0, SHORT_GAP_RUNS as f32),
                "",
                Estimate::exactly(longest),
            ),
        ]
    }
}

/// Returns a name as the owner of what follows it: "Ace's", but "King of Clubs'".
fn possessive(name: Text) -> String {
    format!("{name}'{}", if name.to_string().ends_with('s') { "" } else { "s" })
}
