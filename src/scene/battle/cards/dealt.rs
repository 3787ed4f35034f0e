//! A card as it is dealt: a picture, a name, its stars and a few words. The rest is in its tip.

use std::cell::Cell;

use super::{CardFace, Note, notes};
use crate::base::{Capitals, Rect, Text, vec2};
use crate::content::{MASTERY_LEVEL, PokerCard, Quirk, TOP_TIER, WeaponId};
use crate::sim::{Card, Item, Player, World};
use crate::ui::{Node, column, pair, panel, row, space, text};
use crate::view::playing_card::{draw_dealt_blank, draw_stars};
use crate::view::poker_card::draw_corner;
use crate::view::{Colour, Frame, Pose, list, pulse};

/// The heights of the strips at a card's head and foot, which hold its poker card and its stars, and the pips (dots)
/// that count toward an evolution.
const HEAD_HEIGHT: f32 = 40.0;
const FOOT_HEIGHT: f32 = 34.0;
/// The height of a name and three lines, or of a long name and two. A card with more to say is taller.
const WORDS_HEIGHT: f32 = 124.0;
const MARGIN: f32 = 7.0;
const PIP_STEP: f32 = 16.0;
const WIDE_PICTURE_SIDE: f32 = 104.0;

/// Turns the part of a card that shows a face into a button, given that face's index.
type Pressable<'f, 'a> = &'f dyn Fn(Node<'a>, usize) -> Node<'a>;

/// How near an evolution is once a card has been taken.
#[derive(Clone, Copy)]
struct EvolutionProgress {
    weapon: WeaponId,
    stars: u8,
    needed: u8,
}

pub struct DealtCard {
    pub card: Card,
    /// The card for a weapon's third star has a face for each form that it offers. Any other card has one face.
    pub faces: Vec<CardFace>,
    pub notes: Vec<Note>,
    /// The poker card that taking this card adds to the hand.
    poker_card: Option<PokerCard>,
    /// Whether the card glows, as it would improve the poker hand.
    glows: bool,
    progress: Option<EvolutionProgress>,
    /// Where the card was last drawn on its page.
    pub rect: Cell<Rect>,
}

/// Returns the evolution that the card brings nearer, if there is one.
fn evolution_progress_of(card: Card, player: &Player) -> Option<EvolutionProgress> {
    let Card::Level(item) = card else { return None };
    let build = player.build();
    let parts = |weapon: WeaponId| {
        [Item::Weapon(weapon)]
            .into_iter()
            .chain(player.needs_partners().then_some(Item::Passive(weapon.partner)))
    };
    let progress = |weapon| EvolutionProgress {
        weapon,
        stars: parts(weapon).map(|part| build.level_of(part).min(MASTERY_LEVEL)).sum::<u8>() + 1,
        needed: parts(weapon).count() as u8 * MASTERY_LEVEL,
    };
    let new_weapon = if let Item::Weapon(weapon) = item { Some(weapon) } else { None };
    let is_brought_nearer = |&weapon: &WeaponId| {
        parts(weapon).any(|part| part == item)
            && build.level_of(item) < MASTERY_LEVEL
            && build.weapon(weapon).is_none_or(|held| !held.evolved)
            && player.evolution_blocker(weapon, Some(item)).is_none()
    };
    let weapons = build.weapons.iter().map(|held| held.id).chain(new_weapon);
    // A single star is too little progress to show.
    weapons
        .filter(is_brought_nearer)
        .map(progress)
        .filter(|progress| progress.stars > 1)
        .max_by_key(|progress| progress.stars)
}

