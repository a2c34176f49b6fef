//! What every store must do.

use futures_util::future::join_all;
use parlor_engine::Skill;
use parlor_store::*;

use crate::fixtures::*;
use crate::place::{Place, database, scratch};

macro_rules! on_every_store {
    ($($test:ident,)*) => {$(
        mod $test {
            use super::*;

            #[tokio::test]
            async fn sqlite() {
                $test(Place::File(scratch())).await;
            }

            #[tokio::test]
            async fn postgres() {
                $test(Place::Database(database())).await;
            }
        }
    )*};
}

on_every_store! {
    what_a_model_wrote_for_the_first_release_becomes_drafts,
    a_digest_is_kept_only_while_its_report_has_those_parts,
    a_table_comes_back_whole_after_reopening,
    any_one_change_to_the_seats_is_stored,
    a_tally_is_stored_as_it_is_added_to_a_record,
    a_commit_is_all_or_nothing_and_a_code_names_one_table,
    closing_keeps_finished_matches_and_drops_the_unfinished_one,
    a_table_is_idle_by_the_cut_off_for_its_status,
    some_of_everything_comes_back_after_reopening,
    erasing_the_only_person_leaves_nothing_of_them,
    old_matches_are_forgotten_and_the_one_in_play_is_not,
    of_writes_that_race_for_one_thing_exactly_one_wins,
    erasing_a_host_passes_their_table_and_team_on_though_the_log_is_damaged,
    only_a_profile_that_holds_nothing_and_is_long_unused_is_forgotten,
    a_campaign_is_idle_only_as_a_lobby,
    a_match_that_is_put_aside_keeps_its_own_log,
    the_logs_of_the_first_release_are_split_by_match,
    the_tallies_of_the_first_release_become_results,
}

async fn a_table_comes_back_whole_after_reopening(place: Place) {
    let store = place.open().await;
    let record = table(&*store).await;
    store.commit(ID, vec![save(&record), start(), append(1)]).await.unwrap();
    store.commit(ID, vec![append(2), save(&record)]).await.unwrap();
    drop(store);

    let store = place.open().await;
    let current = Some(StoredMatch { record: opening(), log: vec![entry(1), entry(2)] });
    assert_eq!(store.find_table("K7M4XP".into()).await, Ok(Some(ID)));
    assert_eq!(store.tables_of(record.host, 10).await, Ok(vec![record.clone()]));
    assert_eq!(
        store.load_table(ID).await,
        Ok(Some(StoredTable { record, current, chat: Vec::new() }))
    );
    assert_eq!(store.profile(TokenHash([2; 32])).await, Ok(None));
}

async fn any_one_change_to_the_seats_is_stored(place: Place) {
    let store = place.open().await;
    let mut record = table(&*store).await;
    let changes: [fn(&mut Vec<SeatRecord>); _] = [
        |_| {},
        |seats| seats[1].key = SeatKey(1),
        |seats| seats[1].partnership = seats[0].partnership,
        |seats| seats[1].partnership = None,
        |seats| seats[1].left = false,
        |seats| seats[1].wins = 1,
        |seats| seats[1].occupant = Occupant::Bot { name: "Dot".into(), skill: Skill::Normal },
        |seats| seats[1].occupant = Occupant::Bot { name: "Dot".into(), skill: Skill::Hard },
        |seats| seats[0].occupant = Occupant::Nobody,
        |seats| seats.swap(0, 1),
        |seats| seats.truncate(1),
    ];
    for change in changes {
        change(&mut record.seats);
        store.commit(ID, vec![save(&record)]).await.unwrap();
        assert_eq!(store.table(ID).await.unwrap().unwrap().seats, record.seats);
    }
}

async fn a_tally_is_stored_as_it_is_added_to_a_record(place: Place) {
    let store = place.open().await;
    let mut record = table(&*store).await;
    store.commit(ID, vec![save(&record)]).await.unwrap();
    for (winners, lasts) in [(&[0, 2][..], false), (&[2], true), (&[], true)] {
        let winners = winners.iter().copied().map(SeatKey).collect();
        let tally = Tally { winners, lasts, at: Timestamp(record.active_at.0 + 1) };
        tally.add_to(&mut record);
        store.commit(ID, vec![Change::Tally(tally)]).await.unwrap();
        assert_eq!(store.table(ID).await, Ok(Some(record.clone())));
    }
    assert_eq!((record.status, record.matches_played), (Status::Finished, 7));
    assert_eq!((record.regulars[0].wins, record.seats[0].wins, record.seats[1].wins), (4, 0, 2));
}

