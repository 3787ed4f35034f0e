//! The behaviours that only released rules have. A system asks `Rules::has_quirk`, and the current rules have none.

use std::fmt;

macro_rules! quirks {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Quirk {
            $($(#[$doc])+ $name,)+
        }

        const ALL: &[Quirk] = &[$(Quirk::$name,)+];
    };
}

quirks! {
    /// The director sends no flocks, and none of the rings, walls and escorted elites that come with them.
    NoFlocks,
    /// A battle has one ship, so a replay that names a partner is refused.
    OneShip,
    /// A boss is a sprite with a health bar, and each run draws which of its patterns it uses.
    SpriteBosses,
    /// The stream comes from the top, and only its small enemies from the sides too.
    StreamFromTheTop,
    /// An enemy that enters at the top does so at once.
    UnannouncedAtTheTop,
    /// Aiming tries every enemy in the order of the pool, which also finds one that has only just come.
    TargetingWithoutTheGrid,
    /// An enemy can stay caught between two rocks, or between a rock and the arena's side.
    StuckBetweenRocks,
    /// Shards drift to the resting area as other pickups do, rather than sinking where they fell.
    DriftingShards,
    /// A ship has no bonus to the damage of its own weapon.
    NoAffinity,
    /// A combo has no steps past the listed ones.
    ComboStepsEnd,
    /// A slain Thief doesn't return a passive's stolen level if that is past the third. It gives a chest instead.
    NoForgedLevelReturned,
    /// An expedition's first reward is drawn as any other is.
    NoOpeningRelics,
    /// Each wave of a sector must be cleared before the next comes.
    MopUpEachWave,
    /// The second gate to a boss has a hull plate, rather than a rule and a relic.
    PlateAtTheBossGate,
    /// An altar that has a price can be used for as long as that can be paid.
    UnlimitedAltars,
    /// An altar's pickups are dropped beside it, and the ship must fly to them.
    LooseAltarPickups,
    /// The Crucible, a shrine, takes the relics of the lowest rarity, whatever their tiers make them worth.
    CrucibleTakesTheCommonest,
    /// A shop's free ware can be one that the ship has no use for.
    UselessFreeWares,
    /// A relic that restocks shops does nothing in the shop that sold it.
    NoRestockOnPurchase,
    /// A won expedition pays all the credits that are left.
    UncappedBank,
    /// The Shuffle, a shrine, can replace one relic or weapon with another that it has just taken away.
    ShuffleDealsBack,
    /// The Shuffle leaves fusions as they are.
    ShuffleKeepsFusions,
    /// A relic from The Shuffle doesn't give what it would on being taken: its `Trigger::Gained` perk is not applied.
    ShuffleWithoutGifts,
    /// A restock takes away the shop's unclaimed free wares.
    RestockEndsFreeWares,
    /// An altar can give a shield or a repair kit that the ship has no room for.
    WastedAltarSupplies,
    /// A zone's shop isn't put off for a ship that can afford nothing, and doesn't give that ship a free plate.
    UnaffordableShops,
    /// The damage types of the held weapons make hands, which give bonuses.
    TypeHands,
    /// The battle stops for each chest, and plays a tick between any two prompts.
    StopForEachPrompt,
    /// A weapon's form is chosen after its third star has been taken, rather than with it.
    FormAfterTheStar,
    /// A challenge compares the win, then how far the battle got, and then its kills, rather than its score.
    ChallengesCountKills,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Quirks(u64);

impl Quirks {
    pub const NONE: Quirks = Quirks(0);

    pub const fn add(&mut self, mut quirks: &[Quirk]) {
        while let [quirk, rest @ ..] = quirks {
            self.0 |= 1 << *quirk as u32;
            quirks = rest;
        }
    }

    #[inline]
    pub fn has(self, quirk: Quirk) -> bool {
        self.0 & 1 << quirk as u32 != 0
    }
}

impl fmt::Debug for Quirks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(ALL.iter().map(|&quirk| (quirk, self.has(quirk)))).finish()
    }
}
