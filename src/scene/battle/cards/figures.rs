//! The figures that a card changes, before and after it is taken, from the rows that the battle uses.

use std::fmt::Display;

use crate::base::Text;
use crate::content::{
    Attack, FORGED, FormId, MASTERY_LEVEL, Medium, Perk, TICKS_PER_SECOND, UNLIMITED, Weapon, percent,
};
use crate::sim::{Card, Item};
use crate::view::list;

const MOST_FIGURES: usize = 2;

/// A label and its figure.
pub type Line = (String, String);

fn line(label: &dyn Display, figure: &dyn Display) -> Line {
    (label.to_string(), figure.to_string())
}

fn change(label: Text, before: &dyn Display, after: &dyn Display) -> Line {
    line(&label, &format_args!("{before} > {after}"))
}

fn shots_per_second(attack: &Attack) -> f32 {
    (TICKS_PER_SECOND as f32 / f32::from(attack.period_ticks) * 10.0).round() / 10.0
}

/// One of an attack's figures. More is better in each.
enum Measure {
    Amount(f32),
    Length(f32),
}

/// Returns an attack's figures, with the most important first.
fn measures(attack: &Attack) -> [(Text, Measure); 8] {
    use Measure::{Amount, Length};
    let count = |count: u8| Amount(if count == UNLIMITED { f32::INFINITY } else { count.into() });
    let is_a_chain = matches!(attack.medium, Medium::Chain { .. });
    [
        (t!("Drones"), Amount(attack.drones.into())),
        (if is_a_chain { t!("Enemies hit") } else { t!("Shots at once") }, count(attack.count)),
        (t!("Damage"), Amount(attack.damage)),
        (t!("Shots a second"), Amount(shots_per_second(attack))),
        (t!(in "how many enemies a shot passes through", "Pierces"), count(attack.pierce)),
        (t!(in "how many times a shot bounces", "Bounces"), count(attack.bounces)),
        (t!("Size"), Length(attack.size)),
        (t!(in "how far a weapon reaches", "Reach"), Length(attack.reach.round())),
    ]
}

/// Returns a line for each of the most important figures that have risen.
fn gains(before: &Attack, after: &Attack) -> Vec<Line> {
    let pairs = measures(before).into_iter().zip(measures(after));
    let lines = pairs.filter_map(|((_, old), (label, new))| match (old, new) {
        (Measure::Amount(old), Measure::Amount(new)) if new > old => {
            let all = t!(in "an unlimited number of enemies", "all");
            Some(change(label, &old, if new.is_finite() { &new } else { &all }))
        }
        // A length in the arena's units would tell a player nothing.
        (Measure::Length(old), Measure::Length(new)) if new > old => {
            Some(change(label, &percent(1.0), &percent(new / old)))
        }
        _ => None,
    });
    lines.take(MOST_FIGURES).collect()
}

/// Returns the lines for an attack that is new, and so has nothing to be compared with.
fn first_figures(weapon: &Weapon, attack: &Attack) -> Vec<Line> {
    let types = list(weapon.tags.damage_types().map(|(_, name, _)| name), "/");
    let is_a_salvo = attack.count > 1 && matches!(attack.medium, Medium::Shot(_));
    let damage =
        if is_a_salvo { format!("{} x {}", attack.count, attack.damage) } else { attack.damage.to_string() };
    vec![line(&t!("{types} damage", types), &damage), line(&t!("Shots a second"), &shots_per_second(attack))]
}

/// Returns a line for each perk, which is given as a pair: as it is now, and as it would be.
fn perk_gains(perks: &mut dyn Iterator<Item = (Perk, Perk)>) -> Vec<Line> {
    let gain = |(before, after): (Perk, Perk)| match after.modifier() {
        Some(modifier) => {
            let label =
                if matches!(after, Perk::On(..)) { t!("While it lasts") } else { modifier.stat.label };
            change(label, &format_args!("+{before}"), &format_args!("+{after}"))
        }
        None => change(t!("Comes every"), &before, &after),
    };
    perks.map(gain).take(MOST_FIGURES).collect()
}

/// Returns the lines of figures for a card that brings its item or relic to `level`, and leaves its weapon in
/// `form`.
pub fn changes(card: Card, level: u8, form: Option<FormId>) -> Vec<Line> {
    match (card, level) {
        (Card::Evolve(weapon), _) => {
            gains(weapon.attack_as(form, MASTERY_LEVEL, false), weapon.attack_as(form, MASTERY_LEVEL, true))
        }
        (Card::Form(chosen), _) => {
            first_figures(&chosen.weapon, chosen.weapon.attack_as(form, MASTERY_LEVEL, false))
        }
        (Card::Level(Item::Weapon(weapon)), MASTERY_LEVEL)
            if form.is_some_and(|form| form.attacks.is_some()) =>
        {
            first_figures(&weapon, weapon.attack_as(form, MASTERY_LEVEL, false))
        }
        (Card::Level(Item::Weapon(weapon)), 1) => first_figures(&weapon, &weapon.levels[0]),
        (Card::Level(Item::Weapon(weapon)), ..=MASTERY_LEVEL) => {
            gains(weapon.attack(level - 1, false), weapon.attack(level, false))
        }
        (Card::Level(Item::Weapon(_)), _) => {
            // The Forge, a building, allows levels past `MASTERY_LEVEL`, and each of those stacks the `FORGED` perks
            // once more.
            let extra = level - MASTERY_LEVEL;
            perk_gains(&mut FORGED.iter().map(|perk| (perk.stacked(extra - 1), perk.stacked(extra))))
        }
        (Card::Level(Item::Passive(passive)), 1) => {
            let first = passive.perks_at(1).filter(|perk| perk.modifier().is_some());
            perk_gains(&mut first.map(|perk| (perk.stacked(0), perk)))
        }
        (Card::Level(Item::Passive(passive)), _) => {
            perk_gains(&mut passive.perks_at(level - 1).zip(passive.perks_at(level)))
        }
        (Card::Relic(relic), 2..) => {
            vec![change(
                t!(in "a relic's figure rises", "Grows"),
                &relic.figure_at(level - 1),
                &relic.figure_at(level),
            )]
        }
        (Card::Relic(_) | Card::Fuse(_) | Card::Modify(..), _) => Vec::new(),
    }
}
