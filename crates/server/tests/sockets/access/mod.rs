//! Who may create, how people get back in, and the operator's page.

mod invitations;
mod keys;
mod operator;

use parlor_server::operator_link;
use parlor_store::Store;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::*;

const FAR_AWAY: (&str, &str) = ("x-forwarded-for", "203.0.113.9");

impl Parlor {
    async fn operator_secret(&self) -> Value {
        let (pass, link) = operator_link("http://localhost");
        self.store.access().grant(pass).await.unwrap();
        json!({"secret": link.split_once('#').unwrap().1})
    }

    pub async fn operator(&self) -> Person {
        self.signed_in("/api/operator/sign-in", self.operator_secret().await).await
    }

    pub async fn delete(&self, person: &Person, path: &str) -> Answer {
        self.send(self.request(person, Method::DELETE, path)).await
    }

    /// Whether they may create a table and a team, with these headers. The two must agree.
    async fn may_create(&self, person: &Person, headers: &[(&str, &str)]) -> bool {
        let mut verdicts = Vec::new();
        for (path, body) in
            [("/api/tables", json!({"game": "uno"})), ("/api/teams", json!({"name": "Us"}))]
        {
            let request = self.request(person, Method::POST, path).json(&body);
            let request = headers
                .iter()
                .fold(request, |request, (name, value)| request.header(*name, *value));
            let answer = self.send(request).await;
            if answer.0 != 200 {
                assert_eq!(answer.refusal(), (403, "not_invited"));
            }
            verdicts.push(answer.0 == 200);
        }
        assert_eq!(verdicts[0], verdicts[1]);
        verdicts[0]
    }
}
