//! Bounded struct-of-arrays pools.
//!
//! A row's index is valid until the next `sweep`, which runs once a tick. A [`Handle`] can be kept for ever, and finds
//! nothing once its row is gone.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Handle {
    /// A row keeps its slot for life, although its index changes.
    slot: u16,
    /// The generation distinguishes this row from earlier and later ones in the same slot.
    generation: u16,
}

impl Handle {
    pub const NONE: Handle = Handle { slot: u16::MAX, generation: 0 };
}

impl Default for Handle {
    fn default() -> Handle {
        Handle::NONE
    }
}

/// Keeps track of which row each handle means, and of which rows the next sweep will free.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Roster {
    /// The first `len` entries are the slots of the rows, in order. The rest are the free slots.
    slots: Vec<u16>,
    row_of_slot: Vec<u16>,
    /// How often each slot has been freed.
    generations: Vec<u16>,
    /// For each row, whether the next sweep will free it.
    removed: Vec<bool>,
    removed_count: u16,
    len: u16,
}

impl Roster {
    pub fn new(capacity: u16) -> Roster {
        Roster {
            slots: (0..capacity).collect(),
            row_of_slot: vec![0; capacity.into()],
            generations: vec![0; capacity.into()],
            removed: vec![false; capacity.into()],
            removed_count: 0,
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.capacity()
    }

    pub fn is_alive(&self, row: usize) -> bool {
        !self.removed[row]
    }

    pub fn handle(&self, row: usize) -> Handle {
        let slot = self.slots[row];
        Handle { slot, generation: self.generations[usize::from(slot)] }
    }

    pub fn find(&self, handle: Handle) -> Option<usize> {
        let row = usize::from(*self.row_of_slot.get(usize::from(handle.slot))?);
        (row < self.len() && self.is_alive(row) && self.handle(row) == handle).then_some(row)
    }

    /// Returns the rows that have not been removed.
    pub fn living(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.len()).filter(|&row| self.is_alive(row))
    }

    /// Takes a free slot for a new last row, or returns `None` when the pool is full.
    pub fn add_row(&mut self) -> Option<usize> {
        let row = self.len();
        let slot = *self.slots.get(row)?;
        self.row_of_slot[usize::from(slot)] = self.len;
        self.len += 1;
        Some(row)
    }

    /// Marks a row for the next sweep.
    pub fn mark_removed(&mut self, row: usize) {
        self.removed_count += u16::from(!self.removed[row]);
        self.removed[row] = true;
    }

    /// Frees each removed row by moving the last row into its place, and calls `swap_remove` to do the same to the
    /// columns.
    pub fn sweep(&mut self, mut swap_remove: impl FnMut(usize)) {
        let mut row = self.len();
        while self.removed_count > 0 {
            row = last_set(&self.removed[..row]);
            self.removed[row] = false;
            self.removed_count -= 1;
            self.len -= 1;
            let generation = &mut self.generations[usize::from(self.slots[row])];
            *generation = generation.wrapping_add(1);
            self.slots.swap(row, self.len.into());
            self.row_of_slot[usize::from(self.slots[row])] = row as u16;
            swap_remove(row);
        }
    }
}

/// Returns the index of the last flag that is set. Few flags are set, so it skips the clear ones eight at a time.
fn last_set(flags: &[bool]) -> usize {
    let (_, chunks) = flags.as_rchunks::<8>();
    let clear = chunks.iter().rev().take_while(|&&eight| eight == [false; 8]).count() * 8;
    flags[..flags.len() - clear].iter().rposition(|&flag| flag).expect("a removed row is left")
}

/// Declares a pool and its row type from one list of columns, so no operation can miss one.
#[macro_export]
macro_rules! pool {
    ($(#[$doc:meta])* $pool:ident of $row:ident { $($(#[$column_doc:meta])* $column:ident: $type:ty,)+ }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $row {
            $($(#[$column_doc])* pub $column: $type,)+
        }

        $(#[$doc])*
        #[derive(Debug, PartialEq)]
        pub struct $pool {
            roster: $crate::base::pool::Roster,
            $(pub $column: Vec<$type>,)+
        }

        impl $pool {
            pub fn new(capacity: u16) -> Self {
                let roster = $crate::base::pool::Roster::new(capacity);
                Self { roster, $($column: Vec::with_capacity(capacity.into()),)+ }
            }

            /// Adds a row at the end, or returns `None` when the pool is full.
            pub fn push(&mut self, row: $row) -> Option<usize> {
                let index = self.roster.add_row()?;
                $(self.$column.push(row.$column);)+
                Some(index)
            }

            #[inline(always)]
            pub fn row(&self, index: usize) -> $row {
                $row { $($column: self.$column[index],)+ }
            }

            pub fn rows(&self) -> impl Iterator<Item = $row> + Clone {
                self.living().map(|index| self.row(index))
            }

            /// Marks a row for the next `sweep`; until then every index stays valid.
            pub fn remove(&mut self, index: usize) {
                self.roster.mark_removed(index);
            }

            pub fn remove_all(&mut self) {
                for index in 0..self.len() {
                    self.remove(index);
                }
            }

            pub fn sweep(&mut self) {
                self.roster.sweep(|index| { $(self.$column.swap_remove(index);)+ });
            }
        }

        const _: () = {
            pub struct Columns<'a> {
                len: usize,
                $(pub $column: &'a [$type],)+
            }

            pub struct ColumnsMut<'a> {
                $(pub $column: &'a mut [$type],)+
            }

            impl Columns<'_> {
                pub fn len(&self) -> usize {
                    self.len
                }
            }

            impl $pool {
                /// Borrows the columns as slices of one known length, so that a hot loop needs only one bounds check
                /// for a row.
                #[inline(always)]
                pub fn columns(&self) -> Columns<'_> {
                    let len = self.len();
                    Columns { len, $($column: &self.$column[..len],)+ }
                }

                /// Like `columns`, but borrows the first `len` rows mutably.
                #[inline(always)]
                pub fn columns_mut(&mut self, len: usize) -> ColumnsMut<'_> {
                    ColumnsMut { $($column: &mut self.$column[..len],)+ }
                }
            }
        };

        impl std::ops::Deref for $pool {
            type Target = $crate::base::pool::Roster;
            fn deref(&self) -> &Self::Target {
                &self.roster
            }
        }

        impl nanoserde::SerBin for $pool {
            fn ser_bin(&self, out: &mut Vec<u8>) {
                self.roster.ser_bin(out);
                $(for value in &self.$column {
                    value.ser_bin(out);
                })+
            }
        }

        impl nanoserde::DeBin for $pool {
            fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<Self, nanoserde::DeBinErr> {
                let roster = $crate::base::pool::Roster::de_bin(offset, bytes)?;
                $(
                    let mut $column = Vec::with_capacity(roster.capacity());
                    for _ in 0..roster.len() {
                        $column.push(<$type>::de_bin(offset, bytes)?);
                    }
                )+
                Ok(Self { roster, $($column,)+ })
            }
        }
    };
}

/// A scratch list, whose contents don't outlast a tick. Only its capacity is saved.
#[derive(Debug)]
pub struct PerTick<T>(pub Vec<T>);

impl<T> PerTick<T> {
    pub fn new(capacity: u16) -> PerTick<T> {
        PerTick(Vec::with_capacity(capacity.into()))
    }
}

impl<T> SerBin for PerTick<T> {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        (self.0.capacity() as u16).ser_bin(out);
    }
}

impl<T> DeBin for PerTick<T> {
    fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<PerTick<T>, nanoserde::DeBinErr> {
        u16::de_bin(offset, bytes).map(PerTick::new)
    }
}
