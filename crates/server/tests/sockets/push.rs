//! Web Push, against a mock push service on loopback.

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering::SeqCst};

use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use parlor_server::{Options, Push, TableTimings};
use parlor_store::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use web_push_native::p256::SecretKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use crate::rig::*;

const PATH: &str = "/api/profile/push";
const AUTH: [u8; 16] = [3; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

struct Service {
    origin: String,
    status: Arc<AtomicU16>,
    posts: mpsc::UnboundedReceiver<(HeaderMap, Bytes)>,
}

impl Service {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (status, (post, posts)) = (Arc::new(AtomicU16::new(201)), mpsc::unbounded_channel());
        let answer = status.clone();
        let routes = Router::new().fallback(async move |headers: HeaderMap, body: Bytes| {
            let status = StatusCode::from_u16(answer.load(SeqCst)).unwrap();
            post.send((headers, body)).unwrap();
            let reason = if status == 400 { "BadWebPushTopic" } else { "Shutdown" };
            (
                status,
                [("location", "/elsewhere"), ("retry-after", "0")],
                axum::Json(json!({"reason": reason})),
            )
        });
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { origin, status, posts }
    }

    fn options(&self) -> Options {
        let push = Push {
            contact: "mailto:host@example.org".parse().unwrap(),
            hosts: vec![self.origin.parse().unwrap()],
        };
        Options {
            push: Some(push),
            ..timed_tables(TableTimings { push: SOON, ..TableTimings::default() })
        }
    }

    fn subscription(&self) -> Value {
        let key = BASE64.encode(browser_key().public_key().to_encoded_point(false));
        json!({"endpoint": format!("{}/send/1", self.origin), "expirationTime": null, "keys": {"p256dh": key, "auth": BASE64.encode(AUTH)}})
    }

    async fn next(&mut self) -> (HeaderMap, Value) {
        let (headers, body) = timeout(PATIENCE, self.posts.recv()).await.unwrap().unwrap();
        let plain = web_push_native::decrypt(body.to_vec(), &browser_key(), &AUTH.into()).unwrap();
        (headers, serde_json::from_slice(&plain).unwrap())
    }

    async fn stays_quiet(&mut self) {
        sleep(8 * SOON).await;
        assert!(self.posts.is_empty());
    }

    /// A is on turn, and B has subscribed and gone.
    async fn table(&self) -> (Parlor, Table) {
        let (parlor, mut table) =
            Parlor::playing_with(self.options(), json!({}), &to_draw(&["R1 G3", "R2 G4"])).await;
        assert_eq!(subscribe(&parlor, &table.people[1], &self.subscription()).await.0, 200);
        table.hang_up(1).await;
        (parlor, table)
    }
}

async fn subscribe(parlor: &Parlor, person: &Person, subscription: &Value) -> Answer {
    parlor.send(parlor.request(person, Method::PUT, PATH).json(subscription)).await
}

async fn take_turn(tab: &mut Tab, card: &str) {
    tab.act(draw()).await.unwrap();
    tab.act(discard(card)).await.unwrap();
}

