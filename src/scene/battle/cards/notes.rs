//! What a card would do to the rest of a build.

use std::fmt::Display;

use crate::base::Text;
use crate::content::{
    Condition, Effect, Gauge, MASTERY_LEVEL, MOD_LEVEL, PassiveId, Perk, RelicId, Rules, Stat, Table, Tags,
    Trigger, WeaponId, with_shared_figures,
};
use crate::scene::battle::holdings::evolution_status;
use crate::sim::{Card, Item, Player, World};
use crate::ui::{Node, text};
use crate::view::{Colour, list};

pub struct Note {
    pub words: String,
    colour: Colour,
    /// For a drawback, a few words that the card itself shows. The full `words` are only in its tip.
    pub caveat: Option<Text>,
}

impl Note {
    pub fn node<'a>(&self) -> Node<'a> {
        text(&self.words).colour(self.colour)
    }
}

struct Notes<'p> {
    player: &'p Player,
    lines: Vec<Note>,
}

/// Returns a card's notes, with the most important first.
pub fn notes(card: Card, world: &World) -> Vec<Note> {
    let player = world.prompted();
    let mut notes = Notes { player, lines: Vec::new() };
    let build = player.build();
    if card == Card::Level(Item::Passive(PassiveId::SalvageUnit)) && !world.has_use_for_credits() {
        notes.warn(t!("No pay here"), &t!("It earns you no credits here"));
    }
    match card {
        Card::Evolve(weapon) => {
            notes.add(&t!("Takes the place of {weapon}", weapon = weapon.name), Colour::MUTED);
            notes.fusion_hint(weapon, 1);
        }
        Card::Form(_) => {}
        Card::Fuse(fusion) => {
            let [first, second] = fusion.weapons.map(|weapon| weapon.row().evolution.name);
            notes.add(&t!("Joins {first} and {second}, and frees a slot", first, second), Colour::GOLD)
        }
        Card::Modify(weapon, _) => notes.add(
            &t!("For your {weapon}", weapon = build.weapon(weapon).map_or(t!(""), |held| held.name())),
            Colour::GOLD,
        ),
        Card::Relic(relic) => notes.relic(relic),
        Card::Level(item) if build.level_of(item) >= MASTERY_LEVEL => {
            let brings_mod =
                build.level_of(item) + 1 == MOD_LEVEL && build.ship_stats()[Stat::WeaponMods] > 0.0;
            notes.add(&t!("From your Forge"), Colour::MUTED);
            if brings_mod && let Item::Weapon(weapon) = item {
                notes.modifiers(weapon, world.rules());
            }
        }
        Card::Level(Item::Weapon(weapon)) => notes.weapon(weapon),
        Card::Level(Item::Passive(passive)) => notes.passive(passive),
    }
    notes.lines
}

/// Returns an explanation of the term that the relic's sentence uses without explaining, if there is one.
fn term_of(relic: RelicId) -> Option<Text> {
    match relic.perks[0] {
        Perk::On(Trigger::Swerve, ..) => Some(t!("[Swerve]: reverse sharply at speed")),
        Perk::On(_, _, Effect::CopyMods(_)) => Some(t!("Such as [Pierce], Giant or Echo")),
        Perk::On(Trigger::CloseKill, ..) => {
            Some(t!("Close: within a few ship lengths. {@to-a-kill} of a [flock] count as one"))
        }
        Perk::On(Trigger::Kill, Condition::Nth(_) | Condition::Chance(_), _)
        | Perk::Per(Gauge::SectorKills, _) => Some(t!("{@to-a-kill} of a [flock] count as one kill")),
        Perk::On(Trigger::NearMiss, ..) => Some(t!("Near miss: a shot that passes close by")),
        Perk::On(Trigger::FlockKill, ..) => Some(t!("[Flocks]: the smallest enemies")),
        Perk::On(_, _, Effect::DropSupplies(_) | Effect::SupplyAsteroids(_)) => {
            Some(t!("Kits, plates, [shields], keys or credits"))
        }
        _ => None,
    }
}

