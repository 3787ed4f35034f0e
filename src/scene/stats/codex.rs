//! The codex, which is the game's built-in reference book. Its figures are read from the content tables.

use std::fmt::Display;

use super::{Message, expedition, late_game, rules};
use crate::base::Text;
use crate::content::{
    Attack, DiscoveryId, EliteId, EnemyId, FORGED, FORGED_TEXT, FeatureId, FusionId, LevelId, MASTERY_LEVEL,
    ModId, PassiveId, Perk, PickupId, REACTIONS, RelicId, SectorId, ShipId, Sprite, Status, TICKS_PER_SECOND,
    Table, Tint, WeaponId, percent, with_shared_figures,
};
use crate::profile::Profile;
use crate::scene::book::Entry;
use crate::scene::discovery::{face_of, hint_of};
use crate::scene::glossary::in_seconds;
use crate::sim::Anatomy;
use crate::ui::{Node, grid, icon, panel, text};
use crate::view::{Clock, Colour, list, stars};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chapter {
    Weapons,
    Passives,
    Reactions,
    Ships,
    Enemies,
    Zones,
    Pickups,
    Rules,
    Expedition,
    Relics,
    Ranks,
    Trials,
    Cards,
}

pub fn contents<'a>() -> Node<'a> {
    let chapters = [
        (Chapter::Cards, &EnemyId::Dealer.row().sprite),
        (Chapter::Weapons, &WeaponId::Cannon.row().evolution.art),
        (Chapter::Passives, &PassiveId::EnergyCore.row().art),
        (Chapter::Reactions, &WeaponId::Fire.row().art),
        (Chapter::Ships, &ShipId::Ace.row().sprite),
        (Chapter::Enemies, &EnemyId::Crusher.row().sprite),
        (Chapter::Zones, &FeatureId::Nest.row().sprite),
        (Chapter::Pickups, &PickupId::Chest.row().sprite),
        (Chapter::Rules, &PassiveId::CriticalSystems.row().art),
        (Chapter::Expedition, &SectorId::Shrine.row().art),
        (Chapter::Relics, &RelicId::RoyalJelly.row().art),
        (Chapter::Ranks, &SectorId::Elite.row().art),
        (Chapter::Trials, &SectorId::Challenge.row().art),
    ];
    let cover = |(chapter, art): (Chapter, &Sprite)| {
        let name = chapter.name();
        panel([icon(*art, 76.0).grow(1.0), text(name).centred()])
            .padding(4.0, 10.0)
            .sends(Message::Chapter(chapter), name)
            .named(t!("Chapter: {name}", name))
    };
    grid(3, chapters.map(cover)).grow(1.0)
}

impl Chapter {
    pub fn name(self) -> Text {
        match self {
            Chapter::Weapons => t!("Weapons"),
            Chapter::Passives => t!("Passives"),
            Chapter::Reactions => t!("Reactions"),
            Chapter::Ships => t!("Ships"),
            Chapter::Enemies => t!("Enemies"),
            Chapter::Zones => t!("Zones"),
            Chapter::Pickups => t!("Pickups"),
            Chapter::Rules => t!("Rules"),
            Chapter::Expedition => t!("Expedition"),
            Chapter::Relics => t!("Relics"),
            Chapter::Ranks => t!("Ranks"),
            Chapter::Trials => t!("Trials"),
            Chapter::Cards => t!("Cards"),
        }
    }

    pub fn entries(self, profile: &Profile) -> Vec<Entry> {
        match self {
            Chapter::Weapons => WeaponId::all()
                .map(|id| weapon(id, profile))
                .chain(FusionId::all().map(|id| late_game::fusion(id, profile)))
                .chain(forge())
                .collect(),
            Chapter::Passives => PassiveId::all().map(passive).collect(),
            Chapter::Reactions => reactions().collect(),
            Chapter::Ships => ShipId::all().map(|id| ship(id, profile)).collect(),
            Chapter::Enemies => {
                let kinds = EnemyId::regulars().chain(EnemyId::flocks()).map(|id| enemy(id, profile));
                kinds
                    .chain([elites(), bosses()])
                    .chain(EnemyId::bosses().map(|id| boss(id, profile)))
                    .collect()
            }
            Chapter::Zones => {
                let features = FeatureId::all()
                    .map(|id| Entry::of(id.name, &id.sprite).text(with_shared_figures(id.text)));
                LevelId::all().map(|level| zone(level, profile)).chain(features).collect()
            }
            Chapter::Pickups => {
                PickupId::all().map(|id| Entry::of(id.name, &id.sprite).text(id.describe())).collect()
            }
            Chapter::Cards => DiscoveryId::all().filter_map(|card| discovery(card, profile)).collect(),
            Chapter::Rules => rules::entries(),
            Chapter::Expedition => expedition::entries(),
            Chapter::Ranks => late_game::ranks(profile),
            Chapter::Trials => late_game::trials(profile),
            Chapter::Relics => expedition::relics(),
        }
    }
}

