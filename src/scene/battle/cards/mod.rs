//! A card's face: its picture, its few words, and the sentence and figures behind them.

mod dealt;
mod figures;
mod notes;

pub use dealt::DealtCard;
pub use notes::{Note, notes};

use super::holdings::rating;
use crate::base::{Capitals, Text};
use crate::content::{FORGED, FORGED_TEXT, FormId, MASTERY_LEVEL, Perk, ShipId};
use crate::scene::preview::{Preview, holding, holding_fusion};
use crate::sim::{Build, Card, Item};
use crate::ui::{BODY, Node, column, muted, pair, panel, row, space, text};
use crate::view::widgets::CORNER;
use crate::view::{Colour, Pose, list};

const PICTURE_WIDTH: f32 = 150.0;
/// How much of the arena a weapon's picture shows, from side to side.
const ARENA_WIDTH_SHOWN: f32 = 250.0;

pub struct CardFace {
    pub card: Card,
    /// The level to which the card brings its item or relic.
    level: u8,
    /// The form that the card's weapon has once the card is taken.
    form: Option<FormId>,
    /// Whether a shrine gave this item in place of another, with the same stars.
    pub is_a_swap: bool,
    preview: Option<Preview>,
}

impl CardFace {
    /// Makes a face with a plain picture. Without a build, the ship is taken to hold nothing.
    pub fn still(card: Card, level: u8, build: Option<&Build>) -> CardFace {
        let weapon = if let Some(Item::Weapon(weapon)) = card.item() { Some(weapon) } else { None };
        let held = weapon.zip(build).and_then(|(weapon, build)| build.weapon(weapon));
        let form = if let Card::Form(form) = card { Some(form) } else { held.and_then(|held| held.form) };
        CardFace { card, level, form, is_a_swap: false, preview: None }
    }

    fn in_form(self, form: FormId) -> CardFace {
        CardFace { form: Some(form), ..self }
    }

    /// Makes the picture show the card's weapon firing, as it would once the card is taken.
    pub fn live(self, ship: ShipId) -> CardFace {
        let armed = match self.card {
            Card::Level(Item::Weapon(weapon)) => {
                Some(holding(ship, weapon, self.level.min(MASTERY_LEVEL), self.form))
            }
            Card::Form(form) => Some(holding(ship, form.weapon, MASTERY_LEVEL, self.form)),
            Card::Evolve(weapon) => Some(holding(ship, weapon, MASTERY_LEVEL + 1, self.form)),
            Card::Fuse(fusion) => Some(holding_fusion(ship, fusion)),
            _ => None,
        };
        // A star past `MASTERY_LEVEL`, from the Forge, may be for an evolved weapon, but the preview would show it
        // unevolved.
        let is_forged = matches!(self.card, Card::Level(_)) && self.level > MASTERY_LEVEL;
        CardFace { preview: armed.filter(|_| !is_forged).map(Preview::of), ..self }
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some(preview) = &mut self.preview {
            preview.advance(seconds, None);
        }
    }

    fn sentence(&self) -> String {
        match self.card {
            // A weapon that was swapped in is new to the player, so the card says what it is and not what its
            // last star added.
            Card::Level(Item::Weapon(id)) if self.is_a_swap => id.attack(1, false).describe().to_string(),
            Card::Evolve(weapon) => weapon.attack_as(self.form, MASTERY_LEVEL, true).describe().to_string(),
            Card::Form(form) => form.weapon.attack_as(self.form, MASTERY_LEVEL, false).describe().to_string(),
            Card::Fuse(fusion) => fusion.text.to_string(),
            Card::Modify(_, modifier) => modifier.describe().to_string(),
            Card::Relic(relic) => relic.text_at(self.level).to_string(),
            Card::Level(Item::Weapon(_)) if self.level > MASTERY_LEVEL => {
                Perk::describe(FORGED_TEXT, FORGED, 1).to_string()
            }
            Card::Level(Item::Weapon(weapon)) => {
                weapon.attack_as(self.form, self.level, false).describe().to_string()
            }
            Card::Level(Item::Passive(passive)) if self.level > 1 => {
                t!("Becomes: {effect}", effect = passive.text_at(self.level)).to_string()
            }
            Card::Level(Item::Passive(passive)) => passive.text_at(self.level).to_string(),
        }
    }

    /// Returns the few words that a dealt card has.
    fn gist(&self) -> Text {
        // A form has two gists: for the third star, and for the evolution.
        let of_form = |place: usize| self.form.map_or(t!("Much stronger"), |form| form.row().gists[place]);
        match self.card {
            Card::Level(Item::Weapon(_)) if self.level > MASTERY_LEVEL => t!("Bigger, and hits harder"),
            Card::Level(Item::Weapon(_)) if self.level == MASTERY_LEVEL => of_form(0),
            Card::Level(Item::Weapon(weapon)) => weapon.gists[usize::from(self.level) - 1],
            Card::Level(Item::Passive(passive)) => passive.gist,
            Card::Form(_) => of_form(0),
            Card::Evolve(_) => of_form(1),
            Card::Fuse(fusion) => fusion.gist,
            Card::Modify(_, modifier) => modifier.gist,
            Card::Relic(relic) => relic.gist,
        }
    }

