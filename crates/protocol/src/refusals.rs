//! The refusals that more than one part of the server gives. The rest are beside the code that gives them.

use parlor_engine::Refusal;

pub const NO_PROFILE: Refusal = Refusal::new("no_profile", "Choose a name first.");
pub const OTHER_SITE: Refusal = Refusal::new(
    "bad_origin",
    "Requests from other sites are refused. If this is Parlor's own page, its proxy is hiding its address: tell whoever runs it.",
);
pub const NOT_FOUND: Refusal = Refusal::new("not_found", "There is nothing at this address.");
pub const WRONG_METHOD: Refusal =
    Refusal::new("method_not_allowed", "This address does not take that method.");
pub const NOT_A_SOCKET: Refusal =
    Refusal::new("bad_request.not_a_socket", "This address takes a WebSocket.");
pub const OVERLOADED: Refusal =
    Refusal::new("text_overloaded", "One of those characters has too many accents.");
pub const BODY_TOO_LARGE: Refusal =
    Refusal::new("too_large.request", "A request can be up to 64 KiB.");
pub const MESSAGE_TOO_LARGE: Refusal =
    Refusal::new("too_large.message", "A message can be up to 16 KiB.");
pub const HEAD_TOO_LARGE: Refusal =
    Refusal::new("head_too_large", "A request's address and headers can be up to 16 KiB.");
pub const TOO_SLOW: Refusal =
    Refusal::new("too_slow", "A request's body must arrive within 10 seconds.");
pub const NOT_TEXT: Refusal = Refusal::new("bad_json.not_text", "Messages are JSON, sent as text.");
pub const UNAVAILABLE: Refusal =
    Refusal::new("unavailable", "The server could not save or load that. Please try again.");
pub const MOVED: Refusal = Refusal::new(
    "unavailable.moved",
    "This table is moving to another server. Try again in a moment.",
);
pub const DATABASE_AWAY: Refusal = Refusal::new(
    "database_away",
    "The server cannot reach its database. Please wait: every move that you saw is saved.",
);
pub const DISK_FULL: Refusal = Refusal::new(
    "disk_full",
    "The server's disk is full, so that could not be saved. Play can go on once there is room.",
);
pub const TABLE_STOPPED: Refusal = Refusal::new(
    "table_stopped",
    "A fault in Parlor has stopped this table. Every move that you saw is saved.",
);

pub const UNKNOWN_TABLE: Refusal =
    Refusal::new("unknown_table", "No table has that code. It may have closed, or have a new one.");
pub const UNKNOWN_TV: Refusal =
    Refusal::new("unknown_table.tv", "No table has that TV link. Check it, or ask for a new one.");
pub const NOT_LET_IN: Refusal =
    Refusal::new("not_let_in", "Someone who plays at this table has to let you in.");
pub const TABLE_FULL: Refusal = Refusal::new("table_full", "Every seat at this table is taken.");
pub const TABLE_LOCKED: Refusal = Refusal::new("table_locked", "The host has locked this table.");
pub const NOT_SEATED: Refusal = Refusal::new("not_seated", "You do not have a seat at this table.");
pub const TOO_MANY_TABS: Refusal = Refusal::new(
    "too_many_tabs",
    "You have this table open 8 times, which is the limit. Close one of them.",
);
pub const TOO_MANY_WATCHERS: Refusal =
    Refusal::new("too_many_spectators", "50 people are watching, which is the limit.");

pub const NOT_HOST: Refusal = Refusal::new("not_host", "Only the host can do that.");
pub const NOT_STARTER: Refusal =
    Refusal::new("not_starter", "Only whoever started this Campaign can do that.");
pub const NO_LONGER_IN_TEAM: Refusal = Refusal::new(
    "not_starter.left_team",
    "This Campaign is its team's, and you are no longer in that team.",
);
pub const NO_BOTS: Refusal = Refusal::new("no_bots", "This game is played without bots.");
pub const NOT_STARTED: Refusal = Refusal::new("not_started", "The match has not started yet.");
pub const ALREADY_STARTED: Refusal =
    Refusal::new("already_started", "That cannot be done once the match has started.");
pub const NO_SUCH_SEAT: Refusal = Refusal::new("no_such_seat", "That player is not at the table.");
pub const STILL_HERE: Refusal = Refusal::new(
    "player_present.remove",
    "During a match you can only remove someone who is away.",
);
pub const SEAT_NEEDED: Refusal =
    Refusal::new("seat_needed", "That bot's team needs it until the match ends.");
pub const NOT_PERSONAL: Refusal =
    Refusal::new("not_personal", "Only a story of your own can be started over.");
pub const OTHER_KIND: Refusal =
    Refusal::new("bad_settings.other_kind", "That way of playing needs a table of its own.");
pub const PAUSED: Refusal = Refusal::new("paused", "The game is paused.");
pub const STALE: Refusal = Refusal::new("stale", "You have already moved.");
pub const MOVED_ON: Refusal =
    Refusal::new("moved_on", "Play had moved on, so that tap did not count.");
pub const UNKNOWN_SEQ: Refusal =
    Refusal::new("unknown_seq", "That move answers a view that this table never sent.");

pub const CLOSED: Refusal = Refusal::new("table_closed", "Its owner has deleted this table.");
pub const CLOSED_BY_OPERATOR: Refusal =
    Refusal::new("table_closed.by_operator", "Whoever runs this server has closed the table.");
pub const DELETED: Refusal =
    Refusal::new("table_closed.deleted", "This Campaign has been deleted.");
pub const DESERTED: Refusal =
    Refusal::new("table_closed.deserted", "Everyone has left this table.");
pub const REMOVED: Refusal = Refusal::new("removed", "You have been removed from this table.");
pub const STILL_REMOVED: Refusal = Refusal::new(
    "removed.earlier",
    "You were removed from this table. Only its host can let you back in.",
);
pub const OUT_OF_TEAM: Refusal =
    Refusal::new("removed.from_team", "You have been removed from the team whose game this is.");
pub const TOO_MANY_MOVES: Refusal = Refusal::new(
    "too_many_moves",
    "You have made thousands of moves in this match, which is the limit. Only what takes it forward is left.",
);
pub const LEFT: Refusal = Refusal::new("left", "You have left this table.");
pub const SIGNED_OUT: Refusal = Refusal::new("signed_out", "This device has been signed out.");
pub const CODE_REPLACED: Refusal =
    Refusal::new("code_replaced", "This table has a new code. Ask the host for it.");

/// Whether it means that this node can no longer speak for a table, though another might.
pub fn is_of_this_node(refusal: &Refusal) -> bool {
    [MOVED, DATABASE_AWAY].contains(refusal)
}
