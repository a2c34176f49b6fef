//! What a client may send on a table's socket.

use parlor_engine::{Partnership, Seat, Seating, Skill};
use parlor_store::SeatKey;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{NewNight, Reaction, TeamPick};

/// A message from a client.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export, export_to = "protocol/")]
pub enum ToServer {
    /// Makes a move in answer to the view numbered `seq`.
    Act {
        seq: u64,
        #[ts(type = "unknown")]
        action: Value,
        /// Whether to refuse it if anything at all has happened since that view.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        exact: bool,
        /// On a shared phone, whose move it is. Left out, it is that of whoever holds the phone.
        #[serde(default)]
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Asks to take back the sender's last move.
    TakeBack {
        /// As in `act`.
        #[serde(default)]
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Answers such a request, for everyone who shares the sender's phone. The asker's no withdraws it.
    AnswerTakeBack {
        approve: bool,
        /// The request's id, so that a late answer cannot count for the next.
        #[serde(default)]
        #[ts(optional)]
        id: Option<u32>,
    },
    /// Makes a regular of someone who is to play on the sender's phone.
    AddCompanion { name: String },
    /// Has the absent regular who has this key play on the sender's phone, or stop doing so.
    SharePhone { key: SeatKey, shared: bool },
    /// Says who holds a shared phone, and so whose view this socket gets. Null is nobody.
    Hold { seat: Option<Seat> },
    /// From a screen: says whether it is playing the table's sounds, so that phones need not.
    Sounding { on: bool },
    /// Asks for a `synced`, once the table has dealt with all that this socket sent before it.
    Sync,
    /// Asks the game something about the sender's own view. Nobody else can tell.
    Ask {
        id: u64,
        #[ts(type = "unknown")]
        question: Value,
    },
    /// Asks what the hard bot would do in the sender's seat. Nobody else can tell.
    Hint,
    /// Asks for a `pong`, because a page cannot see the socket's own pings.
    Ping,
    /// Leaves the table, and any match. The sender's results are kept.
    Leave,
    /// Says something to the regulars.
    Chat { text: String },
    /// Shows everyone a reaction.
    React { reaction: Reaction },
    /// Reminds the player whose seat has this key that the match waits for them.
    Nudge { key: SeatKey },
    /// Joins the voice call, says whether one is muted, or leaves it.
    Voice {
        on: bool,
        #[serde(default)]
        muted: bool,
        /// Whether nobody tapped for this, as after a reconnection. It then yields to another device.
        #[serde(default)]
        resuming: bool,
        /// The key of someone in the call who is in the same room.
        #[serde(default)]
        beside: Option<SeatKey>,
    },
    /// Passes WebRTC signalling to the peer with this id.
    Signal {
        to: u64,
        #[ts(type = "unknown")]
        data: Value,
    },
    /// Offers the regulars a place in this team of the sender's.
    InviteToTeam { team: String },
    /// Says which game the sender would like next, or with null that they do not mind.
    Suggest { game: Option<String> },
    /// Deals the regular who has this key in, or sits them out. Only the host may name someone else.
    DealIn { key: SeatKey, dealt_in: bool },
    /// Answers the newcomer who has this id.
    LetIn {
        id: u32,
        approve: bool,
        /// The key of an absent regular, if that is who they are.
        #[serde(default)]
        #[ts(optional)]
        key: Option<SeatKey>,
    },
    /// Makes the sender host: the owner at any time, and anyone if the host has not come.
    TakeHost,
    /// Gives the table a link for a TV, unless it has one.
    MakeTvLink,
    /// Deletes a match that is under way or has been put down. It counts for nobody.
    Abandon { match_number: u64 },
    /// Makes the sender the host of a Campaign's next sitting.
    OpenSitting,
    /// Host: stops a Campaign for today.
    EndSitting,
    /// Host: starts a match, from the lobby or after the last one.
    Start {
        /// In Scenarios, the team that it is for. Left out, it is the table's if the sender is in it,
        /// or else their only one.
        #[serde(default)]
        #[schemars(with = "Option<String>")]
        #[ts(as = "Option<Option<String>>", optional)]
        team: TeamPick,
    },
    /// Host of a personal table: gives up the match for a new one.
    StartOver,
    /// Host: goes back to the lobby after a match.
    Reopen,
    /// Host: changes the game between matches, or puts down a Campaign that is between sittings.
    SetGame {
        game: String,
        /// Left out, they are those that the game last had at this table.
        #[serde(default)]
        #[ts(type = "unknown", optional)]
        settings: Option<Value>,
        /// As in `start`.
        #[serde(default)]
        #[schemars(with = "Option<String>")]
        #[ts(as = "Option<Option<String>>", optional)]
        team: TeamPick,
    },
    /// Host: shows everyone how the evening went, or stops showing it.
    ShowRecap { shown: bool },
    /// Host: replaces the house rules.
    SetRules {
        #[ts(type = "unknown")]
        settings: Value,
    },
    /// Host: seats a bot.
    AddBot {
        #[serde(default)]
        skill: Skill,
    },
    /// Host: changes how well the bot whose seat has this key plays.
    SetSkill { key: SeatKey, skill: Skill },
    /// Host: lets players ask for hints, or not.
    AllowHints { allowed: bool },
    /// Host: lets players ask to take a move back, or not.
    AllowTakeBacks { allowed: bool },
    /// Host: splits everyone evenly into this many teams, at random. Zero turns teams off.
    SplitTeams { teams: u8 },
    /// Moves the seat with this key to a team. Only the host may move someone else.
    PickTeam { key: SeatKey, team: Partnership },
    /// Host: says how the turn order is drawn.
    SetSeating { seating: Seating },
    /// Owner: removes the regular or bot who has this key. From any other host, it sends a regular away.
    Remove { key: SeatKey },
    /// Host or owner: keeps the regular who has this key out until the next evening.
    SendAway { key: SeatKey },
    /// Host or owner: names the table. A blank name takes its name away.
    SetName { name: String },
    /// Host or owner: makes the TV's link useless.
    RevokeTvLink,
    /// Host or owner: undoes the removal or sending away of whoever had this key.
    Readmit { key: SeatKey },
    /// Host: turns newcomers away, or lets them in again.
    Lock { locked: bool },
    /// Host: says how long the table waits for people.
    SetTempo { stand_ins: bool, turn_seconds: Option<u16> },
    /// Host: stops the match, or lets it go on.
    Pause { paused: bool },
    /// Host: has a stand-in play at once for the absent player whose seat has this key.
    StandIn { key: SeatKey },
    /// Gives someone else the seat that they have asked for, or not.
    AnswerClaim { id: u32, approve: bool },
    /// Host: takes the invitation off big screens, or puts it back.
    HideInvitation { hidden: bool },
    /// Host: makes the old code and link useless.
    ReplaceCode,
    /// Owner: hands the table over to the regular who has this key.
    SetKeeper { key: SeatKey },
    /// Owner: shows the table on the page of this team of theirs, or on none.
    SetTeam { team: Option<String> },
    /// Owner: sets the next game night, or cancels it.
    SetNight { night: Option<NewNight> },
    /// Owner: closes the season that has this number, and begins the next.
    CloseSeason { season: u32 },
    /// Owner: deletes the table and its results.
    Close,
}
