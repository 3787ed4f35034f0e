//! A shop's gate and its price tags tell the truth.

use roguecraft::content::RelicId::*;
use roguecraft::content::{Rarity, SectorId, TOP_TIER};
use roguecraft::scene::terms;
use roguecraft::sim::{Card, Gate, Good, Occasion, Prompt, Ware};
use roguecraft::ui::Gesture;

use super::*;

const AMPLE_CREDITS: u32 = 900;
/// These sets of relics change a price, or what is worth buying. The first is empty, for comparison.
const RELIC_SETS: [&[(RelicId, u8)]; 8] = [
    &[],
    &[(Coupon, 1)],
    &[(Coupon, 3), (BackRoom, 3)],
    &[(FiveFingers, 2), (Coupon, 2)],
    &[(BadCheque, 2), (Coupon, 1)],
    &[(FreeCoffee, 1)],
    &[(NightShift, 3), (RivetGun, 1)],
    &[(RedThirst, 1)],
];

/// Returns a world at a shop's gate, whose ship lacks this much hull.
fn at_the_gate(relics: &[(RelicId, u8)], stage: u8, missing_hull: f32) -> World {
    let mut world = start_at(expedition_setup(stage.into(), relics), LevelId::FirstContact, stage, 1);
    enter(&mut world, Gate::to(SectorId::Shop));
    run(&mut world, SECOND);
    *world.stage().gates() = [SectorId::Wave, SectorId::Shop, SectorId::Horde].map(|id| Some(Gate::to(id)));
    world.stage().ship().hull = world.ship().max_hull - missing_hull;
    world
}

fn in_open_shop(mut world: World, credits: u32) -> World {
    // A ship that arrives unable to buy anything is given a plate.
    world.stage().tally().credits = AMPLE_CREDITS;
    enter(&mut world, Gate::to(SectorId::Shop));
    open_shop(&mut world);
    world.stage().tally().credits = credits;
    world
}

fn sells_anything(shop: &World, credits: u32) -> bool {
    let mut world = copy_of(shop);
    world.stage().tally().credits = credits;
    for number in 0..wares(shop).len() {
        world.step(Input::Pick(number as u8));
    }
    wares(&world).iter().any(|ware| ware.sold)
}

#[test]
fn a_gate_says_the_least_that_buys_anything_and_whether_that_is_in_reach() {
    let mut player = playing(in_shop_sector(expedition_setup(1, &[])));
    for relics in RELIC_SETS {
        for (stage, missing_hull) in [(0, 0.0), (0, 30.0), (1, 60.0), (2, 0.0), (3, 30.0)] {
            let mut gate = at_the_gate(relics, stage, missing_hull);
            let shop = in_open_shop(copy_of(&gate), 0);
            let least =
                Vec::from_iter(0..AMPLE_CREDITS).partition_point(|&credits| !sells_anything(&shop, credits));
            let mut with_credits = |credits: usize| {
                gate.stage().tally().credits = credits as u32;
                look_at(&mut player, copy_of(&gate))
            };
            if least == 0 {
                let free = wares(&shop).iter().filter(|ware| ware.list_price == 0).count();
                assert_said(&with_credits(0), format!("{free} free ware"));
            } else {
                assert_said(&with_credits(least), format!("From ${least}"));
                assert_said(&with_credits(least - 1), "A free plate");
                for (credits, is_given) in [(least - 1, true), (least, false)] {
                    let mut world = copy_of(&gate);
                    world.stage().tally().credits = credits as u32;
                    enter(&mut world, Gate::to(SectorId::Shop));
                    let free = wares(&world).into_iter().filter(|ware| ware.list_price == 0);
                    let plate = is_given.then_some(Good::Supply(PickupId::Plate));
                    assert!(free.map(|ware| ware.good).eq(plate), "{relics:?} with {credits}");
                }
            }
        }
    }
}

#[test]
fn under_rules_3_a_gate_says_what_the_ship_lacks_and_the_shop_gives_nothing() {
    let mut world = World::new(under_rules_3(expedition_setup(1, &[])));
    enter(&mut world, Gate::to(SectorId::Shop));
    run(&mut world, SECOND);
    *world.stage().gates() = [SectorId::Wave, SectorId::Shop, SectorId::Horde].map(|id| Some(Gate::to(id)));
    assert!(wares(&world).iter().all(|ware| ware.list_price > 0));
    assert_said(&look_at(&mut playing(copy_of(&world)), world), "Needs $30");
}

