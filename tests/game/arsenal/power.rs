//! Damage a second, against one big target and against a crowd. `--nocapture` prints the table.

use std::sync::LazyLock;

use roguecraft::content::{MASTERY_LEVEL, Table, WeaponId};

use crate::support::*;

const TIME: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
struct Power {
    giant: f32,
    crowd: f32,
}

impl Power {
    fn of(weapon: WeaponId, stage: u8) -> Power {
        let kit = Kit::of(weapon, stage);
        let rate = |range: Range| range.run(TIME).damage_by(weapon) / TIME;
        // The giant stands both near and far, so that neither short nor long weapons are at a disadvantage.
        Power { giant: (rate(kit.giant(140.0)) + rate(kit.giant(260.0))) / 2.0, crowd: rate(kit.crowd()) }
    }

    /// Returns the geometric mean of the gains against the giant and against the crowd.
    fn over(self, other: Power) -> f32 {
        (self.giant / other.giant * self.crowd / other.crowd).sqrt()
    }
}

static TABLE: LazyLock<Vec<(WeaponId, [Power; EVOLVED as usize])>> = LazyLock::new(|| {
    let row = |weapon: WeaponId| {
        let stages = std::array::from_fn(|stage| Power::of(weapon, stage as u8 + 1));
        let cells = stages.map(|power| format!("{:5.0} /{:5.0}", power.giant, power.crowd));
        println!("{:14}{}", weapon.name, cells.join("  |"));
        (weapon, stages)
    };
    WeaponId::all().map(row).collect()
});

#[test]
fn each_level_of_each_weapon_is_felt_and_is_nowhere_a_loss() {
    for (weapon, stages) in TABLE.iter() {
        for pair in stages[..MASTERY_LEVEL.into()].windows(2) {
            assert!(pair[1].over(pair[0]) >= 1.35, "{weapon:?}: {pair:?}");
            assert!(pair[1].giant >= pair[0].giant && pair[1].crowd >= pair[0].crowd, "{weapon:?}: {pair:?}");
        }
    }
}

#[test]
fn an_evolution_about_doubles_its_weapon_and_is_nowhere_a_loss() {
    for (weapon, [.., last, evolved]) in TABLE.iter() {
        assert!((1.6..2.9).contains(&evolved.over(*last)), "{weapon:?}: {last:?} to {evolved:?}");
        assert!(evolved.giant >= last.giant && evolved.crowd >= last.crowd, "{weapon:?}");
    }
}

#[test]
fn no_weapon_is_the_best_or_far_the_worst_against_both_a_giant_and_a_crowd() {
    for stage in 0..EVOLVED.into() {
        let best = |of: fn(&Power) -> f32| TABLE.iter().map(|row| of(&row.1[stage])).fold(0.0, f32::max);
        let giant = best(|power| power.giant);
        let crowd = best(|power| power.crowd);
        for (weapon, stages) in TABLE.iter() {
            let own = stages[stage];
            assert!(own.giant < giant || own.crowd < crowd, "{weapon:?} rules stage {stage}");
            assert!(own.giant > giant / 3.0 || own.crowd > crowd / 3.0, "{weapon:?} is useless at {stage}");
        }
    }
}
