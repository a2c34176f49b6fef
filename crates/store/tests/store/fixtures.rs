//! Things to store.

use parlor_engine::{
    Entry, Lifespan, Move, Outcome, Partnership, Report, Seat, SeatSet, Seating, Seed, Setup,
    Skill, Time,
};
use parlor_store::*;
use serde_json::json;

pub const RELEASED: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../parlor/tests/released/0.1.0/parlor.db");
pub const ID: TableId = TableId(7);
pub const TEAM: TeamId = TeamId(-3);
pub const TOKEN: TokenHash = TokenHash([1; 32]);
pub const LINK: TokenHash = TokenHash([5; 32]);
pub const WORDS: &str = "A NUL \0, a quote ' and ?1 🎲";

pub async fn table(store: &dyn Store) -> TableRecord {
    let name = "Zoë'); DROP TABLE seats;--".to_owned();
    let host = store.create_profile(name, TOKEN, Timestamp(0)).await.unwrap();
    let bot = Occupant::Bot { name: "Pip".into(), skill: Skill::Normal };
    TableRecord {
        id: ID,
        code: "K7M4XP".into(),
        tv_code: None,
        name: Some("Friday ?1 '".into()),
        other_rules: [("uno".into(), HouseRules { rules_version: 1, settings: json!({}) })].into(),
        lasts: false,
        listed_for: None,
        guarded: true,
        season: Season { number: 2, began_after: 3 },
        night: None,
        owner: host.id,
        regulars: vec![Regular {
            plays_on: None,
            guardian: None,
            original: Some(ProfileId(77)),
            key: SeatKey(0),
            profile: host.clone(),
            wins: 3,
            dealing: Dealing::SitsOut,
            wait: -2,
            wish: Some("uno".into()),
        }],
        set_aside: Vec::new(),
        chat_from: 0,
        used_at: Timestamp(90),
        game: "level10".into(),
        status: Status::Playing,
        settings: json!({"levels": [1]}),
        rules_version: 1,
        partnerships: 2,
        seating: Seating::Shuffled,
        lifespan: Lifespan::Weeks,
        ownership: Ownership::default(),
        adjourned: false,
        locked: true,
        tempo: Tempo { stand_ins: false, turn_seconds: Some(45), paused: true },
        hides_invitation: true,
        hints: true,
        take_backs: false,
        matches_played: 4,
        host: host.id,
        seats: vec![
            SeatRecord {
                key: SeatKey(0),
                occupant: Occupant::Person(host),
                partnership: Some(Partnership(1)),
                left: false,
                wins: 0,
            },
            SeatRecord { key: SeatKey(2), occupant: bot, partnership: None, left: true, wins: 0 },
        ],
        removed: Vec::new(),
        seats_given: 3,
        match_number: Some(MatchNumber(0)),
        first_seq: 0,
        active_at: Timestamp(100),
    }
}

pub fn save(record: &TableRecord) -> Change {
    Change::Save(Box::new(record.clone()))
}

pub fn opening() -> MatchRecord {
    MatchRecord {
        game: "level10".into(),
        rules_version: 1,
        setup: Setup::new(json!({}), 2, Seed([9; 32])),
    }
}

pub fn start() -> Change {
    Change::StartMatch(Box::new(opening()))
}

pub fn entry(seq: u64) -> Entry<serde_json::Value> {
    Entry { at: Time(seq), made: Move::Act { seat: Seat(0), action: json!({"type": "ready"}) } }
}

/// Adds to the table's first match.
pub fn append(number: u64) -> Change {
    append_to(0, number)
}

pub fn append_to(match_number: u64, number: u64) -> Change {
    Change::Append {
        id: EntryId { match_number: MatchNumber(match_number), number },
        entry: entry(match_number + number),
    }
}

pub fn playing(match_number: u64, record: &TableRecord) -> TableRecord {
    TableRecord { match_number: Some(MatchNumber(match_number)), ..record.clone() }
}

pub fn progress() -> Progress {
    Progress { rules_version: 4, saved: json!([3]) }
}

pub fn finish() -> Change {
    Change::FinishMatch(Outcome::ranked(2, SeatSet::only(Seat(0)), |_| ()))
}

pub fn team(owner: &Profile) -> TeamRecord {
    TeamRecord {
        id: TEAM,
        revision: 0,
        name: "Tuesdays".into(),
        owner: owner.id,
        invitation: "come-in".into(),
        members: vec![Member { key: 0, profile: owner.clone(), hidden: true }],
        members_given: 1,
    }
}

pub fn context(version: u32) -> StoredContext {
    StoredContext { version, context: json!({"about": WORDS}), use_model: true }
}

pub fn writing() -> Writing {
    Writing { id: "lifeboat".into(), content: json!({"title": WORDS}) }
}

pub fn dilemma(author: &Profile) -> StoredDilemma {
    StoredDilemma {
        id: "own-1".into(),
        author: Some(author.clone()),
        named: true,
        model: Some("small".into()),
        draft: false,
        content: json!({"situation": WORDS}),
    }
}