async fn a_commit_is_all_or_nothing_and_a_code_names_one_table(place: Place) {
    let store = place.open().await;
    let record = table(&*store).await;
    store.commit(ID, vec![save(&record), start(), append(1)]).await.unwrap();

    assert!(store.commit(ID, vec![append(2), start()]).await.is_err());
    let twin = TableRecord { id: TableId(8), ..record };
    assert_eq!(store.commit(twin.id, vec![save(&twin)]).await, Err(StoreError::CodeTaken));
    assert_eq!(store.load_table(ID).await.unwrap().unwrap().current.unwrap().log, [entry(1)]);
}

async fn closing_keeps_finished_matches_and_drops_the_unfinished_one(place: Place) {
    let store = place.open().await;
    let record = table(&*store).await;
    store.commit(ID, vec![save(&record), start(), append(1), finish()]).await.unwrap();
    let again = playing(2, &record);
    store.commit(ID, vec![save(&again), start(), append_to(2, 1), Change::Close]).await.unwrap();

    assert_eq!(store.load_table(ID).await, Ok(None));
    assert_eq!(
        ["seats", "matches", "match_players", "entries"].map(|table| place.rows(table)),
        [0, 1, 2, 1]
    );
}

async fn a_table_is_idle_by_the_cut_off_for_its_status(place: Place) {
    let store = place.open().await;
    let record = table(&*store).await;
    let night = Night { first: Timestamp(120), zone: "UTC".into(), weekly: true, remind_at: None };
    let set_aside = vec![SetAside {
        number: MatchNumber(9),
        game: "scenarios".into(),
        rules: record.other_rules["uno"].clone(),
        ownership: Ownership::default(),
        seats: vec![(SeatKey(0), false)],
    }];
    for (record, kept_at, idle_at) in [
        (record.clone(), cutoffs(150, 50, 150), Some(cutoffs(0, 101, 0))),
        (
            TableRecord { lasts: true, ..record.clone() },
            cutoffs(50, 150, 150),
            Some(cutoffs(101, 0, 0)),
        ),
        (
            TableRecord { night: Some(night), ..record.clone() },
            cutoffs(0, 101, 0),
            Some(cutoffs(0, 121, 0)),
        ),
        (TableRecord { set_aside, ..record }, cutoffs(150, 150, 150), None),
    ] {
        store.commit(ID, vec![save(&record)]).await.unwrap();
        assert_eq!(store.table(ID).await, Ok(Some(record)));
        assert_eq!(store.idle_tables(kept_at).await, Ok(vec![]));
        if let Some(idle_at) = idle_at {
            assert_eq!(store.idle_tables(idle_at).await, Ok(vec![ID]));
        }
    }
}

fn cutoffs(lasting: i64, weeks: i64, other: i64) -> Cutoffs {
    Cutoffs { lasting: Timestamp(lasting), weeks: Timestamp(weeks), other: Timestamp(other) }
}

async fn some_of_everything_comes_back_after_reopening(place: Place) {
    let host = fill(&*place.open().await).await;
    assert_filled(&*place.open().await, host).await;
}

async fn erasing_the_only_person_leaves_nothing_of_them(place: Place) {
    let store = place.open().await;
    let host = fill(&*store).await;

    store.archive().erase(host).await.unwrap();
    let tables = "profiles devices transfers subscriptions saved_progress matches entries remarks chat \
                  tables removals teams members contexts writings reports report_parts seen \
                  dilemmas excerpts quotations";
    for table in tables.split(' ') {
        assert_eq!(place.rows(table), 0, "{table}");
    }
}

