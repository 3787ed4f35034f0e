//! Under `Quirk::TypeHands`, the held weapons make poker hands, with their types as suits. A weapon of two types counts
//! as either, and a Control weapon as any.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use crate::content::{FLUSH_SIZE, Modifier, STRAIGHT_SIZE, Table, Tags, TypeHand, WeaponId};

const SUITS: [Tags; 4] = [Tags::PHYSICAL, Tags::FIRE, Tags::COLD, Tags::NATURE];
/// How many weapons make a flush, in the order of `SUITS`. The game has only two Cold and two Nature weapons.
const FLUSH_SIZES: [u8; 4] = [FLUSH_SIZE, FLUSH_SIZE, 2, 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct TypeHands {
    /// The types that make a flush.
    flush: Tags,
    two_pair: bool,
    straight: bool,
}

impl TypeHands {
    pub(super) fn of(weapons: impl Iterator<Item = WeaponId>) -> TypeHands {
        let weapons: ArrayVec<Tags, { WeaponId::COUNT }> = weapons.map(|weapon| weapon.tags).collect();
        let mut hands = TypeHands::default();
        hands.try_every_suit(&weapons, [0; 4]);
        if hands.flush != Tags::NONE {
            hands.flush = hands.flush.and(Tags::CONTROL);
        }
        hands
    }

    /// Scores every way of counting each of the `uncounted` weapons as one of its suits.
    fn try_every_suit(&mut self, uncounted: &[Tags], counts: [u8; 4]) {
        let Some((&tags, rest)) = uncounted.split_first() else {
            return self.score(counts);
        };
        for (index, suit) in SUITS.into_iter().enumerate() {
            if tags.meets(suit.and(Tags::CONTROL)) {
                let mut counts = counts;
                counts[index] += 1;
                self.try_every_suit(rest, counts);
            }
        }
    }

    fn score(&mut self, counts: [u8; 4]) {
        for ((suit, size), count) in SUITS.into_iter().zip(FLUSH_SIZES).zip(counts) {
            if count >= size {
                self.flush = self.flush.and(suit);
            }
        }
        let with_at_least = |least| counts.iter().filter(|&&count| count >= least).count();
        self.two_pair |= with_at_least(2) >= 2;
        self.straight |= with_at_least(1) >= STRAIGHT_SIZE.into() && with_at_least(2) == 0;
    }

    fn has(self, hand: TypeHand) -> bool {
        match hand {
            TypeHand::Flush => self.flush != Tags::NONE,
            TypeHand::TwoPair => self.two_pair,
            TypeHand::Straight => self.straight,
        }
    }

    pub fn made(self) -> impl Iterator<Item = TypeHand> + Clone {
        TypeHand::all().filter(move |&hand| self.has(hand))
    }

    pub(super) fn bonuses(self) -> impl Iterator<Item = Modifier> {
        self.made().map(move |hand| match hand {
            TypeHand::Flush => Modifier { only: self.flush, ..hand.bonus },
            _ => hand.bonus,
        })
    }
}
