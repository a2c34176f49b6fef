//! The bounded queue from a table to one socket. The table never waits on it.
//!
//! The table writes to the socket itself while that takes all at once, which spares waking its task.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io;
use std::iter::from_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};

use parlor_protocol::ToClient;

/// A viewer this many snapshots behind skips to the newest.
const MAX_SNAPSHOTS: usize = 8;
/// Replies cannot be skipped, so a socket this far behind is dropped. It fits a full burst.
const MAX_FRAMES: usize = 128;
/// What other players can send is let go before that, so that it cannot cost anyone their socket.
const MAX_FRAMES_FOR_ASIDES: usize = 64;
/// A match's last view goes with the table that it ends at. Any more could not be skipped.
const FRAMES_A_WRITE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Table,
    View,
    Voice,
    Reply,
    Aside,
}

/// What takes a connection's messages to its client.
pub trait Carrier: Send {
    /// Takes the JSON of one message.
    fn take(&mut self, json: Vec<u8>);

    /// Sends what it has taken, as far as it can without waiting.
    fn poll_sent(&mut self, context: &mut Context) -> Poll<io::Result<()>>;
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<(Kind, Vec<u8>)>,
    closed: bool,
    /// That of the latest `table` message.
    match_number: Option<u64>,
    carrier: Option<Box<dyn Carrier>>,
    /// Whether the carrier holds a message that it has yet to send.
    is_sending: bool,
    /// That of the socket's task, which goes on with whatever could not be sent at once.
    waker: Option<Waker>,
}

impl Queue {
    fn add(&mut self, kind: Kind, frame: Vec<u8>) {
        let queued = self.frames.iter().filter(|(other, _)| *other == kind).count();
        match kind {
            Kind::Aside if self.frames.len() >= MAX_FRAMES_FOR_ASIDES => return,
            Kind::Table | Kind::View | Kind::Voice if queued >= MAX_SNAPSHOTS => {
                self.frames.retain(|(other, _)| *other != kind);
            }
            _ => {}
        }
        self.closed |= self.frames.len() >= MAX_FRAMES;
        if !self.closed {
            self.frames.push_back((kind, frame));
        }
    }

    fn send_now(&mut self) {
        if !self.closed {
            let _ = self.send_on();
        }
        if self.closed {
            self.wake();
        }
    }

    /// Hands the carrier one message after another. If it fails, the queue closes.
    fn send_on(&mut self) -> Poll<()> {
        let Some((carrier, waker)) = self.carrier.as_mut().zip(self.waker.as_ref()) else {
            return Poll::Pending;
        };
        loop {
            if self.is_sending
                && ready!(carrier.poll_sent(&mut Context::from_waker(waker))).is_err()
            {
                self.closed = true;
                self.frames.clear();
            }
            self.is_sending = !self.frames.is_empty();
            if !self.is_sending {
                return Poll::Ready(());
            }
            let next = from_fn(|| self.frames.pop_front()).take(FRAMES_A_WRITE);
            next.for_each(|(_, frame)| carrier.take(frame));
        }
    }

    fn send_on_for(&mut self, task: &Context) -> Poll<()> {
        self.waker.get_or_insert_with(|| task.waker().clone()).clone_from(task.waker());
        self.send_on()
    }

    fn wake(&self) {
        self.waker.iter().for_each(Waker::wake_by_ref);
    }
}

/// The messages that are waiting to go out by one connection.
#[derive(Clone, Default)]
pub struct Outbox(Arc<Mutex<Queue>>);

impl Outbox {
    /// Queues a message, which may push out an older one of its kind.
    pub fn send(&self, message: &ToClient) {
        self.send_with_next(message);
        self.queue().send_now();
    }

    /// Likewise, but it waits for a message that is sure to follow, so that one write takes both.
    pub(crate) fn send_with_next(&self, message: &ToClient) {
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
        self.queue().add(kind, serde_json::to_vec(message).expect("messages serialize"));
    }

