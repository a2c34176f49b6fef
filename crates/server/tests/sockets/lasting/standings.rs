//! A season.

use parlor_server::{Options, Timings};
use parlor_store::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};

use super::each;
use crate::rig::*;

fn lines(standings: &Value, fields: &[&str]) -> Value {
    let people = standings["people"].as_array().unwrap().iter();
    people
        .map(|person| fields.iter().map(|&field| person[field].clone()).collect::<Value>())
        .collect()
}

#[tokio::test]
async fn each_kind_of_result_counts_as_the_page_explains() {
    let parlor = Parlor::plain().await;
    let table = parlor.lobby("uno", json!({}), 3).await;
    // Days ago, the game, and [key, place, won, partnership, left] for each seat.
    let results = [
        // A bot takes a place.
        (14, "uno", "[[0,2,false,null,false],[1,3,false,null,false],[null,1,true,null,false]]"),
        // Partners both win, and are not compared. Nor are losing partners.
        (
            7,
            "uno",
            "[[0,1,true,0,false],[1,4,false,1,false],[null,1,true,0,false],[2,3,false,1,false]]",
        ),
        // A cooperative win has no places.
        (0, "conversation", "[[0,1,true,null,false],[1,1,true,null,false]]"),
        // A leaver comes last, even if their side wins.
        (
            0,
            "uno",
            "[[0,1,true,0,true],[null,1,true,0,false],[1,3,false,1,false],[null,3,false,1,false]]",
        ),
        // A shared win is a win for each.
        (0, "level10", "[[1,1,true,null,false],[2,1,true,null,false],[0,3,false,null,false]]"),
    ];
    for (number, (days, game, placings)) in results.into_iter().enumerate() {
        let at = Timestamp::now().0 - days * 86_400;
        parlor.database.run(&format!(
            "INSERT INTO results SELECT id, {number}, 1, '{game}', {at}, '{placings}' FROM tables"
        ));
    }
    let fields = [
        "name",
        "rank",
        "played",
        "wins",
        "average_place",
        "streak",
        "best_streak",
        "wins_by_evening",
    ];
    let season = parlor.standings(&table, "").await;
    assert_eq!(
        lines(&season, &fields),
        json!([
            ["A", 1, 5, 2, 2.5, 0, 2, [0, 1, 2]],
            ["B", 2, 5, 2, 2.75, 1, 1, [0, 0, 2]],
            ["C", 3, 2, 1, 2.0, 1, 1, [0, 0, 1]],
        ])
    );
    assert_eq!(season["people"][1]["head_to_head"], json!([{"key": 0, "ahead": 2, "behind": 2}]));
    let brief =
        async |query| lines(&parlor.standings(&table, query).await, &["name", "played", "wins"]);
    assert_eq!(brief("?period=tonight").await, json!([["B", 3, 2], ["C", 1, 1], ["A", 3, 1]]));
    assert_eq!(brief("?game=conversation").await, json!([["A", 1, 1], ["B", 1, 1], ["C", 0, 0]]));
    let path = format!("/api/tables/{}/standings", table.code);
    for (query, refusal) in [
        ("?game=chess", (400, "unknown_game")),
        ("?season=2", (404, "not_found")),
        ("?period=ever", (400, "bad_request")),
    ] {
        assert_eq!(
            parlor.get(&table.people[0], &format!("{path}{query}")).await.refusal(),
            refusal
        );
    }
}

