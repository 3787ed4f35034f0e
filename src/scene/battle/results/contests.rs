//! Compares a result with another: the player's best time in Overtime, a friend's score, or the day's first try.

use std::cmp::Ordering;

use crate::profile::Profile;
use crate::scene::postcard::{friends_standing, your_standing};
use crate::sim::{Occasion, Plan, World};
use crate::ui::{Node, TITLE, muted, pair, panel, text};
use crate::view::{Clock, Colour, Grouped};

pub fn overtime<'a>(world: &World, is_the_best: bool, profile: &Profile) -> Node<'a> {
    let lasted = text(Clock(world.overtime_ticks().unwrap_or(0))).size(42.0).glowing();
    let best =
        world.mode().level().map_or(0, |level| profile.best_overtime(level, world.partner().is_some()));
    let heading = text(if is_the_best { t!("A NEW BEST") } else { t!("YOU LASTED") }).size(TITLE);
    panel([pair(heading, lasted)])
        .with(
            (!is_the_best).then(|| pair(text(t!("Your best here")), text(Clock(best))).colour(Colour::TEXT)),
        )
        .with([muted(t!("Your win was paid before [Overtime]."))])
        .lit_if(true, if is_the_best { Colour::GOLD } else { Colour::FIRE })
}

/// Compares the result with the friend's, or returns `None` if the battle was no challenge.
pub fn challenge<'a>(plan: &Plan, world: &World) -> Option<Node<'a>> {
    let Occasion::Challenge(theirs) = plan.occasion else { return None };
    let yours = world.standing();
    let (verdict, colour) = match yours.compare(theirs) {
        Ordering::Greater => (t!("YOU BEAT IT"), Colour::GOLD),
        Ordering::Equal => (t!("A DEAD HEAT"), Colour::SKY),
        Ordering::Less => (t!("NOT BEATEN YET"), Colour::FIRE),
    };
    let lines = [your_standing(yours, plan), friends_standing(theirs, plan)];
    Some(
        panel([text(verdict).size(TITLE).glowing()])
            .with(lines.map(|line| text(line).colour(Colour::TEXT)))
            .lit_if(true, colour),
    )
}

/// Says which try of a Daily Deal this was, unless it was the first.
pub fn later_try<'a>(plan: &Plan, profile: &Profile) -> Option<Node<'a>> {
    let flown = profile.calendar.on(plan.deal?.day).filter(|flown| flown.tries > 1)?;
    let first = Grouped(flown.first_score.into());
    Some(
        muted(t!("Try {number}. SHARE sends the first, {score}", number = flown.tries, score = first))
            .centred(),
    )
}
