//! The Training Simulator's live range.

use std::collections::VecDeque;
use std::fmt::Display;

use super::preview::Preview;
use super::ui::{cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{EnemyId, Grant, MASTERY_LEVEL, Role, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::profile::Profile;
use crate::sim::{Item, ModeId, PlayerSetup, Sandbox, Setup, Source};
use crate::view::{Colour, Pen};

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
    pub const ALL: [Dial; 4] = [Dial::Ship, Dial::Enemy, Dial::Weapon, Dial::Level];
}

#[derive(Clone, Copy)]
struct Choice {
    ship: ShipId,
    weapon: WeaponId,
    /// One past mastery is the evolution.
    level: u8,
    enemy: EnemyId,
}

pub struct Range {
    choice: Choice,
    preview: Preview,
    /// The damage done by each recent whole second.
    totals: VecDeque<f64>,
    seconds_counted: u32,
    /// The place of the dial that Confirm turns. A pad's stick and arrows fly, so its Start moves this on.
    focus: usize,
}

/// The allowed row after this one, going round.
fn after<T: Table>(current: T, allowed: impl Fn(T) -> bool) -> T {
    T::all().cycle().skip(current.index() + 1).take(T::ALL.len()).find(|&row| allowed(row)).unwrap_or(current)
}

impl Range {
    pub fn new(profile: &Profile) -> Range {
        Range::of(
            Choice { ship: profile.ship, weapon: profile.ship.weapon, level: 1, enemy: EnemyId::default() },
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
        let player = PlayerSetup {
            loadout: vec![(Item::Weapon(choice.weapon), choice.level.min(MASTERY_LEVEL))],
            evolved: [choice.weapon].into_iter().filter(|_| choice.level > MASTERY_LEVEL).collect(),
            unlocked: Vec::new(),
            ..PlayerSetup::new(choice.ship)
        };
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
}

impl Scene for Range {
    fn name(&self) -> &'static str {
        "range"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        let steered = context.controls.direction()
            * (self.preview.world.player().speed(self.preview.world.rules()) * seconds);
        self.preview.target = FLOOR.clamp(self.preview.target + context.controls.take_drag() + steered);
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

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let (profile, mut choice) = (context.profile(), self.choice);
        let top_level = MASTERY_LEVEL + profile.grants(Grant::FullRange);
        match action {
            Action::Dial(Dial::Ship) => choice.ship = after(choice.ship, |_| true),
            Action::Dial(Dial::Weapon) => choice.weapon = after(choice.weapon, |_| true),
            Action::Dial(Dial::Level) => choice.level = choice.level % top_level + 1,
            Action::Dial(Dial::Enemy) => {
                choice.enemy =
                    after(choice.enemy, |kind| kind == EnemyId::default() || profile.enemies_met.has(kind));
            }
            Action::Back => return Transition::Pop,
            Action::Pause => {
                self.focus = (self.focus + 1) % Dial::ALL.len();
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        }
        *self = Range { focus: self.focus, ..Range::of(choice, self.preview.target) };
        Transition::Stay
    }

    fn flies_a_ship(&self) -> bool {
        true
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let Choice { ship, weapon, level, enemy } = self.choice;
        ui.backdrop(context);
        self.preview.draw(ui.frame, true);
        ui.frame.fill(
            Rect { h: 96.0 - ui.frame.visible.y, ..ui.frame.visible },
            0.0,
            Colour::GROUND.faded(0.85),
        );
        ui.back_button();
        ui.frame.text(
            self.damage_a_second().round(),
            vec2(516.0, 36.0),
            Pen::new(Colour::GOLD, 38.0).right().glowing(),
        );
        ui.frame.text("damage a second", vec2(516.0, 72.0), Pen::new(Colour::MUTED, 18.0).right());
        let stage =
            if level > MASTERY_LEVEL { weapon.evolution.name.into() } else { format!("Level {level}") };
        let values: [&dyn Display; 4] = [&ship.name, &enemy.name, &weapon.name, &stage];
        for (place, (dial, value)) in Dial::ALL.into_iter().zip(values).enumerate() {
            let rect = cell(row(780.0, 76.0), 84.0, 2, place);
            let enabled = dial != Dial::Enemy || context.profile().grants(Grant::FullRange) > 0;
            let button = Button::new(Action::Dial(dial), value, rect).enabled_if(enabled);
            let colour = ui.blank(button.default_if(place == self.focus));
            let hint = if enabled { format!("{dial:?} >") } else { "Needs level 2".into() };
            ui.frame.text(hint, rect.at(14.0, 22.0), Pen::new(Colour::MUTED, 18.0));
            ui.frame.text(value, rect.at(14.0, 52.0), Pen::new(colour, 20.0).within(rect.w - 24.0));
        }
    }
}