#[test]
fn a_zones_shop_waits_until_something_in_it_can_be_afforded() {
    // Plays four sectors with these credits in each, and returns the numbers of those that ended with a gate to a shop.
    let sectors_offering_a_shop = |setup: Setup, balances: [u32; 4]| {
        let mut world = World::new(setup.holding(&[]).immortal());
        let mut sectors = Vec::new();
        for (sector, credits) in (1..).zip(balances) {
            world.stage().tally().credits = credits;
            skip_to_gates(&mut world);
            if gates(&world).iter().any(|gate| gate.sector == SectorId::Shop) {
                sectors.push(sector);
            }
            enter(&mut world, Gate::to(SectorId::Wave));
        }
        sectors
    };
    for seed in 0..4 {
        let plain = expedition_setup(seed, &[]);
        assert_eq!(sectors_offering_a_shop(plain.clone(), [0; 4]), [4]);
        assert_eq!(sectors_offering_a_shop(plain.clone(), [0, 0, 0, 30]), [4]);
        assert_eq!(sectors_offering_a_shop(plain.clone(), [30; 4]).len(), 1);
        assert_eq!(sectors_offering_a_shop(expedition_setup(seed, &[(FiveFingers, 1)]), [0; 4]).len(), 1);
        assert_eq!(sectors_offering_a_shop(under_rules_3(plain), [0; 4]).len(), 1);
    }
}

#[test]
fn a_stall_speaks_of_banking_only_in_a_run_that_pays() {
    for occasion in [Occasion::Campaign, Occasion::TypedSeed] {
        let player = playing(in_shop_sector(Plan { occasion, ..expedition_plan(1) }.setup()));
        assert_eq!(shows(&player, "A win pays"), occasion.counts());
    }
}

fn on_the_shop_screen(world: World) -> Player {
    let mut player = playing(world);
    player.wait(0.5);
    assert_eq!(player.scene(), "shop");
    player
}

/// Buys the ware, checks its tag and its stated effect against what happened, and returns what was paid.
fn buy_as_tagged(player: &mut Player, number: usize, tag: u32) -> u32 {
    let (seen, before) = (read(player), copy_of(&player.world()));
    player.tap(&format!("card-{number}"));
    let after = copy_of(&player.world());
    let tag = if tag == 0 { "FREE".into() } else { format!("${tag}") };
    match wares(&before)[number].good {
        Good::Relic(id) => assert_said(&seen, format!("{} {tag}", id.name)),
        Good::Supply(kind) => {
            let effect = match kind {
                PickupId::Repair => format!("Mends {}", (after.ship().hull - before.ship().hull).round()),
                PickupId::Plate => format!("+{} max hull", after.ship().max_hull - before.ship().max_hull),
                _ => String::new(),
            };
            assert_said(&seen, format!("{tag} {} {effect}", kind.name));
        }
    }
    before.tally().credits - after.tally().credits
}

/// Returns what the ware costs a ship that holds only these relics.
fn price_with(relics: &[(RelicId, u8)], stage: u8, ware: Ware) -> u32 {
    let mut world = in_open_shop(at_the_gate(relics, stage, 90.0), AMPLE_CREDITS);
    world.stage().shop().wares[0] = Some(ware);
    buy(&mut world, ware.good)
}

#[test]
fn every_ware_costs_its_tag_unless_a_relic_says_otherwise_and_the_totals_add_up() {
    let mut waivers = 0;
    for (stage, relics) in (0..4).cycle().zip(&RELIC_SETS[..RELIC_SETS.len() - 1]) {
        let mut world = in_open_shop(at_the_gate(relics, stage, 90.0), AMPLE_CREDITS);
        // What is bought must not itself change the prices.
        let plain = [Tailwind, Popcorn, Riposte, SonicBoom, Deputy, Amber];
        for (ware, id) in world.stage().shop().wares.iter_mut().flatten().zip(plain) {
            if let Good::Relic(good) = &mut ware.good {
                *good = id;
            }
        }
        let coupons: Vec<_> = relics.iter().copied().filter(|held| held.0 == Coupon).collect();
        let (stock, mut player) = (wares(&world), on_the_shop_screen(world));
        let (mut saved, mut waived) = (0, 0);
        for (number, ware) in stock.into_iter().enumerate() {
            let tag = price_with(&coupons, stage, ware);
            let paid = buy_as_tagged(&mut player, number, tag);
            let seen = read(&mut player);
            assert_eq!(holds(&seen, BadCheque.name), paid != tag, "{seen}");
            if paid == tag {
                saved += price_with(&[], stage, ware) - paid;
            } else {
                assert_eq!(paid, 0);
                assert_said(&seen, format!("you keep your ${tag}"));
                waived += 1;
            }
        }
        let totals = read_totals(&mut player);
        for (id, total) in [(Coupon, saved), (BadCheque, waived)] {
            if relics.iter().any(|held| held.0 == id) {
                assert_said(&totals, format!("{}: {total}", id.total_label()));
            }
        }
        waivers += waived;
    }
    assert!(waivers > 0);
}

