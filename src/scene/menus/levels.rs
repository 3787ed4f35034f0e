//! The Campaign screen, which lists the levels and sets Elite Mode and the rank.

use super::coop::{self, Coop};
use super::expedition::Expedition;
use super::{Trials, abandon, ranks};
use crate::base::{Capitals, Rect};
use crate::content::{DEALER_REWARD, DEALERS_TABLE, ExpeditionId, Grant, LevelId, RankId, Table, Zone};
use crate::profile::{EXTRA_MODES_LEVEL, OptionId, Profile};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{Anatomy, ModeId, Plan};
use crate::ui::{BODY, LEAD, Node, Page, button, column, entry, muted, pair, row, space, step, text};
use crate::view::playing_card::draw_back;
use crate::view::{Clock, Colour, Grouped, draw_portrait};

#[derive(Default)]
pub struct Levels {
    elite: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Level(u8),
    Dealer,
    Expedition,
    Elite,
    Trials,
    /// Opens the screen on which a second player joins.
    Partner,
    Rank,
    LowerRank,
    HigherRank,
}

/// Returns a picture of the zone's boss in a halo of the zone's colour, or the back of a card if the player has yet to
/// meet it.
pub fn emblem<'a>(zone: &'static Zone, profile: &Profile, opacity: f32) -> Node<'a> {
    let anatomy = Anatomy::of(zone.boss).filter(|_| profile.enemies_met.has(zone.boss));
    let picture = space().painted(move |frame, rect, _| {
        frame.halo(rect.centre(), rect.h.min(rect.w) * 0.75, Colour::hex(zone.palette[0]).faded(opacity));
        let height = (rect.h - 6.0).min(rect.w * 0.95);
        match anatomy {
            Some(anatomy) => draw_portrait(frame, anatomy, rect, opacity),
            None => draw_back(frame, Rect::around(rect.centre(), height * 0.7, height), opacity),
        }
    });
    if anatomy.is_some() { picture.tip(zone.boss.name, zone.boss.lesson) } else { picture }
}

pub fn face_the_dealer(context: &mut Context) -> Transition {
    let seed = context.seeds.bits();
    let plan = context.profile().plan(seed, ModeId::Dealer);
    abandon::start(context.with_partner(plan), context)
}

/// Lays out one line of the list of battles.
fn battle<'a>(emblem: Node<'a>, words: Node<'a>) -> Node<'a> {
    row([emblem.width(104.0), words.gap(2.0)]).padding(10.0, 6.0).gap(14.0).height(84.0).grow(1.0)
}

/// Returns the line for the Dealer, the last boss, who is listed once the campaign is won.
fn dealer<'a>(context: &Context) -> Option<Node<'a>> {
    let profile = context.profile();
    let is_open = profile.can_face_the_dealer();
    let best = profile.scores.of(ModeId::Dealer, context.seating.partner(profile).is_some());
    let prize = match (is_open, profile.has_beaten_the_dealer) {
        (false, _) => {
            muted(t!("{n} [crown] to go" | "{n} [crowns] to go", n = profile.uncrowned_levels().count()))
        }
        (true, false) => text(t!("Win ${prize}", prize = DEALER_REWARD)).colour(Colour::GOLD),
        (true, true) => text(t!("Won. Best {score}", score = Grouped(best.into()))).colour(Colour::XP),
    };
    let name = ModeId::Dealer.name();
    let picture = emblem(&DEALERS_TABLE, profile, if is_open { 1.0 } else { 0.3 });
    profile.has_won_the_campaign().then(|| {
        battle(picture, column([text(name).size(LEAD), prize]))
            .sends(Message::Dealer, name)
            .enabled_if(is_open)
    })
}

/// Returns the line under a level's name: its best score and Overtime, or else the place where it is set.
fn subtitle<'a>(context: &Context, level: LevelId) -> Node<'a> {
    let profile = context.profile();
    let is_coop = context.seating.partner(profile).is_some();
    let score = text(t!("Best {score}", score = Grouped(profile.scores.of(level, is_coop).into())));
    match (profile.scores.of(level, is_coop), profile.best_overtime(level, is_coop)) {
        (0, 0) => muted(level.zone.place),
        (_, 0) => score,
        (0, ticks) => text(t!("Best Overtime {time}", time = Clock(ticks))).colour(Colour::FIRE),
        (_, ticks) => pair(score, text(format_args!("+{}", Clock(ticks))).colour(Colour::FIRE))
            .tip(t!(in "best results", "Bests"), t!("Your best score here, and your longest [Overtime].")),
    }
}

impl Levels {
    fn plan(&self, profile: &Profile, seed: u32, level: LevelId) -> Plan {
        Plan { elite: self.elite, ..profile.plan(seed, level) }
    }

