//! A firing range: a real world whose enemies are held still. A post is a place with one such enemy, and posts are
//! numbered in the order in which they were set up.

use roguecraft::base::Random;
use roguecraft::content::{EliteId, MASTERY_LEVEL, PassiveId, ShotId, seconds};
use roguecraft::sim::{Reaction, Source};

use super::*;

/// A weapon's stage is its level, or this once it has evolved.
pub const EVOLVED: u8 = MASTERY_LEVEL + 1;
const DUMMY_HULL: f32 = 10_000.0;
/// A post's enemy is replaced this long after it dies.
const RETURN_TICKS: u32 = 30;

/// Yields each weapon twice: at its last level, and evolved.
pub fn every_weapon_mastered_and_evolved() -> impl Iterator<Item = (WeaponId, u8)> {
    WeaponId::all().flat_map(|weapon| [(weapon, MASTERY_LEVEL), (weapon, EVOLVED)])
}

/// What the ship brings to the range.
#[derive(Clone)]
pub struct Kit(pub Setup);

impl Kit {
    pub fn unarmed() -> Kit {
        // Enemies in a range drop nothing, so no level-up disturbs a measurement.
        Kit(quiet_setup(&[]).in_mode(ModeId::Sandbox(Sandbox::Range(EnemyId::Drone, 0))).immortal())
    }

    pub fn of(weapon: WeaponId, stage: u8) -> Kit {
        Kit::unarmed().and(weapon, stage)
    }

    pub fn in_form(form: FormId, stage: u8) -> Kit {
        let mut kit = Kit::of(form.weapon, stage);
        kit.0.players[0].forms.push(form);
        kit
    }

    pub fn fused(fusion: FusionId) -> Kit {
        let mut kit = Kit::of(fusion.weapons[0], EVOLVED).and(fusion.weapons[1], EVOLVED);
        kit.0.players[0].fusions.push(fusion);
        kit
    }

    pub fn all(weapons: &[WeaponId]) -> Kit {
        weapons.iter().fold(Kit::unarmed(), |kit, &weapon| kit.and(weapon, 1))
    }

    pub fn and(mut self, weapon: WeaponId, stage: u8) -> Kit {
        self.0.players[0].loadout.push((Item::Weapon(weapon), stage.min(MASTERY_LEVEL)));
        if stage == EVOLVED {
            self.0.players[0].evolved.push(weapon);
        }
        self
    }

    pub fn with(mut self, passive: PassiveId, level: u8) -> Kit {
        self.0.players[0].loadout.push((Item::Passive(passive), level));
        self
    }

    /// Adds that ship's innate ability.
    pub fn innate(mut self, ship: ShipId) -> Kit {
        self.0.players[0].perks.extend(ship.innate(0));
        self
    }

    pub fn world(&self) -> World {
        World::new(self.0.clone())
    }

    /// Sets up a range with no posts yet.
    pub fn empty(&self) -> Range {
        Range { world: self.world(), posts: Vec::new(), events: Vec::new() }
    }

    /// Sets up targets that can't be killed, or turned into allies.
    pub fn dummies(&self, spots: &[Vec2]) -> Range {
        let mut range = self.empty();
        for &at in spots {
            range.post(at, EnemyId::Drone.radius, None);
        }
        range
    }

    /// Sets up one dummy the size of a boss, this far above the ship.
    pub fn giant(&self, distance: f32) -> Range {
        let mut range = self.empty();
        range.post(ahead(distance), 48.0, None);
        range
    }

    /// Sets up enemies of this hull, each replaced soon after it dies.
    pub fn respawning_targets(&self, spots: &[Vec2], hull: f32) -> Range {
        let mut range = self.empty();
        for &at in spots {
            range.post(at, EnemyId::Drone.radius, Some(hull));
        }
        range
    }

    /// Sets up a crowd of mixed hulls, so that no weapon is favoured by doing just enough damage to kill.
    pub fn crowd(&self) -> Range {
        let mut range = self.empty();
        let mut random = Random::new(8, 0);
        for at in scattered() {
            range.post(at, EnemyId::Drone.radius, Some(random.between(30.0, 130.0)));
        }
        range
    }

    pub fn dummy_crowd(&self) -> Range {
        self.dummies(&scattered())
    }
}

/// Returns about sixty spots spread over the field, clear of the ship.
pub fn scattered() -> Vec<Vec2> {
    let mut random = Random::new(7, 0);
    let cells =
        (0..63u8).map(|cell| vec2(f32::from(cell % 7) * 66.0 + 72.0, f32::from(cell / 7) * 66.0 + 150.0));
    let spots = cells.map(|cell| cell + vec2(random.spread(33.0), random.spread(33.0)));
    spots.filter(|spot| !spot.is_within(80.0, SHIP)).collect()
}

struct Post {
    at: Vec2,
    radius: f32,
    /// A dummy has no hull here, since it can't die.
    hull: Option<f32>,
    enemy: Handle,
    /// The tick from which a dead enemy is replaced.
    returns_at: u32,
}

