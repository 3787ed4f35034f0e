//! Colours, and what each tint looks like.

use crate::base::lerp;
use crate::content::Tint;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
