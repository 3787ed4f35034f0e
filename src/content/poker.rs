//! The twenty cards from Ten to Ace, and the poker hands that they make.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{Suit, Table};
use crate::base::Text;

/// This many cards make a hand.
pub const HAND_SIZE: usize = 5;
const VALUES: [&str; 5] = ["10", "J", "Q", "K", "A"];
const VALUE_NAMES: [Text; VALUES.len()] = [
    t!(in "card value", "Ten"),
    t!(in "card value", "Jack"),
    t!(in "card value", "Queen"),
    t!(in "card value", "King"),
    t!(in "card value", "Ace"),
];

/// The playing card that is shown in the corner of an upgrade's card. Its number is four times its value plus its suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct PokerCard(u8);

impl PokerCard {
    pub const COUNT: usize = VALUES.len() * Suit::ALL.len();

    /// The cards with which the Archive, a building, starts a battle's first hand: an Ace, a King and a Queen.
    pub const KEPT: [PokerCard; 3] = [PokerCard(16), PokerCard(13), PokerCard(10)];

    pub fn all() -> impl Iterator<Item = PokerCard> + Clone {
        (0..PokerCard::COUNT as u8).map(PokerCard)
    }

    /// The card's place among the values, from zero for a Ten to four for an Ace.
    pub fn value(self) -> usize {
        usize::from(self.0) / Suit::ALL.len()
    }

    /// The letter or number that stands for its value.
    pub fn letter(self) -> &'static str {
        VALUES[self.value()]
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0) % Suit::ALL.len()]
    }

    /// Returns its name, such as "Queen of Hearts".
    pub fn name(self) -> String {
        t!("{value} of {suit}", value = VALUE_NAMES[self.value()], suit = self.suit().name()).to_string()
    }

    /// Reads what `Display` writes, such as `10H`.
    pub fn parse(text: &str) -> Result<PokerCard, String> {
        PokerCard::all()
            .find(|card| card.to_string() == text)
            .ok_or_else(|| t!("it is not a card").to_string())
    }
}

impl Display for PokerCard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.letter(), ['S', 'H', 'D', 'C'][self.suit() as usize])
    }
}

pub struct HandRow {
    pub name: Text,
    /// This tells someone who doesn't know poker what makes the hand.
    pub needs: Text,
}

// With five values there is no High Card and no plain Flush. The hands are listed from the likeliest to the rarest.
table!(Hand => HandRow {
    Pair "pair" => HandRow { name: t!(in "poker hand", "Pair"), needs: t!("Two of one value") },
    TwoPair "two-pair" => HandRow { name: t!(in "poker hand", "Two Pair"), needs: t!("Two of one value, and two of another") },
    ThreeOfAKind "three-of-a-kind" => HandRow { name: t!(in "poker hand", "Three of a Kind"), needs: t!("Three of one value") },
    Straight "straight" => HandRow { name: t!(in "poker hand", "Straight"), needs: t!("One of each value") },
    FullHouse "full-house" => HandRow { name: t!(in "poker hand", "Full House"), needs: t!("Three of one value, and two of another") },
    FourOfAKind "four-of-a-kind" => HandRow { name: t!(in "poker hand", "Four of a Kind"), needs: t!("Four of one value") },
    RoyalFlush "royal-flush" => HandRow { name: t!(in "poker hand", "Royal Flush"), needs: t!("One of each value, all in one suit") },
});

impl Hand {
    /// Returns the best hand that the cards make so far. Five cards always make one.
    pub fn of(cards: impl Iterator<Item = PokerCard> + Clone) -> Option<Hand> {
        let mut counts = [0_u8; VALUES.len()];
        for card in cards.clone() {
            counts[card.value()] += 1;
        }
        counts.sort_unstable();
        let is_of_one_suit = |suit| cards.clone().all(|card| card.suit() == suit);
        match counts {
            [.., 4] => Some(Hand::FourOfAKind),
            [.., 2, 3] => Some(Hand::FullHouse),
            [.., 3] => Some(Hand::ThreeOfAKind),
            [.., 2, 2] => Some(Hand::TwoPair),
            [.., 2] => Some(Hand::Pair),
            [1, ..] if Suit::ALL.into_iter().any(is_of_one_suit) => Some(Hand::RoyalFlush),
            [1, ..] => Some(Hand::Straight),
            _ => None,
        }
    }

    /// The hand's place in the order, from one for a Pair.
    pub const fn strength(self) -> u32 {
        self as u32 + 1
    }

    pub fn with_strength(strength: u32) -> Option<Hand> {
        Hand::all().find(|hand| hand.strength() == strength)
    }
}
