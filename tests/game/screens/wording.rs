//! Names, figures and errors are written as a careful writer would.

use roguecraft::content::{BuildingId, ModId, PassiveId, RelicId};
use roguecraft::profile::{Profile, Record};
use roguecraft::sim::Card;

use super::tour::ids;
use crate::support::*;

/// Returns the text of Stats and of the campaign, for a profile that has done much and for one that has all
/// still to do.
fn pages() -> Vec<String> {
    let mut novice = built(BuildingId::CommandCenter, 1);
    novice.buy_ship(ShipId::KingOfClubs);
    novice.levels_cleared = 2;
    novice.ranks_won[ShipId::KingOfClubs.index()] = 2;
    let mut master = veteran();
    master.records = [Record { runs: 999, wins: 999, ..master.records[0] }; ShipId::COUNT];
    master.coop.battles = master.records[0];
    let chapters = ids(&mut at(&novice, &["stats", "tab-codex"])).into_iter();
    let chapters = chapters.filter(|id| id.starts_with("chapter-")).map(|id| format!("stats tab-codex {id}"));
    let others = ["stats", "stats tab-awards", "campaign", "campaign trials"].map(String::from);
    let paths: Vec<_> = chapters.chain(others).collect();
    let read =
        |profile: &Profile, path: &str| all_words_on(&mut at(profile, &Vec::from_iter(path.split(' '))));
    let pages = paths.iter().flat_map(|path| [read(&novice, path), read(&master, path)]);
    pages.chain([master.outline()]).collect()
}

#[test]
fn thousands_are_set_apart_and_a_plural_name_takes_only_an_apostrophe() {
    let words = pages().join(" ");
    // A boss's picture has runs of digits too, but they are symmetrical.
    let is_ungrouped = |run: &&str| run.len() > 3 && !run.chars().eq(run.chars().rev());
    let runs = words.split(|sign: char| !sign.is_ascii_digit());
    assert_eq!(Vec::from_iter(runs.filter(is_ungrouped)), [""; 0]);
    assert!(words.contains("Destroy 3,000,000 enemies") && words.contains("King of Clubs' story"));
    assert!(!words.contains("Clubs's"));
}

#[test]
fn one_card_is_not_called_a_choice() {
    let cards = [WeaponId::Ice, WeaponId::Fire].map(|weapon| Card::Level(Item::Weapon(weapon)));
    assert_shows(&dealt(Player::in_battle(), &cards), "PICK A CARD");
    let mut player = dealt(Player::in_battle(), &cards[..1]);
    assert_shows(&player, "ONE CARD LEFT");
    player.tap("banish");
    assert_shows(&player, "BANISH IT?");
}

#[test]
fn a_fourth_star_promises_as_many_modifiers_as_it_then_offers() {
    use WeaponId::*;
    let others = [(Cannon, ModId::Split), (Shotgun, ModId::Leech), (Ice, ModId::Echo), (Fire, ModId::Giant)];
    for taken in [0, 3, 4] {
        let player = at(&rich_profile(), &["campaign", "level-0"]);
        let loadout = [Lightning, Cannon, Shotgun, Ice, Fire].map(|weapon| (Item::Weapon(weapon), 3));
        let mut world = World::new(player.world().setup().clone().holding(&loadout));
        for _ in &loadout {
            step_past_forms(&mut world);
        }
        for &(weapon, id) in &others[..taken] {
            take(&mut world, Card::Modify(weapon, id));
        }
        *player.world_mut() = world;
        let mut player = dealt(player, &[Card::Level(Item::Weapon(Lightning))]);
        let tip = tip_of(&mut player, "card-0");
        let promised =
            ["Then it can take the Giant", "Then choose a modifier"].map(|words| tip.contains(words));
        player.tap("card-0");
        player.wait(0.5);
        // Four modifiers suit Lightning, no two weapons may share one, and an offer has three cards at most.
        let count = offer(&player.world()).map_or(0, |offer| offer.cards().count());
        assert_eq!((count, promised), ((4 - taken).min(3), [count == 1, count > 1]));
    }
}

#[test]
fn the_salvage_unit_says_when_its_credits_would_be_worth_nothing() {
    let warns = |path: &[&str]| {
        let salvage = Card::Level(Item::Passive(PassiveId::SalvageUnit));
        shows(&dealt(at(&rich_profile(), path), &[salvage]), "No pay here")
    };
    assert!(warns(&["seed", "digit-7", "start"]) && !warns(&["campaign", "level-0"]));
}

#[test]
fn an_unknown_id_is_named_in_a_line_however_long_its_table() {
    let problems = [
        RelicId::parse("anvil").unwrap_err(),
        EnemyId::parse("anvil").unwrap_err(),
        TrialId::parse("anvil").unwrap_err(),
        ShipId::parse("anvil").unwrap_err(),
    ];
    for problem in &problems {
        assert!(problem.starts_with("'anvil' is not one of") && problem.len() < 130, "{problem}");
    }
    assert!(problems[3].contains("ace, king, queen"));
}
