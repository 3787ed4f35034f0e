//! Gives the mixer cues, and listens to what comes of them.

use roguecraft::app::{App, Launch};
use roguecraft::base::Random;
use roguecraft::content::{FusionId, Voice};
use roguecraft::profile::{MemoryStorage, OptionId};
use roguecraft::sim::{Event, World};
use roguecraft::sound::{Bus, Channel};
use roguecraft::ui::Gesture;
use roguecraft::view::Viewport;

use super::*;

const ZONE: Music = Music { tune: Tune::Zone(0), energy: 0.5 };

/// Gives the mixer these cues for one frame, and returns its orders.
fn frame(mixer: &mut Mixer, cues: &[Cue]) -> Orders {
    for &cue in cues {
        mixer.cue(cue);
    }
    mixer.advance(FRAME_SECONDS);
    mixer.take_orders()
}

fn playing(music: Music) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set_music(Some(music));
    mixer
}

/// Gives the cues in each frame of those seconds, and returns all that is played.
fn plays(mixer: &mut Mixer, cues: &[Cue], seconds: usize) -> Vec<Play> {
    (0..seconds * 60).flat_map(|_| frame(mixer, cues).plays).collect()
}

fn listen(tape: &mut Tape, mixer: &mut Mixer, cues: &[Cue], frames: usize) -> Vec<Stereo> {
    for _ in 0..frames {
        tape.record(&frame(mixer, cues));
    }
    tape.take()
}

/// Returns the cue's own sound, at the pitch at which it is written.
fn clip(tape: &mut Tape, cue: Cue) -> Vec<Stereo> {
    let mut play = plays(&mut playing(ZONE), &[cue], 3)[0];
    let placement = &mut play.placement;
    (placement.bus, placement.volume, placement.rate, placement.at_seconds) = (Bus::Danger, 0.7, 1.0, None);
    let quiet = Orders { gains: [1.0; 3], ..Orders::default() };
    tape.record(&quiet);
    tape.take();
    tape.record(&Orders { plays: [play].into_iter().collect(), ..quiet.clone() });
    for _ in 0..5 * 60 {
        tape.record(&quiet);
    }
    let mut frames = tape.take();
    frames.truncate(frames.iter().rposition(|frame| frame[0] != 0.0).unwrap() + 1);
    frames
}

/// Fails if two of the sounds have like spectrograms, in the range that a phone plays.
fn assert_unlike(sounds: impl Iterator<Item = (String, Vec<Stereo>)>) {
    let spectrogram = |frames: &[Stereo]| {
        let band = |window, band: u8| strength_at(window, 300.0 * (f32::from(band) / 6.0).exp2());
        let samples = mono(frames);
        let cells: Vec<f32> =
            samples.chunks(512).flat_map(|window| (0..24).map(move |n| band(window, n))).collect();
        let length = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
        Vec::from_iter(cells.iter().map(|cell| cell / length))
    };
    let sounds: Vec<_> = sounds.map(|(name, frames)| (name, spectrogram(&frames))).collect();
    let mut alike = Vec::new();
    for (index, (one, own)) in sounds.iter().enumerate() {
        for (other, others) in &sounds[..index] {
            let likeness: f32 = own.iter().zip(others).map(|(a, b)| a * b).sum();
            alike.extend((likeness >= 0.8).then(|| format!("{one} and {other}: {likeness}")));
        }
    }
    assert!(sounds.len() > 1 && alike.is_empty(), "{alike:#?}");
}

fn is_a_weapon(cue: &Cue) -> bool {
    matches!(cue, Cue::Fire(_) | Cue::Fusion(_))
}

#[test]
fn every_cue_has_one_row_and_a_clip_with_soft_edges() {
    let cues: Vec<_> = Cue::all().collect();
    assert_eq!(cues.iter().filter(|cue| is_a_weapon(cue)).count(), 2 * WeaponId::COUNT + FusionId::COUNT);
    let tape = &mut Tape::new();
    for (index, &cue) in cues.iter().enumerate() {
        assert!(!cues[..index].contains(&cue), "{cue:?} has two rows");
        let clip = clip(tape, cue);
        assert!(peak(&clip) > 0.25, "{cue:?} is faint");
        assert!(peak(&clip[..4]) < 0.025, "{cue:?} starts with a click");
        assert!(peak(&clip[clip.len() - 20..]) < 0.005, "{cue:?} ends with a click");
        assert!(!is_a_weapon(&cue) || clip.len() < SAMPLE_RATE / 2, "{cue:?} is long");
    }
}

