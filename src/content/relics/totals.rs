//! The labels of the running totals that tell the player what each relic has done so far.

use super::Relic;
use crate::base::Text;
use crate::content::{Effect, Perk, Stat, Trigger};

impl Relic {
    /// Whether the relic does damage of its own, which is then what its total counts.
    pub fn attacks(&self) -> bool {
        use Stat::{Execute, Gunners, Lasso, LiveWire, Ram, Rollers, WreckingBall};
        match self.main_perk() {
            Perk::On(_, _, effect) => effect.does_damage(),
            Perk::Boost(modifier) | Perk::Per(_, modifier) => {
                matches!(modifier.stat, Gunners | Rollers | Execute | Ram | Lasso | WreckingBall | LiveWire)
            }
        }
    }

    /// Returns the label of the relic's total, such as "Hull mended".
    pub fn total_label(&self) -> Text {
        match self.main_perk() {
            _ if self.attacks() => t!("Damage done"),
            Perk::Boost(modifier)
            | Perk::Per(_, modifier)
            | Perk::On(_, _, Effect::Burst(modifier, _) | Effect::Grow(modifier, _)) => {
                stat_label(modifier.stat)
            }
            Perk::On(trigger, _, Effect::Waive) => waiver_label(trigger),
            Perk::On(_, _, effect) => effect_label(effect),
        }
    }
}

fn stat_label(stat: Stat) -> Text {
    match stat {
        Stat::Hull | Stat::Plates => t!("Hull added"),
        Stat::Toughness => t!("Damage stopped"),
        Stat::Speed => t!("Extra screens flown"),
        Stat::Xp => t!("XP added"),
        Stat::Calm => "Seconds slowed",
        Stat::Luck => "Draws weighted",
        Stat::Fetchers => "Pickups fetched",
        Stat::RepairKits => "Kits bettered",
        Stat::CreditTime => "Drops kept",
        Stat::CreditDrops => "Credits dropped",
        Stat::Discount => "Credits saved",
        Stat::ShopSize => "Relics stocked",
        Stat::Restocks => "Restocks given",
        Stat::RewardRerolls => "Rerolls given",
        Stat::FreeWares => "Free wares offered",
        Stat::Mirror => "Salvos mirrored",
        _ => "Damage added",
    }
}

/// Labels an `Effect::Waive`, which cancels what its trigger would cost.
fn waiver_label(trigger: Trigger) -> Text {
    match trigger {
        Trigger::Fired => t!("Salvos hurried"),
        Trigger::Hit => t!("Hits blocked"),
        Trigger::ComboBroken => t!("Combos saved"),
        Trigger::KeySpent => t!("Keys kept"),
        Trigger::CurseTaken => "Curses dodged",
        Trigger::Purchase => "Free purchases",
        _ => "Picks added",
    }
}

fn effect_label(effect: Effect) -> Text {
    match effect {
        Effect::Mend(_) => t!("Hull mended"),
        Effect::Shield(_) => t!("Shields given"),
        Effect::Rescue(..) => t!("Deaths cheated"),
        Effect::Pay(_) => t!("Credits paid"),
        Effect::DropCredits(_) => "Credits dropped",
        Effect::DropSupplies(_) | Effect::Repeat => "Pickups added",
        Effect::DropRelic => "Relics found",
        Effect::SupplyAsteroids(_) => "Asteroids called",
        Effect::CopyMods(_) => "Modifiers given",
        Effect::Salvo => "Kills that fired",
        Effect::Recharge => "Salvos hurried",
        Effect::Raise(_) => "Allies raised",
        Effect::Ring | Effect::Chill(..) => "Rings sent",
        Effect::DrawIn => "Sweeps made",
        _ => "Times it worked",
    }
}
