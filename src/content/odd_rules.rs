//! The odd rules, one of which alters each Daily Deal. Each asks for another way of flying, and most pair a drawback
//! with a bonus.

use super::EnemyId::*;
use super::trials::{DEATH_EXPLOSION, stage_of_only};
use super::{Effect, LevelId, Perk, RelicId, Rules, Stat, Trigger, seconds};
use crate::base::Text;

/// How many relics a Daily Deal's poker hands can win.
pub const DAILY_STAKES: usize = 3;

pub struct OddRule {
    pub name: Text,
    pub text: Text,
    pub perks: &'static [Perk],
    /// This multiplies the enemies' hull, to bring the day's battle back to the usual difficulty.
    toughness: f32,
    /// What the odd rule changes in the rules.
    change: fn(&mut Rules),
}

impl Rules {
    /// Adapts the rules to a Daily Deal in that level's zone.
    pub fn for_daily_deal(
        mut self,
        level: LevelId,
        rule: OddRuleId,
        stakes: [RelicId; DAILY_STAKES],
    ) -> Rules {
        let (level, rule) = (self.edition(level), self.edition(rule));
        self.campaign.paced_as = Some(self.campaign.daily_pacing);
        self.campaign.overtime = None;
        self.campaign.has_easter_eggs = false;
        if let Some(hands) = &mut self.hands {
            hands.daily_stakes = Some(stakes);
        }
        (rule.change)(&mut self);
        self.with_tougher_enemies(level.daily_hull * rule.toughness, self.campaign.daily_damage)
    }
}

const fn rule(name: Text, text: Text, toughness: f32) -> OddRule {
    OddRule { name, text, perks: &[], toughness, change: |_| {} }
}

table!(OddRuleId => OddRule {
    GlassCannon "glass-cannon" => OddRule {
        perks: &[Perk::boost(Stat::FireRate, 1.0), Perk::boost(Stat::MaxHull, -0.33)],
        ..rule(t!("Glass Cannon"), t!("You fire twice as fast, but have a third less [hull]."), 1.05)
    },
    SmashAndGrab "smash-and-grab" => OddRule {
        perks: &[Perk::boost(Stat::Xp, 1.0)],
        change: |rules| rules.pickups.shard_ticks = Some(seconds(4.0)),
        ..rule(t!("Smash and Grab"), t!("[XP] is worth double, but fades almost at once."), 1.15)
    },
    PressGang "press-gang" => OddRule {
        perks: &[Perk::on(Trigger::LargeKill, Effect::Raise(seconds(10.0)))],
        ..rule(t!("Press Gang"), t!("The larger enemies that you kill rise to fight for you."), 1.3)
    },
    Statues "statues" => OddRule {
        perks: &[Perk::boost(Stat::Calm, 1.5)],
        change: |rules| rules.punish_lingering_after(4.0),
        ..rule(t!("Statues"), t!("Hold still, and enemies crawl. Too long, and rocks fall."), 1.0)
    },
    BumperCars "bumper-cars" => OddRule {
        perks: &[Perk::boost(Stat::Ram, 2.0)],
        change: Rules::flank_shots,
        ..rule(t!("Bumper Cars"), t!("Ramming can't hurt you, but every shot comes in threes."), 1.15)
    },
    Giants "giants" => OddRule {
        perks: &[Perk::boost(Stat::EnemySize, 0.5), Perk::boost(Stat::Size, 1.0)],
        ..rule(t!("Giants"), t!("Enemies are huge, and so are your shots."), 1.1)
    },
    Stampede "stampede" => OddRule {
        perks: &[Perk::boost(Stat::EnemySpeed, 0.6)],
        ..rule(t!("Stampede"), t!("Enemies are far faster, and far frailer."), 0.65)
    },
    Blackout "blackout" => OddRule {
        perks: &[Perk::boost(Stat::Darkness, 1.0), Perk::boost(Stat::PickupRadius, 2.0)],
        ..rule(t!("Blackout"), t!("You see only what is near, but [XP] finds you from afar."), 1.0)
    },
    PowderKeg "powder-keg" => OddRule {
        change: |rules| rules.enemies.last_act = Some(DEATH_EXPLOSION),
        ..rule(t!("Powder Keg"), t!("Larger enemies explode as they die. Keep your distance."), 1.0)
    },
    Bloodhounds "bloodhounds" => OddRule {
        perks: &[Perk::boost(Stat::Speed, 0.25)],
        change: Rules::let_all_flocks_hunt,
        ..rule(t!("Bloodhounds"), t!("Every [flock] hunts you, and you are faster than ever."), 1.0)
    },
    HighTable "high-table" => OddRule {
        change: |rules| rules.director.elite_pace *= 3.0,
        ..rule(t!("High Table"), t!("[Elites] come three times as often, each with its chest."), 1.2)
    },
    Matador "matador" => OddRule {
        perks: &[Perk::on(Trigger::NearMiss, Effect::Ring)],
        change: |rules| rules.director.stages = const { &[stage_of_only(&[(Hunter, 1.0), (Drone, 4.0)])] },
        ..rule(t!("Matador"), t!("Hunters charge. Dodge one closely to set off a blast."), 1.0)
    },
});
