//! The codex's chapters on expeditions and their relics.

use crate::content::{
    ExpeditionId, Goal, Price, Rarity, RelicId, Rules, SECTORS_IN_A_ZONE, SectorId, SectorRuleId, ShrineId,
    TICKS_PER_SECOND, TOP_TIER, Table, ZONES_IN_A_ROUTE,
};
use crate::scene::book::Entry;
use crate::view::{Colour, list};

pub fn entries() -> Vec<Entry> {
    let rule = |title| Entry::new(title, Colour::XP);
    let nightmare = ExpeditionId::Nightmare;
    let sectors = t!("{n} [sector]" | "{n} [sectors]", n = SECTORS_IN_A_ZONE);
    let rules = [
        rule(t!("The route"))
            .text(t!("{n} zone, each of {sectors} and a boss. Every zone's gates offer a shop, a key and a repair. One gate to each boss has a rule, and a [relic] for braving it." | "{n} zones, each of {sectors} and a boss. Every zone's gates offer a shop, a key and a repair. One gate to each boss has a rule, and a [relic] for braving it.", n = ZONES_IN_A_ROUTE, sectors))
            .text(t!("Buildings give nothing, and every weapon can drop. Ace's pickup radius grows with each zone cleared.")),
        rule(t!("Never dry")).text(t!("After {seconds} s of fighting without a card or a [relic], a relic comes to you.", seconds = Rules::current().fights.most_dry_ticks / TICKS_PER_SECOND)),
        rule(t!("Never stuck"))
            .text(t!("Stragglers and [elites] leave in time. After {seconds} s a fight drops nothing more, newcomers grow fast, and a boss burns out.", seconds = Rules::current().fights.overlong_seconds)),
        rule(t!("Credits")).text(t!("Enemies drop them, and they fade if left. A win pays ${prize}, and banks up to ${most_banked} of what is unspent.", prize = ExpeditionId::Expedition.prize, most_banked = Rules::current().expedition.most_banked)),
        rule(t!("Loops")).text(t!("Before the last boss, one gate leads back to the first zone with your build. Enemies stay as strong as they were, times {hull} in [hull] and {damage} in damage.", hull = Rules::current().expedition.loop_hull, damage = Rules::current().expedition.loop_damage)),
        rule(nightmare.name).text(t!("Opens with a first win, and pays ${prize}. Late enemies come from the start, with {hull} times the [hull] and {damage} times the damage.", prize = nightmare.prize, hull = nightmare.enemy_hull, damage = nightmare.enemy_damage)),
    ];
    rules.into_iter().chain(SectorId::all().map(sector)).chain(ShrineId::all().map(shrine)).collect()
}

fn sector(id: SectorId) -> Entry {
    let entry = Entry::of(id.name, &id.art)
        .aside(t!(in "heading in the codex", "sector"))
        .text(t!("{sentence}.", sentence = id.task()));
    match (id.reward, id.goal) {
        (_, Goal::Shrine) => entry
            .note(t!("Its gate costs a key. One of those that follow is drawn, and you may always leave.")),
        (None, _) => entry,
        (Some(rarity), _) => {
            let rules = SectorRuleId::all().filter(|_| id == SectorId::Challenge);
            let entry =
                entry.line(t!("Reward: {rarity} or better.", rarity = rarity.name), rarity.tint().into());
            rules.fold(entry, |entry, rule| entry.note(format_args!("{}: {}.", rule.name, rule.text)))
        }
    }
}

fn shrine(id: ShrineId) -> Entry {
    let entry = Entry::of(id.name, &id.art).aside(t!("shrine")).text(id.describe());
    match id.price {
        Price::Free => entry,
        Price::Hull(share) => {
            entry.note(t!("Costs {share}% of your maximum [hull].", share = (share * 100.0) as u32))
        }
        Price::Credits(first) => entry.note(t!("Costs ${price} at first.", price = first)),
        Price::Key => entry.note(t!("Costs a key.")),
    }
}

pub fn relics() -> Vec<Entry> {
    let odds = list(Rarity::ladder().map(|rarity| format!("{} {}%", rarity.name, rarity.odds)), ", ");
    let cooldown = f32::from(Rules::current().ship.swerve_cooldown_ticks) / TICKS_PER_SECOND as f32;
    let rules = Entry::new(t!("Relics"), Colour::XP)
        .text(t!("[Hands] and expeditions give them. They take no slot. A duplicate raises the [tier], up to {top_tier}.", top_tier = TOP_TIER))
        .text(t!("An expedition's drops are {odds}. Each zone cleared adds luck, and {n} common in a row forces a rare or better." | "An expedition's drops are {odds}. Each zone cleared adds luck, and {n} commons in a row force a rare or better.", n = Rules::current().rewards.dry_spell, odds))
        .note(t!("A [swerve] is a sharp reversal at speed, at most once in {seconds} s. A close kill is within a few ship lengths. Damage from [relics] grows with the enemies' [hull].", seconds = cooldown));
    let relic = |id: RelicId| {
        let tiers = list((2..=TOP_TIER).map(|tier| id.row().figure_at(tier)), t!(", then "));
        let entry = Entry::of(id.name, &id.art)
            .text(id.text_at(1))
            .aside(id.rarity.name)
            .note(t!("Higher [tiers]: {tiers}.", tiers));
        match id.curse_text() {
            Some(curse) => entry.line(t!("Curse: {curse}", curse), Colour::RED),
            None => entry,
        }
    };
    [rules].into_iter().chain(RelicId::all().map(relic)).collect()
}