#[test]
fn no_two_weapons_sound_alike() {
    let tape = &mut Tape::new();
    assert_unlike(Cue::all().filter(is_a_weapon).map(|cue| (format!("{cue:?}"), clip(tape, cue))));
}

#[test]
fn each_zone_has_its_own_air_and_its_own_cue_for_a_peak() {
    let tape = &mut Tape::new();
    assert_unlike(
        LevelId::all().map(|level| (level.name.to_string(), clip(tape, Cue::Peak(level.zone.landscape)))),
    );
    assert_unlike(LevelId::all().map(|level| {
        let mut mixer = playing(Music { tune: Tune::Zone(level.number()), energy: 0.0 });
        (level.name.to_string(), listen(&mut Tape::new(), &mut mixer, &[], 150).split_off(SAMPLE_RATE))
    }));
}

#[test]
fn a_flood_of_cues_never_clips_and_never_starts_more_than_sixteen_in_a_second() {
    let mut random = Random::new(7, 0);
    for odds in [1.0, 0.01] {
        let (mut tape, mut mixer) = (Tape::new(), playing(Music { tune: Tune::Rout, energy: 1.0 }));
        let mut starts = Vec::new();
        for _ in 0..20 * 60 {
            let cues: Vec<Cue> = Cue::all().filter(|_| random.chance(odds)).collect();
            let orders = frame(&mut mixer, &cues);
            starts.extend(orders.plays.iter().map(|_| orders.seconds).chain(orders.bar.map(|bar| bar.1)));
            tape.record(&orders);
        }
        starts.sort_by(f64::total_cmp);
        assert!((0.6..0.8).contains(&peak(&tape.frames)), "{}", peak(&tape.frames));
        assert!(starts.len() > 200 && starts.windows(17).all(|starts| starts[16] - starts[0] > 1.0));
    }
}

#[test]
fn the_roar_of_a_crowd_swells_with_its_kills() {
    let [few, many, most] = [5, 40, 150].map(|kills_a_second| {
        let (mut tape, mut mixer) = (Tape::new(), Mixer::new());
        for tick in 0..4 * 60 {
            let kills = (tick + 1) * kills_a_second / 60 - tick * kills_a_second / 60;
            mixer.add_carnage(kills);
            tape.record(&frame(&mut mixer, &[Cue::FlockKill][..kills.min(1)]));
        }
        decibels(&mono(&tape.frames))
    });
    assert!(many > few + 3.0 && most > many + 1.8, "{few}, {many}, {most}");
}

#[test]
fn in_a_horde_every_weapon_and_every_blow_to_the_ship_is_heard() {
    let weapons = [Voice::Gatling, Voice::Storm, Voice::Nova, Voice::Ice].map(Cue::Fire);
    let din = [&weapons[..], &[Cue::Hit, Cue::Kill, Cue::Blast, Cue::Shard, Cue::EnemyShot]].concat();
    let mut mixer = playing(ZONE);
    let mut heard = Vec::new();
    for _ in 0..10 {
        mixer.cue(Cue::Hurt);
        heard.extend(plays(&mut mixer, &din, 1));
    }
    let count = |cue| heard.iter().filter(|play| play.cue == cue).count();
    assert_eq!(count(Cue::Hurt), 10);
    for cue in weapons.into_iter().chain([Cue::Kill, Cue::Shard]) {
        assert!(count(cue) >= 8, "{cue:?} was heard {} times in ten seconds", count(cue));
    }
}

