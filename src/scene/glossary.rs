//! The game's own words, each explained for the player in a sentence or two. Their figures come from the rules.

use std::fmt::Display;

use crate::content::{
    CLIMBING_LEVEL, HAND_SIZE, LevelId, MASTERY_LEVEL, REACTIONS, RankId, Rules, Status, TICKS_PER_SECOND,
    TOP_TIER, percent, quoting,
};
use crate::ui::Term;
use crate::view::list;

pub fn in_seconds(ticks: u16) -> String {
    format!("{} s", (f32::from(ticks) / TICKS_PER_SECOND as f32 * 100.0).round() / 100.0)
}

/// Says what a rank adds to the enemies' hull and damage.
pub fn rank_figures(rank: RankId) -> String {
    let rules = &Rules::current().campaign;
    let hull_factor = libm::exp2f(rules.rank_doublings[usize::from(rank.steps())]);
    // The figure is rounded to 5%.
    let hull = percent((hull_factor * 20.0).round() / 20.0 - 1.0);
    let damage = percent(rules.rank_damage * f32::from(rank.steps()));
    format!("Enemies: +{hull} hull by the end, +{damage} damage.")
}

/// Says how much this rank adds to the credits that are picked up in a battle.
pub fn rank_bonus(rank: RankId) -> String {
    let rewards = Rules::current().campaign.rank_rewards.iter().map(|perk| perk.stacked(rank.steps()));
    format!("Salvage pays {} more.", list(rewards, ""))
}

pub fn terms() -> Vec<Term> {
    let term = |name, words, text: &dyn Display| Term { name, words, text: text.to_string() };
    let status = |id: Status, words| term(id.row().name, words, &id.row().describe());
    let rules = Rules::current();
    let mut terms = vec![
        term("Hull", &["hull"], &"Health. At zero, a ship or an enemy is destroyed."),
        term("XP", &["XP"], &"The teal + that enemies drop. Each full bar brings a card."),
        term(
            "Combo",
            &["combo"],
            &"Kills since you were last hit. A long one multiplies your score, and adds XP.",
        ),
        term("Flock", &["flock", "flocks"], &"A crowd of tiny, frail enemies that never shoot."),
        term(
            "Elite Mode",
            &["Elite Mode"],
            &"A level that you have won, with tougher enemies and a reward of its own.",
        ),
        term("Elite", &["elite", "elites"], &"A larger enemy with one more ability. It drops a chest."),
        term(
            "Evolving",
            &["evolve", "evolves", "evolved", "evolution", "evolutions", "partner"],
            &format_args!(
                "Give a weapon and its partner passive {MASTERY_LEVEL} stars each, and it becomes a far stronger weapon."
            ),
        ),
        term(
            "Stars",
            &["more stars", "most stars"],
            &"Each card for a weapon or a passive adds a star (*) to it.",
        ),
        term(
            "Passive",
            &["passive", "passives"],
            &"It doesn't fire, but improves your ship or weapons. It has slots of its own.",
        ),
        term("Pierce", &["pierce", "pierces", "piercing"], &"The shot flies on through what it hits."),
        term("Critical hit", &["critical"], &quoting("A hit that does {@critical} times the damage.")),
        term("Shield", &["shield", "shields"], &"It stops one hit, and is then gone."),
        term("Ally", &["ally", "allies"], &"An enemy that now fights for you."),
        term("Status", &["status", "statuses"], &"Burning, frozen, poisoned or soaked."),
        term(
            "Reaction",
            &["reaction", "reactions"],
            &format_args!(
                "What two statuses do when they meet: {}.",
                list(REACTIONS.iter().map(|reaction| reaction.name), ", ")
            ),
        ),
        term(
            "Hand",
            &["hand", "hands"],
            &format_args!(
                "Each {HAND_SIZE} cards that you take make a poker hand. Two Pair or better wins the relic at stake."
            ),
        ),
        term(
            "Crown",
            &["crown", "crowns"],
            &format_args!(
                "Kill a level's boss and win. It pays ${} or more, once for each ship and level.",
                LevelId::default().crown(0)
            ),
        ),
        term(
            "Award",
            &["award", "awards"],
            &"A feat that pays credits once. One earned in a defeat or in Overtime is paid with your next win.",
        ),
        term(
            "Rank",
            &["rank", "ranks"],
            &format_args!(
                "Each adds a rule to those below it. Win level {} or later at your top rank to open the next.",
                CLIMBING_LEVEL.number()
            ),
        ),
        term("Trial", &["trial", "trials"], &"A short battle for one ship, under an odd rule."),
        term(
            "Form",
            &["form", "forms"],
            &"One of two ways in which a weapon fires from its third star on. Its evolution keeps it.",
        ),
        term(
            "Fusion",
            &["fuse", "fuses", "fused", "fusion", "fusions"],
            &"Two evolved weapons become one greater weapon, which frees a slot.",
        ),
        term("Seed", &["seed"], &"The number that decides a battle. The same seed deals the same one."),
        term(
            "Overtime",
            &["overtime"],
            &"After a win, fly on until you fall, for a best time. The win is safe, and nothing more is paid.",
        ),
        term("Reroll", &["reroll", "rerolls"], &"Deals new cards."),
        term(
            "Banish",
            &["banish", "banishes"],
            &"Takes a weapon or a passive out of the cards for the rest of this run.",
        ),
        term("Modifier", &["modifier"], &"An extra ability for one weapon, from the Forge."),
        term("Relic", &["relic", "relics"], &"It lasts for the rest of the run, and takes no slot."),
        term(
            "Tier",
            &["tier", "tiers"],
            &format_args!("A relic is stronger with each tier, up to tier {TOP_TIER}."),
        ),
        term("Sector", &["sector", "sectors"], &"One fight, shop or shrine of an expedition."),
        term(
            "Swerve",
            &["swerve", "swerves", "swerving"],
            &format_args!(
                "Reverse sharply at speed. It counts once in {}.",
                in_seconds(rules.ship.swerve_cooldown_ticks)
            ),
        ),
        status(Status::Burn, &["burning"]),
        status(Status::Freeze, &["slowing", "frozen"]),
        status(Status::Poison, &["poisons", "poisonous", "poisoned"]),
        term(
            Status::Soak.row().name,
            &["soaking", "soaked"],
            &"It does nothing alone, but Lightning, Ice and Fire react with it.",
        ),
    ];
    terms.extend(
        const { &REACTIONS }
            .iter()
            .map(|reaction| term(reaction.name, std::slice::from_ref(&reaction.name), &reaction.describe())),
    );
    terms
}
