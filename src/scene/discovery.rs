//! The picture and words of a discovery's card, as a result and the codex show it.

use crate::content::{DiscoveryId, Face, Requirement, Sprite, Tint};

const LOG_PAGE_ART: Sprite = Sprite::new(Tint::Sky, 18.0, "", &[&["~~~~", "~~~ ", "~~~~"]]);

pub struct DiscoveryFace {
    pub art: Sprite,
    pub title: String,
    pub text: String,
}

/// Returns what the card says once it has been turned.
pub fn face_of(card: DiscoveryId) -> DiscoveryFace {
    let (art, title, text) = match card.face {
        Face::Boss(kind) => (kind.sprite, kind.name.to_string(), kind.story().to_string()),
        Face::Stake(_) => {
            let relic = card.face.stake().unwrap_or_default();
            (
                relic.art,
                t!("New stake: {relic}", relic = relic.name).to_string(),
                t!("{sentence}.", sentence = relic.gist).to_string(),
            )
        }
        Face::Form(weapon) => {
            let form = weapon.second_form();
            (
                weapon.art,
                t!("New [form]: {form}", form = form.name).to_string(),
                t!("{weapon}'s third star has a choice.", weapon = weapon.name).to_string(),
            )
        }
        Face::Log(page, line) => {
            (LOG_PAGE_ART, t!("Pilot's log, page {page}", page).to_string(), line.to_string())
        }
        Face::EasterEgg(egg) => (egg.sprite, egg.name.to_string(), egg.reply.to_string()),
    };
    DiscoveryFace { art, title, text }
}

/// Says what turns the card over. An Easter egg's card is on no list, and has no hint.
pub fn hint_of(card: DiscoveryId) -> Option<String> {
    match card.requirement {
        Requirement::Reach(measure, target) => Some(measure.task(target).to_string()),
        Requirement::Meet(_) => Some(t!("Meet a new boss").to_string()),
        Requirement::Evolve(weapon) => Some(t!("Evolve {weapon}", weapon = weapon.name).to_string()),
        Requirement::Find(_) => None,
    }
}
