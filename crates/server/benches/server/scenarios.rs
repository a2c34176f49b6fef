//! What a team's insight page costs or, with the argument `drafts`, how well a real model writes.
//! The client runs in the server's process, over a real socket, so its share is counted too.

use std::env;
use std::time::{Duration, Instant};

use crate::rig::{Parlor, options};
use cpu_time::ProcessTime;
use parlor_engine::{Rng, Seed};
use parlor_server::{Model, Options};
use parlor_store::{Store, Timestamp};
use reqwest::Method;
use serde_json::{Value, json};

const ROUNDS: usize = 5_000;
const PEOPLE: usize = 10;
const REQUESTS: usize = 51;

/// No outline was written or revised with these in view.
const CONTEXTS: [(&str, &str); 10] = [
    (
        "work",
        "We are a product team of nine, half remote, building a booking app for dentists. We release every two weeks, and sales keeps promising features that do not exist.",
    ),
    (
        "work",
        "We are the staff of a hospital pharmacy. We check every prescription twice, the wards always want things sooner, and our ordering system is twenty years old.",
    ),
    (
        "work",
        "We teach at a small primary school. We share one hall, put on a play every winter, and the parents' committee has strong opinions about everything.",
    ),
    (
        "work",
        "We are a firm of four electricians and an office manager. We rewire houses and restaurants, quote against cheaper rivals, and are always waiting for parts.",
    ),
    (
        "work",
        "We work at a garden centre with a plant nursery. Spring pays for the whole year, we hire students at weekends, and a big chain has opened nearby.",
    ),
    (
        "work",
        "We are the six staff of a charity that teaches adults to read. One grant pays our wages, forty volunteer tutors depend on us, and the waiting list keeps growing.",
    ),
    (
        "volunteering",
        "We run a food bank from a church hall on two afternoons a week. We have one old van and a freezer, and supermarkets give us what they cannot sell.",
    ),
    (
        "study",
        "We are five architecture students who share a studio. We build models late into the night, dread the professor's reviews, and our final show is in June.",
    ),
    (
        "friends",
        "We are six friends from school who now live in three cities. We play board games online every Sunday, and go camping together once a year.",
    ),
    (
        "family",
        "We are two parents, three children and a grandfather on a small farm. We keep chickens, share one tractor, and disagree about whether to move to town.",
    ),
];

#[tokio::main]
pub async fn run() {
    if env::args().any(|argument| argument == "drafts") {
        drafts().await
    } else {
        insight().await
    }
    std::process::exit(0);
}

async fn insight() {
    let parlor = Parlor::plain().await;
    let owner = parlor.person("Owner").await;
    let team = parlor.post(&owner, "/api/teams", json!({"name": "Ten"})).await.1;
    for number in 1..PEOPLE {
        let invitation = format!("/api/invitations/{}", team["invitation"].as_str().unwrap());
        parlor.post(&parlor.person(&number.to_string()).await, &invitation, json!({})).await;
    }
    let mut rng = Rng::new(Seed::numbered(0, 0));
    let rows: String = (1..=ROUNDS).map(|number| finished_round(number, &mut rng)).collect();
    parlor.database.run(&format!("BEGIN; {rows} COMMIT"));

    let (path, mut times) =
        (format!("/api/teams/{}/insight", team["id"].as_str().unwrap()), Vec::new());
    for _ in 0..=REQUESTS {
        let began = ProcessTime::now();
        let answer = parlor.get(&owner, &path).await;
        times.push(began.elapsed());
        assert_eq!(answer.1["insight"]["rounds"], ROUNDS);
    }
    let first = times.remove(0);
    times.sort();
    let (median, slowest) = (times[REQUESTS / 2], times[REQUESTS - 1]);
    println!("{ROUNDS} rounds of {PEOPLE}: {median:.1?} of CPU, and {slowest:.1?} at most");
    println!("the first visit, if none of them has been counted before: {first:.1?}");
}

/// Everyone chooses at random, and half of them expect the others to agree.
fn finished_round(number: usize, rng: &mut Rng) -> String {
    let options = ["care", "speed", "candour"].map(|value| json!(["x".repeat(60), value]));
    let shared = json!({"mode": "quick", "title": "A title", "situation": "x".repeat(350), "options": options, "group_choice": 0});
    let firsts: Vec<usize> = (0..PEOPLE).map(|_| rng.below(3)).collect();
    let parts = firsts.iter().enumerate().map(|(seat, &first)| {
        let reads = (0..3).map(|j| {
            let subject = (seat + 1 + (number * 3 + j) % (PEOPLE - 1)) % PEOPLE;
            let option = if seat % 2 == 0 { first } else { rng.below(3) };
            let verdict = if option == firsts[subject] { "hit" } else { "miss" };
            json!({"reader": seat, "subject": subject, "option": option, "confidence": "likely", "verdict": verdict, "points": 0})
        });
        let said = json!({"first": first, "runner_up": (first + 1) % 3, "reason": "x".repeat(60),
            "reads": reads.collect::<Value>(), "stance": "stand", "final_choice": first, "mirror": null});
        format!("INSERT INTO report_parts SELECT {number}, key, profile_id, '{said}' FROM members WHERE key = {seat};")
    });
    let report = format!(
        "INSERT INTO reports (id, game, team_id, filed_at, shared) SELECT {number}, 'scenarios', id, 0, '{shared}' FROM teams;"
    );
    report + &parts.collect::<String>()
}

/// Prints every draft, since only a reader can say whether it is worth playing.
async fn drafts() {
    let setting = |name| env::var(name).unwrap_or_else(|_| panic!("{name} must be set"));
    let model = Model {
        url: Model::read_url(&setting("PARLOR_MODEL_URL")).unwrap(),
        name: setting("PARLOR_MODEL_NAME"),
        key: env::var("PARLOR_MODEL_KEY").ok(),
        timeout: Duration::from_secs(300),
        writes_freely: env::var_os("PARLOR_MODEL_WRITES_FREELY").is_some(),
    };
    let parlor =
        Parlor::start(parlor_games::catalog(), Options { model: Some(model), ..options() }).await;
    let (began, mut accepted) = (Instant::now(), 0);
    for (setting, description) in CONTEXTS {
        let (person, began) = (parlor.person("Author").await, Instant::now());
        let context = json!({"version": 0, "context": {"setting": setting, "description": description, "use_model": true}});
        parlor
            .send(parlor.request(&person, Method::PUT, "/api/profile/context").json(&context))
            .await;
        let page = async || parlor.get(&person, "/api/profile/scenarios").await.1;
        while page().await["writing"]["busy"] == true {
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        println!("\n{description} ({:.0?})", began.elapsed());
        for draft in page().await["scenarios"].as_array().unwrap() {
            accepted += 1;
            let options = draft["options"].as_array().unwrap().iter().map(|option| &option["text"]);
            println!("{accepted}. {} {}", draft["situation"], json!(Vec::from_iter(options)));
        }
    }
    let requests = parlor.store.models().requests_since(Timestamp(0)).await.unwrap();
    println!(
        "\n{accepted} of {requests} replies were accepted, at {:.1?} a draft",
        began.elapsed() / accepted.max(1)
    );
}
