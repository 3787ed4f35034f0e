//! What Stats, the level list and the result screens say, for every row of the tables.

use roguecraft::content::{
    AchievementId, BuildingId, EnemyId, FeatureId, Hand as Combination, LevelId, ModId, PassiveId, PickupId,
    REACTIONS, ShipId, Table, WeaponId,
};
use roguecraft::profile::{OptionId, Profile};
use roguecraft::sim::{Cause, Outcome};

use crate::support::*;

fn read_codex(profile: &Profile, hand: Hand) -> String {
    let mut player = at(profile, &["stats", "tab-codex"]);
    let mut text = String::new();
    let ids = player.buttons().into_iter().map(|button| button["id"].as_str().unwrap().to_string());
    for chapter in ids.filter(|id| id.starts_with("chapter-")) {
        hand.press(&mut player, &chapter);
        text += &read_whole_list(&mut player, hand);
        hand.press(&mut player, "back");
    }
    text
}

#[test]
fn the_codex_tells_of_every_row_on_pages_that_either_device_turns() {
    let mut wanted = Vec::new();
    for weapon in WeaponId::all() {
        wanted.push(format!("{}, with {}", weapon.evolution.name, weapon.partner.name));
        let attacks = weapon.levels.iter().chain([&weapon.evolution.attack]);
        wanted.extend(
            attacks.flat_map(|attack| {
                [attack.describe().to_string(), format!("{} damage, every", attack.damage)]
            }),
        );
    }
    wanted.extend(PassiveId::all().map(|id| id.text_at(3).to_string()));
    wanted.extend(ModId::all().map(|id| id.describe().to_string()));
    wanted.extend(REACTIONS.iter().map(|reaction| reaction.describe().to_string()));
    wanted.extend(Combination::all().map(|id| id.needs.to_string()));
    wanted.extend(ShipId::all().flat_map(|id| [id.innate_text().to_string(), id.story().to_string()]));
    let enemies = EnemyId::regulars();
    let parts = EnemyId::bosses().flat_map(|id| id.body().unwrap().parts);
    wanted.extend(parts.map(|part| format!("{}: {}", part.name, part.text)));
    wanted.extend(EnemyId::bosses().map(|id| format!("{}{}", id.lesson, id.counter)));
    wanted.extend(
        enemies.map(|id| format!("{} met {}{} Base hull {},", id.name, id.lesson, id.counter, id.hull)),
    );
    wanted.extend(LevelId::all().flat_map(|id| [id.story().to_string(), id.zone.boss.story().to_string()]));
    wanted.extend(FeatureId::all().map(|id| roguecraft::content::with_shared_figures(id.text).to_string()));
    wanted.extend(PickupId::all().map(|id| id.describe().to_string()));
    wanted.extend(FormId::all().map(|id| id.name.to_string()));
    wanted.extend(FusionId::all().map(|id| id.text.to_string()));
    wanted.extend(RankId::all().skip(1).map(|id| id.text.to_string()));
    wanted.push("A ship that is nearly dead finds more repair kits".into());
    for hand in TOUCH_AND_KEYS {
        let codex = read_codex(&veteran(), hand);
        for text in &wanted {
            assert!(holds(&codex, text), "the codex lacks '{text}'");
        }
    }
}

#[test]
fn a_story_is_told_once_its_subject_is_met_even_in_defeat() {
    let mut profile = with_credits(1);
    let told = |profile: &Profile| {
        let codex = read_codex(profile, Hand::Touch);
        [ShipId::Ace.story(), FIRST.story(), FIRST.zone.boss.story(), ShipId::King.story()]
            .map(|story| holds(&codex, story))
    };
    assert_eq!(told(&profile), [false; 4]);
    let plan = profile.plan(1, FIRST);
    settle_after(&mut profile, &plan, |world| {
        world.stage().spawn(FIRST.zone.boss, roguecraft::base::vec2(80.0, 80.0), None);
        perish(world);
    });
    assert_eq!(told(&profile), [true, true, true, false]);
}

#[test]
fn the_awards_tab_lists_each_task_and_whether_its_boost_is_on() {
    for (profile, earned) in [(seasoned(), false), (veteran(), true)] {
        let book = read_whole_list(&mut at(&profile, &["stats", "tab-awards"]), Hand::Keys);
        for award in AchievementId::all() {
            let state = if earned { "switched on" } else { "with Archive" };
            let boost = award.boost.map(|boost| format!("{} +{boost}, {state}", boost.stat.label));
            assert!(
                holds(&book, format!("{}: ${}{}", award.task(), award.credits, boost.unwrap_or_default())),
                "{award:?}"
            );
        }
    }
}

