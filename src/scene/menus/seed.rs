//! A keypad for starting a battle from a typed seed.

use super::abandon;
use crate::content::{ExpeditionId, LevelId, Table};
use crate::profile::Profile;
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Request, Scene, Showing, Transition};
use crate::sim::{Occasion, Plan};
use crate::sound::Cue;
use crate::ui::{BODY, Key, LEAD, Node, Page, button, grid, muted, panel, row, text};
use crate::view::{Colour, list};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Digit(u8),
    Erase,
    Level(u8),
    Expedition(ExpeditionId),
    Start,
    Challenge,
}

pub struct SeedPad {
    seed: Option<u32>,
    level: LevelId,
    elite: bool,
    /// Whether the last digit was refused, as the seed would have been too large.
    too_large: bool,
    /// If this is set, the seed starts that expedition and not a level.
    expedition: Option<ExpeditionId>,
}

impl SeedPad {
    pub fn new(profile: &Profile, elite: bool) -> SeedPad {
        let elite_level = LevelId::all().filter(|&level| elite && profile.is_open_for_elite(level)).last();
        let level = elite_level.unwrap_or(profile.current_level());
        SeedPad { seed: None, level, elite: elite_level.is_some(), too_large: false, expedition: None }
    }

    pub fn for_expeditions() -> SeedPad {
        SeedPad { expedition: Some(ExpeditionId::default()), ..SeedPad::new(&Profile::default(), false) }
    }

    fn plan(&self, seed: u32, profile: &Profile) -> Plan {
        let plan = match self.expedition {
            Some(expedition) => Plan::new(seed, expedition, profile.ship),
            None => Plan { elite: self.elite, ..profile.plan(seed, self.level) },
        };
        Plan { occasion: Occasion::TypedSeed, ..plan }
    }

    /// Returns the buttons that choose the level or the expedition.
    fn places<'a>(&self, profile: &Profile) -> Node<'a> {
        let expedition = |id: ExpeditionId| {
            button(Message::Expedition(id), id.name)
                .enabled_if(profile.can_start_expedition(id))
                .lit_if(self.expedition == Some(id), Colour::XP)
        };
        let level = |level: LevelId| {
            let is_open = profile.can_fly(level, self.elite);
            button(Message::Level(level.number()), level.number())
                .enabled_if(is_open)
                .lit_if(level == self.level, Colour::XP)
        };
        match self.expedition {
            Some(_) => row(ExpeditionId::all().map(expedition)),
            None => row([muted("Level").snug()]).with(LevelId::all().map(level)),
        }
    }

    /// Names the ship, the mode and the rank, since the same seed gives another battle if they differ.
    fn battle<'a>(&self, profile: &Profile) -> Node<'a> {
        let plan = self.plan(0, profile);
        let parts = [
            Some(format!("{} in {}", plan.ship.name, plan.mode.name())),
            self.elite.then(|| "Elite Mode".into()),
            plan.rank.mention(),
        ];
        text(list(parts.iter().flatten(), ", ")).centred().height(54.0)
    }

    fn keypad<'a>(&self) -> Node<'a> {
        let key = |digit| button(Message::Digit(digit), digit).size(34.0).key(Key::Digit(digit)).repeating();
        let erase =
            button(Message::Erase, "ERASE").key(Key::Erase).repeating().enabled_if(self.seed.is_some());
        let paste = button(Message::Challenge, "PASTE A CHALLENGE").size(BODY);
        grid(3, (1..=9).map(key).chain([paste, key(0), erase])).grow(1.0)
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
            (Message::Challenge, _) => context.requests.push(Request::AskForChallenge),
            (Message::Expedition(expedition), _) => self.expedition = Some(expedition),
            (Message::Level(number), _) => self.level = LevelId::ALL[usize::from(number)],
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

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let number = self.seed.map_or(muted("type a number").size(LEAD), |seed| {
            text(seed).size(48.0).colour(Colour::XP).glowing()
        });
        let note = match self.too_large {
            true => text(format_args!("Seeds go up to {}", u32::MAX)).colour(Colour::FIRE),
            false => muted("A seed pays nothing, sets no records"),
        };
        let start = button(Message::Start, "START").enabled_if(self.seed.is_some()).main_if(true);
        Page::default()
            .head([header("SEED", context), panel([number.centred().height(64.0), note.centred()])])
            .body([self.keypad()])
            .foot([self.places(context.profile()), self.battle(context.profile()), start])
    }
}
