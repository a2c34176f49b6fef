//! Connecting a model, consent to it, and the server's budget of requests.

use parlor_server::Options;
use reqwest::Method;
use serde_json::{Value, json};

use super::mock::{KEY, Mock, Reply, Studio, agreeing};
use crate::rig::{eventually, options};

const PATH: &str = "/api/operator/model";

#[tokio::test]
async fn the_operator_connects_and_tests_one_and_a_new_address_clears_the_key_and_all_consent() {
    let [first, second] =
        [Mock::start(&[Reply::Good], 100).await, Mock::start(&[Reply::Good], 100).await];
    let studio = Studio::before_agreeing(options(), first.clone()).await;
    let (parlor, operator) = (&studio.parlor, studio.parlor.operator().await);
    let connect = async |body: Value| parlor.call(&operator, Method::PUT, PATH, body).await;
    let test = async || parlor.post(&operator, &format!("{PATH}/test"), json!({})).await;
    let model = json!({"address": first.url, "name": "mock-1", "key": KEY});
    assert_eq!(
        parlor.call(&studio.owner, Method::PUT, PATH, model.clone()).await.refusal(),
        (401, "not_operator")
    );
    assert_eq!(test().await.refusal(), (400, "no_model"));
    let refused =
        connect(json!({"address": format!("{}?key={KEY}", first.url), "name": "mock-1"})).await;
    assert!(refused.refusal() == (400, "bad_model") && !refused.1.to_string().contains(KEY));

    let page = connect(model).await.1;
    assert!(page["has_key"] == true && !page.to_string().contains(KEY));
    assert_eq!(test().await.1["trouble"], Value::Null);
    assert_eq!(studio.context().await["model"]["passes_to"], "https://cloud.test");
    studio.agree().await;
    assert_eq!(studio.settled().await["ready"], 5);
    let page =
        connect(json!({"address": first.url, "name": "mock-1", "writes_freely": true})).await.1;
    assert_eq!(
        json!([page["has_key"], page["requests"], studio.context().await["context"]["use_model"]]),
        json!([true, 6, true])
    );

    assert_eq!(connect(json!({"address": second.url, "name": "mock-1"})).await.1["has_key"], false);
    let context = studio.context().await;
    assert_eq!(
        (&context["context"]["use_model"], studio.status().await),
        (&json!(false), Value::Null)
    );
    let stale =
        json!({"version": context["version"], "context": agreeing(), "model_address": first.url});
    let refused = parlor
        .call(&studio.owner, Method::PUT, &format!("{}/context", studio.team.path), stale)
        .await;
    assert_eq!(refused.refusal(), (400, "model_changed"));
    test().await;
    assert_eq!(
        (second.requests(), second.heard.lock().unwrap()[0].authorization.clone()),
        (1, String::new())
    );
    assert_eq!(parlor.delete(&operator, PATH).await.1["model"], Value::Null);
}

#[tokio::test]
async fn the_flags_model_cannot_be_changed_from_the_page_and_another_address_there_clears_consent_too()
 {
    let studio = Studio::new(&[Reply::Good], 0).await;
    let operator = studio.parlor.operator().await;
    assert_eq!(studio.parlor.delete(&operator, PATH).await.refusal(), (400, "bad_model"));
    let other = Mock::start(&[Reply::Good], 100).await;
    let studio = studio.restart(other.options()).await;
    assert_eq!(
        (&studio.context().await["context"]["use_model"], other.requests()),
        (&json!(false), 0)
    );
}

#[tokio::test]
async fn everyone_shares_one_budget_which_outlasts_a_restart() {
    let mock = Mock::start(&[Reply::Good], 100).await;
    let options = || Options { model_budget: 7, ..mock.options() };
    let studio = Studio::before_agreeing(options(), mock.clone()).await;
    studio.agree().await;
    assert_eq!(studio.settled().await["ready"], 5);

    let studio = studio.restart(options()).await;
    studio.parlor.save_context(&studio.member, "/api/profile", agreeing()).await;
    let status = async || {
        studio.parlor.get(&studio.member, "/api/profile/scenarios").await.1["writing"].clone()
    };
    eventually(async || status().await["busy"] == false).await;
    let status = status().await;
    assert!(
        status["ready"] == 2 && status["trouble"].as_str().unwrap().contains("for the day"),
        "{status}"
    );
    assert_eq!(mock.requests(), 7);
}
