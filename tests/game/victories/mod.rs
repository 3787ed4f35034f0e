//! How battles end, and what there is to find: the rout, the endings, the Dealer, the secrets and the cards that turn.

mod dealer;
mod discoveries;
mod easter_eggs;
mod endings;
mod rout;

use roguecraft::profile::{OptionId, Profile};
use roguecraft::sim::{Outcome, Partner, Plan, PlayerId};

use crate::support::*;

/// Closes the game, and starts it again on the same storage.
fn reopened(mut player: Player) -> Player {
    player.app.close();
    Player::on(player.storage.clone())
}
