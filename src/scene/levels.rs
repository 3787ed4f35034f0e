//! The levels and the ways to play them.

use super::expedition::Expedition;
use super::seed::SeedPad;
use super::ui::{across, row};
use super::{Action, Button, Context, Scene, Transition, Ui, abandon};
use crate::base::Rect;
use crate::content::{ExpeditionId, Grant, LevelId, Rules, Table};
use crate::profile::{OptionId, Profile};
use crate::sim::Plan;
use crate::view::{Clock, Colour, Pen, Pose};

#[derive(Default)]
pub struct Levels {
    elite: bool,
}

impl Levels {
    fn plan(&self, profile: &Profile, seed: u32, level: LevelId) -> Plan {
        Plan { elite: self.elite, ..profile.plan(seed, level) }
    }

    fn draw_level(&self, ui: &mut Ui, profile: &Profile, level: LevelId) {
        let rect = row(96.0 + f32::from(level.number()) * 104.0, 97.0);
        let open = if self.elite { profile.is_open_for_elite(level) } else { profile.is_open(level) };
        let plan = self.plan(profile, 0, level);
        let first_unpaid = LevelId::all().find(|&other| profile.is_unpaid(&self.plan(profile, 0, other)));
        let button = Button::new(Action::Level(level), level.name, rect).enabled_if(open);
        let colour = ui.blank(button.default_if(level == first_unpaid.unwrap_or(profile.current_level())));
        let (boss, emblem) = (&level.zone.boss.sprite, rect.at(66.0, 48.0));
        ui.frame.halo(emblem, 62.0, Colour::hex(level.zone.palette[0]).faded(if open { 0.9 } else { 0.3 }));
        ui.frame.sprite(
            boss,
            emblem,
            Pose::of(boss, ui.seconds * 2.0).sized(12.5).faded(if open { 1.0 } else { 0.25 }),
        );
        let muted = Pen::new(Colour::MUTED, 18.0).within(354.0);
        ui.frame.text(
            format_args!("{} {}", level.number(), level.name),
            rect.at(132.0, 22.0),
            Pen::new(colour, 24.0),
        );
        ui.frame.text(
            format_args!("{}  {}", Clock(level.ticks()), level.zone.place),
            rect.at(132.0, 51.0),
            muted,
        );
        let (at, gold) = (rect.at(132.0, 76.0), Pen::new(Colour::GOLD, 18.0).within(354.0));
        let crowned = profile.crowns[profile.ship.index()].has(level);
        match (open, profile.is_unpaid(&plan), crowned) {
            (false, ..) if self.elite => ui.frame.text("Clear it first", at, muted),
            (false, ..) => ui.frame.text(format_args!("Win level {} to open", level.number() - 1), at, muted),
            (_, true, false) => {
                ui.frame.text(format_args!("Win ${}, boss crown ${}", plan.reward(), level.crown()), at, gold)
            }
            (_, true, true) => ui.frame.text(format_args!("Win ${}", plan.reward()), at, gold),
            (_, false, false) => {
                ui.frame.text(format_args!("Cleared. Boss crown ${}", level.crown()), at, gold)
            }
            (_, false, true) => ui.frame.text("Cleared, and crown won", at, Pen::new(Colour::XP, 18.0)),
        };
    }

    fn draw_dials(&self, ui: &mut Ui, profile: &Profile) {
        let muted = Pen::new(Colour::MUTED, 18.0);
        if profile.grants(Grant::EliteMode) == 0 {
            return ui.centred("The Command Center opens Elite Mode", 912.0, muted);
        }
        let (dials, threat) = (row(826.0, 74.0), profile.threat);
        ui.button(Button::new(
            Action::Elite,
            if self.elite { "ELITE: ON" } else { "ELITE: OFF" },
            across(dials, 0, 2),
        ));
        ui.button(Button::new(Action::Threat, format_args!("THREAT {threat}"), across(dials, 1, 2)));
        if self.elite {
            ui.centred("Tougher foes, more elites, double reward", 918.0, muted);
        }
        if threat > 0 {
            let rules = &Rules::current().campaign;
            let [xp, credits] = rules.threat_rewards.map(|perk| perk.stacked(threat));
            let health = (rules.threat_hull * f32::from(threat) * 100.0) as u32;
            ui.centred(
                format_args!("Foes +{health}% hull; +{xp} XP, +{credits} loot"),
                if self.elite { 942.0 } else { 922.0 },
                muted,
            );
        }
    }
}

impl Scene for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Level(level) => {
                let seed = context.seeds.bits();
                return abandon::start(self.plan(context.profile(), seed, level), context);
            }
            Action::Daily => return abandon::start(Plan::daily(context.today), context),
            Action::Seed => return Transition::push(SeedPad::new(context.profile(), self.elite)),
            Action::Expedition => return Transition::push(Expedition),
            Action::Back => return Transition::Pop,
            Action::Elite => self.elite = !self.elite,
            Action::Threat => context.save.change(Profile::turn_threat_dial),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let profile = context.profile();
        ui.page("CAMPAIGN", context);
        LevelId::all().for_each(|level| self.draw_level(ui, profile, level));
        let open = profile.can_set_out_on(ExpeditionId::default());
        let expedition = Button::new(Action::Expedition, "EXPEDITION", row(616.0, 80.0)).enabled_if(open);
        ui.entry(
            expedition,
            if open { "The long run: routes, shrines, relics" } else { "Win level 1 to open" },
        );
        let (daily, band) = (Plan::daily(context.today), row(703.0, 115.0));
        let rect = Rect { w: 324.0, ..band };
        ui.blank(Button::new(Action::Daily, "Daily run", rect));
        let muted = Pen::new(Colour::MUTED, 18.0).within(296.0);
        ui.frame.text("DAILY RUN", rect.at(18.0, 22.0), Pen::new(Colour::TEXT, 24.0));
        ui.frame.text(daily.mode.name(), rect.at(18.0, 49.0), muted);
        ui.frame.text(format_args!("as {}, no base", daily.ship.name), rect.at(18.0, 72.0), muted);
        match profile.is_unpaid(&daily) {
            true => ui.frame.text(
                format_args!("First win today ${}", daily.reward()),
                rect.at(18.0, 96.0),
                Pen::new(Colour::GOLD, 18.0),
            ),
            false => ui.frame.text("Won today", rect.at(18.0, 96.0), Pen::new(Colour::XP, 18.0)),
        };
        ui.button(Button::new(Action::Seed, "SEED", across(band, 2, 3)));
        self.draw_dials(ui, profile);
        if !profile.options.is_on(OptionId::Bonuses) {
            ui.centred("without bonuses", 80.0, Pen::new(Colour::FIRE, 18.0));
        }
    }
}
