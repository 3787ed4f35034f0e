//! A weapon's third level, or star, comes in two forms, and its evolution keeps the form. A constant whose name begins
//! with `EVOLVED_` is a second form's attack after evolution.

use super::{WeaponId, elemental, exotic, physical};
use crate::base::Text;
use crate::content::{
    Aim, Attack, Beam, Medium, Pattern, Rules, Set, ShotId, Station, Table, Tempo, UNLIMITED, Voice, seconds,
};

type Gists = [Text; 2];

pub struct Form {
    pub name: Text,
    pub weapon: WeaponId,
    /// The few words on the card of the weapon's third star in this form, and on the card of its evolution.
    pub gists: Gists,
    /// This sentence tells the player how to fly with the form.
    pub advice: Text,
    /// The attack with three stars, and the evolved one. A first form has `None`, as it uses those in the weapon's row.
    pub attacks: Option<[Attack; 2]>,
}

impl FormId {
    /// Returns the forms that a new profile has: each weapon's first, and both of a starting weapon's.
    pub fn starters() -> Set<FormId> {
        Rules::current().starting_forms()
    }
}

impl WeaponId {
    pub fn forms(self) -> impl Iterator<Item = FormId> + Clone {
        FormId::all().filter(move |form| form.weapon == self)
    }

    pub fn second_form(self) -> FormId {
        self.forms().last().unwrap_or_default()
    }
}

const fn first(name: Text, weapon: WeaponId, gists: Gists, advice: Text) -> Form {
    Form { name, weapon, gists, advice, attacks: None }
}

const fn second(name: Text, weapon: WeaponId, gists: Gists, advice: Text, attacks: [Attack; 2]) -> Form {
    Form { name, weapon, gists, advice, attacks: Some(attacks) }
}

