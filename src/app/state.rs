//! What `window.roguecraft.state()` reports.

use nanoserde::SerJson;

use super::App;
use crate::base::Rect;

#[derive(SerJson)]
struct State {
    scene: String,
    credits: u32,
    runs: u32,
    #[nserde(serialize_none_as_null)]
    notice: Option<String>,
    /// Every text in view, in reading order.
    texts: Vec<String>,
    buttons: Vec<ButtonState>,
    #[nserde(serialize_none_as_null)]
    focus: Option<String>,
    /// How far the list in view is scrolled, in CSS pixels. It is null if the whole list fits.
    #[nserde(serialize_none_as_null)]
    scroll: Option<f32>,
    battle: Option<BattleState>,
}

/// A button that is in view. Its place and size are in CSS pixels.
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

/// `hull`, `level`, `x` and `y` are the first player's. `level` is the level of XP, not of the campaign.
#[derive(SerJson)]
struct BattleState {
    tick: u32,
    hull: f32,
    level: u32,
    kills: u32,
    score: u32,
    enemies: usize,
    /// How many of the enemies are on the screen.
    in_view: usize,
    shots: usize,
    x: f32,
    y: f32,
    players: Vec<PlayerState>,
}

#[derive(SerJson)]
struct PlayerState {
    x: f32,
    y: f32,
    hull: f32,
}

impl App {
    /// Converts a box of the page to the window's CSS pixels.
    pub(super) fn to_css_pixels(&self, rect: Rect) -> Rect {
        let (viewport, rect) = (self.viewport, self.interface.bounds().to_stage(rect));
        let corner = viewport.to_pixels(rect.at(0.0, 0.0)) * (1.0 / viewport.pixel_ratio);
        let scale = viewport.scale() / viewport.pixel_ratio;
        Rect::new(corner.x, corner.y, rect.w * scale, rect.h * scale)
    }

    pub fn state_json(&self) -> String {
        self.language().make_current();
        let viewport = self.viewport;
        let profile = self.context.profile();
        let scale = viewport.scale() / viewport.pixel_ratio;
        let bounds = self.interface.bounds();
        let buttons = self.interface.targets_in_view().map(|target| {
            let button = &target.button;
            let Rect { x, y, w, h } = self.to_css_pixels(target.rect);
            ButtonState {
                id: button.id.clone(),
                label: button.label.clone(),
                enabled: button.is_enabled,
                x,
                y,
                w,
                h,
            }
        });
        let battle = self.run().map(|run| {
            let world = &run.borrow().world;
            BattleState {
                tick: world.tick(),
                hull: world.player().ship().hull,
                level: world.player().progress().level,
                kills: world.tally().kills,
                score: world.tally().score,
                enemies: world.enemies().len(),
                in_view: world.enemies().in_view(),
                shots: world.shots().len(),
                x: world.player().ship().pos.x,
                y: world.player().ship().pos.y,
                players: world
                    .players()
                    .iter()
                    .map(|player| player.ship())
                    .map(|ship| PlayerState { x: ship.pos.x, y: ship.pos.y, hull: ship.hull })
                    .collect(),
            }
        });
        let state = State {
            scene: self.top().name().into(),
            credits: profile.credits,
            runs: profile.runs(),
            notice: self.context.notice(),
            texts: self.picture.transcript.texts().map(String::from).collect(),
            buttons: buttons.collect(),
            focus: self.interface.focus().map(String::from),
            scroll: self.interface.scroll_offset().map(|offset| offset * bounds.zoom * scale),
            battle,
        };
        state.serialize_json()
    }
}
