//! The five languages: their choice, what they must not change, and words that bypass translation.

mod bypass;
mod choice;
mod fit;
mod wrapping;

use roguecraft::base::Language;

use crate::support::*;

pub fn translations() -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().filter(|&language| language != Language::English)
}

/// Returns a player whose system has had this language since the game was launched.
pub fn in_language(language: Language, play: impl FnOnce() -> Player) -> Player {
    SYSTEM_LANGUAGE.set(Some(language));
    let player = play();
    SYSTEM_LANGUAGE.set(None);
    player
}