table!(FormId => Form {
    Slug "slug" => first(t!(in "form of a weapon", "Slug"), WeaponId::Cannon,
        [t!("[Pierces] upward"), t!("A torrent of shockwaves")], t!("Get under your target.")),
    Broadside "broadside" => second(t!(in "form of a weapon", "Broadside"), WeaponId::Cannon,
        [t!("Fires left and right"), t!("Shockwaves to both sides")], t!("Fly alongside your target."), [BROADSIDE, EVOLVED_BROADSIDE]),
    Buckshot "buckshot" => first(t!(in "form of a weapon", "Buckshot"), WeaponId::Shotgun,
        [t!("Aims at the nearest"), t!("Never stops firing")], t!("Let enemies come close.")),
    Bayonet "bayonet" => second(t!(in "form of a weapon", "Bayonet"), WeaponId::Shotgun,
        [t!("Stabs where you fly"), t!("A hedge of pikes ahead")], t!("Fly toward enemies, but stop short."), [BAYONET, EVOLVED_BAYONET]),
    Escort "escort" => first(t!(in "form of a weapon", "Escort"), WeaponId::GunBuddy,
        [t!("Drones aim for you"), t!("A swarm that aims itself")], t!("Just dodge: they aim for you.")),
    Wing "wing" => second(t!(in "form of a weapon", "Wing"), WeaponId::GunBuddy,
        [t!("Drones fire straight up"), t!("A curtain of fire")], t!("Stay low, and sweep from side to side."), [WING, EVOLVED_WING]),
    Chain "chain" => first(t!(in "form of a weapon", "Chain"), WeaponId::Lightning,
        [t!("Long jumps"), t!("Jumps through the whole crowd")], t!("Skirt the edge of a crowd.")),
    Coil "coil" => second(t!(in "form of a weapon", "Coil"), WeaponId::Lightning,
        [t!("Faster if you stop"), t!("Long forks, faster if you stop")], t!("Find a spot, and stop."), [COIL, EVOLVED_COIL]),
    Shards "shards" => first(t!(in "form of a weapon", "Shards"), WeaponId::Ice,
        [t!("[Pierce] upward"), t!("Lances that burst into shards")], t!("Keep enemies above you.")),
    Hail "hail" => second(t!(in "form of a weapon", "Hail"), WeaponId::Ice,
        [t!("Circles your ship"), t!("Great flakes circle you")], t!("Brush past enemies."), [HAIL, EVOLVED_HAIL]),
    Mortar "mortar" => first(t!(in "form of a weapon", "Mortar"), WeaponId::Fire,
        [t!("Lobs more blasts"), t!("Each kill explodes in turn")], t!("Keep away, and let enemies bunch.")),
    Afterburner "afterburner" => second(t!(in "form of a weapon", "Afterburner"), WeaponId::Fire,
        [t!("A trail of fire"), t!("A wide trail that explodes")], t!("Never stop. Lead enemies over your trail."), [AFTERBURNER, EVOLVED_AFTERBURNER]),
    Breaker "breaker" => first(t!(in "form of a weapon", "Breaker"), WeaponId::Water,
        [t!("A great wave upward"), t!("A wave across the screen")], t!("Stay low, behind your wave.")),
    Fountain "fountain" => second(t!(in "form of a weapon", "Fountain"), WeaponId::Water,
        [t!("Spirals all round"), t!("Waves wheel all round you")], t!("Hold the middle of the arena."), [FOUNTAIN, EVOLVED_FOUNTAIN]),
    Palisade "palisade" => first(t!(in "form of a weapon", "Palisade"), WeaponId::Earth,
        [t!("A wide ring"), t!("Cracks branch across the arena")], t!("Keep enemies at your ring's edge.")),
    Fault "fault" => second(t!(in "form of a weapon", "Fault"), WeaponId::Earth,
        [t!("A line straight up"), t!("Spikes tear up the arena")], t!("Line enemies up from far below."), [FAULT, EVOLVED_FAULT]),
    Hex "hex" => first(t!(in "form of a weapon", "Hex"), WeaponId::Dark,
        [t!("Aimed orbs"), t!("[Allies] stay for good")], t!("Stay near the big ones.")),
    Eclipse "eclipse" => second(t!(in "form of a weapon", "Eclipse"), WeaponId::Dark,
        [t!("An orb eats shots"), t!("Eats shots, and [allies] stay")], t!("Follow the orb, as a [shield]."), [ECLIPSE, EVOLVED_ECLIPSE]),
    Ray "ray" => first(t!(in "form of a weapon", "Ray"), WeaponId::LaserBeam,
        [t!("A wide beam upward"), t!("Widens to burn the screen")], t!("Hold it on one target.")),
    Sabre "sabre" => second(t!(in "form of a weapon", "Sabre"), WeaponId::LaserBeam,
        [t!("A blade behind you"), t!("Blades behind and ahead")], t!("Back away from what you want burnt."), [SABRE, EVOLVED_SABRE]),
    Carom "carom" => first(t!(in "form of a weapon", "Carom"), WeaponId::RicochetDisk,
        [t!("Bounces off walls"), t!("Disks multiply as they bounce")], t!("Fight near walls and crowds.")),
    Boomerang "boomerang" => second(t!(in "form of a weapon", "Boomerang"), WeaponId::RicochetDisk,
        [t!("Flies out and back"), t!("Great blades, out and back")], t!("Move, to pull the blades through a crowd."), [BOOMERANG, EVOLVED_BOOMERANG]),
    Seeker "seeker" => first(t!(in "form of a weapon", "Seeker"), WeaponId::MissilePod,
        [t!("Hunts the toughest"), t!("Missiles split and split again")], t!("Keep your distance.")),
    Minefield "minefield" => second(t!(in "form of a weapon", "Minefield"), WeaponId::MissilePod,
        [t!("Lays mines"), t!("Mines that burst into missiles")], t!("Lay mines, and hide behind them."), [MINEFIELD, EVOLVED_MINEFIELD]),
});

const BROADSIDE: Attack = Attack {
    text: t!("{count} cannonballs, to the left and right instead of up."),
    medium: Medium::Shot(ShotId::Cannonball),
    pattern: Pattern::Sides { arc: 0.5 },
    period_ticks: seconds(0.4),
    count: 6,
    damage: 13.0,
    size: 13.0,
    reach: 420.0,
    sidearm: Some(&Attack {
        count: 2,
        damage: 14.0,
        size: 10.0,
        reach: 340.0,
        sight: Some(320.0),
        ..physical::TURRET
    }),
    ..physical::CANNON.levels[2]
};

const EVOLVED_BROADSIDE: Attack = Attack {
    text: t!("{count} cannonballs to the sides. Every hit sends out a shockwave."),
    medium: Medium::Shot(ShotId::Bombard),
    pattern: Pattern::Sides { arc: 0.8 },
    voice: Voice::Gatling,
    period_ticks: seconds(0.3),
    count: 8,
    damage: 15.0,
    sidearm: Some(&Attack {
        count: 2,
        damage: 18.0,
        size: 10.0,
        reach: 380.0,
        sight: Some(360.0),
        period_ticks: seconds(0.17),
        ..physical::TURRET
    }),
    ..BROADSIDE
};

const BAYONET: Attack = Attack {
    text: t!("Thrusts {count} short spears in the direction you last moved."),
    medium: Medium::Shot(ShotId::Spear),
    aim: Aim::Course,
    pattern: Pattern::Fan { arc: 0.7 },
    period_ticks: seconds(0.36),
    count: 7,
    damage: 14.0,
    size: 10.0,
    pierce: 3,
    ..physical::SHOTGUN.levels[2]
};