async fn old_matches_are_forgotten_and_the_one_in_play_is_not(place: Place) {
    let store = place.open().await;
    let host = fill(&*store).await;
    assert_eq!(store.archive().forget_matches(Timestamp(100), 10).await, Ok(0));
    assert_eq!(store.archive().forget_matches(Timestamp(101), 10).await, Ok(1));
    assert!(store.archive().history(host, 0, 10).await.unwrap().is_empty());
    assert_eq!(store.load_table(ID).await.unwrap().unwrap().current.unwrap().log, [entry(3)]);
}

async fn of_writes_that_race_for_one_thing_exactly_one_wins(place: Place) {
    let store = place.open().await;
    let host = fill(&*store).await;
    let record = store.load_table(ID).await.unwrap().unwrap().record;
    let team = store.teams().find(TEAM).await.unwrap().unwrap();
    let outdated = [Err(StoreError::Outdated)];
    assert_eq!(race(|_| store.teams().save(team.clone())).await, outdated);
    assert_eq!(
        race(|_| store.teams().save_context(Holder::Person(host), context(0))).await,
        outdated
    );
    assert_eq!(
        race(|_| store.teams().save_context(Holder::Team(TEAM), context(1))).await,
        outdated
    );
    assert_eq!(
        race(|n| store.devices().redeem(LINK, TokenHash([n; 32]), Timestamp(0))).await,
        outdated
    );
    let create = |n: u8| {
        let twin = TableRecord { id: TableId(n.into()), code: "WANTED".into(), ..record.clone() };
        store.commit(twin.id, vec![save(&twin)])
    };
    assert_eq!(race(create).await, [Err(StoreError::CodeTaken)]);
}

async fn erasing_a_host_passes_their_table_and_team_on_though_the_log_is_damaged(place: Place) {
    let store = place.open().await;
    let host = fill(&*store).await;
    let heir = store.create_profile("Heir".into(), TokenHash([2; 32]), Timestamp(0)).await.unwrap();
    let mut record = store.load_table(ID).await.unwrap().unwrap().record;
    (record.seats[1].occupant, record.seats[1].left) = (Occupant::Person(heir.clone()), false);
    record.regulars.push(Regular {
        key: SeatKey(2),
        profile: heir.clone(),
        ..record.regulars[0].clone()
    });
    store.commit(ID, vec![save(&record)]).await.unwrap();
    let mut team = store.teams().find(TEAM).await.unwrap().unwrap();
    team.members.push(Member { key: 1, profile: heir.clone(), hidden: false });
    store.teams().save(team).await.unwrap();
    place.run("INSERT INTO entries VALUES (7, 2, 1, 'damaged') ON CONFLICT (table_id, match_number, number) DO UPDATE SET entry = 'damaged'");
    assert!(matches!(store.load_table(ID).await, Err(StoreError::Damaged(_))));

    store.archive().erase(host).await.unwrap();
    let record = store.tables_of(heir.id, 1).await.unwrap().remove(0);
    assert_eq!((record.host, &record.seats[0].occupant), (heir.id, &Occupant::Nobody));
    assert_eq!(record.owner, heir.id);
    assert_eq!(store.teams().find(TEAM).await.unwrap().unwrap().owner, heir.id);
}

async fn only_a_profile_that_holds_nothing_and_is_long_unused_is_forgotten(place: Place) {
    let store = place.open().await;
    fill(&*store).await;
    let [unused, visiting, described] = [2, 3, 4].map(|byte| TokenHash([byte; 32]));
    for token in [unused, visiting, described] {
        store.create_profile("Ana".into(), token, Timestamp(0)).await.unwrap();
    }
    store.devices().note_use(visiting, Platform::Web, Timestamp(9000)).await.unwrap();
    let holder = Holder::Person(store.profile(described).await.unwrap().unwrap().id);
    store.teams().save_context(holder, context(0)).await.unwrap();

    assert_eq!(store.archive().forget_profiles(Timestamp(8000), 10).await, Ok(1));
    assert_eq!((store.profile(unused).await, place.rows("profiles")), (Ok(None), 3));
}

async fn a_campaign_is_idle_only_as_a_lobby(place: Place) {
    let store = place.open().await;
    let record =
        TableRecord { lifespan: parlor_engine::Lifespan::Campaign, ..table(&*store).await };
    for (status, cut_off, idle) in [
        (Status::Lobby, 50, 0),
        (Status::Lobby, 101, 1),
        (Status::Playing, 101, 0),
        (Status::Finished, 101, 0),
    ] {
        store.commit(ID, vec![save(&TableRecord { status, ..record.clone() })]).await.unwrap();
        assert_eq!(store.idle_tables(cutoffs(150, cut_off, 150)).await.unwrap().len(), idle);
    }
}

