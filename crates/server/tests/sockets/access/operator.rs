use parlor_server::Options;

use super::*;

#[tokio::test]
async fn only_a_fresh_link_opens_the_operators_page_and_no_address_or_other_secret_does() {
    let admin_secret = "correct horse battery".parse().ok();
    let parlor =
        Parlor::start(parlor_games::catalog(), Options { admin_secret, ..options() }).await;
    let (player, operator) = (parlor.person("Ana").await, parlor.operator().await);
    let as_operator = Person { cookie: format!("operator-of-{}", player.cookie) };
    let described = parlor.get(&player, "/api/openapi.json").await.1;
    let routes = described["paths"].as_object().unwrap().iter();
    let routes =
        routes.filter(|(path, _)| path.starts_with("/api/operator") && !path.ends_with("sign-in"));
    let mut tried = 0;
    for (path, methods) in routes {
        for method in methods.as_object().unwrap().keys().filter(|key| *key != "parameters") {
            for person in [&player, &as_operator] {
                let method = method.to_uppercase().parse().unwrap();
                let request = parlor.request(person, method, &path.replace("{id}", "1"));
                let answer = parlor.send(request.bearer_auth("correct horse battery")).await;
                assert_eq!(answer.refusal(), (401, "not_operator"), "{path}");
            }
            tried += 1;
        }
    }
    assert_eq!(tried, 14);
    assert_eq!(parlor.post(&operator, "/api/operator/stop", json!({})).await.0, 404);

    let (used, stale) = (parlor.operator_secret().await, parlor.operator_secret().await);
    let other = parlor.signed_in("/api/operator/sign-in", used.clone()).await;
    assert_eq!(parlor.post(&player, "/api/operator/sign-in", used).await.0, 401);
    parlor.database.run("UPDATE passes SET expires_at = expires_at - 3600");
    assert_eq!(parlor.post(&player, "/api/operator/sign-in", stale).await.0, 401);

    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(parlor.get(&other, "/api/profile").await.1["operator"], true);
    assert_eq!(parlor.delete(&operator, "/api/operator/browsers").await.1["browsers"], 1);
    assert_eq!(parlor.get(&other, "/api/operator").await.0, 401);
}

#[tokio::test]
async fn the_operator_signs_someone_in_once_and_erases_a_stranded_profile() {
    let parlor = Parlor::plain().await;
    let (mut table, operator) = (parlor.lobby("uno", json!({}), 2).await, parlor.operator().await);
    parlor.post(&table.people[0], "/api/profile", json!({"name": "Émile 100%"})).await;
    let find = async |name: &str| {
        parlor.get(&operator, &format!("/api/operator/people?name={name}")).await.1["people"].take()
    };
    let found = find("éMI").await;
    assert_eq!(
        [&found[0]["tables"], &found[0]["owned"], &found[1]],
        [&json!(1), &json!(1), &Value::Null]
    );
    assert_eq!(find("_").await, json!([]));

    let person = format!("/api/operator/people/{}", found[0]["id"].as_str().unwrap());
    let made = parlor.post(&operator, &format!("{person}/link"), json!({})).await.1;
    let link = format!("/api/transfers/{}", made["secret"].as_str().unwrap());
    assert_eq!(parlor.get(&Person::default(), &link).await.1["name"], "Émile 100%");
    let back = parlor.open(&parlor.signed_in(&link, json!({})).await, &table.code).await.table;
    assert_eq!(back["keeper_key"], back["your_key"]);
    assert_eq!(parlor.post(&Person::default(), &link, json!({})).await.0, 404);

    assert_eq!(parlor.delete(&operator, &person).await.0, 200);
    table.tabs[1].until(|tab| tab.each("name") == json!(["B"])).await;
    assert_eq!(table.tabs[1].table["keeper_key"], 1);
    assert_eq!(parlor.delete(&operator, &person).await.refusal(), (404, "unknown_person"));
    assert_eq!(find("").await[1], Value::Null);
}
