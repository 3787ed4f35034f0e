//! The panels on the results screen that list the rewards that the player is closest to earning.

use std::fmt::Display;

use crate::content::{CLIMBING_LEVEL, DEALER_REWARD, LevelId};
use crate::profile::{Goal, Profile, TrialPrize};
use crate::sim::Plan;
use crate::ui::{Node, column, gauge, muted, pair, panel, text};
use crate::view::Colour;

/// Returns the panel under a result's card, which has only the first goal.
pub fn next<'a>(profile: &Profile) -> Option<Node<'a>> {
    profile.goals().first().map(|&goal| panel([muted(t!("YOUR GOAL")), line(goal, profile)]))
}

pub fn nearest<'a>(profile: &Profile) -> Option<Node<'a>> {
    let goals = profile.goals();
    let lines = goals.iter().map(|&goal| line(goal, profile));
    (!goals.is_empty()).then(|| panel([muted(t!("NEXT TO EARN"))]).with(lines).gap(6.0))
}

fn line<'a>(goal: Goal, profile: &Profile) -> Node<'a> {
    let with_prize = |task: &dyn Display, credits: u32| {
        pair(text(task), text(format_args!("+${credits}")).colour(Colour::GOLD))
    };
    let with_gauge = |words: Node<'a>, share: f32| column([words, gauge(share, Colour::XP)]).gap(0.0);
    let saving = |thing: &dyn Display, price: u32| {
        let words = pair(text(thing), muted(t!("${credits} more", credits = price - profile.credits)));
        with_gauge(words, profile.credits as f32 / price as f32)
    };
    let reward = |level: LevelId, elite| Plan { elite, ..profile.plan(0, level) }.reward();
    match goal {
        Goal::Win(level) => with_prize(&t!("Win {place}", place = level.name), reward(level, false)),
        Goal::EliteWin(level) => with_prize(
            &t!("Win level {number} in [Elite Mode]", number = level.number()),
            reward(level, true),
        ),
        Goal::Crown(ship, level) => {
            let task = t!("{ship}'s [crown] on level {number}", ship = ship.name, number = level.number());
            with_prize(&task, profile.crown_prize(level))
        }
        Goal::FirstCrown(level) => {
            let missing = profile.uncrowned_levels().count();
            let task =
                with_prize(&t!("Kill the {boss}", boss = level.zone.boss.name), profile.crown_prize(level));
            let to_go =
                t!("{n} [crown] to go until the Dealer" | "{n} [crowns] to go until the Dealer", n = missing);
            column([task, text(to_go)]).gap(0.0)
        }
        Goal::Dealer => with_prize(&t!("Beat the Dealer"), DEALER_REWARD),
        Goal::Expedition(id) => with_prize(&t!("Win {place}", place = id.name), id.prize),
        Goal::Trial(trial) => {
            let prize = match profile.prize_of(trial) {
                TrialPrize::Form(_) => t!("A new [form]"),
                TrialPrize::Story => t!("A story"),
                TrialPrize::Finish(_) => t!(in "a ship's look, as a prize", "A finish"),
            };
            pair(
                text(t!("{ship}'s [trial], {trial}", ship = trial.ship.name, trial = trial.name)),
                text(prize).colour(Colour::GOLD),
            )
        }
        Goal::Rank(rank) => {
            let task =
                t!("Win level {number} at [rank] {rank}", number = CLIMBING_LEVEL.number(), rank = rank.name);
            match profile.rank_prize(profile.ship, rank) {
                0 => pair(
                    text(task),
                    text(t!(in "a step of difficulty, as a prize", "A rank")).colour(Colour::GOLD),
                ),
                credits => with_prize(&task, credits),
            }
        }
        Goal::Floor { building, price } => {
            let floor = profile.level_of(building) + 1;
            saving(&t!("{building} floor {floor}", building = building.name, floor), price)
        }
        Goal::Ship { price } => saving(&t!("A new ship"), price),
        Goal::Award(award) => with_gauge(with_prize(&award.task(), award.credits), profile.progress(award)),
    }
}
