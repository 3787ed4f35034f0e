//! Damage a second, against one big target and against a crowd. `--nocapture` prints the table.

use std::sync::LazyLock;

use roguecraft::content::{MASTERY_LEVEL, Table, WeaponId};

use crate::support::*;

const MEASURED_SECONDS: f32 = 30.0;

/// A weapon's damage a second, against each kind of target.
#[derive(Clone, Copy, Debug)]
struct Power {
    big_target: f32,
    crowd: f32,
}

impl Power {
    fn of(weapon: WeaponId, stage: u8) -> Power {
        let kit = Kit::of(weapon, stage);
        let rate = |range: Range| range.run(MEASURED_SECONDS).damage_by(weapon) / MEASURED_SECONDS;
        // The big target stands both near and far, so that neither short nor long weapons are at a disadvantage.
        Power {
            big_target: (rate(kit.giant(140.0)) + rate(kit.giant(260.0))) / 2.0,
            crowd: rate(kit.crowd()),
        }
    }

    /// Returns the geometric mean of the gains against the big target and against the crowd.
    fn gain_over(self, other: Power) -> f32 {
        (self.big_target / other.big_target * self.crowd / other.crowd).sqrt()
    }
}

/// Each weapon's power at each of its levels, and then evolved.
static TABLE: LazyLock<Vec<(WeaponId, [Power; EVOLVED as usize])>> = LazyLock::new(|| {
    let row = |weapon: WeaponId| {
        let stages = std::array::from_fn(|stage| Power::of(weapon, stage as u8 + 1));
        let cells = stages.map(|power| format!("{:5.0} /{:5.0}", power.big_target, power.crowd));
        println!("{:14}{}", weapon.name, cells.join("  |"));
        (weapon, stages)
    };
    WeaponId::all().map(row).collect()
});

#[test]
fn each_level_of_each_weapon_is_felt_and_is_nowhere_a_loss() {
    for (weapon, stages) in TABLE.iter() {
        for pair in stages[..MASTERY_LEVEL.into()].windows(2) {
            assert!(pair[1].gain_over(pair[0]) >= 1.35, "{weapon:?}: {pair:?}");
            assert!(
                pair[1].big_target >= pair[0].big_target && pair[1].crowd >= pair[0].crowd,
                "{weapon:?}: {pair:?}"
            );
        }
    }
}

#[test]
fn an_evolution_about_doubles_its_weapon_and_is_nowhere_a_loss() {
    for (weapon, [.., last, evolved]) in TABLE.iter() {
        assert!((1.6..2.9).contains(&evolved.gain_over(*last)), "{weapon:?}: {last:?} to {evolved:?}");
        assert!(evolved.big_target >= last.big_target && evolved.crowd >= last.crowd, "{weapon:?}");
    }
}

#[test]
fn no_weapon_is_the_best_or_far_the_worst_against_both_a_giant_and_a_crowd() {
    for stage in 0..EVOLVED.into() {
        let best = |of: fn(&Power) -> f32| TABLE.iter().map(|row| of(&row.1[stage])).fold(0.0, f32::max);
        let big_target = best(|power| power.big_target);
        let crowd = best(|power| power.crowd);
        for (weapon, stages) in TABLE.iter() {
            let own = stages[stage];
            assert!(
                own.big_target < big_target || own.crowd < crowd,
                "{weapon:?} is the best against both at stage {stage}"
            );
            assert!(
                own.big_target > big_target / 3.0 || own.crowd > crowd / 3.0,
                "{weapon:?} is useless at {stage}"
            );
        }
    }
}
