//! Discoveries: a collection of face-down cards, each of which turns over to show a piece of story or an unlock. Any
//! battle can turn one, even a defeat, and none pays credits.

use super::Measure::{Battles, Kills};
use super::{EasterEggId, EnemyId, Feat, Measure, RelicId, Rules, WeaponId};
use crate::base::Text;

pub struct Discovery {
    pub requirement: Requirement,
    pub face: Face,
}

/// What turns a card over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Requirement {
    Reach(Measure, u32),
    Meet(EnemyId),
    Evolve(WeaponId),
    Find(EasterEggId),
}

/// What a card shows once it has been turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// The boss, and its story.
    Boss(EnemyId),
    /// One more relic becomes a stake, which is what a poker hand can win. The number counts from the first of
    /// `HandRules::stakes` that a new profile lacks.
    Stake(usize),
    /// The weapon's second form is unlocked.
    Form(WeaponId),
    /// A numbered page of the pilot's log.
    Log(u8, Text),
    EasterEgg(EasterEggId),
}

impl Face {
    /// The relic that this card makes a stake, if it is such a card.
    pub fn stake(self) -> Option<RelicId> {
        let Face::Stake(number) = self else { return None };
        let hands = Rules::current().hands.as_ref()?;
        hands.stakes.get(hands.open_stakes + number).copied()
    }
}

const fn boss(kind: EnemyId) -> Discovery {
    Discovery { requirement: Requirement::Meet(kind), face: Face::Boss(kind) }
}

/// The stake opens once `hands` poker hands have been played. A plan stores only how many stakes are open, so each must
/// take more hands than the one before.
const fn stake(number: usize, hands: u32) -> Discovery {
    Discovery {
        requirement: Requirement::Reach(Measure::Feat(Feat::Hands), hands),
        face: Face::Stake(number),
    }
}

const fn form(weapon: WeaponId) -> Discovery {
    Discovery { requirement: Requirement::Evolve(weapon), face: Face::Form(weapon) }
}

const fn log(page: u8, measure: Measure, target: u32, line: Text) -> Discovery {
    Discovery { requirement: Requirement::Reach(measure, target), face: Face::Log(page, line) }
}

const fn egg(id: EasterEggId) -> Discovery {
    Discovery { requirement: Requirement::Find(id), face: Face::EasterEgg(id) }
}

table!(DiscoveryId => Discovery {
    Warden "warden" => boss(EnemyId::Warden),
    StormEye "storm-eye" => boss(EnemyId::StormEye),
    Dreadnought "dreadnought" => boss(EnemyId::Dreadnought),
    BroodMother "brood-mother" => boss(EnemyId::BroodMother),
    SunEater "sun-eater" => boss(EnemyId::SunEater),
    Dealer "dealer" => boss(EnemyId::Dealer),
    Stake1 "stake-1" => stake(0, 3),
    Stake2 "stake-2" => stake(1, 7),
    Stake3 "stake-3" => stake(2, 12),
    Stake4 "stake-4" => stake(3, 18),
    Stake5 "stake-5" => stake(4, 25),
    Stake6 "stake-6" => stake(5, 33),
    Stake7 "stake-7" => stake(6, 42),
    Stake8 "stake-8" => stake(7, 60),
    Wing "wing" => form(WeaponId::GunBuddy),
    Fault "fault" => form(WeaponId::Earth),
    Eclipse "eclipse" => form(WeaponId::Dark),
    Sabre "sabre" => form(WeaponId::LaserBeam),
    Boomerang "boomerang" => form(WeaponId::RicochetDisk),
    Minefield "minefield" => form(WeaponId::MissilePod),
    Log1 "log-1" => log(1, Kills, 500, t!("Sent to deliver one letter. Nobody mentioned the war.")),
    // These pages count battles, won or lost, so that a player who keeps losing is never long without something new.
    Log2 "log-2" => log(2, Battles, 3, t!("They spell things when they fly. So far, nothing kind.")),
    Log3 "log-3" => log(3, Battles, 6, t!("Each time I fall, I wake in the hangar with a fresh hand.")),
    Log4 "log-4" => log(4, Battles, 9, t!("Asked the mechanic who shuffles the cards. He changed the subject.")),
    Log5 "log-5" => log(5, Battles, 12, t!("Eleven suns have gone out. The post still goes to all of them.")),
    Log6 "log-6" => log(6, Battles, 15, t!("Held the letter up to a star. It is one line long.")),
    Log7 "log-7" => log(7, Battles, 18, t!("The swarm is dealt cards too. I have seen it peek.")),
    Log8 "log-8" => log(8, Battles, 21, t!("Twelve ships, and not a low card among them. Who has the rest?")),
    Log9 "log-9" => log(9, Kills, 300_000, t!("Dreamt of green cloth, from one end of the sky to the other.")),
    Log10 "log-10" => log(10, Kills, 400_000, t!("Five [crowns] buy a seat at the table. It says so on the back of every card.")),
    Log11 "log-11" => log(11, Kills, 800_000, t!("It does not care who wins. It only likes to deal.")),
    Log12 "log-12" => log(12, Kills, 1_500_000, t!("Nothing to deliver today. Flew anyway.")),
    Beacon "beacon" => egg(EasterEggId::Beacon),
    Comet "comet" => egg(EasterEggId::Comet),
    Lifepod "lifepod" => egg(EasterEggId::Lifepod),
    Wednesday "wednesday" => egg(EasterEggId::Wednesday),
});