const EVOLVED_BAYONET: Attack = Attack {
    text: t!("An unbroken hedge of pikes, in the direction you last moved."),
    medium: Medium::Shot(ShotId::Pike),
    pattern: Pattern::Sweep { arc: 1.3 },
    voice: Voice::Scatter,
    period_ticks: seconds(0.09),
    count: 4,
    damage: 19.0,
    reach: 440.0,
    pierce: 5,
    ..BAYONET
};

const WING: Attack = Attack {
    text: t!("{drones} drones fly abreast of you, and fire straight up."),
    medium: Medium::Shot(ShotId::Needle),
    aim: Aim::Up,
    station: Station::Wing,
    period_ticks: seconds(0.24),
    drones: 4,
    damage: 19.0,
    size: 10.0,
    reach: 560.0,
    ..physical::GUN_BUDDY.levels[2]
};

const EVOLVED_WING: Attack = Attack {
    text: t!("{drones} drones abreast raise a curtain of fire."),
    medium: Medium::Shot(ShotId::SwarmBolt),
    pattern: Pattern::Fan { arc: 0.16 },
    voice: Voice::Swarm,
    period_ticks: seconds(0.28),
    drones: 6,
    count: 2,
    damage: 17.0,
    reach: 620.0,
    ..WING
};

const COIL: Attack = Attack {
    text: t!("{branches} short bolts at once. {haste} times as fast while you hold still."),
    medium: Medium::Chain { jump: 100.0 },
    pattern: Pattern::Forked(4),
    tempo: Tempo::Still(2.5),
    period_ticks: seconds(1.0),
    count: 2,
    damage: 30.0,
    reach: 310.0,
    ..elemental::LIGHTNING.levels[2]
};

const EVOLVED_COIL: Attack = Attack {
    text: t!("{branches} long bolts at once. {haste} times as fast while you hold still."),
    pattern: Pattern::Forked(7),
    voice: Voice::Storm,
    count: 4,
    damage: 44.0,
    reach: 350.0,
    ..COIL
};

const HAIL: Attack = Attack {
    text: t!("{count} snowflakes circle you, and slow whatever they cut."),
    medium: Medium::Shot(ShotId::Hailstone),
    pattern: Pattern::Ring { radius: 30.0 },
    period_ticks: seconds(1.6),
    count: 4,
    damage: 14.0,
    size: 25.0,
    reach: 660.0,
    pierce: UNLIMITED,
    sidearm: Some(&Attack {
        aim: Aim::Nearest,
        count: 3,
        damage: 13.0,
        sight: Some(340.0),
        ..elemental::ICE.levels[0]
    }),
    ..elemental::ICE.levels[2]
};

const EVOLVED_HAIL: Attack = Attack {
    text: t!("{count} great snowflakes circle you. What they kill bursts into shards."),
    medium: Medium::Shot(ShotId::Hailstorm),
    voice: Voice::Lancer,
    count: 6,
    damage: 26.0,
    size: 36.0,
    reach: 790.0,
    sidearm: Some(&Attack {
        aim: Aim::Nearest,
        count: 5,
        damage: 22.0,
        sight: Some(380.0),
        ..elemental::ICE.levels[0]
    }),
    ..HAIL
};

const AFTERBURNER: Attack = Attack {
    text: t!("While you fly, you leave a trail of fire."),
    medium: Medium::Shot(ShotId::Pyre),
    aim: Aim::Wake,
    pattern: Pattern::Abreast { gap: 40.0 },
    tempo: Tempo::Flying,
    period_ticks: seconds(0.17),
    count: 1,
    damage: 17.0,
    size: 40.0,
    reach: 62.0,
    pierce: UNLIMITED,
    sidearm: Some(&Attack { aim: Aim::Nearest, ..elemental::FIRE.levels[1] }),
    ..elemental::FIRE.levels[2]
};

const EVOLVED_AFTERBURNER: Attack = Attack {
    text: t!("A wide trail of fire. Whatever it kills blasts in turn."),
    medium: Medium::Shot(ShotId::Wildfire),
    voice: Voice::Combustion,
    damage: 25.0,
    size: 56.0,
    reach: 78.0,
    sidearm: Some(&Attack { aim: Aim::Nearest, damage: 44.0, ..elemental::FIRE.levels[2] }),
    ..AFTERBURNER
};

const FOUNTAIN: Attack = Attack {
    text: t!("{count} jets spiral out all round you, and shove enemies back."),
    medium: Medium::Shot(ShotId::Droplet),
    pattern: Pattern::Spiral { turn: 0.3 },
    period_ticks: seconds(0.1),
    count: 3,
    damage: 6.5,
    size: 13.0,
    reach: 290.0,
    pierce: 1,
    sidearm: None,
    ..elemental::WATER.levels[2]
};

