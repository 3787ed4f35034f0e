//! What a card would do to the rest of a build.

use std::fmt::Display;

use crate::content::{
    Condition, Effect, Gauge, Hand, MASTERY_LEVEL, MOD_LEVEL, PassiveId, Perk, RelicId, Rules, Stat, Table,
    Tags, Trigger, WeaponId, quoting,
};
use crate::scene::battle::holdings::outlook;
use crate::sim::{Card, Hands, Item, Player, World};
use crate::ui::{Node, text};
use crate::view::{Colour, list};

struct Notes<'p, 'a> {
    player: &'p Player,
    lines: Vec<Node<'a>>,
}

/// The weightiest first.
pub fn notes<'a>(card: Card, world: &World) -> Vec<Node<'a>> {
    let player = world.asked();
    let (mut notes, build) = (Notes { player, lines: Vec::new() }, player.build());
    if card == Card::Level(Item::Passive(PassiveId::SalvageUnit)) && !world.has_use_for_credits() {
        notes.add(&"It earns you no credits here", Colour::RED);
    }
    match card {
        Card::Evolve(weapon) => {
            notes.add(&format_args!("Takes the place of {}", weapon.name), Colour::MUTED);
            notes.mate(weapon, 1);
        }
        Card::Form(form) => notes.add(&form.advice, Colour::GOLD),
        Card::Fuse(fusion) => {
            let names = fusion.weapons.into_iter().map(|weapon| weapon.row().evolution.name);
            notes.add(&format_args!("Joins {}, and frees a slot", list(names, " and ")), Colour::GOLD)
        }
        Card::Modify(weapon, _) => notes.add(
            &format_args!("For your {}", build.weapon(weapon).map_or("", |held| held.name())),
            Colour::GOLD,
        ),
        Card::Relic(relic) => notes.relic(relic),
        Card::Level(item) if build.level_of(item) >= MASTERY_LEVEL => {
            let brings_mod =
                build.level_of(item) + 1 == MOD_LEVEL && build.ship_stats()[Stat::WeaponMods] > 0.0;
            notes.add(&"From your Forge", Colour::MUTED);
            if brings_mod && let Item::Weapon(weapon) = item {
                notes.modifiers(weapon, world.rules());
            }
        }
        Card::Level(Item::Weapon(weapon)) => notes.weapon(weapon),
        Card::Level(Item::Passive(passive)) => notes.passive(passive),
    }
    notes.lines
}

/// What the relic's sentence takes for granted.
fn term_of(relic: RelicId) -> Option<&'static str> {
    match relic.perks[0] {
        Perk::On(Trigger::Swerve, ..) => Some("Swerve: reverse sharply at speed"),
        Perk::On(_, _, Effect::CopyMods(_)) => Some("Such as Pierce, Giant or Echo"),
        Perk::On(Trigger::CloseKill, ..) => {
            Some("Close: within a few ship lengths. {@to-a-kill} of a flock count as one")
        }
        Perk::On(Trigger::Kill, Condition::Nth(_) | Condition::Chance(_), _)
        | Perk::Per(Gauge::SectorKills, _) => Some("{@to-a-kill} of a flock count as one kill"),
        Perk::On(Trigger::NearMiss, ..) => Some("Near miss: a shot that passes close by"),
        Perk::On(Trigger::FlockKill, ..) => Some("Flocks: the smallest enemies"),
        Perk::On(_, _, Effect::DropSupplies(_) | Effect::SupplyAsteroids(_)) => {
            Some("Kits, plates, shields, keys or credits")
        }
        _ => None,
    }
}

/// What a hand does for just these weapons. `None` if it does nothing for them.
fn bonus_of(hand: Hand, hands: Hands, weapons: &mut dyn Iterator<Item = WeaponId>) -> Option<String> {
    let (weapons, amount) = (Vec::from_iter(weapons), hand.bonus);
    match hand {
        Hand::Flush => {
            let names =
                weapons.iter().filter(|&&weapon| hands.is_in_the_flush(weapon)).map(|weapon| weapon.name);
            Some(format!("{} match, for {amount} more damage", list(names, " and ")))
        }
        Hand::TwoPair => Some(hand.gives().to_string()),
        Hand::Straight => {
            let reaction =
                weapons.iter().find_map(|one| weapons.iter().find_map(|other| one.reaction_with(other)))?;
            Some(format!("{} does {amount} more damage while no two weapons match", reaction.name))
        }
    }
}

impl Notes<'_, '_> {
    fn add(&mut self, words: &dyn Display, colour: Colour) {
        self.lines.push(text(words).colour(colour));
    }

    /// Those that the weapon is about to be offered.
    fn modifiers(&mut self, weapon: WeaponId, rules: &Rules) {
        let build = self.player.build();
        let Some(held) = build.weapon(weapon) else { return };
        match Vec::from_iter(build.mods_open_to(held, rules))[..] {
            [] => {}
            [only] => self.add(&format_args!("Then it can take the {} modifier", only.name), Colour::GOLD),
            _ => self.add(&"Then choose a modifier", Colour::GOLD),
        }
    }

