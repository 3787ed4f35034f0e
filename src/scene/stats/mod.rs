//! The Stats screen: records, crowns, recent runs, awards and the codex, which is the game's reference book.

mod codex;
mod expedition;
mod late_game;
mod records;
mod rules;
mod runs;

use codex::Chapter;
use runs::RecentRun;

use super::book::Book;
use super::chrome::header;
use crate::base::{Capitals, Text};
use crate::replay::Replay;
use crate::run::Show;
use crate::scene::{Battle, Context, Listener, Reply, Scene, Showing, Transition};
use crate::ui::{Page, tabs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Ships,
    Crowns,
    Runs,
    Awards,
    Codex,
}

impl Tab {
    fn name(self) -> Text {
        match self {
            Tab::Ships => t!("Ships"),
            Tab::Crowns => t!("Crowns"),
            Tab::Runs => t!("Runs"),
            Tab::Awards => t!("Awards"),
            Tab::Codex => t!("Codex"),
        }
    }
}

const TABS: [Tab; 5] = [Tab::Ships, Tab::Crowns, Tab::Runs, Tab::Awards, Tab::Codex];

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Tab(Tab),
    Chapter(Chapter),
    Index,
    Entry(usize),
    Replay(usize),
}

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

impl Listener for Stats {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Tab(tab) => *self = Stats::on(tab, context),
            Message::Chapter(chapter) => {
                self.book = Some(Book::new(chapter.entries(context.profile())));
                self.chapter = Some(chapter);
            }
            Message::Index => {
                if let Some(book) = &mut self.book {
                    book.is_index_open = !book.is_index_open;
                }
            }
            Message::Entry(place) => {
                if let Some(book) = &mut self.book {
                    book.jump_to(place);
                }
            }
            Message::Replay(number) => match Replay::read(&self.runs[number].text) {
                Ok(replay) => return Transition::push(Battle::watching(&Show::Replay(Box::new(replay)))),
                Err(problem) => {
                    context.reply = Some(Reply::Warning(t!("Sorry, {problem}.", problem).to_string()))
                }
            },
        }
        Transition::Stay
    }
}

impl Scene for Stats {
    fn name(&self) -> &'static str {
        "stats"
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        if self.book.as_mut().is_some_and(Book::close_index) {
            return Transition::Stay;
        }
        self.book = None;
        self.chapter.take().map_or(Transition::Pop, |_| Transition::Stay)
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let number = self.chapter.map_or(self.tab as usize, |chapter| TABS.len() + chapter as usize);
        // The number is doubled because `Book::page` gives the odd scroll ids to the books' indexes.
        let page = Page::default().with_scroll_id(2 * number);
        let page = match (&self.book, self.tab) {
            (Some(book), _) => book.page(number, Message::Index, Message::Entry),
            (_, Tab::Ships) => page.body(records::ships(context.profile(), showing.bounds)),
            (_, Tab::Crowns) => page.body(records::crowns(context.profile())),
            (_, Tab::Runs) => page.body(runs::list(&self.runs)),
            (_, Tab::Awards | Tab::Codex) => page.body([codex::contents()]),
        };
        let title = Capitals(self.chapter.map_or(t!("STATS"), Chapter::name));
        page.head([header(title, context), tabs(&TABS, self.tab, Tab::name, Message::Tab)])
    }
}