#[tokio::test]
async fn an_evening_has_a_recap_and_a_closed_season_keeps_its_standings() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    let mut screen = parlor.screen(&Person::default(), &table.code).await;
    table.obey(0, json!({"type": "show_recap", "shown": true})).await;
    screen.until(|tab| tab.table["recap"]["period"] == "tonight").await;
    assert_eq!(lines(&screen.table["recap"], &["name", "wins"]), json!([["A", 1], ["B", 0]]));

    let close = json!({"type": "close_season", "season": 1});
    table.obey(0, close.clone()).await;
    assert_eq!([&table.tabs[1].table["season"], &table.tabs[1].table["recap"]["season"]], [2, 1]);
    assert_eq!(table.tabs[0].refused(close).await, "season_closed");
    assert_eq!(
        table.tabs[0].refused(json!({"type": "close_season", "season": 2})).await,
        "no_results"
    );
    table.play().await;
    assert!(table.tabs[1].table["recap"].is_null());

    let parlor = parlor.later(7 * 24, &mut table).await;
    for (query, matches) in
        [("", 1), ("?season=1", 1), ("?period=all_time", 2), ("?period=tonight", 0)]
    {
        let standings = parlor.standings(&table, query).await;
        assert_eq!(standings["people"][0]["wins"], matches, "{query}");
        assert_eq!(each(&standings["past_seasons"], "champions"), json!([["A"]]));
    }
}

#[tokio::test]
async fn results_outlast_leaving_and_old_matches_but_not_the_profile() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    let winner = table.people.remove(0);
    table.tabs[0].send(json!({"type": "leave"})).await;
    table.tabs.remove(0).farewell().await;
    table.obey(0, json!({"type": "reopen"})).await;
    let forgetful = Options {
        keep_matches: Some(std::time::Duration::ZERO),
        ..timed(Timings { sweep: SOON, ..Timings::default() })
    };
    let parlor = parlor.crash_and_restart(forgetful).await;
    eventually(async || parlor.get(&winner, "/api/matches").await.1["matches"] == json!([])).await;
    let fields = ["name", "played", "wins", "left"];
    assert_eq!(
        lines(&parlor.standings(&table, "").await, &fields),
        json!([["A", 1, 1, true], ["B", 1, 0, false]])
    );

    parlor.sit(&winner, &table.code).await;
    assert_eq!(
        each(&parlor.open(&winner, &table.code).await.table["regulars"], "wins"),
        json!([1, 0])
    );
    assert_eq!(parlor.get(&winner, "/api/profile/data").await.1["results"][0]["won"], true);
    parlor.send(parlor.request(&winner, Method::DELETE, "/api/profile")).await;
    assert_eq!(
        lines(&parlor.standings(&table, "").await, &["name", "average_place"]),
        json!([["B", 2.0]])
    );
}

#[tokio::test]
async fn someone_who_leaves_their_partner_to_a_bot_is_counted_as_a_leaver() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("conversation", json!({}), 2).await;
    table.start().await;
    table.obey(1, json!({"type": "deal_in", "key": 1, "dealt_in": false})).await;
    assert!(table.tabs[1].view["seat"].is_null());
    table.play_to_the_end().await;
    let results = parlor.get(&table.people[1], "/api/profile/data").await.1["results"].take();
    assert_eq!(
        [each(&results, "left_early"), each(&results, "won")],
        [json!([true]), json!([false])]
    );
}

#[tokio::test]
async fn results_download_as_csv_in_which_a_name_stays_text() {
    let (parlor, table) = Parlor::after_a_match(2).await;
    for (person, name) in table.people.iter().zip(["=1+1", "Zoë \"Z\";=2,"]) {
        parlor.post(person, "/api/profile", json!({"name": name})).await;
    }
    parlor.database.run("UPDATE results SET finished_at = 1798761600");
    let path = format!("/api/tables/{}/results.csv", table.code);
    let file = parlor
        .request(&table.people[1], Method::GET, &path)
        .send()
        .await
        .unwrap()
        .bytes()
        .await
        .unwrap();
    assert_eq!(
        std::str::from_utf8(&file).unwrap().split("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}\"name\",\"match\",\"finished_at\",\"season\",\"game\",\"players\",\"place\",\"won\",\"left_early\"",
            r#""'=1+1",1,"2027-01-01T00:00:00Z",1,"level10",2,1,1,0"#,
            r#""Zoë ""Z"";'=2,",1,"2027-01-01T00:00:00Z",1,"level10",2,2,0,0"#,
            "",
        ]
    );
}
