//! The panels on the results screen that list the rewards that the player is closest to earning.

use crate::content::{CLIMBING_LEVEL, DEALER_REWARD, LevelId};
use crate::profile::{Goal, Profile, TrialPrize};
use crate::sim::Plan;
use crate::ui::{Node, column, gauge, muted, pair, panel, text};
use crate::view::{Colour, Count, Possessive};

/// Returns the panel under a result's card, which has only the first goal.
pub fn next<'a>(profile: &Profile) -> Option<Node<'a>> {
    profile.goals().first().map(|&goal| panel([muted("YOUR GOAL"), line(goal, profile)]))
}

pub fn nearest<'a>(profile: &Profile) -> Option<Node<'a>> {
    let goals = profile.goals();
    let lines = goals.iter().map(|&goal| line(goal, profile));
    (!goals.is_empty()).then(|| panel([muted("NEXT TO EARN")]).with(lines).gap(6.0))
}

fn line<'a>(goal: Goal, profile: &Profile) -> Node<'a> {
    let with_prize =
        |task: String, credits: u32| pair(text(task), text(format_args!("+${credits}")).colour(Colour::GOLD));
    let with_gauge = |words: Node<'a>, share: f32| column([words, gauge(share, Colour::XP)]).gap(0.0);
    let saving = |thing: String, price: u32| {
        let words = pair(text(thing), muted(format_args!("${} more", price - profile.credits)));
        with_gauge(words, profile.credits as f32 / price as f32)
    };
    let reward = |level: LevelId, elite| Plan { elite, ..profile.plan(0, level) }.reward();
    match goal {
        Goal::Win(level) => with_prize(format!("Win {}", level.name), reward(level, false)),
        Goal::EliteWin(level) => {
            with_prize(format!("Win level {} in Elite Mode", level.number()), reward(level, true))
        }
        Goal::Crown(ship, level) => {
            let task = format!("{} crown on level {}", Possessive(ship.name), level.number());
            with_prize(task, profile.crown_prize(level))
        }
        Goal::FirstCrown(level) => {
            let missing = profile.uncrowned_levels().count() as u32;
            let task = with_prize(format!("Kill the {}", level.zone.boss.name), profile.crown_prize(level));
            column([task, text(format_args!("{} to go until the Dealer", Count(missing, "crown")))]).gap(0.0)
        }
        Goal::Dealer => with_prize("Beat the Dealer".into(), DEALER_REWARD),
        Goal::Expedition(id) => with_prize(format!("Win {}", id.name), id.prize),
        Goal::Trial(trial) => {
            let prize = match profile.prize_of(trial) {
                TrialPrize::Form(_) => "A new form",
                TrialPrize::Story => "A story",
                TrialPrize::Finish(_) => "A finish",
            };
            pair(
                text(format_args!("{} trial, {}", Possessive(trial.ship.name), trial.name)),
                text(prize).colour(Colour::GOLD),
            )
        }
        Goal::Rank(rank) => {
            let task = format!("Win level {} at rank {}", CLIMBING_LEVEL.number(), rank.name);
            match profile.rank_prize(profile.ship, rank) {
                0 => pair(text(task), text("A rank").colour(Colour::GOLD)),
                credits => with_prize(task, credits),
            }
        }
        Goal::Floor { building, price } => {
            saving(format!("{} floor {}", building.name, profile.level_of(building) + 1), price)
        }
        Goal::Ship { price } => saving("A new ship".into(), price),
        Goal::Award(award) => {
            with_gauge(with_prize(award.task().to_string(), award.credits), profile.progress(award))
        }
    }
}
