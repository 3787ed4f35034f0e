//! What the screen shows a player, which is all that a bot may know.

use super::field::HOSTILE_SHOT_RADIUS;
use super::{
    Boss, Build, Cause, Expedition, Fate, Forces, Gate, Glyph, HulkPart, Objective, PATH_RADIUS, Player,
    Poker, Prompt, Shadow, TICK, Ware, World, shadows,
};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{
    ARENA, CoopRules, Goal, HandRules, Harm, LAMP_RADIUS, Nature, PickupId, Pose, ShrineId, Stat, Trait,
};

/// The `Danger::weight` of a flock's member, which does less harm than any other enemy.
const FLOCK_WEIGHT: f32 = 0.4;
/// Only a few of a boss's glyphs are looked at, so each is given this radius to cover its neighbours.
const BODY_RADIUS: f32 = 26.0;

/// A hulk's prow has many glyphs, so only those within this share of the usual range are reported.
const PROW_RANGE_SHARE: f32 = 0.6;

/// Something to keep away from: everything within `radius` of the segment `from..to`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Danger {
    pub from: Vec2,
    pub to: Vec2,
    pub vel: Vec2,
    pub radius: f32,
    /// Whether it only hints at what is to come: a line of aim, or an enemy in `Pose::Shimmer`.
    pub is_subtle: bool,
    /// How much it is to be avoided: one for an ordinary hit, less for what only hinders, and two for a boss's
    /// body.
    pub weight: f32,
    /// A player notices hostile shots and warnings sooner than enemies. This says whether it is one of those.
    pub is_shot_or_warning: bool,
    /// Whether the zone's rule causes it.
    pub is_of_the_zone: bool,
}

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    world: &'a World,
    player: &'a Player,
}

