//! What the rest of the game may read of a world.

use super::{Outcome, World};
use crate::content::{LevelId, Quirk, Rules, TICKS_PER_SECOND, WeaponId};
use crate::sim::{
    Allies, Assists, Enemies, Event, Expedition, Field, Mode, Objective, Player, PlayerId, Prompt,
    ScoreCurve, Setup, Shots, Sight, Standing, Sums, Tally,
};

impl World {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Battle time. It stands still during a prompt and after a win.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    pub fn assists(&self) -> Assists {
        self.state.assists
    }

    /// An expedition has no easier setting, and nothing is left to help with once a battle is won or lost.
    pub fn takes_assists(&self) -> bool {
        self.expedition().is_none() && self.outcome().is_none() && !self.is_won()
    }

    pub fn players(&self) -> &[Player] {
        self.state.players.as_slice()
    }

    /// How often either ship has revived the other.
    pub fn revivals(&self) -> u16 {
        self.players().iter().map(Player::revivals).sum()
    }

    pub fn sums(&self) -> Sums {
        let Tally { kills, converts, ref hands, .. } = *self.tally();
        Sums { kills, converts, revivals: self.revivals().into(), hands: hands.len() as u32 }
    }

    /// The first player, and in a solo battle the only one.
    pub fn player(&self) -> &Player {
        &self.state.players[PlayerId::FIRST]
    }

    pub fn player_at(&self, id: PlayerId) -> &Player {
        &self.state.players[id]
    }

    /// The second player, if there is one.
    pub fn partner(&self) -> Option<&Player> {
        self.players().get(1)
    }

    /// The players that are not down.
    pub fn flying(&self) -> impl Iterator<Item = &Player> + Clone {
        self.state.players.iter()
    }

    /// The first player that is not down, or the first of all if both are.
    pub fn lead(&self) -> &Player {
        self.state.players.lead()
    }

    /// Whether two ships are joined by their line.
    pub fn has_line(&self) -> bool {
        self.state.players.line(self.rules()).is_some()
    }

    /// The player who must answer the open prompt, or the first player if there is none.
    pub fn prompted(&self) -> &Player {
        self.player_at(self.state.players.prompted().unwrap_or_default())
    }

    /// A question that one of the players must answer before the battle goes on.
    pub fn prompt(&self) -> Option<Prompt> {
        self.players().iter().find_map(Player::prompt)
    }

    pub fn shots(&self) -> &Shots {
        self.state.firepower.shots()
    }

    pub fn allies(&self) -> &Allies {
        self.state.firepower.allies()
    }

    pub fn enemies(&self) -> &Enemies {
        &self.state.enemies
    }

    pub fn field(&self) -> &Field {
        &self.state.field
    }

    pub fn mode(&self) -> &Mode {
        &self.state.mode
    }

    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// What the latest step did.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    /// One of the latest step's events, and the player that it happened to.
    pub fn event(&self, index: usize) -> (Event, PlayerId) {
        self.events.get(index)
    }

    /// What the screen shows the first player.
    pub fn sight(&self) -> Sight<'_> {
        Sight::new(self, self.player())
    }

    /// The ticks left on the level's clock, or `None` in Overtime and in a battle with no clock.
    pub fn ticks_left(&self) -> Option<u32> {
        self.mode()
            .level()
            .filter(|_| self.overtime_ticks().is_none())
            .map(|level| self.rules().ticks_of(level).saturating_sub(self.tick()))
    }

    /// Whether the clock has run out or the last boss has fallen, so that only the last pickups remain to fly in.
    pub fn is_won(&self) -> bool {
        self.mode().is_won(self.tick())
    }

    /// Whether the boss is dead and its horde is fleeing.
    pub fn is_rout(&self) -> bool {
        self.state.conditions.will_rout && self.tally().boss_slain && self.overtime_ticks().is_none()
    }

    /// Whether nothing can keep the battle from being won any more.
    pub fn is_sure_to_be_won(&self) -> bool {
        self.is_won() || self.is_rout()
    }

    /// Whether the clock has run out on a boss that still lived.
    pub fn has_boss_escaped(&self) -> bool {
        self.is_won() && self.tally().boss.is_some() && !self.tally().has_boss_died()
    }

    /// The time since the battle was won, in which the last pickups fly in.
    pub fn ticks_since_win(&self) -> u16 {
        self.state.ticks_since_win
    }

    /// The weapon that this organ of the boss would fire by `Act::Borrowed`.
    pub fn borrowed_weapon(&self, organ: usize) -> Option<WeaponId> {
        self.state.players.weapon_borrowed_by(organ)
    }

    /// Whether the battle has been won, and may go on into Overtime.
    pub fn can_fly_on(&self) -> bool {
        self.outcome() == Some(Outcome::Won)
            && self.mode().level().is_some()
            && self.rules().campaign.overtime.is_some()
    }

    /// How long the battle has gone on past its win, if it is in Overtime.
    pub fn overtime_ticks(&self) -> Option<u32> {
        self.mode().overtime_ticks(self.tick())
    }

    /// Whether the battle was won, even if the ship then went on into Overtime and was destroyed there.
    pub fn counts_as_won(&self) -> bool {
        self.outcome() == Some(Outcome::Won) || self.overtime_ticks().is_some()
    }

    /// The first ship's share of its hull as the battle was won, or its present share if this world saw no win.
    pub fn hull_share_at_win(&self) -> f32 {
        self.tally().hull_share_at_win.unwrap_or(self.player().ship().hull_share())
    }

    /// Whether a credit that is gained now could ever be spent or banked. If not, no screen offers one.
    pub fn has_use_for_credits(&self) -> bool {
        self.expedition().is_some() || (self.setup.pays && self.overtime_ticks().is_none())
    }

    /// What a win pays of the credits that are carried.
    pub fn credits_to_bank(&self) -> u32 {
        let rules = self.rules();
        let credits = self.tally().credits;
        let is_capped = self.expedition().is_some() && !rules.has_quirk(Quirk::UncappedBank);
        if is_capped { credits.min(rules.expedition.most_banked) } else { credits }
    }

    pub fn standing(&self) -> Standing {
        if !self.rules().has_quirk(Quirk::ChallengesCountKills) {
            return self.standing_by_score();
        }
        let progress =
            self.expedition().map_or(self.tick() / TICKS_PER_SECOND, |expedition| expedition.at().sectors);
        Standing {
            won: self.counts_as_won(),
            progress: Some(progress),
            points: self.tally().kills,
            curve: None,
        }
    }

    /// The result by score whatever the rules, which is how the profile keeps its best results.
    pub fn standing_by_score(&self) -> Standing {
        let Tally { score, ref score_by_second, .. } = *self.tally();
        let curve = ScoreCurve::of(score_by_second, self.tick() / TICKS_PER_SECOND, score);
        Standing { won: self.counts_as_won(), progress: None, points: score, curve: Some(curve) }
    }

    /// The level whose zone gives the battle its enemies, terrain and look at present.
    pub fn zone(&self) -> Option<LevelId> {
        self.mode().zone()
    }

    pub fn expedition(&self) -> Option<&Expedition> {
        self.mode().expedition()
    }

    /// The goal of the present fight, or `None` outside an expedition's fights.
    pub fn objective(&self) -> Option<Objective> {
        self.expedition()?.objective(&self.state.players, self.enemies(), self.rules())
    }
}
