//! Bad input gets a code and a sentence, and changes nothing.

use parlor_server::Options;
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::*;

#[tokio::test]
async fn bad_requests_are_refused_in_the_api_format() {
    let parlor = Parlor::plain().await;
    let (ana, nobody) = (parlor.person("Ana").await, Person { cookie: "parlor=forged".into() });
    for (path, body, expected) in [
        ("/api/profile", json!({"name": "  "}), (400, "name_empty")),
        ("/api/profile", json!({"name": "x".repeat(25)}), (400, "name_too_long")),
        ("/api/profile", json!({"name": 7}), (400, "bad_request")),
        ("/api/profile", json!({"name": "x".repeat(70_000)}), (413, "too_large")),
        ("/api/tables", json!({"game": "chess"}), (400, "unknown_game")),
        (
            "/api/tables",
            json!({"game": "level10", "settings": {"tie": "duel"}}),
            (400, "bad_settings"),
        ),
        ("/api/tables", json!({"game": "level10", "settings": []}), (400, "bad_settings")),
        ("/api/tables/K7M4XP/seats", json!({}), (404, "unknown_table")),
        ("/api/tables/%ff/seats", json!({}), (404, "unknown_table")),
        ("/api/nothing", json!({}), (404, "not_found")),
        ("/api/address", json!({}), (405, "method_not_allowed")),
    ] {
        assert_eq!(parlor.post(&ana, path, body).await.refusal(), expected, "{path}");
    }
    let broken = parlor.request(&ana, Method::POST, "/api/profile").body("{\"name\":");
    assert_eq!(parlor.send(broken).await.refusal(), (400, "bad_json"));
    assert_eq!(
        parlor.post(&nobody, "/api/tables", json!({"game": "level10"})).await.refusal(),
        (401, "no_profile")
    );
    let home = parlor.get(&ana, "/api/profile").await.1;
    assert_eq!(json!([home["name"], home["tables"], home["teams"]]), json!(["Ana", [], []]));
}

#[tokio::test]
async fn a_seventh_seat_and_a_lone_start_are_refused() {
    let parlor = Parlor::plain().await;
    let mut lone = parlor.lobby("level10", json!({}), 1).await;
    assert_eq!(lone.tabs[0].refused(json!({"type": "start"})).await, "too_few_players");
    assert_eq!(
        lone.tabs[0].refused(json!({"type": "act", "seq": 0, "action": draw()})).await,
        "not_started"
    );

    let mut full = parlor.lobby("level10", json!({}), 6).await;
    assert_eq!(parlor.sit(&lone.people[0], &full.code).await.1.get("seat"), Some(&json!(null)));
    assert_eq!(full.tabs[0].refused(json!({"type": "add_bot"})).await, "table_full");
    assert_eq!(parlor.sit(&full.people[5], &full.code).await.1["seat"], 5);
}

#[tokio::test]
async fn bad_messages_leave_the_socket_open_and_the_match_as_it_was() {
    let (parlor, mut table) = Parlor::playing(json!({}), &holding(&["R1 R2", "G1"])).await;
    let tab = &mut table.tabs[0];
    let act = |seq, action| {
        Message::text(json!({"type": "act", "seq": seq, "action": action}).to_string())
    };
    for (frame, code) in [
        (Message::text("{\"type\":"), "bad_json"),
        (Message::text("[".repeat(10_000)), "too_deep"),
        (Message::binary(vec![1, 2]), "bad_json"),
        (Message::text("x".repeat(20_000)), "too_large"),
        (Message::text(r#"{"type": "dance"}"#), "bad_request"),
        (Message::text(r#"{"type": "ask", "id": 1, "question": 5}"#), "bad_question"),
        (act(-1, draw()), "bad_request"),
        (act(9, discard("R1")), "unknown_seq"),
        (act(0, json!({"type": "cheat"})), "bad_action"),
        (act(0, discard("R13")), "bad_action"),
        (act(0, discard("G1")), "card_not_held"),
        (act(0, draw()), "already_drawn"),
    ] {
        tab.send_frame(frame).await;
        assert_eq!(tab.refusal().await, code);
    }
    assert_eq!(table.act(1, draw()).await, Err("not_your_turn".into()));
    assert_eq!(parlor.open(&table.people[0], &table.code).await.game(), table.tabs[0].game());
    assert_eq!(table.act(0, discard("R1")).await, Ok(()));
}

#[tokio::test]
async fn another_sites_page_is_refused_and_the_cookie_suits_the_scheme() {
    let parlor = Parlor::plain().await;
    let from = |origin: &str| {
        let request = parlor.request(&Person::default(), Method::POST, "/api/profile");
        request.header("host", "parlor.test").header("origin", origin).json(&json!({"name": "Ana"}))
    };
    for origin in
        ["http://other.test", "http://parlor.test:81", "http://parlor.test.other.test", "null"]
    {
        assert_eq!(parlor.send(from(origin)).await.refusal(), (403, "bad_origin"));
    }
    for (origin, secure) in [("http://parlor.test", false), ("https://parlor.test", true)] {
        let response = from(origin).send().await.unwrap();
        let cookie = response.headers()["set-cookie"].to_str().unwrap();
        assert_eq!((cookie.contains("HttpOnly"), cookie.contains("Secure")), (true, secure));
    }
    let socket = parlor.request(&Person::default(), Method::GET, "/api/tables/K7M4XP/socket");
    assert_eq!(
        parlor.send(socket.header("origin", "http://other.test")).await.refusal(),
        (403, "bad_origin")
    );
}

#[tokio::test]
async fn floods_are_refused_by_name() {
    let parlor =
        Parlor::alone(parlor_games::catalog(), Options { rate_limits: true, ..options() }).await;
    let mut table = parlor.lobby("level10", json!({}), 1).await;
    let (guesser, real) = (parlor.person("Guesser").await, format!("/api/tables/{}", table.code));
    let mut guesses = 0;
    while parlor.get(&guesser, &real).await.0 == 200 {
        parlor.sit(&guesser, "K7M4XP").await.refusal();
        guesses += 1;
        assert!(guesses < 1000, "a guesser can still tell a real code from a wrong one");
    }
    assert!(guesses >= 30);
    assert_eq!(parlor.get(&table.people[0], &real).await.0, 200);

    for _ in 0..120 {
        table.tabs[0].send(json!({"type": "ping"})).await;
    }
    assert_eq!(table.tabs[0].refusal().await, "rate_limited");
    assert!(table.tabs[0].heard.iter().filter(|message| message["type"] == "pong").count() >= 60);
}
