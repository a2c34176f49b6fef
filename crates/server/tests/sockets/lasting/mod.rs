//! A table that lasts, and what its tests share.

mod games;
mod regulars;
mod returning;
mod standings;
mod weeks;

use serde_json::{Value, json};

use crate::rig::*;

/// A Level 10 in which seat 0 wins on its first turn.
fn quick_win(players: usize) -> parlor_engine::Catalog {
    let hands = ["R1 R1 G1 B2 B2 Y2", "G5", "G6 G6", "G7 G7 G8", "B9 B9 B8 B7", "Y9 Y9 Y8 Y7 Y6"];
    let others = parlor_games::catalog().listings().to_vec().into_iter();
    let arranged = dealing(&to_draw(&hands[..players])).listings().to_vec();
    parlor_engine::Catalog::new(
        arranged.into_iter().chain(others.filter(|game| game.id() != "level10")),
    )
}

impl Parlor {
    /// A table at which A has beaten the others at Level 10.
    async fn after_a_match(players: usize) -> (Self, Table) {
        let parlor = Self::start(quick_win(players), options()).await;
        let mut table = parlor.lobby("level10", json!({"levels": [1]}), players).await;
        table.play().await;
        (parlor, table)
    }

    async fn standings(&self, table: &Table, query: &str) -> Value {
        let answer = self
            .get(&table.people[0], &format!("/api/tables/{}/standings{query}", table.code))
            .await;
        assert_eq!(answer.0, 200, "{}", answer.1);
        answer.1
    }

    async fn join(&self, table: &mut Table, name: &str) -> Value {
        let person = self.person(name).await;
        let summary = self.sit(&person, &table.code).await.1;
        table.tabs.push(self.open(&person, &table.code).await);
        table.people.push(person);
        summary
    }
}

impl Table {
    async fn play(&mut self) {
        self.start().await;
        self.play_to_the_end().await;
    }

    /// Has one tab send something that is obeyed, and brings every tab up to date.
    async fn obey(&mut self, sender: usize, message: Value) {
        self.tabs[sender].obeyed(message).await;
        for tab in &mut self.tabs {
            tab.catch_up().await;
        }
    }
}

/// One field of each item.
fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
