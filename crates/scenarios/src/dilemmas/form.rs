//! A dilemma as a person fills it in, and its limits.

use parlor_engine::{Refusal, refusal};
use parlor_games::scenarios::format::{
    Choice, FORMAT, MAX_ARGUMENT, MAX_OPTION, MAX_OUTCOME, MAX_PASSAGE, MAX_TITLE, MAX_TWIST,
    Scenario, Twist, Value,
};
use parlor_text as text;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

pub const MAX_OPTIONS: usize = 4;
const MIN_OPTIONS: usize = 3;
/// How many times its limit a draft's text may be, so that one which needs cutting down is kept.
const DRAFTS_ROOM: usize = 3;

/// Only a situation and three or four options are needed. What is left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[ts(export, export_to = "protocol/")]
pub struct DilemmaForm {
    pub title: String,
    pub situation: String,
    /// Each is an object, or just its text.
    #[serde(deserialize_with = "options")]
    #[schemars(with = "Vec<GivenOption>")]
    #[ts(as = "Vec<OptionForm>")]
    pub options: Vec<OptionForm>,
    pub twist: String,
    /// The option that the twist makes more tempting, counted from 1.
    pub twist_favours: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[ts(export_to = "protocol/")]
pub struct OptionForm {
    pub text: String,
    pub case: String,
    pub catch: String,
    pub outcome: String,
    pub value: Option<Value>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "each of the options must be a text, or an object with a text")]
enum GivenOption {
    Text(String),
    Whole(OptionForm),
}

fn options<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<OptionForm>, D::Error> {
    let whole = |given| match given {
        GivenOption::Text(text) => OptionForm { text, ..OptionForm::default() },
        GivenOption::Whole(option) => option,
    };
    Ok(Vec::deserialize(deserializer)?.into_iter().map(whole).collect())
}

impl DilemmaForm {
    /// Tidies a draft, which may be unfinished and somewhat too long.
    pub fn checked_as_draft(self) -> Result<Self, Refusal> {
        self.tidied(DRAFTS_ROOM)
    }

    /// Each text may be `room` times its limit. Nothing is ever cut.
    fn tidied(mut self, room: usize) -> Result<Self, Refusal> {
        tidy(&mut self.title, "title", room * MAX_TITLE)?;
        tidy(&mut self.situation, "situation", room * MAX_PASSAGE)?;
        for (number, option) in (1..).zip(&mut self.options) {
            tidy(&mut option.text, &format!("option {number}"), room * MAX_OPTION)?;
            tidy(&mut option.case, &format!("case {number}"), room * MAX_ARGUMENT)?;
            tidy(&mut option.catch, &format!("catch {number}"), room * MAX_ARGUMENT)?;
            tidy(&mut option.outcome, &format!("outcome {number}"), room * MAX_OUTCOME)?;
        }
        tidy(&mut self.twist, "twist", room * MAX_TWIST)?;
        while self.options.pop_if(|last| *last == OptionForm::default()).is_some() {}
        self.wrong_count().when(self.options.len() > MAX_OPTIONS)?;
        Ok(self)
    }

    /// Tidies it, and checks that it can be played.
    pub fn checked(self) -> Result<Self, Refusal> {
        let form = self.tidied(1)?;
        empty("situation").when(form.situation.is_empty())?;
        form.wrong_count().when(form.options.len() < MIN_OPTIONS)?;
        for (index, option) in form.options.iter().enumerate() {
            let (field, earlier) = (format!("option {}", index + 1), &form.options[..index]);
            empty(&field).when(option.text.is_empty())?;
            refusal!(
                "bad_scenario.same_text",
                "The same thing is said in {field} and an earlier option.",
                field
            )
            .when(
                earlier.iter().any(|other| text::fold(&other.text) == text::fold(&option.text)),
            )?;
            refusal!(
                "bad_scenario.same_value",
                "The value of {field} is that of an earlier option.",
                field
            )
            .when(
                option.value.is_some() && earlier.iter().any(|other| other.value == option.value),
            )?;
        }
        let field = "twist";
        refusal!("bad_scenario.favours", "The {field} favours an option that is not there.", field)
            .when(
                form.twist_favours
                    .is_some_and(|number| !(1..=form.options.len()).contains(&number)),
            )?;
        Ok(form)
    }

    pub fn into_scenario(self, id: String) -> Scenario {
        let choice =
            |(number, OptionForm { text, case, catch, outcome, value }): (usize, _)| Choice {
                id: number.to_string(),
                value,
                text,
                case,
                catch,
                outcome,
                ..Choice::default()
            };
        let favours = self.twist_favours.map(|number| number.to_string());
        Scenario {
            format: Some(FORMAT),
            id,
            title: self.title,
            situation: self.situation,
            options: (1..).zip(self.options).map(choice).collect(),
            twist: Some(Twist { text: self.twist, favours }).filter(|twist| !twist.text.is_empty()),
            ..Scenario::default()
        }
    }

    fn wrong_count(&self) -> Refusal {
        let (field, count) = ("options", self.options.len());
        refusal!(
            "bad_scenario.options",
            "It needs 3 or 4 {field}, and it has {count}.",
            field,
            count
        )
    }
}

impl From<Scenario> for DilemmaForm {
    fn from(Scenario { title, situation, options, twist, .. }: Scenario) -> Self {
        let (twist, favours) = twist.map(|twist| (twist.text, twist.favours)).unwrap_or_default();
        let favoured = options.iter().position(|option| Some(&option.id) == favours.as_ref());
        let option = |Choice { text, case, catch, outcome, value, .. }| OptionForm {
            text,
            case,
            catch,
            outcome,
            value,
        };
        Self {
            title,
            situation,
            options: options.into_iter().map(option).collect(),
            twist,
            twist_favours: favoured.map(|index| index + 1),
        }
    }
}

fn empty(field: &str) -> Refusal {
    refusal!("bad_scenario.empty", "Something must be written for {field}.", field)
}

/// Line breaks stay, and any other run of spaces or controls becomes one space.
fn tidy(typed: &mut String, field: &str, most: usize) -> Result<(), Refusal> {
    let lines = typed.lines().map(|line| {
        let words = line.split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    });
    *typed = text::tidy(&lines.filter(|line| !text::is_blank(line)).collect::<Vec<_>>().join("\n"));
    refusal!("text_overloaded.scenario", "A character in {field} has too many accents.", field)
        .when(text::is_overloaded(typed))?;
    let length = text::length(typed);
    refusal!(
        "bad_scenario.too_long",
        "There are {length} characters in {field}, and the limit is {most}.",
        length,
        field,
        most
    )
    .when(length > most)
}
