//! Set pieces, which are short scripted events. Each zone has two, and one of them comes halfway through its level, on
//! top of the stream.

use super::hulks::{self, Hulk};
use super::{EnemyId, FeatureId, Harm, Marking, Peak, Place, seconds};
use crate::base::Text;

pub const SET_PIECE_TICKS: u32 = seconds(20.0) as u32;

#[derive(Debug)]
pub struct SetPiece {
    pub name: Text,
    pub text: Text,
    /// This multiplies the number of enemies that the director keeps in view.
    pub crowd: f32,
    /// This multiplies the pace of the zone's rule. At zero the rule is paused.
    pub rule_pace: f32,
    pub script: &'static [Step],
}

/// Something that a set piece does `times` times, `period_ticks` apart.
#[derive(Debug)]
pub struct Step {
    pub first_tick: u16,
    pub period_ticks: u16,
    pub times: u16,
    pub deed: Deed,
}

impl Step {
    pub fn is_due(&self, tick: u32) -> bool {
        let period = u32::from(self.period_ticks);
        let since = tick.checked_sub(self.first_tick.into());
        since.is_some_and(|since| since.is_multiple_of(period) && since / period < self.times.into())
    }
}

/// What one step of a set piece does.
#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Peak(Peak),
    /// This many enemies march in abreast, with one gap.
    Rank(EnemyId, u16),
    /// A mark is aimed at each ship. The feature is recorded as the cause of its damage.
    Strike(FeatureId, Marking),
    /// The feature appears in the upper arena, clear of the ships.
    Feature(FeatureId),
    Hulk(Hulk),
}

/// Makes a step that starts at `first` seconds, and comes again every `period` seconds.
const fn repeated(first: f32, period: f32, times: u16, deed: Deed) -> Step {
    Step { first_tick: seconds(first), period_ticks: seconds(period), times, deed }
}

const fn once(at_seconds: f32, deed: Deed) -> Step {
    repeated(at_seconds, 1.0, 1, deed)
}

const fn blast(by: FeatureId, place: Place, radius: f32) -> Deed {
    Deed::Strike(by, Marking::once(Harm::Explosion, place, radius, 16.0))
}

// `repeated` takes the seconds until the first time, the seconds between times, the number of times, and the deed.
table!(SetPieceId => SetPiece {
    MeteorShower "meteor-shower" => SetPiece {
        name: t!("Meteor shower"),
        text: t!("Keep out of the circles. Lead the enemy into them."),
        crowd: 1.0,
        rule_pace: 1.0,
        script: &[repeated(1.5, 0.5, 35, blast(FeatureId::Asteroid, Place::NearShip(330.0), 62.0))],
    },
    Checkpoints "checkpoints" => SetPiece {
        name: t!("Checkpoints"),
        text: t!("Five walls. Each has a gap."),
        crowd: 0.25,
        rule_pace: 1.0,
        script: &[repeated(0.5, 3.8, 5, Deed::Peak(Peak::Wall))],
    },
    Hurricane "hurricane" => SetPiece {
        name: t!("Hurricane"),
        text: t!("The wind doubles, and the eye runs. Keep up with it."),
        crowd: 0.8,
        rule_pace: 1.8,
        script: &[repeated(2.0, 7.0, 3, Deed::Rank(EnemyId::Kite, 4))],
    },
    DryLightning "dry-lightning" => SetPiece {
        name: t!("Dry lightning"),
        text: t!("The wind drops, and the sky strikes in lines."),
        crowd: 0.7,
        rule_pace: 0.0,
        script: &[
            repeated(2.0, 1.8, 10, blast(FeatureId::IonCloud, Place::Lane, 34.0)),
            repeated(6.5, 3.6, 4, blast(FeatureId::IonCloud, Place::Row, 30.0)),
            repeated(1.0, 4.0, 2, Deed::Feature(FeatureId::IonCloud)),
        ],
    },
    Trench "trench" => SetPiece {
        name: t!("The trench"),
        text: t!("A capital ship, with one way through."),
        crowd: 0.6,
        rule_pace: 0.0,
        script: &[
            once(0.5, Deed::Hulk(hulks::TRENCH[0])),
            once(3.6, Deed::Hulk(hulks::TRENCH[1])),
            once(6.6, Deed::Hulk(hulks::TRENCH[2])),
        ],
    },
    PowderConvoy "powder-convoy" => SetPiece {
        name: t!("Powder convoy"),
        text: t!("Shoot the gold $ while their escort is close."),
        crowd: 1.0,
        rule_pace: 0.0,
        script: &[
            repeated(0.5, 2.6, 6, Deed::Hulk(hulks::POWDER_BARGE)),
            repeated(2.0, 6.0, 3, Deed::Rank(EnemyId::Gunboat, 4)),
        ],
    },
    HoneyFlow "honey-flow" => SetPiece {
        name: t!("Honey flow"),
        text: t!("The comb races in. Burn one wall, and then the other."),
        crowd: 1.1,
        rule_pace: 3.0,
        script: &[],
    },
    Swarming "swarming" => SetPiece {
        name: t!("Swarming"),
        text: t!("Nests open, and rings close. Each ring has a gap."),
        crowd: 0.4,
        rule_pace: 0.3,
        script: &[
            repeated(0.5, 2.0, 4, Deed::Feature(FeatureId::Nest)),
            repeated(2.0, 6.0, 3, Deed::Peak(Peak::ClosingRing)),
        ],
    },
    SolarStorm "solar-storm" => SetPiece {
        name: t!("Solar storm"),
        text: t!("Flare follows flare. Run from shadow to shadow."),
        crowd: 0.8,
        rule_pace: 10.0,
        script: &[],
    },
    Firewalk "firewalk" => SetPiece {
        name: t!("Firewalk"),
        text: t!("Vents burn their lanes, and barges leave lava."),
        crowd: 0.5,
        rule_pace: 0.0,
        script: &[
            repeated(0.5, 1.3, 4, Deed::Feature(FeatureId::FlareVent)),
            repeated(2.0, 8.0, 2, Deed::Rank(EnemyId::MagmaBarge, 2)),
        ],
    },
});
