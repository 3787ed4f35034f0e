//! The codex's chapter on the rules.

use crate::content::{DAILY_REWARD, HAND_SIZE, Hand, LevelId, MASTERY_LEVEL, Rules, Table, percent};
use crate::profile::EXTRA_MODES_LEVEL;
use crate::scene::battle::prize_of_hand;
use crate::scene::book::Entry;
use crate::view::{Colour, Grouped, list, stars};

pub fn entries() -> Vec<Entry> {
    let rule = |title| Entry::new(title, Colour::XP);
    let Rules { combo, flocks, cards, campaign, score, hands, .. } = Rules::current();
    let steps = combo.steps.iter().map(|&(kills, bonus)| {
        t!("+{percent} at {kills}", percent = percent(bonus), kills = Grouped(kills.into())).to_string()
    });
    let overtime_horde = Grouped(campaign.overtime.map_or(0, |overtime| overtime.horde as u64));
    vec![
        rule(t!("Winning")).text(t!("Outlast the clock. It stands still in every menu and choice. A defeat pays nothing. Its [awards] wait for your next win.")),
        rule(t!("Being hit"))
            .text(t!("Red to magenta hurts (amber to yellow in the colour-blind palette), and nothing else does. Every attack is announced. Only the heart of your ship can be hit, and a hit gives a moment of safety."))
            .text(t!("Ramming hurts both sides. Corrosion adds to later hits. Poison and lava drain [hull] without ending the [combo], and poison can't kill.")),
        rule(t!("Combo"))
            .text(t!("Kills since the last hit add [XP]: {steps}.", steps = list(steps, ", ")))
            .text(t!("Each step sends out a ring that clears shots and [flocks], except just after a hit. A shot that just misses you adds {amount}.", amount = combo.near_miss))
            .note(t!("If a [shield] stops the hit, you keep {percent} of the [combo]. If you dodge it, you keep all.", percent = percent(combo.kept_by_a_shield))),
        rule(t!("Score"))
            .text(t!("One of a [flock] scores {flock_member}, and larger enemies more. A near miss scores {near_miss}, a boss's part {boss_part}, and a boss {boss}.", flock_member = score.flock_member, near_miss = score.near_miss, boss_part = score.boss_part, boss = Grouped(score.boss.into())))
            .text(t!("Each step of your [combo] adds one to what all that is multiplied by. Each level keeps your best score.")),
        rule(t!("Flocks"))
            .text(t!("They do little damage, and die on touching you. Stars glint where they will hatch."))
            .text(t!("For [XP], abilities and [relics], {count} of a [flock] are one kill. None can be turned.", count = flocks.to_a_kill)),
        rule(t!("Cards"))
            .text(t!("Most draws lean toward what you hold. Once a weapon has {stars}, its [partner] comes within {n} deal." | "Most draws lean toward what you hold. Once a weapon has {stars}, its [partner] comes within {n} deals.", n = cards.partner_within, stars = stars(MASTERY_LEVEL)))
            .text(t!("[Reroll] deals again. [Banish] removes an item for the run. Skip takes no card, and collects ${credits}.", credits = cards.skip_credits)),
        hands.iter().flat_map(|rules| Hand::all().map(|hand| (hand, rules.payout_of(hand)))).fold(
            rule(t!("Hands")).text(t!("Each card also bears one of the twenty from Ten to Ace. The {hand_size} that you take make a [hand], which wins some of the [relic] at stake.", hand_size = HAND_SIZE)),
            |entry, (hand, payout)| entry.line(format_args!("{}: {}", hand.name, prize_of_hand(payout)), Colour::GOLD).note(hand.needs),
        ),
        rule(t!("Evolutions"))
            .text(t!("A weapon and its [partner], both with {stars}, evolve by the next card or chest. The [passive] stays.", stars = stars(MASTERY_LEVEL))),
        rule(t!("Forms"))
            .text(t!("With {stars} a weapon takes one of two [forms], and its [evolution] keeps that. A ship's own weapon does more damage.", stars = stars(MASTERY_LEVEL))),
        rule(t!("A full build"))
            .text(t!("With nothing left to upgrade, a full [XP] bar or a chest brings ${credits} and adds {percent} damage.", credits = cards.spare_credits, percent = percent(cards.spare_damage))),
        rule(t!("Who comes"))
            .text(t!("A steady stream, and surges that grow with the clock. Higher difficulty means fewer, tougher enemies."))
            .text(t!("[Flocks] keep the arena full. Now and then a ring, a wall or an escorted [elite] comes, and then a breath."))
            .text(t!("A ship that is nearly dead finds more repair kits. One that is long untouched meets more [elites]."))
            .text(t!("In a level, asteroids are marked to fall on a ship that keeps to one spot for long.")),
        rule(t!("Credits"))
            .text(t!("A level pays its reward once, and a larger one in [Elite Mode]. Credits picked up are kept on any victory that pays."))
            .text(t!("Kill the boss and win for a [crown]: ${credits} times the difficulty, once for each ship. The second ship gets twice that, and so on up to five times.", credits = LevelId::default().crown(0))),
        rule(t!("Overtime")).text(t!("Once you have won {level}, any level's victory lets you fly on until you fall. The horde grows to {horde}. Its kills and discoveries count, and each level keeps its best time.", level = EXTRA_MODES_LEVEL.name, horde = overtime_horde)),
        rule(t!("Challenges")).text(t!("SHARE on a result sends its card with a code. A friend opens its link, or pastes it under GOT A CODE, and races your score in the same battle, with no base.")),
        rule(t!("Daily Deal and seeds"))
            .text(t!("The Daily Deal is the same for everyone, without buildings, and changes at midnight UTC. Its first win pays ${credits}.", credits = DAILY_REWARD))
            .text(t!("A run from a typed [seed] pays nothing, and sets no records.")),
    ]
}