async fn a_match_that_is_put_aside_keeps_its_own_log(place: Place) {
    let store = place.open().await;
    let first = table(&*store).await;
    let second = playing(10, &first);
    store.commit(ID, vec![save(&first), start(), append(1)]).await.unwrap();
    store.commit(ID, vec![save(&second), start(), append_to(10, 1), finish()]).await.unwrap();
    store.commit(ID, vec![save(&first)]).await.unwrap();
    store.commit(ID, vec![append(2)]).await.unwrap();

    let archive = store.archive();
    let finished = archive.finished(first.host, MatchId { table: ID, number: MatchNumber(10) });
    assert_eq!(finished.await.unwrap().unwrap().1.log, [entry(11)]);
    assert_eq!(archive.forget_matches(Timestamp(101), 10).await, Ok(1));
    let current = store.load_table(ID).await.unwrap().unwrap().current;
    assert_eq!(current.unwrap().log, [entry(1), entry(2)]);
}

async fn the_logs_of_the_first_release_are_split_by_match(place: Place) {
    place.create_as_first_released();
    let setup = serde_json::to_string(&opening().setup).unwrap();
    let outcome = r#"{"winners": [0], "places": [1, 2]}"#;
    let row = |seq| format!("(7, {seq}, '{}')", serde_json::to_string(&entry(seq)).unwrap());
    // SQLite may have been stopped with the end of a log still in its journal.
    let latest = if matches!(place, Place::File(_)) { "journal" } else { "entries" };
    place.run(&format!(
        "INSERT INTO profiles (name, created_at) VALUES ('Ana', 0);
         INSERT INTO tables (id, code, game, status, settings, locked, host_id, seats_given, first_seq,
             active_at, teams, seating, adjourned, lifespan, stand_ins, paused, hides_invitation, hints,
             matches_played)
         VALUES (7, 'K7M4XP', 'level10', 'playing', '{{}}', FALSE, 1, 0, 3, 0, 0, '\"shuffled\"', FALSE,
             '\"weeks\"', TRUE, FALSE, FALSE, FALSE, 1);
         INSERT INTO matches VALUES (7, 0, 'level10', 1, '{setup}', 0, 1, '{outcome}'),
             (7, 3, 'level10', 1, '{setup}', 2, NULL, NULL);
         INSERT INTO match_players (table_id, first_seq, seat, profile_id) VALUES (7, 0, 0, 1);
         INSERT INTO entries VALUES {}, {}, {};
         INSERT INTO {latest} (table_id, seq, entry) VALUES {};
         INSERT INTO remarks VALUES (7, 4, 1, 'Because')",
        row(1), row(2), row(4), row(5),
    ));

    let store = place.open().await;
    let mut remarked = entry(4);
    remarked.restore_text("Because".into());
    let table = store.load_table(ID).await.unwrap().unwrap();
    assert_eq!((table.record.first_seq, table.current.unwrap().log), (3, vec![remarked, entry(5)]));
    let finished = store.archive().finished(ProfileId(1), MatchId::read("7-0").unwrap()).await;
    assert_eq!(finished.unwrap().unwrap().1.log, [entry(1), entry(2)]);
}

