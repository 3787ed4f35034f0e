//! A player's build, as the pause screen and the cards show it.

use crate::base::Text;
use crate::content::{MASTERY_LEVEL, PassiveId, Sprite, WeaponId};
use crate::sim::{Build, EvolutionBlocker, HeldRelic, HeldWeapon, Item, Player};
use crate::ui::{LEAD, Node, column, icon, muted, pair, panel, row, space, text};
use crate::view::{Colour, stars};

/// `in_brief` shows this many relics, and counts the rest.
const MOST_RELICS: usize = 9;

/// Says what a weapon still needs in order to evolve, supposing that a card for `taken` has been picked.
pub fn evolution_status(player: &Player, weapon: WeaponId, taken: Option<Item>) -> (String, Colour) {
    let partner = weapon.partner.name;
    let stars_of = |item| (player.build().level_of(item) + u8::from(taken == Some(item))).min(MASTERY_LEVEL);
    match player.evolution_blocker(weapon, taken) {
        Some(EvolutionBlocker::OutOfTheCards(item)) => {
            (t!("Can't [evolve]: {item} is banished", item = item.name()).to_string(), Colour::FIRE)
        }
        Some(EvolutionBlocker::NoSlot(item)) => {
            (t!("Can't [evolve]: no slot for {item}", item = item.name()).to_string(), Colour::FIRE)
        }
        None if player.is_ready_to_evolve(weapon, taken) => {
            (t!("It [evolves] next!").to_string(), Colour::GOLD)
        }
        None if !player.needs_partners() => (
            t!("[Evolves] with {n} star" | "[Evolves] with {n} stars", n = MASTERY_LEVEL).to_string(),
            Colour::TEXT,
        ),
        None => match [Item::Weapon(weapon), Item::Passive(weapon.partner)].map(stars_of) {
            [_, 0] => (t!("Needs the {partner} card to [evolve]", partner).to_string(), Colour::MUTED),
            [own, other] => (
                t!(
                    "Stars to [evolve]: {weapon} {own}/{needed}, {partner} {other}/{needed}",
                    weapon = weapon.name,
                    own,
                    partner,
                    other,
                    needed = MASTERY_LEVEL
                )
                .to_string(),
                Colour::TEXT,
            ),
        },
    }
}

/// Shows the stars that an item has, any that a card would add, and the empty places of those that an
/// evolution still needs.
pub fn rating<'a>(level: u8, added: u8) -> Node<'a> {
    let parts = [
        (level, Colour::GOLD),
        (added, Colour::GREEN),
        (MASTERY_LEVEL.saturating_sub(level + added), Colour::RIM),
    ];
    let held = match added {
        0 => t!("It has {stars}.", stars = level),
        _ => t!("It has {stars}, and this card adds one.", stars = level),
    };
    let needed = t!("An [evolution] needs {stars} on the weapon and on its partner.", stars = MASTERY_LEVEL);
    let in_words = stars(level + added);
    row(parts.map(|(count, colour)| text(stars(count)).size(LEAD).colour(colour).snug()))
        .gap(0.0)
        .alt(in_words)
        .tip(t!("Stars"), format_args!("{held} {needed}"))
}

fn item_panel<'a>(art: Sprite, name: Text, level: u8, lines: Vec<Node<'a>>) -> Node<'a> {
    let words = column([pair(text(name).colour(art.tint), rating(level, 0))]).with(lines).gap(0.0);
    panel([row([icon(art, 60.0), words]).gap(10.0)]).padding(10.0, 5.0)
}

