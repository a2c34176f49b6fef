//! Scenarios and teams, and what their tests share.

mod campaigns;
mod dealing;
mod dilemmas;
mod files;
mod mock;
mod model;
mod my_data;
mod play;
mod starters;
mod teams;
mod writing;

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Answer, Parlor, Person, Table};

const DESCRIPTION: &str = "We are six people who run a small bakery by the harbour, and we argue about the opening hours.";

fn filled_in() -> Value {
    json!({"description": DESCRIPTION, "setting": "work", "wanted": ["money"]})
}

fn dilemma(situation: &str) -> Value {
    json!({"situation": situation, "options": ["Tell them.", "Fix it.", "Wait."]})
}

/// A team's route and its invitation's.
struct Team {
    id: String,
    path: String,
    invitation: String,
}

impl Team {
    fn scenarios(&self, rest: &str) -> String {
        format!("{}/scenarios{rest}", self.path)
    }
}

impl Parlor {
    /// What `member` is listed of their team's own.
    async fn listed(&self, member: &Person, team: &Team) -> Vec<Value> {
        self.get(member, &team.scenarios("")).await.1["scenarios"].as_array().unwrap().clone()
    }

    async fn downloaded(&self, person: &Person, path: &str) -> String {
        let response = self.request(person, Method::GET, path).send().await.unwrap();
        String::from_utf8(response.error_for_status().unwrap().bytes().await.unwrap().into())
            .unwrap()
    }

    async fn call(&self, person: &Person, method: Method, path: &str, body: Value) -> Answer {
        self.send(self.request(person, method, path).json(&body)).await
    }

    async fn people<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        let mut people = Vec::new();
        for name in names {
            people.push(self.person(name).await);
        }
        people.try_into().ok().unwrap()
    }

    /// The first of `members` owns it.
    async fn team(&self, members: &[&Person]) -> Team {
        let formed = self.post(members[0], "/api/teams", json!({"name": "The <Ovens>"})).await.1;
        let id = formed["id"].as_str().unwrap().to_owned();
        let invitation = format!("/api/invitations/{}", formed["invitation"].as_str().unwrap());
        for member in members {
            assert_eq!(self.post(member, &invitation, json!({})).await.0, 200);
        }
        Team { path: format!("/api/teams/{id}"), id, invitation }
    }

    /// Saves over whatever is there. `holder` is a team's route, or the profile's.
    async fn save_context(&self, editor: &Person, holder: &str, context: Value) {
        let path = format!("{holder}/context");
        let version = self.get(editor, &path).await.1["version"].clone();
        let saved = self
            .call(editor, Method::PUT, &path, json!({"version": version, "context": context}))
            .await;
        assert_eq!(saved.0, 200, "{}", saved.1);
    }

    /// The lobby of a table that the first of `people` has created.
    async fn gather(&self, people: &[&Person], settings: Value) -> Table {
        let code = self.create(people[0], "scenarios", &settings).await;
        let mut table = Table { code, people: Vec::new(), tabs: Vec::new() };
        for person in people {
            self.seat(&mut table, person).await;
        }
        table
    }

    async fn seat(&self, table: &mut Table, person: &Person) {
        assert_eq!(self.sit(person, &table.code).await.0, 200);
        table.tabs.push(self.open(person, &table.code).await);
        table.people.push(person.clone());
    }

    async fn begun(&self, people: &[&Person], settings: Value) -> Table {
        let mut table = self.gather(people, settings).await;
        table.start().await;
        table
    }
}

impl Table {
    /// Whoever is awaited sends their first action, until the host's view satisfies `stop`.
    async fn play_until(&mut self, stop: impl Fn(&Value) -> bool) {
        let newest = self.tabs.iter().filter_map(|tab| tab.view["seq"].as_u64()).max();
        for tab in &mut self.tabs {
            tab.until(|tab| tab.view["seq"].as_u64() >= newest).await;
        }
        while !stop(self.tabs[0].game()) {
            let is_awaited =
                |view: &Value| view["awaiting"].as_array().unwrap().contains(&view["seat"]);
            let next = self.tabs.iter().position(|tab| is_awaited(&tab.view)).unwrap();
            self.act(next, self.tabs[next].view["actions"][0].clone()).await.unwrap();
        }
    }

    async fn play_to(&mut self, phase: &str) {
        self.play_until(|view| view["phase"] == phase).await;
    }
}