pub struct Range {
    pub world: World,
    pub events: Vec<Event>,
    posts: Vec<Post>,
}

impl Range {
    /// Adds a post. With no `hull`, its enemy is a dummy.
    pub fn post(&mut self, at: Vec2, radius: f32, hull: Option<f32>) {
        self.posts.push(Post { at, radius, hull, enemy: Handle::NONE, returns_at: 0 });
        self.fill_posts();
    }

    /// Replaces dead enemies, puts each enemy back at its post, and mends the dummies.
    fn fill_posts(&mut self) {
        let world = &mut self.world;
        for post in &mut self.posts {
            let index = match world.enemies().find(post.enemy) {
                Some(index) => index,
                None if world.tick() < post.returns_at => continue,
                None => {
                    // A dummy is an elite, because an elite can't be turned into an ally.
                    let elite = post.hull.is_none().then_some(EliteId::Swift);
                    let index =
                        world.stage().spawn(EnemyId::Drone, post.at, elite).expect("the pool has room");
                    let hull = post.hull.unwrap_or(DUMMY_HULL);
                    world.stage().enemies().hull[index] = hull;
                    world.stage().enemies().max_hull[index] = hull;
                    index
                }
            };
            post.enemy = world.enemies().handle(index);
            post.returns_at = world.tick() + RETURN_TICKS;
            let enemies = world.stage().enemies();
            enemies.pos[index] = post.at;
            enemies.radius[index] = post.radius;
            enemies.vel[index] = Vec2::ZERO;
            enemies.shove[index] = Vec2::ZERO;
            enemies.ai[index] = Default::default();
            if post.hull.is_none() {
                enemies.hull[index] = DUMMY_HULL;
            }
        }
    }

    pub fn step(&mut self) {
        self.step_with(Input::IDLE);
    }

    fn step_with(&mut self, input: Input) {
        self.fill_posts();
        step_past_prompts(&mut self.world, input);
        self.events.extend(self.world.events());
    }

    pub fn fly(mut self, input: Input, duration_seconds: f32) -> Range {
        for _ in 0..seconds(duration_seconds) {
            self.step_with(input);
        }
        self
    }

    pub fn run(mut self, duration_seconds: f32) -> Range {
        for _ in 0..seconds(duration_seconds) {
            self.step();
        }
        self
    }

    /// Fires this weapon once, now, and lets the time pass with every weapon silent.
    pub fn fire(mut self, weapon: WeaponId, duration_seconds: f32) -> Range {
        for tick in 0..seconds(duration_seconds) {
            for held in &mut self.world.stage().build().weapons {
                held.charge = if tick == 0 && held.id == weapon { 1.0 } else { -1.0 };
                held.sidearm_charge = -1.0;
            }
            self.step();
        }
        self
    }

    /// Lets time pass with the weapons silent.
    pub fn wait(mut self, duration_seconds: f32) -> Range {
        for _ in 0..seconds(duration_seconds) {
            for held in &mut self.world.stage().build().weapons {
                held.charge = -1.0;
                held.sidearm_charge = -1.0;
            }
            self.step();
        }
        self
    }

    /// The greatest value that `measure` has while the time passes.
    pub fn peak(mut self, duration_seconds: f32, measure: impl Fn(&World) -> f32) -> f32 {
        let mut most = 0.0;
        for _ in 0..seconds(duration_seconds) {
            self.step();
            most = measure(&self.world).max(most);
        }
        most
    }

    /// Returns the pool index of the post's enemy.
    pub fn enemy(&self, post: usize) -> usize {
        self.world.enemies().find(self.posts[post].enemy).expect("the post has an enemy")
    }

    pub fn damage_by(&self, weapon: WeaponId) -> f32 {
        self.world.player().damage_by(Source::Weapon(weapon)) as f32
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    /// The damage of each hit on the enemy that is now at the post.
    pub fn hits_on(&self, post: usize) -> Vec<f32> {
        let damage = |event: &Event| match *event {
            Event::Hit { enemy, damage, .. } if enemy == self.posts[post].enemy => Some(damage),
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }

    pub fn hits(&self) -> usize {
        self.count(|event| matches!(event, Event::Hit { .. }))
    }

    pub fn posts_hit(&self) -> usize {
        (0..self.posts.len()).filter(|&post| !self.hits_on(post).is_empty()).count()
    }

    pub fn salvos(&self) -> usize {
        self.count(|event| matches!(event, Event::Fired { .. }))
    }

    pub fn bursts(&self, kind: ShotId) -> usize {
        self.count(|event| matches!(*event, Event::Burst { shot, .. } if shot == kind))
    }

    pub fn reactions(&self, kind: Reaction) -> usize {
        self.count(|event| matches!(*event, Event::Reacted { reaction, .. } if reaction == kind))
    }
}
