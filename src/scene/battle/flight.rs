//! The battle itself.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::rc::Rc;

use super::pause::Pause;
use super::race::Rival;
use super::results::Results;
use super::scrubber::{self, Scrubber};
use super::titles;
use super::turns;
use crate::base::{Language, Text, vec2};
use crate::content::Sprite;
use crate::profile::{Binding, Bindings, Earnings, OptionId, PadAction};
use crate::run::{Autosave, News, Run, SharedRun, Show, Steering, free_slot, settle};
use crate::scene::chrome::flying_keys;
use crate::scene::ending::Ending;
use crate::scene::menus::coop;
use crate::scene::{Context, Controls, Listener, Scene, Showing, Transition};
use crate::sim::{Input, Outcome, Plan, PlayerId, Seat, TICK};
use crate::sound::Cue;
use crate::ui::{Button, Command, Device, Page};
use crate::view::scenery::draw_lit_scenery;
use crate::view::{
    Bulletin, Colour, Frame, Pen, Shown, Side, Style, colour_of_player, draw_field, draw_prizes, hud, pulse,
};

/// How long the wreck is shown before the defeat screen.
const DEATH_SECONDS: f32 = 1.3;
/// Hints lie below any `Bulletin` (a battle's announcement), and well above the ship and a thumb.
const HINT_Y: f32 = 220.0;
/// With text of twice the size, a bulletin would reach this much lower.
const HINT_DROP: f32 = 130.0;
const CONTROLS_HINT_SECONDS: f32 = 7.0;
/// How long the note on a new enemy, a changed weapon or a prize is shown.
const NEWS_SECONDS: f32 = 4.5;

pub struct Battle {
    run: SharedRun,
    /// Once the battle is decided: what it earned, which is already in the profile, and the seconds since then.
    result: Option<(Earnings, f32)>,
    autosave: Autosave,
    starts_paused: bool,
    /// The button is made once, as a battle's frames allocate nothing.
    pause_button: Rc<Button>,
    /// The language of that button's label, which the player can change during a pause.
    language: Language,
    /// A replay's controls. Any other battle has none.
    scrubber: Option<Scrubber>,
}

impl Battle {
    pub fn planned(plan: Plan, context: &Context) -> Battle {
        Battle::of(Run::start(plan, free_slot(&context.left)))
    }

    /// A battle that was left comes back paused.
    pub fn continued(run: Run) -> Battle {
        Battle { starts_paused: true, ..Battle::of(run) }
    }

    pub fn watching(show: &Show) -> Battle {
        let scrubber = if let Show::Replay(replay) = show { Some(Scrubber::new(replay)) } else { None };
        Battle { scrubber, ..Battle::of(show.start()) }
    }

    /// Carries a run on into Overtime. It must have been won, and its win added to the profile.
    pub fn in_overtime(run: &SharedRun, context: &mut Context) -> Battle {
        run.borrow_mut().step(Input::FlyOn, &mut context.mixer);
        run.borrow_mut().ease_in();
        Battle::sharing(run.clone())
    }

    fn of(run: Run) -> Battle {
        Battle::sharing(Rc::new(RefCell::new(run)))
    }

    fn sharing(run: SharedRun) -> Battle {
        Battle {
            run,
            result: None,
            autosave: Autosave::default(),
            starts_paused: false,
            scrubber: None,
            pause_button: pause_button(),
            language: Language::current(),
        }
    }
}

fn pause_button() -> Rc<Button> {
    Rc::new(Button::new(Command::Pause, t!("Pause")))
}

/// Draws the field, with the most urgent bulletin that is due.
fn draw_field_and_news(run: &Run, rival: Option<Rival>, style: Style, frame: &mut Frame) {
    let moment = run.moment();
    let urgent = titles::call_for_help(run).or(titles::boss_speech(run)).or(titles::odd_rule(run));
    let urgent = urgent.or_else(|| rival?.passing(moment));
    let news = |frame: &mut Frame| {
        match &urgent {
            Some(urgent) => urgent.draw(frame, moment),
            None => draw_news(run, frame),
        }
        if let Some(rival) = rival {
            rival.draw_wreck_label(frame, moment);
        }
    };
    if let Some(rival) = rival {
        rival.draw_wreck(frame, moment);
    }
    draw_field(frame, moment, &run.presentation.effects, Some(&news), style);
}

fn draw_news(run: &Run, frame: &mut Frame) {
    let moment = run.moment();
    let aged = |(news, tick)| (news, moment.seconds() - tick as f32 * TICK);
    let Some((news, age)) = run.presentation.news().map(aged).filter(|&(_, age)| age < NEWS_SECONDS) else {
        return titles::draw_arrival_line(frame, moment);
    };
    let opacity = titles::opacity(age, NEWS_SECONDS);
    let mut announce = |title: Text, colour: Colour, picture: Option<&Sprite>, text: &dyn Display| {
        Bulletin { title, colour, picture, text, opacity }.draw(frame, moment)
    };
    let build_of = |player| run.world.player_at(player).build();
    match news {
        News::Met(kind) => announce(kind.name, kind.sprite.tint.into(), Some(&kind.sprite), &kind.lesson),
        News::SetPiece(piece) => announce(piece.name, Colour::RED, None, &piece.text),
        News::Found(egg) => announce(egg.name, egg.sprite.tint.into(), None, &egg.reply),
        News::Transformed(player, weapon) => {
            if let Some(held) = build_of(player).weapon(weapon) {
                announce(held.name(), Colour::GOLD, None, &held.describe());
            }
        }
        News::Won(player, relic) => {
            announce(relic.name, Colour::GOLD, None, &relic.text_at(build_of(player).tier_of(relic).max(1)))
        }
        News::Prizes(player) => draw_prizes(frame, moment, &run.presentation.prizes, player, age, opacity),
    }
}

