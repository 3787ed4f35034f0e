//! The Training Simulator's range, where a player tries any weapon against endless enemies and sees its damage per
//! second.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::base::{Rect, Text, Vec2, vec2};
use crate::content::{
    BuildingId, EnemyId, FormId, Grant, MASTERY_LEVEL, Role, ShipId, TICKS_PER_SECOND, Table, WeaponId,
};
use crate::profile::Profile;
use crate::scene::chrome::{back_button, backdrop};
use crate::scene::preview::{Preview, holding};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{ModeId, Sandbox, Setup, Source};
use crate::ui::{Key, Node, Page, TOUCH, button, grid, muted, panel, row, space, text};
use crate::view::{Colour, Frame, Grouped, stars};

/// Against a boss, the ship starts at least this far down, clear of its body.
const LEAST_START_Y_AGAINST_A_BOSS: f32 = 600.0;
/// The ship stays in this area, between the meter and the dials.
const FLYING_AREA: Rect = Rect::new(16.0, 130.0, 508.0, 600.0);
/// The damage per second is the mean over this long.
const WINDOW_SECONDS: usize = 5;

/// A setting of the range, with buttons that step through its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Ship,
    Enemy,
    Weapon,
    Level,
}

impl Dial {
    /// The dials in their order on the screen, which is also that of their digit keys.
    const ALL: [Dial; 4] = [Dial::Ship, Dial::Enemy, Dial::Weapon, Dial::Level];

