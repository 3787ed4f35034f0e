//! A result as it is sent to a friend: a picture of its card, and a few lines of text.

mod picture;
mod words;

pub use words::{battle_in_words, friends_standing, your_standing};

use super::{Context, Request};
use crate::content::Table;
use crate::replay::Keepsake;

#[derive(Clone, Debug, PartialEq)]
pub struct Postcard {
    keepsake: Keepsake,
    /// The address of the page, if a friend could open it.
    address: Option<String>,
    was_flown_by_a_bot: bool,
}

impl Postcard {
    /// Asks the platform to share the keepsake.
    pub(super) fn send(keepsake: Keepsake, was_flown_by_a_bot: bool, context: &mut Context) {
        let postcard = Postcard { keepsake, address: context.address.clone(), was_flown_by_a_bot };
        context.requests.push(Request::Share(Box::new(postcard)));
    }

    /// The page's address, with the challenge if there is one.
    fn link(&self) -> Option<String> {
        let query = self.keepsake.challenge.as_ref().map(|challenge| format!("?{}", challenge.parameter()));
        self.address.clone().map(|address| address + &query.unwrap_or_default())
    }

    pub fn file_name(&self) -> String {
        format!("roguecraft-{}-{}.png", self.keepsake.plan.ship.id(), self.keepsake.score)
    }
}
