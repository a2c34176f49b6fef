//! The same link next week.

use parlor_server::Timings;
use parlor_store::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};

use super::each;
use crate::rig::*;

const DAY: i64 = 24;

#[tokio::test]
async fn a_table_lasts_two_years_once_two_people_have_finished_a_match_there() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    table.start().await;
    let mut with_a_bot = parlor.lobby("uno", json!({}), 1).await;
    with_a_bot.obey(0, json!({"type": "add_bot"})).await;
    with_a_bot.play().await;
    let days_left = |tab: &Tab| tab.table["kept_for"].as_i64().unwrap() / 86_400;
    assert_eq!([&table.tabs[0], &with_a_bot.tabs[0]].map(days_left), [731, 1]);

    let sweeping = || timed(Timings { sweep: SOON, ..Timings::default() });
    let tables =
        async |parlor: &Parlor, person| parlor.get(person, "/api/profile").await.1["tables"].take();
    let parlor = parlor.later(730 * DAY, &mut table).await.crash_and_restart(sweeping()).await;
    eventually(async || tables(&parlor, &with_a_bot.people[0]).await == json!([])).await;
    let person = table.people[0].clone();
    assert_eq!(tables(&parlor, &person).await[0]["status"], "playing");
    // A stranger's look does not count as use.
    parlor.get(&Person::default(), &format!("/api/tables/{}", table.code)).await;
    let parlor = parlor.later(2 * DAY, &mut table).await.crash_and_restart(sweeping()).await;
    eventually(async || tables(&parlor, &person).await == json!([])).await;
}

#[tokio::test]
async fn any_regular_starts_the_evening_if_the_host_has_not_come() {
    let (parlor, mut table) = Parlor::after_a_match(3).await;
    let parlor = parlor.later(7 * DAY, &mut table).await;
    let owner = table.people.remove(0);
    parlor.return_to(&mut table).await;
    assert_eq!(table.tabs[0].table["may_host"], true);
    table.obey(1, json!({"type": "set_game", "game": "uno"})).await;
    assert_eq!(table.tabs[0].refused(json!({"type": "take_host"})).await, "not_host");
    table.obey(1, json!({"type": "start"})).await;
    assert_eq!(table.tabs[0].each("name"), json!(["B", "C"]));

    let mut late = parlor.open(&owner, &table.code).await;
    assert_eq!([&late.table["host_key"], &late.table["keeper_key"]], [2, 0]);
    late.obeyed(json!({"type": "take_host"})).await;
    assert_eq!(late.table["host_key"], 0);
}

#[tokio::test]
async fn after_an_idle_day_a_newcomer_sees_nothing_until_a_regular_lets_them_in() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    table.obey(0, json!({"type": "set_name", "name": "Fridays"})).await;
    let (path, code) = (format!("/api/tables/{}", table.code), table.code.clone());
    let parlor = parlor.later(23, &mut table).await;
    let [guesser, friend] = [parlor.person("Guesser").await, parlor.person("Friend").await];
    assert_eq!(parlor.get(&guesser, &path).await.1["players"], json!(["A", "B"]));

    // It stays so once the regulars are back.
    let parlor = parlor.later(2, &mut table).await;
    parlor.return_to(&mut table).await;
    table.obey(0, json!({"type": "chat", "text": "Hello"})).await;
    let seen = parlor.get(&guesser, &path).await.1;
    assert_eq!(
        [&seen["players"], &seen["away"], &seen["name"]],
        [&json!([]), &json!([]), &Value::Null]
    );
    for query in ["?watch=true", "?screen=true"] {
        assert_eq!(
            parlor.connect(&guesser, &code, query).await.err().unwrap().refusal(),
            (403, "not_let_in")
        );
    }
    assert_eq!(
        parlor.post(&guesser, &format!("{path}/claims"), json!({"key": 0})).await.refusal(),
        (403, "not_let_in")
    );
    for file in ["standings", "results.csv", "night.ics"] {
        assert_eq!(
            parlor.get(&guesser, &format!("{path}/{file}")).await.refusal(),
            (403, "not_seated")
        );
    }

    for person in [&guesser, &friend, &friend] {
        assert_eq!(parlor.sit(person, &code).await.refusal(), (403, "not_let_in"));
    }
    table.tabs[1].catch_up().await;
    let waiting = table.tabs[1].table["newcomers"].clone();
    assert_eq!(each(&waiting, "name"), json!(["Guesser", "Friend"]));
    for (sender, newcomer, approve) in [(1, 0, false), (1, 1, true), (0, 1, true)] {
        table
            .obey(
                sender,
                json!({"type": "let_in", "id": waiting[newcomer]["id"], "approve": approve}),
            )
            .await;
    }
    assert_eq!(table.tabs[0].table["newcomers"], json!([]));
    assert_eq!(parlor.sit(&guesser, &code).await.refusal(), (403, "turned_away"));
    assert_eq!(parlor.sit(&friend, &code).await.1["players"], json!(["A", "B", "Friend"]));

    table.obey(0, json!({"type": "replace_code"})).await;
    assert_eq!(parlor.sit(&guesser, table.tabs[0].table["code"].as_str().unwrap()).await.0, 200);
}

