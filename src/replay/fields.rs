//! Table rows as the fields of a document, by their string ids.

use std::fmt::Display;
use std::str::FromStr;

use crate::base::document::{Document, ReadError, named_number};
use crate::content::{Set, Table};
use crate::sim::PlayerId;

/// Returns a player's key for a field: the first player has the plain key, and the second has `partner-` before it.
pub fn key_of(player: PlayerId, key: &str) -> String {
    format!("{}{key}", if player == PlayerId::FIRST { "" } else { "partner-" })
}

pub fn write_set<T: Table>(document: &mut Document, key: &str, set: Set<T>) {
    document.set_list(key, set.iter().map(T::id));
}

pub fn read_set<T: Table>(document: &Document, key: &str) -> Result<Set<T>, ReadError> {
    Ok(document.list(key, T::parse)?.into_iter().collect())
}

/// A number for each row of the table; zeros are left out.
pub fn write_counts<T: Table, N: Display + Default + PartialEq>(
    document: &mut Document,
    key: &str,
    counts: &[N],
) {
    let counted = T::all().zip(counts).filter(|(_, count)| **count != N::default());
    document.set_list(key, counted.map(|(row, count)| format!("{}:{count}", row.id())));
}

pub fn read_counts<T: Table, N: FromStr + Default + Copy, const ROWS: usize>(
    document: &Document,
    key: &str,
) -> Result<[N; ROWS], ReadError> {
    let mut counts = [N::default(); ROWS];
    for (row, count) in document.list(key, |entry| named_number(entry, T::parse))? {
        counts[row.index()] = count;
    }
    Ok(counts)
}
