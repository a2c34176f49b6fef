//! Writing views as JSON. Every move needs one for each viewer, so what they share is written once.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use crate::json::write;
use crate::optional::SplitView;
use crate::{Audience, Game, Match, Seat, Viewer};

/// Most views fit, so their buffer seldom grows.
const USUAL_VIEW_BYTES: usize = 1024;

/// Adds one viewer's fields to an object, and closes it.
type WriteFields<'a> = Box<dyn Fn(&mut Vec<u8>, Viewer) + Send + 'a>;

/// Writes what any viewer receives of a match as it stands.
pub struct ViewWriter<'a>(WriteFields<'a>);

impl<'a> ViewWriter<'a> {
    pub(crate) fn new<G: Game>(
        game: &'a Match<G>,
        stood_in: &'a HashMap<Seat, VecDeque<G::Event>>,
        with_events: bool,
    ) -> Self {
        let events = if with_events { game.all_events() } else { &[] };
        let mut shared = Vec::with_capacity(USUAL_VIEW_BYTES);
        (G::ABOUT.write_public)(&mut shared, game.state());
        let events_start = shared.len();
        let are_public = events.iter().all(|(audience, _)| *audience == Audience::Everyone);
        if are_public {
            write_events(&mut shared, events, Viewer::Spectator);
        }

        Self(Box::new(move |json, viewer| {
            let (public_view, public_events) = shared.split_at(events_start);
            json.extend(br#""actions":"#);
            write(json, &viewer.seat().map(|seat| game.actions(seat)).unwrap_or_default());
            json.extend(br#","view":"#);
            (G::ABOUT.write_view)(json, public_view, game.state(), viewer);
            json.extend(br#","events":"#);
            if are_public {
                json.extend(public_events);
            } else {
                write_events(json, events, viewer);
            }
            if let Some(missed) = viewer.seat().and_then(|seat| stood_in.get(&seat)) {
                json.extend(br#","stood_in":"#);
                write(json, missed);
            }
            json.push(b'}');
        }))
    }

    /// One JSON object with the fields of `heading` and of [`ViewParts`](crate::ViewParts). If a
    /// stand-in has moved for `viewer` since they last did, `stood_in` has its events.
    pub fn headed(&self, heading: &impl Serialize, viewer: Viewer) -> Vec<u8> {
        let mut json = Vec::with_capacity(USUAL_VIEW_BYTES);
        write(&mut json, heading);
        reopen(&mut json);
        (self.0)(&mut json, viewer);
        json
    }
}

fn write_events<E: Serialize>(json: &mut Vec<u8>, events: &[(Audience, E)], viewer: Viewer) {
    let told = events.iter().filter(|(audience, _)| audience.includes(viewer));
    write(json, &told.map(|(_, event)| event).collect::<Vec<_>>());
}

/// Writes a whole view, given the JSON of its public part.
pub(crate) fn write_split<G: SplitView>(
    json: &mut Vec<u8>,
    public: &[u8],
    state: &G,
    viewer: Viewer,
) {
    write(json, &state.private(viewer));
    let fields = public.strip_prefix(b"{").expect("a part of a view is an object");
    if fields != b"}" {
        reopen(json);
        json.extend(fields);
    }
}

/// Lets more fields follow those of the object that `json` ends with.
fn reopen(json: &mut Vec<u8>) {
    assert_eq!(json.pop(), Some(b'}'), "only an object takes more fields");
    if json.last() != Some(&b'{') {
        json.push(b',');
    }
}
