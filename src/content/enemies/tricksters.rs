//! Enemies that hide, hinder or steal.
//!
//! An enemy starts in the first of its `phases`. Each phase lists its exits as pairs of a condition and the index
//! of the next phase. `after` takes seconds, and `Near` and `Far` take a distance from the ship.

use super::{Enemy, EnemyId, PLAIN, Role, after};
use crate::content::When::{All, Blocked, Near, Outside, Struck};
use crate::content::{
    Act, Harm, Marking, Phase, PickupId, Place, Pose, Sprite, Steer, Tint, Trait, Volley, seconds,
};

/// The defaults for this file's rows.
const TRICKSTER: Enemy =
    Enemy { hull: 36.0, radius: 20.0, xp: 4.0, cost: 6.0, gap_ticks: seconds(8.0), ..PLAIN };

pub const PHANTOM: Enemy = Enemy {
    name: t!(in "enemy", "Phantom"),
    lesson: t!("A shimmer that creeps up while out of your line of fire, strikes, and retreats."),
    counter: t!("Keep it straight ahead of you and it cannot come closer."),
    sprite: Sprite::heavy(
        Tint::Rose,
        13.0,
        "o",
        &[&["d888b", "8o8o8", "Y888P", "  Y8", "  ,P"], &["d888b", "8o8o8", "Y888P", "8P  ", "Y,  "]],
    ),
    hull: 24.0,
    speed: 125.0,
    damage: 20.0,
    gap_ticks: seconds(5.0),
    phases: &[
        Phase::new(Steer::Stalk, &[(All(&[after(1.0), Near(170.0)]), 1)]).posed(Pose::Shimmer),
        Phase::warning(&[(after(0.75), 2)]).doing(Act::Sight(260.0)),
        Phase::new(Steer::Dash, &[(after(0.4), 3), (Blocked, 3), (Outside, 3)]).paced(4.8),
        Phase::new(Steer::Retreat, &[(after(1.4), 0)]).paced(1.6),
    ],
    ..TRICKSTER
};

const WEB: Marking = Marking::once(Harm::Web, Place::NearShip(110.0), 68.0, 0.0).lasting(6.0);
const TRAP: Marking = Marking::once(Harm::Poison, Place::NearShip(130.0), 48.0, 10.0).lasting(6.0);

