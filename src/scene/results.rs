//! The victory and defeat screens.

use std::fmt::Display;

use super::base::Base;
use super::hangar::Hangar;
use super::last_moments::LastMoments;
use super::relics::Relics;
use super::ui::{BEHIND_TEXT, across, row};
use super::{ACCIDENT_SECONDS, Action, Battle, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, vec2};
use crate::content::{LevelId, Rules, SectorId};
use crate::profile::{Earnings, Profile};
use crate::run::SharedRun;
use crate::sim::{Cause, ModeId, Occasion, Outcome, Plan, Source, World};
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::widgets::{banner, bar, lit_panel};
use crate::view::{Clock, Colour, Effects, Grouped, Pen, Pose, ease_out, list, place_name};

const STORY: Rect = row(232.0, 160.0);
const MOST_BARS: usize = 6;
/// How long each award is named, when there are several.
const AWARD_SECONDS: f32 = 2.0;

pub struct Results {
    run: SharedRun,
    earnings: Earnings,
    fireworks: Effects,
}

impl Results {
    pub fn new(run: SharedRun, earnings: Earnings) -> Results {
        Results { run, earnings, fireworks: Effects::default() }
    }

    fn won(&self) -> bool {
        self.run.borrow().world.outcome() == Some(Outcome::Won)
    }

    fn next_level(&self, profile: &Profile) -> Option<LevelId> {
        let plan = &self.run.borrow().plan;
        let open = |&level: &LevelId| {
            if plan.elite { profile.is_open_for_elite(level) } else { profile.is_open(level) }
        };
        plan.mode.level()?.next().filter(open).filter(|_| self.won() && plan.occasion == Occasion::Campaign)
    }

    fn draw_earnings(&self, ui: &mut Ui) {
        let Earnings { reward, picked_up, crown, unlocked, opened, .. } = self.earnings;
        let is_expedition = self.run.borrow().plan.mode.expedition().is_some();
        let total = self.earnings.total();
        lit_panel(ui.frame, STORY, Colour::GOLD);
        let counted = (total as f32 * ease_out(ui.age)).round() as u32;
        ui.frame.text(
            format_args!("+${counted}"),
            STORY.at(124.0, 60.0),
            Pen::new(Colour::GOLD, 46.0).glowing().centred(),
        );
        let parts = [
            (if is_expedition { "prize" } else { "reward" }, reward),
            ("boss crown", crown),
            (if is_expedition { "unspent" } else { "picked up" }, picked_up),
            ("awards", total - reward - crown - picked_up),
        ];
        for (line, (name, credits)) in
            parts.into_iter().filter(|part| !(is_expedition && part.0 == "boss crown")).enumerate()
        {
            let pen = Pen::new(if credits > 0 { Colour::TEXT } else { Colour::MUTED }, 18.0);
            ui.frame.text(name, STORY.at(262.0, 24.0 + line as f32 * 24.0), pen);
            ui.frame.text(
                format_args!("${credits}"),
                STORY.at(STORY.w - 20.0, 24.0 + line as f32 * 24.0),
                pen.right(),
            );
        }
        let news = [unlocked.map(|level| level.row().name), opened.map(|expedition| expedition.row().name)];
        match (news.iter().flatten().count(), reward) {
            (count @ 1.., _) => ui.centred(
                format_args!("Unlocked: {}", list(news.iter().flatten(), ", ")),
                STORY.y + 134.0,
                Pen::new(Colour::XP, if count > 1 { 18.0 } else { 22.0 }),
            ),
            (0, 0) => {
                ui.centred("Its reward was paid before", STORY.y + 134.0, Pen::new(Colour::MUTED, 18.0))
            }
            _ => {}
        }
    }

    /// The awards just earned, and the nearest one still to earn.
    fn draw_awards(&self, ui: &mut Ui, profile: &Profile) {
        let (earned, count) = (self.earnings.achievements, self.earnings.achievements.count());
        let turn = (ui.age / AWARD_SECONDS) as usize % count.max(1);
        if let Some(award) = earned.iter().nth(turn) {
            let which = if count > 1 { format!(" {}/{count}", turn + 1) } else { String::new() };
            ui.centred(
                format_args!("Award{which}: {} +${}", award.name, award.credits),
                416.0,
                Pen::new(Colour::GOLD, 20.0).glowing(),
            );
        }
        if count == 0 && !self.won() {
            let muted = Pen::new(Colour::MUTED, 18.0);
            match self.run.borrow().world.tally().credits {
                0 => ui.centred("Only a win pays credits", 416.0, muted),
                lost => ui.centred(format_args!("Only a win pays: ${lost} is lost"), 416.0, muted),
            }
        }
        let has_room = self.run.borrow().world.player().build().relics.is_empty();
        if let Some(award) = profile.nearest_achievement().filter(|_| has_room) {
            let rect = row(682.0, 36.0);
            ui.frame.text(
                format_args!("Next: {}", award.task()),
                rect.at(0.0, 8.0),
                Pen::new(Colour::XP, 18.0).within(402.0),
            );
            ui.frame.text(
                format_args!("for ${}", award.credits),
                rect.at(rect.w, 8.0),
                Pen::new(Colour::GOLD, 18.0).right(),
            );
            bar(ui.frame, Rect { y: rect.y + 22.0, h: 6.0, ..rect }, profile.progress(award), Colour::XP);
        }
    }