impl Notes<'_> {
    fn add(&mut self, words: &dyn Display, colour: Colour) {
        self.lines.push(Note { words: words.to_string(), colour, caveat: None });
    }

    fn warn(&mut self, caveat: Text, words: &dyn Display) {
        self.lines.push(Note { words: words.to_string(), colour: Colour::RED, caveat: Some(caveat) });
    }

    /// Adds a note on the modifiers that the weapon is about to be offered.
    fn modifiers(&mut self, weapon: WeaponId, rules: &Rules) {
        let build = self.player.build();
        let Some(held) = build.weapon(weapon) else { return };
        match Vec::from_iter(build.mods_open_to(held, rules))[..] {
            [] => {}
            [only] => self
                .add(&t!("Then it can take the {modifier} [modifier]", modifier = only.name), Colour::GOLD),
            _ => self.add(&t!("Then choose a [modifier]"), Colour::GOLD),
        }
    }

    fn relic(&mut self, relic: RelicId) {
        let is_cursed = self.player.build().relic(relic).is_none_or(|held| held.cursed);
        if let Some(curse) = relic.curse_text().filter(|_| is_cursed) {
            self.warn(relic.curse_gist, &t!("Curse: {curse}", curse));
        }
        if let Some(term) = term_of(relic) {
            self.add(&with_shared_figures(term), Colour::MUTED);
        }
        if matches!(relic.perks[0], Perk::On(_, _, Effect::Blast(..) | Effect::Reflect(..))) {
            self.add(&t!("Its damage grows as you go on"), Colour::XP);
        }
        self.helped_weapons(relic.perks[0]);
    }

    /// Hints at a fusion, once the other weapon of the pair has `least_level` stars. Waiting for that keeps
    /// the first cards simple.
    fn fusion_hint(&mut self, weapon: WeaponId, least_level: u8) {
        if let Some((_, mate)) = self.player.build().fusion_partner_of(weapon)
            && mate.level >= least_level
        {
            self.add(
                &t!("Once both have [evolved], it [fuses] with your {weapon}", weapon = mate.name()),
                Colour::GOLD,
            );
        }
    }

    fn weapon(&mut self, weapon: WeaponId) {
        let build = self.player.build();
        let item = Item::Weapon(weapon);
        let held = build.weapons.iter().map(|held| held.id);
        let is_new = build.level_of(item) == 0;
        let (words, colour) = evolution_status(self.player, weapon, Some(item));
        match self.player.evolution_blocker(weapon, Some(item)) {
            Some(_) if is_new => self.warn(t!("Can't [evolve]"), &words),
            _ => self.add(&words, colour),
        }
        if !is_new {
            return;
        }
        self.fusion_hint(weapon, MASTERY_LEVEL);
        if let Some((reaction, other)) =
            held.clone().find_map(|other| Some((weapon.reaction_with(&other)?, other)))
        {
            self.add(
                &t!(
                    "With your {weapon} it makes {reaction}: {effect}",
                    weapon = other.name,
                    reaction = reaction.name,
                    effect = reaction.gist()
                ),
                Colour::XP,
            );
        }
        let stats = build.ship_stats();
        let ship = self.player.ship_id().name;
        let attack = &weapon.row().levels[0];
        for (stat, effect) in [(Stat::Bounces, attack.with_a_bounce()), (Stat::Twin, attack.as_a_twin())] {
            if stats[stat] > 0.0 {
                self.add(&t!("On {ship}: {effect}", ship, effect), Colour::XP);
            }
        }
    }

    fn passive(&mut self, passive: PassiveId) {
        let player = self.player;
        let item = Item::Passive(passive);
        let unevolved = player.build().weapons.iter().filter(|held| !held.evolved).map(|held| held.id);
        let can_evolve = |&weapon: &WeaponId| player.evolution_blocker(weapon, Some(item)).is_none();
        let blocked = unevolved
            .clone()
            .filter(|&weapon| player.evolution_blocker(weapon, None).is_none() && !can_evolve(&weapon));
        if blocked.clone().next().is_some() {
            let weapons = list(blocked.map(|weapon| weapon.name), ", ");
            self.warn(t!("Blocks an [evolution]"), &t!("Last slot: {weapons} can't [evolve]", weapons));
        }
        let would_evolve_with_it =
            |weapon: &WeaponId| weapon.partner == passive && player.needs_partners() && can_evolve(weapon);
        let is_unheld_partner =
            |&weapon: &WeaponId| player.build().weapon(weapon).is_none() && would_evolve_with_it(&weapon);
        match (unevolved.clone().find(would_evolve_with_it), WeaponId::all().find(is_unheld_partner)) {
            (Some(own), _) if player.is_ready_to_evolve(own, Some(item)) => {
                self.add(&t!("Your {weapon} [evolves] next!", weapon = own.name), Colour::GOLD)
            }
            (Some(own), _) => self.add(
                &t!(
                    "Your {weapon} [evolves] once both have {n} star"
                        | "Your {weapon} [evolves] once both have {n} stars",
                    n = MASTERY_LEVEL,
                    weapon = own.name
                ),
                Colour::GOLD,
            ),
            (None, Some(other)) => {
                self.add(&t!("{weapon} would need this to [evolve]", weapon = other.name), Colour::MUTED)
            }
            (None, None) => {}
        }
        if let Some(perk) = passive.perks_at(1).next() {
            self.helped_weapons(perk);
        }
    }

    /// Says which of the held weapons the perk helps, if it helps only some kinds.
    fn helped_weapons(&mut self, perk: Perk) {
        let Some(modifier) = perk.modifier().filter(|modifier| modifier.only != Tags::NONE) else { return };
        let weapons = self.player.build().weapons.iter();
        let helped = weapons.filter(|held| held.id.tags.meets(modifier.only)).map(|held| held.id.name);
        match helped.clone().count() {
            0 => self.warn(t!("No use yet"), &t!("Helps none of your weapons yet")),
            1 => self.add(&t!("Helps your {weapon}", weapon = list(helped, "")), Colour::XP),
            count => self
                .add(&t!("Helps {n} of your weapons" | "Helps {n} of your weapons", n = count), Colour::XP),
        }
    }
}
