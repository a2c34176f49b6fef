//! One table's players. They send the first action that they are offered, reconnect when they are
//! dropped, and check that the server still has whatever it showed them.

use std::future::{pending, poll_fn};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use super::client::{Client, PATIENCE, Party, Refusal, Socket};
use super::tally::Tally;

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(100);
/// Refusals that a player would wait out, or that a timer's move can cause.
const PASSING: [&str; 5] = ["stale", "unavailable", "database_away", "disk_full", "match_over"];

/// The fields that matter here, of any message.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Heard<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    seq: u64,
    acted: u64,
    awaiting: Vec<usize>,
    #[serde(borrow)]
    actions: Vec<&'a RawValue>,
    view: Option<&'a RawValue>,
    outcome: Option<&'a RawValue>,
    #[serde(alias = "reason")]
    error: Option<Refusal>,
}

/// The latest view that one player has been shown.
#[derive(Default)]
struct Shown {
    seq: u64,
    acted: u64,
    is_over: bool,
    /// If they are awaited.
    action: Option<String>,
    message: Utf8Bytes,
}

struct Player {
    socket: Socket,
    shown: Option<Shown>,
}

/// Why a wait has ended.
#[derive(PartialEq)]
enum Woken {
    AsHoped,
    /// A move was refused, or the players had to reconnect.
    Interrupted,
}

pub struct Table<'a> {
    client: &'a Client,
    tally: &'a Tally,
    party: Party,
    players: Vec<Player>,
}

impl<'a> Table<'a> {
    /// Seats and connects everyone, and deals.
    pub async fn gather(
        client: &'a Client,
        tally: &'a Tally,
        wanted: &Value,
        players: usize,
    ) -> Result<Self> {
        let party = client.seat(wanted, players).await?;
        let mut table = Self { client, tally, party, players: Vec::new() };
        for cookie in &table.party.cookies {
            let socket = client.connect(&table.party.code, cookie).await?;
            table.players.push(Player { socket, shown: None });
        }
        table.deal().await?;
        Ok(table)
    }

    /// Goes on reading, so that the server's pings are answered.
    pub async fn wait_for(&mut self, event: impl Future<Output = ()>) -> Result<()> {
        let mut event = pin!(event);
        while self.listen(event.as_mut(), |_| false).await? == Woken::Interrupted {}
        Ok(())
    }

    pub async fn play(&mut self, pace: Duration, delay: Duration) -> Result<()> {
        let mut due = Instant::now() + delay;
        loop {
            if !pace.is_zero() {
                self.wait_for(sleep_until(due)).await?;
                due = (due + pace).max(Instant::now());
            }
            if self.shown(0).is_over {
                self.tally.count_match();
                self.deal().await?;
            }
            self.make_move().await?;
        }
    }

