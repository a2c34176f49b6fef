//! Text as people type it, in any script.

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{
    BidiClass, BidiControl, BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty,
    GeneralCategory,
};
use unicode_segmentation::UnicodeSegmentation;

/// More than Tibetan or pointed Hebrew puts on one letter.
const MOST_MARKS: usize = 8;
/// Room for the longest emoji.
const MOST_BYTES_A_CHARACTER: usize = 64;
/// Unicode counts it as a symbol, though it has no dots.
const EMPTY_BRAILLE: char = '\u{2800}';

/// How many characters a person would count.
pub fn length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// Whether it shows nothing.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_invisible)
}

/// Whether some character has so many accents that it would paint over the lines around it.
pub fn is_overloaded(text: &str) -> bool {
    use GeneralCategory::{EnclosingMark, NonspacingMark};
    let is_mark =
        |&c: &char| matches!(GeneralCategory::for_char(c), NonspacingMark | EnclosingMark);
    text.graphemes(true).any(|character| {
        character.len() > MOST_BYTES_A_CHARACTER
            || character.chars().filter(is_mark).count() > MOST_MARKS
    })
}

/// Trims it, and drops the controls that would turn the text after it round. Direction marks stay.
pub fn tidy(typed: &str) -> String {
    let turns_text = |c: char| {
        let marks = [BidiClass::LeftToRight, BidiClass::RightToLeft, BidiClass::ArabicLetter];
        BidiControl::for_char(c) && !marks.contains(&BidiClass::for_char(c))
    };
    typed.replace(turns_text, "").trim().to_owned()
}

/// One spelling for all that read alike, whatever their case, width and way of writing accents.
pub fn fold(text: &str) -> String {
    let shown = text.replace(DefaultIgnorableCodePoint::for_char, "");
    ComposingNormalizer::new_nfkc().normalize(&shown).to_lowercase()
}

/// Without its accents, which people often leave out.
pub fn unaccented(text: &str) -> String {
    let apart = DecomposingNormalizer::new_nfd().normalize(text);
    apart.replace(|c| GeneralCategory::for_char(c) == GeneralCategory::NonspacingMark, "")
}

/// Whether it takes up no ink.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || DefaultIgnorableCodePoint::for_char(c)
        || c == EMPTY_BRAILLE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_writing_is_neither_blank_nor_overloaded() {
        for text in ["Nguyễn", "བསྒྲུབས", "בְּרֵאשִׁ֖ית", "श्रीकृष्ण", "น้ำ", "👩🏽‍❤️‍💋‍👨🏿", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "1️⃣"]
        {
            assert!(!is_blank(text) && !is_overloaded(text), "{text}");
        }
    }

    #[test]
    fn fillers_are_blank_and_a_tower_of_accents_is_overloaded() {
        for text in
            ["\u{115f}", "\u{ffa0}", "\u{34f}", "\u{3164} \u{200b}", "\u{2800}", "\u{e0020}"]
        {
            assert!(is_blank(text), "{text:?}");
        }
        assert!(is_overloaded(&format!("Z{}", "\u{301}".repeat(9))));
        assert!(is_overloaded(&format!("Z{}", "\u{301}\u{200d}".repeat(9))));
    }

    #[test]
    fn overrides_go_and_direction_marks_stay() {
        assert_eq!(tidy(" \u{202e}Ana\u{2067} \u{200f}ب "), "Ana \u{200f}ب");
    }

    #[test]
    fn spellings_that_read_alike_fold_to_one() {
        assert_eq!(["Zoe\u{308}", "ＺＯË", "Zoe\u{34f}\u{308}"].map(fold), ["zoë"; 3]);
    }
}
