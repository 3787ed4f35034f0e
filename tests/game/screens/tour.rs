//! Every screen in its fullest state, for the tests that must hold on all of them.

use std::sync::LazyLock;

use roguecraft::content::{AchievementId, BuildingId, ExpeditionId, PassiveId, RelicId, TOP_TIER};
use roguecraft::profile::{MemoryStorage, Profile, Save, Storage, Swap, WriteError};
use roguecraft::replay::Challenge;
use roguecraft::sim::{ALTAR, Card, Cause, Outcome, Plan, Prompt};

use crate::support::*;

/// Every name that `state().scene` can have.
pub const SCENES: &str = "abandon battle build challenge chest co-op daily defeat elsewhere ending expedition hangar kept keys lab language last-moments level-up levels menu options overtime pad pause range relics replace restoring seed shop stats trials victory";

/// Makes a player who is at one screen of the tour.
pub type Stop = Box<dyn Fn() -> Player + Sync>;

/// Returns a profile with much unlocked, things left to buy, and many awards that its next win pays.
fn advanced_profile() -> Profile {
    let mut profile = built(BuildingId::CommandCenter, 4);
    profile.levels_cleared = 4;
    profile.records = veteran().records;
    profile.selected_rank = RankId::Queen;
    profile.ranks_won = [RankId::Queen.steps(); ShipId::COUNT];
    profile.trials_won = ShipId::Ace.trials().into_iter().collect();
    for _ in 0..2 {
        assert!(raise(&mut profile, BuildingId::TrainingSimulator));
    }
    assert!(raise(&mut profile, BuildingId::ResearchLab));
    profile.expeditions[ExpeditionId::Expedition.index()].wins = 1;
    profile.expeditions[ExpeditionId::Expedition.index()].runs = 1;
    profile.unpaid_awards = AchievementId::all().step_by(3).collect();
    profile.achievements.extend(profile.unpaid_awards.iter());
    profile
}

/// The stored texts of a player with eight kept saves, six replays, and an unfinished level and expedition.
static STORED_HISTORY: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let storage = MemoryStorage::default();
    let mut save = Save::open(Box::new(storage.clone()));
    for runs in 0..9 {
        let mut profile = advanced_profile();
        profile.records[0].runs = 3_000 - runs;
        save.replace(profile, Swap::Import, 1_800_000_000 + runs).unwrap();
    }
    let mut player = Player::on(storage.clone());
    for _ in 0..6 {
        Hand::Touch.follow(&mut player, &["campaign", "level-2"]);
        player.wait(3.0);
        Hand::Touch.follow(&mut player, &["pause", "quit", "quit"]);
        finish(&mut player, |_| {});
        player.tap("menu");
    }
    Hand::Touch.follow(&mut player, &["campaign", "level-2", "pause", "menu"]);
    Hand::Touch.follow(&mut player, &["campaign", "expedition", "start-expedition", "pause", "menu"]);
    storage.keys().into_iter().map(|key| (key.clone(), storage.read(&key).unwrap().unwrap())).collect()
});

fn with_history_at(path: &str) -> Player {
    let mut storage = MemoryStorage::default();
    for (key, text) in STORED_HISTORY.iter() {
        storage.write(key, text).unwrap();
    }
    following(Player::on(storage), path)
}

/// It is 31 May 2027, in a month that touches six weeks, and each of the latest forty deals has been flown.
fn with_a_full_calendar() -> Player {
    const TODAY: u32 = 20_969;
    let mut profile = advanced_profile();
    for day in TODAY - 40..=TODAY {
        settle_after(&mut profile, &Plan::daily(day), |world| {
            outlast(world);
            world.stage().tally().score = 1_234_567 / (day % 9 + 1);
        });
    }
    let mut player = Player::with(&profile);
    player.app.set_time(f64::from(TODAY) * 86_400.0);
    player.send(&[]);
    player
}

/// Taps each button of `path`, whose ids are separated by spaces.
fn following(mut player: Player, path: &str) -> Player {
    for id in path.split_whitespace() {
        player.tap(id);
    }
    player
}

