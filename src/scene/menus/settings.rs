//! One option as a row of a page, and what its buttons do.

use crate::base::Text;
use crate::profile::OptionId;
use crate::scene::{Context, Request};
use crate::sound::Cue;
use crate::ui::{self, Message, Node, gauge, id_of, muted, pair, panel, step, text};
use crate::view::{Colour, Palette};

#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// Moves the option to its next value. After the last comes the first again.
    Option(OptionId),
    Less(OptionId),
    More(OptionId),
}

impl Change {
    /// Sets the option, and lets the player hear, feel or see the new value.
    pub fn apply(self, context: &mut Context) {
        let options = context.options();
        let (option, value) = match self {
            Change::Option(option) => (option, Some(options.next(option))),
            Change::Less(option) => (option, options.stepped(option, false)),
            Change::More(option) => (option, options.stepped(option, true)),
        };
        let Some(value) = value else { return };
        context.save.change(|profile| profile.options.set(option, value));
        match option {
            OptionId::Weapons => context.mixer.cue(Cue::Blast),
            OptionId::Enemies => context.mixer.cue(Cue::BigKill),
            OptionId::Evolutions => context.mixer.cue(Cue::Evolve),
            OptionId::Vibration => context.vibrate(60),
            OptionId::FullScreen => context.requests.push(Request::FullScreen(value > 0)),
            _ => {}
        }
    }
}

/// Explains an option whose name doesn't say enough.
fn hint(option: OptionId, context: &Context) -> Option<Text> {
    Some(match option {
        OptionId::Joystick => t!("Drag, or a joystick under your thumb"),
        OptionId::Bonuses => t!("Switch off to fly without your buildings"),
        OptionId::EffectOpacity => t!("Fainter shots hide less"),
        OptionId::HighVisibility => t!("No scenery, bolder danger, a larger ship"),
        OptionId::Toggles => t!("Keys and mouse: press once, instead of holding"),
        OptionId::DeadZone => t!("Raise it if the ship drifts"),
        OptionId::ColourBlind => match Palette::of(&context.options())? {
            Palette::Deutan => t!("For weak green: danger is amber"),
            Palette::Protan => t!("For weak red: danger is yellow"),
            Palette::Tritan => t!("For weak blue: only danger is red"),
        },
        _ if is_overruled(option, context) => t!("Not with high visibility"),
        _ => return None,
    })
}

fn is_overruled(option: OptionId, context: &Context) -> bool {
    matches!(option, OptionId::Scenery | OptionId::SceneryMotion)
        && context.options().is_on(OptionId::HighVisibility)
}

/// `message` wraps a change in the screen's own kind of message. The buttons' ids are the same on every screen.
pub fn row<'a, M: Message>(option: OptionId, message: fn(Change) -> M, context: &Context) -> Node<'a> {
    let options = context.options();
    let (name, value) = (option.name(), options.label(option));
    let is_open = !is_overruled(option, context);
    // These two choose between styles, so their zero is not "off".
    let is_off = !options.is_on(option) && !matches!(option, OptionId::Joystick | OptionId::Toggles);
    let reading = text(value).colour(if is_off { Colour::MUTED } else { Colour::XP });
    let fill = options.gauge_fill(option);
    let face = panel([pair(text(name), reading)])
        .with(hint(option, context).map(muted))
        .with(fill.map(|share| gauge(share, Colour::XP)))
        .padding(14.0, 6.0)
        .sends(message(Change::Option(option)), format_args!("{name}: {value}"))
        .id(&id_of(&Change::Option(option)))
        .enabled_if(is_open);
    if option.is_a_switch() {
        return face.switch(name, options.is_on(option));
    }
    let step = |change: Change, is_up| {
        let is_enabled = is_open && options.stepped(option, is_up).is_some();
        let (sign, label) = match is_up {
            true => ("+", t!("Raise: {option}", option = name).to_string()),
            false => ("-", t!("Lower: {option}", option = name).to_string()),
        };
        step(message(change), sign, label, is_enabled).id(&id_of(&change))
    };
    match fill {
        Some(_) => {
            // The two steps stay together where the row has to wrap.
            let steps = ui::row([step(Change::Less(option), false), step(Change::More(option), true)]);
            ui::row([face, steps.snug()])
        }
        None => face,
    }
}
