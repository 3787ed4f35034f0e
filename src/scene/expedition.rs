//! What an expedition is, its records, and the way to set out.

use super::seed::SeedPad;
use super::ui::{across, row};
use super::{Action, Button, Context, Scene, Transition, Ui, abandon};
use crate::base::Rect;
use crate::content::{
    ExpeditionId, LevelId, PickupId, RelicId, SECTORS_IN_A_ZONE, SectorId, Sprite, Table, ZONES_IN_A_ROUTE,
};
use crate::profile::Profile;
use crate::sim::Plan;
use crate::view::widgets::panel;
use crate::view::{Colour, Pen, Pose};

pub struct Expedition;

fn draw_route(ui: &mut Ui) {
    let stops = [Some(LevelId::FirstContact), None, None, Some(LevelId::Inferno)];
    for (place, stop) in stops.into_iter().enumerate() {
        let rect = across(row(104.0, 128.0), place, ZONES_IN_A_ROUTE.into());
        // The middle zones take turns, since any two can be picked.
        let zone = stop.unwrap_or(LevelId::ALL[1 + (ui.seconds as usize / 2 + place) % 3]);
        let (boss, emblem) = (&zone.row().zone.boss.row().sprite, rect.at(rect.w / 2.0, 42.0));
        panel(ui.frame, rect, Colour::EDGE);
        ui.frame.halo(emblem, 62.0, Colour::hex(zone.zone.palette[0]));
        ui.frame.sprite(boss, emblem, Pose::of(boss, ui.seconds * 2.0).sized(12.0));
        let (name, colour) = stop.map_or(("Your pick", Colour::XP), |zone| (zone.row().name, Colour::TEXT));
        ui.frame.paragraph(
            name,
            Rect::new(rect.x + 4.0, rect.y + 78.0, rect.w - 8.0, 46.0),
            Pen::new(colour, 18.0).centred(),
        );
    }
}

fn draw_point(ui: &mut Ui, line: u8, art: &Sprite, text: impl std::fmt::Display) {
    let rect = row(250.0 + f32::from(line) * 88.0, 80.0);
    ui.frame.sprite(art, rect.at(40.0, 34.0), Pose::of(art, ui.seconds * 2.0).sized(20.0));
    ui.frame.paragraph(
        text,
        Rect { x: rect.x + 90.0, w: rect.w - 90.0, ..rect },
        Pen::new(Colour::TEXT, 18.0),
    );
}

fn draw_start(ui: &mut Ui, profile: &Profile, expedition: ExpeditionId) {
    let (rect, record) =
        (row(620.0 + f32::from(expedition as u8) * 112.0, 102.0), profile.expeditions[expedition.index()]);
    let open = profile.can_set_out_on(expedition);
    let colour = ui.blank(
        Button::new(Action::SetOut(expedition), expedition.name, rect)
            .enabled_if(open)
            .default_if(expedition == ExpeditionId::default()),
    );
    ui.frame.text(expedition.name, rect.at(20.0, 32.0), Pen::new(colour, 28.0));
    ui.frame.text(
        format_args!("Win ${}", expedition.prize),
        rect.at(rect.w - 20.0, 32.0),
        Pen::new(Colour::GOLD, 20.0).right(),
    );
    let (at, muted) = (rect.at(20.0, 72.0), Pen::new(Colour::MUTED, 18.0).within(rect.w - 40.0));
    match (open, record.runs) {
        (false, _) => ui.frame.text("Much harder. Win an Expedition to open", at, muted),
        (true, 0) => ui.frame.text(format_args!("Set out as {}", profile.ship.name), at, muted),
        (true, _) => ui.frame.text(
            format_args!("As {}. Best: {} sectors", profile.ship.name, record.most_sectors),
            at,
            muted,
        ),
    };
}

impl Scene for Expedition {
    fn name(&self) -> &'static str {
        "expedition"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::SetOut(expedition) => {
                let seed = context.seeds.bits();
                abandon::start(Plan::new(seed, expedition, context.profile().ship), context)
            }
            Action::Seed => Transition::push(SeedPad::for_expeditions()),
            Action::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("EXPEDITION", context);
        draw_route(ui);
        let gates = format_args!(
            "One life, about 25 minutes. Each zone is {SECTORS_IN_A_ZONE} sectors and a boss; you choose them by flying into gates."
        );
        draw_point(ui, 0, &SectorId::Shrine.art, gates);
        draw_point(
            ui,
            1,
            &RelicId::RoyalJelly.art,
            "Sectors pay in relics, which take no slot. Keys open shrines.",
        );
        draw_point(
            ui,
            2,
            &PickupId::Chest.sprite,
            "Spend credits in shops, or keep them: they are yours only if you win.",
        );
        draw_point(
            ui,
            3,
            &context.profile().ship.weapon.art,
            "Every weapon can drop. Buildings give nothing. You can leave, and continue later.",
        );
        ExpeditionId::all().for_each(|expedition| draw_start(ui, context.profile(), expedition));
        ui.button(Button::new(Action::Seed, "SEED", row(856.0, 76.0)));
    }
}
