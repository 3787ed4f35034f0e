//! What `window.roguecraft.state()` reports.

use nanoserde::SerJson;

use super::App;

#[derive(SerJson)]
struct State {
    scene: String,
    credits: u32,
    runs: u32,
    #[nserde(serialize_none_as_null)]
    notice: Option<String>,
    buttons: Vec<ButtonState>,
    battle: Option<BattleState>,
}

/// In CSS pixels.
#[derive(SerJson)]
struct ButtonState {
    id: String,
    label: String,
    enabled: bool,
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(SerJson)]
struct BattleState {
    tick: u32,
    hull: f32,
    level: u32,
    kills: u32,
    enemies: usize,
    in_view: usize,
    shots: usize,
    x: f32,
    y: f32,
}

impl App {
    pub fn state_json(&self) -> String {
        let (viewport, profile) = (self.viewport, self.context.profile());
        let scale = viewport.scale() / viewport.pixel_ratio;
        let buttons = self.buttons.iter().map(|button| {
            let corner = viewport.to_pixels(button.rect.at(0.0, 0.0)) * (1.0 / viewport.pixel_ratio);
            ButtonState {
                id: button.action.to_string(),
                label: button.label.to_string(),
                enabled: button.enabled,
                x: corner.x,
                y: corner.y,
                w: button.rect.w * scale,
                h: button.rect.h * scale,
            }
        });
        let battle = self.run().map(|run| {
            let world = &run.borrow().world;
            BattleState {
                tick: world.tick(),
                hull: world.player().ship().hull,
                level: world.player().progress().level,
                kills: world.tally().kills,
                enemies: world.enemies().len(),
                in_view: world.enemies().in_view(),
                shots: world.shots().len(),
                x: world.player().ship().pos.x,
                y: world.player().ship().pos.y,
            }
        });
        let state = State {
            scene: self.top().name().into(),
            credits: profile.credits,
            runs: profile.runs(),
            notice: self.context.notice().cloned(),
            buttons: buttons.collect(),
            battle,
        };
        state.serialize_json()
    }
}
