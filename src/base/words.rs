//! Numbers and names as they stand in a sentence.

use std::fmt::{self, Display};

use super::Language;

/// A number with its thousands set apart, as the language does it: "1,234".
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(out, "{small}"),
            large => write!(
                out,
                "{}{}{:03}",
                Grouped(large / 1000),
                Language::current().thousands_separator(),
                large % 1000
            ),
        }
    }
}

/// An amount of credits, with a dollar sign: "$1,234".
pub struct Credits(pub u32);

impl Display for Credits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "${}", Grouped(self.0.into()))
    }
}

/// `Base36(number, digits)` writes that many of the number's lowest digits, in base 36.
pub struct Base36(pub u128, pub usize);

impl Display for Base36 {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digit = |place| char::from_digit((self.0 / 36_u128.pow(place) % 36) as u32, 36);
        (0..self.1 as u32).rev().filter_map(digit).try_for_each(|digit| digit.fmt(out))
    }
}

/// A number in at most four characters, rounded down: "950", "1.2K", "84K", "3.1M".
pub struct Short(pub u32);

impl Display for Short {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let units = [(1_000_000_000, 'B'), (1_000_000, 'M'), (1_000, 'K')];
        match units.into_iter().find(|&(unit, _)| self.0 >= unit) {
            None => write!(out, "{}", self.0),
            Some((unit, sign)) if self.0 / unit >= 10 => write!(out, "{}{sign}", self.0 / unit),
            Some((unit, sign)) => write!(out, "{}.{}{sign}", self.0 / unit, self.0 % unit / (unit / 10)),
        }
    }
}
