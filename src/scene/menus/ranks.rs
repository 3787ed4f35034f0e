//! The dial of ranks, and the rules that a rank stands for.

use crate::content::{CLIMBING_LEVEL, RankId, Rules, Table};
use crate::profile::Profile;
use crate::scene::glossary::{rank_figures, rank_prize};
use crate::ui::{Node, muted, panel, text};
use crate::view::Colour;

/// Every rule in force, the latest first. `None` if there is none.
pub fn rules_of_rank<'a>(rank: RankId, rules: &Rules) -> Option<Node<'a>> {
    let passed = RankId::ALL[1..=rank.index()].iter().rev().map(|passed| muted(passed.text));
    let heading = text(format_args!("Rank {}", rank.name)).colour(Colour::FIRE);
    (rank.steps() > 0 && rules.has_ranks())
        .then(|| panel([heading]).with(passed).with([muted(rank_figures(rank))]))
}

/// The chosen rank's own rule and prize, or how to climb.
pub fn caption<'a>(profile: &Profile) -> Option<Node<'a>> {
    let (rank, ship) = (profile.rank(), profile.ship);
    let words = match rank.steps() {
        0 if profile.rank_to_win(ship) == Some(rank) => {
            format!("Win level {} or later for {}'s next rank", CLIMBING_LEVEL.number(), ship.name)
        }
        0 => return None,
        1 => format!("{} {}", rank.text, rank_prize(rank)),
        _ => format!("{} And all below. {}", rank.text, rank_prize(rank)),
    };
    Some(panel([muted(words)]).padding(10.0, 2.0).tip(format_args!("Rank {}", rank.name), rank_figures(rank)))
}
