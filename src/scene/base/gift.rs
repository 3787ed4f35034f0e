//! The gift for the player's first building: a free ship, or its price if every ship is owned.

use crate::content::SHIP_PRICE;
use crate::profile::Profile;
use crate::scene::chrome::FREE_SHIP;
use crate::ui::{Node, text};
use crate::view::Credits;

/// Returns the line that promises the gift, or `None` once something has been built.
pub fn gift_promise<'a>(profile: &Profile) -> Option<Node<'a>> {
    profile.has_yet_to_build().then(|| match profile.owns_every_ship() {
        true => text(t!("Your first building brings {credits}", credits = Credits(SHIP_PRICE))),
        false => text(FREE_SHIP),
    })
}
