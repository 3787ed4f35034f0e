//! Which language the game is in: the visit's, or else the profile's, or else the system's, or else English.

use super::App;
use super::launch::parameters_of;
use crate::base::Language;
use crate::base::document::excerpt;
use crate::scene::terms;

impl App {
    pub fn language(&self) -> Language {
        self.context.visit_language.or(self.profile().language).or(self.system_language).unwrap_or_default()
    }

    pub fn set_system_language(&mut self, language: Option<Language>) {
        self.system_language = language;
        self.apply_language();
    }

    /// Takes the visit's language from the `lang` in the query of the page's address, if it has one.
    pub fn set_visit_language_from(&mut self, query: &str) {
        let Some((_, id)) = parameters_of(query).find(|&(key, _)| key == "lang") else { return };
        let language = Language::of_tag(id);
        self.context.visit_language = language;
        self.apply_language();
        if language.is_none() {
            let known = Language::ALL.map(Language::id).join(", ");
            let notice = t!(
                "The address asks for the language '{id}', which the game doesn't have. It has {known}.",
                id = excerpt(id),
                known
            );
            self.tell(notice.to_string());
        }
    }

    /// Makes the language current. If it has changed, whatever is kept as words is worded again.
    pub(super) fn apply_language(&mut self) {
        let language = self.language();
        language.make_current();
        if std::mem::replace(&mut self.worded_in, language) != language {
            self.interface.set_terms(terms());
            self.context.save.reword_notice();
            self.rest.wake();
        }
    }
}