/// Returns a battle with a full build of the longest names, and nine relics at their top tier.
fn with_a_full_build() -> Player {
    let player = at(&advanced_profile(), &["campaign", "level-2"]);
    let weapons =
        [WeaponId::GunBuddy, WeaponId::RicochetDisk, WeaponId::MissilePod, WeaponId::Fire].map(Item::Weapon);
    let passives =
        [PassiveId::OverdriveReactor, PassiveId::ShipArmor, PassiveId::CriticalSystems].map(Item::Passive);
    let loadout: Vec<_> = weapons.into_iter().chain(passives).map(|item| (item, 2)).collect();
    let mut setup = player.world().setup().clone().holding(&loadout);
    setup.players[0].relics = RelicId::all().take(9).map(|id| (id, TOP_TIER)).collect();
    *player.world_mut() = World::new(setup);
    player
}

/// Lets `event` happen, waits until the screen takes presses, and then taps the buttons of `path`.
fn after_event(mut player: Player, event: impl FnOnce(&mut Player), path: &str) -> Player {
    event(&mut player);
    for _ in 0..5 {
        player.app.frame(0.1, player.viewport, &[]);
    }
    following(player, path)
}

fn shop() -> Player {
    let player = at(&advanced_profile(), &["campaign", "expedition", "start-expedition"]);
    let mut world = in_shop_sector(expedition_setup(
        1,
        &[(RelicId::BackRoom, TOP_TIER), (RelicId::ServiceBell, TOP_TIER)],
    ));
    world.stage().tally().credits = 9_999;
    world.stage().ship().hull = 1.0;
    world.stage().ship().pos = ALTAR + vec2(0.0, 200.0);
    open_shop(&mut world);
    *player.world_mut() = world;
    after_event(player, |player| player.send(&[]), "")
}

/// Storage that another copy of the game owns, until it is taken over.
struct OwnedElsewhere(MemoryStorage);

impl Storage for OwnedElsewhere {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.0.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.0.write(key, text)
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }

    fn is_ours(&mut self) -> bool {
        self.0.read("taken").unwrap().is_some()
    }

    fn take_over(&mut self) {
        self.0.write("taken", "yes").unwrap();
    }
}

