//! A full server turns newcomers away, and clients that hold it up are shed.

use parlor_server::{Ceilings, Options, Timings};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::rig::*;

#[tokio::test]
async fn a_full_server_refuses_newcomers_and_its_games_go_on() {
    let full = Options { ceilings: Ceilings { tables: 5, connections: 3 }, ..options() };
    let (parlor, mut table) = Parlor::playing_alone(full, &to_draw(&["R1", "G1"])).await;
    let mut lobby = parlor.lobby("level10", json!({}), 1).await;
    let late = parlor.person("Late").await;

    let invitation = parlor.get(&late, &format!("/api/tables/{}", lobby.code)).await.1;
    assert_eq!(invitation["obstacle"]["code"], "server_full");
    for answer in [
        parlor.post(&late, "/api/tables", json!({"game": "level10"})).await,
        parlor.sit(&late, &lobby.code).await,
        parlor.connect(&late, &table.code, "?watch=true").await.err().unwrap(),
    ] {
        assert_eq!(answer.refusal(), (503, "server_full"));
        assert!(answer.1.to_string().contains("connections is 3"));
    }
    // A phone that reconnects holds two sockets for a moment.
    let mut again = parlor.open(&table.people[0], &table.code).await;
    again.act(draw()).await.unwrap();
    table.tabs[1].until(|tab| tab.seq() == 1).await;

    drop((again, lobby.tabs.pop()));
    eventually(async || parlor.sit(&late, &lobby.code).await.0 == 200).await;
}

#[tokio::test]
async fn at_the_ceiling_on_tables_people_still_join_those_that_there_are() {
    let ceilings = Ceilings { tables: 1, ..Ceilings::default() };
    let parlor = Parlor::alone(parlor_games::catalog(), Options { ceilings, ..options() }).await;
    let (table, late) = (parlor.lobby("uno", json!({}), 1).await, parlor.person("Late").await);
    let refused = parlor.post(&late, "/api/tables", json!({"game": "uno"})).await;
    assert_eq!(refused.refusal(), (503, "server_full"));
    assert!(refused.1.to_string().contains("tables is 1"));
    assert_eq!(parlor.sit(&late, &table.code).await.0, 200);
}

#[tokio::test]
async fn a_client_that_stops_halfway_through_a_request_is_shed() {
    let timings = Timings { request: 5 * SOON, ..Timings::default() };
    let parlor = Parlor::start(parlor_games::catalog(), timed(timings)).await;
    for (sent, answer) in [
        ("", ""),
        ("GET /healthz HTTP/1.1\r\nHost: parlor", ""),
        ("POST /api/profile HTTP/1.1\r\nContent-Length: 20\r\n\r\n{", "too_slow"),
    ] {
        let mut stream = TcpStream::connect(parlor.server.listening()).await.unwrap();
        stream.write_all(sent.as_bytes()).await.unwrap();
        let mut heard = String::new();
        timeout(PATIENCE, stream.read_to_string(&mut heard)).await.unwrap().unwrap();
        assert!(heard.contains(answer), "{heard}");
    }
}

#[tokio::test]
async fn a_socket_that_floods_on_past_its_refusals_is_closed() {
    let limited = Options { rate_limits: true, ..options() };
    let (_parlor, mut table) =
        Parlor::playing_with(limited, json!({}), &to_draw(&["R1", "G1"])).await;
    for _ in 0..2000 {
        table.tabs[1].send(json!({"type": "ping"})).await;
    }
    while table.tabs[1].try_receive().await.is_some() {}
    table.tabs[0].act(draw()).await.unwrap();
}
