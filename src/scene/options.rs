//! The settings. A press moves one to its next value.

use super::kept::Kept;
use super::keys::Keys;
use super::transfer::{Replace, Swap};
use super::ui::{across, row};
use super::{Action, Button, Context, Request, Scene, Transition, Ui};
use crate::base::Rect;
use crate::content::Voice;
use crate::profile::{OptionId, Replacement};
use crate::sound::Cue;
use crate::view::{Colour, Pen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Sound,
    Control,
    Picture,
    Save,
}

const PAGES: [Page; 4] = [Page::Sound, Page::Control, Page::Picture, Page::Save];

impl Page {
    fn options(self) -> &'static [OptionId] {
        use OptionId::*;
        match self {
            Page::Sound => &[Music, Interface, Weapons, Enemies, Evolutions],
            Page::Control => &[Joystick, Sensitivity, Vibration, GameSpeed, Bonuses],
            Page::Picture => &[
                Shake,
                Flashes,
                DamageNumbers,
                EffectOpacity,
                Scenery,
                SceneryMotion,
                ColourBlind,
                FullScreen,
                FrameRate,
            ],
            Page::Save => &[],
        }
    }
}

pub struct Options {
    page: Page,
    /// Over a battle, the save can't be swapped.
    in_battle: bool,
    /// Of the kept saves, the newest, and the one with the most runs if that is another.
    undoable: Vec<Replacement>,
    kept: usize,
}

const fn line(number: usize) -> Rect {
    row(188.0 + number as f32 * 85.0, 78.0)
}

impl Options {
    pub fn new(context: &Context, in_battle: bool) -> Options {
        let kept = context.save.kept();
        let runs = |old: &Replacement| old.profile().runs();
        let furthest = kept.iter().rev().max_by_key(|old| runs(old)).filter(|old| runs(old) > runs(&kept[0]));
        let undoable = kept.first().into_iter().chain(furthest).cloned().collect();
        Options { page: Page::Sound, in_battle, undoable, kept: kept.len() }
    }

    fn draw_save_page(&self, ui: &mut Ui) {
        let note = |text| if self.in_battle { "Not during a battle" } else { text };
        ui.entry(Button::new(Action::Export, "EXPORT", line(0)), "A short text: no replays, no battle");
        ui.entry(
            Button::new(Action::ExportAll, "EXPORT ALL", line(1)),
            "A file, with replays and battle too",
        );
        ui.entry(
            Button::new(Action::Import, "IMPORT", line(2)).enabled_if(!self.in_battle),
            note("From an export, made on any device"),
        );
        ui.entry(
            Button::new(Action::Reset, "RESET", line(3)).enabled_if(!self.in_battle),
            note("Start again; options are kept"),
        );
        for (number, (old, action)) in
            self.undoable.iter().zip([Action::Undo, Action::UndoFurther]).enumerate()
        {
            let button = Button::new(action, "UNDO", line(4 + number)).enabled_if(!self.in_battle);
            ui.entry(
                button,
                format_args!("Back to ${}, runs: {}", old.profile().credits, old.profile().runs()),
            );
        }
        if self.kept > 0 {
            let button = Button::new(Action::Kept, "KEPT SAVES", line(4 + self.undoable.len()));
            ui.entry(
                button.enabled_if(!self.in_battle),
                format_args!("All that were replaced: {}", self.kept),
            );
        }
        ui.centred(concat!("Roguecraft ", env!("CARGO_PKG_VERSION")), 912.0, Pen::new(Colour::MUTED, 18.0));
    }
}

/// For those whose names don't say enough.
fn hint(option: OptionId) -> &'static str {
    match option {
        OptionId::Joystick => "A joystick centres where the finger lands",
        OptionId::GameSpeed => "Slower runs pay the same, but are marked",
        OptionId::Bonuses => "Off: fly as if you had no buildings",
        OptionId::EffectOpacity => "Fainter shots and blasts hide less",
        _ => "",
    }
}

/// Moves the option on, and lets the player hear, feel or see the new value.
fn change(option: OptionId, context: &mut Context) {
    let next = context.options().next(option);
    context.save.change(|profile| profile.options.set(option, next));
    match option {
        OptionId::Weapons => context.mixer.cue(Cue::Fire(Voice::Shotgun)),
        OptionId::Enemies => context.mixer.cue(Cue::BigKill),
        OptionId::Evolutions => context.mixer.cue(Cue::Evolve),
        OptionId::Vibration => context.vibrate(60),
        OptionId::FullScreen => context.requests.push(Request::FullScreen(next > 0)),
        _ => {}
    }
}

impl Scene for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match (action, &self.undoable[..]) {
            (Action::Back, _) => return Transition::Pop,
            (Action::Keys, _) => return Transition::push(Keys::default()),
            (Action::Reset, _) => {
                return Transition::push(Replace::with(context.profile().reset(), Swap::Reset, context));
            }
            (Action::Undo, [old, ..]) | (Action::UndoFurther, [_, old]) => {
                return Transition::push(Replace::with(old.clone(), Swap::Undo, context));
            }
            (Action::Kept, _) => return Transition::push(Kept::new(context)),
            (Action::ExportAll, _) => {
                context.requests.push(Request::ExportAll(context.save.backup().to_text()))
            }
            (Action::Import, _) => context.requests.push(Request::Import),
            (Action::Page(page), _) => self.page = page,
            (Action::Option(option), _) => change(option, context),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("OPTIONS", context);
        for (place, page) in PAGES.into_iter().enumerate() {
            let rect = across(row(100.0, 76.0), place, PAGES.len());
            ui.tab(Button::new(Action::Page(page), format_args!("{page:?}"), rect), page == self.page);
        }
        let offered = self.page.options().iter().filter(|option| match option {
            OptionId::Vibration => context.host.can_vibrate,
            OptionId::FullScreen => context.host.can_full_screen,
            _ => true,
        });
        let options = context.options();
        for (number, &option) in offered.clone().enumerate() {
            let (rect, value) = (line(number), options.label(option));
            ui.blank(Button::new(Action::Option(option), format_args!("{}: {value}", option.name()), rect));
            let hint = hint(option);
            let y = if hint.is_empty() { 39.0 } else { 26.0 };
            ui.frame.text(option.name(), rect.at(22.0, y), Pen::new(Colour::TEXT, 22.0));
            ui.frame.text(hint, rect.at(22.0, 55.0), Pen::new(Colour::MUTED, 18.0).within(rect.w - 40.0));
            let colour = if value == "off" { Colour::MUTED } else { Colour::XP };
            ui.frame.text(value, rect.at(rect.w - 22.0, y), Pen::new(colour, 22.0).right());
        }
        match self.page {
            Page::Control => ui.button(Button::new(Action::Keys, "KEYS", line(offered.count()))),
            Page::Save => self.draw_save_page(ui),
            Page::Sound | Page::Picture => {}
        }
    }
}
