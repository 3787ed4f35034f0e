//! An expedition's screens, by touch and by keys. `Player` fails on any overflow.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::{
    ExpeditionId, LevelId, PickupId, Rarity, RelicId, Reward, SectorId, SectorRuleId, ShrineId, TOP_TIER,
    Table,
};
use roguecraft::profile::ExpeditionRecord;
use roguecraft::sim::{ALTAR, Card, Gate, Good, Prompt, Ware, World};
use roguecraft::ui::{Gesture, Key};

use super::persistence::{expedition_ready_profile, won};
use crate::support::*;

const PATH_TO_AN_EXPEDITION: [&str; 3] = ["campaign", "expedition", "start-expedition"];

/// Starts an expedition from the menu, and swaps this world into it.
pub fn playing(world: World) -> Player {
    let mut player = Player::with(&expedition_ready_profile());
    Hand::Touch.follow(&mut player, &PATH_TO_AN_EXPEDITION);
    *player.world_mut() = world;
    player.wait(0.5);
    player
}

/// Returns every relic at this tier, or none for tier zero.
fn every_relic(tier: u8) -> Vec<(RelicId, u8)> {
    RelicId::all().filter(|_| tier > 0).map(|id| (id, tier)).collect()
}

/// Flies there with one device, and stays for a moment unless a screen opens.
fn steer(player: &mut Player, hand: Hand, goal: Vec2) {
    let offset = |player: &Player| goal - player.world().ship().pos;
    if hand == Hand::Touch {
        let from = vec2(270.0, 800.0);
        let to = from + offset(player);
        player.send(&[Gesture::Press(THUMB, from)]);
        player.send(&[Gesture::Move(THUMB, to)]);
        player.wait(1.0);
        player.send(&[Gesture::Release(THUMB, to)]);
    } else {
        for (key, axis) in [(Key::Left, vec2(-1.0, 0.0)), (Key::Right, vec2(1.0, 0.0)), (Key::Up, Vec2::UP)] {
            player.send(&[Gesture::KeyDown(key)]);
            while offset(player).dot(axis) > 30.0 && player.scene() == "battle" {
                player.send(&[]);
            }
            player.send(&[Gesture::KeyUp(key)]);
        }
    }
    player.wait(1.0);
}

#[test]
fn either_device_sets_out_from_the_menu_on_an_expedition_that_is_open() {
    for hand in TOUCH_AND_KEYS {
        let mut profile = expedition_ready_profile();
        profile.levels_cleared = 1;
        let mut player = Player::with(&profile);
        hand.press(&mut player, "campaign");
        assert!(player.scene() == "levels" && !can_press(&player, "expedition"));
        for (wins, expedition) in (0..).zip(ExpeditionId::all()) {
            profile.levels_cleared = 2;
            profile.expeditions[0].wins = wins;
            profile.expeditions[0].runs = wins;
            let mut player = Player::with(&profile);
            hand.follow(&mut player, &PATH_TO_AN_EXPEDITION[..2]);
            assert_eq!(can_press(&player, "start-nightmare"), wins > 0);
            hand.press(&mut player, &format!("start-{}", expedition.id()));
            player.wait(1.0);
            assert_eq!(
                (player.scene(), player.world().setup().mode.expedition()),
                ("battle".into(), Some(expedition))
            );
        }
    }
}

#[test]
fn either_device_takes_a_reward_flies_through_a_gate_and_continues_after_a_relaunch() {
    for hand in TOUCH_AND_KEYS {
        let mut world = World::new(expedition_setup(1, &[(RelicId::Mulligan, 1)]));
        clear_fight(&mut world);
        let mut player = playing(world);
        player.wait(2.0);
        hand.press(&mut player, "reroll");
        let card = offer(&player.world()).unwrap().card(1).unwrap();
        assert!(player.button("reroll").is_none() && player.button("banish").is_none());
        hand.press(&mut player, "card-1");
        player.wait(1.0);
        assert!(player.world().build().level_or_tier_of(card) > 0);
        let (gate, area) = expedition(&player.world()).open_gates().next().unwrap();
        steer(&mut player, hand, area.centre());
        player.wait(1.0);
        assert_eq!(
            (expedition(&player.world()).at().step, expedition(&player.world()).entrance()),
            (1, gate),
            "{hand:?}"
        );
        assert!(player.world().ship().pos.y > area.bottom());
        player.app.close();
        let mut again = Player::on(player.storage.clone());
        hand.press(&mut again, "continue");
        assert_eq!(again.world().hash(), player.world().hash());
    }
}

