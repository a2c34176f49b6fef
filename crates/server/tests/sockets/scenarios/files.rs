//! Importing and exporting a team's dilemmas, and pasting a chat assistant's.

use reqwest::Method;
use serde_json::{Value, json};

use super::{DESCRIPTION, Team, dilemma, filled_in};
use crate::rig::{Answer, Parlor, Person};

struct Desk {
    parlor: Parlor,
    member: Person,
}

impl Desk {
    async fn new() -> Self {
        let parlor = Parlor::plain().await;
        Self { member: parlor.person("=Member").await, parlor }
    }

    async fn team(&self) -> Team {
        self.parlor.team(&[&self.member]).await
    }

    async fn import(&self, team: &Team, file: impl Into<Vec<u8>>) -> Answer {
        let request = self.parlor.request(&self.member, Method::POST, &team.scenarios("/import"));
        self.parlor.send(request.body(file.into())).await
    }

    async fn forms(&self, team: &Team) -> Vec<Value> {
        let form = |one: Value| {
            json!(
                ["title", "situation", "options", "twist", "twist_favours"]
                    .map(|field| &one[field])
            )
        };
        self.parlor.listed(&self.member, team).await.into_iter().map(form).collect()
    }
}

fn faults(imported: &Value) -> Value {
    let fault = |one: &Value| json!([one["place"]["number"], one["error"]["key"]]);
    imported["faults"].as_array().unwrap().iter().map(fault).collect()
}

#[tokio::test]
async fn an_export_stays_text_in_a_spreadsheet_and_comes_back_whole_either_way() {
    let desk = Desk::new().await;
    let team = desk.team().await;
    let whole = json!({"title": "1/2", "situation": "=SUM(A1), \"{boss}\";=1+1\n- and é", "twist": "'Tis so;'", "twist_favours": 4,
        "options": ["+1", "@home", "-", {"text": "Go", "case": "C", "catch": "K", "outcome": "O", "value": "care"}]});
    for body in [whole, dilemma("Bare?")] {
        assert_eq!(desk.parlor.post(&desk.member, &team.scenarios(""), body).await.0, 200);
    }
    for name in ["/sheet.csv", "/pack.json"] {
        let (file, other) =
            (desk.parlor.downloaded(&desk.member, &team.scenarios(name)).await, desk.team().await);
        if name.ends_with("csv") {
            let mut cells =
                file.split([',', ';', '\n']).map(|cell| cell.trim_start_matches(['"', ' ']));
            assert!(
                file.starts_with('\u{feff}')
                    && !cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])),
                "{file}"
            );
        }
        assert_eq!(desk.import(&other, file.clone()).await.1["added"], 2);
        assert_eq!(desk.forms(&other).await, desk.forms(&team).await);
        let again = desk.import(&other, file).await.1;
        assert_eq!([&again["added"], &again["known"]], [0, 2]);
    }
}

#[tokio::test]
async fn a_sheet_reads_the_same_however_it_was_saved() {
    let desk = Desk::new().await;
    let clean = "situation,option 1,option 2,option 3\n\"Café, or not?\",Yes,No,Later\n";
    let utf16 = |text: &str| {
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
    };
    let mut read = Vec::new();
    for file in [
        Vec::from(clean),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        "sep=;\nOur dilemmas;;;\n;;;\n Situation ;Option A;Option B;OPTION_C;Notes;\nCafé, or not? ;Yes;No;Later;mine;\n;;;;;\n".into(),
        utf16("option3\toption2\toption1\tsituation\r\nLater\tNo\tYes\tCafé, or not?"),
    ] {
        let team = desk.team().await;
        assert_eq!(desk.import(&team, file).await.1["faulty"], 0);
        read.push(desk.forms(&team).await);
    }
    assert!(read[0][0][1] == "Café, or not?" && read.iter().all(|one| *one == read[0]), "{read:?}");

    let team = desk.team().await;
    for (file, key) in [
        (Vec::from(b"situation,option 1\nCaf\xe9,a"), "bad_file.encoding"),
        (b"PK\x03\x04".into(), "bad_file.workbook"),
        ("Which?,a,b,c".into(), "bad_file.headings"),
        (format!("situation,option 1\n{}", "a\n".repeat(2_001)).into(), "bad_file.length"),
        (format!("[{}]", "1,".repeat(100_001)).into(), "bad_file.length"),
        ("situation,option 1,Option A".into(), "bad_file.twice"),
    ] {
        assert_eq!(desk.import(&team, file).await.1["error"]["key"], key);
    }
}

