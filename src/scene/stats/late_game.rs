//! The codex's chapters on fusions, ranks and trials.

use crate::content::{BuildingId, CLIMBING_LEVEL, FinishId, FusionId, Grant, RankId, ShipId, Table, TrialId};
use crate::profile::{EXTRA_MODES_LEVEL, FORM_RANK, Profile};
use crate::scene::book::Entry;
use crate::scene::glossary::{rank_bonus, rank_figures};
use crate::view::{Colour, Possessive, list};

pub fn fusion(id: FusionId, profile: &Profile) -> Entry {
    let halves = id.weapons.into_iter().map(|weapon| weapon.row().name);
    Entry::of(id.name, &id.art)
        .aside(if profile.fusions_known.has(id) { "made" } else { "fusion" })
        .text(id.text)
        .line(
            format_args!(
                "Evolve both {}. The next card fuses them, and frees a slot.",
                list(halves, " and ")
            ),
            Colour::GOLD,
        )
}

pub fn ranks(profile: &Profile) -> Vec<Entry> {
    let climbing = Entry::new("Climbing", Colour::XP)
        .text(format_args!("All ships share one ladder. Win level {} or later at your top rank to open the next. A rank has the rules of all below it, and a ship's win there passes and pays all below it too.", CLIMBING_LEVEL.number()))
        .text(format_args!("Rank {} unlocks the second form of the ship's weapon, if that is locked, and rank {} its {} finish.", FORM_RANK.name, RankId::Ace.name, FinishId::Gilded.name));
    let rank = |id: RankId| {
        let passed = ShipId::all().filter(|&ship| profile.has_won_rank(ship, id)).map(|ship| ship.row().name);
        let floor = BuildingId::CommandCenter.floor_granting(Grant::Ranks, id.steps());
        let entry =
            Entry::new(id.name, Colour::FIRE).aside(format_args!("Command floor {floor}")).text(id.text);
        let entry = if id.steps() > 0 {
            entry.note(format_args!(
                "{} {} Passing it pays ${}.",
                rank_figures(id),
                rank_bonus(id),
                id.credits()
            ))
        } else {
            entry
        };
        match passed.clone().count() {
            0 => entry,
            _ => entry.line(format_args!("Passed by {}.", list(passed, ", ")), Colour::GOLD),
        }
    };
    [climbing].into_iter().chain(RankId::all().map(rank)).collect()
}

pub fn trials(profile: &Profile) -> Vec<Entry> {
    let opening = Entry::new("Every trial", Colour::XP)
        .text(format_args!(
            "They open under Campaign once you have won {}. Each ship has two.",
            EXTRA_MODES_LEVEL.name
        ))
        .text(format_args!(
            "The first tells its story, and unlocks the second form of its weapon if that is locked. The second unlocks its {} finish.",
            FinishId::Aurora.name
        ));
    let trial = |id: TrialId| match id.row().secret.as_ref().filter(|_| !profile.has_found(id)) {
        Some(secret) => Entry::new(format_args!("{} secret", Possessive(id.ship.name)), Colour::MUTED)
            .line(secret.hint, Colour::SKY),
        None => Entry::of(id.name, &id.ship.sprite)
            .aside(if profile.trials_won.has(id) { "won" } else { "" })
            .text(id.text),
    };
    [opening].into_iter().chain(TrialId::all().map(trial)).collect()
}
