//! Numbers and names as they stand in a sentence.

use std::fmt::{self, Display};

/// A number with commas between its thousands: "1,234".
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(out, "{small}"),
            large => write!(out, "{},{:03}", Grouped(large / 1000), large % 1000),
        }
    }
}

/// A number with its noun, which takes an s in the plural.
pub struct Count(pub u32, pub &'static str);

impl Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}{}", Grouped(self.0.into()), self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// An amount of credits, with a dollar sign: "$1,234".
pub struct Credits(pub u32);

impl Display for Credits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "${}", Grouped(self.0.into()))
    }
}

/// A name as the owner of what follows it: "Ace's", but "King of Clubs'".
pub struct Possessive(pub &'static str);

impl Display for Possessive {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}'{}", self.0, if self.0.ends_with('s') { "" } else { "s" })
    }
}