/// Returns a discovery's entry. One that is yet to be made shows a hint, or has no entry if it is a secret.
fn discovery(card: DiscoveryId, profile: &Profile) -> Option<Entry> {
    if profile.turned.has(card) {
        let face = face_of(card);
        return Some(Entry::of(face.title, &face.art).text(face.text));
    }
    hint_of(card).map(face_down)
}

fn face_down(hint: impl Display) -> Entry {
    const BACK: Sprite = Sprite::new(Tint::Slate, 18.0, "", &[&[r"/\/\", r"\/\/", r"/\/\"]]);
    Entry::of(t!("Face down"), &BACK).note(t!("{sentence}.", sentence = hint))
}

fn figures(attack: &Attack) -> String {
    t!("{damage} damage, every {time}", damage = attack.damage, time = in_seconds(attack.period_ticks))
        .to_string()
}

fn weapon(id: WeaponId, profile: &Profile) -> Entry {
    let mut entry =
        Entry::of(id.name, &id.art).aside(list(id.tags.damage_types().map(|(_, name, _)| name), "/"));
    let with_attack = |entry: Entry, title: &dyn Display, attack: &Attack, colour| {
        entry.gap().line(format_args!("{title} {}", figures(attack)), colour).text(attack.describe())
    };
    let tint = Colour::of(id.art.tint);
    for level in 1..MASTERY_LEVEL {
        entry = with_attack(entry, &stars(level), id.attack(level, false), tint);
    }
    for form in id.forms() {
        let mastered = id.row().attack_as(Some(form), MASTERY_LEVEL, false);
        let evolved = id.row().attack_as(Some(form), MASTERY_LEVEL, true);
        let title = format!("{} {}:", stars(MASTERY_LEVEL), form.name);
        entry = with_attack(entry, &title, mastered, tint).line(form.advice, Colour::XP);
        if !profile.forms().has(form)
            && let Some(ship) = ShipId::all().find(|ship| ship.weapon == id)
        {
            entry = entry.note(t!("Locked until {ship}'s first [trial] is won.", ship = ship.name));
        }
        entry = entry
            .line(t!("Evolved: {figures}", figures = figures(evolved)), Colour::GOLD)
            .text(evolved.describe());
    }
    let (evolution, partner) = (id.evolution.name, id.partner.name);
    let recipe = if profile.evolutions_known.has(id) {
        t!("{evolution}, with {partner} (made)", evolution, partner)
    } else {
        t!("{evolution}, with {partner} (not made yet)", evolution, partner)
    };
    let first = &id.levels[0];
    entry
        .gap()
        .line(recipe, Colour::GOLD)
        .note(t!("On {ship}: {effect}.", ship = ShipId::Jack.name, effect = first.with_a_bounce()))
        .note(t!("On {ship}: {effect}.", ship = ShipId::Pair.name, effect = first.as_a_twin()))
}

fn forge() -> impl Iterator<Item = Entry> {
    let levels = Entry::new(t!("Forged stars"), Colour::FIRE).aside(t!("Forge")).text(Perk::describe(
        FORGED_TEXT,
        FORGED,
        1,
    ));
    let levels = levels.note(t!(
        "Each star past an [evolution]'s adds that again. A [modifier] can be on only one weapon of a build."
    ));
    [levels]
        .into_iter()
        .chain(ModId::all().map(|id| Entry::of(id.name, &id.art).aside(t!("modifier")).text(id.describe())))
}

fn passive(id: PassiveId) -> Entry {
    let mut entry = Entry::of(id.name, &id.art);
    for level in 1..=MASTERY_LEVEL {
        entry = entry.text(format_args!("{} {}", stars(level), id.text_at(level)));
    }
    let partners = WeaponId::all().filter(|weapon| weapon.partner == id).map(|weapon| weapon.name);
    entry.line(t!("Evolves {weapons}", weapons = list(partners, t!(" and "))), Colour::GOLD)
}

fn reactions() -> impl Iterator<Item = Entry> {
    let status = |id: Status| {
        let sources =
            WeaponId::all().filter(move |weapon| weapon.status == Some(id)).map(|weapon| weapon.name);
        Entry::new(id.name, id.tint)
            .aside(t!("status"))
            .text(id.row().describe())
            .note(t!("From {weapons}.", weapons = list(sources, ", ")))
    };
    let reactions = REACTIONS.iter().map(|reaction| {
        Entry::new(reaction.name, Colour::XP).aside(t!("reaction")).text(reaction.describe())
    });
    Status::all().map(status).chain(reactions)
}

fn ship(id: ShipId, profile: &Profile) -> Entry {
    Entry::of(id.name, &id.sprite)
        .text(id.innate_text())
        .note(t!(
            "{weapon}, with {percent} more damage. [Hull] {hull}, speed {speed}.",
            weapon = id.weapon.name,
            percent = percent(id.affinity),
            hull = id.hull,
            speed = id.speed
        ))
        .story(id.story(), profile.records[id.index()].runs > 0)
        .story(id.later_story(), profile.trials_won.has(id.trials()[0]))
}

fn met_label(id: EnemyId, profile: &Profile) -> Text {
    if profile.enemies_met.has(id) { t!(in "enemy", "met") } else { t!(in "enemy", "not met") }
}

fn enemy(id: EnemyId, profile: &Profile) -> Entry {
    let figures =
        t!("Base [hull] {hull}, speed {speed}, [XP] {xp}.", hull = id.hull, speed = id.speed, xp = id.xp);
    Entry::of(id.name, &id.sprite)
        .aside(met_label(id, profile))
        .text(id.lesson)
        .line(id.counter, Colour::XP)
        .note(figures)
}

fn elites() -> Entry {
    let entry = Entry::new(t!("Elites"), Colour::RED)
        .text(t!("Any fighter, made larger and crowned, with one more ability. It drops a chest."));
    EliteId::all().fold(entry, |entry, id| entry.line(format_args!("{}: {}", id.name, id.text), Colour::ROSE))
}

fn zone(level: LevelId, profile: &Profile) -> Entry {
    let zone = &level.row().zone;
    let entry = Entry::new(format_args!("{} {}", level.number(), level.name), Colour::hex(zone.palette[1]))
        .aside(Clock(level.ticks()))
        .text(t!(
            "{place}. A run is set in {variant} or {other_variant}. Difficulty {difficulty}.",
            place = zone.place,
            variant = zone.variants[0].name,
            other_variant = zone.variants[1].name,
            difficulty = format_args!("{:.1}", level.difficulty)
        ));
    let entry =
        zone.rule.into_iter().fold(entry, |entry, rule| entry.text(rule.text).line(rule.counter, Colour::XP));
    let entry = zone
        .surges
        .iter()
        .fold(entry, |entry, (kind, _)| entry.note(t!("Found only here: {enemy}.", enemy = kind.name)));
    entry
        .note(t!(
            "Halfway: {events}.",
            events = list(zone.set_pieces.iter().map(|piece| piece.name), t!(" or "))
        ))
        .note(t!(
            "A run draws some of: {enemies}.",
            enemies = list(zone.signature.iter().map(|kind| kind.name), ", ")
        ))
        .note(t!(
            "Its [flocks]: {flocks}.",
            flocks = list(zone.flocks.iter().map(|kind| kind.name), t!(" and "))
        ))
        .story(level.story(), profile.levels_seen.has(level))
}

fn bosses() -> Entry {
    Entry::new(t!("Every boss"), Colour::RED)
        .text(t!("Each glyph can be shot off, and what is cut loose falls. Only a hit on the white core can finish it."))
        .text(t!("Each magenta part owns an attack, which ends when the part does."))
        .text(t!("At each mark on its bar it regrows its armour, and attacks harder."))
        .text(t!("Each phase opens with a named pattern, which is the same every time and has a way through."))
        .text(t!("Flying into any of it hurts. It tires as it fights, and takes more and more damage."))
        .text(t!("Kill it, and its horde turns gold and flees. Nothing can hurt you then."))
        .note(with_shared_figures(t!("Blasts bite holes, fire spreads, and lightning runs along metal. [Frozen] glyphs take {@brittleness} times the damage.")))
}

fn boss(id: EnemyId, profile: &Profile) -> Entry {
    let level = LevelId::all().find(|level| level.zone.boss == id);
    let place = level.map_or(t!("A [crown] on every level opens its table").to_string(), |level| {
        t!(
            "The boss of {level}, with {time} left",
            level = level.name,
            time = Clock(level.boss_seconds * TICKS_PER_SECOND)
        )
        .to_string()
    });
    if !profile.enemies_met.has(id) {
        return face_down(place);
    }
    let mut entry = Entry::new(id.name, id.sprite.tint)
        .note(t!("{sentence}.", sentence = place))
        .portrait(Anatomy::of(id))
        .text(id.lesson)
        .line(id.counter, Colour::XP);
    if let Some(body) = id.body() {
        if let Some((tags, factor)) = body.weakness {
            let types = list(tags.damage_types().map(|(_, name, _)| name), t!(" and "));
            entry = entry.line(
                t!("{types} weapons do {factor} times their damage to it.", types, factor),
                Colour::GOLD,
            );
        }
        let patterns = body.phases.iter().filter_map(|phase| Some(phase.pattern?.name));
        entry = entry.text(t!("Its patterns: {patterns}.", patterns = list(patterns, ", ")));
        for part in body.parts {
            // Only the core has the boss's whole hull, and it is listed in white.
            let colour = if part.hull < 1.0 { Colour::DANGER.mix(Colour::WHITE, 0.4) } else { Colour::WHITE };
            entry = entry.line(format_args!("{} {}: {}", part.glyphs, part.name, part.text), colour);
        }
    }
    entry.story(id.story(), true)
}
