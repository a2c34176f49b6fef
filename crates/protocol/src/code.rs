use parlor_engine::Rng;
use parlor_text as text;
use serde::{Deserialize, Serialize};

/// No character looks like another, and without vowels no code spells a word.
pub const ALPHABET: &[u8] = b"34679CDFGHJKMNPQRTWXY";
const LENGTH: usize = 6;
/// A TV's code is asked no questions and may last for years, so it is 441 times as hard to guess.
const TV_LENGTH: usize = 8;

/// A table's code or its TV's, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    /// A new code, which is as hard to guess as `rng` is.
    pub fn draw(rng: &mut Rng) -> Self {
        Self::of_length(LENGTH, rng)
    }

    /// Likewise, for a TV.
    pub fn draw_for_tv(rng: &mut Rng) -> Self {
        Self::of_length(TV_LENGTH, rng)
    }

    fn of_length(length: usize, rng: &mut Rng) -> Self {
        Self((0..length).map(|_| char::from(ALPHABET[rng.below(ALPHABET.len())])).collect())
    }

    /// Reads a TV's code as a remote types it: in any case, with or without a space or a dash.
    pub fn read_for_tv(typed: &str) -> Option<Self> {
        let code =
            text::fold(typed).to_ascii_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
        let is_one =
            code.len() == TV_LENGTH && code.bytes().all(|letter| ALPHABET.contains(&letter));
        is_one.then_some(Self(code))
    }

    /// Reads a code as people pass it on: in any case or width, with spaces, dashes or
    /// punctuation, among other words, or in a link. Text that holds two codes names neither.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = text::fold(typed).to_ascii_uppercase();
        let bare = match ["/JOIN/", "/WATCH/"].into_iter().find_map(|page| typed.rsplit_once(page))
        {
            Some((_, rest)) => rest.split(['?', '#', '/', ' ', '\n']).next()?,
            None => &typed,
        };
        let words: Vec<&str> = bare
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let runs = (1..=LENGTH).flat_map(|count| words.windows(count)).map(<[&str]>::concat);
        let mut codes = runs.filter(|run| {
            run.len() == LENGTH && run.bytes().all(|letter| ALPHABET.contains(&letter))
        });
        let code = codes.next()?;
        codes.all(|other| other == code).then_some(Self(code))
    }

    /// Its characters.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_survives_being_passed_on() {
        for typed in [
            "K7M4XP",
            " k7m 4xp ",
            "k7m-4xp!",
            "code: K7M4XP",
            "Table code K7M 4XP",
            "Ｋ７Ｍ４ＸＰ",
            "https://example.org/watch/K7M4XP",
            "“K7M–4XP”.",
            "http://192.168.1.5:8080/join/K7M4XP).",
            "Come and play: https://example.org/join/k7m4xp?from=chat see you",
        ] {
            assert_eq!(Code::read(typed), Some(Code("K7M4XP".into())), "{typed}");
        }
        for typed in ["", "K7M4X", "K7M4XPP", "K7M4X0", "K7M4Xé", "/join/", "K7M4XP or CDF347"] {
            assert_eq!(Code::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_new_code_reads_back() {
        let code = Code::draw(&mut Rng::new(parlor_engine::Seed::numbered(0, 0)));
        assert_eq!(Code::read(code.as_str()), Some(code));
    }
}