pub const WEAVER: Enemy = Enemy {
    name: t!(in "enemy", "Weaver"),
    lesson: t!("Lays webs that halve your speed, and poison traps."),
    counter: t!("Fly round what it lays, and kill it before the arena fills."),
    collision_counter: Some(t!("Its body hurts as well as its traps. Give it room.")),
    sprite: Sprite::heavy(
        Tint::Rose,
        14.0,
        "8",
        &[
            &[r"\_   _/", r"--\#/--", r"_/(8)\_", r#"/  "  \"#],
            &[r"\     /", r"=-\#/-=", r"-/(8)\-", r#"|  "  |"#],
        ],
    ),
    post: (160.0, 340.0),
    phases: &[
        Phase::new(Steer::Patrol, &[(after(2.0), 1)]),
        Phase::new(Steer::Patrol, &[(after(2.6), 2)]).doing(Act::Mark(WEB)),
        Phase::new(Steer::Patrol, &[(after(2.6), 1)]).doing(Act::Mark(TRAP)),
    ],
    ..TRICKSTER
};

pub const SIREN: Enemy = Enemy {
    name: t!(in "enemy", "Siren"),
    lesson: t!("Its marked pulse scrambles your weapons' aim for a moment."),
    counter: t!("Be outside the ring when it goes off."),
    collision_counter: Some(t!("Its body hurts, though its pulse only scrambles. Give it room.")),
    sprite: Sprite::heavy(
        Tint::Rose,
        14.0,
        "S",
        &[&["( A )", "(( #S# ))", "( V )"], &["(  A  )", "( (#S#) )", "(  V  )"]],
    ),
    speed: 90.0,
    phases: &[
        Phase::new(Steer::Keep(140.0), &[(All(&[after(2.2), Near(220.0)]), 1)]),
        Phase::warning(&[(after(1.4), 0)]).doing(Act::Mark(Marking::once(
            Harm::Scramble,
            Place::OnSelf,
            200.0,
            0.0,
        ))),
    ],
    ..TRICKSTER
};

pub const MIMIC: Enemy = Enemy {
    name: t!(in "enemy", "Mimic"),
    role: Role::Special,
    lesson: t!("A chest that blinks. It bites when you come close, and moves when shot."),
    counter: t!("Shoot a chest that has eyes. It drops a real one."),
    sprite: Sprite::heavy(
        Tint::Red,
        13.0,
        "O",
        &[&["dO###Ob", "V V V V", "A A A A", "Y#####P"], &["dO###Ob", " V V V ", "A A A A", "Y#####P"]],
    ),
    other_face: Some(Sprite::new(Tint::Gold, 18.0, "$", &[&[".===.", "[_$_]"]])),
    hull: 75.0,
    speed: 100.0,
    damage: 22.0,
    post: (330.0, 520.0),
    gap_ticks: seconds(130.0),
    phases: &[
        Phase::new(Steer::Post, &[(Near(130.0), 1), (Struck, 3)]).posed(Pose::Dormant),
        Phase::warning(&[(after(0.7), 2)]).doing(Act::Sight(220.0)),
        Phase::new(Steer::Dash, &[(after(0.35), 3), (Blocked, 3), (Outside, 3)]).paced(5.5),
        Phase::new(Steer::Zigzag, &[(All(&[after(1.2), Near(150.0)]), 1)]),
    ],
    traits: &[Trait::OnDeath(Act::Drop(PickupId::Chest))],
    ..TRICKSTER
};

pub const NECROMANCER: Enemy = Enemy {
    name: t!(in "enemy", "Necromancer"),
    lesson: t!("Sturdy and distant. It raises ghosts until it dies."),
    counter: t!("Push through the ghosts and kill it."),
    collision_counter: Some(t!("It keeps its distance. Stop short of it, and let your weapons reach.")),
    sprite: Sprite::heavy(
        Tint::Red,
        14.0,
        "x+*",
        &[
            &["+   A    ", r"|  /x\   ", r"|=/WWW\  ", r"|/WWWWW\ "],
            &["*   A    ", r"|  /x\   ", r"|=/WWW\  ", r"|/WWWWW\ "],
        ],
    ),
    hull: 110.0,
    radius: 25.0,
    xp: 9.0,
    gap_ticks: seconds(20.0),
    phases: &[
        Phase::new(Steer::Keep(470.0), &[(after(2.0), 1)]),
        Phase::new(Steer::Keep(470.0), &[(after(1.0), 2)]).doing(Act::Summon(EnemyId::Ghost, 3)),
        Phase::warning(&[(after(0.6), 3)]),
        Phase::new(Steer::Hold, &[(after(0.1), 0)]).doing(Act::FireAtShip(Volley::fan(2, 0.3, 170.0, 6.0))),
    ],
    ..TRICKSTER
};

pub const THIEF: Enemy = Enemy {
    name: t!(in "enemy", "Thief"),
    role: Role::Special,
    lesson: t!(
        "Darts along a shown line, takes a [shield], key or a [passive]'s star, and runs for the top."
    ),
    counter: t!("Leave the line. Once it has stolen, one hit kills it and returns the loot."),
    sprite: Sprite::heavy(
        Tint::Rose,
        13.0,
        "o",
        &[&["    d$b", "    Y$P", "(o=o)/ ", r" / \   "], &["    d$b", "    Y$P", "(o=o)/ ", " | |   "]],
    ),
    speed: 160.0,
    radius: 18.0,
    gap_ticks: seconds(35.0),
    phases: &[
        Phase::new(Steer::Post, &[(after(1.6), 1)]).posed(Pose::Aloof),
        Phase::new(Steer::Hold, &[(after(0.9), 2)]).posed(Pose::Aloof).doing(Act::Sight(1100.0)),
        Phase::new(Steer::Dash, &[(Near(30.0), 3), (Blocked, 0)]).posed(Pose::Aloof).paced(4.0),
        Phase::new(Steer::Escape(seconds(3.2)), &[(after(0.5), 4)]).posed(Pose::Aloof).doing(Act::Steal),
        Phase::new(Steer::Escape(seconds(3.2)), &[(after(2.7), 5)]),
        Phase::new(Steer::Flee, &[]),
    ],
    traits: &[Trait::Harmless, Trait::Leaves, Trait::Brittle],
    ..TRICKSTER
};

pub const GOLDEN_PINATA: Enemy = Enemy {
    name: t!("Golden Pinata"),
    role: Role::Special,
    lesson: t!("Harmless. It crosses once, and sheds credits when hit."),
    counter: t!("Chase it down before it leaves."),
    sprite: Sprite::new(
        Tint::Gold,
        18.0,
        "$",
        &[&["   n_", "($$$)'", "|| ||"], &["   n_", "($$$),", "/| |\\"]],
    ),
    hull: 70.0,
    speed: 90.0,
    radius: 24.0,
    xp: 2.0,
    phases: &[Phase::new(Steer::Dash, &[])],
    traits: &[Trait::Harmless, Trait::Leaves, Trait::Loyal, Trait::Sheds(12)],
    ..TRICKSTER
};
