//! What the screens that start a battle offer for winning it.

use roguecraft::content::ExpeditionId;

use super::*;

/// What a screen offers for a win with the boss killed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offer {
    pub reward: u32,
    /// The prize for killing the boss. It is `None` where the screen shows another prize in its place.
    pub crown: Option<u32>,
    /// The prize for a first win at the chosen rank.
    pub rank: u32,
    /// How many of the collected credits a win keeps at most, if there is a limit.
    pub most_kept: Option<u32>,
}

impl Offer {
    fn of(reward: u32) -> Offer {
        Offer { reward, crown: Some(0), ..Offer::default() }
    }
}

fn of_level(list: &mut Statement, level: LevelId) -> Offer {
    let after = |words: &str| format!("{} {words}", level.zone.place);
    if let Some([reward, crown]) = list.find(&after("Win $, boss crown $")) {
        Offer { crown: Some(crown), ..Offer::of(reward) }
    } else if let Some(crown) = list.amount(&after("Won. Crown to win: $")) {
        Offer { crown: Some(crown), ..Offer::of(0) }
    } else if list.says(&after("Win to pass rank")) {
        Offer::default()
    } else {
        Offer::of(list.amount(&after("Win $")).unwrap_or(0))
    }
}

/// Returns each offer on the screen, with the id of the button that takes it up.
pub fn on_screen(player: &mut Player) -> Vec<(String, Offer)> {
    let mut screen = Statement::with_purse(player);
    match player.scene().as_str() {
        "levels" => {
            let rank = screen.amount("Win level 2 or later for $").unwrap_or(0);
            let dealer = Offer::of(screen.amount("The Dealer Win $").unwrap_or(0));
            let level = |level: LevelId| {
                let rank = if level.number() >= 2 { rank } else { 0 };
                (format!("level-{}", level.number()), Offer { rank, ..of_level(&mut screen, level) })
            };
            LevelId::all().map(level).chain([("dealer".into(), dealer)]).collect()
        }
        "expedition" => {
            let [most_kept] = screen.read("up to $");
            let expedition = |id: ExpeditionId| {
                let [reward] = screen.read(&format!("{} Win $", id.name));
                (format!("start-{}", id.id()), Offer { most_kept: Some(most_kept), ..Offer::of(reward) })
            };
            ExpeditionId::all().map(expedition).collect()
        }
        "daily" => vec![("start".into(), Offer::of(screen.amount("Win $").unwrap_or(0)))],
        "trials" => TrialId::all().map(|trial| (format!("trial-{}", trial.id()), Offer::of(0))).collect(),
        _ => vec![("start".into(), Offer::of(0))],
    }
}

#[test]
fn the_grid_of_crowns_has_what_the_next_crown_of_each_level_pays() {
    let profile = midgame_profile();
    let mut grid = Statement::with_purse(&mut at(&profile, &["stats", "tab-crowns"]));
    for level in LevelId::all() {
        let plan = Plan::new(1, level, ShipId::Queen);
        let crown = pay_for(&profile, &plan, true) - pay_for(&profile, &plan, false);
        assert_eq!(grid.read(&format!("L{} $", level.number())), [crown]);
    }
}

#[test]
fn the_list_of_awards_has_what_each_pays() {
    let mut list = Statement::with_purse(&mut at(&midgame_profile(), &["stats", "tab-awards"]));
    for award in AchievementId::all() {
        assert_eq!(list.read(&format!("{}: $", award.task())), [pay_for_award(award)]);
    }
}

#[test]
fn the_codex_has_what_the_rules_and_the_ranks_pay() {
    let chapter = |id| Statement::with_purse(&mut at(&midgame_profile(), &["stats", "tab-codex", id]));
    let mut rules = chapter("chapter-rules");
    let mut ranks = chapter("chapter-ranks");
    let mut profile = rich_profile();
    let mut world = World::new(profile.plan(1, FIRST).setup().drawing_from(Vec::new()));
    collect(&mut world, PickupId::Chest, 1.0);
    let spare = world.tally().credits;
    assert_eq!(rules.read("$ and adds"), [spare]);
    super::battles::deal_a_card(&mut world);
    world.step(Input::Skip);
    assert_eq!(rules.read("$. Hands"), [world.tally().credits - spare]);
    assert_eq!(rules.read("for a crown: $"), [pay_for(&profile, &profile.plan(1, FIRST), true)]);
    assert_eq!(rules.read("Its first win pays $"), [pay_for(&profile, &Plan::daily(9), true)]);
    for rank in RankId::all().skip(1) {
        profile.ranks_won[profile.ship.index()] = rank.steps();
        profile.selected_rank = rank;
        assert_eq!(ranks.read("Passing it pays $"), [pay_for(&profile, &profile.plan(1, LAST), false)]);
    }
}
