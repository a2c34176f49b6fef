//! Filling placeholders, from a group's own words or else a work's defaults.

use super::format::{Campaign, Scenario, Story, Words};

impl Words {
    /// These words, with `others` for any that are missing.
    fn or(&self, others: &Self) -> Self {
        let mut merged = self.clone();
        for ((_, word), (_, other)) in merged.each_mut().into_iter().zip(others.each()) {
            *word = word.take().or(other.map(Into::into));
        }
        merged
    }

    /// In one pass, so that braces in a group's own words stay as they are.
    fn fill(&self, text: &mut String) {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let found = self.each().into_iter().find_map(|(name, word)| {
                Some((word?, piece.strip_prefix(name)?.strip_prefix('}')?))
            });
            let (word, rest) = found.unwrap_or(("{", piece));
            let mut letters = word.chars();
            if filled.is_empty() || [". ", "! ", "? "].iter().any(|end| filled.ends_with(end)) {
                filled.extend(letters.next().into_iter().flat_map(char::to_uppercase));
            }
            filled.extend([letters.as_str(), rest]);
        }
        *text = filled;
    }
}

impl Scenario {
    /// Every piece of prose, in the order that players meet it.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let options = self.options.iter_mut().flat_map(|option| {
            [&mut option.text, &mut option.case, &mut option.catch, &mut option.outcome]
        });
        [&mut self.title, &mut self.situation]
            .into_iter()
            .chain(options)
            .chain(self.twist.as_mut().map(|twist| &mut twist.text))
    }

    /// The same with no prose, which plays the same way.
    #[must_use]
    pub fn erased(mut self) -> Self {
        self.texts_mut().for_each(String::clear);
        self
    }

    /// Fills its placeholders from `ours`, or else its defaults, or else `inherited`.
    pub fn fill(&mut self, ours: &Words, inherited: &Words) {
        let words = ours.or(&self.defaults).or(inherited);
        self.texts_mut().for_each(|text| words.fill(text));
    }
}

impl Story {
    fn fill(&mut self, ours: &Words, inherited: &Words) {
        let defaults = self.defaults.or(inherited);
        self.scenes.iter_mut().for_each(|scene| scene.fill(ours, &defaults));
        let words = ours.or(&defaults);
        let endings = self.endings.iter_mut().flat_map(|end| [&mut end.title, &mut end.text]);
        endings.chain([&mut self.title, &mut self.intro]).for_each(|text| words.fill(text));
    }
}

impl Campaign {
    pub(super) fn fill(&mut self, ours: &Words) {
        self.chapters.iter_mut().for_each(|chapter| chapter.fill(ours, &self.defaults));
        let words = ours.or(&self.defaults);
        words.fill(&mut self.title);
        words.fill(&mut self.intro);
    }
}
