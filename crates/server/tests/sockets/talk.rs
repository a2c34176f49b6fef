//! Chat, reactions, and the signalling of voice.

use parlor_server::{Options, Relays};
use serde_json::{Value, json};

use crate::rig::*;

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

fn react(reaction: &str) -> Value {
    json!({"type": "react", "reaction": reaction})
}

fn signal(to: &Value) -> Value {
    json!({"type": "signal", "to": to, "data": {"sdp": "v=0"}})
}

async fn join_voice(tab: &mut Tab) -> Value {
    tab.send(json!({"type": "voice", "on": true})).await;
    voice_where(tab, |voice| !voice["you"].is_null()).await
}

async fn voice_where(tab: &mut Tab, holds: impl Fn(&Value) -> bool) -> Value {
    loop {
        let voice = tab.next("voice").await;
        if holds(&voice) {
            return voice;
        }
    }
}

#[tokio::test]
async fn chat_runs_from_the_lobby_past_the_match_and_reactions_reach_the_screen() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({"scoring": "single"}), 2).await;
    let mut screen = parlor.screen(&table.people[0], &table.code).await;
    table.tabs[0].send(chat("<b>Hi</b>")).await;
    table.tabs[1].send(react("laugh")).await;
    assert_eq!(
        screen.next("reaction").await,
        json!({"type": "reaction", "key": 1, "reaction": "laugh"})
    );
    assert_eq!(table.tabs[1].refused(react("circle")).await, "bad_request");
    assert_eq!(table.tabs[1].refused(chat(&"x".repeat(281))).await, "chat_too_long");
    for message in
        [chat("Boo"), react("wow"), json!({"type": "start"}), json!({"type": "voice", "on": true})]
    {
        assert_eq!(screen.refused(message).await, "not_seated");
    }
    assert!(screen.heard_of("chat").is_empty());

    table.start().await;
    table.play_to_the_end().await;
    let parlor = parlor.crash_and_restart(options()).await;
    let back = parlor.open(&table.people[1], &table.code).await;
    assert_eq!(
        back.heard_of("chat")[0]["lines"],
        json!([{"number": 0, "key": 0, "name": "A", "text": "<b>Hi</b>"}])
    );
}

#[tokio::test]
async fn a_conversation_allows_only_reactions_and_a_secret_choice_not_even_those() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("conversation", json!({}), 2).await;
    table.start().await;
    table.tabs[0].send(chat("Which deck?")).await;
    table.tabs[1].next("chat").await;
    for seat in 0..2 {
        table.act(seat, table.tabs[seat].view["actions"][0].clone()).await.unwrap();
    }
    assert_eq!(table.tabs[0].view["speech"], "reactions");
    assert_eq!(table.tabs[0].refused(chat("I hold a circle")).await, "chat_closed");
    table.tabs[0].send(react("hmm")).await;
    assert_eq!(table.tabs[1].next("reaction").await["reaction"], "hmm");

    let mut table = parlor.lobby("scenarios", json!({}), 2).await;
    table.start().await;
    assert_eq!(table.tabs[0].refused(react("hmm")).await, "chat_closed");
}

#[tokio::test]
async fn signals_pass_only_between_those_in_one_tables_call() {
    let parlor = Parlor::plain().await;
    let (mut table, mut elsewhere) =
        (parlor.lobby("uno", json!({}), 3).await, parlor.lobby("uno", json!({}), 4).await);
    let outsider = join_voice(&mut elsewhere.tabs[3]).await["you"].clone();
    let a = join_voice(&mut table.tabs[0]).await;
    let b = join_voice(&mut table.tabs[1]).await;
    assert_eq!(a["routes"], json!({"ice_servers": [], "relay_only": false}));

    table.tabs[0].send(signal(&b["you"])).await;
    assert_eq!(
        table.tabs[1].next("signal").await,
        json!({"type": "signal", "from": a["you"], "data": {"sdp": "v=0"}})
    );
    for to in [&outsider, &a["you"], &json!(3)] {
        assert_eq!(table.tabs[0].refused(signal(to)).await, "no_such_peer");
    }
    assert_eq!(table.tabs[2].refused(signal(&a["you"])).await, "not_in_voice");
    assert!(table.tabs[2].heard_of("voice").iter().all(|voice| voice["routes"].is_null()));
    elsewhere.tabs[3].catch_up().await;
    assert!(elsewhere.tabs[3].heard_of("signal").is_empty());
}

#[tokio::test]
async fn the_call_follows_a_person_to_their_newest_tab_and_drops_a_closed_one() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    join_voice(&mut table.tabs[1]).await;
    let mut newer = parlor.open(&table.people[1], &table.code).await;
    let id = join_voice(&mut newer).await["you"].clone();
    let voice = voice_where(&mut table.tabs[1], |voice| voice["you"].is_null()).await;
    assert_eq!(voice["peers"], json!([{"id": id, "key": 1, "muted": false, "through": null}]));
    newer.send(json!({"type": "voice", "on": true, "muted": true})).await;
    voice_where(&mut table.tabs[0], |voice| voice["peers"][0]["muted"] == true).await;
    drop(newer);
    voice_where(&mut table.tabs[0], |voice| voice["peers"] == json!([])).await;
}

#[tokio::test]
async fn a_turn_credential_expires_and_the_secret_is_never_sent() {
    let relays = Relays {
        turn: vec!["turn:turn.example.org".into()],
        secret: "open sesame".into(),
        ..Relays::default()
    };
    let parlor = Parlor::start(parlor_games::catalog(), Options { relays, ..options() }).await;
    let mut table = parlor.lobby("uno", json!({}), 1).await;
    let server = &join_voice(&mut table.tabs[0]).await["routes"]["ice_servers"][0];
    let expiry: i64 =
        server["username"].as_str().unwrap().split(':').next().unwrap().parse().unwrap();
    assert!((3000..=3600).contains(&(expiry - parlor_store::Timestamp::now().0)));
    assert!(!json!(table.tabs[0].heard).to_string().contains("sesame"));
}
