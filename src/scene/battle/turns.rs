//! Opens and closes the screens for prompts, and shows which player's turn it is to answer.

use super::chest::Chest;
use super::level_up::LevelUp;
use super::shop::Shop;
use crate::run::SharedRun;
use crate::scene::{Context, Stacked, Transition};
use crate::sim::{Player, PlayerId, Prompt, World};
use crate::sound::Cue;
use crate::ui::{Key, LEAD, Node, panel, text};
use crate::view::colour_of_player;

/// Returns the screen for the prompt that a person has to answer, if there is one.
pub fn screen(run: &SharedRun, context: &mut Context) -> Option<Box<dyn Stacked>> {
    let question = run.borrow().question()?;
    Some(match question {
        Prompt::Cards(_) => {
            context.mixer.cue(Cue::LevelUp);
            Box::new(LevelUp::new(run.clone()))
        }
        Prompt::Chest(prizes) => {
            context.mixer.cue(Cue::ChestOpen);
            Box::new(Chest::new(run.clone(), prizes.into_iter().flatten()))
        }
        Prompt::Shop => Box::new(Shop::new(run.clone())),
    })
}

/// After an answer, goes on to the other player's prompt, or back to the battle.
pub fn move_on(run: &SharedRun, context: &mut Context) -> Transition {
    run.borrow_mut().ease_in();
    screen(run, context).map_or(Transition::Pop, Transition::Replace)
}

/// Closes a prompt's screen if, during a pause, the battle was given up or a bot took the player's seat.
pub fn close_unless_prompted(run: &SharedRun) -> Transition {
    let run = run.borrow();
    if run.is_over() || run.question().is_none() { Transition::Pop } else { Transition::Stay }
}

/// Returns a label that names the player, or `None` in a battle with one ship.
pub fn name_tag<'a>(world: &World, player: &Player) -> Option<Node<'a>> {
    let colour = colour_of_player(player.id());
    let name = t!("PLAYER {number}: {ship}", number = player.id().0 + 1, ship = player.ship_id().name);
    world.partner().map(|_| {
        panel([text(name).size(LEAD).colour(colour).centred()]).padding(8.0, 4.0).lit_if(true, colour)
    })
}

/// Gives a button its shortcut key on the first player's turn only, as the letters and digits belong to that
/// player.
pub fn keyed<'a>(button: Node<'a>, key: Key, world: &World) -> Node<'a> {
    if world.prompted().id() == PlayerId::FIRST { button.key(key) } else { button }
}