    fn name(self) -> Text {
        match self {
            Dial::Ship => t!("Ship"),
            Dial::Enemy => t!("Enemy"),
            Dial::Weapon => t!("Weapon"),
            Dial::Level => t!(in "of a weapon", "Level"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Dial(Dial),
    DialBack(Dial),
}

#[derive(Clone, Copy)]
struct Choice {
    ship: ShipId,
    weapon: WeaponId,
    /// The weapon's level, which the player sees as stars. One more than `MASTERY_LEVEL` stands for its evolution.
    level: u8,
    is_second_form: bool,
    enemy: EnemyId,
}

impl Choice {
    fn form(self) -> Option<FormId> {
        self.weapon.forms().nth(self.is_second_form.into()).filter(|_| self.level >= MASTERY_LEVEL)
    }

    /// Moves the Level dial a notch. From `MASTERY_LEVEL` on, each level has a notch for each of the two forms.
    fn turn_level(&mut self, is_forward: bool, top_level: u8) {
        let mut steps = Vec::new();
        for level in 1..=top_level {
            steps.push((level, false));
            if level >= MASTERY_LEVEL {
                steps.push((level, true));
            }
        }
        let now = steps.iter().position(|&step| step == (self.level, self.is_second_form)).unwrap_or(0);
        let shift = if is_forward { 1 } else { steps.len() - 1 };
        let (level, is_second_form) = steps[(now + shift) % steps.len()];
        self.level = level;
        self.is_second_form = is_second_form;
    }
}

pub struct Range {
    choice: Choice,
    preview: Preview,
    /// The weapon's total damage at each of the last few whole seconds.
    totals: VecDeque<f64>,
    seconds_counted: u32,
    /// The index of the dial that Confirm turns. A gamepad's stick and D-pad fly the ship here, so its Start
    /// button moves the focus.
    focus: u8,
}

/// Returns the next allowed row of a table, forward or backward, wrapping round at its ends.
fn next_row<T: Table>(current: T, is_forward: bool, allowed: impl Fn(T) -> bool) -> T {
    let count = T::ALL.len();
    let row_after = |steps| {
        let shift = if is_forward { steps } else { count - steps };
        T::ALL[(current.index() + shift) % count]
    };
    (1..count).map(row_after).find(|&row| allowed(row)).unwrap_or(current)
}

impl Range {
    pub fn new(profile: &Profile) -> Range {
        Range::of(
            Choice {
                ship: profile.ship,
                weapon: profile.ship.weapon,
                level: 1,
                is_second_form: false,
                enemy: EnemyId::default(),
            },
            vec2(270.0, 400.0),
        )
    }

    /// Starts the range afresh with this choice, and the ship at `place`.
    fn of(choice: Choice, place: Vec2) -> Range {
        let count = match choice.enemy.role {
            _ if choice.enemy.is_boss() => 1,
            Role::Flock(_) => 70,
            _ => (30.0 / choice.enemy.cost).clamp(3.0, 60.0) as u16,
        };
        let place = if choice.enemy.is_boss() {
            vec2(place.x, place.y.max(LEAST_START_Y_AGAINST_A_BOSS))
        } else {
            place
        };
        let player = holding(choice.ship, choice.weapon, choice.level, choice.form());
        let mut setup = Setup::solo(1, ModeId::Sandbox(Sandbox::Range(choice.enemy, count)), player);
        // Enemies are made tough, so that the damage per second is limited by the weapon and not by how fast targets
        // arrive. Flocks are made less so.
        let toughness = if choice.enemy.is_flock() { 1.0 } else { 6.0 };
        setup.rules = setup.rules.with_tougher_enemies(toughness * f32::from(choice.level), 1.0);
        Range {
            choice,
            preview: Preview::new(setup, place),
            totals: VecDeque::from([0.0]),
            seconds_counted: 0,
            focus: 0,
        }
    }

    fn damage_per_second(&self) -> f64 {
        let first = self.totals.front().unwrap_or(&0.0);
        let last = self.totals.back().unwrap_or(&0.0);
        (last - first) / (self.totals.len() - 1).max(1) as f64
    }

    fn dial<'a>(&self, place: u8, dial: Dial, profile: &Profile) -> Node<'a> {
        let Choice { ship, weapon, level, enemy, .. } = self.choice;
        let form = self.choice.form().map_or(t!(""), |form| form.row().name);
        let (name, value): (&dyn Display, &dyn Display) = match dial {
            Dial::Ship => (&dial.name(), &ship.name),
            Dial::Enemy => (&dial.name(), &enemy.name),
            Dial::Weapon => (&dial.name(), &weapon.name),
            Dial::Level if level > MASTERY_LEVEL => (&t!(in "of a weapon", "Evolved"), &form),
            Dial::Level if level == MASTERY_LEVEL => (&stars(level), &form),
            Dial::Level => (&t!("Stars"), &stars(level)),
        };
        let is_open = dial != Dial::Enemy || profile.grants(Grant::FullRange) > 0;
        let floor = BuildingId::TrainingSimulator.floor_granting(Grant::FullRange, 1);
        let caption =
            if is_open { format!("{name} >") } else { t!("Needs floor {floor}", floor).to_string() };
        let forward = panel([muted(caption), text(value)])
            .padding(6.0, 6.0)
            .gap(0.0)
            .sends(Message::Dial(dial), value)
            .named(format_args!("{}: {value}", dial.name()))
            .key(Key::Digit(place + 1))
            .focused_if(place == self.focus);
        let back = button(Message::DialBack(dial), "<")
            .named(t!("{setting}: previous", setting = dial.name()))
            .width(TOUCH);
        row([back, forward].map(|button| button.enabled_if(is_open).repeating())).gap(4.0)
    }
}

impl Listener for Range {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let profile = context.profile();
        let mut choice = self.choice;
        // The floor that grants `FullRange` adds one level to the dial, which is the evolution.
        let top_level = MASTERY_LEVEL + profile.grants(Grant::FullRange);
        let is_forward = matches!(message, Message::Dial(_));
        let (Message::Dial(dial) | Message::DialBack(dial)) = message;
        let is_known = |kind| kind == EnemyId::default() || profile.enemies_met.has(kind);
        match dial {
            Dial::Ship => choice.ship = next_row(choice.ship, is_forward, |_| true),
            Dial::Weapon => choice.weapon = next_row(choice.weapon, is_forward, |_| true),
            Dial::Level => choice.turn_level(is_forward, top_level),
            Dial::Enemy => choice.enemy = next_row(choice.enemy, is_forward, is_known),
        }
        *self = Range { focus: self.focus, ..Range::of(choice, self.preview.target) };
        Transition::Stay
    }
}

impl Scene for Range {
    fn name(&self) -> &'static str {
        "range"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        let speed = self.preview.world.player().speed(self.preview.world.rules());
        let steered = context.controls[0].direction() * (speed * seconds);
        self.preview.target =
            FLYING_AREA.clamp(self.preview.target + context.controls[0].take_drag() + steered);
        self.preview.advance(seconds, Some(&mut context.mixer));
        let world = &self.preview.world;
        if world.tick() / TICKS_PER_SECOND > self.seconds_counted {
            self.seconds_counted += 1;
            self.totals.push_back(world.player().damage_by(Source::Weapon(self.choice.weapon)));
            if self.totals.len() > WINDOW_SECONDS + 1 {
                self.totals.pop_front();
            }
        }
        Transition::Stay
    }

    fn pause(&mut self, _: &mut Context) -> Transition {
        self.focus = (self.focus + 1) % Dial::ALL.len() as u8;
        Transition::Stay
    }

    fn flies_a_ship(&self) -> bool {
        true
    }

    fn paint(&self, context: &Context, showing: Showing, frame: &mut Frame) {
        backdrop(frame, context, showing);
        self.preview.draw(frame, true);
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let figure =
            text(Grouped(self.damage_per_second().round() as u64)).size(38.0).colour(Colour::GOLD).glowing();
        let meter = panel([row([figure.snug(), muted(t!("damage a second")).snug()]).gap(12.0)]).snug();
        let dials = (0..).zip(Dial::ALL).map(|(place, dial)| self.dial(place, dial, context.profile()));
        Page::default()
            .spread()
            .head([row([back_button(), space(), meter])])
            .foot([grid(if showing.bounds.is_short() { 4 } else { 2 }, dials)])
    }
}
