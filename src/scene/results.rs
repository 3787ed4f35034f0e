//! The victory and defeat screens.

use super::base::Base;
use super::hangar::Hangar;
use super::ui::{across, row};
use super::{ACCIDENT_SECONDS, Action, Battle, Button, Context, Scene, SharedRun, Transition, Ui};
use crate::base::{Rect, vec2};
use crate::profile::Earnings;
use crate::sim::{Cause, Outcome, Source, World};
use crate::view::widgets::{banner, bar, lit_panel};
use crate::view::{Clock, Colour, Grouped, Pen, Pose, draw_backdrop, ease_out};

const STORY: Rect = row(262.0, 168.0);
const MOST_BARS: usize = 6;

pub struct Results {
    run: SharedRun,
    earnings: Earnings,
}

impl Results {
    pub fn new(run: SharedRun, earnings: Earnings) -> Results {
        Results { run, earnings }
    }

    fn won(&self) -> bool {
        self.run.borrow().world.outcome == Some(Outcome::Won)
    }

    fn draw_earnings(&self, ui: &mut Ui) {
        let Earnings { reward, picked_up, unlocked } = self.earnings;
        lit_panel(ui.frame, STORY, Colour::GOLD);
        let counted = ((reward + picked_up) as f32 * ease_out(ui.age)).round() as u32;
        ui.centred(format_args!("+ ${counted}"), STORY.y + 44.0, Pen::new(Colour::GOLD, 44.0).glowing());
        let pen = Pen::new(Colour::TEXT, 18.0);
        match reward {
            0 => ui.centred(format_args!("Reward already paid; ${picked_up} picked up"), STORY.y + 96.0, pen),
            _ => ui.centred(format_args!("${reward} reward, ${picked_up} picked up"), STORY.y + 96.0, pen),
        }
        if let Some(level) = unlocked {
            ui.centred(format_args!("Unlocked: {}", level.name), STORY.y + 132.0, Pen::new(Colour::XP, 22.0));
        }
    }

    fn draw_buttons(&self, context: &Context, ui: &mut Ui) {
        let (run, profile) = (self.run.borrow(), context.profile());
        let (first, second) = (row(760.0, 84.0), row(856.0, 76.0));
        let next = run.plan.level.next().filter(|_| self.won());
        let main = match next {
            _ if run.show.is_some() => Button::new(Action::Retry, "WATCH AGAIN", first),
            Some(level) => Button::new(Action::Next, format_args!("NEXT: {}", level.name), first),
            None => Button::new(Action::Retry, if self.won() { "PLAY AGAIN" } else { "RETRY" }, first),
        };
        ui.button(main.default_if(true));
        let shops = self.won() && run.show.is_none();
        let others = [
            (Action::Menu, "MENU", true),
            (Action::Build, "BUILD", shops && profile.affordable_buildings() > 0),
            (Action::Hangar, "HANGAR", shops && profile.can_afford_a_ship()),
        ];
        let offered = others.iter().filter(|other| other.2);
        for (place, &(action, label, _)) in offered.clone().enumerate() {
            ui.button(Button::new(action, label, across(second, place, offered.clone().count())));
        }
    }
}

fn draw_killer(ui: &mut Ui, cause: Cause) {
    let (name, sprite, advice) = match cause {
        Cause::Enemy(kind) => (kind.name, &kind.known_as().row().sprite, kind.counter),
        Cause::Terrain(kind) => (kind.name, &kind.row().sprite, kind.text),
    };
    lit_panel(ui.frame, STORY, Colour::RED);
    let widest = sprite.frames[0].iter().map(|line| line.len()).max().unwrap_or(1);
    ui.frame.sprite(
        sprite,
        STORY.at(70.0, 84.0),
        Pose::of(sprite, ui.seconds * 3.0).sized((200.0 / widest as f32).min(36.0)),
    );
    ui.frame.text(
        format_args!("Killed by {name}"),
        STORY.at(140.0, 34.0),
        Pen::new(Colour::RED, 23.0).within(340.0),
    );
    ui.frame.paragraph(
        advice,
        Rect::new(STORY.x + 140.0, STORY.y + 60.0, 340.0, 100.0),
        Pen::new(Colour::TEXT, 19.0),
    );
}

