//! The Stats screen: records, crowns, recent runs, awards and the codex.

mod codex;
mod expedition;
mod pages;
mod records;
mod rules;
mod runs;

pub use codex::Chapter;
pub use pages::{Book, Entry};
use runs::RecentRun;

use super::ui::{across, row};
use super::{Action, Battle, Button, Context, Scene, Transition, Ui};
use crate::replay::Replay;
use crate::run::Show;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Ships,
    Crowns,
    Runs,
    Awards,
    Codex,
}

const TABS: [Tab; 5] = [Tab::Ships, Tab::Crowns, Tab::Runs, Tab::Awards, Tab::Codex];

pub struct Stats {
    tab: Tab,
    runs: Vec<RecentRun>,
    /// The awards, or the open chapter of the codex.
    book: Option<Book>,
    chapter: Option<Chapter>,
}

impl Stats {
    pub fn on(tab: Tab, context: &Context) -> Stats {
        Stats {
            tab,
            chapter: None,
            runs: if tab == Tab::Runs {
                context.save.replays().filter_map(RecentRun::of).collect()
            } else {
                Vec::new()
            },
            book: (tab == Tab::Awards).then(|| Book::new(records::awards(context.profile()))),
        }
    }
}

impl Scene for Stats {
    fn name(&self) -> &'static str {
        "stats"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back if self.chapter.is_some() => (self.book, self.chapter) = (None, None),
            Action::Back => return Transition::Pop,
            Action::Tab(tab) => *self = Stats::on(tab, context),
            Action::Chapter(chapter) => {
                (self.book, self.chapter) =
                    (Some(Book::new(chapter.entries(context.profile()))), Some(chapter))
            }
            Action::Earlier | Action::Later => {
                self.book.iter_mut().for_each(|book| book.turn(action == Action::Later))
            }
            Action::Replay(number) => match Replay::read(&self.runs[usize::from(number)].text) {
                Ok(replay) => return Transition::push(Battle::watching(&Show::Replay(Box::new(replay)))),
                Err(problem) => context.save.notice = Some(format!("Sorry, {problem}.")),
            },
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page(
            &self.chapter.map_or("STATS".into(), |chapter| format!("{chapter:?}").to_uppercase()),
            context,
        );
        for (place, tab) in TABS.into_iter().enumerate() {
            let rect = across(row(96.0, 72.0), place, TABS.len());
            ui.tab(Button::new(Action::Tab(tab), format_args!("{tab:?}"), rect), tab == self.tab);
        }
        match (&self.book, self.tab) {
            (Some(book), _) => book.draw(ui),
            (_, Tab::Ships) => records::draw_ships(ui, context.profile()),
            (_, Tab::Crowns) => records::draw_crowns(ui, context.profile()),
            (_, Tab::Runs) => runs::draw(ui, &self.runs),
            (_, Tab::Awards | Tab::Codex) => codex::draw_contents(ui),
        }
    }
}
