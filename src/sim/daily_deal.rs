//! The Daily Deal: what the date alone decides of a battle.

use std::fmt::{self, Display};

use super::{Occasion, Plan};
use crate::base::Random;
use crate::content::{DAILY_STAKES, LevelId, OddRuleId, RelicId, Rules, ShipId, Table, Tags};

/// The day of the first deal, 1 January 2027, in days since 1970.
const FIRST_DAY: u32 = 20_819;

// Each draw has a random stream of its own.
const SEED_STREAM: u32 = 300;
const SHIP_STREAM: u32 = 302;
const ZONE_STREAM: u32 = 303;
const RULE_STREAM: u32 = 304;
const STAKE_STREAM: u32 = 305;

/// What a plan needs, besides its seed, ship and level, to be a day's deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyDeal {
    /// Days since 1970, in UTC.
    pub day: u32,
    pub rule: OddRuleId,
}

/// Draws the day's row of a table, which is never that of the day before. Even days draw freely, and odd days avoid
/// both neighbours, so no day has to work through all that came before it.
fn draw<T: Table>(day: u32, stream: u32) -> T {
    let neighbours = (day % 2 == 1).then(|| [day - 1, day.wrapping_add(1)].map(|day| draw::<T>(day, stream)));
    let choices: Vec<T> = T::all().filter(|row| !neighbours.is_some_and(|rows| rows.contains(row))).collect();
    Random::new(day, stream).pick(&choices)
}

impl DailyDeal {
    pub fn day_of_number(number: u32) -> u32 {
        number.saturating_add(FIRST_DAY - 1)
    }

    /// The deal's number, counted from one. A device whose clock is set before `FIRST_DAY` gets a deal with none.
    fn number(self) -> Option<u32> {
        self.day.checked_sub(FIRST_DAY).map(|days| days + 1)
    }

    /// Draws the relics that a deal's hands are played for, from those that work with any weapon.
    pub fn stakes(seed: u32, rules: &Rules) -> [RelicId; DAILY_STAKES] {
        let suits_any_build = |id: &RelicId| !id.needs_a_salvo() && id.needed_tags() == Tags::NONE;
        let stakes = rules.hands.iter().flat_map(|hands| hands.stakes).map(|&id| rules.edition(id));
        let mut deck: Vec<_> = stakes.filter(suits_any_build).collect();
        let mut random = Random::new(seed, STAKE_STREAM);
        [(); _].map(|()| deck.swap_remove(random.below(deck.len())))
    }
}

/// Writes its title, such as "Daily Deal #4".
impl Display for DailyDeal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.number() {
            Some(number) => t!("Daily Deal #{number}", number).fmt(out),
            None => t!("Daily Deal").fmt(out),
        }
    }
}

impl Plan {
    /// The day's deal, which is the same for every player.
    pub fn daily(day: u32) -> Plan {
        let seed = Random::new(day, SEED_STREAM).bits();
        Plan {
            occasion: Occasion::Daily(day),
            deal: Some(DailyDeal { day, rule: draw(day, RULE_STREAM) }),
            ..Plan::new(seed, draw::<LevelId>(day, ZONE_STREAM), draw::<ShipId>(day, SHIP_STREAM))
        }
    }
}
