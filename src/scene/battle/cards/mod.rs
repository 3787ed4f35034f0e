//! A card's face: a picture, a sentence, and the figures that it changes.

mod figures;
mod notes;

pub use notes::notes;

use super::holdings::rating;
use crate::content::{FORGED, FORGED_TEXT, FormId, MASTERY_LEVEL, Perk, ShipId};
use crate::scene::preview::{Preview, holding, holding_fusion};
use crate::sim::{Build, Card, Item};
use crate::ui::{BODY, Node, column, panel, row, space, text};
use crate::view::widgets::CORNER;
use crate::view::{Colour, Pose, list};

const PICTURE_WIDTH: f32 = 150.0;
/// A form's picture is wider, since forms differ in how they fire, and only two cards are on show.
const FORM_PICTURE_WIDTH: f32 = 196.0;
/// How much of the arena a weapon's picture shows, from side to side.
const ARENA_SHOWN: f32 = 250.0;
/// The size of a narrow card's text. At `BODY`, the wordiest cards would run off a phone that is held
/// sideways.
const NARROW_SIZE: f32 = 19.0;

pub struct CardFace {
    pub card: Card,
    /// The level to which the card brings its item or relic.
    level: u8,
    /// The form that the card's weapon has once the card is taken.
    form: Option<FormId>,
    /// The forms that the player will be offered once this card is taken.
    forms_to_come: Vec<FormId>,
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
        let brings_a_form = matches!(card, Card::Level(_)) && level == MASTERY_LEVEL && form.is_none();
        let forms_to_come = match (weapon, build) {
            (Some(weapon), Some(build)) if brings_a_form => build.forms_of(weapon).collect(),
            _ => Vec::new(),
        };
        CardFace { card, level, form, forms_to_come, is_a_swap: false, preview: None }
    }

    /// Makes a face whose picture shows the card's weapon firing, as it would once the card is taken.
    pub fn live(card: Card, level: u8, ship: ShipId, build: Option<&Build>) -> CardFace {
        let face = CardFace::still(card, level, build);
        let armed = match card {
            Card::Level(Item::Weapon(weapon)) if level <= MASTERY_LEVEL => {
                Some(holding(ship, weapon, level, None))
            }
            Card::Form(form) => Some(holding(ship, form.weapon, MASTERY_LEVEL, face.form)),
            Card::Evolve(weapon) => Some(holding(ship, weapon, MASTERY_LEVEL + 1, face.form)),
            Card::Fuse(fusion) => Some(holding_fusion(ship, fusion)),
            _ => None,
        };
        CardFace { preview: armed.map(Preview::of), ..face }
    }

    /// Whether a choice of forms follows this card.
    fn leads_to_a_choice(&self) -> bool {
        self.forms_to_come.len() > 1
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
            Card::Fuse(fusion) => fusion.text.into(),
            Card::Level(_) if self.leads_to_a_choice() => {
                format!(
                    "Much stronger. You then choose how it fires: {}.",
                    list(self.forms_to_come.iter().map(|form| form.name), " or ")
                )
            }
            Card::Modify(_, modifier) => modifier.describe().to_string(),
            Card::Relic(relic) => relic.text_at(self.level).to_string(),
            Card::Level(Item::Weapon(_)) if self.level > MASTERY_LEVEL => {
                Perk::describe(FORGED_TEXT, FORGED, 1).to_string()
            }
            Card::Level(Item::Weapon(weapon)) => weapon.attack(self.level, false).describe().to_string(),
            Card::Level(Item::Passive(passive)) => {
                format!("{}{}", if self.level > 1 { "Becomes: " } else { "" }, passive.text_at(self.level))
            }
        }
    }

    fn caption<'a>(&self) -> Node<'a> {
        let caption = match (self.card, self.level) {
            _ if self.is_a_swap => text("SWAPPED IN").colour(Colour::XP),
            (Card::Evolve(_), _) => text("EVOLUTION").colour(Colour::GOLD),
            (Card::Fuse(_), _) => text("FUSION").colour(Colour::GOLD),
            (Card::Form(_), _) => text("FORM").colour(Colour::XP),
            (Card::Modify(..), _) => text("MODIFIER"),
            (Card::Relic(relic), 1) => text(relic.rarity.name.to_uppercase()).colour(relic.rarity.tint()),
            (Card::Relic(_), tier) => text(format_args!("TIER {tier}")),
            (Card::Level(Item::Weapon(_)), 1) => text("NEW WEAPON").colour(Colour::XP),
            (Card::Level(Item::Passive(_)), 1) => text("NEW PASSIVE").colour(Colour::XP),
            (Card::Level(_), _) => text("UPGRADE").colour(Colour::GOLD),
        };
        caption.centred().edged(Colour::EDGE)
    }

    fn is_evolution_or_fusion(&self) -> bool {
        matches!(self.card, Card::Evolve(_) | Card::Fuse(_))
    }

    fn picture(&self) -> Node<'_> {
        let art = self.card.art();
        space().height(if self.preview.is_some() { 130.0 } else { 70.0 }).grow(1.0).painted(
            move |frame, rect, seconds| {
                frame.fill(rect, CORNER, Colour::GROUND.faded(0.85));
                frame.halo(rect.centre(), rect.w.min(rect.h) * 0.6, Colour::of(art.tint).faded(0.18));
                match &self.preview {
                    Some(preview) => preview.draw_in(
                        frame,
                        rect,
                        ARENA_SHOWN * if self.is_evolution_or_fusion() { 1.5 } else { 1.0 },
                    ),
                    None => {
                        let size = art.size_to_fit(rect.w - 16.0, rect.h - 12.0).min(34.0);
                        frame.sprite(art, rect.centre(), Pose::of(art, seconds * 3.0).sized(size))
                    }
                }
            },
        )
    }

    fn name<'a>(&self, size: f32) -> Node<'a> {
        let added = u8::from(!self.is_a_swap);
        let stars = matches!(self.card, Card::Level(_)).then(|| rating(self.level - added, added).snug());
        row([text(self.card.name()).size(size + 4.0).colour(self.card.art().tint)]).with(stars).gap(2.0)
    }

    /// Returns the card's sentence, and the figures that go under it.
    fn words<'a>(&self, size: f32) -> [Node<'a>; 2] {
        // Before a choice of forms, the figures would be true of only one form.
        let changes = (!self.leads_to_a_choice() && !self.is_a_swap)
            .then(|| figures::changes(self.card, self.level, self.form));
        let figures = column([space().grow(1.0)]).with(changes.into_iter().flatten());
        [text(self.sentence()).size(size).colour(Colour::TEXT), figures.gap(0.0).grow(1.0)]
    }

    fn framed<'a>(&self, content: Node<'a>) -> Node<'a> {
        let colour = Colour::of(self.card.art().tint);
        content.padding(10.0, 10.0).edged(colour.faded(0.85)).lit_if(self.is_evolution_or_fusion(), colour)
    }

    /// Returns the whole card, with its sentence in this size and these notes at its foot.
    pub fn node<'a>(&'a self, size: f32, notes: Vec<Node<'a>>) -> Node<'a> {
        let width = if let Card::Form(_) = self.card { FORM_PICTURE_WIDTH } else { PICTURE_WIDTH };
        let picture = column([self.picture(), self.caption()]).width(width).gap(2.0);
        let words = column([self.name(size)]).with(self.words(size)).gap(size - BODY);
        self.framed(panel([row([picture, words]).gap(12.0).grow(1.0)]).with(notes))
    }

    /// Returns a narrow card, so that three fit side by side.
    pub fn narrow_node<'a>(&'a self, notes: Vec<Node<'a>>) -> Node<'a> {
        let heading = row([
            self.picture().width(110.0).height(56.0),
            column([self.name(BODY - 4.0), self.caption()]).gap(0.0),
        ]);
        let notes = notes.into_iter().map(|note| note.size(NARROW_SIZE));
        self.framed(panel([heading.gap(12.0).grow(3.0)]).with(self.words(NARROW_SIZE)).with(notes))
    }
}
