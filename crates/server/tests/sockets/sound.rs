//! Sound that is relayed through the server.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::*;

struct Caller {
    id: u32,
    socket: Socket,
}

impl Caller {
    async fn join(parlor: &Parlor, table: &mut Table, seat: usize) -> Self {
        table.tabs[seat].obeyed(json!({"type": "voice", "on": true})).await;
        table.tabs[seat].catch_up().await;
        let id = table.tabs[seat].heard_of("voice").pop().unwrap()["you"].as_u64().unwrap() as u32;
        let socket = parlor.bare_socket(&table.people[seat], &path(table, id)).await;
        Self { id, socket: socket.ok().unwrap() }
    }

    async fn say(&mut self, to: &[u32], sound: &[u8]) {
        let ids = to.iter().flat_map(|id| id.to_be_bytes());
        let frame: Vec<_> = [to.len() as u8].into_iter().chain(ids).chain(sound.to_vec()).collect();
        self.socket.send(Message::binary(frame)).await.unwrap();
    }

    async fn hear(&mut self) -> Option<(u32, Vec<u8>)> {
        let frame = timeout(PATIENCE, self.socket.next()).await.unwrap()?.ok()?.into_data();
        let (from, sound) = frame.split_first_chunk()?;
        Some((u32::from_be_bytes(*from), sound.to_vec()))
    }

    /// Says something until it is heard, since a busy machine may make one frame late.
    async fn reach(
        &mut self,
        other: &mut Self,
        also_to: &[u32],
        sound: &[u8],
    ) -> Vec<(u32, Vec<u8>)> {
        let mut heard = Vec::new();
        eventually(async || {
            self.say(&[&[other.id], also_to].concat(), sound).await;
            while let Ok(frame) = timeout(SOON, other.hear()).await {
                heard.push(frame.unwrap());
            }
            heard.contains(&(self.id, sound.to_vec()))
        })
        .await;
        heard
    }

    async fn is_cut_off(&mut self) {
        while self.hear().await.is_some() {}
    }
}

fn path(table: &Table, id: u32) -> String {
    format!("/api/tables/{}/sound?id={id}", table.code)
}

#[tokio::test]
async fn sound_reaches_those_it_is_for_and_only_while_they_are_in_the_call() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 4).await;
    let mut ana = Caller::join(&parlor, &mut table, 0).await;
    let mut ben = Caller::join(&parlor, &mut table, 1).await;
    let mut cy = Caller::join(&parlor, &mut table, 2).await;
    ana.reach(&mut ben, &[99], b"for Ben").await;
    let heard = ana.reach(&mut cy, &[ben.id], b"for both").await;
    assert!(heard.iter().all(|(_, sound)| sound == b"for both"));

    let stranger = parlor.person("Stranger").await;
    for (person, id) in
        [(&stranger, ana.id), (&table.people[3], ana.id), (&table.people[3], cy.id + 1)]
    {
        let refused = parlor.bare_socket(person, &path(&table, id)).await.err().unwrap();
        assert_eq!(refused.refusal().1, "not_in_voice");
    }
    table.tabs[1].obeyed(json!({"type": "voice", "on": false})).await;
    ben.is_cut_off().await;
    table.tabs[0].obeyed(json!({"type": "remove", "key": 2})).await;
    cy.is_cut_off().await;
    let mut again = Caller::join(&parlor, &mut table, 0).await;
    ana.is_cut_off().await;
    again.say(&[again.id], &[0; 1024]).await;
    assert_eq!(again.hear().await, None);
}

#[tokio::test]
async fn a_burst_is_cut_down_to_a_voice_and_a_flood_is_cut_off_while_the_game_goes_on() {
    let (parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1 G5", "R2"])).await;
    let mut ana = Caller::join(&parlor, &mut table, 0).await;
    let mut ben = Caller::join(&parlor, &mut table, 1).await;
    for _ in 0..800 {
        ana.say(&[ben.id], &[0; 900]).await;
    }
    table.act(0, draw()).await.unwrap();
    assert!(ana.reach(&mut ben, &[], b"last").await.len() < 500);

    let flood = async { while ana.socket.send(Message::Pong(Default::default())).await.is_ok() {} };
    timeout(PATIENCE, flood).await.unwrap();
    table.act(0, discard("R1")).await.unwrap();
}

#[tokio::test]
async fn someone_in_the_same_room_is_listed_with_the_phone_that_carries_it() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 3).await;
    for (tab, beside) in table.tabs.iter_mut().zip([None, Some(0), Some(1)]) {
        tab.obeyed(json!({"type": "voice", "on": true, "beside": beside})).await;
    }
    let through = |tab: &Tab| {
        let peers = tab.heard_of("voice").pop().unwrap()["peers"].as_array().unwrap();
        peers.iter().map(|peer| peer["through"].as_u64()).collect::<Vec<_>>()
    };
    table.tabs[2].until(|tab| through(tab) == [None, Some(0), Some(0)]).await;
    table.tabs.remove(0);
    table.tabs[1].until(|tab| through(tab) == [None, Some(1)]).await;
}