fn how_to_fly(context: &Context) -> impl Display {
    fmt::from_fn(|out| match context.device {
        Device::Mouse if context.options().is_on(OptionId::Toggles) => t!("Click, then move to fly").fmt(out),
        Device::Touch | Device::Mouse => t!("Drag anywhere to fly").fmt(out),
        Device::Keys => {
            t!("Fly with {keys} or the arrows", keys = flying_keys(&context.profile().bindings)).fmt(out)
        }
        Device::Pad => t!("Fly with the stick").fmt(out),
    })
}

fn draw_hint(run: &Run, context: &Context, seconds: f32, frame: &mut Frame) {
    let (profile, world) = (context.profile(), &run.world);
    let has_first_xp =
        profile.runs() == 0 && world.player().progress().level == 1 && !world.field().pickups().is_empty();
    let (hint, colour): (&dyn Display, Colour) = match &run.show {
        None if !profile.has_moved => (&how_to_fly(context), Colour::TEXT),
        None if has_first_xp => (&t!("Collect the + to earn a card"), Colour::XP),
        _ => return,
    };
    let y = HINT_Y + HINT_DROP * (frame.text_scale - 1.0);
    titles::sentence(frame, hint, y, colour.faded(0.6 + 0.4 * pulse(seconds, 0.8)));
}

/// As a battle with two people begins, each is told how to fly.
fn draw_controls_hints(seat: Seat, bindings: &Bindings, seconds: f32, frame: &mut Frame) {
    let opacity = titles::opacity(seconds + 1.0, CONTROLS_HINT_SECONDS);
    for id in [PlayerId::FIRST, PlayerId::SECOND] {
        let pen = Pen::new(colour_of_player(id).faded(opacity), 20.0).centred().rimmed();
        frame.text(coop::how_to_fly(id, seat, bindings), vec2(135.0 + 270.0 * f32::from(id.0), HINT_Y), pen);
    }
}

fn draw_joysticks(context: &Context, frame: &mut Frame) {
    let shown = context.controls.iter().filter(|_| context.options().is_on(OptionId::JoystickShown));
    for (centre, finger, reach) in shown.filter_map(Controls::joystick) {
        frame.capsule(centre, centre, reach + 22.0, 2.5, Colour::SKY.faded(0.45));
        frame.disc(finger, 22.0, Colour::SKY.faded(0.3));
    }
}

/// Draws the list of what each key or gamepad button does.
fn draw_help(context: &Context, frame: &mut Frame) {
    let bindings = &context.profile().bindings;
    let (creep, pause) = (bindings.key_label(Binding::Creep), bindings.key_label(Binding::Pause));
    match context.device {
        Device::Keys => hud::draw_help(
            frame,
            &[
                (&flying_keys(bindings), t!(in "under the names of the keys that fly", "or arrows: fly")),
                (&creep, t!(in "what a control does", "creep")),
                (&pause, t!(in "what a control does", "pause")),
            ],
        ),
        Device::Pad => {
            let [creep, pause] =
                [PadAction::Creep, PadAction::Pause].map(|it| context.profile().pad.label(it));
            hud::draw_help(
                frame,
                &[
                    (&t!(in "of a gamepad", "Stick"), t!(in "what a control does", "fly")),
                    (&creep, t!(in "what a control does", "creep")),
                    (&pause, t!(in "what a control does", "pause")),
                ],
            )
        }
        Device::Touch | Device::Mouse => {}
    }
}

/// Draws all that lies over the field: the HUD, titles, hints and the pause button.
fn draw_overlay(run: &Run, rival: Option<Rival>, context: &Context, seconds: f32, frame: &mut Frame) {
    hud::draw(frame, run.moment());
    if let Some(rival) = rival {
        rival.draw_race_gap(frame, run.moment());
    }
    titles::draw(run, frame);
    match run.seat() {
        Some(Seat::Bot) | None => draw_hint(run, context, seconds, frame),
        Some(seat) if run.moment().seconds() < CONTROLS_HINT_SECONDS => {
            draw_controls_hints(seat, &context.profile().bindings, run.moment().seconds(), frame)
        }
        Some(_) => {}
    }
    if run.plan.partner.is_none() && !run.is_a_replay() {
        draw_help(context, frame);
    }
    draw_joysticks(context, frame);
    if let Some((ceremony, age)) = run.presentation.ceremony() {
        ceremony.draw(frame, run.moment(), age);
    }
    if let Some((card, age)) = run.presentation.flying_card {
        card.draw(frame, run.moment(), age);
    }
    let pause = hud::pause_button(frame.usable);
    frame.outline(pause.grown(-13.0), 7.0, 2.0, Colour::RIM);
    frame.text("||", pause.centre(), Pen::new(Colour::TEXT, 20.0).centred());
}