    fn draw_buttons(&self, profile: &Profile, ui: &mut Ui) {
        let watched = self.run.borrow().show.is_some();
        let (first, second) = (row(764.0, 84.0), row(860.0, 76.0));
        let main = match self.next_level(profile) {
            _ if watched => Button::new(Action::Retry, "WATCH AGAIN", first),
            Some(level) => Button::new(Action::Next, format_args!("NEXT: {}", level.name), first),
            None => Button::new(Action::Retry, if self.won() { "PLAY AGAIN" } else { "RETRY" }, first),
        };
        ui.button(main.default_if(true));
        let shops = self.won() && !watched;
        let others = [
            (Action::Back, "BACK", watched),
            (Action::Menu, "MENU", !watched),
            (Action::LastMoments, "WHAT HIT ME?", self.run.borrow().can_show_its_death()),
            (Action::Build, "BUILD", shops && profile.affordable_buildings() > 0),
            (Action::Hangar, "HANGAR", shops && profile.can_afford_a_ship()),
        ];
        let offered = others.iter().filter(|other| other.2);
        for (place, &(action, label, _)) in offered.clone().enumerate() {
            ui.button(Button::new(action, label, across(second, place, offered.clone().count())));
        }
    }

    /// A typed seed is flown again as it was, the daily run is today's, and a campaign battle gets a new seed.
    fn again(&self, mode: ModeId, context: &mut Context) -> Transition {
        let (plan, seed) = (&self.run.borrow().plan, context.seeds.bits());
        Transition::via_home(Battle::planned(match plan.occasion {
            Occasion::Campaign => match mode.level() {
                Some(level) => Plan { elite: plan.elite, ..context.profile().plan(seed, level) },
                None => Plan::new(seed, mode, context.profile().ship),
            },
            Occasion::Daily(_) => Plan::daily(context.today),
            Occasion::TypedSeed => Plan { rules: Rules::current(), assisted: false, ..plan.clone() },
        }))
    }
}

fn draw_killer(ui: &mut Ui, cause: Cause) {
    let (sprite, advice) = match cause {
        Cause::Enemy(kind) => (&kind.known_as().row().sprite, kind.counter),
        Cause::Terrain(kind) => (&kind.row().sprite, kind.text),
        Cause::Rule(_) => (
            &SectorId::Challenge.row().art,
            "A challenge's rule. Keep moving, and fly out of each marked circle.",
        ),
    };
    lit_panel(ui.frame, STORY, Colour::RED);
    ui.frame.sprite(
        sprite,
        STORY.at(70.0, 80.0),
        Pose::of(sprite, ui.seconds * 3.0).sized(sprite.size_to_fit(112.0, 120.0).min(36.0)),
    );
    ui.frame.text(
        format_args!("Killed by {}", cause.name()),
        STORY.at(140.0, 30.0),
        Pen::new(Colour::RED, 23.0).within(340.0),
    );
    ui.frame.paragraph(
        advice,
        Rect::new(STORY.x + 140.0, STORY.y + 54.0, 340.0, 100.0),
        Pen::new(Colour::TEXT, 19.0),
    );
}

fn draw_damage(ui: &mut Ui, world: &World) {
    let held =
        |source| if let Source::Weapon(id) = source { world.player().build().weapon(id) } else { None };
    let mut sources: Vec<_> =
        Source::all().map(|source| (source, world.player().damage_by(source))).collect();
    sources.retain(|&(source, damage)| damage >= 1.0 || held(source).is_some());
    sources.sort_by(|a, b| held(b.0).is_some().cmp(&held(a.0).is_some()).then(b.1.total_cmp(&a.1)));
    sources.truncate(MOST_BARS - usize::from(!world.player().build().relics.is_empty()));
    let most = sources.iter().map(|source| source.1).fold(1.0, f64::max);
    for (line, &(source, damage)) in sources.iter().enumerate() {
        let (name, colour) = match source {
            Source::Weapon(id) => (held(source).map_or(id.name, |held| held.name()), id.art.tint.into()),
            Source::Innate => ("Risen allies", source.tags().tint().into()),
            Source::Gunner => ("Gun companion", Colour::SKY),
            Source::Relic => ("Relics", Colour::GOLD),
            Source::Ram => ("Ramming", Colour::MUTED),
            Source::Combo => ("Combo rings", Colour::GOLD),
            Source::Hazard => ("Hazards", Colour::MUTED),
        };
        let (rect, grown) =
            (row(442.0 + line as f32 * 38.0, 34.0), ease_out(ui.age * 1.5 - line as f32 * 0.12));
        ui.frame.text(name, rect.at(0.0, 8.0), Pen::new(colour, 18.0));
        ui.frame.text(Grouped(damage as u64), rect.at(rect.w, 8.0), Pen::new(Colour::TEXT, 18.0).right());
        bar(ui.frame, Rect { y: rect.y + 21.0, h: 6.0, ..rect }, (damage / most) as f32 * grown, colour);
    }
}

