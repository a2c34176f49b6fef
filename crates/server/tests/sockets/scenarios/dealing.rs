//! What a table is dealt, and what its host can do about it beforehand.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{dilemma, filled_in};
use crate::rig::{Parlor, Table, options};

fn each(glimpses: &Value, field: &str) -> Vec<Value> {
    glimpses.as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

impl Parlor {
    async fn preview(&self, table: &Table) -> Value {
        self.get(&table.people[0], &format!("/api/tables/{}/scenarios", table.code)).await.1
    }
}

impl Table {
    /// Plays a Quick Round in as few moves as it takes, and returns its titles.
    async fn hurry_through(&mut self) -> Vec<Value> {
        self.start().await;
        while self.tabs[0].game()["phase"] != "over" {
            for seat in (0..self.tabs.len())
                .filter(|_| self.tabs[0].game()["phase"] == "decide")
                .collect::<Vec<_>>()
            {
                self.act(seat, json!({"type": "choose", "option": 0})).await.unwrap();
            }
            self.act(0, json!({"type": "end_phase"})).await.unwrap();
        }
        each(&self.tabs[0].game()["past"], "title")
    }
}

#[tokio::test]
async fn a_work_team_plays_five_a_week_for_half_a_year_and_is_told_before_it_leaves_its_setting() {
    let parlor = Parlor::start(
        parlor_games::catalog(),
        parlor_server::Options { fixed_seed: None, ..options() },
    )
    .await;
    let [lead, one, other] = parlor.people(["Lead", "One", "Other"]).await;
    let team = parlor.team(&[&lead, &one, &other]).await;
    parlor.save_context(&lead, &team.path, filled_in()).await;
    let mut last_played = HashMap::new();
    for week in 0..26 {
        // Nobody comes every week, and each week has a table of its own.
        let people = [[&lead, &one], [&one, &other], [&other, &lead]][week % 3];
        let settings = json!({"content": "team", "rounds": 5, "keep_setting": week >= 23});
        let mut table = parlor.gather(&people, settings).await;
        let forecast = parlor.preview(&table).await["dealt"].clone();
        let titles = table.hurry_through().await;
        assert_eq!(titles, each(&forecast, "title"));
        let last = &each(&forecast, "freshness")[4];
        assert_eq!(
            last,
            match week {
                ..20 => "fresh",
                20..23 => "other_setting",
                _ => "repeat",
            },
            "week {week}"
        );
        for title in titles {
            let earlier = last_played.insert(title.to_string(), week);
            assert!(
                earlier.is_none_or(|earlier| week >= 13 && week - earlier > 8),
                "{title} in week {week}"
            );
        }
    }
}

#[tokio::test]
async fn the_host_strikes_out_and_pins_and_a_pin_is_for_one_game() {
    let parlor = Parlor::plain().await;
    let [host, guest] = parlor.people(["Host", "Guest"]).await;
    let mut table = parlor.gather(&[&host, &guest], json!({"rounds": 2})).await;
    let path = format!("/api/tables/{}/scenarios", table.code);
    assert_eq!(parlor.get(&guest, &path).await.refusal(), (403, "not_host"));
    let first = parlor.preview(&table).await;
    assert!(
        ["twist", "outcome", "catch"].iter().all(|later| first["dealt"][0].get(later).is_none())
    );

    let (struck, pinned) = (&first["dealt"][0], &first["spare"][11]);
    let settings = json!({"rounds": 2, "struck": [struck["id"]], "pinned": [pinned["id"]]});
    table.tabs[0].obeyed(json!({"type": "set_rules", "settings": settings})).await;
    assert_eq!(parlor.preview(&table).await["struck"], json!([[struck["id"], struck["title"]]]));
    let played = table.hurry_through().await;
    assert!(played.contains(&pinned["title"]) && !played.contains(&struck["title"]));
    let again = table.hurry_through().await;
    assert!(again.iter().all(|title| !played.contains(title) && *title != struck["title"]));

    let next_week = parlor.gather(&[&host, &guest], json!({"rounds": 12})).await;
    assert!(!parlor.preview(&next_week).await.to_string().contains(&struck["id"].to_string()));

    for (settings, is_taken) in [
        (json!({"rounds": 12}), true),
        (json!({"rounds": 13}), false),
        (json!({"struck": vec!["x"; 101]}), false),
    ] {
        let created = parlor
            .post(&host, "/api/tables", json!({"game": "scenarios", "settings": settings}))
            .await;
        assert_eq!(created.0 == 200, is_taken, "{}", created.1);
    }
}

#[tokio::test]
async fn a_guest_who_has_become_host_is_shown_none_of_the_teams_own() {
    let parlor = Parlor::plain().await;
    let [member, guest] = parlor.people(["Member", "Guest"]).await;
    let team = parlor.team(&[&member]).await;
    parlor.post(&member, &team.scenarios(""), dilemma("Ourvery own.")).await;
    let mut table = parlor.gather(&[&member, &guest], json!({})).await;
    assert_eq!(parlor.preview(&table).await["dealt"][0]["situation"], "Ourvery own.");

    table.tabs[0].send(json!({"type": "leave"})).await;
    table.tabs[0].farewell().await;
    let path = format!("/api/tables/{}/scenarios", table.code);
    let shown = parlor.get(&guest, &path).await;
    assert!(shown.0 == 200 && !shown.1.to_string().contains("Ourvery"));
    assert_eq!(
        parlor.get(&guest, &format!("{path}?team={}", team.id)).await.refusal(),
        (404, "unknown_team")
    );
}

#[tokio::test]
async fn history_opens_the_rounds_that_someone_played_and_nobody_elses() {
    let parlor = Parlor::plain().await;
    let [host, leaver, late, stranger] =
        parlor.people(["Host", "Leaver", "Late", "Stranger"]).await;
    let mut table = parlor.begun(&[&host, &leaver], json!({"rounds": 2})).await;
    table.act(1, json!({"type": "reason", "text": "Myreason"})).await.unwrap();
    table.play_to("result").await;
    let seen = table.tabs[0].game()["round"].clone();
    parlor.seat(&mut table, &late).await;
    table.play_to("over").await;

    let id = parlor.get(&host, "/api/matches").await.1["matches"][0]["id"].clone();
    let path = format!("/api/matches/{}/rounds", id.as_str().unwrap());
    let past = parlor.get(&host, &path).await.1;
    assert_eq!((&past["rounds"][0], &past["names"]), (&seen, &json!(["Host", "Leaver", "Late"])));
    assert_eq!(each(&parlor.get(&late, &path).await.1["rounds"], "number"), [1]);
    assert_eq!(parlor.get(&stranger, &path).await.refusal(), (404, "unknown_match"));

    parlor.delete(&leaver, "/api/profile").await;
    let past = parlor.get(&host, &path).await.1;
    assert_eq!(each(&past["rounds"][0]["revealed"], "seat"), [0]);
    assert!(!past.to_string().contains("Myreason"));
}
