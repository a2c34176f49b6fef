//! The HTTP side of a client.

use std::sync::LazyLock;

use reqwest::{Client, Method, RequestBuilder, Response};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{Parlor, Socket, Tab};

/// Connections are not kept, because each belongs to the runtime of the test that opened it.
static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    Client::builder().no_proxy().tls_certs_only([]).pool_max_idle_per_host(0).build().unwrap()
});

#[derive(Clone, Default)]
pub struct Person {
    pub cookie: String,
}

impl Person {
    pub fn signed_in_by(response: &Response) -> Self {
        let cookie = response.headers()["set-cookie"].to_str().unwrap();
        Self { cookie: cookie.split(';').next().unwrap().to_owned() }
    }
}

/// A status and a JSON body.
pub struct Answer(pub u16, pub Value);

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        Self(response.status().as_u16(), response.json().await.unwrap_or_default())
    }

    /// The status and code of a refusal, which must come with a sentence.
    pub fn refusal(&self) -> (u16, &str) {
        assert!(
            self.1["error"]["message"].as_str().is_some_and(|text| text.ends_with('.')),
            "{}",
            self.1
        );
        (self.0, self.1["error"]["code"].as_str().unwrap())
    }
}

impl Parlor {
    pub fn request(&self, person: &Person, method: Method, path: &str) -> RequestBuilder {
        let url = format!("http://{}{path}", self.next_address(&self.requests));
        CLIENT.request(method, url).header("cookie", &person.cookie)
    }

    pub async fn send(&self, request: RequestBuilder) -> Answer {
        Answer::to(request).await
    }

    pub async fn get(&self, person: &Person, path: &str) -> Answer {
        Answer::to(self.request(person, Method::GET, path)).await
    }

    pub async fn post(&self, person: &Person, path: &str, body: Value) -> Answer {
        Answer::to(self.request(person, Method::POST, path).json(&body)).await
    }

    pub async fn person(&self, name: &str) -> Person {
        let request = self.request(&Person::default(), Method::POST, "/api/profile");
        let response = request.json(&json!({"name": name})).send().await.unwrap();
        Person::signed_in_by(&response)
    }

    /// A browser with no cookie, once it has posted this.
    pub async fn signed_in(&self, path: &str, body: Value) -> Person {
        let request = self.request(&Person::default(), Method::POST, path).json(&body);
        Person::signed_in_by(&request.send().await.unwrap())
    }

    pub async fn create(&self, host: &Person, game: &str, settings: &Value) -> String {
        let made =
            self.post(host, "/api/tables", json!({"game": game, "settings": settings})).await;
        made.1["code"].as_str().unwrap_or_else(|| panic!("{}", made.1)).to_owned()
    }

    pub async fn sit(&self, person: &Person, code: &str) -> Answer {
        Answer::to(self.request(person, Method::POST, &format!("/api/tables/{code}/seats"))).await
    }

    pub async fn open(&self, person: &Person, code: &str) -> Tab {
        self.connect(person, code, "").await.unwrap_or_else(|refused| panic!("{}", refused.1))
    }

    pub async fn watch(&self, person: &Person, code: &str) -> Tab {
        self.connect(person, code, "?watch=true")
            .await
            .unwrap_or_else(|refused| panic!("{}", refused.1))
    }

    pub async fn screen(&self, person: &Person, code: &str) -> Tab {
        self.connect(person, code, "?screen=true")
            .await
            .unwrap_or_else(|refused| panic!("{}", refused.1))
    }

    pub async fn connect(&self, person: &Person, code: &str, query: &str) -> Result<Tab, Answer> {
        self.socket(person, &format!("/api/tables/{code}/socket{query}")).await
    }

    pub async fn socket(&self, person: &Person, path: &str) -> Result<Tab, Answer> {
        Ok(Tab::greeted(self.bare_socket(person, path).await?).await)
    }

    pub async fn bare_socket(&self, person: &Person, path: &str) -> Result<Socket, Answer> {
        let url = format!("ws://{}{path}", self.next_address(&self.sockets));
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", person.cookie.parse().unwrap());
        match tokio_tungstenite::connect_async_with_config(request, None, true).await {
            Ok((socket, _)) => Ok(socket),
            Err(Error::Http(response)) => {
                let body = serde_json::from_slice(response.body().as_deref().unwrap_or_default());
                Err(Answer(response.status().as_u16(), body.unwrap_or_default()))
            }
            Err(error) => panic!("{error}"),
        }
    }
}
