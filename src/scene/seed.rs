//! A keypad for starting a battle from a typed seed.

use super::ui::{across, cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui, abandon};
use crate::content::{ExpeditionId, LevelId, Table};
use crate::profile::Profile;
use crate::sim::{Occasion, Plan};
use crate::sound::Cue;
use crate::view::widgets::panel;
use crate::view::{Colour, Pen, list};

pub struct SeedPad {
    seed: Option<u32>,
    level: LevelId,
    elite: bool,
    too_large: bool,
    /// In place of a level.
    expedition: Option<ExpeditionId>,
}

impl SeedPad {
    pub fn new(profile: &Profile, elite: bool) -> SeedPad {
        let elite_level = LevelId::all().filter(|&level| elite && profile.is_open_for_elite(level)).last();
        let level = elite_level.unwrap_or(profile.current_level());
        SeedPad { seed: None, level, elite: elite_level.is_some(), too_large: false, expedition: None }
    }

    pub fn for_expeditions() -> SeedPad {
        SeedPad { expedition: Some(ExpeditionId::default()), ..SeedPad::new(&Profile::default(), false) }
    }

    fn plan(&self, seed: u32, profile: &Profile) -> Plan {
        let plan = match self.expedition {
            Some(expedition) => Plan::new(seed, expedition, profile.ship),
            None => Plan { elite: self.elite, ..profile.plan(seed, self.level) },
        };
        Plan { occasion: Occasion::TypedSeed, ..plan }
    }

    fn draw_tabs(&self, ui: &mut Ui, profile: &Profile) {
        let tab = |place, count| across(row(700.0, 78.0), place, count);
        for expedition in ExpeditionId::all().filter(|_| self.expedition.is_some()) {
            let button = Button::new(
                Action::SetOut(expedition),
                expedition.name,
                tab(expedition.index(), ExpeditionId::COUNT),
            );
            ui.tab(
                button.enabled_if(profile.can_set_out_on(expedition)),
                self.expedition == Some(expedition),
            );
        }
        for level in LevelId::all().filter(|_| self.expedition.is_none()) {
            let button = Button::new(
                Action::Level(level),
                format_args!("Lv {}", level.number()),
                tab(level.index(), LevelId::COUNT),
            );
            ui.tab(button.enabled_if(self.is_open(profile, level)), level == self.level);
        }
    }

    fn is_open(&self, profile: &Profile, level: LevelId) -> bool {
        if self.elite { profile.is_open_for_elite(level) } else { profile.is_open(level) }
    }

    /// The same seed gives another battle in another mode, so the pad says which.
    fn draw_battle(&self, ui: &mut Ui, profile: &Profile) {
        let plan = self.plan(0, profile);
        let battle = format_args!("{} in {}", plan.ship.name, plan.mode.name());
        ui.centred(battle, 802.0, Pen::new(Colour::TEXT, 20.0));
        let modes = [
            self.elite.then(|| "Elite Mode".into()),
            (plan.threat > 0).then(|| format!("threat {}", plan.threat)),
        ];
        ui.centred(list(modes.iter().flatten(), ", "), 830.0, Pen::new(Colour::FIRE, 18.0));
    }
}

impl Scene for SeedPad {
    fn name(&self) -> &'static str {
        "seed"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        self.too_large = false;
        match (action, self.seed) {
            (Action::Back, _) => return Transition::Pop,
            (Action::Start, Some(seed)) => {
                return abandon::start(self.plan(seed, context.profile()), context);
            }
            (Action::SetOut(expedition), _) => self.expedition = Some(expedition),
            (Action::Level(level), _) => self.level = level,
            (Action::Erase, seed) => self.seed = seed.filter(|&seed| seed > 9).map(|seed| seed / 10),
            (Action::Digit(digit), seed) => {
                let longer =
                    seed.unwrap_or(0).checked_mul(10).and_then(|shifted| shifted.checked_add(digit.into()));
                (self.seed, self.too_large) = (longer.or(seed), longer.is_none());
                if self.too_large {
                    context.mixer.cue(Cue::Denied);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (profile, muted) = (context.profile(), Pen::new(Colour::MUTED, 18.0));
        ui.page("SEED", context);
        panel(ui.frame, row(108.0, 96.0), Colour::XP);
        match self.seed {
            Some(seed) => ui.centred(seed, 156.0, Pen::new(Colour::XP, 48.0).glowing()),
            None => ui.centred("type a number", 156.0, Pen::new(Colour::MUTED, 26.0)),
        }
        match self.too_large {
            true => {
                ui.centred(format_args!("Seeds go up to {}", u32::MAX), 228.0, Pen::new(Colour::FIRE, 18.0))
            }
            false => ui.centred("It pays nothing, and sets no records", 228.0, muted),
        }
        let key = |place: usize| cell(row(256.0, 92.0), 102.0, 3, place);
        for digit in 0..10 {
            ui.button(Button::new(
                Action::Digit(digit),
                digit,
                key(if digit == 0 { 10 } else { usize::from(digit) - 1 }),
            ));
        }
        ui.button(Button::new(Action::Erase, "ERASE", key(11)).enabled_if(self.seed.is_some()));
        self.draw_tabs(ui, profile);
        self.draw_battle(ui, profile);
        ui.button(
            Button::new(Action::Start, "START", row(852.0, 84.0))
                .enabled_if(self.seed.is_some())
                .default_if(true),
        );
    }
}
