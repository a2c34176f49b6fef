//! Chat among the people who have seats, when the game allows it.

use parlor_engine::{Refusal, Seat};
use parlor_store::{CHAT_KEPT, Change, ChatLine, ProfileId};
use unicode_segmentation::UnicodeSegmentation;

use super::{Table, roster};
use crate::outbox::Outbox;
use crate::protocol::{ChatMessage, ToClient};

const MAX_CHARACTERS: usize = 280;

const CLOSED: Refusal = Refusal::new("chat_closed", "The chat is closed just now.");
const EMPTY: Refusal = Refusal::new("chat_empty", "Type a message first.");
const TOO_LONG: Refusal = Refusal::new("chat_too_long", "A message can have up to 280 characters.");

impl Table {
    pub(super) async fn say(
        &mut self,
        seat: Seat,
        author: ProfileId,
        typed: &str,
    ) -> Result<(), Refusal> {
        CLOSED.unless(
            !self.record.adjourned && self.play.as_ref().is_some_and(|play| play.allows_chat()),
        )?;
        let text = typed.trim();
        EMPTY.when(text.is_empty())?;
        TOO_LONG.when(text.graphemes(true).count() > MAX_CHARACTERS)?;
        let line = ChatLine {
            number: self.chat.last().map_or(0, |last| last.number + 1),
            key: self.record.seats[seat.index()].key,
            author,
            text: text.to_owned(),
        };
        self.commit(vec![Change::Say(line.clone())]).await?;

        let message = ToClient::Chat { lines: vec![ChatMessage::of(&line)], whole: false };
        let seated = self
            .viewers
            .iter()
            .filter(|viewer| roster::seat_of(&self.record, viewer.profile).is_some());
        seated.for_each(|viewer| viewer.outbox.send(&message));
        if self.chat.len() == CHAT_KEPT {
            self.chat.remove(0);
        }
        self.chat.push(line);
        Ok(())
    }

    pub(super) fn announce_chat(&self) {
        self.viewers.iter().for_each(|viewer| self.send_chat(viewer.profile, &viewer.outbox));
    }

    pub(super) fn send_chat(&self, profile: ProfileId, outbox: &Outbox) {
        if self.terms.drop_in && roster::seat_of(&self.record, profile).is_some() {
            outbox.send(&ToClient::Chat {
                lines: self.chat.iter().map(ChatMessage::of).collect(),
                whole: true,
            });
        }
    }
}

impl<'a> ChatMessage<'a> {
    fn of(line: &'a ChatLine) -> Self {
        Self { number: line.number, key: line.key, text: &line.text }
    }
}