#[test]
fn weapons_play_on_the_tunes_steps_however_unevenly_they_fire_and_frames_come() {
    let mut random = Random::new(3, 0);
    for tune in [Tune::Zone(1), Tune::Boss(4), Tune::Dealer] {
        let mut mixer = playing(Music { tune, ..ZONE });
        let (mut first_bar, mut notes) = (None, Vec::new());
        for _ in 0..600 {
            for cue in Cue::all().filter(is_a_weapon).step_by(9).filter(|_| random.chance(0.1)) {
                mixer.cue(cue);
            }
            mixer.advance(random.between(0.005, 0.05));
            let orders = mixer.take_orders();
            first_bar = first_bar.or(orders.bar.map(|bar| bar.1));
            for at in orders.plays.iter().map(|play| play.placement.at_seconds.unwrap()) {
                assert!(at >= orders.seconds);
                notes.push((at - first_bar.unwrap()) / tune.step_seconds());
            }
        }
        assert!(notes.len() > 40 && notes.iter().all(|step| (step - step.round()).abs() < 1e-6), "{notes:?}");
        assert!(notes.windows(2).all(|pair| pair[1] - pair[0] > 0.5));
    }
}

#[test]
fn a_weapon_is_heard_at_the_pitch_of_the_chord_even_with_the_music_off() {
    let mut mixer = playing(ZONE);
    mixer.set_volume(Channel::Music, 0.0);
    let heard = listen(&mut Tape::new(), &mut mixer, &[Cue::Fire(Voice::Cannon)], 9 * 60);
    // The first tune's third bar is F major, and its fourth G major. The cannon plays a root, a fifth, an octave and a fifth.
    let key_on = |beat: u8| {
        let at = 0.5 + f32::from(beat) * 4.0 * ZONE.tune.step_seconds() as f32;
        let note = mono(between(&heard, at + 0.03, at + 0.1));
        let strength = |key: u8| strength_at(&note, 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2());
        (55..90).max_by(|&a, &b| strength(a).total_cmp(&strength(b))).unwrap()
    };
    assert_eq!([8, 9, 10, 11, 12, 13].map(key_on), [65, 72, 77, 72, 67, 74]);
}

fn cues_of_a_demo(query: &str) -> Vec<Cue> {
    let mut app = App::new(Launch::from_query(query), Box::<MemoryStorage>::default(), 0);
    let frame = |_| {
        app.frame(FRAME_SECONDS, Viewport::plain(540.0, 960.0), &[]);
        app.mixer().take_orders().plays.into_iter().map(|play| play.cue)
    };
    (0..3 * 60).flat_map(frame).collect()
}

#[test]
fn an_evolution_and_a_fusion_each_take_over_their_weapons_parts() {
    let band = |query| {
        let mut band = Vec::from_iter(cues_of_a_demo(query).into_iter().filter(is_a_weapon));
        // The cannon's turret has the voice of a drone.
        band.retain(|&cue| cue != Cue::Fire(Voice::Buddy));
        band.dedup();
        band
    };
    assert_eq!(band("demo&level=0"), [Cue::Fire(Voice::Cannon)]);
    assert_eq!(band("demo&level=0&build=cannon"), [Cue::Fire(Voice::Gatling)]);
    assert_eq!(band("demo&level=0&fusions=tempest-rail"), [Cue::Fusion(FusionId::TempestRail)]);
}

#[test]
fn shards_climb_a_scale_and_start_again_after_a_pause() {
    let mut mixer = Mixer::new();
    let mut semitones_after = |seconds| {
        mixer.advance(seconds);
        (12.0 * frame(&mut mixer, &[Cue::Shard]).plays[0].placement.rate.log2()).round() as u8
    };
    assert_eq!([0.2; 10].map(&mut semitones_after), [0, 2, 4, 7, 9, 12, 14, 16, 7, 9]);
    assert_eq!(semitones_after(2.0), 0);
}

#[test]
fn each_card_of_a_hand_is_picked_on_a_higher_note() {
    let mut player = at(&seasoned(), &["campaign", "level-0"]);
    let rates = [0; 4].map(|_| {
        player.level_up();
        player.wait(1.0);
        let at = player.centre_of("card-0");
        player.send(&[Gesture::Press(THUMB, at), Gesture::Release(THUMB, at)]);
        let plays = player.app.mixer().take_orders().plays;
        player.wait(1.0);
        plays.iter().find(|play| play.cue == Cue::Pick).unwrap().placement.rate
    });
    assert!(rates.is_sorted_by(|a, b| a < b), "{rates:?}");
}