    /// The form that taking the card gives its weapon, if it gives one.
    fn new_form(&self) -> Option<FormId> {
        let is_mastery = matches!(self.card, Card::Level(_)) && self.level == MASTERY_LEVEL;
        self.form.filter(|_| is_mastery || matches!(self.card, Card::Form(_)))
    }

    fn form_name(&self) -> Text {
        self.form.map_or(t!(""), |form| form.name)
    }

    pub fn title(&self) -> String {
        match (self.card, self.new_form()) {
            (Card::Level(item), Some(form)) => format!("{}: {}", item.name(), form.name),
            (card, _) => card.name().to_string(),
        }
    }

    /// Says what kind of card it is. A card that only adds a star to something held gets no label.
    fn label(&self) -> Option<(Capitals<Text>, Colour)> {
        let (label, colour) = match (self.card, self.level) {
            _ if self.is_a_swap => (t!("SWAPPED IN"), Colour::XP),
            (Card::Evolve(_), _) => (t!("EVOLUTION"), Colour::GOLD),
            (Card::Fuse(_), _) => (t!("FUSION"), Colour::GOLD),
            (Card::Modify(..), _) => (t!("MODIFIER"), Colour::TEXT),
            (Card::Relic(relic), 1) => (relic.rarity.name, relic.rarity.tint().into()),
            (Card::Level(_), 1) => (t!(in "on a card", "NEW"), Colour::XP),
            (Card::Level(_) | Card::Relic(_) | Card::Form(_), _) => return None,
        };
        Some((Capitals(label), colour))
    }

    fn is_evolution_or_fusion(&self) -> bool {
        matches!(self.card, Card::Evolve(_) | Card::Fuse(_))
    }

    /// Returns the picture, which is at least this tall.
    fn picture(&self, height: f32) -> Node<'_> {
        let art = self.card.art();
        // The preview's damage figures and enemy names would mean nothing to a screen reader.
        space().alt("").gap(0.0).height(height).grow(1.0).painted(move |frame, rect, seconds| {
            frame.fill(rect, CORNER, Colour::GROUND.faded(0.85));
            frame.halo(rect.centre(), rect.w.min(rect.h) * 0.6, Colour::of(art.tint).faded(0.18));
            match &self.preview {
                Some(preview) => preview.draw_in(
                    frame,
                    rect,
                    ARENA_WIDTH_SHOWN * if self.is_evolution_or_fusion() { 1.5 } else { 1.0 },
                ),
                None => {
                    let size = art.size_to_fit(rect.w - 16.0, rect.h - 12.0).min(38.0);
                    frame.sprite(art, rect.centre(), Pose::of(art, seconds * 3.0).sized(size))
                }
            }
        })
    }

    fn heading<'a>(&self) -> Node<'a> {
        let added = u8::from(!self.is_a_swap);
        let stars = matches!(self.card, Card::Level(_)).then(|| rating(self.level - added, added).snug());
        row([text(self.title()).size(BODY + 4.0).colour(self.card.art().tint)]).with(stars).gap(2.0)
    }

    fn figures(&self) -> Vec<figures::Line> {
        if self.is_a_swap { Vec::new() } else { figures::changes(self.card, self.level, self.form) }
    }

    fn advice(&self) -> Option<Text> {
        self.new_form().map(|form| form.advice)
    }

    /// Returns all that there is to say of the card, a line for each thing.
    fn explanation(&self, notes: &[Note]) -> String {
        let figures = self.figures().into_iter().map(|(label, figure)| format!("{label}: {figure}"));
        let notes = notes.iter().map(|note| note.words.clone());
        let advice = self.advice().map(|advice| advice.to_string());
        let lines = [self.sentence()].into_iter().chain(advice).chain(figures).chain(notes);
        list(lines, "\n").to_string()
    }

    /// Returns the card's heading, its sentence and its figures.
    fn words<'a>(&self) -> Node<'a> {
        let line = |(label, figure)| pair(muted(label), text(figure).colour(Colour::GREEN));
        let sentence = text(self.sentence()).colour(Colour::TEXT);
        column([self.heading(), sentence, space().grow(1.0)])
            .with(self.figures().into_iter().map(line))
            .gap(0.0)
    }

    /// Returns what `explanation` does, as a panel.
    pub fn details<'a>(&self, notes: &[Note]) -> Node<'a> {
        panel([self.words()]).with(self.advice().map(muted)).with(notes.iter().map(Note::node)).gap(0.0)
    }

    /// Returns the card as a wide panel, with its picture beside its words and these notes at its foot.
    pub fn node<'a>(&'a self, notes: Vec<Node<'a>>) -> Node<'a> {
        let colour = Colour::of(self.card.art().tint);
        let label = self.label().map(|(label, colour)| text(label).colour(colour).centred());
        let picture = self.picture(if self.preview.is_some() { 130.0 } else { 70.0 });
        let picture = column([picture]).with(label).width(PICTURE_WIDTH).gap(2.0);
        panel([row([picture, self.words()]).gap(12.0).grow(1.0)])
            .with(notes)
            .padding(10.0, 10.0)
            .edged(colour.faded(0.85))
            .lit_if(self.is_evolution_or_fusion(), colour)
    }
}
