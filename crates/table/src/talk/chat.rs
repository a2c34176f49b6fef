//! Chat and reactions, as far as the game allows them. Chat stays among the regulars.

use std::time::Duration;

use parlor_engine::{Refusal, Speech};
use parlor_protocol::{ChatMessage, Reaction, ToClient, refusals};
use parlor_store::{CHAT_KEPT, Change, ChatLine};
use parlor_text as text;
use tokio::time::Instant;

use crate::Table;
use crate::connections::Connection;
use crate::people::roles::Sender;
use crate::people::roster;

const MAX_CHARACTERS: usize = 280;
/// Room for that many in any script, though not for that many of the longest emoji.
const MAX_BYTES: usize = 4096;
const BETWEEN_REACTIONS: Duration = Duration::from_millis(500);

const CLOSED: Refusal = Refusal::new("chat_closed", "The chat is closed just now.");
const ONLY_REACTIONS: Refusal =
    Refusal::new("chat_closed.but_reactions", "Only reactions are allowed just now.");
const TOO_FAST: Refusal =
    Refusal::new("rate_limited.reactions", "The limit is two reactions a second.");
const EMPTY: Refusal = Refusal::new("chat_empty", "Type a message first.");
const TOO_LONG: Refusal = Refusal::new("chat_too_long", "A message can have up to 280 characters.");

const TOO_LARGE: Refusal =
    Refusal::new("chat_too_long.bytes", "A message can be up to 4 KiB. Use fewer emoji.");

impl Table {
    pub(crate) async fn say(&mut self, sender: Sender, typed: &str) -> Result<(), Refusal> {
        CLOSED.when(self.speech() == Speech::Silent)?;
        ONLY_REACTIONS.when(self.speech() == Speech::Reactions)?;
        let text = text::tidy(typed);
        EMPTY.when(text::is_blank(&text))?;
        refusals::OVERLOADED.when(text::is_overloaded(&text))?;
        TOO_LONG.when(text::length(&text) > MAX_CHARACTERS)?;
        TOO_LARGE.when(text.len() > MAX_BYTES)?;
        let author = roster::keyed(&self.record, sender.key)?.profile.clone();
        let line = ChatLine { number: self.next_chat_number(), key: sender.key, author, text };
        self.commit(vec![Change::Say(line.clone())]).await?;

        self.tell_regulars(&ToClient::Chat { lines: vec![message_of(&line)], whole: false });
        if self.talk.chat.len() == CHAT_KEPT {
            self.talk.chat.remove(0);
        }
        self.talk.chat.push(line);
        Ok(())
    }

    /// Shows a reaction to everyone, spectators too. It is not kept.
    pub(crate) fn react(
        &mut self,
        Sender { connection, key, .. }: Sender,
        reaction: Reaction,
    ) -> Result<(), Refusal> {
        CLOSED.when(self.speech() == Speech::Silent)?;
        if let Some(sender) = self.people.viewers.get_mut(connection) {
            TOO_FAST.when(sender.reacted_at.is_some_and(|at| at.elapsed() < BETWEEN_REACTIONS))?;
            sender.reacted_at = Some(Instant::now());
        }
        let message = ToClient::Reaction { key, reaction };
        self.people.viewers.iter().for_each(|viewer| viewer.outbox.send(&message));
        Ok(())
    }

    pub(crate) fn speech(&self) -> Speech {
        match self.play() {
            _ if self.terms().is_solo() => Speech::Silent,
            Some(play) => play.speech(),
            None => Speech::Free,
        }
    }

    pub(crate) fn announce_chat(&self) {
        self.regular_viewers().for_each(|viewer| self.send_chat(viewer));
    }

    pub(crate) fn send_chat(&self, viewer: &Connection) {
        let lines = self.talk.chat.iter().map(message_of).collect();
        viewer.outbox.send(&ToClient::Chat { lines, whole: true });
    }

    pub(crate) fn next_chat_number(&self) -> u32 {
        self.talk.chat.last().map_or(0, |last| last.number + 1).max(self.record.chat_from)
    }

    /// Takes back what was said during the match or sitting, once the store has deleted it.
    pub(crate) fn drop_match_chat(&mut self) {
        self.talk.chat.retain(|line| line.number < self.record.chat_from);
        self.announce_chat();
    }
}

fn message_of(line: &ChatLine) -> ChatMessage<'_> {
    ChatMessage { number: line.number, key: line.key, name: &line.author.name, text: &line.text }
}