    /// Queues a view, which its match has written.
    pub(crate) fn send_view(&self, json: Vec<u8>) {
        self.push(Kind::View, json);
    }

    /// Ends the socket once what is queued has been sent.
    pub fn close(&self) {
        let mut queue = self.queue();
        queue.closed = true;
        queue.wake();
    }

    /// Says where its messages go. They start once [`until_closed`](Self::until_closed) is awaited.
    pub fn attach(&self, carrier: impl Carrier + 'static) {
        self.queue().carrier = Some(Box::new(carrier));
    }

    /// Lets the carrier go, so that nothing more is written to it.
    pub fn detach(&self) {
        self.queue().carrier = None;
    }

    /// Keeps messages going out until it is closed, when some may be left.
    pub fn until_closed(&self) -> impl Future<Output = ()> {
        poll_fn(|task| {
            let mut queue = self.queue();
            let _ = queue.send_on_for(task);
            if queue.closed { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    /// Sends what is left.
    pub fn until_empty(&self) -> impl Future<Output = ()> {
        poll_fn(|task| self.queue().send_on_for(task))
    }

    fn push(&self, kind: Kind, frame: Vec<u8>) {
        let mut queue = self.queue();
        queue.add(kind, frame);
        queue.send_now();
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends as many messages as it has room for.
    #[derive(Clone, Default)]
    struct Client(Arc<Mutex<(Vec<String>, usize)>>);

    impl Carrier for Client {
        fn take(&mut self, json: Vec<u8>) {
            self.0.lock().unwrap().0.push(String::from_utf8(json).unwrap());
        }

        fn poll_sent(&mut self, _: &mut Context) -> Poll<io::Result<()>> {
            let (taken, room) = &*self.0.lock().unwrap();
            if taken.len() <= *room { Poll::Ready(Ok(())) } else { Poll::Pending }
        }
    }

    async fn drain(outbox: &Outbox) -> Vec<String> {
        let client = Client(Arc::new(Mutex::new((Vec::new(), usize::MAX))));
        outbox.attach(client.clone());
        outbox.until_closed().await;
        client.0.lock().unwrap().0.clone()
    }

    #[tokio::test]
    async fn messages_go_at_once_until_the_socket_is_full_and_then_in_order() {
        let (outbox, client) = (Outbox::default(), Client::default());
        client.0.lock().unwrap().1 = 1;
        outbox.attach(client.clone());
        outbox.until_empty().await;
        ["a", "b", "c", "d"].into_iter().for_each(|frame| outbox.push(Kind::Reply, frame.into()));
        assert_eq!(client.0.lock().unwrap().0, ["a", "b"]);

        client.0.lock().unwrap().1 = 9;
        outbox.until_empty().await;
        outbox.detach();
        outbox.push(Kind::Reply, "e".into());
        assert_eq!(client.0.lock().unwrap().0, ["a", "b", "c", "d"]);
    }

    #[tokio::test]
    async fn a_message_that_waits_for_the_next_shares_its_write() {
        let (outbox, client) = (Outbox::default(), Client::default());
        outbox.attach(client.clone());
        outbox.until_empty().await;
        outbox.send_with_next(&ToClient::Pong);
        assert!(client.0.lock().unwrap().0.is_empty());

        // The client has no room, so it is handed only one write.
        ["a", "b"].into_iter().for_each(|view| outbox.send_view(view.into()));
        assert_eq!(client.0.lock().unwrap().0, [r#"{"type":"pong"}"#, "a"]);
    }

    #[tokio::test]
    async fn a_slow_viewer_skips_to_the_newest_view_and_keeps_its_replies() {
        let outbox = Outbox::default();
        outbox.push(Kind::Reply, "refused".into());
        (0..=1000).for_each(|seq| outbox.push(Kind::View, seq.to_string().into()));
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
