//! Scenarios' library and the Journey in other languages.
//!
//! Matches hold and show their texts in English, and a translation is found by that English. So it
//! changes no rules, and serves a stored match as it does a new one.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/translations");
/// By language. Nothing is read until someone asks for one.
static ALL: LazyLock<HashMap<String, Translation>> = LazyLock::new(|| {
    FILES
        .dirs()
        .map(|folder| (folder.path().display().to_string(), Translation::read(folder)))
        .collect()
});

/// What a language makes of a word and the article that follows it from a blank.
const CONTRACTIONS: [(&str, &str, &str); 2] =
    [("es", " de el ", " del "), ("es", " a el ", " al ")];

type Pairs = HashMap<String, String>;

#[derive(Default)]
struct Translation {
    library: Pairs,
    /// Those of the library's that have blanks, such as `{group}`.
    templates: Vec<(String, String)>,
    journey: Pairs,
    keywords: HashMap<String, Vec<String>>,
}

/// Whether anything has been translated into a language.
pub fn has(language: &str) -> bool {
    ALL.contains_key(language)
}

/// Each of `texts` that is Parlor's own, with its translation if there is one. The Journey has no
/// secrets and must not wait for each line, so with any of its texts come all the others.
pub fn translate(language: &str, texts: Vec<String>) -> BTreeMap<String, Option<String>> {
    let own = ALL.get(language);
    let mut found = BTreeMap::new();
    if let Some(all) =
        ALL.values().find(|one| texts.iter().any(|text| one.journey.contains_key(text)))
    {
        let translated = |text| own?.journey.get(text).cloned();
        found.extend(all.journey.keys().map(|text| (text.clone(), translated(text))));
    }
    for text in texts {
        let translated = own.and_then(|own| own.of_library(language, &text));
        if translated.is_some() || ALL.values().any(|any| any.of_library("", &text).is_some()) {
            found.insert(text, translated);
        }
    }
    found
}

/// How one of the library's keywords is written in every other language.
pub fn keyword_forms(keyword: &str) -> impl Iterator<Item = &'static str> {
    ALL.values().filter_map(move |one| one.keywords.get(keyword)).flatten().map(String::as_str)
}

impl Translation {
    fn read(folder: &Dir) -> Self {
        fn parse<T: DeserializeOwned>(bytes: &[u8]) -> T {
            serde_json::from_slice(bytes).expect("a test reads every translation")
        }
        let mut all = Self::default();
        for file in folder.files() {
            match file.path().file_name().and_then(|name| name.to_str()) {
                Some("journey.json") => all.journey = parse(file.contents()),
                Some("keywords.json") => all.keywords = parse(file.contents()),
                _ => all.library.extend(parse::<Pairs>(file.contents())),
            }
        }
        all.templates = all.library.extract_if(|english, _| english.contains('{')).collect();
        all
    }

    fn of_library(&self, language: &str, text: &str) -> Option<String> {
        self.library.get(text).cloned().or_else(|| {
            let mut filled = self.templates.iter().find_map(|(english, translated)| {
                Some(self.fill(translated, &words_in_blanks(english, text)?))
            })?;
            for (_, apart, joined) in CONTRACTIONS.iter().filter(|(of, ..)| *of == language) {
                filled = filled.replace(apart, joined);
            }
            Some(filled)
        })
    }

    /// A default is translated, and a group's own word stays as it is.
    fn fill(&self, template: &str, words: &HashMap<&str, &str>) -> String {
        let pieces = template.split(['{', '}']).enumerate().map(|(place, piece)| {
            match words.get(piece).filter(|_| place % 2 == 1) {
                Some(&word) => self.library.get(word).map_or(word, String::as_str),
                None => piece,
            }
        });
        pieces.collect()
    }
}

/// What stands in each blank, if `text` is `template` filled in.
fn words_in_blanks<'a>(template: &'a str, text: &'a str) -> Option<HashMap<&'a str, &'a str>> {
    let mut pieces = template.split(['{', '}']).peekable();
    let (mut rest, mut words) = (text.strip_prefix(pieces.next()?)?, HashMap::new());
    while let Some((blank, after)) = pieces.next().zip(pieces.next()) {
        let word;
        (word, rest) = match pieces.peek() {
            Some(_) => rest.split_once(after)?,
            None => (rest.strip_suffix(after)?, ""),
        };
        words.insert(blank, word);
    }
    Some(words)
}