    fn level<'a>(&self, context: &Context, level: LevelId, is_roomy: bool) -> Node<'a> {
        let profile = context.profile();
        let is_open = profile.can_fly(level, self.elite);
        let plan = self.plan(profile, 0, level);
        let crown = profile.crown_prize(level);
        let first_unpaid = LevelId::all().find(|&other| profile.is_unpaid(&self.plan(profile, 0, other)));
        let has_crown = profile.crowns[profile.ship.index()].has(level);
        let prize = match (is_open, profile.is_unpaid(&plan), has_crown) {
            (false, ..) if self.elite => muted(t!("Win it without [Elite] first")),
            (false, ..) => muted(t!("Win level {number} to open", number = level.number() - 1)),
            (_, false, _) if profile.would_win_a_new_rank(&plan) => {
                text(t!("Win to pass [rank] {rank}", rank = plan.rank.name)).colour(Colour::FIRE)
            }
            (_, true, false) => text(t!(
                "Win ${prize}, boss [crown] ${crown_prize}",
                prize = plan.reward(),
                crown_prize = crown
            ))
            .colour(Colour::GOLD),
            (_, true, true) => text(t!("Win ${prize}", prize = plan.reward())).colour(Colour::GOLD),
            (_, false, false) => {
                text(t!("Won. [Crown] to win: ${prize}", prize = crown)).colour(Colour::GOLD)
            }
            (_, false, true) => text(t!("Won, with the [crown]")).colour(Colour::XP),
        };
        let name = text(format_args!("{} {}", level.number(), level.name)).size(LEAD);
        let words = column([pair(name, muted(Clock(level.ticks())))])
            .with(is_roomy.then(|| subtitle(context, level)))
            .with([prize]);
        battle(emblem(&level.row().zone, profile, if is_open { 1.0 } else { 0.3 }), words)
            .sends(Message::Level(level.number()), level.name)
            .enabled_if(is_open)
            .main_if(level == first_unpaid.unwrap_or(profile.current_level()))
    }

    /// Returns the controls for Elite Mode and the rank.
    fn dials<'a>(&self, profile: &Profile) -> Node<'a> {
        let rank = profile.rank();
        let top = profile.top_rank();
        if profile.grants(Grant::Ranks) == 0 {
            return muted(t!("The Command Center opens [ranks] and [Elite Mode]")).centred();
        }
        let elite = button(Message::Elite, if self.elite { t!("ELITE: ON") } else { t!("ELITE: OFF") })
            .chosen_if(self.elite, Colour::FIRE)
            .enabled_if(profile.has_elite_mode());
        let dial = button(Message::Rank, t!("RANK {rank}", rank = Capitals(rank.name)));
        let dial = row([
            dial.size(BODY).lit_if(rank.steps() > 0, Colour::FIRE).enabled_if(top.steps() > 0),
            step(Message::LowerRank, "-", t!("Lower [rank]"), rank.steps() > 0),
            step(Message::HigherRank, "+", t!("Higher [rank]"), rank != top),
        ]);
        let elite_note = match profile.has_elite_mode() {
            true => self.elite.then_some(t!("[Elite Mode]: tougher enemies, more [elites]")),
            false => Some(t!("The next Command floor opens [Elite Mode]")),
        };
        column(elite_note.map(muted))
            .with([ranks::caption(profile)])
            .with([row([elite.size(BODY), dial.share(1.9)])])
            .gap(4.0)
    }
}

impl Listener for Levels {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let profile = context.profile();
        let rank = profile.rank().steps();
        let ranks = profile.top_rank().steps() + 1;
        // The ranks wrap round, so a step down is `ranks - 1` steps up.
        let mut turn_dial =
            |by: u8| context.save.change(|profile| profile.selected_rank = RankId::at((rank + by) % ranks));
        match message {
            Message::Level(number) => {
                let seed = context.seeds.bits();
                let plan = self.plan(context.profile(), seed, LevelId::ALL[usize::from(number)]);
                return abandon::start(context.with_partner(plan), context);
            }
            Message::Dealer => return face_the_dealer(context),
            Message::Expedition => return Transition::push(Expedition),
            Message::Elite => self.elite = !self.elite,
            Message::Trials => return Transition::push(Trials),
            Message::Partner => return Transition::push(Coop::joining(context)),
            Message::Rank | Message::HigherRank => turn_dial(1),
            Message::LowerRank => turn_dial(ranks - 1),
        }
        Transition::Stay
    }
}

impl Scene for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let profile = context.profile();
        let is_open = profile.can_start_expedition(ExpeditionId::default());
        let expedition_note = match is_open {
            true => t!("The long run, with shops").to_string(),
            false => t!("Win level {number} to open", number = EXTRA_MODES_LEVEL.number()).to_string(),
        };
        let dealer = dealer(context);
        let is_roomy = showing.bounds.tallness() > if dealer.is_some() { 0.9 } else { 0.5 };
        let has_no_bonuses = !profile.options.is_on(OptionId::Bonuses);
        let partner = coop::join_button(Message::Partner, context);
        Page::default()
            .head([row([header(t!("CAMPAIGN"), context), partner]).gap(12.0)])
            .head(coop::reminder(context))
            .head(
                has_no_bonuses
                    .then(|| text(t!("Bonuses from the base are off")).colour(Colour::FIRE).centred()),
            )
            .body(LevelId::all().map(|level| self.level(context, level, is_roomy)))
            .body(dealer)
            .foot([
                row([entry(Message::Expedition, t!("EXPEDITION"), expedition_note)
                    .enabled_if(is_open)
                    .share(3.3)])
                .with(is_open.then(|| button(Message::Trials, t!("TRIALS")))),
                self.dials(profile),
            ])
    }
}
