//! Lets a test switch off the fast paths, to check that they do just what the general paths do.
//!
//! The switch exists only in the library's own tests. Everywhere else it is a constant, and costs nothing.

#[cfg(not(test))]
#[inline(always)]
pub const fn are_on() -> bool {
    true
}

#[cfg(test)]
thread_local!(static ARE_ON: std::cell::Cell<bool> = const { std::cell::Cell::new(true) });

#[cfg(test)]
pub fn are_on() -> bool {
    ARE_ON.get()
}

/// Does the work with the fast paths off, on this thread alone.
#[cfg(test)]
pub fn without(work: impl FnOnce()) {
    ARE_ON.set(false);
    work();
    ARE_ON.set(true);
}