impl Listener for Battle {
    type Message = scrubber::Message;

    fn act(&mut self, message: scrubber::Message, _: &mut Context) -> Transition {
        if let Some(scrubber) = &mut self.scrubber {
            scrubber.act(message, &mut self.run.borrow_mut());
        }
        Transition::Stay
    }
}

impl Scene for Battle {
    fn name(&self) -> &'static str {
        "battle"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        if self.language != Language::current() {
            self.language = Language::current();
            self.pause_button = pause_button();
        }
        if self.autosave.advance(seconds) {
            self.autosave(context);
        }
        if std::mem::take(&mut self.starts_paused) {
            return self.pause(context);
        }
        let mut run = self.run.borrow_mut();
        if let Some(scrubber) = self.scrubber.as_mut().filter(|_| self.result.is_none())
            && !scrubber.update(&mut run, context, seconds)
        {
            return Transition::Stay;
        }
        let options = context.options();
        let speed = if run.show.is_some() { 1.0 } else { options.share(OptionId::GameSpeed) };
        run.presentation.effects.lighting.is_off = options.scenery_brightness() == 0.0;
        run.plan.assisted |= speed < 1.0;
        if run.show.is_none() {
            run.assist(options.assists());
        }
        if std::mem::take(&mut run.is_returning) {
            for controls in &mut context.controls {
                controls.recentre();
            }
        }
        let steering = context
            .controls
            .each_mut()
            .map(|controls| Steering { direction: controls.direction(), drag: controls.take_drag() });
        run.advance(seconds * speed, steering, &mut context.mixer);
        if let Some(milliseconds) = run.presentation.take_buzz().filter(|_| run.show.is_none()) {
            context.vibrate(milliseconds);
        }
        if !context.profile().has_moved
            && run.show.is_none()
            && run.world.player().ship().pos != run.world.player().ship().prev
        {
            context.save.change(|profile| profile.has_moved = true);
        }
        if run.is_over() {
            let lost = matches!(run.world.outcome(), Some(Outcome::Lost(_)));
            let (earnings, since) = self.result.get_or_insert_with(|| (settle(&run, &mut context.save), 0.0));
            *since += seconds;
            if lost && *since < DEATH_SECONDS {
                return Transition::Stay;
            }
            if lost && !run.world.counts_as_won() {
                context.mixer.cue(Cue::Defeat);
            }
            drop(run);
            let result = Box::new(Results::new(self.run.clone(), earnings.clone()));
            return Transition::Replace(Ending::before(result, &self.run, earnings, context.profile()));
        }
        drop(run);
        turns::screen(&self.run, context).map_or(Transition::Stay, Transition::Push)
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        self.pause(context)
    }

    fn pause(&mut self, _: &mut Context) -> Transition {
        if self.result.is_none() { Transition::push(Pause::new(self.run.clone())) } else { Transition::Stay }
    }

    fn paint(&self, context: &Context, showing: Showing, frame: &mut Frame) {
        let (run, options) = (self.run.borrow(), context.options());
        let moment = run.moment();
        let effects = &run.presentation.effects;
        if context.shown.includes(Side::Harmless) {
            draw_lit_scenery(frame, moment, &effects.lighting, &options);
        }
        let style = Style { shown: context.shown, ..Style::of(&options) };
        if showing.is_covered {
            return draw_field(frame, moment, effects, None, style);
        }
        let style = Style { with_screen_flash: true, shake: options.share(OptionId::Shake), ..style };
        if context.shown != Shown::All {
            return draw_field(frame, moment, effects, None, style);
        }
        titles::draw_for_entrance(&run, frame);
        // Once the result is booked, the player's best may be this very battle, so no rival is shown.
        let rival = Rival::of(&run, context.profile()).filter(|_| self.result.is_none());
        draw_field_and_news(&run, rival, style, frame);
        draw_overlay(&run, rival, context, showing.seconds, frame);
    }

    fn page<'a>(&'a self, _: &'a Context, showing: Showing) -> Page<'a> {
        let run = self.run.borrow();
        let scrubber = self.scrubber.iter().filter(|_| self.result.is_none());
        let page = Page::default().spread().foot(scrubber.flat_map(|scrubber| scrubber.controls(&run)));
        let pause = hud::pause_button(showing.bounds.to_stage(showing.bounds.area));
        if self.result.is_none() { page.pin(&self.pause_button, pause) } else { page }
    }

    fn autosave(&mut self, context: &mut Context) {
        let run = self.run.borrow();
        if run.show.is_none() && self.result.is_none() {
            self.autosave.save(&run, &mut context.save);
        }
    }

    fn flies_a_ship(&self) -> bool {
        true
    }

    fn seconds_until_rest(&self) -> Option<f32> {
        None
    }

    fn run(&self) -> Option<&SharedRun> {
        Some(&self.run)
    }
}
