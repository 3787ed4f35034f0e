//! The game's own words, each explained for the player in a sentence or two. Their figures come from the rules.

use std::fmt::Display;

use crate::content::{
    CLIMBING_LEVEL, HAND_SIZE, LevelId, MASTERY_LEVEL, REACTIONS, RankId, Rules, Status, TICKS_PER_SECOND,
    TOP_TIER, percent, with_shared_figures,
};
use crate::ui::Term;
use crate::view::list;

/// A term is found by its English words in every language. These are in the order of `REACTIONS`.
const REACTION_WORDS: [&[&str]; REACTIONS.len()] = [&["Plague"], &["Shock"], &["Solid ice"], &["Steam"]];

pub fn in_seconds(ticks: u16) -> String {
    t!("{seconds} s", seconds = (f32::from(ticks) / TICKS_PER_SECOND as f32 * 100.0).round() / 100.0)
        .to_string()
}

/// Says what a rank adds to the enemies' hull and damage.
pub fn rank_figures(rank: RankId) -> String {
    let rules = &Rules::current().campaign;
    let hull_factor = libm::exp2f(rules.rank_doublings[usize::from(rank.steps())]);
    // The figure is rounded to 5%.
    let hull = percent((hull_factor * 20.0).round() / 20.0 - 1.0);
    let damage = percent(rules.rank_damage * f32::from(rank.steps()));
    t!("Enemies: +{hull} [hull] by the end, +{damage} damage.", hull, damage).to_string()
}

/// Says how much this rank adds to the credits that are picked up in a battle.
pub fn rank_bonus(rank: RankId) -> String {
    let rewards = Rules::current().campaign.rank_rewards.iter().map(|perk| perk.stacked(rank.steps()));
    t!("Salvage pays {percent} more.", percent = list(rewards, "")).to_string()
}

