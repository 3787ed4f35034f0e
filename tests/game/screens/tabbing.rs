//! Tab moves the focus as it does on a web page. The test visits each screen that `tour::stops` lists.

use roguecraft::ui::Key;

use super::tour::{ids, stops};

#[test]
fn tab_shows_every_button_once_in_a_round_and_shift_tab_goes_back_the_same_way() {
    for stop in stops() {
        let mut expected = ids(&mut stop());
        let mut player = stop();
        let mut round = |key| -> Vec<String> {
            let visit = |_| {
                player.key(key);
                let focus = player.state()["focus"].as_str().unwrap().to_owned();
                assert!(player.button(&focus).is_some(), "{focus} is out of view in {}", player.scene());
                focus
            };
            (0..expected.len()).map(visit).collect()
        };
        let mut forward = round(Key::Next);
        let mut backward = round(Key::Previous);
        backward.reverse();
        backward.rotate_left(1);
        assert_eq!(forward, backward);
        forward.sort();
        expected.sort();
        assert_eq!(forward, expected);
    }
}