#[test]
fn either_device_buys_restocks_and_leaves_the_largest_shop_which_outlasts_a_relaunch() {
    for hand in TOUCH_AND_KEYS {
        let mut player = playing(in_shop_sector(expedition_setup(
            1,
            &[(RelicId::BackRoom, TOP_TIER), (RelicId::ServiceBell, 1)],
        )));
        player.world_mut().stage().tally().credits = 99_999;
        player.world_mut().stage().ship().hull = 1.0;
        steer(&mut player, hand, ALTAR);
        assert_eq!((player.scene(), wares(&player.world()).len()), ("shop".into(), 9), "{hand:?}");
        let stock = wares(&player.world());
        hand.press(&mut player, "reroll");
        assert!(wares(&player.world()) != stock && player.button("reroll").is_none());
        for number in 0..9 {
            hand.press(&mut player, &format!("card-{number}"));
        }
        assert!(wares(&player.world()).iter().all(|ware| ware.sold));
        // The game is killed, with no chance to save.
        let mut again = Player::on(player.storage.clone());
        hand.follow(&mut again, &["continue", "resume"]);
        again.wait(0.5);
        assert_eq!((again.scene(), wares(&again.world())), ("shop".into(), wares(&player.world())));
        hand.press(&mut again, "resume");
        again.wait(1.0);
        assert_eq!(again.scene(), "battle");
    }
}

#[test]
fn either_device_reads_every_relic_in_the_pause_screen_and_in_the_results() {
    let read = |player: &mut Player, hand: Hand, tier| {
        hand.press(player, "relics");
        let book = read_whole_list(player, hand);
        for id in RelicId::all() {
            assert!(holds(&book, id.text_at(tier)), "{id:?}");
        }
        hand.press(player, "back");
    };
    for (tier, hand) in [(1, Hand::Touch), (2, Hand::Keys), (3, Hand::Touch)] {
        let mut player = playing(in_shop_sector(expedition_setup(1, &every_relic(tier))));
        hand.press(&mut player, "pause");
        read(&mut player, hand, tier);
        hand.follow(&mut player, &["quit", "quit"]);
        player.wait(2.0);
        assert_eq!(player.scene(), "defeat");
        hand.press(&mut player, "details");
        read(&mut player, hand, tier);
    }
}

#[test]
fn a_victory_is_shown_and_saved() {
    let mut player = playing(won(&expedition_plan(1)));
    player.wait(3.0);
    assert_eq!((player.scene(), player.saved().expeditions[0].wins), ("ending".into(), 1));
    player.wait(19.0);
    assert_eq!(player.scene(), "victory");
    assert_shows(&player, ExpeditionId::Nightmare.name);
}

#[test]
fn every_relic_fits_on_a_card_in_a_chest_and_in_a_shop_at_every_tier() {
    for tier in 1..=TOP_TIER {
        let mut player = playing(in_shop_sector(expedition_setup(1, &every_relic(tier - 1))));
        let mut show = |prompt: Prompt, relics: &[RelicId], close: &str| {
            player.world_mut().stage().ask(prompt);
            if prompt == Prompt::Shop {
                let ware = |id: &RelicId| Ware { good: Good::Relic(*id), list_price: 888, sold: false };
                player.world_mut().stage().shop().wares =
                    std::array::from_fn(|place| relics.get(place).map(ware));
            }
            player.send(&[]);
            for _ in 0..20 {
                player.app.frame(0.1, player.viewport, &[]);
            }
            player.send(&[]);
            for id in relics {
                // Only a shop's list is long enough to scroll.
                let is_found = prompt == Prompt::Shop && player.browse(|player| shows(player, id.name));
                assert!(is_found || shows(&player, id.name), "{id:?}");
            }
            player.tap(close);
            assert_eq!(player.scene(), "battle");
            player.world_mut().stage().progress().reward = Some(Reward::Of(Rarity::Legendary));
        };
        for relics in RelicId::ALL.chunks(3) {
            let card = |place: usize| relics.get(place).map(|&id| (Card::Relic(id), tier));
            show(Prompt::Chest(std::array::from_fn(card)), relics, "resume");
            show(Prompt::Cards(relics.iter().map(|&id| Card::Relic(id)).collect()), relics, "skip");
        }
        let for_sale: Vec<_> = RelicId::all().filter(|id| id.rarity != Rarity::Greed).collect();
        for relics in for_sale.chunks(6) {
            show(Prompt::Shop, relics, "resume");
        }
    }
}

