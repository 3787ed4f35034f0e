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

/// Has the player's system change to this language.
pub fn in_language(mut player: Player, language: Language) -> Player {
    player.app.set_system_language(Some(language));
    player.send(&[]);
    player
}