#[tokio::test]
async fn a_tvs_link_only_watches_and_outlasts_a_lock_and_a_new_code_until_it_is_revoked() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    table.obey(1, json!({"type": "make_tv_link"})).await;
    table.obey(0, json!({"type": "lock", "locked": true})).await;
    let code = table.tabs[0].table["tv_code"].as_str().unwrap().to_owned();
    let parlor = parlor.later(7 * DAY, &mut table).await;
    let stranger = parlor.person("Stranger").await;
    let path = format!("/api/tv/{}-{}/socket", &code[..4], code[4..].to_lowercase());
    let mut tv = parlor.socket(&stranger, &path).await.ok().unwrap();
    assert_eq!(parlor.sit(&stranger, &code).await.refusal(), (404, "unknown_table"));
    assert_eq!(tv.refused(json!({"type": "start"})).await, "not_seated");

    parlor.return_to(&mut table).await;
    table.obey(0, json!({"type": "lock", "locked": false})).await;
    table.obey(0, json!({"type": "replace_code"})).await;
    tv.catch_up().await;
    assert!(
        tv.heard_of("table").iter().all(|shown| shown["code"] == "" && shown["tv_code"].is_null())
    );
    table.obey(0, json!({"type": "hide_invitation", "hidden": false})).await;
    tv.until(|tv| tv.table["code"] == table.tabs[0].table["code"]).await;

    assert_eq!(table.tabs[1].refused(json!({"type": "revoke_tv_link"})).await, "not_host");
    table.obey(0, json!({"type": "revoke_tv_link"})).await;
    assert_eq!(tv.farewell().await, "code_replaced");
    assert_eq!(
        parlor.socket(&stranger, &path).await.err().unwrap().refusal(),
        (404, "unknown_table")
    );
}

#[tokio::test]
async fn a_game_night_keeps_a_new_table_until_then_and_comes_as_a_calendar_file() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    let path = format!("/api/tables/{}/night.ics", table.code);
    assert_eq!(parlor.get(&table.people[1], &path).await.refusal(), (404, "not_found"));
    let day = jiff::Timestamp::from_second(Timestamp::now().0 + 10 * 86_400).unwrap();
    let night = json!({"at": day.strftime("%FT19:30").to_string(), "zone": "Europe/London", "weekly": true});
    table.obey(0, json!({"type": "set_night", "night": night})).await;
    table.obey(0, json!({"type": "set_name", "name": "Us; END:VEVENT, too"})).await;
    let shown = &parlor.get(&table.people[1], "/api/profile").await.1["tables"][0];
    assert_eq!(shown["expires_at"], shown["night"]["at"].as_i64().unwrap() + 86_400);

    let request =
        parlor.request(&table.people[1], Method::GET, &path).header("host", "games.example");
    let file = request.send().await.unwrap().text().await.unwrap();
    for line in [
        &day.strftime("DTSTART;TZID=Europe/London:%Y%m%dT193000").to_string(),
        "RRULE:FREQ=WEEKLY",
        r"SUMMARY:Parlor: Us\; END:VEVENT\, too",
        &format!("URL:http://games.example/join/{}", table.code),
        "TZOFFSETTO:+0100",
    ] {
        assert!(file.split("\r\n").any(|written| written == line), "{line} in {file}");
    }
}