#[tokio::test]
async fn an_absent_player_gets_one_signed_push_for_each_turn() {
    let mut service = Service::start().await;
    let (parlor, mut table) = service.table().await;
    let key = parlor.get(&table.people[1], PATH).await.1["key"].as_str().unwrap().to_owned();
    service.stays_quiet().await;
    take_turn(&mut table.tabs[0], "R1").await;
    // The push is sent though the table has emptied.
    table.tabs.clear();

    let (headers, note) = service.next().await;
    assert_eq!((&note["game"], &note["from"]), (&json!("level10"), &json!("A")));
    assert_eq!(note["url"], format!("/join/{}", table.code));
    assert_eq!([&headers["content-encoding"], &headers["ttl"]], ["aes128gcm", "604800"]);
    let (token, signer) =
        headers["authorization"].to_str().unwrap()["vapid t=".len()..].split_once(", k=").unwrap();
    assert_eq!(signer, key);
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let [signer, signature] = [signer, signature].map(|part| BASE64.decode(part).unwrap());
    // By another implementation than the one that signed it.
    UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, signer)
        .verify(signed.as_bytes(), &signature)
        .unwrap();
    let [header, claims] = <[&str; 2]>::from(signed.split_once('.').unwrap())
        .map(|part| serde_json::from_slice::<Value>(&BASE64.decode(part).unwrap()).unwrap());
    assert_eq!(
        [&header["alg"], &claims["sub"], &claims["aud"]],
        ["ES256", "mailto:host@example.org", "http://127.0.0.1"]
    );
    assert!((1..24 * 60 * 60).contains(&(claims["exp"].as_i64().unwrap() - Timestamp::now().0)));

    let parlor = parlor.crash_and_restart(service.options()).await;
    assert_eq!(parlor.get(&table.people[1], PATH).await.1, json!({"key": key, "subscribed": true}));
    let mut host = parlor.open(&table.people[0], &table.code).await;
    service.stays_quiet().await;
    take_turn(&mut parlor.open(&table.people[1], &table.code).await, "R2").await;
    host.until(|tab| tab.seq() == 4).await;
    take_turn(&mut host, "G3").await;
    let (earlier, note) = service.next().await;
    assert_eq!(json!([note["from"], note["nudged"]]), json!(["A", false]));
    host.send(json!({"type": "nudge", "key": 1})).await;
    let (later, note) = service.next().await;
    assert_eq!(json!([note["from"], note["nudged"]]), json!(["A", true]));
    assert_eq!(
        [&later["authorization"], &later["topic"]],
        [&earlier["authorization"], &headers["topic"]]
    );
    host.until(|tab| tab.each("nudge_in")[1].is_number()).await;
}

#[tokio::test]
async fn a_companions_turn_is_pushed_to_the_phone_that_they_play_on() {
    let mut service = Service::start().await;
    let parlor =
        Parlor::start(dealing(&to_draw(&["R1 G3", "R2 G4", "R3 G5"])), service.options()).await;
    let mut table = parlor.lobby("level10", json!({}), 2).await;
    table.tabs[1].obeyed(json!({"type": "add_companion", "name": "Max"})).await;
    subscribe(&parlor, &table.people[1], &service.subscription()).await;
    table.start().await;
    take_turn(&mut table.tabs[0], "R1").await;
    table.tabs[1].obeyed(json!({"type": "hold", "seat": 1})).await;
    take_turn(&mut table.tabs[1], "R2").await;
    table.hang_up(1).await;
    assert_eq!(service.next().await.1["player"], "Max");
}

#[tokio::test]
async fn a_service_that_refuses_the_topic_is_sent_the_message_without_one() {
    let mut service = Service::start().await;
    service.status.store(400, SeqCst);
    let (_parlor, mut table) = service.table().await;
    take_turn(&mut table.tabs[0], "R1").await;
    assert_eq!(service.next().await.0["topic"].len(), 32);
    assert!(!service.next().await.0.contains_key("topic"));
}

#[tokio::test]
async fn resuming_a_match_on_another_day_tells_whoever_it_waits_for() {
    let mut service = Service::start().await;
    let (parlor, mut table) = service.table().await;
    let _still_here = parlor.open(&table.people[1], &table.code).await;
    take_turn(&mut table.tabs[0], "R1").await;
    table.tabs[0].send(json!({"type": "pause", "paused": true})).await;
    table.tabs[0].catch_up().await;

    let parlor = parlor.crash_and_restart(service.options()).await;
    let mut host = parlor.open(&table.people[0], &table.code).await;
    service.stays_quiet().await;
    host.send(json!({"type": "pause", "paused": false})).await;
    assert_eq!(service.next().await.1["from"], "A");
}

