//! Short ways to read a world with one player.

use roguecraft::sim::{Build, Features, HostileShots, Marks, Offer, Pickups, Progress, Prompt, Ship};

use super::*;

pub trait Solo {
    fn world(&self) -> &World;

    fn ship(&self) -> &Ship {
        self.world().player().ship()
    }

    fn build(&self) -> &Build {
        self.world().player().build()
    }

    fn progress(&self) -> &Progress {
        self.world().player().progress()
    }

    fn ship_speed(&self) -> f32 {
        self.world().player().speed(self.world().rules())
    }

    fn pickup_radius(&self) -> f32 {
        self.world().player().pickup_radius(self.world().rules())
    }

    fn features(&self) -> &Features {
        self.world().field().terrain().features()
    }

    fn pickups(&self) -> &Pickups {
        self.world().field().pickups()
    }

    fn marks(&self) -> &Marks {
        self.world().field().marks()
    }

    fn hostile_shots(&self) -> &HostileShots {
        self.world().field().hostile_shots()
    }
}

impl Solo for World {
    fn world(&self) -> &World {
        self
    }
}

pub fn offer(world: &World) -> Option<Offer> {
    if let Some(Prompt::Cards(offer)) = world.prompt() { Some(offer) } else { None }
}

/// Sums the damage that ships took in these events.
pub fn harm_in(events: &[Event]) -> f32 {
    events.iter().map(|event| if let Event::Hurt { damage, .. } = event { *damage } else { 0.0 }).sum()
}

pub fn is_hurt(world: &World) -> bool {
    harm_in(world.events()) > 0.0
}

/// Counts the pickups of this kind that are on the field.
pub fn lying(world: &World, kind: PickupId) -> usize {
    world.pickups().rows().filter(|pickup| pickup.kind == kind).count()
}
