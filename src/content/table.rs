//! How a table is declared, and how its texts take their numbers from it.

use std::fmt::{self, Display};
use std::marker::PhantomData;

use crate::base::Text;
use crate::base::document::excerpt;

/// An error lists the valid ids only if they fit in this many bytes. A longer list would bury the error.
const MOST_LISTED_BYTES: usize = 100;

/// An id type with one row for each value.
pub trait Table: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The name by which saves and commands refer to the row. It never changes.
    fn id(self) -> &'static str;

    fn index(self) -> usize {
        Self::all().position(|row| row == self).unwrap_or_default()
    }

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// Lists every id, with commas between them.
    fn choices() -> String {
        Self::all().map(Self::id).collect::<Vec<_>>().join(", ")
    }

    /// Finds the row with this id. The error names the valid choices, if they are few.
    fn parse(id: &str) -> Result<Self, String> {
        Self::all().find(|row| row.id() == id).ok_or_else(|| {
            let (text, choices, count) = (excerpt(id), Self::choices(), Self::ALL.len());
            if choices.len() <= MOST_LISTED_BYTES {
                t!("'{text}' is not one of {choices}", text, choices).to_string()
            } else {
                t!("'{text}' is not one of the {count} that this release knows", text, count).to_string()
            }
        })
    }
}

/// Declares an id enum whose values dereference to their rows. Compare ids with `==`, and never with a pattern.
macro_rules! table {
    ($id:ident => $row:ty { $($variant:ident $name:literal => $value:expr,)+ }) => {
        $crate::content::rules::declare_id!($id: $row { $($variant)+ });

        impl $id {
            pub const COUNT: usize = <$id as $crate::content::Table>::ALL.len();
            const ROWS: [$row; $id::COUNT] = [$($value,)+];
        }

        impl $crate::content::Table for $id {
            const ALL: &'static [$id] = &[$($id::$variant,)+];

            fn id(self) -> &'static str {
                [$($name,)+][self.position()]
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.position()
            }
        }

        impl Default for $id {
            fn default() -> $id {
                <$id as $crate::content::Table>::ALL[0]
            }
        }

        impl std::ops::Deref for $id {
            type Target = $row;

            #[inline(always)]
            fn deref(&self) -> &$row {
                self.row()
            }
        }
    };
}

/// The template with each `{key}` replaced by what `value` writes for it, and each `{@name}` by that shared figure.
pub fn fill(template: Text, value: impl Fn(&str, &mut fmt::Formatter) -> fmt::Result) -> impl Display {
    template.fill(move |key, out| match key.strip_prefix('@') {
        Some(name) => super::figures::write(name, out),
        None => value(key, out),
    })
}

/// A set of a table's rows. The table may have at most 64.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T> Default for Set<T> {
    fn default() -> Set<T> {
        Set(0, PhantomData)
    }
}

impl<T: Table> Set<T> {
    fn bit(row: T) -> u64 {
        const { assert!(T::ALL.len() <= 64) };
        1 << row.index()
    }

    pub fn has(self, row: T) -> bool {
        self.0 & Set::bit(row) != 0
    }

    /// Adds the row, and returns whether it was new.
    pub fn add(&mut self, row: T) -> bool {
        let new = !self.has(row);
        self.0 |= Set::bit(row);
        new
    }

    /// Adds the row if it is missing, and removes it otherwise.
    pub fn flip(&mut self, row: T) {
        self.0 ^= Set::bit(row);
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        T::all().filter(move |&row| self.has(row))
    }
}

impl<T: Table> Extend<T> for Set<T> {
    fn extend<Rows: IntoIterator<Item = T>>(&mut self, rows: Rows) {
        for row in rows {
            self.add(row);
        }
    }
}

impl<T: Table> FromIterator<T> for Set<T> {
    fn from_iter<Rows: IntoIterator<Item = T>>(rows: Rows) -> Set<T> {
        let mut set = Set::default();
        set.extend(rows);
        set
    }
}
