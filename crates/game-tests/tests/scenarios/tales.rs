//! Stories and campaigns, against their own files.

use std::collections::{BTreeMap, BTreeSet};

use parlor_engine::{Game, Seat};
use parlor_games::scenarios::format::{Route, Work};
use parlor_games::scenarios::*;
use serde_json::json;

use crate::table::Table;

fn follow<'a>(
    routes: &'a [Route],
    meters: &BTreeMap<String, i8>,
    flags: &BTreeSet<String>,
) -> &'a str {
    let open = routes.iter().find(|route| match &route.condition {
        None => true,
        Some(is) => match (&is.flag, &is.not_flag, &is.meter) {
            (Some(flag), ..) => flags.contains(flag),
            (_, Some(flag), _) => !flags.contains(flag),
            (.., meter) => {
                let level = meters[meter.as_ref().unwrap()];
                is.at_most.map_or_else(|| level >= is.at_least.unwrap(), |most| level <= most)
            }
        },
    });
    &open.unwrap().to
}

#[test]
fn a_campaign_follows_its_routes_and_carries_meters_and_flags_forward() {
    let library = Library::built_in();
    let campaigns = library
        .works()
        .filter_map(|work| if let Work::Campaign(one) = work { Some(one) } else { None });
    campaigns.for_each(follows_its_routes);
}

fn follows_its_routes(campaign: &parlor_games::scenarios::format::Campaign) {
    let mut endings = BTreeSet::new();
    for seed in 0..30 {
        let mut table = Table::with_habits(
            2,
            json!({"mode": "campaign", "title": campaign.id}),
            Vec::new(),
            seed,
        );
        let mut meters: BTreeMap<_, _> =
            campaign.meters.iter().map(|name| (name.clone(), 5)).collect();
        let mut flags = BTreeSet::new();
        for chapter in &campaign.chapters {
            table.play_until(|view| view.phase == Phase::Prologue);
            assert_eq!(table.view().tale.unwrap().intro.last(), Some(&chapter.intro));
            let mut place = follow(&chapter.start, &meters, &flags);
            while let Some(scene) = chapter.scenes.iter().find(|scene| scene.id == place) {
                table.play_until(|view| view.phase == Phase::Decide);
                table.play_until(|view| view.phase == Phase::Result);
                let round = table.round();
                assert_eq!(round.title, scene.title);
                let outcome = round.decision.unwrap().outcome;
                let chosen = scene.options.iter().find(|option| option.outcome == outcome).unwrap();
                for shown in table.view().tale.unwrap().meters {
                    let level = meters.get_mut(&shown.name).unwrap();
                    let after =
                        (*level + chosen.effects.get(&shown.name).unwrap_or(&0)).clamp(0, 10);
                    assert_eq!((shown.level, shown.change), (after, after - *level));
                    *level = after;
                }
                flags.extend(chosen.set.clone());
                place = follow(&chosen.next, &meters, &flags);
            }
            table.play_until(|view| view.phase >= Phase::Epilogue);
            let ending = table.view().tale.unwrap().ending.unwrap();
            assert_eq!(
                ending.title,
                chapter.endings.iter().find(|one| one.id == place).unwrap().title
            );
            assert_eq!(ending.unseen, chapter.endings.len() - 1);
            endings.insert(place);
        }
        assert!(table.game.state().outcome().is_some());
    }
    assert!(endings.len() > 6, "{endings:?}");
}

#[test]
fn a_campaign_ranks_only_those_with_nine_reads() {
    let mut table = Table::new(2, json!({"mode": "campaign"}));
    table.play_until(|view| view.sync.reads == 16);
    assert!(table.view().best_readers.is_empty() && !table.view().players[0].ranked);
    table.play_until(|view| view.sync.reads == 18);
    assert!(!table.view().best_readers.is_empty() && table.view().players[0].ranked);
}

#[test]
fn an_ending_shows_the_path_and_who_dissented() {
    let mut table = Table::new(3, json!({"mode": "story"}));
    table.skip_to(Phase::Decide);
    assert_eq!(table.act(Seat(0), Action::Skip), Err("no_skip"));
    Seat::all(3)
        .for_each(|seat| table.act(seat, Action::Choose { option: seat.index() / 2 }).unwrap());
    let first = table.round();
    table.play_until(|view| view.phase == Phase::Over);
    let past = table.view().past;
    assert!((4..=6).contains(&past.len()));
    assert_eq!((&past[0].choice, past[0].votes), (&first.options[0], (2, 1)));
    assert_eq!((past[0].dissent.sole(), past[1].dissent.len()), (Some(Seat(2)), 0));
}
