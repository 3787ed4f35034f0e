//! The passives. Each level stacks the row's perks once more.

use std::fmt::{self, Display};

use super::{Effect, EnemyId, MASTERY_LEVEL, Modifier, Perk, Sprite, Stat, Tags, Tint, Trigger, seconds};
use crate::base::Text;

pub struct Passive {
    pub name: Text,
    /// The few words on its card.
    pub gist: Text,
    pub art: Sprite,
    pub(super) text: Text,
    pub(super) perks: &'static [Perk],
    /// The perk that the third level adds, and the sentence that describes it.
    pub(super) mastery: Option<(Perk, Text)>,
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
        name: t!("Ballistics"),
        gist: t!("Physical weapons hit harder"),
        art: art(Tint::Steel, &[&["==> ", " ==>", "==> "], &[" ==>", "==> ", " ==>"]]),
        text: t!("Physical weapons do {0} more damage."),
        perks: &[Perk::boost_for(Tags::PHYSICAL, Stat::Damage, 0.25)],
        mastery: None,
    },
    WeaponSpeedUp "weapon-speed-up" => Passive {
        name: t!("Weapon Speed Up"),
        gist: t!("Everything fires faster"),
        art: art(Tint::Amber, &[&[">>  ", " >>>", ">>  "], &[" >> ", ">>> ", " >> "]]),
        text: t!("Every weapon fires {0} faster."),
        perks: &[Perk::boost(Stat::FireRate, 0.15)],
        mastery: None,
    },
    ShipArmor "ship-armor" => Passive {
        name: t!("Ship Armor"),
        gist: t!("Hits hurt you less"),
        art: art(Tint::Sky, &[&["[###]", "[###]", r"\#/"], &["[#=#]", "[=#=]", r"\#/"]]),
        text: t!("Hits on you do {0} less damage, but at least {@past-armor} gets through."),
        perks: &[Perk::boost(Stat::Armor, 3.0)],
        mastery: Some((Perk::on(Trigger::Every(seconds(20.0)), Effect::Shield(1)), t!("Gives a [shield] every {0}."))),
    },
    EnergyCore "energy-core" => Passive {
        name: t!("Energy Core"),
        gist: t!("Bigger shots, longer reach"),
        art: art(Tint::Cold, &[&[".-.", "( @ )", "'-'"], &[".=.", "((@))", "'='"]]),
        text: t!("Shots are {0} bigger and reach {1} further."),
        perks: &[Perk::boost(Stat::Size, 0.15), Perk::boost(Stat::Reach, 0.15)],
        mastery: None,
    },
    PickupRadius "pickup-radius" => Passive {
        name: t!("Pickup Radius"),
        gist: t!("[XP] flies in from further"),
        art: art(Tint::Xp, &[&["+ . +", "|| ||", r"\\_//"], &[". + .", "|| ||", r"\\_//"]]),
        text: t!("[XP] and credits fly to you from {0} further away."),
        perks: &[Perk::boost(Stat::PickupRadius, 0.5)],
        mastery: None,
    },
    EvasionDrive "evasion-drive" => Passive {
        name: t!("Evasion Drive"),
        gist: t!("Some hits miss you"),
        art: art(Tint::Control, &[&[". : ^", ".:/A\\", ""], &["^ : .", "/A\\:.", ""]]),
        text: t!("{0} of the hits on you miss."),
        perks: &[Perk::boost(Stat::Dodge, 0.1)],
        mastery: None,
    },
    CriticalSystems "critical-systems" => Passive {
        name: t!("Critical Systems"),
        gist: t!("Some hits do double damage"),
        art: art(Tint::Amber, &[&["|", "-(!)-", "|"], &[r"\ /", "(!)", r"/ \"]]),
        text: t!("{0} of all your hits do {@critical} times the damage."),
        perks: &[Perk::boost(Stat::Crit, 0.15)],
        mastery: None,
    },
    ThrusterMod "thruster-mod" => Passive {
        name: t!("Thruster Mod"),
        gist: t!("Ship and shots fly faster"),
        art: art(Tint::Sky, &[&[r"/===\", "VVV", ": :"], &[r"/===\", "vVv", ":"]]),
        text: t!("Shots fly {0} faster, and you fly {1} faster."),
        perks: &[
            Perk::boost(Stat::ShotSpeed, 0.25),
            Perk::boost(Stat::Speed, 0.08),
            Perk::boost(Stat::Acceleration, 0.33),
        ],
        mastery: None,
    },
    OverdriveReactor "overdrive-reactor" => Passive {
        name: t!("Overdrive Reactor"),
        gist: t!("Collect [XP] to fire faster"),
        art: art(Tint::Fire, &[&[r"\ | /", "{ + }", r"/ | \"], &["' ! '", "{{+}}", ", ! ,"]]),
        text: t!("For {0:lasts} after you collect any [XP], you fire {0} faster."),
        perks: &[Perk::on(Trigger::XpCollected, Effect::Burst(Modifier::new(Stat::FireRate, 0.25), seconds(1.0)))],
        mastery: None,
    },
    SalvageUnit "salvage-unit" => Passive {
        name: t!("Salvage Unit"),
        gist: t!("Sends targets full of credits"),
        art: art(Tint::Gold, &[&["$ . $", r"\_$_/", "|_|"], &[". $ .", r"\$_$/", "|_|"]]),
        text: t!("A harmless target flies by every {0}. Shoot it, and it drops credits."),
        perks: &[Perk::on(Trigger::Every(seconds(60.0)), Effect::Send(EnemyId::GoldenPinata))],
        mastery: None,
    },
    DroneBayExpansion "drone-bay-expansion" => Passive {
        name: t!("Drone Bay Expansion"),
        gist: t!("Drones and [allies] hit harder"),
        art: art(Tint::Steel, &[&["o o o", "|: :|", "[___]"], &["o o", "|:o:|", "[___]"]]),
        text: t!("Drones and [allies] hit {0} harder and {1} more often."),
        perks: &[
            Perk::boost_for(Tags::MINION, Stat::Damage, 0.25),
            Perk::boost_for(Tags::MINION, Stat::FireRate, 0.15),
        ],
        mastery: None,
    },
});
