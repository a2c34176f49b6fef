//! The bounded queue from a table to one socket. The table never waits on it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use parlor_protocol::ToClient;

/// A viewer this many snapshots behind skips to the newest.
const MAX_SNAPSHOTS: usize = 8;
/// Replies cannot be skipped, so a socket this far behind is dropped. It fits a full burst.
const MAX_FRAMES: usize = 128;
/// What other players can send is let go before that, so that it cannot cost anyone their socket.
const MAX_FRAMES_FOR_ASIDES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Table,
    View,
    Voice,
    Reply,
    Aside,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<(Kind, String)>,
    closed: bool,
    /// That of the latest `table` message.
    match_number: Option<u64>,
    /// The socket's, while it waits for a frame.
    waker: Option<Waker>,
}

/// The messages that are waiting to go out by one connection.
#[derive(Clone, Default)]
pub struct Outbox(Arc<Mutex<Queue>>);

impl Outbox {
    /// Queues a message, which may push out an older one of its kind.
    pub fn send(&self, message: &ToClient) {
        let kind = match message {
            // One that begins a match is never skipped, or its views could be taken for the last match's.
            ToClient::Table(table) => {
                let last = std::mem::replace(&mut self.queue().match_number, table.match_number);
                if last == table.match_number { Kind::Table } else { Kind::Reply }
            }
            ToClient::Voice(_) => Kind::Voice,
            ToClient::Signal { .. } | ToClient::Reaction { .. } => Kind::Aside,
            _ => Kind::Reply,
        };
        self.push(kind, serde_json::to_string(message).expect("messages serialize"));
    }

    /// Likewise for a view, which its match has written.
    pub(crate) fn send_view(&self, json: String) {
        self.push(Kind::View, json);
    }

    /// Ends the socket once what is queued has been sent.
    pub fn close(&self) {
        let mut queue = self.queue();
        queue.closed = true;
        queue.waker.take().into_iter().for_each(Waker::wake);
    }

    /// The JSON of the next message, or `None` once closed.
    pub fn next(&self) -> impl Future<Output = Option<String>> {
        poll_fn(|context| {
            let mut queue = self.queue();
            match queue.frames.pop_front() {
                None if !queue.closed => {
                    queue.waker = Some(context.waker().clone());
                    Poll::Pending
                }
                next => Poll::Ready(next.map(|(_, frame)| frame)),
            }
        })
    }

    fn push(&self, kind: Kind, frame: String) {
        let mut queue = self.queue();
        let queued = queue.frames.iter().filter(|(other, _)| *other == kind).count();
        match kind {
            Kind::Aside if queue.frames.len() >= MAX_FRAMES_FOR_ASIDES => return,
            Kind::Table | Kind::View | Kind::Voice if queued >= MAX_SNAPSHOTS => {
                queue.frames.retain(|(other, _)| *other != kind);
            }
            _ => {}
        }
        queue.closed |= queue.frames.len() >= MAX_FRAMES;
        if !queue.closed {
            queue.frames.push_back((kind, frame));
        }
        queue.waker.take().into_iter().for_each(Waker::wake);
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn drain(outbox: &Outbox) -> Vec<String> {
        let mut frames = Vec::new();
        while let Some(frame) = outbox.next().await {
            frames.push(frame);
        }
        frames
    }

    #[tokio::test]
    async fn a_slow_viewer_skips_to_the_newest_view_and_keeps_its_replies() {
        let outbox = Outbox::default();
        outbox.push(Kind::Reply, "refused".into());
        (0..=1000).for_each(|seq| outbox.push(Kind::View, seq.to_string()));
        outbox.close();
        assert_eq!(drain(&outbox).await, ["refused", "1000"]);
    }

    #[tokio::test]
    async fn a_flood_of_signals_does_not_keep_a_view_out() {
        let outbox = Outbox::default();
        (0..1000).for_each(|_| outbox.push(Kind::Aside, "signal".into()));
        outbox.push(Kind::View, "view".into());
        outbox.close();
        assert_eq!(drain(&outbox).await.last().unwrap(), "view");
    }

    #[tokio::test]
    async fn a_socket_that_never_reads_its_replies_is_closed() {
        let outbox = Outbox::default();
        (0..1000).for_each(|_| outbox.send(&ToClient::Pong));
        assert_eq!(drain(&outbox).await.len(), MAX_FRAMES);
    }
}