fn weapon<'a>(player: &Player, held: &HeldWeapon) -> Node<'a> {
    let (words, colour) = match held.fusion {
        Some(fusion) => (
            t!(
                "[Evolved] {first} and {second}, [fused]",
                first = fusion.weapons[0].name,
                second = fusion.weapons[1].name
            )
            .to_string(),
            Colour::MUTED,
        ),
        None if held.evolved => {
            (t!("[Evolved] from {weapon}", weapon = held.id.name).to_string(), Colour::MUTED)
        }
        None => evolution_status(player, held.id, None),
    };
    let is_fused = held.fusion.is_some();
    let form =
        held.form.filter(|_| !is_fused).map(|form| muted(format_args!("{}: {}", form.name, form.advice)));
    let mate = player.build().fusion_partner_of(held.id).filter(|_| held.evolved && !is_fused);
    let fusion = mate.map(|(_, mate)| {
        text(t!("[Fuses] with {weapon}", weapon = mate.id.evolution.name)).colour(Colour::GOLD)
    });
    let modifier = held.modifier.map(|modifier| muted(t!("Modifier: {modifier}", modifier = modifier.name)));
    let can_evolve = !held.evolved && player.evolution_blocker(held.id, None).is_none();
    let evolution = can_evolve
        .then(|| text(t!("Becomes {weapon}", weapon = held.id.evolution.name)).colour(Colour::GOLD));
    let status = (held.evolved || player.has_cards()).then(|| text(words).colour(colour));
    let lines = [evolution, status, fusion, form, modifier].into_iter().flatten().collect();
    item_panel(*held.art(), held.name(), held.level, lines).tip(held.name(), held.describe())
}

fn passive<'a>(&(passive, level): &(PassiveId, u8)) -> Node<'a> {
    item_panel(passive.art, passive.name, level, vec![muted(passive.text_at(level.max(1)))])
}

/// Returns a panel for each weapon and passive.
pub fn in_full<'a>(player: &Player) -> Vec<Node<'a>> {
    let build = player.build();
    let heading = |name, held: usize, slots: usize| {
        pair(muted(name), muted(t!("{held} of {n} slot" | "{held} of {n} slots", n = slots, held)))
            .padding(4.0, 0.0)
    };
    let mut nodes = vec![heading(t!("WEAPONS"), build.slotted_weapons().count(), build.weapon_slots())];
    nodes.extend(build.slotted_weapons().map(|held| weapon(player, held)));
    let type_hands = build.type_hands.into_iter().flat_map(|hands| hands.made());
    nodes.extend(type_hands.map(|hand| panel([text(hand.name).colour(Colour::GOLD)])));
    nodes.push(heading(t!("PASSIVES"), build.passives.len(), build.passive_slots()));
    nodes.extend(build.passives.iter().map(passive));
    nodes
}

/// Returns a row of the weapon and passive slots, with the latest relics under it.
pub fn in_brief<'a>(build: &Build) -> Node<'a> {
    let relic =
        |held: &HeldRelic| icon(held.id.art, 44.0).height(38.0).tip(held.id.name, held.id.text_at(held.tier));
    let hidden = build.relics.len().saturating_sub(MOST_RELICS);
    let more = (hidden > 0).then(|| muted(format_args!("+{hidden}")));
    let relics = row(build.relics.iter().rev().take(MOST_RELICS).map(relic)).with(more).gap(4.0);
    column([slots(build)]).with((!build.relics.is_empty()).then_some(relics)).gap(4.0)
}

fn slots<'a>(build: &Build) -> Node<'a> {
    let slot = |held: Option<(Sprite, Text, String, u8)>| match held {
        Some((art, name, about, level)) => {
            let pips = text(stars(level.min(MASTERY_LEVEL))).colour(Colour::GOLD).centred().alt("");
            panel([icon(art, 44.0), pips])
                .padding(0.0, 3.0)
                .gap(0.0)
                .tip(format_args!("{name} {}", stars(level)), about)
        }
        None => panel([])
            .edged(Colour::EDGE)
            .faded(0.6)
            .tip(t!("Free slot"), t!("Weapons go on the left, and [passives] on the right.")),
    };
    let weapon = |held: &HeldWeapon| (*held.art(), held.name(), held.describe().to_string(), held.level);
    let passive =
        |&(id, level): &(PassiveId, u8)| (id.art, id.row().name, id.text_at(level.max(1)).to_string(), level);
    let weapon_slots = build.weapon_slots().max(build.slotted_weapons().count());
    let weapons = (0..weapon_slots).map(|place| slot(build.slotted_weapons().nth(place).map(weapon)));
    let passives = (0..build.passive_slots()).map(|place| slot(build.passives.get(place).map(passive)));
    row(weapons).with([space().width(6.0)]).with(passives).gap(4.0)
}
