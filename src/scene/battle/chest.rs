//! What a shrine gives, shown as the opening of a chest. One press skips the animation, and the next closes the screen.

use super::cards::CardFace;
use super::pause::Pause;
use super::{route, turns};
use crate::base::{Vec2, sin};
use crate::content::{Boon, PickupId, ShrineId, Sprite, Tint};
use crate::run::SharedRun;
use crate::scene::chrome::pause_button;
use crate::scene::{Context, INPUT_DELAY_SECONDS, Listener, Scene, Showing, Transition};
use crate::sim::{Card, Expedition, Input, PlayerId};
use crate::sound::Cue;
use crate::ui::{LEAD, Page, button, row, space, text};
use crate::view::widgets::veil;
use crate::view::{Colour, Effects, Frame, Ink, Pose, Transform, ease_out};

const RATTLE_SECONDS: f32 = 0.7;
/// The time from one prize's appearance to the next's.
const PRIZE_SECONDS: f32 = 0.35;
/// The picture of the open chest.
const OPEN_CHEST: Sprite = Sprite::new(Tint::Gold, 18.0, "*", &[&[r"\ ' /", "[***]"], &[r"\' '/", "[***]"]]);
/// The height that the chest and its rays take at full size.
const FULL_HEIGHT: f32 = 260.0;

pub struct Chest {
    run: SharedRun,
    /// The shrine that gave the prizes, if one did.
    giver: Option<ShrineId>,
    prizes: Vec<CardFace>,
    seconds: f32,
    /// How many of the prizes have appeared.
    shown: usize,
    sparks: Effects,
}

#[derive(Clone, Copy, Debug)]
pub struct Resume;

impl Chest {
    pub fn new(run: SharedRun, prizes: impl Iterator<Item = (Card, u8)>) -> Chest {
        let altar = run.borrow().world.expedition().and_then(Expedition::altar);
        let giver = altar.filter(|altar| altar.uses > 0).map(|altar| altar.shrine);
        let is_a_swap = giver.is_some_and(|shrine| shrine.boon == Boon::Reroll);
        let face = |(card, level)| {
            let mut face = CardFace::still(card, level, Some(run.borrow().world.prompted().build()));
            face.is_a_swap = is_a_swap;
            face
        };
        let prizes = prizes.map(face).collect();
        Chest { run, giver, prizes, seconds: 0.0, shown: 0, sparks: Effects::default() }
    }

    /// Returns the second at which the prize with this index appears.
    fn moment_of(prize: usize) -> f32 {
        RATTLE_SECONDS + prize as f32 * PRIZE_SECONDS
    }

    /// Draws the chest and its rays, centred on the origin.
    fn draw(&self, frame: &mut Frame, seconds: f32) {
        frame.halo(Vec2::ZERO, 150.0 + 110.0 * ease_out(self.seconds), Colour::GOLD.faded(0.3));
        if self.shown == 0 {
            let closed = &PickupId::Chest.row().sprite;
            let rattle = self.seconds / RATTLE_SECONDS;
            let pose =
                Pose { up: Vec2::heading(sin(self.seconds * 45.0) * 0.14 * rattle), ..Pose::of(closed, 0.0) };
            frame.sprite(closed, Vec2::ZERO, pose.sized(34.0 + 22.0 * rattle));
        } else {
            for radius in [96.0, 120.0, 144.0] {
                let ink = Ink::glowing(Colour::GOLD, 24.0).faded(1.3 - radius / 130.0);
                frame.ring("| ", Vec2::ZERO, radius, radius * 0.26, seconds * 0.5, ink);
            }
            frame.sprite(&OPEN_CHEST, Vec2::ZERO, Pose::of(&OPEN_CHEST, seconds * 4.0).sized(50.0));
        }
        self.sparks.draw(frame);
    }
}

impl Listener for Chest {
    type Message = Resume;

    fn act(&mut self, _: Resume, context: &mut Context) -> Transition {
        if self.shown < self.prizes.len() {
            self.seconds = Chest::moment_of(self.prizes.len());
            return Transition::Stay;
        }
        self.run.borrow_mut().step(Input::Skip, &mut context.mixer);
        turns::move_on(&self.run, context)
    }
}

impl Scene for Chest {
    fn name(&self) -> &'static str {
        "chest"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        self.seconds += seconds;
        self.sparks.advance(seconds);
        while self.shown < self.prizes.len() && self.seconds >= Chest::moment_of(self.shown) {
            self.shown += 1;
            self.sparks.spray("*+.", Vec2::ZERO, 60, 800.0, Ink::glowing(Colour::GOLD, 26.0));
            context.mixer.cue(Cue::ChestItem);
        }
        turns::close_unless_prompted(&self.run)
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        self.act(Resume, context)
    }

    fn pause(&mut self, _: &mut Context) -> Transition {
        Transition::push(Pause::new(self.run.clone()))
    }

    fn paint(&self, _: &Context, showing: Showing, frame: &mut Frame) {
        veil(frame, if showing.is_covered { 0.0 } else { 0.97 * ease_out(showing.age * 6.0) });
    }

    fn page<'a>(&'a self, _: &'a Context, showing: Showing) -> Page<'a> {
        let chest = space().height(70.0).grow(1.0).painted(|frame, rect, seconds| {
            let transform = Transform {
                offset: rect.centre(),
                scale: (rect.h / FULL_HEIGHT).clamp(0.45, 1.3),
                ..Transform::IDENTITY
            };
            frame.through(transform, &mut |frame| self.draw(frame, seconds));
        });
        let prize = |(number, face): (usize, &'a CardFace)| {
            face.node(Vec::new()).arriving(ease_out((self.seconds - Chest::moment_of(number)) * 4.0))
        };
        let label = if self.shown < self.prizes.len() { t!("SKIP") } else { t!("CONTINUE") };
        let world = &self.run.borrow().world;
        let page = Page::default()
            .head(turns::name_tag(world, world.prompted()))
            .head([row([route::strip(&self.run).unwrap_or_else(space), pause_button()]).gap(14.0)])
            .head(self.giver.map(|shrine| text(shrine.row().name).size(LEAD).colour(Colour::GOLD).centred()));
        let page =
            if showing.bounds.is_short() { page.head([chest.grow(100.0)]) } else { page.body([chest]) };
        let resume = button(Resume, label).main_if(true).taking_misses();
        page.body(self.prizes.iter().enumerate().map(prize)).body([space().grow(0.3)]).foot([resume])
    }

    fn turn(&self) -> Option<PlayerId> {
        Some(self.run.borrow().world.prompted().id())
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn input_delay_seconds(&self) -> f32 {
        INPUT_DELAY_SECONDS
    }
}
