//! Coming back with no cookie, as everyone does at a new address.

use super::*;

impl Parlor {
    /// Someone with no cookie gives a name at a guarded table, and the first tab says that it is them.
    async fn return_as(&self, name: &str, table: &mut Table) -> Person {
        let person = self.person(name).await;
        assert_eq!(self.sit(&person, &table.code).await.refusal(), (403, "not_let_in"));
        table.tabs[0].catch_up().await;
        let asker = table.tabs[0].table["newcomers"][0].clone();
        let yes =
            json!({"type": "let_in", "id": asker["id"], "approve": true, "key": asker["namesake"]});
        table.obey(0, yes).await;
        person
    }
}

#[tokio::test]
async fn at_a_guarded_table_a_name_and_one_yes_bring_a_place_back_week_after_week() {
    let (mut parlor, mut table) = Parlor::after_a_match(3).await;
    let owner = table.people.remove(0);
    let (cy, key) =
        (table.people.remove(1), parlor.post(&owner, "/api/profile/key", json!({})).await.1);
    for _ in 0..3 {
        parlor = parlor.later(7 * 24, &mut table).await;
        parlor.return_to(&mut table).await;
        for (name, key) in [("A", 0), ("c", 2)] {
            let back = parlor.return_as(name, &mut table).await;
            assert_eq!(parlor.open(&back, &table.code).await.table["your_key"], key);
        }
    }
    let people = parlor.standings(&table, "").await["people"].take();
    assert_eq!(each(&people, "name"), json!(["A", "B", "c", "A (2)"]));
    assert_eq!(each(&people, "wins"), json!([1, 0, 0, 0]));

    // Those who first had the places need no yes: by key at a new address, or by cookie at the old one.
    parlor = parlor.later(7 * 24, &mut table).await;
    let owner = parlor.signed_in("/api/sign-in", key).await;
    assert_eq!(
        parlor.get(&owner, "/api/profile").await.1["tables"][0]["players"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    assert_eq!(parlor.sit(&cy, &table.code).await.0, 200);
    let own = parlor.open(&owner, &table.code).await.table;
    assert_eq!([&own["your_key"], &own["keeper_key"]], [0, 0]);
    assert_eq!(each(&own["regulars"], "name"), json!(["A", "B", "C"]));
}

#[tokio::test]
async fn someone_who_was_wrongly_given_a_place_cannot_take_it_again() {
    let (parlor, mut table) = Parlor::after_a_match(3).await;
    let parlor = parlor.later(48, &mut table).await;
    let ben = table.people.remove(1);
    parlor.return_to(&mut table).await;
    let chancer = parlor.return_as("B", &mut table).await;
    let key = parlor.post(&chancer, "/api/profile/key", json!({})).await.1;
    assert_eq!(parlor.sit(&ben, &table.code).await.0, 200);
    let chancer = parlor.signed_in("/api/sign-in", key).await;
    assert_eq!(parlor.sit(&chancer, &table.code).await.refusal(), (403, "not_let_in"));

    // One who stops asking is no longer shown, and a regular cannot say yes to themselves.
    let claims = format!("/api/tables/{}/claims", table.code);
    parlor.send(parlor.request(&chancer, reqwest::Method::DELETE, &claims)).await;
    let mut own = parlor.open(&ben, &table.code).await;
    assert_eq!(own.table["newcomers"], json!([]));
    table.tabs.remove(0);
    eventually(async || parlor.post(&ben, &claims, json!({"key": 0})).await.0 == 200).await;
    table.tabs[0].catch_up().await;
    let yes = json!({"type": "answer_claim", "id": table.tabs[0].table["claims"][0]["id"], "approve": true});
    assert_eq!(own.refused(yes).await, "no_such_claim");
}

#[tokio::test]
async fn nobody_is_taken_for_a_regular_who_is_here() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    let parlor = parlor.later(48, &mut table).await;
    parlor.return_to(&mut table).await;
    parlor.sit(&parlor.person("B").await, &table.code).await;
    table.tabs[0].catch_up().await;
    let asker = table.tabs[0].table["newcomers"][0].clone();
    assert_eq!(asker["namesake"], Value::Null);
    let yes = json!({"type": "let_in", "id": asker["id"], "approve": true, "key": 1});
    assert_eq!(table.tabs[0].refused(yes).await, "player_present");
}

#[tokio::test]
async fn a_yes_gives_no_ownership_even_on_the_first_evening() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 3).await;
    table.tabs.remove(0);
    let (asker, claims) = (parlor.person("A").await, format!("/api/tables/{}/claims", table.code));
    eventually(async || parlor.post(&asker, &claims, json!({"key": 0})).await.0 == 200).await;
    table.tabs[1].catch_up().await;
    table.obey(1, json!({"type": "answer_claim", "id": table.tabs[1].table["claims"][0]["id"], "approve": true})).await;
    let mut back = parlor.open(&asker, &table.code).await;
    assert_eq!(back.table["your_key"], 0);
    assert_eq!(back.refused(json!({"type": "close"})).await, "not_owner");
}