const EVOLVED_FOUNTAIN: Attack = Attack {
    text: t!("{count} arms of waves wheel round you, and roll through everything."),
    medium: Medium::Shot(ShotId::Torrent),
    pattern: Pattern::Spiral { turn: 0.42 },
    period_ticks: seconds(0.24),
    count: 4,
    damage: 12.0,
    size: 38.0,
    reach: 350.0,
    pierce: UNLIMITED,
    ..FOUNTAIN
};

const FAULT: Attack = Attack {
    text: t!("A line of {count} [poisonous] spikes erupts straight ahead."),
    pattern: Pattern::Files { gap: 62.0, files: 1 },
    period_ticks: seconds(0.7),
    count: 8,
    damage: 32.0,
    size: 54.0,
    ..elemental::EARTH.levels[2]
};

const EVOLVED_FAULT: Attack = Attack {
    text: t!("{branches} lines of spikes tear up the arena ahead."),
    pattern: Pattern::Files { gap: 74.0, files: 3 },
    voice: Voice::Quake,
    period_ticks: seconds(0.85),
    count: 21,
    damage: 36.0,
    ..FAULT
};

const ECLIPSE: Attack = Attack {
    text: t!("A great slow orb drifts up. It eats shots, and makes enemies your [allies]."),
    medium: Medium::Shot(ShotId::Eclipse),
    aim: Aim::Up,
    pattern: Pattern::Abreast { gap: 130.0 },
    count: 1,
    damage: 14.0,
    size: 46.0,
    reach: 520.0,
    pierce: 2,
    ..exotic::DARK.levels[2]
};

const EVOLVED_ECLIPSE: Attack = Attack {
    text: t!("{count} great orbs eat shots. Those that they turn stay your [allies]."),
    medium: Medium::Shot(ShotId::LastingEclipse),
    voice: Voice::Legion,
    count: 2,
    damage: 15.0,
    size: 50.0,
    ..ECLIPSE
};

const SABRE: Attack = Attack {
    text: t!("A blade of light swings out behind you, and never pauses."),
    medium: Medium::Beam(Beam { cool_ticks: 0, hot_damage: 1.0, hot_width: 1.0, ..exotic::BEAM }),
    aim: Aim::Wake,
    damage: 13.0,
    size: 22.0,
    reach: 360.0,
    ..exotic::LASER_BEAM.levels[2]
};

const EVOLVED_SABRE: Attack = Attack {
    text: t!("A great blade, both behind you and ahead."),
    medium: Medium::Beam(Beam { cool_ticks: 0, hot_damage: 1.0, hot_width: 1.0, rays: 2, ..exotic::BEAM }),
    voice: Voice::Solar,
    damage: 17.0,
    size: 36.0,
    reach: 430.0,
    sidearm: exotic::LASER_BEAM.evolution.attack.sidearm,
    ..SABRE
};

const BOOMERANG: Attack = Attack {
    text: t!("{count} blades fly out and back to you, through everything."),
    medium: Medium::Shot(ShotId::Boomerang),
    pattern: Pattern::Fan { arc: 0.8 },
    count: 3,
    damage: 26.0,
    size: 22.0,
    reach: 1400.0,
    pierce: UNLIMITED,
    bounces: 0,
    ..physical::RICOCHET_DISK.levels[2]
};

const EVOLVED_BOOMERANG: Attack = Attack {
    text: t!("{count} great blades fly out and back, through everything."),
    medium: Medium::Shot(ShotId::Glaive),
    pattern: Pattern::Fan { arc: 1.9 },
    voice: Voice::Pinball,
    count: 5,
    damage: 40.0,
    size: 30.0,
    reach: 1600.0,
    sight: Some(420.0),
    ..BOOMERANG
};

const MINEFIELD: Attack = Attack {
    text: t!("Lays {count} mines, which drift up and blast whatever touches them."),
    medium: Medium::Shot(ShotId::DriftMine),
    aim: Aim::Up,
    pattern: Pattern::Abreast { gap: 64.0 },
    period_ticks: seconds(1.0),
    count: 3,
    damage: 22.0,
    size: 15.0,
    reach: 460.0,
    sight: None,
    ..exotic::MISSILE_POD.levels[2]
};

const EVOLVED_MINEFIELD: Attack = Attack {
    text: t!("Lays {count} mines. One that nothing touches bursts into missiles."),
    medium: Medium::Shot(ShotId::NovaMine),
    voice: Voice::Nova,
    count: 5,
    damage: 34.0,
    reach: 220.0,
    ..MINEFIELD
};
