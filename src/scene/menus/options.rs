//! The settings.

use std::fmt::Display;

use super::kept::KeptSaves;
use super::keys::Keys;
use super::language::{Languages, language_button};
use super::pad::Pad;
use super::settings::{self, Change};
use super::transfer::Replace;
use crate::base::{Language, Text};
use crate::profile::{OptionId, Replacement, Swap};
use crate::scene::chrome::back_button;
use crate::scene::{Context, Listener, Request, Scene, Showing, Transition};
use crate::ui::{Command, Node, Page, TITLE, button, entry, muted, row, tabs, text};
use crate::view::Credits;

const NOT_IN_A_BATTLE: Text = t!("Not during a battle");
const ABOUT_ASSISTS: Text =
    t!("Assisted battles pay as usual, and are marked. In Expedition only the speed applies.");

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Page(Group),
    Set(Change),
    Keys,
    Pad,
    Language,
    ExportAll,
    Import,
    Reset,
    /// Brings back the newest kept save.
    Undo,
    /// Brings back the kept save with the most runs.
    UndoFurther,
    /// Opens the list of kept saves.
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Sound,
    Control,
    Picture,
    Access,
    Save,
}

const GROUPS: [Group; 5] = [Group::Sound, Group::Control, Group::Picture, Group::Access, Group::Save];

impl Group {
    fn name(self) -> Text {
        match self {
            Group::Sound => t!(in "tab of the options", "Sound"),
            Group::Control => t!(in "tab of the options", "Control"),
            Group::Picture => t!(in "tab of the options", "Picture"),
            Group::Access => t!(in "tab of the options", "Assist"),
            Group::Save => t!(in "tab of the options", "Save"),
        }
    }

    fn options(self) -> &'static [OptionId] {
        use OptionId::*;
        match self {
            Group::Sound => &[Music, Interface, Weapons, Enemies, Evolutions, Mono],
            Group::Control => &[Joystick, JoystickShown, Sensitivity, Vibration, GameSpeed, Bonuses],
            Group::Picture => &[
                Shake,
                Flashes,
                DamageNumbers,
                CardDetails,
                EffectOpacity,
                Scenery,
                SceneryMotion,
                ColourBlind,
                FullScreen,
                FrameRate,
                FastFrames,
            ],
            Group::Access => {
                &[TextSize, GameSpeed, DamageTaken, Warnings, HighVisibility, ColourBlind, Toggles]
            }
            Group::Save => &[],
        }
    }
}

pub struct Options {
    group: Group,
    /// Whether the screen was opened during a battle, when the save can't be replaced.
    in_battle: bool,
    /// A save that is replaced is kept. These kept saves get an UNDO button: the newest, and the one with the most runs
    /// if that is another.
    undoable: Vec<Replacement>,
    /// How many saves are kept.
    kept: usize,
}

impl Options {
    pub fn new(context: &Context, in_battle: bool) -> Options {
        let kept: Vec<_> = context.save.kept().into_iter().map(|kept| kept.replacement).collect();
        let runs = |old: &Replacement| old.profile().runs();
        let furthest = kept.iter().rev().max_by_key(|old| runs(old)).filter(|old| runs(old) > runs(&kept[0]));
        let undoable = kept.first().into_iter().chain(furthest).cloned().collect();
        Options { group: Group::Sound, in_battle, undoable, kept: kept.len() }
    }

    /// Opens on the page that has the assists.
    pub fn at_the_assists(context: &Context) -> Options {
        Options { group: Group::Access, ..Options::new(context, true) }
    }

    fn save_entries<'a>(&self) -> Vec<Node<'a>> {
        let swap = |message, label, detail: &dyn Display| {
            entry(message, label, if self.in_battle { &NOT_IN_A_BATTLE } else { detail })
                .enabled_if(!self.in_battle)
        };
        let undo = |(old, message): (&Replacement, Message)| {
            let profile = old.profile();
            let detail = t!(
                "Back to {credits} and {n} run" | "Back to {credits} and {n} runs",
                n = profile.runs(),
                credits = Credits(profile.credits)
            );
            swap(message, t!("UNDO"), &detail)
        };
        let mut entries = vec![
            entry(Command::Export, t!("EXPORT"), t!("A short text: no replays, no battle")),
            entry(Message::ExportAll, t!("EXPORT ALL"), t!("A file, with replays and battles too")),
            swap(Message::Import, t!("IMPORT"), &t!("From an export, made on any device")),
            swap(Message::Reset, t!("RESET"), &t!("Start again; options are kept")),
        ];
        entries.extend(self.undoable.iter().zip([Message::Undo, Message::UndoFurther]).map(undo));
        if self.kept > 0 {
            entries.push(swap(
                Message::Kept,
                t!("KEPT SAVES"),
                &t!("All that were replaced: {count}", count = self.kept),
            ));
        }
        entries.push(muted(concat!("Roguecraft ", env!("CARGO_PKG_VERSION"))).centred());
        entries
    }
}

impl Listener for Options {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let undo = |old: &Replacement| Replace::with(old.clone(), Swap::Undo, context);
        match message {
            Message::Keys => return Transition::push(Keys::default()),
            Message::Language => return Transition::push(Languages),
            Message::Pad => return Transition::push(Pad::default()),
            Message::Reset => {
                return Transition::push(Replace::with(context.profile().reset(), Swap::Reset, context));
            }
            Message::Undo => return Transition::push(undo(&self.undoable[0])),
            Message::UndoFurther => return Transition::push(undo(&self.undoable[1])),
            Message::Kept => return Transition::push(KeptSaves::new(context)),
            Message::ExportAll => context.requests.push(Request::ExportAll(context.save.backup().to_text())),
            Message::Import => context.requests.push(Request::Import),
            Message::Page(group) => self.group = group,
            Message::Set(change) => change.apply(context),
        }
        Transition::Stay
    }
}

impl Scene for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let offered = self.group.options().iter().filter(|option| match option {
            OptionId::Vibration => context.host.can_vibrate,
            OptionId::FastFrames => context.host.has_touch_screen,
            OptionId::FullScreen => context.host.can_full_screen,
            _ => true,
        });
        // The button is in the header, where someone who can't read the language will still find it.
        let language = language_button(Message::Language, Language::current().own_name());
        let header =
            row([back_button(), text(t!("OPTIONS")).size(TITLE), language.padding(12.0, 4.0).snug()])
                .gap(16.0);
        let page = Page::default()
            .with_scroll_id(self.group as usize)
            .head([header, tabs(&GROUPS, self.group, Group::name, Message::Page)])
            .body(offered.map(|&option| {
                settings::row(option, Message::Set, context).height(68.0 + 26.0 * showing.bounds.tallness())
            }));
        match self.group {
            Group::Control => page.body([row([
                button(Message::Keys, t!(in "keyboard", "KEYS")),
                button(Message::Pad, t!("GAMEPAD")),
            ])]),
            Group::Save => page.body(self.save_entries()),
            Group::Access => page.body([muted(ABOUT_ASSISTS)]),
            Group::Sound | Group::Picture => page,
        }
    }
}
