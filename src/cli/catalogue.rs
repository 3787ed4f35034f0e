//! The content tables and the save, as JSON.

use std::fmt::Display;

use nanoserde::SerJson;

use crate::base::{Language, Text};
use crate::content::{
    AchievementId, BuildingId, EnemyId, FusionId, Hand, LevelId, PassiveId, RankId, RelicId, Rules, ShipId,
    ShrineId, Table, TrialId, WeaponId,
};
use crate::profile::Save;

fn string(value: impl Display) -> String {
    value.to_string().serialize_json()
}

fn array(values: impl Iterator<Item = String>) -> String {
    format!("[{}]", values.collect::<Vec<_>>().join(","))
}

fn object<'a>(fields: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let fields: Vec<String> =
        fields.into_iter().map(|(key, value)| format!("{}:{value}", string(key))).collect();
    format!("{{{}}}", fields.join(","))
}

fn row<const MORE: usize>(id: impl Table, name: Text, more: [(&str, String); MORE]) -> String {
    object([("id", string(id.id())), ("name", string(name))].into_iter().chain(more))
}

pub fn content_json() -> String {
    let level = |id: LevelId| {
        let difficulty = format!("{:?}", id.difficulty);
        row(
            id,
            id.name,
            [
                ("seconds", id.seconds.to_string()),
                ("difficulty", difficulty),
                ("reward", id.reward.to_string()),
                ("natives", array(id.zone.natives(Rules::current()).into_iter().map(string))),
            ],
        )
    };
    let ship = |id: ShipId| {
        row(id, id.name, [("weapon", string(id.weapon.id())), ("price", id.price().to_string())])
    };
    let weapon = |id: WeaponId| {
        let forms = array(id.forms().map(|form| row(form, form.name, [])));
        row(
            id,
            id.name,
            [
                ("partner", string(id.partner.id())),
                ("evolution", string(id.evolution.name)),
                ("forms", forms),
            ],
        )
    };
    let enemy = |id: EnemyId| row(id, id.name, []);
    let building = |id: BuildingId| {
        row(id, id.name, [("prices", array(id.tiers.iter().map(|tier| tier.price.to_string())))])
    };
    let language =
        |language: Language| object([("id", string(language.id())), ("name", string(language.own_name()))]);
    object([
        ("levels", array(LevelId::all().map(level))),
        ("ships", array(ShipId::all().map(ship))),
        ("weapons", array(WeaponId::all().map(weapon))),
        (
            "fusions",
            array(FusionId::all().map(|id| {
                row(
                    id,
                    id.name,
                    [("weapons", array(id.weapons.into_iter().map(|weapon| string(weapon.id()))))],
                )
            })),
        ),
        ("ranks", array(RankId::all().map(|id| row(id, id.name, [])))),
        ("trials", array(TrialId::all().map(|id| row(id, id.name, [("ship", string(id.ship.id()))])))),
        ("passives", array(PassiveId::all().map(|id| row(id, id.name, [])))),
        ("enemies", array(EnemyId::regulars().chain(EnemyId::flocks()).map(enemy))),
        ("bosses", array(EnemyId::bosses().map(enemy))),
        ("buildings", array(BuildingId::all().map(building))),
        (
            "achievements",
            array(AchievementId::all().map(|id| row(id, id.name, [("credits", id.credits.to_string())]))),
        ),
        ("relics", array(RelicId::all().map(|id| row(id, id.name, [("rarity", string(id.rarity.id()))])))),
        ("hands", array(Hand::all().map(|id| row(id, id.name, [])))),
        ("shrines", array(ShrineId::all().map(|id| row(id, id.name, [])))),
        ("languages", array(Language::ALL.into_iter().map(language))),
    ])
}

pub fn save_json(save: &Save) -> String {
    let profile = save.profile();
    let fields = [
        ("credits", profile.credits.to_string()),
        ("ships", array(profile.ships().map(|ship| string(ship.id())))),
        ("levels_cleared", profile.levels_cleared.to_string()),
        (
            "buildings",
            object(BuildingId::all().map(|building| (building.id(), profile.level_of(building).to_string()))),
        ),
    ];
    object(fields.into_iter().chain(save.notice().map(|notice| ("notice", string(notice)))))
}
