//! Every text fits its room and has its glyphs, in each language, also where the tour of the screens doesn't go.

use std::collections::BTreeSet;

use roguecraft::app::App;
use roguecraft::base::Language;
use roguecraft::content::{BuildingId, ModId, RelicId};
use roguecraft::lab::on_all_cores;
use roguecraft::sim::{Card, Prompt};
use roguecraft::ui::Gesture;
use roguecraft::view::letters::{LETTER_SLOTS, LETTERS};
use roguecraft::view::{Viewport, glyph_code};

use super::{in_language, translations};
use crate::screens::tour::ids;
use crate::support::*;

/// The faults of each language's pictures.
#[derive(Default)]
struct Faults(BTreeSet<String>);

impl Faults {
    /// Draws the present moment in each language, and then goes back to English.
    fn look_at(&mut self, app: &mut App) {
        translations().for_each(|language| self.look_in(language, app, &[]));
        app.set_system_language(None);
    }

    fn look_in(&mut self, language: Language, app: &mut App, gestures: &[Gesture]) {
        app.set_system_language(Some(language));
        app.frame(0.0, Viewport::plain(360.0, 640.0), gestures);
        let picture = app.picture();
        self.0.extend(picture.overflows.iter().map(|text| format!("{}: {text}", language.id())));
        let signs = picture.transcript.texts().flat_map(str::chars);
        let letters = BTreeSet::from_iter(signs.filter(|&sign| sign != '?' && glyph_code(sign) == b'?'));
        assert!(letters.len() <= LETTER_SLOTS, "{}", app.state_json());
        let lacking = letters.into_iter().filter(|&letter| !LETTERS.contains(&(letter as u16)));
        self.0.extend(lacking.map(|letter| format!("{}: {letter} has no glyph", language.id())));
    }
}

#[track_caller]
fn assert_none(faults: Vec<Faults>) {
    let faults: BTreeSet<_> = faults.into_iter().flat_map(|faults| faults.0).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn whole_battles_fit() {
    let levels = (0..LevelId::COUNT)
        .map(|level| format!("level={level}&build=cannon,fire&text-size={}", 100 + level % 2 * 50));
    let others = [
        "mode=dealer&build=ice,dark",
        "mode=expedition&build=lightning,fire",
        "level=1&partner=king",
        "deal=9",
    ];
    let queries: Vec<_> = others.map(String::from).into_iter().chain(levels).collect();
    assert_none(on_all_cores(queries.len() as u32, |number| {
        let (mut app, mut faults) = (demo(&queries[number as usize]), Faults::default());
        for _ in 0..430 {
            for _ in 0..10 {
                app.frame(0.1, Viewport::plain(360.0, 640.0), &[]);
            }
            faults.look_at(&mut app);
        }
        faults
    }));
}

#[test]
fn every_chapter_ship_and_building_fits() {
    let chapters = ids(&mut at(&crowned_profile(), &["stats", "tab-codex"]));
    let chapters =
        chapters.iter().filter(|id| id.starts_with("chapter-")).map(|id| format!("stats tab-codex {id}"));
    let ships = ShipId::all().map(|ship| format!("hangar ship-{}", ship.id()));
    let buildings = BuildingId::all().map(|building| format!("build building-{}", building.id()));
    let paths: Vec<_> = chapters.chain(ships).chain(buildings).collect();
    assert_none(on_all_cores(paths.len() as u32, |path| {
        let mut faults = Faults::default();
        for language in translations() {
            let ids = Vec::from_iter(paths[path as usize].split(' '));
            let mut player = in_language(language, || at(&crowned_profile(), &ids));
            for _ in 0..6 {
                faults.look_in(language, &mut player.app, &[Gesture::Wheel(400.0)]);
            }
        }
        faults
    }));
}

#[test]
fn every_card_fits_in_a_fan() {
    let levels =
        Item::all().flat_map(|item| (0..3).map(move |level| (Card::Level(item), Some((item, level)))));
    let evolutions = WeaponId::all().map(|id| (Card::Evolve(id), Some((Item::Weapon(id), 3))));
    let relics = RelicId::all().map(Card::Relic);
    let mods = ModId::all().map(|id| Card::Modify(WeaponId::Cannon, id));
    let others = relics.chain(mods).chain(FusionId::all().map(Card::Fuse)).map(|card| (card, None));
    let cards: Vec<_> = levels.chain(evolutions).chain(others).collect();
    assert_none(on_all_cores(cards.len() as u32, |number| {
        let (card, held) = cards[number as usize];
        let mut player = Player::in_battle();
        let mut setup = player.world().setup().clone().with_perks(&[]);
        setup.players[0].loadout = held.into_iter().filter(|held| held.1 > 0).collect();
        setup.players[0].open_forms = FormId::all().collect();
        *player.world_mut() = World::new(setup);
        player.world_mut().stage().ask(Prompt::Cards([card].into_iter().collect()));
        player.send(&[]);
        let mut faults = Faults::default();
        faults.look_at(&mut player.app);
        for language in translations() {
            player.app.set_system_language(Some(language));
            player.app.frame(0.0, player.viewport, &[]);
            let button = player.button("card-0").unwrap();
            if button["w"].as_f64().unwrap() > 170.0 {
                faults.0.insert(format!(
                    "{}: {card:?} is too wide: {}",
                    language.id(),
                    player.state()["texts"]
                ));
            }
        }
        faults
    }));
}

#[test]
fn every_shared_card_and_the_ending_fit() {
    let mut faults = Faults::default();
    let mut player = at(&rich_profile(), &["ending"]);
    while player.scene() == "ending" {
        faults.look_at(&mut player.app);
        player.wait(2.0);
    }
    for (level, end) in LevelId::all().flat_map(|level| [outlast, perish].map(|end| (level, end))) {
        let mut player = at(&rich_profile(), &["campaign", &format!("level-{}", level.index())]);
        finish(&mut player, end);
        let postcard = player.share();
        for language in translations() {
            language.make_current();
            faults
                .0
                .extend(postcard.picture().overflows.iter().map(|text| format!("{}: {text}", language.id())));
        }
        Language::English.make_current();
    }
    assert_none(vec![faults]);
}
