//! Which rows and ways of playing a battle has used, so that a test can tell whether the fixtures cover them all.

use std::collections::BTreeSet;

use roguecraft::content::{EnemyId, Role, Rules, SectorId, Table};
use roguecraft::sim::{
    Altar, Event, Expedition, Input, Inputs, ModeId, Occasion, Plan, Prompt, Source, Stance, World,
};

/// A row or a way of playing, as its kind and its id: `("weapon", "cannon")` or `("way", "reroll")`.
pub type Thing = (&'static str, &'static str);

const PHASES: [&str; 3] = ["first phase", "second phase", "third phase"];

/// The things that have been used.
#[derive(Clone, Default)]
pub struct Reach(pub BTreeSet<Thing>);

impl Reach {
    /// Returns every row that those rules can bring into a battle.
    pub fn whole_of(rules: &Rules) -> Reach {
        let mut reach = Reach::default();
        reach.add("ship", rules.all_ships());
        reach.add("level", rules.all_levels());
        reach.add("expedition", rules.all_expeditions());
        reach.add("weapon", rules.all_weapons());
        reach.add("evolution", rules.all_weapons());
        reach.add("form", rules.all_forms());
        reach.add("fusion", rules.all_fusions());
        reach.add("passive", rules.all_passives());
        reach.add("modifier", rules.all_mods());
        let can_be_met = |kind: &EnemyId| kind.known_as() == *kind && kind.role != Role::Prop;
        reach.add("enemy", rules.all_enemies().filter(can_be_met));
        reach.add("elite", rules.all_elites());
        for phase in PHASES {
            reach.add(phase, rules.all_enemies().filter(|kind| kind.body().is_some()));
        }
        reach.add("relic", rules.all_relics());
        reach.add("shrine", rules.all_shrines());
        reach.add("sector", rules.all_sectors());
        reach.add("sector rule", rules.all_sector_rules());
        reach.add("set piece", rules.all_set_pieces());
        reach.add("rank", rules.all_ranks());
        reach.add("trial", rules.all_trials());
        reach.add("odd rule", rules.all_odd_rules());
        reach
    }

    pub fn of_plan(plan: &Plan) -> Reach {
        let mut reach = Reach::default();
        reach.add("ship", [plan.ship]);
        reach.add("rank", [plan.rank]);
        reach.add("odd rule", plan.deal.map(|deal| deal.rule));
        match plan.mode {
            ModeId::Campaign(level) => reach.add("level", [level]),
            ModeId::Expedition(expedition) => reach.add("expedition", [expedition]),
            ModeId::Dealer => reach.note("dealer"),
            ModeId::Sandbox(_) => {}
        }
        match plan.occasion {
            Occasion::Campaign => {}
            Occasion::Daily(_) => reach.note("daily run"),
            Occasion::TypedSeed => reach.note("typed seed"),
            Occasion::Challenge(_) => reach.note("challenge"),
            Occasion::Trial(trial) => reach.add("trial", [trial]),
        }
        if plan.elite {
            reach.note("elite mode");
        }
        if plan.rank.steps() > 0 {
            reach.note("raised rank");
        }
        if plan.partner.is_some() {
            reach.note(if plan.mode.level().is_some() { "co-op level" } else { "co-op expedition" });
        }
        reach
    }

    fn add<T: Table>(&mut self, kind: &'static str, rows: impl IntoIterator<Item = T>) {
        self.0.extend(rows.into_iter().map(|row| (kind, row.id())));
    }

    /// Adds a way of playing, which no table lists.
    pub fn note(&mut self, way: &'static str) {
        self.0.insert(("way", way));
    }

    /// Steps the world, and adds what that step used.
    pub fn step(&mut self, world: &mut World, inputs: Inputs) {
        // A wormhole's altar is gone by the end of the step in which it answers.
        let altar = world.expedition().and_then(Expedition::altar);
        self.note_input(inputs[0], world);
        world.step(inputs);
        for &event in world.events() {
            self.note_event(event, altar, world);
        }
        if let Some(boss) = world.enemies().boss().filter(|boss| boss.stance() == Stance::Fighting) {
            self.add(PHASES[usize::from(boss.phase_number())], [boss.kind()]);
        }
        self.add("elite", world.enemies().elite.iter().flatten().copied());
    }

    fn note_input(&mut self, input: Input, world: &World) {
        let is_in_a_shop = world.prompt() == Some(Prompt::Shop);
        self.note(match input {
            // 71 | Keys steer at 100 along one axis, or at 71 along both.
            Input::Steer(0 | 71 | -71 | 100 | -100, 0 | 71 | -71 | 100 | -100) => "keys",
            Input::Steer(..) => "stick",
            Input::Chase(..) => "drag",
            Input::Resume => "resume",
            Input::Pick(_) | Input::PickSecondForm(_) => "pick",
            Input::Reroll if is_in_a_shop => "restock",
            Input::Reroll => "reroll",
            Input::Banish(_) => "banish",
            Input::Skip => "skip",
            Input::FlyOn if world.partner().is_some() => "co-op overtime",
            Input::FlyOn => "overtime",
            Input::Assist(_) => "assists",
        });
    }

    /// A row counts once it has had time to act: a weapon as it fires, and a relic as a fight is won with it.
    fn note_event(&mut self, event: Event, altar: Option<Altar>, world: &World) {
        let build = world.player().build();
        match event {
            Event::Fired { source: Source::Weapon(id), .. } => {
                // The event doesn't say which ship fired, and only the first is followed.
                let Some(held) = build.weapon(id) else { return };
                self.add(if held.evolved { "evolution" } else { "weapon" }, [id]);
                self.add("form", held.form);
                self.add("fusion", held.fusion);
                self.add("modifier", held.modifier);
                self.add("passive", build.passives.iter().map(|held| held.0));
                if held.modifier.is_some() && world.expedition().is_none() {
                    self.note("forge");
                }
            }
            Event::FirstMet(kind) => self.add("enemy", [kind]),
            Event::SectorCleared => {
                self.add("relic", build.relics.iter().map(|held| held.id));
                self.add("sector", world.expedition().map(Expedition::sector));
                if world.expedition().is_some_and(|expedition| expedition.at().loops > 0) {
                    self.note("loop");
                }
            }
            Event::WaveBegan(_) => self.add("sector rule", build.sector_rule),
            Event::AltarAnswered(_) => {
                self.add("sector", [SectorId::Shrine]);
                self.add("shrine", altar.map(|altar| altar.shrine));
            }
            Event::SetPieceBegan(piece) => self.add("set piece", [piece]),
            Event::Bought => self.add("sector", [SectorId::Shop]),
            Event::Revived => self.note("revival"),
            Event::Won if world.expedition().is_some() => self.note("won expedition"),
            Event::Destroyed => self.note("defeat"),
            _ => {}
        }
    }
}
