//! Each credit that a battle paid or lost, with its cause.

use std::fmt::Display;

use crate::content::{AchievementId, ExpeditionId, LevelId, RankId};
use crate::profile::{Earnings, Profile, worth_of};
use crate::run::Run;
use crate::scene::base::gift_promise;
use crate::sim::{ModeId, Occasion, Plan};
use crate::ui::{LEAD, Node, column, muted, pair, panel, text};
use crate::view::{Colour, Credits, list};

fn line<'a>(cause: impl Display, credits: u32) -> Node<'a> {
    pair(text(cause), text(Credits(credits)))
}

fn award<'a>(award: AchievementId) -> Node<'a> {
    line(t!("Award: {task}", task = award.task()), award.credits)
        .tip(award.name, t!("{task}.", task = award.task()))
}

/// Lists what a win paid.
pub fn of_a_win<'a>(earnings: &Earnings, run: &Run, profile: &Profile) -> Node<'a> {
    let plan = &run.plan;
    let carried = run.world.tally().credits;
    let is_expedition = plan.mode.expedition().is_some();
    let (reward, why_no_reward) = match plan.occasion {
        _ if is_expedition => (t!("{expedition} won", expedition = plan.mode.name()).to_string(), t!("")),
        Occasion::Daily(_) => {
            (t!("Today's first daily win").to_string(), t!("The Daily Deal pays once a day."))
        }
        Occasion::Trial(_) => (String::new(), t!("A [trial] has no reward in credits.")),
        _ if plan.mode == ModeId::Dealer => (
            t!("First win against the Dealer").to_string(),
            t!("Only the first win against the Dealer has a reward."),
        ),
        _ if plan.elite => (
            t!("First win here in [Elite Mode]").to_string(),
            t!("Only a level's first [Elite] win has a reward."),
        ),
        _ => (t!("First win of this level").to_string(), t!("Only a level's first win has a reward.")),
    };
    let collected = if is_expedition { t!("Collected and not spent") } else { t!("Collected in the battle") };
    let causes: [(&dyn Display, u32); 4] = [
        (&reward, earnings.reward),
        (&t!("[Crown] for killing the boss"), earnings.crown),
        (&t!("[Ranks] that this ship lacked"), earnings.rank_prize),
        (&collected, earnings.picked_up),
    ];
    let sum = pair(
        text(t!("YOU WIN")).size(LEAD),
        text(format_args!("+{}", Credits(earnings.total()))).size(42.0).glowing(),
    );
    let limit_note = (carried > earnings.picked_up).then(|| {
        muted(t!(
            "You had {credits} left, and a win keeps {most} at most.",
            credits = Credits(carried),
            most = Credits(earnings.picked_up)
        ))
    });
    let paid = causes.into_iter().filter(|&(_, credits)| credits > 0);
    let lines = column(paid.map(|(cause, credits)| line(cause, credits)))
        .with(limit_note)
        .with(earnings.paid_awards.iter().map(award))
        .with((earnings.reward == 0).then(|| muted(why_no_reward)))
        .with([pair(muted(t!("You now have")), muted(Credits(profile.credits)))]);
    match earnings.total() {
        0 => panel([muted(why_no_reward)]),
        _ => panel([sum, lines.colour(Colour::TEXT).gap(2.0)]).lit_if(true, Colour::GOLD),
    }
}

/// Says what a win has opened, and reminds a player who has yet to build of the first building's gift.
pub fn news<'a>(earnings: &Earnings, profile: &Profile) -> Option<Node<'a>> {
    let names = [
        earnings.cleared.and_then(LevelId::next).map(|level| level.row().name),
        earnings.has_opened_the_dealer.then_some(ModeId::Dealer.name()),
        earnings.opened.map(|expedition| expedition.row().name),
        earnings.opened.filter(|&first| first == ExpeditionId::default()).map(|_| t!("Trials")),
    ];
    let has_opened_any = names.iter().any(Option::is_some);
    let opened =
        has_opened_any.then(|| text(t!("Now open: {places}", places = list(names.iter().flatten(), ", "))));
    let lines: Vec<_> = opened.into_iter().chain(gift_promise(profile)).map(Node::centred).collect();
    (!lines.is_empty()).then(|| panel(lines).colour(Colour::XP))
}

/// Lists what a win brought besides credits: a rank, a weapon's form, a ship's finish (its look) or its story.
pub fn unlocks<'a>(earnings: &Earnings, plan: &Plan, profile: &Profile) -> Option<Node<'a>> {
    let ship = plan.ship;
    let top = profile.top_rank();
    let rank = earnings.rank.map(|won| match won {
        RankId::Ace => t!("{ship} has passed every [rank].", ship = ship.name).to_string(),
        _ if !earnings.passed_a_rank => {
            t!("{ship} has passed [rank] {rank}, and all below it.", ship = ship.name, rank = won.name)
                .to_string()
        }
        _ if top != won => {
            t!("[Rank] {rank} is open, if you want it harder. {rule}", rank = top.name, rule = top.text)
                .to_string()
        }
        _ => t!("[Rank] {rank} is passed. The Command Center's next floor opens more.", rank = won.name)
            .to_string(),
    });
    let trial = earnings.trial.map(|trial| match ship.trials() {
        [first, _] if trial == first => t!("\"{story}\"", story = ship.later_story()).to_string(),
        _ => t!("Both of {ship}'s [trials] are won.", ship = ship.name).to_string(),
    });
    let form = earnings.form.map(|form| {
        t!("New [form]: {form}, for {weapon}.", form = form.name, weapon = form.weapon.name).to_string()
    });
    let finish = earnings
        .finish
        .map(|finish| t!("New finish: {finish}. Change it in the Hangar.", finish = finish.name).to_string());
    let lines: Vec<_> = [rank, form, finish, trial].into_iter().flatten().map(text).collect();
    (!lines.is_empty()).then(|| panel(lines).lit_if(true, Colour::XP).gap(8.0))
}

/// Says that a defeat pays nothing, and lists the awards that wait for a win.
pub fn of_a_defeat<'a>(collected: u32, profile: &Profile) -> Node<'a> {
    let verdict = match collected {
        0 => t!("Only a win pays credits.").to_string(),
        lost => t!("Only a win pays, so the {credits} that you collected is lost.", credits = Credits(lost))
            .to_string(),
    };
    panel([muted(verdict)]).with(waiting_awards(profile))
}

/// Lists the awards that wait for a win, if any do.
pub fn of_overtime<'a>(profile: &Profile) -> Option<Node<'a>> {
    waiting_awards(profile).map(|awards| panel([awards]))
}

fn waiting_awards<'a>(profile: &Profile) -> Option<Node<'a>> {
    let waiting = profile.unpaid_awards;
    let sum = worth_of(profile.unpaid_awards);
    let promise =
        text(t!("Your next win will pay {credits} for:", credits = Credits(sum))).colour(Colour::GOLD);
    (sum > 0).then(|| column([promise]).with(waiting.iter().map(award)).gap(2.0))
}
