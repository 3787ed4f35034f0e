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
    /// Whatever can be pressed has this edge.
    pub const RIM: Colour = Colour::hex(0x4a5c8c);
    pub const MUTED: Colour = Colour::hex(0x9ca8c4);
    pub const TEXT: Colour = Colour::hex(0xe8ecf8);
    pub const WHITE: Colour = Colour::of(Tint::White);
    pub const WHITE_HOT: Colour = Colour::hex(0xfff0b0);
    pub const GOLD: Colour = Colour::of(Tint::Gold);
    pub const XP: Colour = Colour::of(Tint::Xp);
    pub const DANGER: Colour = Colour::of(Tint::Danger);
    pub const RED: Colour = Colour::of(Tint::Red);
    pub const SKY: Colour = Colour::of(Tint::Sky);
    pub const FIRE: Colour = Colour::of(Tint::Fire);
    pub const COLD: Colour = Colour::of(Tint::Cold);
    pub const GREEN: Colour = Colour::of(Tint::Nature);
    /// This is the second player's colour.
    pub const LIME: Colour = Colour::hex(0xa0ff00);

    pub const fn hex(rgb: u32) -> Colour {
        Colour((rgb << 8 | 255).swap_bytes())
    }

    fn from_parts(part: impl Fn(usize) -> u8) -> Colour {
        Colour(u32::from_le_bytes(std::array::from_fn(part)))
    }

    pub const fn of(tint: Tint) -> Colour {
        match tint {
            Tint::White => Colour::hex(0xffffff),
            Tint::Steel => Colour::hex(0xd4dcee),
            Tint::Fire => Colour::hex(0xff8a38),
            Tint::Cold => Colour::hex(0x62dcff),
            Tint::Water => Colour::hex(0x3fb4ff),
            Tint::Nature => Colour::hex(0x8cee5a),
            Tint::Control => Colour::hex(0xa884ff),
            Tint::Xp => Colour::hex(0x34e8bc),
            Tint::Gold => Colour::hex(0xffd454),
            Tint::Danger => Colour::hex(0xff38dc),
            Tint::Sky => Colour::hex(0x7cb4ff),
            Tint::Red => Colour::hex(0xff5866),
            Tint::Amber => Colour::hex(0xffb04c),
            Tint::Rose => Colour::hex(0xf4a4b0),
            Tint::Sand => Colour::hex(0xdcc48c),
            Tint::Slate => Colour::hex(0x98a8c4),
        }
    }

    /// Moves a colour into the colour-blind palette, where yellow is danger, orange the enemy and blue the player. A
    /// colour near a tint is shifted by as much as that tint is, so a blend stays close to its tint.
    pub fn for_colour_blind(self) -> Colour {
        const NEAR: i32 = 120;
        const MOVES: [(Colour, Colour); 8] = [
            (Colour::LIME, Colour::hex(0xfff8e8)),
            (Colour::DANGER, Colour::hex(0xfff000)),
            (Colour::RED, Colour::hex(0xf07020)),
            (Colour::of(Tint::Rose), Colour::hex(0xe8c0a8)),
            (Colour::GOLD, Colour::hex(0xffecc8)),
            (Colour::of(Tint::Amber), Colour::hex(0xffbc78)),
            (Colour::GREEN, Colour::hex(0x90f4ff)),
            (Colour::XP, Colour::hex(0x3c9cff)),
        ];
        let gap = |other: Colour, part: usize| i32::from(self.bytes()[part]) - i32::from(other.bytes()[part]);
        let distance = |other: Colour| (0..3).map(|part| gap(other, part).abs()).sum::<i32>();
        // A colour that is nearest to one of these is left as it is.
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
            Some((from, to)) => {
                Colour::from_parts(|part| (i32::from(to.bytes()[part]) + gap(from, part)).clamp(0, 255) as u8)
            }
            None => self,
        }
    }

    /// Turns a warm colour blue.
    /// The colour-blind palette does this to the player's own fire, as orange is the enemy's there.
    pub fn cooled(self) -> Colour {
        let [red, green, blue, alpha] = self.bytes();
        Colour(u32::from_le_bytes([red.min(blue), green, red.max(blue), alpha]))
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
