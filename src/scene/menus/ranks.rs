//! The text that explains a rank's rules and prizes.

use crate::content::{CLIMBING_LEVEL, RankId, Rules, Table};
use crate::profile::Profile;
use crate::scene::glossary::{rank_bonus, rank_figures};
use crate::ui::{Node, muted, panel, text};
use crate::view::Colour;

/// Lists every rule in force at this rank, the latest first. Returns `None` if the rank adds no rule.
pub fn rules_of_rank<'a>(rank: RankId, rules: &Rules) -> Option<Node<'a>> {
    let in_force = RankId::ALL[1..=rank.index()].iter().rev().map(|lower| muted(lower.text));
    let heading = text(t!("Rank {rank}", rank = rank.name)).colour(Colour::FIRE);
    (rank.steps() > 0 && rules.has_ranks())
        .then(|| panel([heading]).with(in_force).with([muted(rank_figures(rank))]))
}

/// The chosen rank's own rule, and what a win there brings.
pub fn caption<'a>(profile: &Profile) -> Node<'a> {
    let rank = profile.rank();
    let ship = profile.ship;
    let level = CLIMBING_LEVEL.number();
    let prize = match profile.rank_prize(ship, rank) {
        0 => rank_bonus(rank),
        credits => t!("Win level {number} or later for ${credits}.", number = level, credits).to_string(),
    };
    let words = match rank.steps() {
        0 if profile.rank_to_win() == Some(rank) => {
            t!("Win level {number} or later for the next [rank]", number = level).to_string()
        }
        0 => t!("Each [rank] above Two adds a rule").to_string(),
        1 => format!("{} {prize}", rank.text),
        _ => format!("{} {} {prize}", rank.text, t!(in "the rules of lower ranks", "And all below.")),
    };
    panel([muted(words)]).padding(10.0, 2.0).tip(t!("Rank {rank}", rank = rank.name), rank_figures(rank))
}
