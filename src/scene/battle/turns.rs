//! Whose cards, chest or shop is on show, and what follows an answer.

use super::chest::Chest;
use super::level_up::LevelUp;
use super::shop::Shop;
use crate::run::SharedRun;
use crate::scene::{Context, Stacked, Transition};
use crate::sim::{Player, PlayerId, Prompt, World};
use crate::sound::Cue;
use crate::ui::{Key, LEAD, Node, panel, text};
use crate::view::colour_of_player;

/// The screen for the open question, if a person has one.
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

/// To the other player's question, or back to the battle.
pub fn move_on(run: &SharedRun, context: &mut Context) -> Transition {
    run.borrow_mut().ease_in();
    screen(run, context).map_or(Transition::Pop, Transition::Replace)
}

/// From the pause over it, the battle may have been given up, or the question passed to a bot.
pub fn stay_while_asked(run: &SharedRun) -> Transition {
    let run = run.borrow();
    if run.is_over() || run.question().is_none() { Transition::Pop } else { Transition::Stay }
}

/// `None` in a battle with one ship.
pub fn name_tag<'a>(world: &World, player: &Player) -> Option<Node<'a>> {
    let colour = colour_of_player(player.id());
    let name = format_args!("PLAYER {}: {}", player.id().0 + 1, player.ship_id().name);
    world.partner().map(|_| {
        panel([text(name).size(LEAD).colour(colour).centred()]).padding(8.0, 4.0).lit_if(true, colour)
    })
}

/// The letters and digits are the first player's, so the second's buttons show none.
pub fn keyed<'a>(button: Node<'a>, key: Key, world: &World) -> Node<'a> {
    if world.asked().id() == PlayerId::FIRST { button.key(key) } else { button }
}
