//! What terrain is made of.

use super::{Act, EnemyId, Harm, Marking, Place, Sprite, Tint, seconds};
use crate::base::Text;

/// The side of one character of a chunk, in arena units.
pub const CHUNK_CELL: f32 = 60.0;

/// A small map of terrain, as rows of nine characters from the top. Each character but `.` is a `Feature::sign`.
pub type Chunk = &'static [&'static str];

const UNBREAKABLE: u8 = u8::MAX;

/// What a feature does to whatever meets it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nature {
    /// It stops ships and straight shots until this many friendly shots break it, or for ever with `UNBREAKABLE`.
    Solid(u8),
    /// It goes off when it is shot, or when the ship comes this close.
    Mine(f32),
    /// It gives the enemies in it `Status::Soak`.
    Mist,
    /// It drains this much hull a second from whatever is in it.
    Drain(Harm, f32),
    /// It mends this much hull a second.
    Repair(f32),
    /// It raises the fire rate of a ship in it.
    Overcharge,
    /// It does nothing by touch, and only performs `Feature::act`.
    Source,
}

pub struct Feature {
    pub name: Text,
    pub text: Text,
    /// This character stands for the feature in a chunk.
    pub sign: u8,
    /// In battle, a repair or overcharge field shows this as an icon. Mist, spores and lava show theirs only in the
    /// codex.
    pub sprite: Sprite,
    pub radius: f32,
    pub nature: Nature,
    /// The feature performs this act once in this many ticks. A mine performs it once, when it goes off.
    pub act: Option<(Act, u16)>,
    /// The feature drops this many random pickups when it breaks, in place of XP.
    pub supplies: u8,
}

impl Feature {
    /// Whether it can hurt the ship, by touch or by its act.
    pub fn is_hostile(&self) -> bool {
        self.act.is_some() || matches!(self.nature, Nature::Drain(..))
    }

    pub fn is_unbreakable(&self) -> bool {
        self.nature == Nature::Solid(UNBREAKABLE)
    }

    /// Returns how many shots break the feature, or `None` if shots fly through it.
    pub fn hits_to_break(&self) -> Option<u8> {
        match self.nature {
            Nature::Solid(hits) => Some(hits),
            Nature::Mine(_) => Some(1),
            _ => None,
        }
    }
}

/// Makes a `Feature::act` that places a mark of 18 damage once in `every` seconds.
const fn marking(harm: Harm, place: Place, radius: f32, every: f32) -> Option<(Act, u16)> {
    Some((Act::Mark(Marking::once(harm, place, radius, 18.0)), seconds(every)))
}