#[test]
fn a_warning_and_a_blow_come_from_their_side_of_the_ship_unless_the_sound_is_mono() {
    let source_of = |event: &Event| match *event {
        Event::Warned { at } => Some((Sniper, at)),
        Event::Hurt { from, .. } => Some((Tank, from)),
        _ => None,
    };
    for (kind, start) in [(Sniper, ahead(300.0)), (Tank, SHIP)] {
        let rightward = |side: f32, is_mono| {
            let mut world = arena(&seasoned(), &[]);
            let source = |world: &World| world.events().iter().filter_map(source_of).find(|it| it.0 == kind);
            spawn(&mut world, kind, start);
            until(&mut world, |world| source(world).is_some());
            world.stage().ship().pos.x = source(&world).unwrap().1.x - 150.0 * side;
            let mut mixer = Mixer::new();
            mixer.set_mono(is_mono);
            mixer.observe(&world);
            let heard = listen(&mut Tape::new(), &mut mixer, &[], 20);
            let [left, right] =
                [0, 1].map(|ear| decibels(&Vec::from_iter(heard.iter().map(|frame| frame[ear]))));
            right - left
        };
        let leans = [rightward(-1.0, false), rightward(1.0, false), rightward(1.0, true)];
        assert!(leans[0] < -6.0 && leans[1] > 6.0 && leans[2].abs() < 0.01, "{leans:?}");
    }
}

#[test]
fn far_warnings_are_rare_and_never_take_the_place_of_a_near_one() {
    let mut world = arena(&seasoned(), &[]);
    spawn(&mut world, Sniper, ahead(300.0));
    let source = |world: &World| {
        world
            .events()
            .iter()
            .find_map(|event| if let Event::Warned { at } = *event { Some(at) } else { None })
    };
    until(&mut world, |world| source(world).is_some());
    let mut mixer = Mixer::new();
    let mut is_heard = |distance: f32| {
        world.stage().ship().pos = source(&world).unwrap() + vec2(0.0, distance);
        mixer.observe(&world);
        plays(&mut mixer, &[], 1).iter().any(|play| play.cue == Cue::Warning)
    };
    assert_eq!([400.0, 400.0, 100.0, 100.0, 400.0].map(&mut is_heard), [true, false, true, true, false]);
}

#[test]
fn a_bar_that_an_interruption_has_held_back_does_not_play_over_the_next() {
    let (mut tape, mut mixer) = (Tape::new(), playing(ZONE));
    listen(&mut tape, &mut mixer, &[], 60);
    mixer.set_volume(Channel::Music, 0.0);
    // The device's clock stands still while these frames go by.
    for _ in 0..5 * 60 {
        tape.deck.obey(&frame(&mut mixer, &[]));
    }
    for _ in 0..40 {
        tape.record(&Orders { gains: [1.0; 3], ..frame(&mut mixer, &[]) });
    }
    assert!(peak(between(&tape.frames, 0.25, 0.6)) < 0.001);
}

#[test]
fn the_option_makes_the_music_mono_too() {
    for is_mono in [false, true] {
        let mut profile = seasoned();
        profile.options.set(OptionId::Mono, if is_mono { 100 } else { 0 });
        let (mut player, mut tape) = (Player::with(&profile), Tape::new());
        for _ in 0..4 * 60 {
            player.send(&[]);
            tape.record(&player.app.mixer().take_orders());
        }
        let is_alike = tape.frames.iter().all(|[left, right]| (left - right).abs() < 1e-3);
        assert!(peak(&tape.frames) > 0.1 && is_alike == is_mono);
    }
}

