//! The sounds that weapons can have.

/// What a weapon sounds like when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Cannon,
    Gatling,
    Shotgun,
    Scatter,
    Buddy,
    Swarm,
    Lightning,
    Storm,
    Ice,
    Lancer,
    Fire,
    Combustion,
    Water,
    Tide,
    Earth,
    Quake,
    Dark,
    Legion,
    Laser,
    Solar,
    Disk,
    Pinball,
    Missile,
    Nova,
}