#[tokio::test]
async fn a_subscription_is_dropped_when_it_is_gone_and_kept_through_other_failures() {
    for (status, attempts, is_kept) in [
        (410, 1, false),
        (404, 1, false),
        (503, 3, true),
        (429, 3, true),
        (403, 1, true),
        (307, 1, true),
    ] {
        let mut service = Service::start().await;
        service.status.store(status, SeqCst);
        let (parlor, mut table) = service.table().await;
        take_turn(&mut table.tabs[0], "R1").await;
        for _ in 0..attempts {
            service.next().await;
        }
        service.stays_quiet().await;
        eventually(async || parlor.get(&table.people[1], PATH).await.1["subscribed"] == is_kept)
            .await;
    }
}

#[tokio::test]
async fn other_hosts_and_bad_keys_are_refused_and_so_is_everything_while_push_is_off() {
    let (service, unlisted) = (Service::start().await, Service::start().await);
    let parlor = Parlor::start(parlor_games::catalog(), service.options()).await;
    let person = parlor.person("A").await;
    assert_eq!(
        subscribe(&parlor, &person, &unlisted.subscription()).await.refusal(),
        (400, "bad_push_endpoint")
    );
    for key in ["auth", "p256dh"] {
        let mut short = service.subscription();
        short["keys"][key] = json!("AAAA");
        assert_eq!(subscribe(&parlor, &person, &short).await.refusal(), (400, "bad_push_keys"));
    }
    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(parlor.get(&person, PATH).await.1, json!({"key": null, "subscribed": false}));
    assert_eq!(
        subscribe(&parlor, &person, &service.subscription()).await.refusal(),
        (400, "push_off")
    );
}

#[tokio::test]
async fn with_nobody_connected_bots_play_until_a_person_is_awaited_who_is_then_told() {
    let mut service = Service::start().await;
    // A stand-in or the timer would move at once, if game time went on.
    let timings = TableTimings {
        push: SOON,
        stand_in: 10 * SOON,
        linger: 2 * SOON,
        ..TableTimings::default()
    };
    let options =
        Options { bot_delay: 4 * SOON, push: service.options().push, ..timed_tables(timings) };
    let parlor =
        Parlor::start(dealing(&to_draw(&["R1 G3", "R2 G4 B9", "R5 G6 B8"])), options).await;
    let mut table = parlor.lobby("level10", json!({}), 1).await;
    subscribe(&parlor, &table.people[0], &service.subscription()).await;
    for _ in 0..2 {
        table.tabs[0].change(json!({"type": "add_bot"})).await;
    }
    table.start().await;
    take_turn(&mut table.tabs.remove(0), "R1").await;

    assert_eq!(service.next().await.1["from"], json!(null));
    sleep(12 * SOON).await;
    eventually(async || parlor.nodes().all(|node| node.census().tables == 0)).await;
    let back = parlor.open(&table.people[0], &table.code).await;
    assert_eq!((&back.view["acted"], &back.view["awaiting"]), (&json!(2), &json!([0])));
    assert!(back.seq() > 2 && back.view["stood_in"].is_null());
}

#[tokio::test]
async fn regulars_are_told_of_a_game_night_when_it_is_set_and_an_hour_before() {
    let mut service = Service::start().await;
    let mut options = service.options();
    options.timings.sweep = SOON;
    let parlor = Parlor::start(parlor_games::catalog(), options.clone()).await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    subscribe(&parlor, &table.people[1], &service.subscription()).await;
    table.hang_up(1).await;
    let at = jiff::Timestamp::from_second(Timestamp::now().0 + 150 * 60).unwrap();
    let night = json!({"at": at.strftime("%FT%R").to_string(), "zone": "UTC", "weekly": true});
    table.tabs[0].obeyed(json!({"type": "set_night", "night": night})).await;
    let note = service.next().await.1;
    assert_eq!(note["at"], at.as_second() / 60 * 60);
    assert_eq!(note["url"], format!("/join/{}", table.code));

    let mut parlor = parlor;
    for (hours, is_told) in [(1, false), (1, true), (7 * 24, true), (7 * 24 + 3, false)] {
        parlor = parlor.later(hours, &mut table).await.crash_and_restart(options.clone()).await;
        if is_told {
            service.next().await;
        }
        service.stays_quiet().await;
    }
}