#[test]
fn records_and_crowns_are_shown_ship_by_ship() {
    let mut profile = rich_profile();
    profile.ship = ShipId::Queen;
    let plan = profile.plan(1, FIRST);
    win_crown(&mut profile, &plan);
    settle_after(&mut profile, &plan, perish);
    let mut player = at(&profile, &["stats"]);
    let record = profile.records[ShipId::Queen.index()];
    assert_shows(&player, format!("2 1 {} 3:00 {}", record.kills, record.best_combo));
    player.tap("tab-crowns");
    assert_shows(&player, "1 of 60");
    // A crown is drawn as "vVv".
    assert_eq!(glyphs(&player).matches("vVv").count(), 1);
}

#[test]
fn the_level_list_opens_just_what_has_been_earned_in_every_state() {
    for (cleared, ship) in (0..=5).zip(ShipId::all().skip(6)) {
        let mut profile = rich_profile();
        profile.levels_cleared = cleared;
        profile.ship = ship;
        profile.crowns[ship.index()].extend(LevelId::all().take(cleared.into()).step_by(2));
        profile.options.cycle(OptionId::Bonuses);
        let mut player = at(&profile, &["campaign"]);
        for elite in [false, true] {
            for level in LevelId::all() {
                let open = level.number() + u8::from(elite) <= cleared;
                assert_eq!(can_press(&player, &format!("level-{}", level.number())), open);
            }
            for _ in 0..5 {
                player.tap("rank");
            }
            player.tap("elite");
        }
    }
}

#[test]
fn the_daily_deals_screen_has_room_for_any_deal() {
    let mut player = at(&rich_profile(), &["daily"]);
    let mut ships = Vec::new();
    for day in 20_000..20_200 {
        player.app.set_time(f64::from(day) * 86_400.0);
        player.send(&[]);
        ships.extend(ShipId::all().filter(|ship| shows(&player, format!("{} in", ship.name))));
    }
    assert!(ShipId::all().all(|ship| ships.contains(&ship)));
}

#[test]
fn a_defeat_names_any_killer_and_its_counter() {
    let enemies = EnemyId::all().map(|id| (Cause::Enemy(id), id.row().name, id.row().counter));
    let terrain = FeatureId::all().map(|id| (Cause::Terrain(id), id.row().name, id.row().text));
    let mut player = at(&rich_profile(), &["campaign", "level-0"]);
    for (cause, name, counter) in enemies.chain(terrain) {
        finish(&mut player, |world| world.stage().end(Outcome::Lost(cause)));
        assert_shows(&player, format!("Killed by {name}{counter}"));
        player.tap("retry");
    }
}

#[test]
fn a_victory_tells_what_was_earned_and_unlocked() {
    let mut player = at(&built(BuildingId::Hangar, 0), &["campaign", "level-0"]);
    for level in LevelId::all() {
        finish(&mut player, |world| {
            slay_boss(world);
            outlast(world);
        });
        match level.next() {
            Some(next) => assert_shows(&player, format!("Now open: {}", next.name)),
            None => skip_the_ending(&mut player),
        }
        player.tap("details");
        assert_shows(
            &player,
            format!(
                "First win of this level ${} Crown for killing the boss ${}",
                level.reward,
                level.crown(0)
            ),
        );
        assert!(player.browse(|player| shows(player, "Cannon")));
        let seed = format!("seed {}", player.world().setup().seed);
        assert!(player.browse(|player| shows(player, &seed)));
        player.tap(if level == LAST { "dealer" } else { "next" });
    }
    assert_eq!(player.world().setup().mode, ModeId::Dealer);
}

#[test]
fn a_result_names_the_nearest_award_whichever_it_is() {
    for award in AchievementId::all() {
        let mut profile = built(BuildingId::Hangar, 0);
        profile.achievements = AchievementId::all().filter(|&other| other != award).collect();
        let mut player = at(&profile, &["campaign", "level-0"]);
        finish(&mut player, perish);
        player.tap("details");
        assert_shows(&player, format!("Win First Contact +$100 {} +${}", award.task(), award.credits));
    }
}
