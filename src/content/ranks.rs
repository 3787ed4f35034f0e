//! The difficulty ranks, which are named after playing cards. Each adds its rule to those of the ranks below it.

use super::rules::ramp;
use super::{Act, EnemyId, LevelId, Rules, Table, seconds};
use crate::base::Text;
use crate::base::document::excerpt;

/// A ship opens its next rank by winning this level, or a later one, at the highest rank that it has.
pub const CLIMBING_LEVEL: LevelId = LevelId::OverwhelmingForce;
/// The number of the lowest rank.
const FIRST_NUMBER: usize = 2;

pub struct Rank {
    pub name: Text,
    pub text: Text,
    /// What the rank changes in the rules.
    pub change: fn(&mut Rules),
}

const fn rank(name: Text, text: Text, change: fn(&mut Rules)) -> Rank {
    Rank { name, text, change }
}

table!(RankId => Rank {
    Two "two" => rank(t!(in "difficulty rank", "Two"), t!("The battle as it is."), |_| {}),
    Three "three" => rank(t!(in "difficulty rank", "Three"), t!("[Flocks] hunt you, and turn more sharply."), Rules::let_all_flocks_hunt),
    Four "four" => rank(t!(in "difficulty rank", "Four"), t!("An aimed shot comes with one to each side."), Rules::flank_shots),
    Five "five" => rank(t!(in "difficulty rank", "Five"), t!("[XP] fades if you leave it lying."), |rules| rules.pickups.shard_ticks = Some(seconds(9.0))),
    Six "six" => rank(t!(in "difficulty rank", "Six"), t!("[Elites] come in pairs, with one chest between them."), Rules::pair_elites),
    Seven "seven" => rank(t!(in "difficulty rank", "Seven"), t!("Asteroids fall on you as soon as you linger."), |rules| {
        rules.punish_lingering_after(4.0)
    }),
    Eight "eight" => rank(t!(in "difficulty rank", "Eight"), t!("Larger enemies burst into mites as they die."), Rules::hatch_mites),
    Nine "nine" => rank(t!(in "difficulty rank", "Nine"), t!("Repair kits drift in only when you are nearly dead."), |rules| rules.director.repair_paces = [0.0, 2.0]),
    Ten "ten" => rank(t!(in "difficulty rank", "Ten"), t!("The boss regrows its guns as it mends."), |rules| rules.bosses.regrows_parts = true),
    Jack "jack" => rank(t!(in "difficulty rank", "Jack"), t!("Rings and walls follow one another, even beside the boss."), |rules| {
        rules.hurry_peaks();
        rules.flocks.crowd.peaks_meet_bosses = true;
        // Elites come no more often than before, or their chests would make this rank easier than the last.
        rules.flocks.crowd.elite_peak_weight = 0.12;
    }),
    Queen "queen" => rank(t!(in "difficulty rank", "Queen"), t!("A hit scrambles your aim."), |rules| rules.ship.hit_scramble_ticks = seconds(1.2)),
    King "king" => rank(t!(in "difficulty rank", "King"), t!("Each deal has one card fewer."), |rules| rules.cards.offered -= 1),
    Ace "ace" => rank(t!(in "difficulty rank", "Ace"), t!("The horde no longer makes way for the boss."), |rules| {
        rules.flocks.crowd.boss_share = 1.0;
        rules.bosses.escort_hull = 1.0;
    }),
});

impl RankId {
    /// The rank's sign, as it appears in the corner of a playing card.
    pub fn sign(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][usize::from(self.steps())]
    }

    /// How many steps this rank is above the lowest.
    pub fn steps(self) -> u8 {
        self.index() as u8
    }

    /// The prize for a ship's first win at this rank.
    pub fn credits(self) -> u32 {
        if self.steps() > 0 { 25 } else { 0 }
    }

    /// The rank's entry in a list of a battle's conditions. The lowest rank has none.
    pub fn mention(self) -> Option<String> {
        (self.steps() > 0).then(|| t!("[rank] {rank}", rank = self.name).to_string())
    }

    /// The rank this many steps above the lowest, or the highest if there are too few.
    pub fn at(steps: u8) -> RankId {
        RankId::ALL[usize::from(steps).min(RankId::COUNT - 1)]
    }

    /// Parses a rank's number, counted as in cards, where the Jack is 11. The error names the valid choices.
    pub fn from_number(text: &str) -> Result<RankId, String> {
        let rank =
            text.parse().ok().and_then(|number: usize| RankId::ALL.get(number.checked_sub(FIRST_NUMBER)?));
        let last = FIRST_NUMBER + RankId::COUNT - 1;
        rank.copied().ok_or_else(|| {
            t!(
                "'{text}' is not a rank from {first} to {last}",
                text = excerpt(text),
                first = FIRST_NUMBER,
                last
            )
            .to_string()
        })
    }
}

/// Ranks, trials and odd rules share these changes.
impl Rules {
    pub(super) fn let_all_flocks_hunt(&mut self) {
        self.flocks.all_hunt = true;
        self.flocks.turn_rate *= 2.0;
    }

    /// Turns each single aimed shot of an enemy into a fan of three.
    pub(super) fn flank_shots(&mut self) {
        self.enemies.flanking_arc = Some(0.7);
    }

    pub(super) fn pair_elites(&mut self) {
        self.director.elites_at_once = 2;
        self.enemies.elites_share_a_chest = true;
    }

    /// Makes asteroids fall on a ship that has stayed in one spot for `patience_seconds`.
    pub(super) fn punish_lingering_after(&mut self, patience_seconds: f32) {
        let ticks = seconds(patience_seconds).into();
        self.campaign.lingering.patience_ticks = ticks;
        self.campaign.lingering.period_ticks = ticks;
    }

    pub(super) fn hatch_mites(&mut self) {
        self.enemies.last_act = Some(Act::Split(EnemyId::Mite, 3));
    }

    /// Sends the special formations, each a `Peak`, more often, and no longer thins the crowd after one.
    pub(super) fn hurry_peaks(&mut self) {
        self.flocks.crowd.peak_gap_seconds = ramp(10.0, 15.0);
        self.flocks.crowd.breath_share = 1.0;
    }
}
