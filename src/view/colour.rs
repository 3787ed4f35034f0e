//! Colours, and what each tint looks like.

use crate::base::lerp;
use crate::content::Tint;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(transparent)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const GROUND: Colour = Colour::hex(0x05060f);
    pub const PANEL: Colour = Colour::hex(0x0e1326);
    pub const EDGE: Colour = Colour::hex(0x2c3858);
    pub const MUTED: Colour = Colour::hex(0x8d98b4);
    pub const TEXT: Colour = Colour::hex(0xe8ecf8);
    pub const WHITE: Colour = Colour::of(Tint::White);
    pub const GOLD: Colour = Colour::of(Tint::Gold);
    pub const XP: Colour = Colour::of(Tint::Xp);
    pub const DANGER: Colour = Colour::of(Tint::Danger);
    pub const RED: Colour = Colour::of(Tint::Red);
    pub const SKY: Colour = Colour::of(Tint::Sky);
    pub const FIRE: Colour = Colour::of(Tint::Fire);
    pub const COLD: Colour = Colour::of(Tint::Cold);
    pub const GREEN: Colour = Colour::of(Tint::Nature);

    pub const fn hex(rgb: u32) -> Colour {
        Colour([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub const fn of(tint: Tint) -> Colour {
        Colour::hex(match tint {
            Tint::White => 0xffffff,
            Tint::Steel => 0xd4dcee,
            Tint::Fire => 0xff8a38,
            Tint::Cold => 0x62dcff,
            Tint::Water => 0x3fb4ff,
            Tint::Nature => 0x8cee5a,
            Tint::Control => 0xa884ff,
            Tint::Xp => 0x34e8bc,
            Tint::Gold => 0xffd454,
            Tint::Danger => 0xff38dc,
            Tint::Sky => 0x7cb4ff,
            Tint::Red => 0xff5866,
            Tint::Amber => 0xffb04c,
            Tint::Rose => 0xf4a4b0,
            Tint::Sand => 0xdcc48c,
            Tint::Slate => 0x98a8c4,
        })
    }

    /// Without red and green there is only yellow against blue: yellow is danger, orange the enemy, and
    /// blue the player's. A colour near a tint moves as that tint does, so blends follow.
    pub fn for_colour_blind(self) -> Colour {
        const NEAR: i32 = 120;
        const MOVES: [(Colour, Colour); 7] = [
            (Colour::DANGER, Colour::hex(0xfff000)),
            (Colour::RED, Colour::hex(0xf07828)),
            (Colour::of(Tint::Rose), Colour::hex(0xe8a878)),
            (Colour::GOLD, Colour::hex(0xffecc8)),
            (Colour::of(Tint::Amber), Colour::hex(0xf0983c)),
            (Colour::GREEN, Colour::hex(0x90f4ff)),
            (Colour::XP, Colour::hex(0x3c9cff)),
        ];
        let gap = |other: Colour, part: usize| i32::from(self.0[part]) - i32::from(other.0[part]);
        let distance = |other: Colour| (0..3).map(|part| gap(other, part).abs()).sum::<i32>();
        let kept = [
            Colour::FIRE,
            Colour::COLD,
            Colour::of(Tint::Sand),
            Colour::of(Tint::Water),
            Colour::of(Tint::Steel),
            Colour::MUTED,
        ];
        let nearest = MOVES
            .into_iter()
            .chain(kept.map(|colour| (colour, colour)))
            .min_by_key(|&(from, _)| distance(from));
        match nearest.filter(|&(from, _)| distance(from) < NEAR) {
            Some((from, to)) => Colour(std::array::from_fn(|part| {
                (i32::from(to.0[part]) + gap(from, part)).clamp(0, 255) as u8
            })),
            None => self,
        }
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0
    }

    pub fn faded(self, opacity: f32) -> Colour {
        let [red, green, blue, alpha] = self.0;
        Colour([red, green, blue, (f32::from(alpha) * opacity.min(1.0)) as u8])
    }

    pub fn mix(self, other: Colour, share: f32) -> Colour {
        let share = share.clamp(0.0, 1.0);
        Colour(std::array::from_fn(|part| lerp(self.0[part].into(), other.0[part].into(), share) as u8))
    }
}

impl From<Tint> for Colour {
    fn from(tint: Tint) -> Colour {
        Colour::of(tint)
    }
}
