//! The screen that explains expeditions, shows their records, and starts one.

use std::fmt::Display;

use super::levels::emblem;
use super::{abandon, coop};
use crate::content::{
    ExpeditionId, LevelId, RelicId, Rules, SECTORS_IN_A_ZONE, SectorId, Sprite, Table, percent,
};
use crate::profile::{LeftBattle, Profile};
use crate::scene::battle::{Purpose, restore};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::Plan;
use crate::ui::{LEAD, Node, Page, button, icon, muted, pair, panel, row, text};
use crate::view::Colour;

pub struct Expedition;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Start(ExpeditionId),
    Continue,
}

fn left_expedition(context: &Context) -> Option<&LeftBattle> {
    context.left.iter().find(|left| left.snapshot.plan.mode.expedition().is_some())
}

/// The four zones of an expedition, each shown by its boss.
fn route<'a>(profile: &Profile, seconds: f32) -> Node<'a> {
    let stop = |(place, stop): (usize, Option<LevelId>)| {
        // The player picks the two middle zones, so their pictures cycle through the three levels between the first
        // and the last.
        let zone = stop.unwrap_or(LevelId::ALL[1 + (seconds as usize / 2 + place) % 3]);
        let name = stop.map_or(text(t!("Your pick")).colour(Colour::XP), |zone| text(zone.name));
        panel([emblem(&zone.row().zone, profile, 1.0).height(84.0).grow(1.0), name.centred().height(54.0)])
            .padding(4.0, 6.0)
    };
    row([Some(LevelId::FirstContact), None, None, Some(LevelId::Inferno)].into_iter().enumerate().map(stop))
}

/// One line of the explanation, with its picture.
fn point<'a>(art: Sprite, words: impl Display) -> Node<'a> {
    panel([row([icon(art, 64.0), text(words)])]).padding(10.0, 4.0).grow(1.0)
}

/// The button that starts an expedition of this kind.
fn start<'a>(profile: &Profile, expedition: ExpeditionId) -> Node<'a> {
    let record = profile.expeditions[expedition.index()];
    let is_open = profile.can_start_expedition(expedition);
    let ship = profile.ship.name;
    let detail = match (is_open, record.runs) {
        (false, _) => t!("Win an Expedition to open").to_string(),
        (true, 0) => t!("Set out as {ship}", ship).to_string(),
        (true, _) => t!(
            "As {ship}. Best: {n} [sector]" | "As {ship}. Best: {n} [sectors]",
            n = record.most_sectors,
            ship
        )
        .to_string(),
    };
    let prize = text(t!("Win ${prize}", prize = expedition.prize)).colour(Colour::GOLD);
    let hardship = (expedition != ExpeditionId::default()).then(|| {
        let (hull, damage) = (expedition.enemy_hull, expedition.enemy_damage);
        let words = match expedition.has_late_enemies {
            true => text(t!(
                "Foes: [hull] x{hull}, damage x{damage}, late kinds at once, and fiercer bosses",
                hull,
                damage
            )),
            false => text(t!("Foes: [hull] x{hull}, damage x{damage}", hull, damage)),
        };
        words.colour(Colour::RED)
    });
    panel([pair(text(expedition.name).size(LEAD), prize)])
        .with(hardship)
        .with([muted(detail)])
        .sends(Message::Start(expedition), expedition.name)
        .enabled_if(is_open)
}

impl Listener for Expedition {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Start(expedition) => {
                let seed = context.seeds.bits();
                let profile = context.profile();
                let plan = profile.with_finish(Plan::new(seed, expedition, profile.ship));
                abandon::start(context.with_partner(plan), context)
            }
            Message::Continue => match left_expedition(context).cloned() {
                Some(left) => restore(left, Purpose::Continue, context),
                None => Transition::Stay,
            },
        }
    }
}

impl Scene for Expedition {
    fn name(&self) -> &'static str {
        "expedition"
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let gates = t!(
            "One life, and up to half an hour, in as many sittings as you like. Fly into gates to choose each zone's {n} [sector], then beat its boss."
                | "One life, and up to half an hour, in as many sittings as you like. Fly into gates to choose each zone's {n} [sectors], then beat its boss.",
            n = SECTORS_IN_A_ZONE
        );
        let ship = context.profile().ship;
        let most_kept = Rules::current().expedition.most_banked;
        let resume =
            left_expedition(context).map(|_| button(Message::Continue, t!("CONTINUE")).main_if(true));
        let is_main = |expedition| resume.is_none() && expedition == ExpeditionId::default();
        let starts = ExpeditionId::all().map(|id| start(context.profile(), id).main_if(is_main(id)));
        Page::default()
            .head([header(t!("EXPEDITION"), context)])
            .head(coop::reminder(context))
            .body([
                route(context.profile(), showing.seconds).grow(1.0),
                point(SectorId::Shrine.art, gates),
                point(
                    RelicId::RoyalJelly.art,
                    t!("[Sectors] pay in [relics], which take no slot. Keys open shrines."),
                ),
                point(
                    SectorId::Shop.art,
                    t!("Spend credits in shops. If you win, you keep up to ${most_kept} of the rest.", most_kept),
                ),
                point(
                    ship.weapon.art,
                    t!("Your {weapon} does +{percent} here, and every weapon can drop. Buildings give nothing.", weapon = ship.weapon.name, percent = percent(ship.expedition_affinity)),
                ),
            ])
            .foot(starts)
            .foot(resume)
    }
}