table!(FeatureId => Feature {
    Rock "rock" => Feature {
        name: t!(in "terrain", "Rock"),
        text: t!("Blocks ships and shots, theirs too. Shoot it apart for [XP]."),
        sign: b'o',
        sprite: Sprite::new(Tint::Slate, 17.0, "", &[&[".--.", "(.:  )", "'--'"]]),
        radius: 26.0,
        nature: Nature::Solid(7),
        act: None,
        supplies: 0,
    },
    Asteroid "asteroid" => Feature {
        name: t!("Asteroid"),
        text: t!("Good cover, but one falls on a ship that stays in one spot. Keep moving."),
        sign: b'O',
        sprite: Sprite::new(Tint::Slate, 17.0, "", &[&["_.--._", "/ o  .:\\", "| .:  ()|", "\\  o .:/", "'-..-'"]]),
        radius: 42.0,
        nature: Nature::Solid(18),
        act: None,
        supplies: 0,
    },
    Wreck "wreck" => Feature {
        name: t!("Wreck"),
        text: t!("A dead ship's armour: cover that lasts."),
        sign: b'W',
        sprite: Sprite::new(Tint::Slate, 17.0, "", &[&["_/|_ .", "/#|==\\_", "[##|::#_]", "\\=|_#/ '", "'\\_|"]]),
        radius: 42.0,
        nature: Nature::Solid(60),
        act: None,
        supplies: 0,
    },
    Mine "mine" => Feature {
        name: t!(in "terrain", "Mine"),
        text: t!("Goes off when shot or approached, and hurts enemies too."),
        sign: b'x',
        sprite: Sprite::heavy(Tint::Danger, 18.0, "x", &[&["|", "-(x)-", "|"], &[r"\ /", "(x)", r"/ \"]]),
        radius: 16.0,
        nature: Nature::Mine(70.0),
        act: marking(Harm::Explosion, Place::OnSelf, 100.0, 0.0),
        supplies: 0,
    },
    Mist "mist" => Feature {
        name: t!("Mist"),
        text: t!("Soaks the enemies that fly through it."),
        sign: b'~',
        sprite: Sprite::new(Tint::Water, 20.0, "", &[&["~~~", "~~~~~", "~~"], &["~~", "~~~~~", "~~~"]]),
        radius: 88.0,
        nature: Nature::Mist,
        act: None,
        supplies: 0,
    },
    IonCloud "ion-cloud" => Feature {
        name: t!("Ion cloud"),
        text: t!("Strikes the ground under it every few seconds, and hurts enemies too."),
        sign: b'!',
        sprite: Sprite::new(Tint::Danger, 17.0, "", &[&[".oOo.", "(%%%%%)", "7"], &[".OoO.", "(%%%%%)", "Z"]]),
        radius: 26.0,
        nature: Nature::Source,
        act: marking(Harm::Explosion, Place::OnSelf, 78.0, 4.0),
        supplies: 0,
    },
    Spores "spores" => Feature {
        name: t!("Spore cloud"),
        text: t!("[Poisons] whatever is in it, but cannot kill you."),
        sign: b's',
        sprite: Sprite::new(Tint::Danger, 16.0, "", &[&["o : o", ": %8% :", "o : o"], &[": o :", "o 8%8 o", ": o :"]]),
        radius: 62.0,
        nature: Nature::Drain(Harm::Poison, 8.0),
        act: None,
        supplies: 0,
    },
    Nest "nest" => Feature {
        name: t!(in "terrain", "Nest"),
        text: t!("Hatches mites until it is shot apart."),
        sign: b'N',
        sprite: Sprite::new(Tint::Rose, 19.0, "", &[&["_/\\_", "/()()\\", "\\(ww)/", "\\/"], &["_/\\_", "/(ww)\\", "\\()()/", "\\/"]]),
        radius: 32.0,
        nature: Nature::Solid(20),
        act: Some((Act::Summon(EnemyId::Mite, 4), seconds(4.0))),
        supplies: 0,
    },
    Lava "lava" => Feature {
        name: t!("Lava"),
        text: t!("Burns whatever is in it."),
        sign: b'L',
        sprite: Sprite::new(Tint::Red, 17.0, "", &[&["^^^", "<~=#~>", "vvv"], &["^^^", "<=#~~>", "vvv"]]),
        radius: 56.0,
        nature: Nature::Drain(Harm::Lava, 12.0),
        act: None,
        supplies: 0,
    },
    FlareVent "flare-vent" => Feature {
        name: t!("Flare vent"),
        text: t!("Burns its whole lane every few seconds, enemies included."),
        sign: b'F',
        sprite: Sprite::heavy(Tint::Danger, 15.0, "*", &[&[r"\ /", "[*]", r"/ \"], &[r"\|/", "[*]", r"/|\"]]),
        radius: 20.0,
        nature: Nature::Source,
        act: marking(Harm::Explosion, Place::OwnLane, 32.0, 6.0),
        supplies: 0,
    },
    RepairField "repair-field" => Feature {
        name: t!("Repair field"),
        text: t!("Mends the [hull] while you are in it."),
        sign: b'+',
        sprite: Sprite::new(Tint::Nature, 17.0, "", &[&["##", "######", "##"]]),
        radius: 66.0,
        nature: Nature::Repair(3.0),
        act: None,
        supplies: 0,
    },
    OverchargeField "overcharge-field" => Feature {
        name: t!("Rapid fire"),
        text: t!("You fire {@overcharge} times as fast while you are in it."),
        sign: b'*',
        sprite: Sprite::new(Tint::Xp, 20.0, "", &[&["^ ^ ^", "| | |", "x2"], &["^ ^ ^", "! ! !", "x2"]]),
        radius: 66.0,
        nature: Nature::Overcharge,
        act: None,
        supplies: 0,
    },
    SupplyAsteroid "supply-asteroid" => Feature {
        name: t!("Supply rock"),
        text: t!("A [relic] calls it. Fly up to it, and supplies spill out."),
        sign: b'$',
        sprite: Sprite::new(Tint::Gold, 17.0, "$+", &[&["_.--._", "/ $  +:\\", "\\ +  $:/", "'-..-'"]]),
        radius: 36.0,
        nature: Nature::Mine(60.0),
        act: None,
        supplies: 3,
    },
    Slag "slag" => Feature {
        name: t!(in "terrain", "Slag"),
        text: t!("Nothing breaks it, so its shadow is a sure shelter from starfire."),
        sign: b'S',
        sprite: Sprite::new(Tint::Slate, 17.0, "", &[&["_/\\__", "/ /  \\ \\", "|< /\\ > |", "\\ \\  / /", "'-\\/-'"]]),
        radius: 44.0,
        nature: Nature::Solid(UNBREAKABLE),
        act: None,
        supplies: 0,
    },
});
