//! A card's face: what it changes, what it evolves with, and what it does to things already held.

use std::fmt::Display;

use super::Ui;
use crate::base::Rect;
use crate::content::{
    Effect, FORGED, FORGED_TEXT, MASTERY_LEVEL, MOD_LEVEL, PassiveId, Perk, RelicId, Stat, Table, Tags,
    Trigger, WeaponId,
};
use crate::sim::{Card, Hands, Item, World};
use crate::view::widgets::{lit_panel, panel};
use crate::view::{Colour, Pen, Pose, list};

const TEXT_LEFT: f32 = 126.0;
const TEXT_WIDTH: f32 = 356.0;

/// The box, picture, name and sentence of a card that brings its item to `level`.
pub fn draw_face(ui: &mut Ui, card: Card, level: u8, rect: Rect) {
    let art = card.art();
    let (colour, roomy) = (Colour::of(art.tint), rect.h > 150.0);
    match card {
        Card::Evolve(_) => lit_panel(ui.frame, rect, colour),
        Card::Level(_) | Card::Modify(..) | Card::Relic(_) => panel(ui.frame, rect, colour.faded(0.85)),
    }
    let emblem = rect.at(64.0, rect.h / 2.0 - if roomy { 14.0 } else { 0.0 });
    ui.frame.halo(emblem, 62.0, colour.faded(0.16));
    ui.frame.sprite(art, emblem, Pose::of(art, ui.seconds * 3.0).sized(if roomy { 30.0 } else { 26.0 }));
    ui.frame.text(card.name(), rect.at(TEXT_LEFT, 29.0), Pen::new(colour, 24.0).within(280.0));
    let (corner, pen) = (rect.at(rect.w - 12.0, 29.0), Pen::new(Colour::TEXT, 18.0).right());
    match (card, level) {
        (Card::Evolve(_), _) => ui.frame.text("EVOLVE", corner, pen),
        (Card::Modify(..), _) => ui.frame.text("MOD", corner, pen),
        (_, 1) => ui.frame.text("NEW", corner, pen),
        (Card::Relic(_), _) => ui.frame.text(format_args!("TIER {level}"), corner, pen),
        _ => ui.frame.text(format_args!("{} > {level}", level - 1), corner, pen),
    };
    let (area, pen) =
        (Rect::new(rect.x + TEXT_LEFT, rect.y + 50.0, TEXT_WIDTH, 72.0), Pen::new(Colour::TEXT, 19.0));
    match card {
        Card::Evolve(weapon) => ui.frame.paragraph(weapon.evolution.attack.describe(), area, pen),
        Card::Modify(_, modifier) => ui.frame.paragraph(modifier.describe(), area, pen),
        Card::Relic(relic) => ui.frame.paragraph(relic.text_at(level), area, pen),
        Card::Level(Item::Weapon(_)) if level > MASTERY_LEVEL => {
            ui.frame.paragraph(Perk::describe(FORGED_TEXT, FORGED, 1), area, pen)
        }
        Card::Level(Item::Weapon(weapon)) => {
            ui.frame.paragraph(weapon.attack(level, false).describe(), area, pen)
        }
        Card::Level(Item::Passive(passive)) => ui.frame.paragraph(passive.text_at(level), area, pen),
    };
    if roomy {
        let kind = match (card, card.item()) {
            (Card::Relic(relic), _) => relic.rarity.name,
            (_, Some(Item::Weapon(weapon))) => {
                weapon.tags.damage_types().next().map_or("", |(_, name, _)| name)
            }
            _ => "passive",
        };
        ui.frame.text(kind, rect.at(64.0, rect.h - 24.0), Pen::new(Colour::MUTED, 18.0).centred());
    }
}

/// The two lines at the foot of a card on offer.
pub fn draw_notes(ui: &mut Ui, card: Card, world: &World, rect: Rect) {
    let mut y = rect.h - 49.0;
    let mut note = |text: &dyn Display, colour: Colour| {
        if y < rect.h - 20.0 {
            ui.frame.text(text, rect.at(TEXT_LEFT, y), Pen::new(colour, 18.0).within(TEXT_WIDTH));
            y += 25.0;
        }
    };
    match card {
        Card::Evolve(weapon) => {
            note(&format_args!("{} +", weapon.name), Colour::MUTED);
            note(&weapon.partner.name, Colour::MUTED);
        }
        Card::Modify(weapon, _) => note(
            &format_args!(
                "For your {}",
                world.player().build().weapon(weapon).map_or("", |held| held.name())
            ),
            Colour::GOLD,
        ),
        Card::Relic(relic) => relic_notes(relic, world, &mut note),
        Card::Level(item) if world.player().build().level_of(item) >= MASTERY_LEVEL => {
            let brings_mod = world.player().build().level_of(item) + 1 == MOD_LEVEL
                && world.player().build().ship_stats()[Stat::WeaponMods] > 0.0;
            note(&"From your Forge", Colour::MUTED);
            if brings_mod && matches!(item, Item::Weapon(_)) {
                note(&"Then choose a modifier", Colour::GOLD);
            }
        }
        Card::Level(Item::Weapon(weapon)) => weapon_notes(weapon, world, &mut note),
        Card::Level(Item::Passive(passive)) => passive_notes(passive, world, &mut note),
    }
}

