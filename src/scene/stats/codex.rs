//! The codex, which is the game's built-in reference book. Its figures are read from the content tables.

use std::fmt::Display;

use super::{Message, expedition, late_game, rules};
use crate::content::{
    Attack, DiscoveryId, EliteId, EnemyId, FORGED, FORGED_TEXT, FeatureId, FusionId, LevelId, MASTERY_LEVEL,
    ModId, PassiveId, Perk, PickupId, REACTIONS, RelicId, SectorId, ShipId, Sprite, Status, TICKS_PER_SECOND,
    Table, Tint, WeaponId, percent, quoting,
};
use crate::profile::Profile;
use crate::scene::book::Entry;
use crate::scene::discovery::{face_of, hint_of};
use crate::scene::glossary::in_seconds;
use crate::sim::Anatomy;
use crate::ui::{Node, grid, icon, panel, text};
use crate::view::{Clock, Colour, Possessive, list, stars};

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
        let name = format!("{chapter:?}");
        panel([icon(*art, 76.0).grow(1.0), text(&name).centred()])
            .padding(4.0, 10.0)
            .sends(Message::Chapter(chapter), &name)
            .named(format_args!("Chapter: {name}"))
    };
    grid(3, chapters.map(cover)).grow(1.0)
}

impl Chapter {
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
                let features =
                    FeatureId::all().map(|id| Entry::of(id.name, &id.sprite).text(quoting(id.text)));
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
    Entry::of("Face down", &BACK).note(format_args!("{hint}."))
}

fn figures(attack: &Attack) -> String {
    format!("{} damage, every {}", attack.damage, in_seconds(attack.period_ticks))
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
            entry = entry.note(format_args!("Locked until {} first trial is won.", Possessive(ship.name)));
        }
        entry =
            entry.line(format_args!("Evolved: {}", figures(evolved)), Colour::GOLD).text(evolved.describe());
    }
    let made = if profile.evolutions_known.has(id) { "made" } else { "not made yet" };
    let first = &id.levels[0];
    entry
        .gap()
        .line(format_args!("{}, with {} ({made})", id.evolution.name, id.partner.name), Colour::GOLD)
        .note(format_args!("On {}: {}.", ShipId::Jack.name, first.with_a_bounce()))
        .note(format_args!("On {}: {}.", ShipId::Pair.name, first.as_a_twin()))
}

fn forge() -> impl Iterator<Item = Entry> {
    let levels =
        Entry::new("Forged stars", Colour::FIRE).aside("Forge").text(Perk::describe(FORGED_TEXT, FORGED, 1));
    let levels = levels.note(
        "Each star past an evolution's adds that again. A modifier can be on only one weapon of a build.",
    );
    [levels]
        .into_iter()
        .chain(ModId::all().map(|id| Entry::of(id.name, &id.art).aside("modifier").text(id.describe())))
}

fn passive(id: PassiveId) -> Entry {
    let mut entry = Entry::of(id.name, &id.art);
    for level in 1..=MASTERY_LEVEL {
        entry = entry.text(format_args!("{} {}", stars(level), id.text_at(level)));
    }
    let partners = WeaponId::all().filter(|weapon| weapon.partner == id).map(|weapon| weapon.name);
    entry.line(format_args!("Evolves {}", list(partners, " and ")), Colour::GOLD)
}

fn reactions() -> impl Iterator<Item = Entry> {
    let status = |id: Status| {
        let sources =
            WeaponId::all().filter(move |weapon| weapon.status == Some(id)).map(|weapon| weapon.name);
        Entry::new(id.name, id.tint)
            .aside("status")
            .text(id.row().describe())
            .note(format_args!("From {}.", list(sources, ", ")))
    };
    let reactions = REACTIONS
        .iter()
        .map(|reaction| Entry::new(reaction.name, Colour::XP).aside("reaction").text(reaction.describe()));
    Status::all().map(status).chain(reactions)
}

fn ship(id: ShipId, profile: &Profile) -> Entry {
    Entry::of(id.name, &id.sprite)
        .text(id.innate_text())
        .note(format_args!(
            "{}, with {} more damage. Hull {}, speed {}.",
            id.weapon.name,
            percent(id.affinity),
            id.hull,
            id.speed
        ))
        .story(id.story(), profile.records[id.index()].runs > 0)
        .story(id.later_story(), profile.trials_won.has(id.trials()[0]))
}

