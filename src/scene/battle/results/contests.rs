//! Compares a result with another: the player's best time in Overtime, a friend's score, or the day's first try.

use std::cmp::Ordering;

use crate::profile::Profile;
use crate::scene::postcard::standing_in_words;
use crate::sim::{Occasion, Plan, World};
use crate::ui::{Node, TITLE, muted, pair, panel, text};
use crate::view::{Clock, Colour, Grouped};

pub fn overtime<'a>(world: &World, is_the_best: bool, profile: &Profile) -> Node<'a> {
    let lasted = text(Clock(world.overtime_ticks().unwrap_or(0))).size(42.0).glowing();
    let best =
        world.mode().level().map_or(0, |level| profile.best_overtime(level, world.partner().is_some()));
    let heading = text(if is_the_best { "A NEW BEST" } else { "YOU LASTED" }).size(TITLE);
    panel([pair(heading, lasted)])
        .with((!is_the_best).then(|| pair(text("Your best here"), text(Clock(best))).colour(Colour::TEXT)))
        .with([muted("Your win was paid before Overtime.")])
        .lit_if(true, if is_the_best { Colour::GOLD } else { Colour::FIRE })
}

/// Compares the result with the friend's, or returns `None` if the battle was no challenge.
pub fn challenge<'a>(plan: &Plan, world: &World) -> Option<Node<'a>> {
    let Occasion::Challenge(theirs) = plan.occasion else { return None };
    let yours = world.standing();
    let (verdict, colour) = match yours.compare(theirs) {
        Ordering::Greater => ("YOU BEAT IT", Colour::GOLD),
        Ordering::Equal => ("A DEAD HEAT", Colour::SKY),
        Ordering::Less => ("NOT BEATEN YET", Colour::FIRE),
    };
    let line = |who, standing| {
        text(format_args!("{who} {}.", standing_in_words(standing, plan))).colour(Colour::TEXT)
    };
    Some(
        panel([text(verdict).size(TITLE).glowing(), line("You", yours), line("Your friend", theirs)])
            .lit_if(true, colour),
    )
}

/// Says which try of a Daily Deal this was, unless it was the first.
pub fn later_try<'a>(plan: &Plan, profile: &Profile) -> Option<Node<'a>> {
    let flown = profile.calendar.on(plan.deal?.day).filter(|flown| flown.tries > 1)?;
    let first = Grouped(flown.first_score.into());
    Some(muted(format_args!("Try {}. SHARE sends the first, {first}", flown.tries)).centred())
}