/// What the relic's sentence takes for granted.
fn term_of(relic: RelicId) -> Option<&'static str> {
    match relic.perks[0] {
        Perk::On(Trigger::Swerve, ..) => Some("Swerve: reverse sharply at speed"),
        Perk::On(_, _, Effect::CopyMods(_)) => Some("Such as Pierce, Giant or Echo"),
        Perk::On(Trigger::CloseKill, ..) => Some("Close: within four ship lengths"),
        Perk::On(_, _, Effect::DropSupplies(_) | Effect::SupplyAsteroids(_)) => {
            Some("Kits, plates, shields, keys or $")
        }
        _ => None,
    }
}

fn relic_notes(relic: RelicId, world: &World, note: &mut impl FnMut(&dyn Display, Colour)) {
    let held = world.player().build().relic(relic);
    if let Some(curse) = relic.curse_text().filter(|_| held.is_none_or(|held| held.cursed)) {
        note(&"Curse:", Colour::RED);
        note(&curse, Colour::RED);
    }
    if let Some(held) = held {
        note(&format_args!("Up from {}", relic.figure_at(held.tier)), Colour::GOLD);
    }
    if let Some(term) = term_of(relic) {
        note(&term, Colour::MUTED);
    }
    if matches!(relic.perks[0], Perk::On(_, _, Effect::Blast(..) | Effect::Reflect(..))) {
        note(&"Its damage grows with depth", Colour::XP);
    }
    note_covered(relic.perks[0], world, note);
}

fn weapon_notes(weapon: WeaponId, world: &World, note: &mut impl FnMut(&dyn Display, Colour)) {
    let build = world.player().build();
    let partnered = build.level_of(Item::Passive(weapon.partner)) > 0;
    note(
        &format_args!("Evolves with {}", weapon.partner.name),
        if partnered { Colour::GOLD } else { Colour::MUTED },
    );
    let (held, level) = (build.weapons.iter().map(|held| held.id), build.level_of(Item::Weapon(weapon)));
    let (now, next) = (weapon.attack(level, false), weapon.attack(level + 1, false));
    if level > 0 && next.damage > now.damage {
        note(&format_args!("Damage {} > {}", now.damage, next.damage), Colour::MUTED);
    }
    if level > 0 {
        return;
    }
    if let Some(hand) = Hands::of(held.clone().chain([weapon])).gain_over(build.hands) {
        note(&format_args!("{}: {}", hand.name, hand.gives), Colour::GOLD);
    }
    if let Some((reaction, other)) =
        held.clone().find_map(|other| Some((weapon.reaction_with(&other)?, other)))
    {
        note(&format_args!("{reaction}, with your {}", other.name), Colour::XP);
    }
    let (stats, ship) = (build.ship_stats(), world.player().ship_id().name);
    if stats[Stat::Bounces] > 0.0 {
        note(&format_args!("{ship}: {}", next.with_a_bounce()), Colour::XP);
    }
    if stats[Stat::Twin] > 0.0 {
        note(&format_args!("{ship}: {}", next.as_a_twin()), Colour::XP);
    }
}

fn passive_notes(passive: PassiveId, world: &World, note: &mut impl FnMut(&dyn Display, Colour)) {
    let held = world.player().build().weapons.iter();
    let unlocked = |weapon: &WeaponId| {
        weapon.partner == passive && world.setup().players[0].unlocked.contains(&Item::Weapon(*weapon))
    };
    match (
        held.clone().find(|held| held.id.partner == passive && !held.evolved),
        WeaponId::all().find(unlocked),
    ) {
        (Some(own), _) => note(&format_args!("Both at 3 evolve {}", own.id.name), Colour::GOLD),
        (None, Some(weapon)) => note(&format_args!("Partner of {}", weapon.name), Colour::MUTED),
        (None, None) => {}
    }
    passive.perks_at(1).take(1).for_each(|perk| note_covered(perk, world, note));
}

/// Which weapons it helps, if it singles some out.
fn note_covered(perk: Perk, world: &World, note: &mut impl FnMut(&dyn Display, Colour)) {
    if let Some(modifier) = perk.modifier().filter(|modifier| modifier.only != Tags::NONE) {
        let covered = world
            .player()
            .build()
            .weapons
            .iter()
            .filter(|held| held.id.tags.meets(modifier.only))
            .map(|held| held.id.name);
        match covered.clone().count() {
            0 => note(&"Helps none of your weapons yet", Colour::MUTED),
            1 => note(&format_args!("Helps your {}", list(covered, "")), Colour::XP),
            count => note(&format_args!("Helps {count} of your weapons"), Colour::XP),
        }
    }
}
