//! Colours, and what each tint looks like.

use crate::content::Tint;

/// Red, green, blue and alpha, from the low byte up. One word is quicker to move than four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(transparent)]
pub struct Colour(u32);

impl Colour {
    /// The near black behind everything.
    pub const GROUND: Colour = Colour::hex(0x05060f);
    pub const PANEL: Colour = Colour::hex(0x0e1326);
    pub const EDGE: Colour = Colour::hex(0x2c3858);
    /// The colour of the edge of whatever can be pressed.
    pub const RIM: Colour = Colour::hex(0x4a5c8c);
    pub const MUTED: Colour = Colour::hex(0x9ca8c4);
    pub const TEXT: Colour = Colour::hex(0xe8ecf8);
    pub const WHITE: Colour = Colour::of(Tint::White);
    pub const WHITE_HOT: Colour = Colour::hex(0xfff0b0);
    pub const GOLD: Colour = Colour::of(Tint::Gold);
    pub const XP: Colour = Colour::of(Tint::Xp);
    pub const DANGER: Colour = Colour::of(Tint::Danger);
    pub const RED: Colour = Colour::of(Tint::Red);
    pub const ROSE: Colour = Colour::of(Tint::Rose);
    pub const SKY: Colour = Colour::of(Tint::Sky);
    pub const FIRE: Colour = Colour::of(Tint::Fire);
    pub const COLD: Colour = Colour::of(Tint::Cold);
    pub const GREEN: Colour = Colour::of(Tint::Nature);
    /// This is the second player's colour.
    pub const LIME: Colour = Colour::hex(0xa0ff00);

    pub const fn hex(rgb: u32) -> Colour {
        Colour((rgb << 8 | 255).swap_bytes())
    }

    pub const fn of(tint: Tint) -> Colour {
        match tint {
            Tint::White => Colour::hex(0xffffff),
            Tint::Steel => Colour::hex(0xd4dcee),
            Tint::Fire => Colour::hex(0xffb020),
            Tint::Cold => Colour::hex(0x62dcff),
            Tint::Water => Colour::hex(0x3fb4ff),
            Tint::Nature => Colour::hex(0x8cee5a),
            Tint::Control => Colour::hex(0x9c8cff),
            Tint::Xp => Colour::hex(0x48ffc8),
            Tint::Gold => Colour::hex(0xffdc5c),
            Tint::Danger => Colour::hex(0xff38dc),
            Tint::Sky => Colour::hex(0x7cb4ff),
            Tint::Red => Colour::hex(0xff5468),
            Tint::Amber => Colour::hex(0xffc468),
            Tint::Rose => Colour::hex(0xff74b4),
            Tint::Sand => Colour::hex(0xdcc48c),
            Tint::Slate => Colour::hex(0x98a8c4),
        }
    }

    pub(super) fn with_rgb(self, red: u8, green: u8, blue: u8) -> Colour {
        Colour(u32::from_le_bytes([red, green, blue, self.alpha()]))
    }

    /// Whether it is plainly in the band from red to magenta, which only what hurts may have.
    pub fn is_hostile(self) -> bool {
        let [red, green, blue, _] = self.bytes().map(u32::from);
        red >= blue && green <= blue + 8 && green * 4 < red * 3
    }

    /// Moves the colour into the band from red to magenta. A grey stays as it is.
    pub fn to_hostile(self) -> Colour {
        let [red, green, blue, _] = self.bytes();
        self.with_rgb(red.max(green).max(blue), green.min(blue), blue)
    }

    /// Turns a colour from outside the hostile band into a red that is as bright. Pure white stays as it is.
    pub fn to_red(self) -> Colour {
        if self.is_hostile() || self.with_alpha(255) == Colour::WHITE {
            return self;
        }
        let [red, green, blue, _] = self.bytes();
        let paleness = red.min(green).min(blue) / 3 * 2;
        self.with_rgb(red.max(green).max(blue), paleness, paleness)
    }

    /// Turns a hostile colour to gold, as the horde does in a rout. A pale one stays pale.
    pub fn gilded(self) -> Colour {
        let [red, green, ..] = self.bytes();
        if self.is_hostile() {
            self.with_rgb(red, red - red / 6, green / 2 + red / 8)
        } else {
            self.to_harmless()
        }
    }

    /// Adds enough green to take the colour well clear of the hostile band: toward amber on one side, and violet on the
    /// other. `cells.glsl` does the same for the scenery.
    pub fn to_harmless(self) -> Colour {
        let [red, green, blue, _] = self.bytes();
        let least_green = if red > blue { blue + (red - blue) / 2 } else { red.saturating_sub(blue - red) };
        self.with_rgb(red, green.max(least_green), blue)
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    pub fn with_alpha(self, alpha: u8) -> Colour {
        Colour(self.0 & 0xff_ffff | u32::from(alpha) << 24)
    }

    #[inline]
    pub fn faded(self, opacity: f32) -> Colour {
        if opacity >= 1.0 {
            return self;
        }
        // The cast goes through `i32`, the only one that is quick in wasm.
        self.with_alpha(((f32::from(self.alpha()) * opacity) as i32).max(0) as u8)
    }

    /// Moves `share` of the way to `other`. Each multiplication does two channels, as a boss needs thousands of mixes.
    #[inline]
    pub fn mix(self, other: Colour, share: f32) -> Colour {
        const EVERY_OTHER: u32 = 0x00ff_00ff;
        let share = ((share * 256.0) as i32).clamp(0, 256) as u32;
        let blend = |from: u32, to: u32| (from & EVERY_OTHER) * (256 - share) + (to & EVERY_OTHER) * share;
        let red_and_blue = (blend(self.0, other.0) >> 8) & EVERY_OTHER;
        let green_and_alpha = blend(self.0 >> 8, other.0 >> 8) & !EVERY_OTHER;
        Colour(red_and_blue | green_and_alpha)
    }
}

impl From<Tint> for Colour {
    fn from(tint: Tint) -> Colour {
        Colour::of(tint)
    }
}