/// Draws a pip for each star that the evolution needs, and then the weapon that would evolve.
fn draw_evolution_progress(frame: &mut Frame, progress: EvolutionProgress, card: Rect, seconds: f32) {
    let y = card.bottom() - FOOT_HEIGHT / 2.0 - 2.0;
    let left = card.centre().x - (f32::from(progress.needed) * PIP_STEP + 34.0) / 2.0;
    for pip in 0..progress.needed {
        let at = vec2(left + f32::from(pip) * PIP_STEP, y);
        if pip + 1 == progress.stars {
            frame.halo(at, 20.0, Colour::GOLD.faded(0.4 + 0.5 * pulse(seconds, 1.2)));
            frame.disc(at, 6.5, Colour::WHITE_HOT);
        } else {
            frame.disc(at, 5.0, if pip < progress.stars { Colour::GOLD } else { Colour::RIM });
        }
    }
    let art = &progress.weapon.row().evolution.art;
    let pose = Pose::of(art, 0.0).sized(art.size_to_fit(32.0, 26.0));
    frame.sprite(art, vec2(left + 18.0 + f32::from(progress.needed) * PIP_STEP, y), pose);
}

impl DealtCard {
    pub fn new(card: Card, world: &World) -> DealtCard {
        let player = world.prompted();
        let build = player.build();
        let face = || CardFace::still(card, build.level_or_tier_of(card) + 1, Some(build));
        let forms = build.forms_on(card).filter(|_| !world.rules().has_quirk(Quirk::FormAfterTheStar));
        let mut faces: Vec<_> = forms.map(|form| face().in_form(form)).collect();
        if faces.is_empty() {
            faces.push(face());
        }
        DealtCard {
            card,
            faces: faces.into_iter().map(|face| face.live(player.ship_id())).collect(),
            notes: notes(card, world),
            poker_card: player.poker().poker_card_of(card),
            glows: player.poker().improved_by(card).is_some(),
            progress: evolution_progress_of(card, player),
            rect: Cell::default(),
        }
    }

    /// Says what a screen reader can't see on the card: its stars, its poker card and its pips.
    pub fn signs_in_words(&self) -> String {
        let stars =
            self.stars().map(|[held, added, _]| t!("{n} star" | "{n} stars", n = held + added).to_string());
        let poker_card = self.poker_card.map(PokerCard::name);
        let progress = self.progress.map(|EvolutionProgress { weapon, stars, needed }| {
            t!("{stars} of {needed} toward {evolution}", stars, needed, evolution = weapon.evolution.name)
                .to_string()
        });
        list([stars, poker_card, progress].iter().flatten(), ", ").to_string()
    }

    pub fn has_pips(&self) -> bool {
        self.progress.is_some()
    }

    /// The stars that the card's item or relic holds, that the card adds, and that there is room for.
    fn stars(&self) -> Option<[u8; 3]> {
        let level = self.faces[0].level;
        match self.card {
            Card::Level(_) => Some([level - 1, 1, level.max(MASTERY_LEVEL)]),
            Card::Relic(_) => Some([level - 1, 1, TOP_TIER]),
            Card::Form(_) | Card::Evolve(_) | Card::Fuse(_) | Card::Modify(..) => None,
        }
    }

    fn draw_blank(&self, frame: &mut Frame, rect: Rect, is_marked: bool, seconds: f32) {
        self.rect.set(rect);
        let glow = match self.glows {
            _ if is_marked => Some(Colour::RED),
            true => Some(Colour::GOLD.faded(0.7 + 0.3 * pulse(seconds, 0.9))),
            false => None,
        };
        draw_dealt_blank(frame, rect, self.card.art().tint.into(), glow);
        if let Some(poker_card) = self.poker_card {
            draw_corner(frame, poker_card, rect);
        }
        if let Some(stars @ [.., count]) = self.stars() {
            let x = if self.poker_card.is_some() { (rect.w + 62.0) / 2.0 } else { rect.w / 2.0 };
            draw_stars(frame, rect.at(x, HEAD_HEIGHT / 2.0 + 1.0), 140.0 / f32::from(count), stars);
        }
        if let Some(progress) = self.progress {
            draw_evolution_progress(frame, progress, rect, seconds);
        }
    }

    fn caveat<'a>(&self) -> Option<Node<'a>> {
        self.notes.iter().find_map(|note| note.caveat).map(|words| text(words).colour(Colour::RED).centred())
    }