#[tokio::test]
async fn bad_rows_and_works_are_named_and_the_good_ones_load() {
    let desk = Desk::new().await;
    let team = desk.team().await;
    let sheet = "situation,option 1,option 2,option 3,value 1\n\"Good,\nin two lines?\",a,b,c,Candor\r\nToo few?,a,b,,\r\n\r\nOdd?,a,b,c,greed\nSpilt, here?,a,b,c,care";
    let imported = desk.import(&team, sheet).await.1;
    assert_eq!(
        (&imported["added"], &imported["faults"][0]["opening"]),
        (&json!(1), &json!("Too few?"))
    );
    assert_eq!(
        faults(&imported),
        json!([[3, "bad_scenario.options"], [5, "bad_scenario.value"], [6, "bad_scenario.cells"]])
    );

    desk.parlor.save_context(&desk.member, &team.path, json!({"avoided": ["loss"]})).await;
    let options = ["a", "b", "c"].map(|id| json!({"id": id, "text": id}));
    let work = |id: &str, topics| json!({"format": 1, "id": id, "topics": topics, "situation": id, "options": options});
    let pack =
        format!("[{},\n{{\"id\": 7}},\n{}]", work("good", json!([])), work("sad", json!(["loss"])));
    let imported = desk.import(&team, pack).await.1;
    assert_eq!(
        (&imported["added"], faults(&imported)),
        (&json!(1), json!([[2, "bad_scenario.avoided"], [2, "bad_file.pack"]]))
    );
}

#[tokio::test]
async fn a_prompt_holds_the_context_and_a_reply_is_read_among_fences_and_chatter() {
    let desk = Desk::new().await;
    let (parlor, team) = (&desk.parlor, desk.team().await);
    assert_eq!(
        parlor.get(&desk.member, &team.scenarios("/prompt")).await.refusal(),
        (403, "context_locked")
    );
    parlor.save_context(&desk.member, &team.path, filled_in()).await;
    let prompt = parlor.get(&desk.member, &team.scenarios("/prompt")).await.1.to_string();
    assert!(
        prompt.contains(DESCRIPTION) && !prompt.contains("Member") && !prompt.contains("Ovens")
    );

    let paste = async |text: &str| {
        parlor.post(&desk.member, &team.scenarios("/reply"), json!({"text": text})).await
    };
    let reply = r#"Sure! Each has a "situation" {as asked}:
```json
{"dilemmas": [
  {"options": [{"text": "a {b}", "case": null}, "b", "c",], "situation": "One, “quoted”?", "twist": null,},
  {"situation": "Two?", "options": ["a"]},
  {"situation": "Three "broken"?", "options": ["a", "b", "c"]},
  {"situation": "Four?", "options": ["a", "b", "c"]}
]}
```
Here is another: {"situation": "Five?", "options": ["a", "b", "c"]} {"situation": "Six, cut o"#;
    let imported = paste(reply).await.1;
    assert_eq!(
        faults(&imported),
        json!([
            [2, "bad_scenario.options"],
            [3, "bad_scenario.broken"],
            [6, "bad_scenario.broken"]
        ])
    );
    assert_eq!(paste("[{“situation”: “Curled?”, “options”: [“a”, “b”, “c”]}]").await.1["added"], 1);
    let situations = desk.forms(&team).await.into_iter().map(|form| form[1].clone());
    assert_eq!(Vec::from_iter(situations), ["One, “quoted”?", "Four?", "Five?", "Curled?"]);
    assert_eq!(paste("I cannot help with that.").await.refusal(), (400, "bad_file"));
}

#[tokio::test]
async fn insight_downloads_as_csv_in_which_a_name_stays_text() {
    let desk = Desk::new().await;
    let other = desk.parlor.person("Other").await;
    let team = desk.parlor.team(&[&desk.member, &other]).await;
    desk.parlor.begun(&[&desk.member, &other], json!({"rounds": 5})).await.play_to("over").await;
    let path = format!("{}/insight.csv", team.path);
    let file = desk.parlor.downloaded(&other, &path).await;
    let page = desk.parlor.get(&other, &format!("{}/insight", team.path)).await.1;
    let percent = 100.0 * page["insight"]["pairs"][0]["hits"]["share"].as_f64().unwrap();
    assert!(
        file.contains(&format!("\"reads that hit\",\"'=Member\",\"Other\",{percent},5\r\n")),
        "{file}"
    );
    assert_eq!(desk.parlor.get(&desk.parlor.person("Stranger").await, &path).await.0, 404);
}
