use parlor_games::Switch;
use parlor_games::level10::{Cards, End, Group, Kind, Level, Meld, Need, Shape};
use serde::Deserialize;
use serde_json::Value;

use crate::{expect, read};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum Case {
    Group {
        input: Meld,
        requirement: String,
        expect: Verdict,
    },
    Hit {
        input: HitInput,
        requirement: String,
        expect: Verdict,
    },
    Level {
        input: LevelInput,
        requirement: Option<Vec<String>>,
        expect: Validity,
    },
    Score {
        input: ScoreInput,
        #[serde(default, rename = "requirement")]
        _requirement: (),
        expect: Score,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HitInput {
    group: Vec<String>,
    start: Option<u8>,
    cards: Cards,
    wild_end: Option<End>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelInput {
    level: u8,
    groups: Vec<Cards>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreInput {
    cards: Cards,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Verdict {
    valid: bool,
    range: Option<[u8; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Validity {
    valid: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    points: u32,
}

pub fn judge(case: Value) -> Result<(), String> {
    match read(case)? {
        Case::Group { input, requirement, expect } => {
            check(expect, Group::form(need(&requirement)?, &input, Switch::Off).ok())
        }
        Case::Hit { input, requirement, expect } => {
            let tabled = tabled(need(&requirement)?, &input)?;
            check(expect, tabled.hit(&input.cards, input.wild_end).ok())
        }
        Case::Level { input, requirement, expect: wanted } => {
            let level = Level::new(input.level).ok_or("there is no such level")?;
            let needs = requirement.map(|needs| needs.iter().map(|text| need(text)).collect());
            expect("the requirement", needs.transpose()?, level.needs().to_vec())?;
            let melds: Vec<Meld> = input.groups.into_iter().map(Meld::from).collect();
            expect(
                "valid",
                Some(wanted.valid),
                Group::form_level(level, &melds, Switch::Off).is_ok(),
            )
        }
        Case::Score { input, expect: wanted, .. } => {
            expect("points", Some(wanted.points), input.cards.points())
        }
    }
}

/// The group of a hit case. It is listed in order, so leading wilds say where a run starts.
fn tabled(need: Need, input: &HitInput) -> Result<Group, String> {
    let first_number = (0..)
        .zip(&input.group)
        .find_map(|(place, code)| code.get(1..)?.parse::<u8>().ok()?.checked_sub(place));
    let meld = Meld {
        start: input.start.or(first_number),
        ..input.group.join(" ").parse::<Cards>()?.into()
    };
    Group::form(need, &meld, Switch::Off).map_err(|no| format!("the tabled group is refused: {no}"))
}

fn need(text: &str) -> Result<Need, String> {
    let (kind, size) = match text.split_once(':') {
        Some(("set", size)) => (Kind::Set, size),
        Some(("run", size)) => (Kind::Run, size),
        Some(("color", size)) => (Kind::Color, size),
        _ => return Err(format!("unknown requirement {text}")),
    };
    Ok(Need { kind, size: size.parse().map_err(|_| format!("unknown requirement {text}"))? })
}

fn check(verdict: Verdict, group: Option<Group>) -> Result<(), String> {
    expect("valid", Some(verdict.valid), group.is_some())?;
    let range = group.and_then(|group| match group.shape() {
        Shape::Run { low, high, .. } => Some([low, high]),
        _ => None,
    });
    expect("range", verdict.range.map(Some), range)
}