#[test]
fn a_breath_of_silence_comes_before_a_boss_an_evolution_and_a_death() {
    let din = [Cue::Fire(Voice::Gatling), Cue::Kill, Cue::Repair];
    for cue in [Cue::BossArrives, Cue::BossDies, Cue::Evolve, Cue::Fuse, Cue::Wrecked] {
        let (mut tape, mut mixer) = (Tape::new(), playing(ZONE));
        assert!(peak(&listen(&mut tape, &mut mixer, &din, 120)) > 0.1);
        mixer.cue(cue);
        let heard = listen(&mut tape, &mut mixer, &din, 60);
        assert!(
            peak(between(&heard, 0.15, 0.35)) < 0.002 && peak(between(&heard, 0.4, 1.0)) > 0.3,
            "{cue:?}"
        );
    }
}

#[test]
fn every_tune_plays_on_with_no_hole_even_at_three_frames_a_second() {
    let of_levels = LevelId::all().flat_map(|level| [Tune::Zone(level.number()), Tune::Boss(level.number())]);
    for tune in of_levels.chain([Tune::Menu, Tune::Rout, Tune::Dealer, Tune::Ending]) {
        let (mut mixer, mut deck) = (playing(Music { tune, ..ZONE }), Deck::new(Console::default()));
        let mut block = vec![[0.0; 2]; SAMPLE_RATE / 3];
        for number in 0..36 {
            mixer.advance(1.0 / 3.0);
            deck.render(&mixer.take_orders(), &mut block);
            assert!(number < 2 || peak(&block) > 0.03, "{tune:?} at {number}");
        }
    }
}

#[test]
fn a_tune_fades_out_before_the_next() {
    let (mut tape, mut mixer) = (Tape::new(), playing(Music::MENU));
    listen(&mut tape, &mut mixer, &[], 2 * 60);
    mixer.set_music(Some(ZONE));
    let heard = listen(&mut tape, &mut mixer, &[], 60);
    let [fading, gap, next] =
        [(0.0, 0.02), (0.2, 0.49), (0.5, 0.6)].map(|(from, to)| peak(between(&heard, from, to)));
    assert!(fading > 0.01 && gap < 0.001 && next > 0.1, "{fading}, {gap}, {next}");
}

#[test]
fn the_music_swells_at_a_peak_of_enemies_and_sinks_after_it() {
    let mut app = demo("level=1&at=70&build=fire");
    let energy_after = |app: &mut App, frames| {
        watch(app, frames);
        app.run().unwrap().borrow().music().unwrap().energy
    };
    let is_a_peak = |app: &App| {
        app.run().unwrap().borrow().world.events().iter().any(|it| matches!(it, Event::PeakBegan(_)))
    };
    let mut before = 0.0;
    for _ in 0..60 * 60 {
        let energy = energy_after(&mut app, 1);
        if is_a_peak(&app) {
            break;
        }
        before = energy;
    }
    let [peak, breath, after] = [2, 7, 4].map(|seconds| energy_after(&mut app, seconds * 60));
    assert!(
        peak > before + 0.15 && breath < before - 0.15 && (after - before).abs() < 0.05,
        "{before} {peak} {breath} {after}"
    );
}

#[test]
fn silence_and_volumes_are_obeyed_and_nothing_piles_up() {
    let (mut tape, mut mixer) = (Tape::new(), playing(Music::MENU));
    mixer.set_volume(Channel::Enemies, 0.0);
    assert!(plays(&mut mixer, &[Cue::Kill], 1).is_empty());
    assert!(peak(&listen(&mut tape, &mut mixer, &[Cue::Victory], 2 * 60)) > 0.1);
    mixer.set_silenced(true);
    assert_eq!(peak(between(&listen(&mut tape, &mut mixer, &[Cue::LevelUp], 3 * 60), 0.3, 3.0)), 0.0);
    mixer.set_silenced(false);
    let orders = frame(&mut mixer, &[]);
    assert!(orders.plays.is_empty(), "a cue outlived the silence");
    tape.record(&orders);
    assert!(peak(&listen(&mut tape, &mut mixer, &[], 15)) > 0.05, "the music didn't come back at once");
    for _ in 0..1_000 {
        mixer.cue(Cue::Coin);
        mixer.advance(FRAME_SECONDS);
    }
    assert!(mixer.take_orders().plays.len() <= 1);
}