#[test]
fn every_shrine_states_its_boon_and_what_is_at_stake_before_it_is_touched() {
    let mut player = playing(in_shop_sector(expedition_setup(1, &[])));
    for shrine in ShrineId::all() {
        *player.world_mut() = at_shrine(World::new(expedition_setup(1, &every_relic(1))), shrine);
        player.wait(0.5);
        assert_shows(&player, shrine.name);
        assert_shows(&player, shrine.describe());
        let stakes = expedition(&player.world()).altar().unwrap().at_stake;
        for card in stakes.into_iter().flatten() {
            assert_shows(&player, card.name());
        }
    }
    for id in RelicId::all() {
        *player.world_mut() = at_shrine(World::new(expedition_setup(1, &[(id, 1)])), ShrineId::DoubleOrQuits);
        player.send(&[]);
        assert_shows(&player, id.name);
    }
}

#[test]
fn every_kind_of_gate_fits_three_abreast() {
    let rules = SectorRuleId::all().map(|rule| Gate { rule: Some(rule), ..Gate::to(SectorId::Challenge) });
    let kinds = SectorId::all().filter(|&sector| sector != SectorId::Boss).map(Gate::to).chain(rules);
    let bonuses = [PickupId::Key, PickupId::Repair, PickupId::Plate].map(Some);
    for zone in LevelId::all() {
        let mut world =
            start_at(unarmed_expedition(1), zone, if zone == LevelId::Inferno { 3 } else { 0 }, 3);
        enter(&mut world, Gate::to(SectorId::Shop));
        let mut player = playing(world);
        // The gates here lead to the boss. Only in the last zone are there three of them.
        assert_shows(&player, zone.zone.boss.name);
        for (kind, bonus) in kinds.clone().flat_map(|kind| bonuses.map(|bonus| (kind, bonus))) {
            let three = [kind, Gate { bonus, ..kind }, Gate { zone: Some(zone), ..kind }];
            *player.world_mut().stage().gates() = three.map(Some);
            // The ship has a key on every other pass.
            player.world_mut().stage().ship().keys ^= 1;
            player.send(&[]);
            assert_shows(
                &player,
                kind.rule.map_or(kind.sector.task().to_string(), |rule| rule.text.to_string()),
            );
            assert_shows(&player, bonus.unwrap().name);
            assert_shows(&player, if three[2].loops() { "Loop".into() } else { zone.name.to_string() });
        }
    }
}

#[test]
fn every_fight_is_drawn_from_its_title_to_its_gates() {
    let mut player = playing(in_shop_sector(expedition_setup(1, &[])));
    let rules = SectorRuleId::all().map(|rule| Gate { rule: Some(rule), ..Gate::to(SectorId::Challenge) });
    for gate in SectorId::all().filter(|sector| sector.reward.is_some()).map(Gate::to).chain(rules) {
        *player.world_mut() = in_sector(unarmed_expedition(1), gate);
        player.wait(0.3);
        assert_shows(&player, gate.rule.map_or(gate.sector.row().name, |rule| rule.row().name));
        while gates(&player.world()).is_empty() {
            let mut world = player.world_mut();
            world.stage().ship().pos = ring_centre(&world);
            run(&mut world, SECOND);
            drop(world);
            player.app.frame(0.0, player.viewport, &[]);
            assert_eq!(player.app.picture().overflows, [""; 0]);
            sweep_field(&mut player.world_mut());
            while player.scene() != "battle" {
                player.wait(0.5);
                player.key(Key::Confirm);
            }
        }
    }
}

#[test]
fn a_typed_seed_starts_that_expedition() {
    let mut player = Player::with(&expedition_ready_profile());
    Hand::Touch.follow(&mut player, &["seed", "expedition-expedition", "digit-4", "digit-2", "start"]);
    assert_eq!(
        (player.world().setup().seed, player.world().setup().mode.expedition()),
        (42, Some(ExpeditionId::Expedition))
    );
}

#[test]
fn stats_show_the_most_sectors_and_the_codex_has_every_relic_and_shrine() {
    let mut profile = expedition_ready_profile();
    profile.expeditions[0] = ExpeditionRecord { runs: 7, wins: 2, most_sectors: 31 };
    let mut player = Player::with(&profile);
    Hand::Touch.follow(&mut player, &["stats"]);
    assert_shows(&player, "won 2 of 7, best 31 sectors");
    Hand::Touch.follow(&mut player, &["tab-codex", "chapter-relics"]);
    let book = read_whole_list(&mut player, Hand::Touch);
    assert!(RelicId::all().all(|id| holds(&book, id.name) && holds(&book, id.text_at(1))));
    Hand::Touch.follow(&mut player, &["back", "chapter-expedition"]);
    let book = read_whole_list(&mut player, Hand::Touch);
    assert!(
        ShrineId::all().all(|id| holds(&book, id.name))
            && SectorRuleId::all().all(|id| holds(&book, id.text))
    );
}
