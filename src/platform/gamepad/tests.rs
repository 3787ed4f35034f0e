use Gesture::{FocusGained, FocusLost, KeyDown, KeyUp, Stick};

use super::*;

const LOWER_BUTTON: PadButtons = 1 << 0;
const RIGHT_BUTTON: PadButtons = 1 << 1;
const LEFT_SHOULDER: PadButtons = 1 << 4;
const RIGHT_SHOULDER: PadButtons = 1 << 5;
const START: PadButtons = 1 << 9;

impl Translator {
    /// What the pad adds to the window's gestures in one frame.
    fn after(&mut self, window: &[Gesture], buttons: PadButtons, stick: Vec2) -> Vec<Gesture> {
        let mut gestures = window.to_vec();
        self.translate(Reading { buttons, stick, has_known_layout: true }, &mut gestures);
        gestures.split_off(window.len())
    }

    fn hold(&mut self, buttons: PadButtons) -> Vec<Gesture> {
        self.after(&[], buttons, Vec2::ZERO)
    }

    fn keys_for_tilt(&mut self, x: f32, y: f32) -> Vec<Gesture> {
        self.after(&[], 0, vec2(x, y)).into_iter().filter(|gesture| !matches!(gesture, Stick(_))).collect()
    }
}

#[test]
fn the_standard_layout_has_its_meanings_and_a_held_button_never_repeats() {
    use Key::*;
    let layout = [(0, Confirm), (1, Back), (4, Creep), (5, Creep), (9, Pause)];
    for (number, key) in layout.into_iter().chain((12..).zip([Up, Down, Left, Right])) {
        let mut pad = Translator::default();
        let frames = [1 << number, 1 << number, 0].map(|buttons| pad.hold(buttons));
        assert_eq!(frames, [vec![KeyDown(key)], vec![], vec![KeyUp(key)]]);
    }
}

#[test]
fn creeping_lasts_until_both_shoulders_are_let_go() {
    let mut pad = Translator::default();
    pad.hold(LEFT_SHOULDER | RIGHT_SHOULDER);
    assert_eq!(pad.hold(RIGHT_SHOULDER), []);
    assert_eq!(pad.hold(0), [KeyUp(Key::Creep)]);
}

#[test]
fn the_stick_is_analogue_between_its_dead_zone_and_its_rim() {
    let mut pad = Translator::default();
    for resting in [vec2(0.1, -0.1), vec2(f32::NAN, 0.0), vec2(f32::INFINITY, 0.0)] {
        assert_eq!(pad.after(&[], 0, resting), []);
    }
    for (stick, expected) in [(vec2(0.33, -0.44), vec2(0.3, -0.4)), (vec2(-0.9, 1.2), vec2(-0.6, 0.8))] {
        let Some(Stick(tilt)) = pad.after(&[], 0, stick).pop() else { panic!("the stick comes last") };
        assert!(tilt.is_within(1e-4, expected), "{tilt:?}");
    }
}

#[test]
fn a_flick_taps_one_arrow_once_however_the_thumb_trembles() {
    let mut pad = Translator::default();
    let tap = |key| [KeyDown(key), KeyUp(key)];
    assert_eq!(pad.keys_for_tilt(0.0, 0.5), []);
    assert_eq!(pad.keys_for_tilt(0.66, 0.7), tap(Key::Down));
    for (x, y) in [(0.7, 0.66), (0.0, 0.55), (0.0, 1.0), (0.0, 0.2)] {
        assert_eq!(pad.keys_for_tilt(x, y), []);
    }
    assert_eq!(pad.keys_for_tilt(0.0, 1.0), tap(Key::Down));
    assert_eq!(pad.keys_for_tilt(-1.0, 0.0), tap(Key::Left));
}

#[test]
fn a_flick_does_not_release_a_held_d_pad_button() {
    let mut pad = Translator::default();
    pad.hold(PAD_UP);
    assert_eq!(pad.after(&[], PAD_UP, Vec2::UP), [Stick(Vec2::UP)]);
}

#[test]
fn unplugging_lets_go_of_everything() {
    let mut pad = Translator::default();
    pad.after(&[], PAD_LEFT | LEFT_SHOULDER, Vec2::UP);
    assert_eq!(pad.hold(0), [Stick(Vec2::ZERO), KeyUp(Key::Left), KeyUp(Key::Creep)]);
}

#[test]
fn what_is_done_for_another_window_does_nothing_here() {
    let mut pad = Translator::default();
    assert_eq!(pad.after(&[FocusLost], START, Vec2::UP), []);
    assert_eq!(pad.after(&[], LOWER_BUTTON, Vec2::DOWN), []);
    assert_eq!(pad.after(&[FocusGained], LOWER_BUTTON, Vec2::DOWN), []);
    assert_eq!(pad.after(&[], LOWER_BUTTON, Vec2::DOWN), [Stick(Vec2::DOWN)]);
    pad.hold(0);
    assert_eq!(pad.hold(LOWER_BUTTON), [KeyDown(Key::Confirm)]);
}

