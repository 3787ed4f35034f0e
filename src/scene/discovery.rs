//! The picture and words of a discovery's card, as a result and the codex show it.

use crate::content::{DiscoveryId, Face, Requirement, Sprite, Tint};
use crate::view::Possessive;

const LOG_PAGE_ART: Sprite = Sprite::new(Tint::Sky, 18.0, "", &[&["~~~~", "~~~ ", "~~~~"]]);

pub struct DiscoveryFace {
    pub art: Sprite,
    pub title: String,
    pub text: String,
}

/// Returns what the card says once it has been turned.
pub fn face_of(card: DiscoveryId) -> DiscoveryFace {
    let (art, title, text) = match card.face {
        Face::Boss(kind) => (kind.sprite, kind.name.into(), kind.story().into()),
        Face::Stake(_) => {
            let relic = card.face.stake().unwrap_or_default();
            (relic.art, format!("New stake: {}", relic.name), format!("{}.", relic.gist))
        }
        Face::Form(weapon) => {
            let form = weapon.second_form();
            (
                weapon.art,
                format!("New form: {}", form.name),
                format!("{} third star has a choice.", Possessive(weapon.name)),
            )
        }
        Face::Log(page, line) => (LOG_PAGE_ART, format!("Pilot's log, page {page}"), line.into()),
        Face::EasterEgg(egg) => (egg.sprite, egg.name.into(), egg.reply.into()),
    };
    DiscoveryFace { art, title, text }
}

/// Says what turns the card over. An Easter egg's card is on no list, and has no hint.
pub fn hint_of(card: DiscoveryId) -> Option<String> {
    match card.requirement {
        Requirement::Reach(measure, target) => Some(measure.task(target).to_string()),
        Requirement::Meet(_) => Some("Meet a new boss".into()),
        Requirement::Evolve(weapon) => Some(format!("Evolve {}", weapon.name)),
        Requirement::Find(_) => None,
    }
}
