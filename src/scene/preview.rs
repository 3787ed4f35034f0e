//! A real battle with nothing at stake, to show a weapon at work.

use crate::base::{Rect, Vec2, vec2};
use crate::content::{
    ARENA, Aim, EnemyId, FormId, FusionId, MASTERY_LEVEL, Perk, ShipId, Stat, Tempo, WeaponId, seconds,
};
use crate::sim::{Event, HeldWeapon, Input, Item, ModeId, PlayerSetup, Sandbox, Setup, TICK, World};
use crate::sound::Mixer;
use crate::view::{Effects, Frame, Moment, Style, Transform, draw_field};

/// Returns a player who holds just this weapon. A level past `MASTERY_LEVEL` stands for its evolution.
pub fn holding(ship: ShipId, weapon: WeaponId, level: u8, form: Option<FormId>) -> PlayerSetup {
    PlayerSetup {
        loadout: vec![(Item::Weapon(weapon), level.min(MASTERY_LEVEL))],
        evolved: (level > MASTERY_LEVEL).then_some(weapon).into_iter().collect(),
        forms: form.into_iter().collect(),
        unlocked: Vec::new(),
        ..PlayerSetup::new(ship)
    }
}

pub fn holding_fusion(ship: ShipId, fusion: FusionId) -> PlayerSetup {
    let player = PlayerSetup::new(ship).with_evolutions(&fusion.weapons);
    PlayerSetup { fusions: vec![fusion], unlocked: Vec::new(), ..player }
}

pub struct Preview {
    pub world: World,
    /// The point that the ship flies toward.
    pub target: Vec2,
    /// Whether a player moves `target`, as in the range. It is false in a small picture.
    is_steered: bool,
    effects: Effects,
    /// The time that has passed since the last whole tick.
    unplayed_seconds: f32,
}

impl Preview {
    pub fn new(setup: Setup, target: Vec2) -> Preview {
        let mut world = World::new(setup);
        world.stage().make_immortal();
        world.stage().ship().pos = target;
        Preview { world, target, is_steered: true, effects: Effects::default(), unplayed_seconds: 0.0 }
    }

    /// Returns a preview of the ship with just what `player` holds, already firing at a stream of enemies.
    pub fn of(mut player: PlayerSetup) -> Preview {
        // With its full reach, a weapon that aims itself would kill enemies before they came into the
        // picture.
        player.perks.push(Perk::boost(Stat::Reach, -0.45));
        // Shots are slowed, so that they stay in this small picture for as long as they stay on a battle's
        // screen.
        player.perks.push(Perk::boost(Stat::ShotSpeed, -0.45));
        let range = ModeId::Sandbox(Sandbox::Range(EnemyId::Wasp, 9));
        let mut preview = Preview::new(Setup::solo(1, range, player), vec2(ARENA.w / 2.0, 290.0));
        preview.is_steered = false;
        preview.advance(1.2, None);
        preview.wait_for_a_shot();
        preview
    }

    /// Returns the ship's offset from `target`. A weapon that depends on how the ship flies is shown with the ship
    /// flying in a small circle.
    fn loop_offset(&self) -> Vec2 {
        let needs_flight = |held: &HeldWeapon| {
            held.attack().tempo == Tempo::Flying || matches!(held.attack().aim, Aim::Course | Aim::Wake)
        };
        let loops = !self.is_steered && self.world.player().build().weapons.iter().any(needs_flight);
        if loops {
            Vec2::heading(self.world.tick() as f32 * TICK * 3.0) * 56.0 + Vec2::UP * 36.0
        } else {
            Vec2::ZERO
        }
    }

    /// Plays on until the weapon fires, so that a slow one is at work when its picture is first seen.
    fn wait_for_a_shot(&mut self) {
        for _ in 0..seconds(2.0) {
            self.advance(TICK, None);
            if self.world.events().iter().any(|event| matches!(event, Event::Fired { .. })) {
                return;
            }
        }
    }

    /// Plays as many ticks as are due. They make sound only if a mixer is given.
    pub fn advance(&mut self, seconds: f32, mut mixer: Option<&mut Mixer>) {
        self.unplayed_seconds += seconds;
        while self.unplayed_seconds >= TICK {
            self.unplayed_seconds -= TICK;
            self.world.stage().ship().hull = self.world.player().ship().max_hull;
            let input = match self.world.prompt() {
                Some(_) => Input::Skip,
                None => Input::chase(self.target + self.loop_offset()),
            };
            self.world.step(input);
            self.effects.observe(&self.world);
            self.effects.advance(TICK);
            if let Some(mixer) = &mut mixer {
                mixer.observe(&self.world);
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, with_numbers: bool) {
        draw_field(
            frame,
            Moment { world: &self.world, blend: self.unplayed_seconds / TICK },
            &self.effects,
            None,
            Style { with_numbers, ..Style::FULL },
        );
    }

    /// Draws a small picture that is `width` arena units across, with the ship near its bottom.
    pub fn draw_in(&self, frame: &mut Frame, area: Rect, width: f32) {
        let scale = area.w / width;
        let offset = area.at(area.w / 2.0, area.h * 0.74) - self.target * scale;
        let transform = Transform { offset, scale, opacity: 1.0, crop: Some(area) };
        frame.through(transform, &mut |frame| self.draw(frame, false));
    }
}
