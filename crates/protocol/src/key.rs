//! Personal keys.

use parlor_engine::Rng;
use parlor_text as text;

use crate::code::ALPHABET;

/// Of 21 characters, so 87 bits.
const LENGTH: usize = 20;
const GROUP: usize = 4;

/// What signs a person in at any address. It has no `Debug`, so that it cannot be logged.
#[derive(PartialEq, Eq)]
pub struct PersonalKey(String);

impl PersonalKey {
    /// A new key, which is as hard to guess as `rng` is.
    pub fn draw(rng: &mut Rng) -> Self {
        Self((0..LENGTH).map(|_| char::from(ALPHABET[rng.below(ALPHABET.len())])).collect())
    }

    /// Reads a key in any case or width, however it is spaced or punctuated.
    pub fn read(typed: &str) -> Option<Self> {
        let key =
            text::fold(typed).to_ascii_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
        let is_one = key.len() == LENGTH && key.bytes().all(|letter| ALPHABET.contains(&letter));
        is_one.then_some(Self(key))
    }

    /// Its characters alone, which are what is hashed.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As it is shown.
    pub fn in_groups(&self) -> String {
        let groups = (0..LENGTH).step_by(GROUP).map(|start| &self.0[start..start + GROUP]);
        groups.collect::<Vec<_>>().join("-")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_80_bits_and_survives_being_copied_out() {
        assert!(LENGTH as f64 * (ALPHABET.len() as f64).log2() >= 80.0);
        let key = PersonalKey("K7M4XPCDF347GHJKMNPQ".into());
        assert_eq!(key.in_groups(), "K7M4-XPCD-F347-GHJK-MNPQ");
        for typed in [
            "K7M4-XPCD-F347-GHJK-MNPQ",
            "\u{feff} k7m4 xpcd\r\nf347\u{a0}ghjk\tmnpq.\n",
            "“Ｋ７Ｍ４–XPCD—F347\u{200b}GHJKMNPQ”",
        ] {
            assert!(PersonalKey::read(typed).is_some_and(|read| read == key), "{typed}");
        }
        for typed in ["", "K7M4XP", "K7M4-XPCD-F347-GHJK-MNP0", "K7M4-XPCD-F347-GHJK-MNPQQ"] {
            assert!(PersonalKey::read(typed).is_none(), "{typed}");
        }
    }
}
