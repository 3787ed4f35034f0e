//! A battle holds only the rows of its own rules.

use std::fmt::Debug;
use std::fs;
use std::path::Path;

use roguecraft::content::{Release, ShipId, Versioned, WeaponId, without_todays_rows};
use roguecraft::sim::{Card, Expedition, Good, Item, Player, Prompt};

use crate::support::*;

/// The release whose rows every id must belong to. `None` stands for today's rows.
#[derive(Clone, Copy)]
struct Edition(Option<Release>);

impl Edition {
    #[track_caller]
    fn check<T: Versioned + Debug>(self, ids: impl IntoIterator<Item = T>) {
        for id in ids {
            assert_eq!(id.release(), self.0, "{id:?} has come into the battle without `Rules::edition`");
        }
    }

    fn check_card(self, card: Card) {
        match card {
            Card::Level(Item::Weapon(id)) | Card::Evolve(id) => self.check([id]),
            Card::Level(Item::Passive(id)) => self.check([id]),
            Card::Form(id) => self.check([id]),
            Card::Fuse(id) => self.check([id]),
            Card::Relic(id) => self.check([id]),
            Card::Modify(weapon, modifier) => {
                self.check([weapon]);
                self.check([modifier]);
            }
        }
    }

    fn check_player(self, player: &Player) {
        let build = player.build();
        self.check([player.ship_id()]);
        for held in &build.weapons {
            self.check([held.id]);
            self.check(held.form);
            self.check(held.fusion);
            self.check(held.modifier);
        }
        self.check(build.passives.iter().map(|held| held.0));
        self.check(build.relics.iter().map(|held| held.id));
        self.check(build.sector_rule);
        let cards: Vec<Card> = match player.prompt() {
            Some(Prompt::Cards(offer)) => offer.cards().collect(),
            Some(Prompt::Chest(prizes)) => prizes.into_iter().flatten().map(|prize| prize.0).collect(),
            _ => Vec::new(),
        };
        for card in cards {
            self.check_card(card);
        }
    }

    fn check_expedition(self, expedition: &Expedition) {
        self.check([expedition.zone()]);
        self.check(expedition.route().iter().flatten().copied());
        self.check(expedition.altar().map(|altar| altar.shrine));
        for gate in expedition.open_gates().map(|(gate, _)| gate).chain([expedition.entrance()]) {
            self.check([gate.sector]);
            self.check(gate.rule);
            self.check(gate.zone);
        }
        for ware in expedition.shop().wares.into_iter().flatten() {
            if let Good::Relic(id) = ware.good {
                self.check([id]);
            }
        }
    }
}

pub fn assert_every_id_is_of_its_rules(world: &World) {
    let edition = Edition(world.rules().edition(ShipId::Ace).release());
    edition.check(world.mode().level());
    edition.check(world.enemies().kind.iter().copied());
    edition.check(world.enemies().elite.iter().flatten().copied());
    edition.check(world.enemies().arrivals().kind.iter().copied());
    edition.check(world.allies().kind.iter().copied());
    edition.check(world.shots().kind.iter().copied());
    edition.check(world.field().terrain().features().kind.iter().copied());
    for player in world.players() {
        edition.check_player(player);
    }
    if let Some(expedition) = world.expedition() {
        edition.check_expedition(expedition);
    }
}

#[test]
fn a_released_id_is_equal_to_todays_and_has_its_own_row() {
    let old = Rules::with_id(2).unwrap().edition(WeaponId::Cannon);
    assert_eq!((old, old.id()), (WeaponId::Cannon, "cannon"));
    assert_eq!(without_todays_rows(|| old.levels[0].reach), 1000.0);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "'cannon' is today's row")]
fn reading_todays_row_in_a_released_battle_is_caught() {
    without_todays_rows(|| WeaponId::Cannon.tags);
}

/// Whether the line has a pattern such as `EnemyId::Drone =>` or `matches!(kind, EnemyId::Drone)`.
fn has_an_id_pattern(line: &str) -> bool {
    let tables =
        "Enemy Elite Weapon Shot Form Fusion Passive Mod Relic Shrine Sector SectorRule Feature Level";
    tables.split(' ').flat_map(|table| line.split_once(&format!("{table}Id::"))).any(|(before, rest)| {
        let is_a_variant = rest.starts_with(char::is_uppercase) && !rest.starts_with("ALL");
        let after = rest.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == ')');
        is_a_variant
            && (before.contains("matches!(")
                || [" =>", " | ", " = "].iter().any(|next| after.starts_with(next)))
    })
}

fn assert_no_id_patterns(path: &Path) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            assert_no_id_patterns(&entry.unwrap().path());
        }
    } else if let Some(line) = fs::read_to_string(path).unwrap().lines().find(|line| has_an_id_pattern(line))
    {
        panic!("{path:?} has a pattern that no released id would match. Compare with `==`:\n{line}");
    }
}

#[test]
fn nothing_that_reads_a_battle_matches_an_id_against_a_pattern() {
    assert!(has_an_id_pattern("Cause::Enemy(EnemyId::Drone) => 1,"));
    for folder in ["sim", "bots", "replay", "profile", "view", "sound", "run", "scene/battle"] {
        assert_no_id_patterns(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    }
}