const RESTOCK_WARNING: &str = "A restock ends the free offer";

#[test]
fn a_restock_keeps_the_free_wares_that_are_left_and_brings_no_more() {
    let free = |world: &World| Vec::from_iter(wares(world).into_iter().filter(|ware| ware.list_price == 0));
    for seed in 0..12 {
        let mut world =
            in_open_shop(World::new(expedition_setup(seed, &[(FiveFingers, 3), (ServiceBell, 2)])), 0);
        let (stock, mut gifts) = (wares(&world), free(&world));
        assert_eq!(gifts.len(), 3);
        world.step(Input::Reroll);
        assert_eq!((free(&world), wares(&world).len()), (gifts.clone(), stock.len()));
        buy(&mut world, gifts.pop().unwrap().good);
        world.step(Input::Reroll);
        assert_eq!(free(&world), gifts);
    }
    let mut player =
        on_the_shop_screen(in_open_shop(at_the_gate(&[(FiveFingers, 1), (ServiceBell, 2)], 0, 0.0), 0));
    assert!(!holds(&read(&mut player), RESTOCK_WARNING));
}

#[test]
fn under_rules_3_a_restock_warns_while_it_would_take_a_free_ware_away() {
    let free = |player: &Player| wares(&player.world()).iter().position(|ware| ware.list_price == 0);
    let setup = under_rules_3(expedition_setup(0, &[(FiveFingers, 1), (ServiceBell, 2)]));
    let visit = || on_the_shop_screen(in_open_shop(World::new(setup.clone()), 0));
    let mut player = visit();
    assert_shows(&player, RESTOCK_WARNING);
    player.tap("reroll");
    assert!(free(&player).is_none() && !holds(&read(&mut player), RESTOCK_WARNING));

    let mut player = visit();
    player.tap(&format!("card-{}", free(&player).unwrap()));
    assert!(!holds(&read(&mut player), RESTOCK_WARNING));
}

/// Holds the only card, and returns each line of its tip.
fn lines_of_tip(player: &mut Player, name: &str) -> Vec<String> {
    let at = player.find("card-0");
    player.send(&[Gesture::Press(TAPPING_FINGER, at)]);
    player.wait(0.6);
    let texts = texts(player);
    player.send(&[Gesture::Release(TAPPING_FINGER, at)]);
    let tip = &texts[texts.iter().rposition(|text| text == name).unwrap()..];
    let is_another_tip = |text: &&String| terms().iter().any(|term| term.name.to_string() == **text);
    tip.iter().take_while(|text| !is_another_tip(text)).map(|text| text.replace([' ', ':'], "")).collect()
}

#[test]
fn a_shop_says_all_that_a_relics_card_does() {
    let mut player = playing(in_shop_sector(expedition_setup(1, &[])));
    let open = |player: &mut Player, prompt| {
        player.world_mut().stage().ask(prompt);
        for _ in 0..10 {
            player.app.frame(0.1, player.viewport, &[]);
        }
        read(player).to_lowercase()
    };
    for (id, tier) in RelicId::all().filter(|id| id.rarity != Rarity::Greed).zip((0..TOP_TIER).cycle()) {
        *player.world_mut() = in_shop_sector(expedition_setup(1, &[(id, tier)][..usize::from(tier > 0)]));
        player.world_mut().stage().shop().wares[0] =
            Some(Ware { good: Good::Relic(id), list_price: 30, sold: false });
        let shop = open(&mut player, Prompt::Shop).replace(':', "");
        player.tap("resume");
        open(&mut player, Prompt::Cards([Card::Relic(id)].into_iter().collect()));
        let lines = lines_of_tip(&mut player, &id.name.to_string());
        assert!(lines.len() > 1);
        for line in lines {
            assert!(shop.contains(&line.to_lowercase()), "{id:?}: '{line}' is not in {shop}");
        }
        player.tap("skip");
    }
}