#[test]
fn each_pad_is_named_in_its_gestures_and_pedals_at_rest_send_none() {
    let mut slots = Slots::default();
    let resting = vec2(-1.0, -1.0);
    let mut frame = |pedals, buttons: Option<PadButtons>| {
        let mut readings = Readings::default();
        let mut gestures = Vec::new();
        readings[0] = Some(Reading { stick: pedals, ..Reading::default() });
        readings[2] =
            buttons.map(|buttons| Reading { buttons, has_known_layout: true, ..Reading::default() });
        slots.translate(readings, 0.0, &mut gestures);
        gestures
    };
    let [pedals, pad] = [0, 2].map(|slot| Gesture::From(Origin::Pad(slot)));
    assert_eq!(frame(resting, Some(0)), [Gesture::Pads(0b101)]);
    assert_eq!(frame(resting, Some(LOWER_BUTTON)), [pad, KeyDown(Key::Confirm)]);
    assert_eq!(frame(resting, None), [Gesture::Pads(0b1), pad, KeyUp(Key::Confirm)]);
    assert_eq!(frame(Vec2::UP, None), [pedals, KeyDown(Key::Up), KeyUp(Key::Up), Stick(Vec2::UP)]);
}

/// Plays each pad's readings at 60 frames a second. Returns the keys that went down, and the pads listed at the end.
fn play(pads: [&[Reading]; 2]) -> (Vec<Key>, u8) {
    let mut slots = Slots::default();
    let mut gestures = Vec::new();
    for (frame, (&first, &second)) in (0..).zip(pads[0].iter().zip(pads[1])) {
        let mut readings = Readings::default();
        readings[..2].copy_from_slice(&[Some(first), Some(second)]);
        slots.translate(readings, f64::from(frame) / 60.0, &mut gestures);
    }
    let key_of = |gesture| if let KeyDown(key) = gesture { Some(key) } else { None };
    (gestures.into_iter().filter_map(key_of).collect(), slots.plugged)
}

/// Returns a reading for each frame. Each stroke, which is a state of the buttons and the stick, is held for a sixth of
/// a second, with as long a rest before and after.
fn strokes(strokes: &[(PadButtons, Vec2)]) -> Vec<Reading> {
    let rest = Reading { has_known_layout: true, ..Reading::default() };
    let held = strokes.iter().flat_map(|&(buttons, stick)| [Reading { buttons, stick, ..rest }, rest]);
    [rest].into_iter().chain(held).flat_map(|reading| [reading; 10]).collect()
}

#[test]
fn a_pad_that_is_listed_twice_counts_once_whichever_copy_lags() {
    let d_pad = (PAD_DOWN, Vec2::ZERO);
    let flick = (0, Vec2::DOWN);
    for readings in [strokes(&[d_pad, flick, d_pad]), strokes(&[flick, d_pad, flick])] {
        for lag in 0..4 {
            for pads in [[&readings[lag..], &readings], [&readings, &readings[lag..]]] {
                let (keys, plugged) = play(pads);
                assert_eq!((keys, plugged.count_ones()), (vec![Key::Down; 3], 1), "{lag} frames apart");
            }
        }
    }
}

#[test]
fn two_pads_that_have_once_differed_are_never_taken_for_one() {
    let [rest, down, lower] = [0, PAD_DOWN, LOWER_BUTTON].map(|buttons| (buttons, Vec2::ZERO));
    let [first, second] = [[rest, down], [lower, down]].map(|presses| strokes(&presses));
    assert_eq!(play([&first, &second]), (vec![Key::Confirm, Key::Down, Key::Down], 0b11));
    let [first, second] = [[down, rest, down], [down, lower, down]].map(|presses| strokes(&presses));
    assert_eq!(play([&first, &second]), (vec![Key::Down, Key::Confirm, Key::Down, Key::Down], 0b11));
}

#[test]
fn a_button_that_is_being_bound_does_nothing_else_and_then_has_its_new_meaning() {
    let mut pad = Translator::default();
    pad.settings.is_binding = true;
    assert_eq!(pad.hold(RIGHT_BUTTON), [Gesture::PadButton(1)]);
    pad.settings.is_binding = false;
    pad.settings.bindings.bind(PadAction::Press, 1);
    let frames = [RIGHT_BUTTON, 0, RIGHT_BUTTON, LOWER_BUTTON].map(|buttons| pad.hold(buttons));
    let swapped = vec![KeyUp(Key::Confirm), KeyDown(Key::Back)];
    assert_eq!(frames, [vec![], vec![], vec![KeyDown(Key::Confirm)], swapped]);
}

#[test]
fn a_wider_dead_zone_ignores_more_and_still_reaches_full_speed() {
    let mut pad = Translator::default();
    pad.settings.dead_zone = 0.4;
    assert_eq!(pad.after(&[], 0, vec2(0.39, 0.0)), []);
    assert_eq!(pad.after(&[], 0, vec2(0.96, 0.0)).pop(), Some(Stick(vec2(1.0, 0.0))));
}