    /// Makes the nodes into the button that takes the card with this face.
    fn part<'a>(&self, face: usize, nodes: Vec<Node<'a>>, pressable: Pressable<'_, 'a>) -> Node<'a> {
        let tip = &self.faces[face];
        let signs = space().alt(self.signs_in_words());
        let part = column(nodes).with([signs]).gap(0.0).padding(MARGIN, 0.0).grow(1.0);
        pressable(part.tip(tip.title(), tip.explanation(&self.notes)), face).bare()
    }

    /// Returns the card on its side, as wide as the page, which large text needs.
    pub fn wide_node<'a>(
        &'a self,
        is_marked: bool,
        promise: Option<Node<'a>>,
        pressable: Pressable<'_, 'a>,
    ) -> Node<'a> {
        let tint = Colour::of(self.card.art().tint);
        let last = self.faces.len() - 1;
        let mut promise = promise;
        let parts = self.faces.iter().enumerate().map(|(number, face)| {
            let name = if last == 0 { self.card.name().to_string() } else { face.title() };
            let label = face.label().map(|(label, colour)| text(label).colour(colour));
            let words =
                column([pair(text(name).colour(tint), row(label)), text(face.gist()).colour(Colour::TEXT)]);
            let words = words.with(promise.take()).with(self.caveat().filter(|_| number == last)).gap(0.0);
            let picture = column([face.picture(WIDE_PICTURE_SIDE)]).width(WIDE_PICTURE_SIDE);
            let head = space().height(if number == 0 { HEAD_HEIGHT } else { 0.0 });
            let foot = space().height(if number == last && self.has_pips() { FOOT_HEIGHT } else { MARGIN });
            self.part(number, vec![head, row([picture, words]).gap(10.0).padding(2.0, 2.0), foot], pressable)
        });
        column(parts)
            .gap(1.0)
            .painted(move |frame, rect, seconds| self.draw_blank(frame, rect, is_marked, seconds))
    }

    /// Returns the card. One that `is_marked` is about to be banished. `picture_height` is the picture's least height.
    pub fn node<'a>(
        &'a self,
        is_marked: bool,
        picture_height: f32,
        pressable: Pressable<'_, 'a>,
    ) -> Node<'a> {
        let words = |words: Text, colour: Colour| text(words).colour(colour).centred();
        let tint = Colour::of(self.card.art().tint);
        let part = |face, nodes| self.part(face, nodes, pressable);
        let head = || space().height(HEAD_HEIGHT);
        let foot = || self.caveat().into_iter().chain([space().height(FOOT_HEIGHT)]);
        let parts = match self.faces.as_slice() {
            // A card that offers two forms shows one in each half.
            [upper, lower] => {
                let half = |face: &'a CardFace| {
                    [
                        face.picture(picture_height * 0.6),
                        words(face.form_name(), Colour::WHITE_HOT),
                        words(face.gist(), Colour::TEXT),
                    ]
                };
                let or = words(t!("- or -"), Colour::MUTED);
                vec![
                    part(0, [head(), words(self.card.name(), tint)].into_iter().chain(half(upper)).collect()),
                    part(1, [or].into_iter().chain(half(lower)).chain(foot()).collect()),
                ]
            }
            faces => {
                let face = &faces[0];
                let plate = |(label, colour): (Capitals<Text>, Colour)| {
                    let label = text(label).colour(colour).centred();
                    row([space(), panel([label]).padding(7.0, 0.0).snug(), space()]).gap(0.0)
                };
                let picture =
                    face.picture(picture_height).with(face.label().map(plate)).with([space().grow(1.0)]);
                let wording = column([words(self.card.name(), tint), words(face.gist(), Colour::TEXT)]);
                let wording =
                    wording.with(self.caveat()).with([space().grow(1.0)]).gap(3.0).height(WORDS_HEIGHT);
                vec![part(0, vec![head(), picture, wording.padding(0.0, 5.0), space().height(FOOT_HEIGHT)])]
            }
        };
        column(parts)
            .gap(1.0)
            .height(picture_height + HEAD_HEIGHT + WORDS_HEIGHT + FOOT_HEIGHT)
            .painted(move |frame, rect, seconds| self.draw_blank(frame, rect, is_marked, seconds))
    }
}
