//! Writing views as JSON. Every move needs one for each viewer, so what they share is written once.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use crate::json::write;
use crate::optional::SplitView;
use crate::{Audience, Game, Match, Seat, Viewer};

/// Most views fit, so their buffer seldom grows.
const USUAL_VIEW_BYTES: usize = 1024;
const USUAL_HEADING_BYTES: usize = 128;
const USUAL_ACTIONS: usize = 16;

/// Adds one viewer's fields to an object, and closes it.
type WriteFields<'a> = Box<dyn FnMut(&mut Vec<u8>, Viewer) + Send + 'a>;

/// Writes what any viewer receives of a match as it stands.
pub struct ViewWriter<'a> {
    heading: Vec<u8>,
    write_fields: WriteFields<'a>,
}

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

        let mut actions = Vec::with_capacity(USUAL_ACTIONS);
        let write_fields = Box::new(move |json: &mut Vec<u8>, viewer: Viewer| {
            let (public_view, public_events) = shared.split_at(events_start);
            actions.clear();
            viewer.seat().into_iter().for_each(|seat| game.offer(seat, &mut actions));
            json.extend(br#""actions":"#);
            write(json, &actions);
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
        });
        Self { heading: Vec::new(), write_fields }
    }

    /// Starts every view with the fields of `heading`.
    #[must_use]
    pub fn headed(self, heading: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(USUAL_HEADING_BYTES);
        write(&mut json, heading);
        reopen(&mut json);
        Self { heading: json, ..self }
    }

    /// One JSON object with the fields of any heading, of `own` and of [`ViewParts`](crate::ViewParts).
    /// If a stand-in has moved for `viewer` since they last did, `stood_in` has its events.
    pub fn write(&mut self, own: &impl Serialize, viewer: Viewer) -> Vec<u8> {
        let mut json = Vec::with_capacity(USUAL_VIEW_BYTES);
        // The brace that opens `own` takes the place of the heading's last byte, and then gives it back.
        let (joint, start) = self.heading.split_last().unwrap_or((&b'{', &[]));
        json.extend(start);
        write(&mut json, own);
        reopen(&mut json);
        json[start.len()] = *joint;
        (self.write_fields)(&mut json, viewer);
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
