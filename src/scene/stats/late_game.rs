//! The codex's chapters on fusions, ranks and trials.

use crate::content::{BuildingId, CLIMBING_LEVEL, FinishId, FusionId, Grant, RankId, ShipId, Table, TrialId};
use crate::profile::{EXTRA_MODES_LEVEL, FORM_RANK, Profile};
use crate::scene::book::Entry;
use crate::scene::glossary::{rank_bonus, rank_figures};
use crate::view::{Colour, list};

pub fn fusion(id: FusionId, profile: &Profile) -> Entry {
    let halves = id.weapons.into_iter().map(|weapon| weapon.row().name);
    Entry::of(id.name, &id.art)
        .aside(if profile.fusions_known.has(id) { t!(in "fusion", "made") } else { t!("fusion") })
        .text(id.text)
        .line(
            t!(
                "[Evolve] both {weapons}. The next card [fuses] them, and frees a slot.",
                weapons = list(halves, t!(" and "))
            ),
            Colour::GOLD,
        )
}

pub fn ranks(profile: &Profile) -> Vec<Entry> {
    let climbing = Entry::new(t!("Climbing"), Colour::XP)
        .text(t!("All ships share one ladder. Win level {level} or later at your top [rank] to open the next. A rank has the rules of all below it, and a ship's win there passes and pays all below it too.", level = CLIMBING_LEVEL.number()))
        .text(t!("[Rank] {form_rank} unlocks the second [form] of the ship's weapon, if that is locked, and rank {finish_rank} its {finish} finish.", form_rank = FORM_RANK.name, finish_rank = RankId::Ace.name, finish = FinishId::Gilded.name));
    let rank = |id: RankId| {
        let passed = ShipId::all().filter(|&ship| profile.has_won_rank(ship, id)).map(|ship| ship.row().name);
        let floor = BuildingId::CommandCenter.floor_granting(Grant::Ranks, id.steps());
        let entry = Entry::new(id.name, Colour::FIRE).aside(t!("Command floor {floor}", floor)).text(id.text);
        let entry = if id.steps() > 0 {
            entry.note(format_args!(
                "{} {} {}",
                rank_figures(id),
                rank_bonus(id),
                t!("Passing it pays ${credits}.", credits = id.credits())
            ))
        } else {
            entry
        };
        match passed.clone().count() {
            0 => entry,
            _ => entry.line(t!("Passed by {ships}.", ships = list(passed, ", ")), Colour::GOLD),
        }
    };
    [climbing].into_iter().chain(RankId::all().map(rank)).collect()
}

pub fn trials(profile: &Profile) -> Vec<Entry> {
    let opening = Entry::new(t!("Every [trial]"), Colour::XP)
        .text(t!("They open under Campaign once you have won {level}. Each ship has two.", level = EXTRA_MODES_LEVEL.name))
        .text(t!("The first tells its story, and unlocks the second [form] of its weapon if that is locked. The second unlocks its {finish} finish.", finish = FinishId::Aurora.name));
    let trial = |id: TrialId| match id.row().secret.as_ref().filter(|_| !profile.has_found(id)) {
        Some(secret) => Entry::new(t!("{ship}'s secret", ship = id.ship.name), Colour::MUTED)
            .line(secret.hint, Colour::SKY),
        None => Entry::of(id.name, &id.ship.sprite)
            .aside(if profile.trials_won.has(id) { t!(in "trial", "won") } else { t!("") })
            .text(id.text),
    };
    [opening].into_iter().chain(TrialId::all().map(trial)).collect()
}
