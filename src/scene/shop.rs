//! An expedition's shop.

use super::ui::{across, row};
use super::{ACCIDENT_SECONDS, Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{PickupId, RelicId};
use crate::run::SharedRun;
use crate::sim::{Good, Input, Ware, World};
use crate::view::widgets::{panel, veil};
use crate::view::{Colour, Pen, Pose, Transform, ease_out};

const RELICS: Rect = row(104.0, 624.0);
const SUPPLIES: Rect = row(732.0, 112.0);

pub struct Shop {
    run: SharedRun,
}

impl Shop {
    pub fn new(run: SharedRun) -> Shop {
        Shop { run }
    }
}

fn draw_price(ui: &mut Ui, world: &World, ware: Ware, price: u32, at: Vec2) {
    let pen = Pen::new(if price <= world.tally().credits { Colour::GOLD } else { Colour::RED }, 21.0).right();
    match price {
        _ if ware.sold => ui.frame.text("SOLD", at, Pen::new(Colour::MUTED, 21.0).right()),
        0 => ui.frame.text("FREE", at, pen),
        _ => ui.frame.text(format_args!("${price}"), at, pen),
    };
}

fn draw_relic(ui: &mut Ui, relic: RelicId, tier: u8, rect: Rect) {
    let (art, top) = (&relic.row().art, rect.h / 2.0 - 49.0);
    ui.frame.sprite(
        art,
        rect.at(48.0, rect.h / 2.0),
        Pose::of(art, 0.0).sized(art.size_to_fit(76.0, 70.0).min(26.0)),
    );
    let width = ui.frame.text(relic.name, rect.at(96.0, top + 24.0), Pen::new(art.tint, 20.0));
    let (aside, muted) = (rect.at(106.0 + width, top + 24.0), Pen::new(Colour::MUTED, 18.0));
    match tier {
        1 => ui.frame.text(relic.rarity.name, aside, muted),
        _ => ui.frame.text(format_args!("tier {tier}"), aside, muted),
    };
    let area = Rect::new(rect.x + 96.0, rect.y + top + 44.0, rect.w - 102.0, 50.0);
    ui.frame.paragraph(relic.text_at(tier), area, Pen::new(Colour::TEXT, 18.0));
}

fn draw_supply(ui: &mut Ui, world: &World, kind: PickupId, rect: Rect) {
    let (player, rules, middle) = (world.player(), world.rules(), rect.w / 2.0);
    ui.frame.sprite(&kind.sprite, rect.at(36.0, 26.0), Pose::of(&kind.sprite, ui.seconds * 2.0).sized(22.0));
    ui.frame.text(kind.name, rect.at(middle, 62.0), Pen::new(kind.sprite.tint, 19.0).centred());
    let (at, pen) = (rect.at(middle, 88.0), Pen::new(Colour::TEXT, 18.0).centred().within(rect.w - 8.0));
    match kind {
        PickupId::Repair if world.player().ship().hull >= world.player().ship().max_hull => {
            ui.frame.text("Hull is full", at, pen)
        }
        PickupId::Repair => {
            ui.frame.text(format_args!("Mends {}", player.kit_worth(rules).round() as u32), at, pen)
        }
        PickupId::Plate => {
            ui.frame.text(format_args!("+{} max hull", player.plate_worth(rules) as u32), at, pen)
        }
        _ => ui.frame.text("For a shrine", at, pen),
    };
}

impl Scene for Shop {
    fn name(&self) -> &'static str {
        "shop"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let input = match action {
            Action::Card(number) => Input::Pick(number),
            Action::Reroll => Input::Reroll,
            Action::Back | Action::Resume => Input::Skip,
            _ => return Transition::Stay,
        };
        let mut run = self.run.borrow_mut();
        run.step(input, &mut context.mixer);
        if run.world.prompt().is_some() {
            return Transition::Stay;
        }
        run.ease_in();
        Transition::Pop
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        let world = &self.run.borrow().world;
        let Some(expedition) = world.expedition() else { return };
        let (shop, player, rules) = (expedition.shop(), world.player(), world.rules());
        veil(ui.frame, 0.95 * ease_out(ui.age * 6.0));
        ui.frame.text("SHOP", vec2(RELICS.x, 42.0), Pen::new(Colour::GOLD, 38.0).glowing());
        ui.frame.text(
            format_args!("${}", world.tally().credits),
            vec2(RELICS.right(), 42.0),
            Pen::new(Colour::GOLD, 34.0).right(),
        );
        let (ship, muted) = (world.player().ship(), Pen::new(Colour::MUTED, 18.0));
        ui.frame.text("Tap to buy", vec2(RELICS.x, 82.0), muted);
        let state =
            format_args!("Hull {}/{}, keys {}", ship.hull.ceil() as u32, ship.max_hull as u32, ship.keys);
        ui.frame.text(state, vec2(RELICS.right(), 82.0), muted.right());
        let wares = (0..).zip(shop.wares.into_iter().flatten());
        let relics = wares.clone().filter(|(_, ware)| matches!(ware.good, Good::Relic(_))).count();
        let pitch = (RELICS.h / relics as f32).min(150.0);
        for (number, ware) in wares {
            let (name, tint, rect) = match ware.good {
                Good::Relic(relic) => {
                    let y = RELICS.centre().y + (f32::from(number) - relics as f32 / 2.0) * pitch;
                    (relic.row().name, relic.art.tint, row(y, pitch - 6.0))
                }
                Good::Supply(kind) => {
                    (kind.row().name, kind.sprite.tint, across(SUPPLIES, usize::from(number) - relics, 3))
                }
            };
            let buyable = expedition.can_buy(ware, player, world.tally().credits, rules);
            ui.area(Button::new(Action::Card(number), name, rect).enabled_if(buyable));
            ui.frame.set_transform(Transform {
                opacity: if ware.sold {
                    0.4
                } else if buyable {
                    1.0
                } else {
                    0.75
                },
                ..Transform::CLEAR
            });
            panel(ui.frame, rect, if buyable { tint.into() } else { Colour::EDGE });
            let price_y = match ware.good {
                Good::Relic(relic) => {
                    draw_relic(
                        ui,
                        relic,
                        (world.player().build().tier_of(relic) + u8::from(!ware.sold)).max(1),
                        rect,
                    );
                    rect.h / 2.0 - 25.0
                }
                Good::Supply(kind) => {
                    draw_supply(ui, world, kind, rect);
                    26.0
                }
            };
            draw_price(
                ui,
                world,
                ware,
                expedition.price_of(ware, player, rules),
                rect.at(rect.w - 12.0, price_y),
            );
            ui.frame.set_transform(Transform::CLEAR);
        }
        let (foot, places) = (row(856.0, 80.0), if shop.restocks > 0 { 2 } else { 1 });
        if shop.restocks > 0 {
            ui.button(Button::new(
                Action::Reroll,
                format_args!("RESTOCK {}", shop.restocks),
                across(foot, 0, 2),
            ));
        }
        ui.button(Button::new(Action::Resume, "LEAVE", across(foot, places - 1, places)).default_if(true));
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn deaf_seconds(&self) -> f32 {
        ACCIDENT_SECONDS
    }
}
