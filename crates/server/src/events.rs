//! The milestones in a table's life, which are logged and counted. They name no person and no code.

use parlor_store::TableRecord;

use crate::app::App;

#[derive(Clone, Copy)]
pub enum Event {
    TableCreated,
    TableJoined,
    TableLeft,
    TableClosed,
    MatchStarted,
    RoundStarted(u32),
    MatchFinished,
}

impl Event {
    fn name(self) -> &'static str {
        match self {
            Self::TableCreated => "table_created",
            Self::TableJoined => "table_joined",
            Self::TableLeft => "table_left",
            Self::TableClosed => "table_closed",
            Self::MatchStarted => "match_started",
            Self::RoundStarted(_) => "round_started",
            Self::MatchFinished => "match_finished",
        }
    }
}

impl App {
    pub fn note(&self, event: Event, table: &TableRecord) {
        let round = if let Event::RoundStarted(round) = event { Some(round) } else { None };
        let players = table.seats.iter().filter(|seat| !seat.left).count();
        tracing::info!(event = event.name(), table = %table.id, game = table.game, players, round);
        self.metrics.events.with_label_values(&[event.name(), &table.game]).inc();
    }
}
