//! Large, slow enemies that change where it is safe to fly.
//!
//! An enemy starts in the first of its `phases`. Each phase lists its exits as pairs of a condition and the index
//! of the next phase. `after` takes seconds, and `Near` and `Far` take a distance from the ship.

use super::{Enemy, EnemyId, PLAIN, Role, after};
use crate::content::When::{All, AtPost, Far, Near};
use crate::content::{
    Act, Harm, Marking, Phase, PickupId, Place, Pose, Sprite, Steer, Tags, Tint, Trait, Volley, seconds,
};

const HEAVY: Enemy = Enemy {
    hull: 70.0,
    speed: 45.0,
    radius: 25.0,
    damage: 22.0,
    xp: 5.0,
    cost: 7.0,
    gap_ticks: seconds(2.5),
    ..PLAIN
};

pub const TANK: Enemy = Enemy {
    name: t!(in "enemy", "Tank"),
    lesson: t!("Slow. Its front plate blocks Physical shots."),
    counter: t!("Flank it, use blasts and elements, or wear the plate down."),
    collision_counter: Some(t!("It is slow, and takes long to kill. Fly round it.")),
    sprite: Sprite::heavy(
        Tint::Red,
        15.0,
        "O",
        &[&["HH___HH", "HH#O#HH", r#"HH"T"HH"#], &["##___##", "###O###", "##\"T\"##"]],
    ),
    hull: 55.0,
    gap_ticks: seconds(0.6),
    traits: &[Trait::Plate(0.5)],
    ..HEAVY
};

pub const CRUSHER: Enemy = Enemy {
    name: t!(in "enemy", "Crusher"),
    lesson: t!("Lurches forward on a beat, then slams a marked circle."),
    counter: t!("Leave the circle, and hit it while it recovers."),
    collision_counter: Some(t!("It lurches forward on a beat. Keep more than a lurch away.")),
    sprite: Sprite::heavy(
        Tint::Red,
        13.0,
        "X",
        &[&[r"/MXM\", r"//   \\", "###   ###", "WWW   WWW"], &[r"/MXM\", r"//   \\", "### ###", "WWW WWW"]],
    ),
    speed: 60.0,
    phases: &[
        Phase::new(Steer::Chase, &[(after(0.35), 1)]).paced(3.0),
        Phase::new(Steer::Hold, &[(All(&[after(0.3), Near(190.0)]), 2), (after(0.55), 0)]),
        Phase::warning(&[(after(1.0), 3)]).doing(Act::Mark(Marking::once(
            Harm::Strike,
            Place::OnShip,
            85.0,
            26.0,
        ))),
        Phase::new(Steer::Hold, &[(after(1.2), 0)]),
    ],
    ..HEAVY
};

pub const MIRROR: Enemy = Enemy {
    name: t!(in "enemy", "Mirror"),
    lesson: t!("Returns straight shots, except while it stands open."),
    counter: t!("Fire when it opens. Blasts, chains, beams and waves always get through."),
    collision_counter: Some(t!("It comes straight at you, but slowly. Fly round it.")),
    sprite: Sprite::heavy(
        Tint::Rose,
        12.0,
        "=",
        &[
            &[r"/\", r"/XXXX\", "<X======X>", r"\XXXX/", r"\/"],
            &[r"/\", r"/XXXX\", "<XX====XX>", r"\XXXX/", r"\/"],
        ],
    ),
    other_face: Some(Sprite::heavy(
        Tint::Rose,
        12.0,
        "@",
        &[&[r"/    \", r"/X    X\", "<XX (@) XX>", r"\X    X/", r"\    /"]],
    )),
    hull: 34.0,
    radius: 23.0,
    xp: 4.0,
    phases: &[
        Phase::new(Steer::Chase, &[(after(1.6), 1)]),
        Phase::new(Steer::Hold, &[(after(1.4), 0)]).posed(Pose::Open),
    ],
    traits: &[Trait::Mirror],
    ..HEAVY
};

pub const CARRIER: Enemy = Enemy {
    name: t!(in "enemy", "Carrier"),
    lesson: t!("Hangs back and launches drones. In time it spends its own [hull] on an [elite]."),
    counter: t!("Fly up under it and kill it early."),
    collision_counter: Some(t!("It hangs back. Fly up under it, but stop short of its [hull].")),
    sprite: Sprite::heavy(
        Tint::Red,
        16.0,
        "o",
        &[&[r"_/M\_", "<=#o#o#o#=>", "V#  H  #V"], &[r"_/M\_", "<=o#o#o#o=>", "V#  H  #V"]],
    ),
    role: Role::Special,
    hull: 150.0,
    speed: 60.0,
    radius: 33.0,
    xp: 10.0,
    post: (120.0, 190.0),
    gap_ticks: seconds(28.0),
    phases: &[
        Phase::new(Steer::Patrol, &[(after(2.5), 1)]),
        Phase::new(Steer::Patrol, &[(after(11.0), 2)]).doing(Act::Summon(EnemyId::Drone, 3)).every(2.8),
        Phase::warning(&[(after(1.0), 3)]),
        Phase::new(Steer::Hold, &[(after(2.0), 4)]).doing(Act::SummonElite(EnemyId::Drone, 0.5)),
        Phase::new(Steer::Patrol, &[]).doing(Act::Summon(EnemyId::Drone, 3)).every(2.8),
    ],
    ..HEAVY
};

pub const BOMBER: Enemy = Enemy {
    name: t!(in "enemy", "Bomber"),
    lesson: t!("Drops marked blasts. It explodes when it dies, and hurts its friends too."),
    counter: t!("Keep moving, and kill it in the middle of a crowd."),
    collision_counter: Some(t!("It patrols from side to side. Keep below its line.")),
    sprite: Sprite::heavy(
        Tint::Red,
        13.0,
        "*+@",
        &[
            &["   ,*", "d888b", "888@888", "Y88888P", r#""8""#],
            &["   ,+", "d888b", "888@888", "Y88888P", r#""8""#],
        ],
    ),
    hull: 36.0,
    speed: 70.0,
    radius: 22.0,
    xp: 4.0,
    post: (150.0, 380.0),
    phases: &[
        Phase::new(Steer::Patrol, &[(after(2.6), 1)]),
        Phase::warning(&[(after(0.9), 0)]).doing(Act::Mark(Marking::once(
            Harm::Strike,
            Place::OnShip,
            72.0,
            20.0,
        ))),
    ],
    traits: &[Trait::OnDeath(Act::Mark(Marking::once(Harm::Explosion, Place::OnSelf, 95.0, 20.0)))],
    ..HEAVY
};

const BURNING_GROUND: Marking = Marking::once(Harm::Lava, Place::OnSelf, 40.0, 14.0).lasting(5.0);

pub const MAGMA_BARGE: Enemy = Enemy {
    name: t!("Magma Barge"),
    lesson: t!("Leaves [burning] ground and breaks asteroids. Fire can't hurt it."),
    counter: t!("It is weak to Cold. Don't follow in its wake."),
    collision_counter: Some(t!("It is slow and wide. Go round its front with room to spare.")),
    sprite: Sprite::heavy(
        Tint::Red,
        15.0,
        "&",
        &[
            &[") ( ) (", r"\#&#&#&#/", r"\#####/", r#"""""""#],
            &["( ) ( )", r"\&#&#&#&/", r"\#####/", r#"""""""#],
        ],
    ),
    hull: 95.0,
    radius: 30.0,
    xp: 7.0,
    gap_ticks: seconds(9.0),
    phases: &[
        Phase::new(Steer::Chase, &[(after(1.5), 1)]),
        Phase::new(Steer::Chase, &[]).doing(Act::Mark(BURNING_GROUND)).every(1.4),
    ],
    traits: &[Trait::Immune(Tags::FIRE), Trait::Weak(Tags::COLD), Trait::BreaksRock],
    ..HEAVY
};

pub const SENTINEL: Enemy = Enemy {
    name: t!(in "enemy", "Sentinel"),
    role: Role::Special,
    lesson: t!("A statue beside an idol that holds a chest. It wakes when you come close."),
    counter: t!("It never strays. Draw it to one side and snatch the chest, or wear it down."),
    sprite: Sprite::heavy(
        Tint::Red,
        13.0,
        "O",
        &[&["[O]", "MM###MM", "H ### H", "H H", "d# #b"], &["[O]", "MM###MM", "V ### V", "H H", "d# #b"]],
    ),
    other_face: Some(Sprite::heavy(Tint::Rose, 13.0, "", &[&["[-]", "MM###MM", "H ### H", "H H", "d# #b"]])),
    hull: 170.0,
    speed: 150.0,
    xp: 8.0,
    post: (240.0, 400.0),
    gap_ticks: seconds(130.0),
    phases: &[
        Phase::new(Steer::Post, &[(AtPost, 1), (after(6.0), 1)]).posed(Pose::Aloof),
        Phase::new(Steer::Post, &[(after(0.1), 2)])
            .posed(Pose::Dormant)
            .doing(Act::Enshrine(PickupId::Chest)),
        Phase::new(Steer::Post, &[(Near(200.0), 3)]).posed(Pose::Dormant),
        Phase::warning(&[(after(0.6), 4)]),
        Phase::new(Steer::Guard(150.0), &[(Far(330.0), 2), (after(1.6), 3)])
            .doing(Act::FireAtShip(Volley::fan(3, 0.7, 210.0, 12.0))),
    ],
    traits: &[Trait::Loyal, Trait::Idol],
    ..HEAVY
};
