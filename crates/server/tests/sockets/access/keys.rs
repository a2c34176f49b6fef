use super::*;

async fn new_key(parlor: &Parlor, person: &Person) -> String {
    parlor.post(person, "/api/profile/key", json!({})).await.1["key"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_key_signs_in_however_it_is_typed_until_it_is_replaced_or_erased() {
    let (parlor, table) = Parlor::playing(json!({}), &to_draw(&["R1 G7", "R2"])).await;
    let (ana, nobody) = (&table.people[0], Person::default());
    assert_eq!(
        parlor.post(&nobody, "/api/profile/key", json!({})).await.refusal(),
        (401, "no_profile")
    );
    assert_eq!(parlor.get(ana, "/api/profile").await.1["has_key"], false);
    let key = new_key(&parlor, ana).await;
    assert_eq!(parlor.get(ana, "/api/profile").await.1["has_key"], true);
    let stored = parlor.stored_text().await;
    assert!(!stored.contains(&key) && !stored.contains(&key.replace('-', "")));

    let parlor = parlor.crash_and_restart(options()).await;
    let typed = format!(" {}\n", key.to_lowercase().replace('-', "  "));
    let phone = parlor.signed_in("/api/sign-in", json!({"key": typed})).await;
    assert_eq!(parlor.open(&phone, &table.code).await.game()["hand"], table.tabs[0].game()["hand"]);
    // A second tap adds no device.
    assert_eq!(parlor.post(&phone, "/api/sign-in", json!({"key": key})).await.1["name"], "A");
    assert_eq!(parlor.get(&phone, "/api/profile/devices").await.1.as_array().unwrap().len(), 2);

    let newer = new_key(&parlor, &phone).await;
    let attempt = async |key: &str| parlor.post(&nobody, "/api/sign-in", json!({"key": key})).await;
    assert_eq!(attempt(&key).await.refusal(), (401, "wrong_key"));
    assert_eq!(attempt("K7M4XP").await.1["error"]["key"], "wrong_key.form");
    assert_eq!(attempt(&newer).await.0, 200);
    parlor.delete(ana, "/api/profile").await;
    assert_eq!(attempt(&newer).await.refusal(), (401, "wrong_key"));
}

#[tokio::test]
async fn guesses_are_limited_and_then_even_the_right_key_tells_nothing() {
    let parlor = Parlor::alone(parlor_games::catalog(), options()).await;
    let key = new_key(&parlor, &parlor.person("Ana").await).await;
    let nobody = Person::default();
    let attempt = async |key: &str| parlor.post(&nobody, "/api/sign-in", json!({"key": key})).await;
    let mut guesses = 0;
    while attempt("3333-3333-3333-3333-3333").await.0 == 401 {
        guesses += 1;
        assert!(guesses < 20);
    }
    assert!(guesses >= 10);
    assert_eq!(attempt(&key).await.refusal(), (429, "rate_limited"));
}

#[tokio::test]
async fn a_new_address_every_week_signs_out_the_device_that_has_been_unused_longest() {
    let parlor = Parlor::plain().await;
    let first = parlor.person("Ana").await;
    let (key, mut devices) = (new_key(&parlor, &first).await, vec![first]);
    for _ in 0..21 {
        parlor.database.run("UPDATE devices SET seen_at = seen_at - 7 * 86400");
        parlor.get(&devices[0], "/api/profile").await;
        devices.push(parlor.signed_in("/api/sign-in", json!({"key": key})).await);
    }
    let mut signed_out = Vec::new();
    for (week, device) in devices.iter().enumerate() {
        signed_out
            .extend(parlor.get(device, "/api/profile").await.1["name"].is_null().then_some(week));
    }
    assert_eq!(signed_out, [1, 2]);
}
