//! The rules of ships: how they fly and are hurt, and how their builds grow.

use super::Ramp;
use crate::content::Perk;
use crate::content::RelicId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShipRules {
    pub seconds_to_full_speed: f32,
    /// The ship follows a dragging finger at up to this multiple of its speed.
    pub drag_pace: f32,
    /// This multiplies the speed of a ship in a web.
    pub web_pace: f32,
    /// A ship that stays within this distance of one spot counts as still, since a thumb trembles.
    pub tremble: f32,
    /// A swerve is a reversal of course within `swerve_ticks`, at no less than this share of the ship's speed both
    /// before and after.
    pub swerve_pace: f32,
    pub swerve_ticks: u16,
    pub swerve_cooldown_ticks: u16,
    /// How long the ship can't be hurt after a hit.
    pub hit_safety_ticks: u16,
    /// How long the ship is safe after a card or a pause.
    pub return_safety_ticks: u16,
    /// A pause gives that safety at most once in this long, or pausing over and over would make the ship invulnerable.
    pub pause_safety_gap_ticks: u16,
    /// A ship holds at most this many shields, since no more could be made out round it.
    pub most_shields: u8,
    /// However many defences a ship has, at least this share of each hit gets through.
    pub least_damage_taken: f32,
    /// The largest share of a hit that armor stops. Flocks do so little that it would otherwise make them harmless.
    pub most_stopped_by_armor: f32,
    /// How many stacks of corrosion a ship can have. They last `corrosion_ticks` from the latest.
    pub most_corrosion: u8,
    pub corrosion_ticks: u16,
    /// What each stack adds to the damage of a hit.
    pub damage_per_corrosion: f32,
    /// How long `Harm::Scramble` sends the ship's shots astray.
    pub scramble_ticks: u16,
    /// A hit on the hull also scrambles the ship's shots for this long.
    pub hit_scramble_ticks: u16,
    /// What each hull plate adds to the maximum hull.
    pub plate_hull: f32,
    /// The share of the hull that a repair kit mends.
    pub repair_share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct XpRules {
    /// This multiplies the XP that an elite drops.
    pub elite_factor: f32,
    /// The XP for breaking a rock, before the level's difficulty multiplies it.
    pub per_rock: f32,
    pub campaign: XpCurve,
    /// This is added to `campaign.bend` for each minute past three that the battle is set to last.
    pub bend_per_minute: f32,
    /// Each level-up past the first `crest_cards` costs a further `crest_share` of its usual XP. Otherwise a player
    /// with every building would become too strong for the last levels.
    pub crest_cards: u32,
    pub crest_share: f32,
    /// An expedition's curve is slow enough that the build is complete only in the last zones.
    pub expedition: XpCurve,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ComboRules {
    /// The counts at which the combo steps up, each with the share of XP that it adds.
    pub steps: &'static [(u32, f32)],
    /// Past the last of `steps`, there is a step at each multiple of this.
    pub later_steps: u32,
    /// Each step of the combo sends out a ring, which clears flocks and hostile shots. These are its reach and its
    /// speed.
    pub ring_radius: f32,
    pub ring_speed: f32,
    /// No ring goes out this soon after losing hull, or a player could break the combo on purpose to earn the early
    /// steps' rings again.
    pub ring_rest_ticks: u32,
    /// A hostile shot that passes this near the ship adds `near_miss` to the combo.
    pub near_miss_radius: f32,
    pub near_miss: u32,
    /// The share of the combo that is left after a hit on a shield.
    pub kept_by_a_shield: f32,
}

impl ComboRules {
    /// Returns what multiplies the score at this combo: one, and one more for each step up to it.
    pub fn multiplier_at(&self, combo: u32) -> u32 {
        let listed = self.steps.iter().take_while(|&&(step, _)| step <= combo).count() as u32;
        let last = self.steps.last().map_or(0, |&(step, _)| step);
        1 + listed + (combo / self.later_steps).saturating_sub(last / self.later_steps)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardRules {
    /// How many cards a level-up offers.
    pub offered: usize,
    /// This and `banishes` are how many a battle starts with, before the ship's stats.
    pub rerolls: u8,
    pub banishes: u8,
    /// The odds that a card's draw favours the items that suit the build.
    pub lean_odds: f32,
    /// In such a draw, this multiplies the weight of the ship's own weapon, and of the passive that it needs to evolve.
    pub own_lean: f32,
    /// Once a weapon has three stars, the passive that evolves it is offered at least once in this many offers.
    pub partner_within: u8,
    /// Whether a battle's first deal offers a weapon from the Research Lab.
    pub shows_research: bool,
    /// A weapon's stars are its levels, and one past the third is called forged. These are the odds that a forged star
    /// is offered in place of a card that leads to no evolution.
    pub forged_odds: f32,
    /// What each star past the third gives a weapon.
    pub forged: &'static [Perk],
    /// What skipping a level-up's cards pays.
    pub skip_credits: u32,
    /// This and `spare_damage` are what a level-up gives when nothing is left to upgrade.
    pub spare_credits: u32,
    pub spare_damage: f32,
    /// How many prizes a chest can hold, each with its weight.
    pub chest_sizes: &'static [(u8, f32)],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RewardRules {
    /// After this many common draws in a row, the next is rare or better.
    pub dry_spell: u8,
    /// What each zone cleared adds to `Stat::Luck`, which favours rarer relics.
    pub luck_per_zone: f32,
    /// The odds that a `Reward::Treasure` is legendary, rather than epic.
    pub legendary_treasure_odds: f32,
    /// The odds that the last card of a sector's reward is a weapon modifier instead.
    pub mod_odds: f32,
    /// The odds that the last card of an epic reward is a greed relic.
    pub greed_odds: f32,
    /// A companion comes up among rare relics this many times as often as one of them.
    pub companion_weight: f32,
    /// This multiplies the weight of a relic that is already held, so that tiers rise and one run differs from the
    /// next.
    pub held_weight: f32,
    /// In the last zone, this multiplies the odds of a relic that needs time to pay off.
    pub late_investment_weight: f32,
    /// One offer or shop has at most this many relics that make money.
    pub most_money_relics: usize,
    /// The first reward is drawn from these.
    pub openers: &'static [RelicId],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CompanionRules {
    pub speed: f32,
    /// A fetching companion sends a pickup to the ship once it is this near it.
    pub grab_radius: f32,
    pub gun_period_ticks: u16,
    pub gun_reach: f32,
    pub gun_damage: f32,
    /// A rolling companion does `roll_damage` to what it touches once in this many ticks.
    pub roll_period_ticks: u32,
    pub roll_damage: f32,
    /// A rolling companion's radius at first, and at most.
    pub roller_radius: Ramp,
    /// What each kill adds to that radius.
    pub roller_growth: f32,
}

/// The figures of the tackle that relics tie to a ship: the lasso, the wrecking ball and the live wire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TackleRules {
    /// Each piece of tackle strikes once in this many ticks.
    pub period_ticks: u32,
    /// A lasso closes once the ship comes this near its own rope, if the loop has `least_loop_area`.
    pub knot_reach: f32,
    pub least_loop_area: f32,
    /// How long a closed loop holds.
    pub noose_ticks: u16,
    pub chain_length: f32,
    /// The ball's acceleration for each unit that its chain is stretched.
    pub chain_stiffness: f32,
    /// The share of its speed that the ball keeps in a tick.
    pub swing_kept: f32,
    pub ball_radius: f32,
    /// At this speed the ball does its listed damage and `ball_knockback`. Both grow with its speed.
    pub ball_speed: f32,
    pub ball_knockback: f32,
    pub wire_radius: f32,
}

/// What a level-up costs in XP. After `n` level-ups, the next costs about `first + step * n + bend * n * n`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct XpCurve {
    pub first: f32,
    pub step: f32,
    pub bend: f32,
}
