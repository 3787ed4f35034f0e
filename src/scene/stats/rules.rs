//! The codex's chapter on the rules.

use crate::content::{DAILY_REWARD, HAND_SIZE, Hand, LevelId, MASTERY_LEVEL, Rules, Table, percent};
use crate::profile::EXTRA_MODES_LEVEL;
use crate::scene::battle::prize_of_hand;
use crate::scene::book::Entry;
use crate::view::{Colour, Grouped, list, stars};

pub fn entries() -> Vec<Entry> {
    let rule = |title| Entry::new(title, Colour::XP);
    let Rules { combo, flocks, cards, campaign, score, hands, .. } = Rules::current();
    let steps =
        combo.steps.iter().map(|&(kills, bonus)| format!("+{} at {}", percent(bonus), Grouped(kills.into())));
    let overtime_horde = Grouped(campaign.overtime.map_or(0, |overtime| overtime.horde as u64));
    vec![
        rule("Winning").text("Outlast the clock. It stands still in every menu and choice. A defeat pays nothing. Its awards wait for your next win."),
        rule("Being hit")
            .text("Red to magenta hurts (amber to yellow in the colour-blind palette), and nothing else does. Every attack is announced. Only the heart of your ship can be hit, and a hit gives a moment of safety.")
            .text("Ramming hurts both sides. Corrosion adds to later hits. Poison and lava drain hull without ending the combo, and poison can't kill."),
        rule("Combo")
            .text(format_args!("Kills since the last hit add XP: {}.", list(steps, ", ")))
            .text(format_args!("Each step sends out a ring that clears shots and flocks, except just after a hit. A shot that just misses you adds {}.", combo.near_miss))
            .note(format_args!("If a shield stops the hit, you keep {} of the combo. If you dodge it, you keep all.", percent(combo.kept_by_a_shield))),
        rule("Score")
            .text(format_args!("One of a flock scores {}, and larger enemies more. A near miss scores {}, a boss's part {}, and a boss {}.", score.flock_member, score.near_miss, score.boss_part, Grouped(score.boss.into())))
            .text("Each step of your combo adds one to what all that is multiplied by. Each level keeps your best score."),
        rule("Flocks")
            .text("They do little damage, and die on touching you. Stars glint where they will hatch.")
            .text(format_args!("For XP, abilities and relics, {} of a flock are one kill. None can be turned.", flocks.to_a_kill)),
        rule("Cards")
            .text(format_args!("Most draws lean toward what you hold. Once a weapon has {}, its partner comes within {} deals.", stars(MASTERY_LEVEL), cards.partner_within))
            .text(format_args!("Reroll deals again. Banish removes an item for the run. Skip takes no card, and collects ${}.", cards.skip_credits)),
        hands.iter().flat_map(|rules| Hand::all().map(|hand| (hand, rules.payout_of(hand)))).fold(
            rule("Hands").text(format_args!("Each card also bears one of the twenty from Ten to Ace. The {HAND_SIZE} that you take make a hand, which wins some of the relic at stake.")),
            |entry, (hand, payout)| entry.line(format_args!("{}: {}", hand.name, prize_of_hand(payout)), Colour::GOLD).note(hand.needs),
        ),
        rule("Evolutions")
            .text(format_args!("A weapon and its partner, both with {}, evolve by the next card or chest. The passive stays.", stars(MASTERY_LEVEL))),
        rule("Forms")
            .text(format_args!("With {} a weapon takes one of two forms, and its evolution keeps that. A ship's own weapon does more damage.", stars(MASTERY_LEVEL))),
        rule("A full build")
            .text(format_args!("With nothing left to upgrade, a full XP bar or a chest brings ${} and adds {} damage.", cards.spare_credits, percent(cards.spare_damage))),
        rule("Who comes")
            .text("A steady stream, and surges that grow with the clock. Higher difficulty means fewer, tougher enemies.")
            .text("Flocks keep the arena full. Now and then a ring, a wall or an escorted elite comes, and then a breath.")
            .text("A ship that is nearly dead finds more repair kits. One that is long untouched meets more elites.")
            .text("In a level, asteroids are marked to fall on a ship that keeps to one spot for long."),
        rule("Credits")
            .text("A level pays its reward once, and a larger one in Elite Mode. Credits picked up are kept on any victory that pays.")
            .text(format_args!("Kill the boss and win for a crown: ${} times the difficulty, once for each ship. The second ship gets twice that, and so on up to five times.", LevelId::default().crown(0))),
        rule("Overtime").text(format_args!("Once you have won {}, any level's victory lets you fly on until you fall. The horde grows to {}. Its kills and discoveries count, and each level keeps its best time.", EXTRA_MODES_LEVEL.name, overtime_horde)),
        rule("Challenges").text("SHARE on a result sends its card with a code. A friend opens its link, or pastes it under GOT A CODE, and races your score in the same battle, with no base."),
        rule("Daily Deal and seeds")
            .text(format_args!("The Daily Deal is the same for everyone, without buildings, and changes at midnight UTC. Its first win pays ${DAILY_REWARD}."))
            .text("A run from a typed seed pays nothing, and sets no records."),
    ]
}
