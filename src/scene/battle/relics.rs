//! The screen that lists a run's relics, and the button that opens it.

use std::cmp::Reverse;

use super::route;
use crate::content::{Effect, Perk, Stat, TOP_TIER};
use crate::run::SharedRun;
use crate::scene::book::{Book, Entry};
use crate::scene::chrome::back_button;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{Build, HeldRelic, Player, PlayerId};
use crate::ui::{self, Node, Page, TITLE, column, icon, muted, pair, panel, row, text};
use crate::view::{Colour, Grouped};

const MOST_ICONS: usize = 7;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Index,
    Entry(usize),
}

pub struct Relics {
    run: SharedRun,
    book: Book,
    count: usize,
}

/// Returns the held relics, with the rarest first.
fn by_rarity(build: &Build) -> Vec<&HeldRelic> {
    let mut relics: Vec<_> = build.relics.iter().collect();
    relics.sort_by_key(|held| Reverse(held.id.rarity as u8));
    relics
}

/// Says what the relic has done so far, as a label and a figure.
fn total(held: &HeldRelic) -> String {
    format!("{}: {}", held.id.total_label(), Grouped(held.total.round() as u64))
}

/// Returns a panel that says what each relic did, or `None` without relics.
pub fn totals<'a>(build: &Build) -> Option<Node<'a>> {
    let line = |held: &HeldRelic| pair(text(held.id.name).colour(held.id.art.tint), text(total(held)));
    let lines = by_rarity(build).into_iter().map(line);
    (!build.relics.is_empty()).then(|| panel([muted(t!("WHAT YOUR RELICS DID"))]).with(lines).gap(0.0))
}

impl Relics {
    pub fn of(run: &SharedRun, player: PlayerId) -> Relics {
        let world = &run.borrow().world;
        let build = world.player_at(player).build();
        let page = |held: &HeldRelic| {
            let entry = Entry::of(held.id.name, &held.id.art)
                .text(held.id.text_at(held.tier))
                .aside(held.id.rarity.name)
                .note(t!("Tier {tier} of {top}", tier = held.tier, top = TOP_TIER));
            let entry = entry.line(total(held), Colour::XP);
            match held.id.curse_text() {
                Some(curse) if held.cursed => entry.line(t!("Curse: {curse}", curse), Colour::RED),
                Some(_) => entry.line(t!("Free of its curse."), Colour::XP),
                None => match held.id.main_perk().stacked(held.tier) {
                    Perk::On(_, _, Effect::Grow(step, _)) if step.stat != Stat::Hull => entry.note(t!(
                        "It has grown to {figure}.",
                        figure = step.scaled(build.growth_of(held.id).into())
                    )),
                    _ => entry,
                },
            }
        };
        Relics {
            run: run.clone(),
            book: Book::new(by_rarity(build).into_iter().map(page).collect()),
            count: build.relics.len(),
        }
    }
}

/// Returns the button that opens a player's relics and shows the latest of them, or `None` without relics.
pub fn button<'a, M: ui::Message>(
    message: fn(PlayerId) -> M,
    player: &Player,
    has_partner: bool,
) -> Option<Node<'a>> {
    let build = player.build();
    // By default a button's id is made from its message, which here would put a bare player number in it.
    let id = ["relics", "partner-relics"][player.id().index()];
    let count = text(t!("{n} held" | "{n} held", n = build.relics.len())).colour(Colour::XP);
    let icons = build.relics.iter().rev().take(MOST_ICONS).map(|held| icon(held.id.art, 48.0));
    let title = match has_partner {
        true => t!("{player}P RELICS", player = player.id().index() + 1).to_string(),
        false => t!("RELICS").to_string(),
    };
    let face = row([column([text(&title), count]).gap(0.0)]).with(icons).gap(4.0).padding(14.0, 6.0);
    (!build.relics.is_empty()).then(|| face.sends(message(player.id()), t!("Relics")).named(title).id(id))
}

impl Listener for Relics {
    type Message = Message;

    fn act(&mut self, message: Message, _: &mut Context) -> Transition {
        match message {
            Message::Index => self.book.is_index_open = !self.book.is_index_open,
            Message::Entry(place) => self.book.jump_to(place),
        }
        Transition::Stay
    }
}

impl Scene for Relics {
    fn name(&self) -> &'static str {
        "relics"
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        if self.book.close_index() { Transition::Stay } else { Transition::Pop }
    }

    fn page<'a>(&'a self, _: &'a Context, _: Showing) -> Page<'a> {
        let title = row([
            back_button(),
            text(t!("RELICS")).size(TITLE),
            muted(t!("{n} held" | "{n} held", n = self.count)).snug(),
        ]);
        self.book
            .page(0, Message::Index, Message::Entry)
            .head([title.gap(16.0)])
            .head(route::strip(&self.run))
    }
}