pub fn terms() -> Vec<Term> {
    let term = |name, words, text: &dyn Display| Term { name, words, text: text.to_string() };
    let status = |id: Status, words| term(id.row().name, words, &id.row().describe());
    let rules = Rules::current();
    let mut terms = vec![
        term(t!("Hull"), &["hull"], &t!("Health. At zero, a ship or an enemy is destroyed.")),
        term(t!("XP"), &["XP"], &t!("The teal + that enemies drop. Each full bar brings a card.")),
        term(
            t!("Combo"),
            &["combo"],
            &t!("Kills since you were last hit. A long one multiplies your score, and adds [XP]."),
        ),
        term(t!("Flock"), &["flock", "flocks"], &t!("A crowd of tiny, frail enemies that never shoot.")),
        term(
            t!("Elite Mode"),
            &["Elite Mode"],
            &t!("A level that you have won, with tougher enemies and a reward of its own."),
        ),
        term(
            t!("Elite"),
            &["elite", "elites"],
            &t!("A larger enemy with one more ability. It drops a chest."),
        ),
        term(
            t!("Evolving"),
            &["evolve", "evolves", "evolved", "evolution", "evolutions", "partner"],
            &t!(
                "Give a weapon and its [partner] [passive] {n} star each, and it becomes a far stronger weapon."
                    | "Give a weapon and its [partner] [passive] {n} stars each, and it becomes a far stronger weapon.",
                n = MASTERY_LEVEL
            ),
        ),
        term(
            t!("Stars"),
            &["more stars", "most stars"],
            &t!("Each card for a weapon or a [passive] adds a star (*) to it."),
        ),
        term(
            t!("Passive"),
            &["passive", "passives"],
            &t!("It doesn't fire, but improves your ship or weapons. It has slots of its own."),
        ),
        term(
            t!("Pierce"),
            &["pierce", "pierces", "piercing"],
            &t!("The shot flies on through what it hits."),
        ),
        term(
            t!("[Critical] hit"),
            &["critical"],
            &with_shared_figures(t!("A hit that does {@critical} times the damage.")),
        ),
        term(t!("Shield"), &["shield", "shields"], &t!("It stops one hit, and is then gone.")),
        term(t!("Ally"), &["ally", "allies"], &t!("An enemy that now fights for you.")),
        term(t!("Status"), &["status", "statuses"], &t!("[Burning], [frozen], [poisoned] or [soaked].")),
        term(
            t!("Reaction"),
            &["reaction", "reactions"],
            &t!(
                "What two [statuses] do when they meet: {reactions}.",
                reactions = list(REACTIONS.iter().map(|reaction| reaction.name), ", ")
            ),
        ),
        term(
            t!(in "poker", "Hand"),
            &["hand", "hands"],
            &t!(
                "Each {n} card that you take makes a poker [hand]. Two Pair or better wins the [relic] at stake."
                    | "Each {n} cards that you take make a poker [hand]. Two Pair or better wins the [relic] at stake.",
                n = HAND_SIZE
            ),
        ),
        term(
            t!("Crown"),
            &["crown", "crowns"],
            &t!(
                "Kill a level's boss and win. It pays ${credits} or more, once for each ship and level.",
                credits = LevelId::default().crown(0)
            ),
        ),
        term(
            t!("Award"),
            &["award", "awards"],
            &t!(
                "A feat that pays credits once. One earned in a defeat or in [Overtime] is paid with your next win."
            ),
        ),
        term(
            t!("Rank"),
            &["rank", "ranks"],
            &t!(
                "Each adds a rule to those below it. Win level {level} or later at your top [rank] to open the next.",
                level = CLIMBING_LEVEL.number()
            ),
        ),
        term(t!("Trial"), &["trial", "trials"], &t!("A short battle for one ship, under an odd rule.")),
        term(
            t!("Form"),
            &["form", "forms"],
            &t!("One of two ways in which a weapon fires from its third star on. Its [evolution] keeps it."),
        ),
        term(
            t!("Fusion"),
            &["fuse", "fuses", "fused", "fusion", "fusions"],
            &t!("Two [evolved] weapons become one greater weapon, which frees a slot."),
        ),
        term(
            t!("Seed"),
            &["seed"],
            &t!("The number that decides a battle. The same [seed] deals the same one."),
        ),
        term(
            t!("Overtime"),
            &["overtime"],
            &t!(
                "After a win, fly on until you fall, for a best time. The win is safe, and nothing more is paid."
            ),
        ),
        term(t!("Reroll"), &["reroll", "rerolls"], &t!("Deals new cards.")),
        term(
            t!("Banish"),
            &["banish", "banishes"],
            &t!("Takes a weapon or a [passive] out of the cards for the rest of this run."),
        ),
        term(t!("Modifier"), &["modifier"], &t!("An extra ability for one weapon, from the Forge.")),
        term(t!("Relic"), &["relic", "relics"], &t!("It lasts for the rest of the run, and takes no slot.")),
        term(
            t!("Tier"),
            &["tier", "tiers"],
            &t!("A [relic] is stronger with each [tier], up to tier {top_tier}.", top_tier = TOP_TIER),
        ),
        term(t!("Sector"), &["sector", "sectors"], &t!("One fight, shop or shrine of an expedition.")),
        term(
            t!("Swerve"),
            &["swerve", "swerves", "swerving"],
            &t!(
                "Reverse sharply at speed. It counts once in {time}.",
                time = in_seconds(rules.ship.swerve_cooldown_ticks)
            ),
        ),
        status(Status::Burn, &["burning"]),
        status(Status::Freeze, &["slowing", "frozen"]),
        status(Status::Poison, &["poisons", "poisonous", "poisoned"]),
        term(
            Status::Soak.row().name,
            &["soaking", "soaked"],
            &t!("It does nothing alone, but Lightning, Ice and Fire react with it."),
        ),
    ];
    terms.extend(
        REACTIONS
            .iter()
            .zip(REACTION_WORDS)
            .map(|(reaction, words)| term(reaction.name, words, &reaction.describe())),
    );
    terms
}