pub fn subscription() -> Subscription {
    Subscription {
        endpoint: "https://push.example/1".into(),
        p256dh: "key".into(),
        auth: "auth".into(),
    }
}

/// Stores some of everything, and returns whose it is.
pub async fn fill(store: &dyn Store) -> ProfileId {
    let mut record = table(store).await;
    let (host, teams, devices) = (record.host, store.teams(), store.devices());
    teams.save(team(&store.profile(TOKEN).await.unwrap().unwrap())).await.unwrap();
    teams.save_context(Holder::Team(TEAM), context(0)).await.unwrap();
    teams.save_writing(Holder::Team(TEAM), 1, writing()).await.unwrap();
    devices.note_use(TOKEN, Platform::Ios, Timestamp(9)).await.unwrap();
    devices.subscribe(TOKEN, Some(subscription())).await.unwrap();
    devices.offer_transfer(TOKEN, LINK, Timestamp(10)).await.unwrap();
    devices.push_key(vec![0, 255]).await.unwrap();

    let author = store.profile(TOKEN).await.unwrap().unwrap();
    record.ownership = Ownership { starter: Some(host), team: Some(TEAM), title: None };
    record.removed = vec![Removal { key: SeatKey(1), profile: author.clone() }];
    assert_eq!(store.dilemmas().save(Holder::Team(TEAM), vec![dilemma(&author)]).await, Ok(1));
    let report = Report {
        seen: vec![writing().id],
        shared: json!(WORDS),
        quotation: Some(parlor_engine::Quotation { content: "own-1".into(), without: json!(1) }),
        personal: vec![(Seat(0), json!(2))],
    };
    let excerpt =
        Excerpt { content: "own-1".into(), author: host, path: String::new(), text: json!(WORDS) };
    let changes = vec![
        save(&record),
        start(),
        Change::Excerpt(excerpt),
        append(1),
        Change::Remark {
            id: EntryId { match_number: MatchNumber(0), number: 1 },
            author: host,
            text: WORDS.into(),
        },
        Change::Say(ChatLine { number: 1, key: SeatKey(0), author, text: WORDS.into() }),
        Change::File(report, Timestamp(11)),
        Change::SaveProgress { profile: host, progress: progress() },
        finish(),
        save(&playing(2, &record)),
        start(),
    ];
    store.commit(ID, changes).await.unwrap();
    store.commit(ID, vec![append_to(2, 1)]).await.unwrap();
    host
}

/// Reads back all that `fill` stored.
pub async fn assert_filled(store: &dyn Store, host: ProfileId) {
    let (teams, devices, archive) = (store.teams(), store.devices(), store.archive());
    let owner = store.profile(TOKEN).await.unwrap().unwrap();
    let saved = TeamRecord { revision: 1, ..team(&owner) };
    assert_eq!(teams.of(host).await, Ok(vec![saved.clone()]));
    assert_eq!(teams.inviting("come-in".into()).await, Ok(Some(saved)));
    assert_eq!(teams.context(Holder::Team(TEAM)).await, Ok(Some(context(1))));
    assert_eq!(teams.writings(Holder::Team(TEAM), 1).await, Ok(vec![writing()]));

    let device = devices.of(host).await.unwrap().remove(0);
    assert!((device.platform, device.subscription) == (Platform::Ios, Some(subscription())));
    assert_eq!(devices.transfer(LINK).await.unwrap().unwrap().profile, owner);
    assert_eq!(devices.push_key(vec![1]).await, Ok(vec![0, 255]));

    let table = store.load_table(ID).await.unwrap().unwrap();
    assert_eq!(table.current.unwrap().log, [entry(3)]);
    assert_eq!((&*table.chat[0].text, &table.record.removed[0].profile), (WORDS, &owner));
    assert_eq!(store.tables_naming(Holder::Team(TEAM)).await, Ok(vec![table.record]));
    assert_eq!(store.progress(host, "level10".into()).await, Ok(Some(progress())));

    let played = archive.history(host, 0, 10).await.unwrap().remove(0);
    let StoredMatch { record, log } = archive.finished(host, played.id).await.unwrap().unwrap().1;
    assert_eq!((record.setup.settings, log.len()), (json!(WORDS), 1));
    let own = archive.own_reports("level10".into(), host, 10).await.unwrap();
    assert_eq!((&own[0].shared, &own[0].parts), (&json!(WORDS), &vec![(Seat(0), host, json!(2))]));
    let digests = archive.digests("level10".into(), TEAM, 10).await.unwrap();
    assert_eq!(archive.reports(vec![digests[0].report]).await, Ok(own));
    assert_eq!(
        archive.seen(vec![host]).await,
        Ok([(writing().id, digests[0].report as u64)].into())
    );
    assert_eq!(store.dilemmas().of(Holder::Team(TEAM)).await, Ok(vec![dilemma(&owner)]));
    let personal_data = archive.personal_data(host).await.unwrap();
    assert_eq!(
        (personal_data.matches.len(), personal_data.remarks, personal_data.chat),
        (2, vec![WORDS.into()], vec![WORDS.into()])
    );
}