pub fn stops() -> Vec<Stop> {
    let chest = |player: &mut Player| {
        let prize = Some((Card::Level(Item::Passive(PassiveId::ShipArmor)), 3));
        player.world_mut().stage().ask(Prompt::Chest([prize; 5]));
        player.send(&[]);
    };
    let mut stops: Vec<Stop> = vec![
        Box::new(Player::new),
        Box::new(|| Player::through(OwnedElsewhere(MemoryStorage::default()), MemoryStorage::default())),
        Box::new(|| following(Player::on(storage_with_run(&fixture(LATE_IN_LEVEL_4))), "continue")),
        Box::new(with_a_full_build),
        Box::new(shop),
        Box::new(move || after_event(with_a_full_build(), chest, "")),
    ];
    for cards in [
        WeaponId::Fire.forms().map(Card::Form).collect(),
        [Card::Fuse(FusionId::PrismArray), Card::Evolve(WeaponId::MissilePod)].into_iter().collect(),
    ] {
        let deal = move |player: &mut Player| {
            player.world_mut().stage().ask(Prompt::Cards(cards));
            player.send(&[]);
        };
        stops.push(Box::new(move || after_event(with_a_full_build(), deal, "")));
    }
    let trial = || at(&advanced_profile(), &["campaign", "trials", "trial-line-of-battle"]);
    stops.push(Box::new(move || after_event(trial(), |player| finish(player, outlast), "")));
    let pair = || at(&advanced_profile(), &["campaign", "partner", "ready", "level-2"]);
    stops.push(Box::new(move || after_event(pair(), Player::level_up, "")));
    stops.push(Box::new(move || after_event(pair(), |_| {}, "pause")));
    stops.push(Box::new(move || after_event(pair(), |player| finish(player, outlast), "")));
    // Each path is a row of button ids, and `;` separates the paths. Those of `stored` need a player with a history.
    let menus = "campaign; campaign elite; campaign trials; campaign partner; campaign partner ready; seed digit-7; campaign expedition; seed expedition-expedition digit-7; build; \
        build building-command-center; build building-forge buy; build building-research-lab enter; \
        build building-training-simulator enter; hangar ship-pair; hangar ship-king-of-clubs buy ship-ace";
    let stored = "; campaign level-0; campaign expedition; stats; stats tab-crowns; stats tab-runs; stats tab-runs replay-0; stats tab-awards; stats tab-codex; \
        stats tab-codex chapter-passives index; options; options page-control; options page-picture; options page-control keys; options page-control pad; options language; options page-access; \
        options page-save; options page-save kept; options page-save reset";
    stops.extend(
        menus
            .split(';')
            .map(|path| Box::new(move || following(Player::with(&advanced_profile()), path)) as Stop),
    );
    stops.extend(stored.split(';').map(|path| Box::new(move || with_history_at(path)) as Stop));
    for path in ["pause", "pause assists", "pause quit", "pause relics"] {
        stops.push(Box::new(move || following(with_a_full_build(), path)));
    }
    for path in ["", "banish"] {
        stops.push(Box::new(move || after_event(with_a_full_build(), Player::level_up, path)));
    }
    let ends = |event: fn(&mut World), path| {
        Box::new(move || after_event(with_a_full_build(), |player| finish(player, event), path)) as Stop
    };
    for path in ["", "details"] {
        stops.push(ends(|world| world.stage().end(Outcome::Won), path));
    }
    for path in ["", "campaign", "campaign dealer"] {
        stops.push(Box::new(move || following(Player::with(&crowned_profile()), path)));
    }
    stops.push(Box::new(|| after_event(following(Player::with(&rich_profile()), "ending"), |_| {}, "")));
    let lose_in_overtime = |player: &mut Player| {
        finish(player, outlast);
        player.tap("overtime");
        finish(player, |world| world.stage().end(Outcome::Lost(Cause::Enemy(MagmaBarge))));
    };
    stops.push(Box::new(move || after_event(with_a_full_build(), lose_in_overtime, "")));
    let invite = |player: &mut Player| {
        let plan = Plan {
            elite: true,
            rank: RankId::Queen,
            assisted: true,
            ..Plan::new(1, LevelId::OverwhelmingForce, ShipId::KingOfClubs).with_full_base()
        };
        player.app.accept_code(&Challenge::of(&plan, &World::new(plan.setup())).unwrap().code());
    };
    stops.push(Box::new(move || after_event(Player::new(), invite, "")));
    let invite_to_a_deal = |player: &mut Player| {
        let plan = Plan::daily(21_000);
        player.app.accept_code(&Challenge::of(&plan, &World::new(plan.setup())).unwrap().code());
    };
    for path in ["", "start pause"] {
        stops.push(Box::new(move || after_event(Player::new(), invite_to_a_deal, path)));
    }
    for path in ["", "daily", "daily earlier-month"] {
        stops.push(Box::new(move || following(with_a_full_calendar(), path)));
    }
    stops.push(Box::new(|| {
        after_event(following(with_a_full_calendar(), "daily start"), |player| finish(player, perish), "")
    }));
    stops.push(Box::new(|| with_history_at("stats tab-runs replay-0 hold")));
    let die = |player: &mut Player| {
        player.world_mut().stage().ship().hull = 0.5;
        let at = player.world().ship().pos;
        let enemy = player.world_mut().stage().spawn(Tank, at, None).unwrap();
        player.world_mut().stage().enemies().seen_ticks[enemy] = 60;
        player.world_mut().stage().enemies().hull[enemy] = 1e6;
        finish(player, |_| {});
    };
    for path in ["", "last-moments"] {
        stops.push(Box::new(move || {
            after_event(at(&advanced_profile(), &["campaign", "level-2"]), die, path)
        }));
    }
    stops
}

/// Returns the ids of the buttons that can be pressed, from the top of the list to its end.
pub fn ids(player: &mut Player) -> Vec<String> {
    let mut ids = Vec::<String>::new();
    player.browse(|player| {
        for button in player.buttons().iter().filter(|button| button["enabled"] == true) {
            let id = button["id"].as_str().unwrap().to_string();
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        false
    });
    ids
}

#[test]
fn the_tour_visits_every_scene_that_the_manual_names() {
    let visited: std::collections::BTreeSet<_> = stops().iter().map(|stop| stop().scene()).collect();
    assert_eq!(visited.into_iter().collect::<Vec<_>>().join(" "), SCENES);
    let manual =
        include_str!("../../../docs/commands.md").lines().find(|line| line.starts_with("| `scene`")).unwrap();
    let mut named: Vec<_> = manual.split('`').skip(3).step_by(2).collect();
    named.sort();
    assert_eq!(named.join(" "), SCENES);
}
