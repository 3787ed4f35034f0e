//! The Training Simulator's live range.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::base::{Rect, Vec2, vec2};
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

const CLEAR_OF_A_BOSS: f32 = 600.0;
const FLOOR: Rect = Rect::new(16.0, 130.0, 508.0, 600.0);
/// The damage a second is the mean over this long.
const WINDOW_SECONDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Ship,
    Enemy,
    Weapon,
    Level,
}

impl Dial {
    /// As they lie on the screen, and as the digits number them.
    const ALL: [Dial; 4] = [Dial::Ship, Dial::Enemy, Dial::Weapon, Dial::Level];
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
    /// One past mastery is the evolution.
    level: u8,
    is_second_form: bool,
    enemy: EnemyId,
}

impl Choice {
    fn form(self) -> Option<FormId> {
        self.weapon.forms().nth(self.is_second_form.into()).filter(|_| self.level >= MASTERY_LEVEL)
    }
}

pub struct Range {
    choice: Choice,
    preview: Preview,
    /// The damage done by each recent whole second.
    totals: VecDeque<f64>,
    seconds_counted: u32,
    /// The place of the dial that Confirm turns. A pad's stick and arrows fly, so its Start moves this on.
    focus: u8,
}

/// The next allowed row, either way round.
fn turned<T: Table>(current: T, is_forward: bool, allowed: impl Fn(T) -> bool) -> T {
    let count = T::ALL.len();
    let mut rows = (1..count)
        .map(|steps| T::ALL[(current.index() + if is_forward { steps } else { count - steps }) % count]);
    rows.find(|&row| allowed(row)).unwrap_or(current)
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

    fn of(choice: Choice, place: Vec2) -> Range {
        let count = match choice.enemy.role {
            Role::Boss(_) | Role::SpriteBoss(..) => 1,
            Role::Flock(_) => 70,
            _ => (30.0 / choice.enemy.cost).clamp(3.0, 60.0) as u16,
        };
        let place = if choice.enemy.is_boss() { vec2(place.x, place.y.max(CLEAR_OF_A_BOSS)) } else { place };
        let player = holding(choice.ship, choice.weapon, choice.level, choice.form());
        let mut setup = Setup::solo(1, ModeId::Sandbox(Sandbox::Range(choice.enemy, count)), player);
        // Tough enough that the weapon, not the supply of targets, sets the figure. Flocks stay frail.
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

    fn damage_a_second(&self) -> f64 {
        let (first, last) = (self.totals.front().unwrap_or(&0.0), self.totals.back().unwrap_or(&0.0));
        (last - first) / (self.totals.len() - 1).max(1) as f64
    }

    fn dial<'a>(&self, place: u8, dial: Dial, profile: &Profile) -> Node<'a> {
        let Choice { ship, weapon, level, enemy, .. } = self.choice;
        let form = self.choice.form().map_or("", |form| form.row().name);
        let (name, value): (&str, &dyn Display) = match dial {
            Dial::Ship => ("Ship", &ship.name),
            Dial::Enemy => ("Enemy", &enemy.name),
            Dial::Weapon => ("Weapon", &weapon.name),
            Dial::Level if level > MASTERY_LEVEL => ("Evolved", &form),
            Dial::Level if level == MASTERY_LEVEL => (&stars(level).to_string(), &form),
            Dial::Level => ("Stars", &stars(level)),
        };
        let is_open = dial != Dial::Enemy || profile.grants(Grant::FullRange) > 0;
        let floor = BuildingId::TrainingSimulator.floor_granting(Grant::FullRange, 1);
        let caption = if is_open { format!("{name} >") } else { format!("Needs floor {floor}") };
        let on =
            panel([muted(caption), text(value)]).padding(6.0, 6.0).gap(0.0).sends(Message::Dial(dial), value);
        row([
            button(Message::DialBack(dial), "<").width(TOUCH),
            on.key(Key::Digit(place + 1)).focused_if(place == self.focus),
        ]
        .map(|button| button.enabled_if(is_open).repeating()))
        .gap(4.0)
    }
}

impl Listener for Range {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let (profile, mut choice) = (context.profile(), self.choice);
        let (top_level, is_forward) =
            (MASTERY_LEVEL + profile.grants(Grant::FullRange), matches!(message, Message::Dial(_)));
        let (Message::Dial(dial) | Message::DialBack(dial)) = message;
        let is_known = |kind| kind == EnemyId::default() || profile.enemies_met.has(kind);
        match dial {
            Dial::Ship => choice.ship = turned(choice.ship, is_forward, |_| true),
            Dial::Weapon => choice.weapon = turned(choice.weapon, is_forward, |_| true),
            Dial::Level => {
                let forms = |level| {
                    [(level, false), (level, true)].into_iter().take(if level < MASTERY_LEVEL {
                        1
                    } else {
                        2
                    })
                };
                let stages: Vec<_> = (1..=top_level).flat_map(forms).collect();
                let place = stages
                    .iter()
                    .position(|&stage| stage == (choice.level, choice.is_second_form))
                    .unwrap_or(0);
                (choice.level, choice.is_second_form) =
                    stages[(place + if is_forward { 1 } else { stages.len() - 1 }) % stages.len()];
            }
            Dial::Enemy => choice.enemy = turned(choice.enemy, is_forward, is_known),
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
        let steered = context.controls[0].direction()
            * (self.preview.world.player().speed(self.preview.world.rules()) * seconds);
        self.preview.target = FLOOR.clamp(self.preview.target + context.controls[0].take_drag() + steered);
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
            text(Grouped(self.damage_a_second().round() as u64)).size(38.0).colour(Colour::GOLD).glowing();
        let meter = panel([row([figure.snug(), muted("damage a second").snug()]).gap(12.0)]).snug();
        let dials = (0..).zip(Dial::ALL).map(|(place, dial)| self.dial(place, dial, context.profile()));
        Page::default()
            .spread()
            .head([row([back_button(), space(), meter])])
            .foot([grid(if showing.bounds.is_squat() { 4 } else { 2 }, dials)])
    }
}
