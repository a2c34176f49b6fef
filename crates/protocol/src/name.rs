use std::collections::HashSet;

use parlor_engine::Refusal;
use parlor_text as text;

use crate::refusals;

const MAX_CHARACTERS: usize = 24;
const MAX_GROUP_CHARACTERS: usize = 40;

const EMPTY: Refusal = Refusal::new("name_empty", "Type a name, so the others know who you are.");
const TOO_LONG: Refusal = Refusal::new("name_too_long", "A name can have up to 24 characters.");
const TEAM_TOO_LONG: Refusal =
    Refusal::new("name_too_long.team", "A team's name can have up to 40 characters.");
const TITLE_TOO_LONG: Refusal =
    Refusal::new("name_too_long.title", "That name can have up to 40 characters.");
const NO_TITLE: Refusal = Refusal::new("name_empty.title", "Type a name for it.");
const UNPRINTABLE: Refusal =
    Refusal::new("name_unprintable", "A name cannot have line breaks or control characters.");

/// Tidies a name and checks it. What is left is kept exactly as typed.
pub fn check(typed: &str) -> Result<String, Refusal> {
    check_up_to(typed, MAX_CHARACTERS, TOO_LONG)
}

/// As [`check`], for a team.
pub fn check_team(typed: &str) -> Result<String, Refusal> {
    check_up_to(typed, MAX_GROUP_CHARACTERS, TEAM_TOO_LONG)
}

/// As [`check`], for a table or a set of rules.
pub fn check_title(typed: &str) -> Result<String, Refusal> {
    NO_TITLE.when(text::is_blank(typed))?;
    check_up_to(typed, MAX_GROUP_CHARACTERS, TITLE_TOO_LONG)
}

fn check_up_to(typed: &str, most: usize, too_long: Refusal) -> Result<String, Refusal> {
    let name = text::tidy(typed);
    UNPRINTABLE
        .when(name.chars().any(|c| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')))?;
    EMPTY.when(text::is_blank(&name))?;
    refusals::OVERLOADED.when(text::is_overloaded(&name))?;
    too_long.when(text::length(&name) > most)?;
    Ok(name)
}

/// The names as a table shows them: a later twin gets a number.
pub fn tell_apart<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut claim = |name: &String| taken.insert(text::fold(name).replace(text::is_invisible, ""));
    names
        .filter_map(|name| {
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            std::iter::once(name.to_owned()).chain(numbered).find(&mut claim)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_as_a_person_counts_it() {
        assert!(check(&"👨‍👩‍👧‍👦".repeat(24)).is_ok());
        assert!(check(&"e\u{301}".repeat(24)).is_ok());
        assert_eq!(check(&"李".repeat(25)), Err(TOO_LONG));
        assert_eq!(check(&format!("Z{}", "\u{301}".repeat(431))), Err(refusals::OVERLOADED));
    }

    #[test]
    fn a_name_must_show_something_on_one_line() {
        assert_eq!(check("  李 雷\u{3000}").as_deref(), Ok("李 雷"));
        for blank in [" \u{200b}\u{3164} ", "\u{115f}", "\u{ffa0}", "\u{34f}"] {
            assert_eq!(check(blank), Err(EMPTY));
        }
        assert_eq!(check("Ana\nBob"), Err(UNPRINTABLE));
    }

    #[test]
    fn twins_are_numbered_past_any_name_that_looks_numbered() {
        let shown = tell_apart(["Ana", "Ana (2)", "ana", "Jo", "A\u{200b}na"].into_iter());
        assert_eq!(shown, ["Ana", "Ana (2)", "ana (3)", "Jo", "A\u{200b}na (4)"]);
        assert_eq!(tell_apart(["Zoë", "Zoe\u{308}"].into_iter())[1], "Zoe\u{308} (2)");
    }
}
