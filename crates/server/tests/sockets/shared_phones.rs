//! Several people on one phone. `crates/table/tests/waits` has what goes by the clock.

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::*;

fn add(name: &str) -> Value {
    json!({"type": "add_companion", "name": name})
}

fn hold(seat: impl Into<Option<u64>>) -> Value {
    json!({"type": "hold", "seat": seat.into()})
}

fn share(key: u32, shared: bool) -> Value {
    json!({"type": "share_phone", "key": key, "shared": shared})
}

fn regulars(tab: &Tab, field: &str) -> Value {
    tab.table["regulars"].as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

/// A and B have phones, and Max has seat and key 2, on A's.
async fn family(parlor: &Parlor, game: &str, settings: Value) -> Table {
    let mut table = parlor.lobby(game, settings, 2).await;
    table.tabs[0].obeyed(add("Max")).await;
    table.tabs[1].catch_up().await;
    table
}

async fn playing() -> (Parlor, Table) {
    let parlor = Parlor::start(dealing(&holding(&["R1 R2", "G1 G2", "B1 B2"])), options()).await;
    let mut table = family(&parlor, "level10", json!({})).await;
    table.start().await;
    (parlor, table)
}

/// Passes the phone to each who is awaited, and sends their first action.
async fn play_for_everyone(tab: &mut Tab) {
    while tab.view["outcome"].is_null() {
        let next = tab.view["awaiting"][0].as_u64();
        if tab.view["seat"].as_u64() != next {
            tab.obeyed(hold(next)).await;
        }
        let action = tab.view["actions"][0].clone();
        // The rules may make a forced move first.
        if !action.is_null() {
            let _ = tab.act(action).await;
        }
    }
}

#[tokio::test]
async fn a_whole_family_plays_every_game_on_one_phone_and_each_has_standings() {
    let level10 = json!({"levels": [1], "advance": "always", "tie": "shared"});
    for (game, settings, added) in [
        ("level10", level10, 2),
        ("uno", json!({}), 3),
        ("uno-flip", json!({}), 1),
        ("conversation", json!({}), 1),
        ("scenarios", json!({"rounds": 1}), 2),
    ] {
        let parlor = Parlor::plain().await;
        let mut table = parlor.lobby(game, settings, 1).await;
        for name in ["Max", "Zoe", "Kit"].iter().take(added) {
            table.tabs[0].obeyed(add(name)).await;
        }
        table.start().await;
        play_for_everyone(&mut table.tabs[0]).await;
        let standings =
            parlor.get(&table.people[0], &format!("/api/tables/{}/standings", table.code)).await.1;
        let played: Vec<_> = standings["people"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one["played"].clone())
            .collect();
        assert_eq!(played, vec![json!(1); added + 1], "{game}");

        table.start().await;
        assert_eq!(table.tabs[0].view["seat"], Value::Null, "{game}");
    }
}

#[tokio::test]
async fn the_phone_is_sent_only_the_hand_of_whoever_holds_it() {
    let (parlor, mut table) = playing().await;
    let public = parlor.screen(&Person::default(), &table.code).await.game().clone();
    let [phone, other] = &mut table.tabs[..] else { panic!() };
    assert_eq!((&phone.view["sharing"], phone.game()), (&json!([0, 2]), &public));
    assert_eq!(phone.act(discard("R1")).await, Err("nobody_holds".into()));
    assert_eq!(phone.refused(hold(1)).await, "not_seated");
    assert_eq!(other.refused(hold(2)).await, "not_seated");
    assert_eq!(
        other.refused(json!({"type": "act", "seq": 0, "seat": 0, "action": discard("R1")})).await,
        "not_seated"
    );

    for (holder, hand) in [(Some(2), "B1 B2"), (None, ""), (Some(0), "R1 R2")] {
        phone.obeyed(hold(holder)).await;
        assert_eq!(phone.game()["hand"], cards(hand));
    }
    phone.act(discard("R1")).await.unwrap();
    let reloaded = parlor.open(&table.people[0], &table.code).await;
    assert_eq!(
        (&reloaded.view["seat"], &reloaded.view["may_take_back"]),
        (&Value::Null, &json!([0]))
    );

    // One tap answers for everyone else on the asker's phone.
    phone.obeyed(hold(None)).await;
    phone.obeyed(json!({"type": "take_back", "seat": 0})).await;
    assert_eq!(phone.table["take_back"]["awaiting"], json!([1, 2]));
    phone.obeyed(json!({"type": "answer_take_back", "approve": true})).await;
    assert_eq!(phone.table["take_back"]["awaiting"], json!([1]));
}

#[tokio::test]
async fn a_companion_takes_their_seat_and_profile_to_their_own_phone_in_the_middle_of_a_match() {
    let (parlor, mut table) = playing().await;
    table.tabs[0].obeyed(hold(2)).await;
    let path = format!("/api/tables/{}/companion/link?key=2", table.code);
    assert_eq!(
        parlor.post(&table.people[1], &path, json!({})).await.refusal(),
        (404, "unknown_person")
    );
    let secret = parlor.post(&table.people[0], &path, json!({})).await.1["secret"].clone();
    let max =
        parlor.signed_in(&format!("/api/transfers/{}", secret.as_str().unwrap()), json!({})).await;
    assert_eq!(parlor.post(&table.people[0], &path, json!({})).await.0, 404);
    assert_eq!(parlor.get(&max, "/api/profile/devices").await.1.as_array().unwrap().len(), 1);

    let own = parlor.open(&max, &table.code).await;
    assert_eq!(own.game()["hand"], cards("B1 B2"));
    table.tabs[0].until(|tab| tab.view["sharing"].is_null()).await;
    assert_eq!(table.tabs[0].game()["hand"], cards("R1 R2"));
    assert_eq!(table.tabs[0].refused(hold(2)).await, "not_seated");
    drop(own);
    table.tabs[0].until(|tab| tab.each("online")[2] == false).await;
    assert_eq!(table.tabs[0].refused(share(2, true)).await, "already_started");

    parlor.delete(&table.people[0], "/api/profile").await;
    assert_eq!(parlor.get(&max, "/api/profile").await.1["name"], "Max");
}

#[tokio::test]
async fn a_companion_can_also_tap_their_name_on_the_invitation_if_the_phones_owner_agrees() {
    let (parlor, mut table) = playing().await;
    let max = parlor.person("Max").await;
    let path = format!("/api/tables/{}", table.code);
    assert_eq!(parlor.get(&max, &path).await.1["away"], json!([{"key": 2, "name": "Max"}]));
    parlor.post(&max, &format!("{path}/claims"), json!({"key": 2})).await;
    table.tabs[0].until(|tab| tab.table["claims"] != json!([])).await;
    let id = table.tabs[0].table["claims"][0]["id"].clone();
    let yes = json!({"type": "answer_claim", "id": id, "approve": true});
    assert_eq!(table.tabs[1].refused(yes).await, "no_such_claim");
    assert_eq!(table.tabs[1].table["claims"], json!([]));
    table.tabs[0].obeyed(json!({"type": "answer_claim", "id": id, "approve": true})).await;
    assert_eq!(
        (&table.tabs[0].view["sharing"], &table.tabs[0].view["seat"]),
        (&Value::Null, &json!(0))
    );
    assert_eq!(parlor.open(&max, &table.code).await.game()["hand"], cards("B1 B2"));
}

#[tokio::test]
async fn weeks_later_they_come_with_that_phone_or_on_another_and_so_can_a_regular_who_forgot_theirs()
 {
    let parlor = Parlor::plain().await;
    let mut table = family(&parlor, "uno", json!({})).await;
    for again in ["Max", " max "] {
        table.tabs[0].obeyed(add(again)).await;
    }
    assert_eq!(table.tabs[0].refused(add(" ")).await, table.tabs[0].refused(add("")).await);
    assert_eq!(table.tabs[1].refused(share(2, true)).await, "player_present");
    assert_eq!(table.tabs[1].refused(share(2, false)).await, "not_on_your_phone");
    assert_eq!(
        table.tabs[0].refused(json!({"type": "set_keeper", "key": 2})).await,
        "no_own_phone"
    );

    let parlor = parlor.later(10, &mut table).await;
    let mut a = parlor.open(&table.people[0], &table.code).await;
    assert_eq!(
        (regulars(&a, "online"), &a.table["dealt_in"]),
        (json!([true, false, true]), &json!([0, 2]))
    );
    a.obeyed(share(1, true)).await;
    a.obeyed(share(2, false)).await;
    assert_eq!(
        (regulars(&a, "plays_on"), &a.table["dealt_in"]),
        (json!([null, 0, null]), &json!([0, 1]))
    );
    let path = format!("/api/tables/{}/companion/link?key=1", table.code);
    assert_eq!(parlor.post(&table.people[0], &path, json!({})).await.0, 404);

    drop(a);
    let parlor = parlor.later(10, &mut table).await;
    assert_eq!(parlor.open(&table.people[0], &table.code).await.table["dealt_in"], json!([0]));

    let mut b = parlor.open(&table.people[1], &table.code).await;
    b.obeyed(share(2, true)).await;
    b.obeyed(json!({"type": "deal_in", "key": 2, "dealt_in": false})).await;
    assert_eq!(regulars(&b, "plays_on"), json!([null, null, 1]));
    assert_eq!(regulars(&b, "sits_out"), json!([false, false, true]));
}

#[tokio::test]
async fn they_leave_with_whoever_brought_them_and_never_inherit_the_table() {
    let (parlor, mut table) = playing().await;
    table.tabs[1].obeyed(add("Zoe")).await;
    table.tabs[0].send(json!({"type": "leave"})).await;
    table.tabs[1].until(|tab| regulars(tab, "name") == json!(["B", "Zoe"])).await;
    assert_eq!([&table.tabs[1].table["host_key"], &table.tabs[1].table["keeper_key"]], [1, 1]);

    parlor.sit(&table.people[0], &table.code).await;
    let mut back = parlor.open(&table.people[0], &table.code).await;
    back.obeyed(add("Max")).await;
    assert_eq!(regulars(&back, "key"), json!([0, 1, 2, 3]));
    back.obeyed(share(2, false)).await;
    back.send(json!({"type": "leave"})).await;
    back.farewell().await;
    table.tabs[1].until(|tab| regulars(tab, "no_phone") == json!([null, true, true])).await;
    table.tabs[1].send(json!({"type": "leave"})).await;
    assert_eq!(table.tabs[1].farewell().await, "table_closed");
}

#[tokio::test]
async fn whoever_added_them_renames_and_erases_them_and_there_is_a_limit() {
    let parlor = Parlor::plain().await;
    let mut table = family(&parlor, "uno", json!({})).await;
    let path = format!("/api/tables/{}/companion?key=2", table.code);
    let rename =
        |person| parlor.request(person, Method::PUT, &path).json(&json!({"name": "Maximilian"}));
    assert_eq!(parlor.send(rename(&table.people[1])).await.0, 404);
    assert_eq!(parlor.delete(&table.people[1], &path).await.0, 404);
    parlor.send(rename(&table.people[0])).await;
    table.tabs[1].until(|tab| tab.each("name")[2] == "Maximilian").await;
    assert_eq!(
        parlor.get(&table.people[0], "/api/profile/data").await.1["companions"],
        json!(["Maximilian"])
    );
    assert_eq!(parlor.delete(&table.people[0], &path).await.0, 200);
    assert!(!parlor.stored_text().await.contains("Maximilian"));

    for number in 0..20 {
        table.tabs[0].obeyed(add(&format!("Cousin {number}"))).await;
    }
    assert_eq!(table.tabs[0].refused(add("One more")).await, "too_many_companions");
    table.tabs[0].obeyed(json!({"type": "lock", "locked": true})).await;
    assert_eq!(table.tabs[1].refused(add("Zoe")).await, "table_locked");
    parlor.delete(&table.people[0], "/api/profile").await;
    table.tabs[1].until(|tab| regulars(tab, "name") == json!(["B"])).await;
    assert!(!parlor.stored_text().await.contains("Cousin"));
}

#[tokio::test]
async fn a_campaigns_roster_changes_phones_between_sittings_and_whoever_is_sent_away_is_gone() {
    let parlor = Parlor::plain().await;
    let mut table = family(&parlor, "scenarios", json!({"mode": "campaign"})).await;
    table.start().await;
    table.tabs[0].obeyed(share(2, false)).await;
    assert_eq!(table.tabs[1].refused(share(2, true)).await, "already_started");
    table.tabs[0].obeyed(json!({"type": "end_sitting"})).await;
    table.tabs[1].obeyed(share(2, true)).await;
    assert_eq!(table.tabs[1].view["sharing"], json!([1, 2]));

    table.tabs[0].obeyed(json!({"type": "open_sitting"})).await;
    table.tabs[0].obeyed(json!({"type": "send_away", "key": 2})).await;
    table.tabs[1].until(|tab| tab.view["sharing"].is_null()).await;
    assert_eq!(table.tabs[1].refused(hold(2)).await, "not_seated");
}
