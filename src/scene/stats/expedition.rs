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
    let rules = [
        rule("The route")
            .text(format_args!("{ZONES_IN_A_ROUTE} zones, each of {SECTORS_IN_A_ZONE} sectors and a boss. Every zone's gates offer a shop, a key and a repair. One gate to each boss has a rule, and a relic for braving it."))
            .text("Buildings give nothing, and every weapon can drop. Ace's pickup radius grows with each zone cleared."),
        rule("Never dry").text(format_args!(
            "After {} s of fighting without a card or a relic, a relic comes to you.",
            Rules::current().fights.most_dry_ticks / TICKS_PER_SECOND
        )),
        rule("Never stuck")
            .text(format_args!("Stragglers and elites leave in time. After {} s a fight drops nothing more, newcomers grow fast, and a boss burns out.", Rules::current().fights.overlong_seconds)),
        rule("Credits").text(format_args!(
            "Enemies drop them, and they fade if left. A win pays ${}, and banks up to ${} of what is unspent.",
            ExpeditionId::Expedition.prize, Rules::current().expedition.most_banked
        )),
        rule("Loops").text(format_args!(
            "Before the last boss, one gate leads back to the first zone with your build. Enemies stay as strong as they were, times {} in hull and {} in damage.",
            Rules::current().expedition.loop_hull, Rules::current().expedition.loop_damage
        )),
        rule(nightmare.name).text(format_args!(
            "Opens with a first win, and pays ${}. Late enemies come from the start, with {} times the hull and {} times the damage.",
            nightmare.prize, nightmare.enemy_hull, nightmare.enemy_damage
        )),
    ];
    rules.into_iter().chain(SectorId::all().map(sector)).chain(ShrineId::all().map(shrine)).collect()
}

fn sector(id: SectorId) -> Entry {
    let entry = Entry::of(id.name, &id.art).aside("sector").text(format_args!("{}.", id.task()));
    match (id.reward, id.goal) {
        (_, Goal::Shrine) => {
            entry.note("Its gate costs a key. One of those that follow is drawn, and you may always leave.")
        }
        (None, _) => entry,
        (Some(rarity), _) => {
            let rules = SectorRuleId::all().filter(|_| id == SectorId::Challenge);
            let entry = entry.line(format_args!("Reward: {} or better.", rarity.name), rarity.tint().into());
            rules.fold(entry, |entry, rule| entry.note(format_args!("{}: {}.", rule.name, rule.text)))
        }
    }
}

fn shrine(id: ShrineId) -> Entry {
    let entry = Entry::of(id.name, &id.art).aside("shrine").text(id.describe());
    match id.price {
        Price::Free => entry,
        Price::Hull(share) => {
            entry.note(format_args!("Costs {}% of your maximum hull.", (share * 100.0) as u32))
        }
        Price::Credits(first) => entry.note(format_args!("Costs ${first} at first.")),
        Price::Key => entry.note("Costs a key."),
    }
}

pub fn relics() -> Vec<Entry> {
    let odds = list(Rarity::ladder().map(|rarity| format!("{} {}%", rarity.name, rarity.odds)), ", ");
    let cooldown = f32::from(Rules::current().ship.swerve_cooldown_ticks) / TICKS_PER_SECOND as f32;
    let rules = Entry::new("Relics", Colour::XP)
        .text(format_args!("Hands and expeditions give them. They take no slot. A duplicate raises the tier, up to {TOP_TIER}."))
        .text(format_args!("An expedition's drops are {odds}. Each zone cleared adds luck, and {} commons in a row force a rare or better.", Rules::current().rewards.dry_spell))
        .note(format_args!("A swerve is a sharp reversal at speed, at most once in {cooldown} s. A close kill is within a few ship lengths. Damage from relics grows with the enemies' hull."));
    let relic = |id: RelicId| {
        let tiers = list((2..=TOP_TIER).map(|tier| id.row().figure_at(tier)), ", then ");
        let entry = Entry::of(id.name, &id.art)
            .text(id.text_at(1))
            .aside(id.rarity.name)
            .note(format_args!("Higher tiers: {tiers}."));
        match id.curse_text() {
            Some(curse) => entry.line(format_args!("Curse: {curse}"), Colour::RED),
            None => entry,
        }
    };
    [rules].into_iter().chain(RelicId::all().map(relic)).collect()
}