async fn the_tallies_of_the_first_release_become_results(place: Place) {
    place.create_as_first_released();
    // Ana has three wins, one of them in a match that is still kept. Cy left that match, and the table.
    place.run(
        r#"INSERT INTO profiles (name, created_at) VALUES ('Ana', 0), ('Ben', 0), ('Cy', 0);
        INSERT INTO tables (id, code, game, status, settings, locked, host_id, seats_given, first_seq,
            active_at, teams, seating, adjourned, lifespan, stand_ins, paused, hides_invitation, hints, matches_played)
        VALUES (7, 'K7M4XP', 'uno', 'lobby', '{}', FALSE, 2, 4, 9, 80, 0, '"shuffled"', FALSE, '"weeks"', TRUE, FALSE, FALSE, FALSE, 3);
        INSERT INTO seats (table_id, seat, key, profile_id, has_left, wins) VALUES (7, 0, 0, 1, FALSE, 3), (7, 1, 1, 2, FALSE, 0);
        INSERT INTO matches VALUES (7, 5, 'uno', 1, '{"teams":[0,1,0,1]}', 60, 70, '{"winners":[0,2],"places":[1,3,1,4]}');
        INSERT INTO match_players (table_id, first_seq, seat, profile_id) VALUES (7, 5, 0, 1), (7, 5, 1, 2), (7, 5, 2, 3), (7, 5, 3, NULL);
        INSERT INTO entries VALUES (7, 6, '{"at":1,"kind":"leave","seat":2}')"#,
    );
    let store = place.open().await;
    let record = store.table(ID).await.unwrap().unwrap();
    assert_eq!(
        (record.lasts, record.owner, record.seats_given, record.regulars.len()),
        (true, ProfileId(2), 5, 2)
    );
    let book = store.results().scorebook(ID).await.unwrap();
    let people = book.people.iter().map(|one| (one.key.0, one.profile.name.as_str(), one.wins));
    assert_eq!(people.collect::<Vec<_>>(), [(0, "Ana", 3), (1, "Ben", 0), (4, "Cy", 0)]);
    let results = book
        .results
        .iter()
        .map(|one| (one.finished_at.0, serde_json::to_string(&one.placings).unwrap()));
    let unmatched = (60, "[[0,1,true,null,false]]".to_owned());
    let kept = "[[0,1,true,0,false],[1,3,false,1,false],[4,1,true,0,true],[null,4,false,1,false]]";
    assert_eq!(results.collect::<Vec<_>>(), [unmatched.clone(), unmatched, (70, kept.to_owned())]);
}

/// Makes six writes at once, and returns what the five that lost were told.
async fn race<F: Future<Output = Result<()>>>(write: impl Fn(u8) -> F) -> Vec<Result<()>> {
    let mut losers = join_all((10..16).map(write)).await;
    losers.remove(losers.iter().position(Result::is_ok).unwrap()).unwrap();
    losers.dedup();
    losers
}

async fn what_a_model_wrote_for_the_first_release_becomes_drafts(place: Place) {
    place.create_as_first_released();
    let written =
        r#"{"scenario":{"source":{"kind":"written","model":"small"},"work":{"title":"Ours"}}}"#;
    place.run(&format!(
        r#"INSERT INTO profiles (name, created_at) VALUES ('Ana', 0);
        INSERT INTO contexts (profile_id, version, context) VALUES (1, 1, '{{"use_model":true}}');
        INSERT INTO writings (context_id, id, content, played) VALUES
            (1, 'written-1', '{written}', TRUE), (1, 'written-2', '{written}', FALSE),
            (1, 'retold/story', '{{"retelling":1}}', FALSE)"#
    ));
    let (store, holder) = (place.open().await, Holder::Person(ProfileId(1)));
    let draft = StoredDilemma {
        id: "written-2".into(),
        author: None,
        named: false,
        model: Some("small".into()),
        draft: true,
        content: serde_json::json!({"title": "Ours"}),
    };
    assert_eq!(store.dilemmas().of(holder).await, Ok(vec![draft]));
    let writings = store.teams().writings(holder, 1).await.unwrap();
    assert_eq!(Vec::from_iter(writings.iter().map(|writing| &writing.id)), ["retold/story"]);
    assert_eq!(store.models().short_of(2).await, Ok(vec![holder]));
    assert_eq!(store.models().short_of(1).await, Ok(vec![]));
}

async fn a_digest_is_kept_only_while_its_report_has_those_parts(place: Place) {
    let store = place.open().await;
    fill(&*store).await;
    let read =
        async || store.archive().digests("level10".into(), TEAM, 10).await.unwrap().remove(0);
    let digest = Digest { bytes: Some(vec![0, 7]), ..read().await };
    for (parts, kept) in [(2, None), (1, digest.bytes.clone())] {
        store.archive().keep_digests(vec![(digest.clone(), parts)]).await.unwrap();
        assert_eq!(read().await.bytes, kept);
    }
}
