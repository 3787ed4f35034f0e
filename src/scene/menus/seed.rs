//! The screen for entering a seed, or a challenge's code or link. Any of them can be pasted, and a seed can be typed.

use super::abandon;
use crate::base::document::normalise;
use crate::base::{Language, Text};
use crate::content::{ExpeditionId, LevelId, Table};
use crate::profile::Profile;
use crate::scene::chrome::header;
use crate::scene::postcard::battle_in_words;
use crate::scene::{Context, Listener, Request, Scene, Showing, Transition};
use crate::sim::{ModeId, Occasion, Plan};
use crate::sound::Cue;
use crate::ui::{Key, LEAD, Node, Page, button, grid, muted, panel, row, space, text};
use crate::view::Colour;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Digit(u8),
    Erase,
    Level(u8),
    Expedition(ExpeditionId),
    Start,
    Paste,
    Elite,
}

pub struct SeedPad {
    seed: Option<u32>,
    mode: ModeId,
    elite: bool,
    /// Whether the last digit was refused, as the seed would have been too large.
    too_large: bool,
}

fn limit_of_seeds() -> String {
    t!("Seeds go up to {limit}", limit = u32::MAX).to_string()
}

/// Finds a seed in a text that is a number, or that has one after any language's word for "seed". The error says that the seed is too
/// large.
pub fn seed_in(text: &str) -> Option<Result<u32, String>> {
    const SEED: Text = t!(in "the word that stands before a seed's number, in lower case", "seed");
    let in_english = |text: String, language| text.replace(SEED.template_in(language), "seed");
    let plain = normalise(&Language::ALL.into_iter().fold(text.to_lowercase(), in_english)).replace(',', "");
    let is_other = |sign: char| !sign.is_ascii_digit();
    let digits = match plain.rsplit_once("seed") {
        Some((_, rest)) => rest.trim_start_matches(['=', ':', '#']).split(is_other).next()?,
        None => plain.trim_matches(['"', '\'', '.', '#']),
    };
    let is_a_number = !digits.is_empty() && !digits.contains(is_other);
    is_a_number
        .then(|| digits.parse().map_err(|_| t!("{sentence}.", sentence = limit_of_seeds()).to_string()))
}

impl SeedPad {
    pub fn new(profile: &Profile) -> SeedPad {
        SeedPad { seed: None, mode: profile.current_level().into(), elite: false, too_large: false }
    }

    fn can_be_elite(&self, profile: &Profile) -> bool {
        self.mode.level().is_some_and(|level| profile.is_open_for_elite(level))
    }

    fn plan(&self, seed: u32, profile: &Profile) -> Plan {
        let plan = match self.mode {
            ModeId::Expedition(_) => Plan::new(seed, self.mode, profile.ship),
            _ => Plan { elite: self.elite && self.can_be_elite(profile), ..profile.plan(seed, self.mode) },
        };
        Plan { occasion: Occasion::TypedSeed, ..plan }
    }

    /// Returns the buttons that choose among the levels and modes that are open.
    fn places<'a>(&self, profile: &Profile) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let expedition = |id: ExpeditionId| {
            button(Message::Expedition(id), id.name)
                .enabled_if(profile.can_start_expedition(id))
                .chosen_if(self.mode == id.into(), Colour::XP)
        };
        let level = |level: LevelId| {
            button(Message::Level(level.number()), level.number())
                .named(level.name)
                .enabled_if(profile.is_open(level))
                .chosen_if(self.mode == level.into(), Colour::XP)
        };
        let elite = profile.has_elite_mode().then(|| {
            button(Message::Elite, t!(in "Elite Mode", "Elite"))
                .enabled_if(self.can_be_elite(profile))
                .chosen_if(self.plan(0, profile).elite, Colour::FIRE)
        });
        let levels = profile.levels_cleared > 0;
        let levels = levels
            .then(|| row([muted(t!(in "of the campaign", "Level")).snug()]).with(LevelId::all().map(level)));
        let others = (profile.has_unlocked_extra_modes() || elite.is_some())
            .then(|| row(ExpeditionId::all().map(expedition)).with(elite));
        levels.into_iter().chain(others)
    }

    /// Names the ship, the mode and the rank, since the same seed gives another battle if they differ.
    fn battle<'a>(&self, profile: &Profile) -> Node<'a> {
        text(battle_in_words(&self.plan(0, profile))).centred().height(54.0)
    }

    fn keypad<'a>(&self) -> Node<'a> {
        let key = |digit| button(Message::Digit(digit), digit).size(34.0).key(Key::Digit(digit)).repeating();
        let erase =
            button(Message::Erase, t!("ERASE")).key(Key::Erase).repeating().enabled_if(self.seed.is_some());
        grid(3, (1..=9).map(key).chain([space(), key(0), erase])).grow(1.0)
    }
}

impl Listener for SeedPad {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        self.too_large = false;
        match (message, self.seed) {
            (Message::Start, seed) => {
                let plan = self.plan(seed.unwrap_or(0), context.profile());
                return abandon::start(context.with_partner(plan), context);
            }
            (Message::Paste, _) => context.requests.push(Request::AskForCode),
            (Message::Elite, _) => self.elite = !self.elite,
            (Message::Expedition(expedition), _) => self.mode = expedition.into(),
            (Message::Level(number), _) => self.mode = LevelId::ALL[usize::from(number)].into(),
            (Message::Erase, seed) => self.seed = seed.filter(|&seed| seed > 9).map(|seed| seed / 10),
            (Message::Digit(digit), seed) => {
                let longer =
                    seed.unwrap_or(0).checked_mul(10).and_then(|shifted| shifted.checked_add(digit.into()));
                self.seed = longer.or(seed);
                self.too_large = longer.is_none();
                if self.too_large {
                    context.mixer.cue(Cue::Denied);
                }
            }
        }
        Transition::Stay
    }
}

impl Scene for SeedPad {
    fn name(&self) -> &'static str {
        "seed"
    }

    fn update(&mut self, context: &mut Context, _: f32) -> Transition {
        self.seed = context.pasted_seed.take().or(self.seed);
        Transition::Stay
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let number = self.seed.map_or(muted(t!("or type a [seed]")).size(LEAD), |seed| {
            text(seed).size(48.0).colour(Colour::XP).glowing()
        });
        let note = match self.too_large {
            true => text(limit_of_seeds()).colour(Colour::FIRE),
            false => muted(t!("A [seed] pays nothing, sets no records")),
        };
        let has_a_seed = self.seed.is_some();
        let paste = button(Message::Paste, t!("PASTE A CODE, LINK OR SEED")).main_if(!has_a_seed);
        let start = button(Message::Start, t!("START")).enabled_if(has_a_seed).main_if(has_a_seed);
        Page::default()
            .head([header(t!("GOT A CODE?"), context), paste])
            .body([panel([number.centred().height(64.0), note.centred()]), self.keypad()])
            .foot(self.places(context.profile()))
            .foot([self.battle(context.profile()), start])
    }
}
