//! How a table is declared, and how its texts take their numbers from it.

use std::fmt::{self, Display};

/// An id type with one row for each value.
pub trait Table: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The name under which the row is stored and scripted. It never changes.
    fn id(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// The error names the valid choices.
    fn parse(id: &str) -> Result<Self, String> {
        Self::all().find(|row| row.id() == id).ok_or_else(|| {
            let choices: Vec<_> = Self::all().map(Self::id).collect();
            format!("'{}' is not one of {}", id.escape_debug(), choices.join(", "))
        })
    }
}

/// Declares an id enum whose values dereference to their rows.
macro_rules! table {
    ($id:ident => $row:ty { $first:ident $first_name:literal => $first_value:expr, $($variant:ident $name:literal => $value:expr,)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, nanoserde::SerBin, nanoserde::DeBin)]
        pub enum $id {
            #[default]
            $first,
            $($variant,)*
        }

        impl $id {
            pub const COUNT: usize = <$id as $crate::content::Table>::ALL.len();

            pub fn row(self) -> &'static $row {
                static ROWS: [$row; $id::COUNT] = [$first_value, $($value,)*];
                &ROWS[self as usize]
            }
        }

        impl $crate::content::Table for $id {
            const ALL: &'static [$id] = &[$id::$first, $($id::$variant,)*];

            fn id(self) -> &'static str {
                [$first_name, $($name,)*][self as usize]
            }
        }

        impl std::ops::Deref for $id {
            type Target = $row;
            fn deref(&self) -> &$row {
                self.row()
            }
        }
    };
}

/// The template with each `{key}` replaced by what `value` writes for it.
pub fn fill(template: &str, value: impl Fn(&str, &mut fmt::Formatter) -> fmt::Result) -> impl Display {
    fmt::from_fn(move |out| {
        let mut parts = template.split(['{', '}']);
        while let Some(text) = parts.next() {
            out.write_str(text)?;
            if let Some(key) = parts.next() {
                value(key, out)?;
            }
        }
        Ok(())
    })
}
