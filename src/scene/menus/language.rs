//! The choice of language.

use crate::base::Language;
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{LEAD, Message, Node, Page, button, muted, space};
use crate::view::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Choose(Language);

pub struct Languages;

/// Makes a button that leads to this screen. Whatever its label, a screen reader says which language is chosen.
pub fn language_button<'a>(message: impl Message, label: &str) -> Node<'a> {
    button(message, label).named(t!("Language: {name}", name = Language::current().own_name()))
}

impl Listener for Languages {
    type Message = Choose;

    fn act(&mut self, Choose(language): Choose, context: &mut Context) -> Transition {
        context.save.change(|profile| profile.language = Some(language));
        context.visit_language = None;
        Transition::Stay
    }
}

impl Scene for Languages {
    fn name(&self) -> &'static str {
        "language"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let choice = |language: Language| {
            let is_chosen = language == Language::current();
            let choice = button(Choose(language), language.own_name()).size(LEAD).height(84.0);
            choice
                .id(&format!("language-{}", language.id()))
                .chosen_if(is_chosen, Colour::XP)
                .focused_if(is_chosen)
        };
        let caveat =
            t!("The translations were made by a language model. No native speaker has read them yet.");
        Page::default()
            .head([header(t!("LANGUAGE"), context)])
            .body(Language::ALL.map(choice))
            .body([space().grow(1.0), muted(caveat).centred()])
    }
}
