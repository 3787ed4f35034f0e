//! The passives. Each level stacks the row's perks once more.

use std::fmt::{self, Display};

use super::{Effect, EnemyId, MASTERY_LEVEL, Modifier, Perk, Sprite, Stat, Tags, Tint, Trigger, seconds};

pub struct Passive {
    pub name: &'static str,
    /// The few words on its card.
    pub gist: &'static str,
    pub art: Sprite,
    pub(super) text: &'static str,
    pub(super) perks: &'static [Perk],
    /// The perk that the third level adds, and the sentence that describes it.
    pub(super) mastery: Option<(Perk, &'static str)>,
}

impl Passive {
    pub fn perks_at(&self, level: u8) -> impl Iterator<Item = Perk> + Clone {
        let mastery = self.mastery.filter(|_| level >= MASTERY_LEVEL).map(|(perk, _)| perk);
        self.perks.iter().map(move |perk| perk.stacked(level)).chain(mastery)
    }

    pub fn text_at(&self, level: u8) -> impl Display {
        fmt::from_fn(move |out| {
            Perk::describe(self.text, self.perks, level).fmt(out)?;
            match self.mastery.filter(|_| level >= MASTERY_LEVEL) {
                Some((perk, text)) => write!(out, " {}", Perk::describe(text, &[perk], 1)),
                None => Ok(()),
            }
        })
    }
}

const fn art(tint: Tint, frames: &'static [&[&str]]) -> Sprite {
    Sprite::new(tint, 22.0, "", frames)
}

table!(PassiveId => Passive {
    Ballistics "ballistics" => Passive {
        name: "Ballistics",
        gist: "Physical weapons hit harder",
        art: art(Tint::Steel, &[&["==> ", " ==>", "==> "], &[" ==>", "==> ", " ==>"]]),
        text: "Physical weapons do {0} more damage.",
        perks: &[Perk::boost_for(Tags::PHYSICAL, Stat::Damage, 0.25)],
        mastery: None,
    },
    WeaponSpeedUp "weapon-speed-up" => Passive {
        name: "Weapon Speed Up",
        gist: "Everything fires faster",
        art: art(Tint::Amber, &[&[">>  ", " >>>", ">>  "], &[" >> ", ">>> ", " >> "]]),
        text: "Every weapon fires {0} faster.",
        perks: &[Perk::boost(Stat::FireRate, 0.15)],
        mastery: None,
    },
    ShipArmor "ship-armor" => Passive {
        name: "Ship Armor",
        gist: "Hits hurt you less",
        art: art(Tint::Sky, &[&["[###]", "[###]", r"\#/"], &["[#=#]", "[=#=]", r"\#/"]]),
        text: "Hits on you do {0} less damage, but at least {@past-armor} gets through.",
        perks: &[Perk::boost(Stat::Armor, 3.0)],
        mastery: Some((Perk::on(Trigger::Every(seconds(20.0)), Effect::Shield(1)), "Gives a shield every {0}.")),
    },
    EnergyCore "energy-core" => Passive {
        name: "Energy Core",
        gist: "Bigger shots, longer reach",
        art: art(Tint::Cold, &[&[".-.", "( @ )", "'-'"], &[".=.", "((@))", "'='"]]),
        text: "Shots are {0} bigger and reach {1} further.",
        perks: &[Perk::boost(Stat::Size, 0.15), Perk::boost(Stat::Reach, 0.15)],
        mastery: None,
    },
    PickupRadius "pickup-radius" => Passive {
        name: "Pickup Radius",
        gist: "XP flies in from further",
        art: art(Tint::Xp, &[&["+ . +", "|| ||", r"\\_//"], &[". + .", "|| ||", r"\\_//"]]),
        text: "XP and credits fly to you from {0} further away.",
        perks: &[Perk::boost(Stat::PickupRadius, 0.5)],
        mastery: None,
    },
    EvasionDrive "evasion-drive" => Passive {
        name: "Evasion Drive",
        gist: "Some hits miss you",
        art: art(Tint::Control, &[&[". : ^", ".:/A\\", ""], &["^ : .", "/A\\:.", ""]]),
        text: "{0} of the hits on you miss.",
        perks: &[Perk::boost(Stat::Dodge, 0.1)],
        mastery: None,
    },
    CriticalSystems "critical-systems" => Passive {
        name: "Critical Systems",
        gist: "Some hits do double damage",
        art: art(Tint::Amber, &[&["|", "-(!)-", "|"], &[r"\ /", "(!)", r"/ \"]]),
        text: "{0} of all your hits do {@critical} times the damage.",
        perks: &[Perk::boost(Stat::Crit, 0.15)],
        mastery: None,
    },
    ThrusterMod "thruster-mod" => Passive {
        name: "Thruster Mod",
        gist: "Ship and shots fly faster",
        art: art(Tint::Sky, &[&[r"/===\", "VVV", ": :"], &[r"/===\", "vVv", ":"]]),
        text: "Shots fly {0} faster, and you fly {1} faster.",
        perks: &[
            Perk::boost(Stat::ShotSpeed, 0.25),
            Perk::boost(Stat::Speed, 0.08),
            Perk::boost(Stat::Acceleration, 0.33),
        ],
        mastery: None,
    },
    OverdriveReactor "overdrive-reactor" => Passive {
        name: "Overdrive Reactor",
        gist: "Collect XP to fire faster",
        art: art(Tint::Fire, &[&[r"\ | /", "{ + }", r"/ | \"], &["' ! '", "{{+}}", ", ! ,"]]),
        text: "For {0:lasts} after you collect any XP, you fire {0} faster.",
        perks: &[Perk::on(Trigger::XpCollected, Effect::Burst(Modifier::new(Stat::FireRate, 0.25), seconds(1.0)))],
        mastery: None,
    },
    SalvageUnit "salvage-unit" => Passive {
        name: "Salvage Unit",
        gist: "Sends targets full of credits",
        art: art(Tint::Gold, &[&["$ . $", r"\_$_/", "|_|"], &[". $ .", r"\$_$/", "|_|"]]),
        text: "A harmless target flies by every {0}. Shoot it, and it drops credits.",
        perks: &[Perk::on(Trigger::Every(seconds(60.0)), Effect::Send(EnemyId::GoldenPinata))],
        mastery: None,
    },
    DroneBayExpansion "drone-bay-expansion" => Passive {
        name: "Drone Bay Expansion",
        gist: "Drones and allies hit harder",
        art: art(Tint::Steel, &[&["o o o", "|: :|", "[___]"], &["o o", "|:o:|", "[___]"]]),
        text: "Drones and allies hit {0} harder and {1} more often.",
        perks: &[
            Perk::boost_for(Tags::MINION, Stat::Damage, 0.25),
            Perk::boost_for(Tags::MINION, Stat::FireRate, 0.15),
        ],
        mastery: None,
    },
});