fn met_label(id: EnemyId, profile: &Profile) -> &'static str {
    if profile.enemies_met.has(id) { "met" } else { "not met" }
}

fn enemy(id: EnemyId, profile: &Profile) -> Entry {
    let figures = format_args!("Base hull {}, speed {}, XP {}.", id.hull, id.speed, id.xp);
    Entry::of(id.name, &id.sprite)
        .aside(met_label(id, profile))
        .text(id.lesson)
        .line(id.counter, Colour::XP)
        .note(figures)
}

fn elites() -> Entry {
    let entry = Entry::new("Elites", Colour::RED)
        .text("Any fighter, made larger and crowned, with one more ability. It drops a chest.");
    EliteId::all().fold(entry, |entry, id| entry.line(format_args!("{}: {}", id.name, id.text), Colour::ROSE))
}

fn zone(level: LevelId, profile: &Profile) -> Entry {
    let zone = &level.row().zone;
    let entry = Entry::new(format_args!("{} {}", level.number(), level.name), Colour::hex(zone.palette[1]))
        .aside(Clock(level.ticks()))
        .text(format_args!(
            "{}. A run is set in {} or {}. Difficulty {:.1}.",
            zone.place, zone.variants[0].name, zone.variants[1].name, level.difficulty
        ));
    let entry =
        zone.rule.into_iter().fold(entry, |entry, rule| entry.text(rule.text).line(rule.counter, Colour::XP));
    let entry = zone
        .surges
        .iter()
        .fold(entry, |entry, (kind, _)| entry.note(format_args!("Found only here: {}.", kind.name)));
    entry
        .note(format_args!("Halfway: {}.", list(zone.set_pieces.iter().map(|piece| piece.name), " or ")))
        .note(format_args!(
            "A run draws some of: {}.",
            list(zone.signature.iter().map(|kind| kind.name), ", ")
        ))
        .note(format_args!("Its flocks: {}.", list(zone.flocks.iter().map(|kind| kind.name), " and ")))
        .story(level.story(), profile.levels_seen.has(level))
}

fn bosses() -> Entry {
    Entry::new("Every boss", Colour::RED)
        .text("Each glyph can be shot off, and what is cut loose falls. Only a hit on the white core can finish it.")
        .text("Each magenta part owns an attack, which ends when the part does.")
        .text("At each mark on its bar it regrows its armour, and attacks harder.")
        .text("Each phase opens with a named pattern, which is the same every time and has a way through.")
        .text("Flying into any of it hurts. It tires as it fights, and takes more and more damage.")
        .text("Kill it, and its horde turns gold and flees. Nothing can hurt you then.")
        .note(quoting("Blasts bite holes, fire spreads, and lightning runs along metal. Frozen glyphs take {@brittleness} times the damage."))
}

fn boss(id: EnemyId, profile: &Profile) -> Entry {
    let level = LevelId::all().find(|level| level.zone.boss == id);
    let place = level.map_or("A crown on every level opens its table".into(), |level| {
        format!("The boss of {}, with {} left", level.name, Clock(level.boss_seconds * TICKS_PER_SECOND))
    });
    if !profile.enemies_met.has(id) {
        return face_down(place);
    }
    let mut entry = Entry::new(id.name, id.sprite.tint)
        .note(format_args!("{place}."))
        .portrait(Anatomy::of(id))
        .text(id.lesson)
        .line(id.counter, Colour::XP);
    if let Some(body) = id.body() {
        if let Some((tags, factor)) = body.weakness {
            let types = list(tags.damage_types().map(|(_, name, _)| name), " and ");
            entry = entry
                .line(format_args!("{types} weapons do {factor} times their damage to it."), Colour::GOLD);
        }
        let patterns = body.phases.iter().filter_map(|phase| Some(phase.pattern?.name));
        entry = entry.text(format_args!("Its patterns: {}.", list(patterns, ", ")));
        for part in body.parts {
            // Only the core has the boss's whole hull, and it is listed in white.
            let colour = if part.hull < 1.0 { Colour::DANGER.mix(Colour::WHITE, 0.4) } else { Colour::WHITE };
            entry = entry.line(format_args!("{} {}: {}", part.glyphs, part.name, part.text), colour);
        }
    }
    entry.story(id.story(), true)
}
