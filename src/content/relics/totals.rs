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
        Stat::Hull | Stat::Plates => t!("[Hull] added"),
        Stat::Toughness => t!("Damage stopped"),
        Stat::Speed => t!("Extra screens flown"),
        Stat::Xp => t!("[XP] added"),
        Stat::Calm => t!("Seconds slowed"),
        Stat::Luck => t!("Draws weighted"),
        Stat::Fetchers => t!("Pickups fetched"),
        Stat::RepairKits => t!("Kits bettered"),
        Stat::CreditTime => t!("Drops kept"),
        Stat::CreditDrops => t!("Credits dropped"),
        Stat::Discount => t!("Credits saved"),
        Stat::ShopSize => t!("[Relics] stocked"),
        Stat::Restocks => t!("Restocks given"),
        Stat::RewardRerolls => t!("[Rerolls] given"),
        Stat::FreeWares => t!("Free wares offered"),
        Stat::Mirror => t!("Salvos mirrored"),
        _ => t!("Damage added"),
    }
}

/// Labels an `Effect::Waive`, which cancels what its trigger would cost.
fn waiver_label(trigger: Trigger) -> Text {
    match trigger {
        Trigger::Fired => t!("Salvos hurried"),
        Trigger::Hit => t!("Hits blocked"),
        Trigger::ComboBroken => t!("Combos saved"),
        Trigger::KeySpent => t!("Keys kept"),
        Trigger::CurseTaken => t!("Curses dodged"),
        Trigger::Purchase => t!("Free purchases"),
        _ => t!("Picks added"),
    }
}

fn effect_label(effect: Effect) -> Text {
    match effect {
        Effect::Mend(_) => t!("[Hull] mended"),
        Effect::Shield(_) => t!("[Shields] given"),
        Effect::Rescue(..) => t!("Deaths cheated"),
        Effect::Pay(_) => t!("Credits paid"),
        Effect::DropCredits(_) => t!("Credits dropped"),
        Effect::DropSupplies(_) | Effect::Repeat => t!("Pickups added"),
        Effect::DropRelic => t!("[Relics] found"),
        Effect::SupplyAsteroids(_) => t!("Asteroids called"),
        Effect::CopyMods(_) => t!("Modifiers given"),
        Effect::Salvo => t!("Kills that fired"),
        Effect::Recharge => t!("Salvos hurried"),
        Effect::Raise(_) => t!("[Allies] raised"),
        Effect::Ring | Effect::Chill(..) => t!("Rings sent"),
        Effect::DrawIn => t!("Sweeps made"),
        _ => t!("Times it worked"),
    }
}