impl Scene for Results {
    fn name(&self) -> &'static str {
        if self.won() { "victory" } else { "defeat" }
    }

    fn update(&mut self, _: &mut Context, seconds: f32) -> Transition {
        if self.won() {
            self.fireworks.celebrate(Rect::new(30.0, 0.0, 480.0, 90.0), seconds / 3.0);
            self.fireworks.advance(seconds);
        }
        Transition::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let run = self.run.borrow();
        match (action, &run.show) {
            (Action::Retry, Some(show)) => Transition::Replace(Box::new(Battle::watching(show))),
            (Action::Retry, None) => self.again(run.plan.mode, context),
            (Action::Next, _) => self
                .again(self.next_level(context.profile()).map_or(run.plan.mode, ModeId::Campaign), context),
            (Action::Build, _) => Transition::push(Base::new(context.profile())),
            (Action::Relics, _) => Transition::push(Relics::of(run.world.player().build())),
            (Action::LastMoments, _) => LastMoments::of(&self.run).map_or(Transition::Stay, Transition::push),
            (Action::Hangar, _) => Transition::push(Hangar::new(context)),
            (Action::Menu | Action::Back, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let run = self.run.borrow();
        let (world, plan, muted) = (&run.world, &run.plan, Pen::new(Colour::MUTED, 18.0));
        let setting = Setting::of_battle(world, run.moment().seconds() + ui.age);
        draw_scenery(ui.frame, setting.dimmed(BEHIND_TEXT), &context.options());
        self.fireworks.draw(ui.frame);
        let (title, colour) = match world.outcome() {
            Some(Outcome::Won) => ("VICTORY", Colour::GOLD),
            Some(Outcome::Lost(_)) => ("DEFEAT", Colour::RED),
            None => ("RETREAT", Colour::SKY),
        };
        banner(ui.frame, title, vec2(270.0, 64.0), 17.0, colour, ui.seconds);
        match world.expedition().filter(|_| !self.won()) {
            Some(expedition) => ui.centred(
                format_args!(
                    "{}: {} reached {}",
                    plan.mode.name(),
                    plan.ship.name,
                    place_name(expedition.at())
                ),
                126.0,
                muted,
            ),
            None => ui.centred(format_args!("{} in {}", plan.ship.name, plan.mode.name()), 126.0, muted),
        }
        let last = match world.expedition() {
            Some(expedition) => (
                if self.earnings.is_furthest { "record sectors" } else { "sectors" },
                expedition.at().sectors,
            ),
            None => ("best combo", world.tally().best_combo),
        };
        let figures: [(&str, &dyn Display); 3] = [
            ("survived", &Clock(world.tick())),
            ("kills", &Grouped(world.tally().kills.into())),
            (last.0, &Grouped(last.1.into())),
        ];
        for (place, (label, value)) in figures.into_iter().enumerate() {
            let centre = across(row(172.0, 0.0), place, 3).centre();
            ui.frame.text(value, centre, Pen::new(Colour::TEXT, 34.0).centred());
            ui.frame.text(label, centre + vec2(0.0, 32.0), muted.centred());
        }
        let counts = run.show.is_none() && plan.occasion != Occasion::TypedSeed;
        match world.outcome() {
            Some(Outcome::Lost(cause)) => draw_killer(ui, cause),
            Some(Outcome::Won) if counts => self.draw_earnings(ui),
            _ => ui.centred("Nothing is paid for this run", STORY.centre().y, muted),
        }
        if counts {
            self.draw_awards(ui, context.profile());
        }
        draw_damage(ui, world);
        Relics::draw_button(ui, world.player().build(), row(642.0, 74.0));
        let modes = [
            matches!(plan.occasion, Occasion::Daily(_)).then(|| "daily run".into()),
            plan.assisted.then(|| "assisted".into()),
            plan.elite.then(|| "Elite".into()),
            (plan.threat > 0).then(|| format!("threat {}", plan.threat)),
        ];
        ui.centred(
            list(modes.into_iter().flatten().chain([format!("seed {}", plan.seed)]), ", "),
            738.0,
            muted,
        );
        self.draw_buttons(context.profile(), ui);
    }

    fn deaf_seconds(&self) -> f32 {
        ACCIDENT_SECONDS
    }

    fn run(&self) -> Option<&SharedRun> {
        Some(&self.run)
    }
}
