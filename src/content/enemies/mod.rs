//! The enemies, their elite abilities and the bosses.

mod bosses;
mod fighters;
mod flocks;
mod heavies;
mod natives;
mod tricksters;

use super::rules::BossPattern;
use super::{
    Act, Body, Flocking, Flutter, Harm, Marking, Phase, Place, Sprite, Steer, Table, Tags, Tint, Trait, When,
    seconds,
};
use crate::base::Text;

#[derive(Debug)]
pub struct Enemy {
    pub name: Text,
    pub role: Role,
    /// One line that tells the player what the enemy does.
    pub lesson: Text,
    /// One line that tells the player how to beat it.
    pub counter: Text,
    /// The advice for a ship that flew into it, if `counter` is only about its shots or marks.
    pub collision_counter: Option<Text>,
    pub sprite: Sprite,
    /// Its sprite in `Pose::Dormant` or `Pose::Open`, if that differs.
    pub other_face: Option<Sprite>,
    /// How its glyph is animated while it flies in a flock.
    pub flutter: Flutter,
    pub hull: f32,
    pub speed: f32,
    pub radius: f32,
    /// The damage that a ship takes from touching it.
    pub damage: f32,
    pub xp: f32,
    /// Its price in a surge's budget.
    pub cost: f32,
    /// The range of heights from which its post, the spot where it holds still, is drawn.
    pub post: (f32, f32),
    /// The director waits at least this long before sending another.
    pub gap_ticks: u16,
    pub phases: &'static [Phase],
    pub traits: &'static [Trait],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// An ordinary enemy, which can also come as an elite.
    Fighter,
    /// An enemy that never comes as an elite, nor early in a battle.
    Special,
    Flock(Flocking),
    /// An enemy that appears only in the benchmark.
    Prop,
    /// A piece of another enemy. Players know it by that enemy's name.
    PieceOf(EnemyId),
    Boss(&'static Body),
    /// A boss under `Quirk::SpriteBosses`. Each run picks this many of its attack patterns at random.
    SpriteBoss(u8, &'static [BossPattern; 3]),
}

pub(super) const PLAIN: Enemy = Enemy {
    name: t!(""),
    role: Role::Fighter,
    lesson: t!(""),
    counter: t!(""),
    collision_counter: None,
    sprite: Sprite::new(Tint::Red, 18.0, "", &[]),
    other_face: None,
    flutter: Flutter::Rigid,
    hull: 7.5,
    speed: 70.0,
    radius: 14.0,
    damage: 12.0,
    xp: 1.0,
    cost: 1.0,
    post: (120.0, 280.0),
    gap_ticks: 0,
    phases: &[Phase::new(Steer::Chase, &[])],
    traits: &[],
};

pub(super) const fn after(phase_seconds: f32) -> When {
    When::After(seconds(phase_seconds))
}

table!(EnemyId => Enemy {
    Drone "drone" => fighters::DRONE,
    Wasp "wasp" => fighters::WASP,
    Picket "picket" => fighters::PICKET,
    Mite "mite" => fighters::MITE,
    Splitter "splitter" => fighters::SPLITTER,
    Hunter "hunter" => fighters::HUNTER,
    Crusher "crusher" => heavies::CRUSHER,
    Sniper "sniper" => fighters::SNIPER,
    Tank "tank" => heavies::TANK,
    Mirror "mirror" => heavies::MIRROR,
    Carrier "carrier" => heavies::CARRIER,
    Phantom "phantom" => tricksters::PHANTOM,
    Weaver "weaver" => tricksters::WEAVER,
    Siren "siren" => tricksters::SIREN,
    Bomber "bomber" => heavies::BOMBER,
    MagmaBarge "magma-barge" => heavies::MAGMA_BARGE,
    Mimic "mimic" => tricksters::MIMIC,
    Sentinel "sentinel" => heavies::SENTINEL,
    Necromancer "necromancer" => tricksters::NECROMANCER,
    Ghost "ghost" => fighters::GHOST,
    Thief "thief" => tricksters::THIEF,
    GoldenPinata "golden-pinata" => tricksters::GOLDEN_PINATA,
    SplitterPiece "splitter-piece" => fighters::SPLITTER_PIECE,
    Mote "mote" => fighters::MOTE,
    Warden "warden" => bosses::WARDEN,
    StormEye "storm-eye" => bosses::STORM_EYE,
    Dreadnought "dreadnought" => bosses::DREADNOUGHT,
    BroodMother "brood-mother" => bosses::BROOD_MOTHER,
    SunEater "sun-eater" => bosses::SUN_EATER,
    Minnow "minnow" => flocks::MINNOW,
    Gnat "gnat" => flocks::GNAT,
    Eddy "eddy" => flocks::EDDY,
    Petrel "petrel" => flocks::PETREL,
    Lamprey "lamprey" => flocks::LAMPREY,
    Rivet "rivet" => flocks::RIVET,
    Grub "grub" => flocks::GRUB,
    Locust "locust" => flocks::LOCUST,
    Flare "flare" => flocks::FLARE,
    Cinder "cinder" => flocks::CINDER,
    Kite "kite" => natives::KITE,
    Gunboat "gunboat" => natives::GUNBOAT,
    Hornet "hornet" => natives::HORNET,
    Salamander "salamander" => natives::SALAMANDER,
    Dealer "dealer" => bosses::DEALER,
});

impl EnemyId {
    pub fn is_boss(self) -> bool {
        matches!(self.role, Role::Boss(_) | Role::SpriteBoss(..))
    }

    #[inline]
    pub fn body(self) -> Option<&'static Body> {
        if let Role::Boss(body) = self.role { Some(body) } else { None }
    }

    #[inline]
    pub fn is_flock(self) -> bool {
        matches!(self.role, Role::Flock(_))
    }

    /// The advice for a player who has flown into this enemy.
    pub fn collision_advice(self) -> Text {
        if self.is_boss() {
            t!("Flying into any part of it hurts. Shoot it from a distance.")
        } else {
            self.collision_counter.unwrap_or(self.counter)
        }
    }

    /// Returns the kind under which players see this one: the whole enemy for a piece, and otherwise itself.
    pub fn known_as(self) -> EnemyId {
        if let Role::PieceOf(whole) = self.role { whole } else { self }
    }

    /// Every kind but bosses, flocks, pieces and props.
    pub fn regulars() -> impl Iterator<Item = EnemyId> + Clone {
        EnemyId::all().filter(|kind| matches!(kind.role, Role::Fighter | Role::Special))
    }

    pub fn flocks() -> impl Iterator<Item = EnemyId> + Clone {
        EnemyId::all().filter(|kind| kind.is_flock())
    }

    pub fn bosses() -> impl Iterator<Item = EnemyId> + Clone {
        EnemyId::all().filter(|kind| kind.is_boss())
    }
}

/// An ability of an elite, which is a larger and tougher copy of an ordinary enemy.
#[derive(Debug)]
pub struct Elite {
    /// The label that is shown under the elite's crown.
    pub name: Text,
    pub text: Text,
    pub ability: Trait,
    /// Its weight when an elite's ability is drawn. The four immunities together weigh as much as one other ability.
    pub odds: f32,
}

const fn elite(name: Text, text: Text, ability: Trait) -> Elite {
    Elite { name, text, ability, odds: if let Trait::Immune(_) = ability { 0.25 } else { 1.0 } }
}

const ELITE_BLAST: Marking = Marking::once(Harm::Explosion, Place::OnSelf, 120.0, 25.0);

table!(EliteId => Elite {
    Shielded "shielded" => elite(t!("SHIELDED"), t!("its shield must go first"), Trait::Shield(0.6)),
    Swift "swift" => elite(t!("SWIFT"), t!("much faster"), Trait::Swift(1.5)),
    Regenerating "regenerating" => elite(t!("REGROWS"), t!("mends itself all the time"), Trait::Regenerates(0.06)),
    Draining "draining" => elite(t!("DRAINS"), t!("mends when it hurts you"), Trait::Drains(0.5)),
    Volatile "volatile" => elite(t!("VOLATILE"), t!("explodes when it dies"), Trait::OnDeath(Act::Mark(ELITE_BLAST))),
    PhysicalImmune "physical-immune" => elite(t!("NO PHYSICAL"), t!("immune to it"), Trait::Immune(Tags::PHYSICAL)),
    FireImmune "fire-immune" => elite(t!("NO FIRE"), t!("immune to it"), Trait::Immune(Tags::FIRE)),
    ColdImmune "cold-immune" => elite(t!("NO COLD"), t!("immune to it"), Trait::Immune(Tags::COLD)),
    NatureImmune "nature-immune" => elite(t!("NO NATURE"), t!("immune to it"), Trait::Immune(Tags::NATURE)),
});
