//! The screen as assistive technology gets it, and the presses that come back. `assets/web/outline.js` is the other
//! half.

use nanoserde::SerJson;

use super::App;
use crate::ui::{Device, Entry, Role};

/// What a screen reader or the browser's Tab asks of a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Summons {
    Focus,
    Press,
}

#[derive(Debug, Default, PartialEq, SerJson)]
pub struct Outline {
    pub scene: String,
    pub entries: Vec<OutlineEntry>,
    /// The id of the focused control, or an empty string.
    pub focus: String,
    /// A notice, or an empty string.
    pub notice: String,
    /// Whether a ship is fighting. The screen's texts then change too often to be announced.
    pub is_flying: bool,
    /// Whether Tab is the game's, as the player has bound it or is about to.
    pub takes_tab: bool,
}

/// Its place and size are in whole CSS pixels.
#[derive(Debug, PartialEq, SerJson)]
pub struct OutlineEntry {
    pub role: String,
    pub id: String,
    pub name: String,
    /// Whatever else a control shows, and any tip.
    pub description: String,
    pub is_enabled: bool,
    /// Whether a choice is the chosen one, or a switch is on.
    pub is_on: bool,
    pub rect: [i32; 4],
}

impl App {
    /// The summons is answered in the next frame, so that whatever it asks of the device isn't lost.
    pub fn summon(&mut self, summons: Summons, id: String) {
        self.summonses.push((summons, id));
    }

    pub(super) fn answer_summonses(&mut self) {
        for (summons, id) in std::mem::take(&mut self.summonses) {
            self.rest.wake();
            let action = match summons {
                Summons::Focus => self.interface.focus_on(&id),
                Summons::Press if self.ignores_presses() => None,
                Summons::Press => self.interface.activate(&id),
            };
            if let Some(action) = action {
                self.respond(action);
            }
        }
    }

    /// Whether a new outline is worth making, given the last. None is while a list moves, nor in flight once the last
    /// one says so: a battle pays nothing.
    pub fn outdates(&self, last: &Outline) -> bool {
        let is_still_in_flight = last.is_flying
            && !self.top().is_narrated()
            && self.interface.is_blank()
            && last.entries.len() <= 1;
        !is_still_in_flight && !self.interface.is_in_motion()
    }

    pub fn outline(&self) -> Outline {
        self.language().make_current();
        let top = self.top();
        let page = self.interface.bounds().area;
        let painted = self.picture.transcript.texts().take(self.painted_texts).filter(|_| top.is_narrated());
        let painted = painted.map(|words| Entry::of_text(Role::Text, words, page));
        Outline {
            scene: top.name().into(),
            entries: painted.chain(self.interface.outline()).map(|entry| self.outline_entry(entry)).collect(),
            focus: self.interface.focus().unwrap_or_default().into(),
            notice: self.context.notice().filter(|_| top.shows_notices()).unwrap_or_default(),
            is_flying: !top.is_narrated(),
            takes_tab: self.profile().bindings.meaning("tab").is_some()
                || top.awaited_binding() == Some(Device::Keys),
        }
    }

    fn outline_entry(
        &self,
        Entry { role, id, name, description, tip, is_enabled, rect }: Entry,
    ) -> OutlineEntry {
        let (role, is_on) = match role {
            Role::Heading => ("heading", false),
            Role::Text => ("text", false),
            Role::Button => ("button", false),
            Role::Choice(is_chosen) => ("choice", is_chosen),
            Role::Switch(is_on) => ("switch", is_on),
        };
        let description = if description.is_empty() || tip.is_empty() {
            description + &tip
        } else {
            format!("{description}. {tip}")
        };
        let rect = self.to_css_pixels(rect);
        let rect = [rect.x, rect.y, rect.w, rect.h].map(|pixels| pixels.round() as i32);
        OutlineEntry { role: role.into(), id, name, description, is_enabled, is_on, rect }
    }
}