    async fn deal(&mut self) -> Result<()> {
        let is_dealt = |player: &Player| player.shown.as_ref().is_some_and(|shown| !shown.is_over);
        while !self.players.iter().any(is_dealt) {
            self.send(0, r#"{"type":"start"}"#.to_owned()).await;
            self.until(|table| table.players.iter().all(is_dealt)).await?;
        }
        Ok(())
    }

    async fn make_move(&mut self) -> Result<()> {
        let is_ready = |table: &Self| {
            (0..table.players.len()).all(|seat| table.shown(seat).seq == table.shown(0).seq)
                && (table.shown(0).is_over || table.next_move().is_some())
        };
        // A game may wait for its own timer, for as long as it likes.
        while self.listen(pending(), is_ready).await? == Woken::Interrupted {}
        let Some((seat, action)) = self.next_move() else { return Ok(()) };

        let (seq, sent_at) = (self.shown(seat).seq, Instant::now());
        self.send(seat, format!(r#"{{"type":"act","seq":{seq},"action":{action}}}"#)).await;
        let all_have_seen = |table: &Self| {
            let acted = table.shown(seat).acted;
            acted > seq && (0..table.players.len()).all(|other| table.shown(other).seq >= acted)
        };
        if self.until(all_have_seen).await? == Woken::AsHoped {
            self.tally.count_move(sent_at.elapsed());
        }
        Ok(())
    }

    fn next_move(&self) -> Option<(usize, &str)> {
        (0..self.players.len()).find_map(|seat| Some((seat, self.shown(seat).action.as_deref()?)))
    }

    fn shown(&self, seat: usize) -> &Shown {
        self.players[seat].shown.as_ref().expect("the table has been dealt")
    }

    async fn send(&mut self, seat: usize, message: String) {
        self.tally.count_sent(message.len());
        // A socket that has died says so when it is read.
        let _ = self.players[seat].socket.send(Message::text(message)).await;
    }

    async fn until(&mut self, holds: impl Fn(&Self) -> bool) -> Result<Woken> {
        let woken = self.listen(sleep(PATIENCE), &holds).await?;
        if woken == Woken::AsHoped && !holds(self) {
            bail!("a table has had no answer for {} seconds", PATIENCE.as_secs());
        }
        Ok(woken)
    }

    /// Reads until `event` comes or `holds` is true.
    async fn listen(
        &mut self,
        event: impl Future<Output = ()>,
        holds: impl Fn(&Self) -> bool,
    ) -> Result<Woken> {
        let mut event = pin!(event);
        while !holds(self) {
            let next = poll_fn(|context| {
                let mut polls = self
                    .players
                    .iter_mut()
                    .map(|player| player.socket.poll_next_unpin(context))
                    .enumerate();
                match polls.find(|(_, poll)| poll.is_ready()) {
                    Some((seat, poll)) => poll.map(|frame| Some((seat, frame))),
                    None => event.as_mut().poll(context).map(|()| None),
                }
            });
            match next.await {
                None => break,
                Some((seat, Some(Ok(Message::Text(text))))) => {
                    if self.hear(seat, text)? == Woken::Interrupted {
                        return Ok(Woken::Interrupted);
                    }
                }
                Some((_, Some(Ok(_)))) => {}
                Some((_, Some(Err(_)) | None)) => {
                    Box::pin(self.reconnect()).await?;
                    return Ok(Woken::Interrupted);
                }
            }
        }
        Ok(Woken::AsHoped)
    }

    fn hear(&mut self, seat: usize, message: Utf8Bytes) -> Result<Woken> {
        self.tally.count_received(message.len());
        let heard: Heard = serde_json::from_str(&message).context("the server sent nonsense")?;
        if let Some(refusal) = heard.error {
            if !PASSING.contains(&refusal.code.as_str()) {
                return Err(refusal.into_error());
            }
            self.tally.count_refusal();
            return Ok(Woken::Interrupted);
        }
        if heard.kind == "view" {
            let action = heard.actions.first().filter(|_| heard.awaiting.contains(&seat));
            self.players[seat].shown = Some(Shown {
                seq: heard.seq,
                acted: heard.acted,
                is_over: heard.outcome.is_some(),
                action: action.map(|action| action.get().to_owned()),
                message: message.clone(),
            });
        }
        Ok(Woken::AsHoped)
    }

    async fn reconnect(&mut self) -> Result<()> {
        let dropped_at = Instant::now();
        for seat in 0..self.players.len() {
            while let Err(error) = self.come_back(seat).await {
                if dropped_at.elapsed() > PATIENCE {
                    return Err(error.context("a table could not reconnect"));
                }
                sleep(BETWEEN_ATTEMPTS).await;
            }
        }
        self.tally.count_drop(dropped_at.elapsed());
        Ok(())
    }

    async fn come_back(&mut self, seat: usize) -> Result<()> {
        let player = &mut self.players[seat];
        player.socket = self.client.connect(&self.party.code, &self.party.cookies[seat]).await?;
        let Some(before) = player.shown.as_ref().map(|shown| shown.message.clone()) else {
            return Ok(());
        };
        loop {
            let frame = self.players[seat].socket.next().await.context("the socket closed")?;
            let Message::Text(message) = frame? else { continue };
            let (now, then): (Heard, Heard) =
                (serde_json::from_str(&message)?, serde_json::from_str(&before)?);
            if now.kind == "view" {
                if !now.follows(&then) {
                    self.tally.count_loss();
                }
                return self.hear(seat, message).map(drop);
            }
        }
    }
}

impl Heard<'_> {
    /// Whether this view can have come of the one that was shown before.
    fn follows(&self, before: &Self) -> bool {
        match self.seq == before.seq {
            true => self.view.map(RawValue::get) == before.view.map(RawValue::get),
            false => self.seq > before.seq && self.acted >= before.acted,
        }
    }
}
