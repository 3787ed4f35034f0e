//! The Build screen: the skyline, and each building's next level.

use super::hangar::Hangar;
use super::lab::Lab;
use super::range::Range;
use super::stats::{Stats, Tab};
use super::ui::{across, cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, vec2};
use crate::content::{BuildingId, Grant, MASTERY_LEVEL, Modifier, Stat, Table};
use crate::profile::Profile;
use crate::sound::Cue;
use crate::view::widgets::{lit_panel, panel};
use crate::view::{Colour, Effects, Ink, Pen, skyline};

const DETAILS: Rect = row(566.0, 276.0);

pub struct Base {
    shown: BuildingId,
    sparks: Effects,
}

/// What a building can give, before and after its next level.
fn gauges(building: BuildingId, level: u8) -> Vec<(&'static str, [String; 2])> {
    let levels = [level, (level + 1).min(building.top_level())];
    let stat_value = |stat, level| match (stat, building.bonus(level, stat)) {
        (Stat::ItemLevels, more) => (f32::from(MASTERY_LEVEL) + more).to_string(),
        (Stat::WeaponMods, more) => yes_or_no(more > 0.0),
        (_, amount) => format!("+{}", Modifier::new(stat, amount)),
    };
    let grant_value = |grant: Grant, level| match building.grants(level, grant) {
        count if grant.is_a_switch() => yes_or_no(count > 0),
        count => count.to_string(),
    };
    let stats = Stat::all().filter(|&stat| building.bonus(building.top_level(), stat) != 0.0);
    let mut gauges: Vec<_> =
        stats.map(|stat| (stat.label, levels.map(|level| stat_value(stat, level)))).collect();
    for &(grant, _) in building.tiers.iter().flat_map(|tier| tier.grants) {
        if gauges.iter().all(|gauge| gauge.0 != grant.label()) {
            gauges.push((grant.label(), levels.map(|level| grant_value(grant, level))));
        }
    }
    gauges
}

fn yes_or_no(yes: bool) -> String {
    if yes { "yes" } else { "no" }.into()
}

impl Base {
    /// It opens on something that can be afforded.
    pub fn new(profile: &Profile) -> Base {
        let affordable =
            |&building: &BuildingId| profile.price_of(building).is_some_and(|price| price <= profile.credits);
        Base { shown: BuildingId::all().find(affordable).unwrap_or_default(), sparks: Effects::default() }
    }

    fn offers(&self, grant: Grant) -> bool {
        self.shown.grants(self.shown.top_level(), grant) > 0
    }

    /// The name of the screen inside the building, if it has one.
    fn inside(&self) -> Option<&'static str> {
        let rooms = [(Grant::Research, "WEAPONS"), (Grant::Range, "RANGE"), (Grant::Boosts, "AWARDS")];
        rooms.into_iter().find(|&(grant, _)| self.offers(grant)).map(|(_, name)| name)
    }

    fn enter(&self, context: &Context) -> Transition {
        if self.offers(Grant::Research) {
            Transition::push(Lab::new(context.profile()))
        } else if self.offers(Grant::Range) {
            Transition::push(Range::new(context.profile()))
        } else {
            Transition::push(Stats::on(Tab::Awards, context))
        }
    }

    fn draw_details(&self, ui: &mut Ui, profile: &Profile) {
        let (building, level) = (self.shown, profile.level_of(self.shown));
        panel(ui.frame, DETAILS, building.tint.into());
        ui.frame.text(building.name, DETAILS.at(18.0, 30.0), Pen::new(building.tint, 26.0).glowing());
        let muted = Pen::new(Colour::MUTED, 18.0);
        ui.frame.text(
            format_args!("level {level}/{}", building.top_level()),
            DETAILS.at(DETAILS.w - 18.0, 30.0),
            muted.right(),
        );
        ui.frame.paragraph(building.text, Rect::new(DETAILS.x + 18.0, DETAILS.y + 54.0, 460.0, 46.0), muted);
        for (line, (label, [now, next])) in gauges(building, level).into_iter().enumerate() {
            let at = DETAILS.at(18.0, 128.0 + line as f32 * 31.0);
            let (value, colour) =
                if now == next { (now, Colour::MUTED) } else { (format!("{now} > {next}"), Colour::GOLD) };
            ui.frame.text(label, at, Pen::new(Colour::TEXT, 20.0));
            ui.frame.text(value, vec2(DETAILS.right() - 18.0, at.y), Pen::new(colour, 20.0).right());
        }
    }
}

impl Scene for Base {
    fn name(&self) -> &'static str {
        "build"
    }

    fn update(&mut self, _: &mut Context, seconds: f32) -> Transition {
        self.sparks.advance(seconds);
        Transition::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Hangar => return Transition::push(Hangar::new(context)),
            Action::Enter => return self.enter(context),
            Action::Buy if self.offers(Grant::Research) => return self.enter(context),
            Action::Buy if context.save.change(|profile| profile.raise(self.shown)) => {
                let roof = skyline::roof_of(self.shown, context.profile().level_of(self.shown));
                self.sparks.spray("*+#'", roof, 70, 420.0, Ink::glowing(self.shown.tint, 20.0));
                context.mixer.cue(Cue::Buy);
            }
            Action::Building(building) => self.shown = building,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (profile, level) = (context.profile(), context.profile().level_of(self.shown));
        ui.page("BUILD", context);
        skyline::draw(ui.frame, |building| profile.level_of(building), self.shown, ui.seconds);
        self.sparks.draw(ui.frame);
        if profile.has_a_free_ship() {
            ui.button(
                Button::new(Action::Hangar, "CHOOSE YOUR FREE SHIP", Rect::new(110.0, 92.0, 320.0, 72.0))
                    .default_if(true),
            );
        } else if BuildingId::all().all(|building| profile.level_of(building) == 0) {
            ui.centred("Your first building comes with a free ship", 124.0, Pen::new(Colour::GOLD, 18.0));
        }
        for building in BuildingId::all() {
            let (place, price) = (building.index(), profile.price_of(building));
            let rect = cell(row(396.0, 76.0), 84.0, 4, place);
            ui.area(Button::new(Action::Building(building), building.name, rect));
            if building == self.shown {
                lit_panel(ui.frame, rect, building.tint.into())
            } else {
                panel(ui.frame, rect, Colour::EDGE)
            }
            ui.frame.text(
                building.short_name,
                rect.at(rect.w / 2.0, 25.0),
                Pen::new(building.tint, 18.0).centred().within(rect.w - 8.0),
            );
            let colour = if price.is_some_and(|price| price <= profile.credits) {
                Colour::GOLD
            } else {
                Colour::MUTED
            };
            let label = price.map_or("done".into(), |price| format!("${price}"));
            ui.frame.text(label, rect.at(rect.w / 2.0, 53.0), Pen::new(colour, 18.0).centred());
        }
        self.draw_details(ui, profile);
        let mut rect = row(854.0, 84.0);
        if let Some(room) = self.inside().filter(|_| level > 0) {
            ui.button(Button::new(Action::Enter, room, across(rect, 2, 3)));
            rect.w -= across(rect, 2, 3).w + 10.0;
        }
        let verb = if self.offers(Grant::Research) {
            "CHOOSE A WEAPON".into()
        } else {
            format!("BUILD LEVEL {}", level + 1)
        };
        match profile.price_of(self.shown) {
            Some(price) => ui.purchase(verb, price, profile, rect),
            None => ui.button(Button::new(Action::Buy, "COMPLETE", rect).enabled_if(false)),
        }
    }
}