    fn relic(&mut self, relic: RelicId) {
        let is_cursed = self.player.build().relic(relic).is_none_or(|held| held.cursed);
        if let Some(curse) = relic.curse_text().filter(|_| is_cursed) {
            self.add(&format_args!("Curse: {curse}"), Colour::RED);
        }
        if let Some(term) = term_of(relic) {
            self.add(&quoting(term), Colour::MUTED);
        }
        if matches!(relic.perks[0], Perk::On(_, _, Effect::Blast(..) | Effect::Reflect(..))) {
            self.add(&"Its damage grows as you go on", Colour::XP);
        }
        self.covered(relic.perks[0]);
    }

    /// The hint at a fusion waits until the other weapon has so many stars, so that the first cards stay simple.
    fn mate(&mut self, weapon: WeaponId, least_level: u8) {
        if let Some((_, mate)) =
            self.player.build().mate_of(weapon).filter(|(_, mate)| mate.level >= least_level)
        {
            self.add(
                &format_args!("Once both have evolved, it fuses with your {}", mate.name()),
                Colour::GOLD,
            );
        }
    }

    fn weapon(&mut self, weapon: WeaponId) {
        let (build, item) = (self.player.build(), Item::Weapon(weapon));
        let (held, is_new) = (build.weapons.iter().map(|held| held.id), build.level_of(item) == 0);
        let after = held.clone().chain([weapon].into_iter().filter(|_| is_new));
        let hands = Hands::of(after.clone());
        for hand in build.hands.made().filter(|&hand| !hands.has(hand)) {
            if let Some(bonus) = bonus_of(hand, build.hands, &mut held.clone()) {
                self.add(&format_args!("You lose this: {bonus}"), Colour::RED);
            }
        }
        let (words, colour) = outlook(self.player, weapon, Some(item));
        self.add(&words, colour);
        if !is_new {
            return;
        }
        self.mate(weapon, MASTERY_LEVEL);
        if let Some((reaction, other)) =
            held.clone().find_map(|other| Some((weapon.reaction_with(&other)?, other)))
        {
            self.add(
                &format_args!("With your {} it makes {}: {}", other.name, reaction.name, reaction.gist()),
                Colour::XP,
            );
        }
        for hand in hands.made().filter(|&hand| !build.hands.has(hand)) {
            if let Some(bonus) = bonus_of(hand, hands, &mut after.clone()) {
                self.add(&format_args!("Bonus: {bonus}"), Colour::GOLD);
            }
        }
        let (stats, ship, attack) = (build.ship_stats(), self.player.ship_id().name, &weapon.row().levels[0]);
        for (stat, effect) in [(Stat::Bounces, attack.with_a_bounce()), (Stat::Twin, attack.as_a_twin())] {
            if stats[stat] > 0.0 {
                self.add(&format_args!("On {ship}: {effect}"), Colour::XP);
            }
        }
    }

    fn passive(&mut self, passive: PassiveId) {
        let (player, item) = (self.player, Item::Passive(passive));
        let waiting = player.build().weapons.iter().filter(|held| !held.evolved).map(|held| held.id);
        let can_evolve = |&weapon: &WeaponId| player.hindrance(weapon, Some(item)).is_none();
        let shut_out = waiting
            .clone()
            .filter(|&weapon| player.hindrance(weapon, None).is_none() && !can_evolve(&weapon));
        if shut_out.clone().next().is_some() {
            self.add(
                &format_args!("Last slot: {} can't evolve", list(shut_out.map(|it| it.name), ", ")),
                Colour::RED,
            );
        }
        let is_served =
            |weapon: &WeaponId| weapon.partner == passive && player.needs_partners() && can_evolve(weapon);
        let to_come = |&weapon: &WeaponId| player.build().weapon(weapon).is_none() && is_served(&weapon);
        match (waiting.clone().find(is_served), WeaponId::all().find(to_come)) {
            (Some(own), _) if player.is_ready_to_evolve(own, Some(item)) => {
                self.add(&format_args!("Your {} evolves next!", own.name), Colour::GOLD)
            }
            (Some(own), _) => self.add(
                &format_args!("Your {} evolves once both have {MASTERY_LEVEL} stars", own.name),
                Colour::GOLD,
            ),
            (None, Some(other)) => {
                self.add(&format_args!("{} would need this to evolve", other.name), Colour::MUTED)
            }
            (None, None) => {}
        }
        passive.perks_at(1).take(1).for_each(|perk| self.covered(perk));
    }

    /// Which weapons it helps, if it singles some out.
    fn covered(&mut self, perk: Perk) {
        let Some(modifier) = perk.modifier().filter(|modifier| modifier.only != Tags::NONE) else { return };
        let weapons = self.player.build().weapons.iter();
        let covered = weapons.filter(|held| held.id.tags.meets(modifier.only)).map(|held| held.id.name);
        match covered.clone().count() {
            0 => self.add(&"Helps none of your weapons yet", Colour::MUTED),
            1 => self.add(&format_args!("Helps your {}", list(covered, "")), Colour::XP),
            count => self.add(&format_args!("Helps {count} of your weapons"), Colour::XP),
        }
    }
}