impl<'a> Sight<'a> {
    pub fn new(world: &'a World, player: &'a Player) -> Sight<'a> {
        Sight { world, player }
    }

    /// Whether the spot can be seen. Under `Stat::Darkness`, only spots within `LAMP_RADIUS` of the ship can. Hostile
    /// shots and warnings are seen anywhere.
    fn is_lit(self, pos: Vec2) -> bool {
        self.build().ship_stats()[Stat::Darkness] == 0.0 || pos.is_within(LAMP_RADIUS, self.ship())
    }

    pub fn ship(self) -> Vec2 {
        self.player.ship().pos
    }

    /// How far a current has just carried the ship.
    pub fn carried(self) -> Vec2 {
        self.player.ship().carried
    }

    /// The other ship, if there is one.
    pub fn other(self) -> Option<&'a Player> {
        self.world.players().iter().find(|other| other.id() != self.player.id())
    }

    pub fn coop(self) -> &'a CoopRules {
        &self.world.rules().coop
    }

    pub fn ship_speed(self) -> f32 {
        self.player.speed(self.world.rules())
    }

    pub fn hull_share(self) -> f32 {
        self.player.ship().hull_share()
    }

    pub fn build(self) -> &'a Build {
        self.player.build()
    }

    pub fn prompt(self) -> Option<Prompt> {
        self.player.prompt()
    }

    pub fn poker(self) -> &'a Poker {
        self.player.poker()
    }

    /// What poker hands pay, or `None` in a battle without them.
    pub fn hand_rules(self) -> Option<&'a HandRules> {
        self.world.rules().hands.as_ref()
    }

    /// Whether the ship has a lasso that holds no loop at present.
    pub fn has_an_open_lasso(self) -> bool {
        self.build().ship_stats()[Stat::Lasso] > 0.0 && self.player.tackle().noose_ticks == 0
    }

    /// Whether the boss is dead and its horde is fleeing.
    pub fn is_rout(self) -> bool {
        self.world.is_rout()
    }

    pub fn ticks_left(self) -> Option<u32> {
        self.world.ticks_left()
    }

    pub fn can_reroll(self) -> bool {
        self.player.can_reroll()
    }

    pub fn credits(self) -> u32 {
        self.world.tally().credits
    }

    pub fn keys(self) -> u8 {
        self.player.ship().keys
    }

    /// The gates that can be entered, and where each is.
    pub fn gates(self) -> impl Iterator<Item = (Gate, Rect)> + 'a {
        let gates = self.world.expedition().into_iter().flat_map(Expedition::open_gates);
        gates.filter(move |(gate, _)| gate.admits(self.player))
    }

    /// Whether the ship is in a gate, altar or stall that it must leave and enter again in order to use.
    pub fn must_leave_and_reenter(self) -> bool {
        let touch = self.world.expedition().map(|expedition| expedition.touch(self.player.id()));
        touch.is_some_and(|touch| touch.target.is_some() && !touch.is_fresh)
    }

    /// The shrine whose altar can be used, and how often it has been used.
    pub fn altar(self) -> Option<(ShrineId, u8)> {
        let expedition = self.world.expedition()?;
        if expedition.altar_user() != self.player.id() {
            return None;
        }
        let altar = expedition.altar()?;
        let is_affordable = altar.is_affordable(self.player, self.credits(), self.world.rules());
        is_affordable.then_some((altar.shrine, altar.uses))
    }

    pub fn is_at_a_shop(self) -> bool {
        self.world.expedition().is_some_and(|expedition| expedition.sector().goal == Goal::Shop)
    }

    /// What can be bought in the open shop, by number.
    pub fn wares(self) -> impl Iterator<Item = (u8, Ware)> + 'a {
        self.world.expedition().into_iter().flat_map(move |expedition| {
            let can_buy =
                move |&ware: &Ware| expedition.can_buy(ware, self.player, self.credits(), self.world.rules());
            (0..)
                .zip(expedition.shop().wares)
                .filter_map(move |(number, ware)| Some((number, ware.filter(can_buy)?)))
        })
    }

    pub fn can_restock(self) -> bool {
        self.world.expedition().is_some_and(|expedition| expedition.shop().restocks > 0)
    }

    /// The centre and the radius of the circle that `Objective::Hold` asks the ship to stay in.
    pub fn ring(self) -> Option<(Vec2, f32)> {
        let Objective::Hold { centre, radius, .. } = self.world.objective()? else { return None };
        Some((centre, radius))
    }

    /// The place of each enemy that can be shot, and its size.
    pub fn targets(self) -> impl Iterator<Item = (Vec2, f32)> + 'a {
        let enemies = self.world.enemies();
        (0..enemies.len())
            .filter(move |&index| enemies.is_target(index) && self.is_lit(enemies.pos[index]))
            .map(|index| (enemies.pos[index], enemies.radius[index]))
    }

    /// Where the core of a boss that has entered is, and the y of the lowest glyph beneath it.
    pub fn boss(self) -> Option<(Vec2, f32)> {
        let boss = self.world.enemies().solid_boss()?;
        let core = boss.core_pos();
        let glyphs = &boss.glyphs().pos;
        let beneath =
            (0..glyphs.len()).filter(|&glyph| boss.stands(glyph) && (glyphs[glyph].x - core.x).abs() < 130.0);
        self.is_lit(core).then(|| (core, beneath.map(|glyph| glyphs[glyph].y).fold(core.y, f32::max)))
    }

    /// Whether a boss's body lies between the ship and a spot, or hides it.
    pub fn is_behind_a_boss(self, spot: Vec2) -> bool {
        let Some(boss) = self.world.enemies().boss() else { return false };
        let (ship, glyphs) = (self.ship(), boss.glyphs());
        let mut sampled = glyphs.pos.iter().zip(&glyphs.fate).step_by(3);
        sampled.any(|(pos, &fate)| {
            fate == Fate::Standing && pos.is_within(BODY_RADIUS, pos.nearest_on(ship, spot))
        })
    }

    /// The kind, place and value of each pickup that is in view and not yet flying to a ship.
    pub fn pickups(self) -> impl Iterator<Item = (PickupId, Vec2, f32)> + 'a {
        let pickups = self.world.field().pickups().rows();
        pickups
            .filter(move |pickup| pickup.pull == 0.0 && self.is_lit(pickup.pos))
            .map(|pickup| (pickup.kind, pickup.pos, pickup.value))
    }

    /// The current, the hulks, the comb and the flare, all of which are in plain view.
    pub fn forces(self) -> &'a Forces {
        self.world.field().terrain().forces()
    }

    /// The shadows, for as long as a flare has yet to pass the ship.
    pub fn shadows(self) -> impl Iterator<Item = Shadow> {
        let are_shown = self.forces().flare.threatens(self.ship());
        are_shown.then(|| shadows(self.world.field().terrain(), self.world.enemies())).into_iter().flatten()
    }

    /// The place and velocity of each shot that a boss has fired.
    pub fn boss_shots(self) -> impl Iterator<Item = (Vec2, Vec2)> + 'a {
        let shots = self.world.field().hostile_shots().rows();
        shots
            .filter(|shot| matches!(shot.cause, Cause::Enemy(kind) if kind.is_boss()))
            .map(|shot| (shot.pos, shot.vel))
    }

    /// Calls `see` for each danger within `range` of the ship.
    pub fn dangers(self, range: f32, mut see: impl FnMut(Danger)) {
        if self.is_rout() {
            return;
        }
        let enemies = self.world.enemies();
        let field = self.world.field();
        let ship = self.player.ship();
        let shots = field.hostile_shots();
        let scroll = vec2(0.0, self.world.rules().terrain.scroll_speed);
        let mut see_circle = |pos: Vec2, vel, radius: f32, weight, is_subtle, is_shot_or_warning| {
            if pos.is_within(range + radius, ship.pos) && ARENA.grown(radius).contains(pos) {
                see(Danger {
                    from: pos,
                    to: pos,
                    vel,
                    radius,
                    is_subtle,
                    weight,
                    is_shot_or_warning,
                    is_of_the_zone: false,
                });
            }
        };
        for index in 0..shots.len() {
            see_circle(shots.pos[index], shots.vel[index], HOSTILE_SHOT_RADIUS, 1.0, false, true);
        }
        for feature in field.terrain().features().rows() {
            let (radius, weight) = match feature.kind.nature {
                Nature::Solid(_) => (feature.kind.radius - 10.0, 0.25),
                Nature::Drain(..) => (feature.kind.radius - 10.0, 0.4),
                Nature::Mine(reach) => (reach - 20.0, 0.2),
                _ => continue,
            };
            see_circle(feature.pos, scroll, radius, weight, false, false);
        }
        for index in 0..enemies.len() {
            let pos = enemies.pos[index];
            let shimmers = enemies.pose[index] == Pose::Shimmer;
            let shown = shimmers || enemies.pose[index].is_hostile();
            if pos.is_within(range + 60.0, ship.pos)
                && shown
                && self.is_lit(pos)
                && !enemies.has(index, Trait::Harmless)
            {
                let vel = (pos - enemies.prev[index]) * (1.0 / TICK);
                let weight = if enemies.kind[index].is_flock() { FLOCK_WEIGHT } else { 1.0 };
                see_circle(pos, vel, enemies.radius[index], weight, shimmers, false);
            }
        }
        if let Some(boss) = enemies.boss() {
            self.boss_dangers(boss, range, &mut see);
        }
        self.prow_dangers(range * PROW_RANGE_SHARE, &mut see);
        for mark in field.marks().rows().filter(|mark| mark.covers(ship.pos, range)) {
            let weight =
                if matches!(mark.harm, Harm::Web | Harm::Scramble | Harm::Poison) { 0.3 } else { 1.0 };
            see(Danger {
                from: mark.from,
                to: mark.to,
                vel: Vec2::ZERO,
                radius: mark.radius,
                is_subtle: mark.harm == Harm::Sightline,
                weight,
                is_of_the_zone: matches!(mark.cause, Cause::Zone(_)),
                is_shot_or_warning: true,
            });
        }
    }

    fn prow_dangers(self, range: f32, see: &mut impl FnMut(Danger)) {
        let hulks = &self.forces().hulks;
        let prow = Danger {
            vel: Vec2::DOWN * hulks.speed,
            radius: 12.0,
            weight: 0.5,
            is_of_the_zone: true,
            ..Danger::default()
        };
        for (pos, _) in
            hulks.plates_near(self.ship(), range).filter(|(_, plate)| plate.part() == HulkPart::Prow)
        {
            see(Danger { from: pos, to: pos, ..prow });
        }
    }

    /// Reports a boss's body by its nearest glyph in each of eight directions, and then its path ahead.
    fn boss_dangers(self, boss: &Boss, range: f32, see: &mut impl FnMut(Danger)) {
        let ship = self.ship();
        let glyphs = boss.glyphs();
        let mut nearest = [(None, range * range); 8];
        for (glyph, &pos) in glyphs.pos.iter().enumerate() {
            let offset = pos - ship;
            let octant = usize::from(offset.x > 0.0) * 4
                + usize::from(offset.y > 0.0) * 2
                + usize::from(offset.x.abs() > offset.y.abs());
            let (_, least_squared) = nearest[octant];
            if offset.length_squared() < least_squared && boss.stands(glyph) && self.is_lit(pos) {
                nearest[octant] = (Some(glyph), offset.length_squared());
            }
        }
        for glyph in nearest.into_iter().filter_map(|(glyph, _)| glyph) {
            let Glyph { pos, prev, .. } = glyphs.row(glyph);
            let vel = (pos - prev) * (1.0 / TICK);
            see(Danger { from: pos, to: pos, vel, radius: BODY_RADIUS, weight: 2.0, ..Danger::default() });
        }
        let path = boss.path_ahead().into_iter().flatten().step_by(6);
        for (from, to) in path.clone().zip(path.skip(1)) {
            if ship.is_within(range + PATH_RADIUS, ship.nearest_on(from, to)) {
                see(Danger {
                    from,
                    to,
                    radius: PATH_RADIUS - 20.0,
                    weight: 0.5,
                    is_shot_or_warning: true,
                    ..Danger::default()
                });
            }
        }
    }
}