fn draw_damage(ui: &mut Ui, world: &World) {
    let mut sources: Vec<_> = Source::all().map(|source| (source, world.tally.damage_by(source))).collect();
    sources.retain(|&(source, damage)| {
        damage >= 1.0 || matches!(source, Source::Weapon(id) if world.build.weapon(id).is_some())
    });
    let most = sources.iter().map(|source| source.1).fold(1.0, f64::max);
    sources.sort_by(|a, b| {
        matches!(b.0, Source::Weapon(_)).cmp(&matches!(a.0, Source::Weapon(_))).then(b.1.total_cmp(&a.1))
    });
    for (line, &(source, damage)) in sources.iter().take(MOST_BARS).enumerate() {
        let (name, colour) = match source {
            Source::Weapon(id) => {
                (world.build.weapon(id).map_or(id.name, |held| held.name()), id.art.tint.into())
            }
            Source::Innate => ("Risen allies", source.tags().tint().into()),
            Source::Ram => ("Ramming", Colour::MUTED),
            Source::Hazard => ("Hazards", Colour::MUTED),
        };
        let (rect, grown) =
            (row(456.0 + line as f32 * 44.0, 36.0), ease_out(ui.age * 1.5 - line as f32 * 0.12));
        ui.frame.text(name, rect.at(0.0, 8.0), Pen::new(colour, 19.0));
        ui.frame.text(Grouped(damage as u64), rect.at(rect.w, 8.0), Pen::new(Colour::TEXT, 19.0).right());
        bar(ui.frame, Rect { y: rect.y + 22.0, h: 8.0, ..rect }, (damage / most) as f32 * grown, colour);
    }
}

impl Scene for Results {
    fn name(&self) -> &'static str {
        if self.won() { "victory" } else { "defeat" }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let run = self.run.borrow();
        match (action, &run.show) {
            (Action::Retry, Some(show)) => Transition::Replace(Box::new(Battle::watching(show))),
            (Action::Retry, None) => Transition::via_home(Battle::campaign(run.plan.level, context)),
            (Action::Next, _) => Transition::via_home(Battle::campaign(
                run.plan.level.next().unwrap_or(run.plan.level),
                context,
            )),
            (Action::Build, _) => Transition::push(Base::default()),
            (Action::Hangar, _) => Transition::push(Hangar::new(context)),
            (Action::Menu | Action::Back, _) => Transition::Home(None),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let run = self.run.borrow();
        let (world, tally) = (&run.world, &run.world.tally);
        draw_backdrop(ui.frame, &run.plan.level.zone, ui.seconds, false);
        let (title, colour) = if self.won() { ("VICTORY", Colour::GOLD) } else { ("DEFEAT", Colour::RED) };
        banner(ui.frame, title, vec2(270.0, 78.0), 17.0, colour, ui.seconds);
        ui.centred(
            format_args!("{} in {}", run.plan.ship.name, run.plan.level.name),
            144.0,
            Pen::new(Colour::MUTED, 19.0),
        );
        let figures: [(&str, &dyn std::fmt::Display); 3] = [
            ("survived", &Clock(world.tick)),
            ("kills", &Grouped(tally.kills.into())),
            ("best combo", &tally.best_combo),
        ];
        for (place, (label, value)) in figures.into_iter().enumerate() {
            let centre = across(row(196.0, 0.0), place, 3).centre();
            ui.frame.text(value, centre, Pen::new(Colour::TEXT, 34.0).centred());
            ui.frame.text(label, centre + vec2(0.0, 32.0), Pen::new(Colour::MUTED, 18.0).centred());
        }
        match world.outcome {
            Some(Outcome::Lost(cause)) => draw_killer(ui, cause),
            _ if run.show.is_some() => {
                ui.centred("Only watched: nothing is paid", STORY.centre().y, Pen::new(Colour::MUTED, 20.0))
            }
            _ => self.draw_earnings(ui),
        }
        draw_damage(ui, world);
        ui.centred(format_args!("seed {}", run.plan.seed), 736.0, Pen::new(Colour::MUTED, 18.0));
        self.draw_buttons(context, ui);
    }

    fn deaf_seconds(&self) -> f32 {
        ACCIDENT_SECONDS
    }

    fn run(&self) -> Option<&SharedRun> {
        Some(&self.run)
    }
}
