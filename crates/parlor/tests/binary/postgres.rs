//! Naming a PostgreSQL database, and moving into one.

use scratch_postgres::{Postgres, sql};
use serde_json::{Value, json};

use crate::rig::*;

const TABLES: &str = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'";

fn password_in(address: &str) -> &str {
    address.split_once('@').unwrap().0.rsplit_once(':').unwrap().1
}

#[test]
fn a_match_goes_on_in_postgres_after_migrate() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Postgres::shared().database());
    let file = folder.path().join("parlor.db");
    let migrate = || parlor(&["migrate", file.to_str().unwrap(), "--database", &database]);
    let address = free_address();
    let server = Running::start(serve_load(&file, &address));
    let load = Load::start(&server.url(), 4, &[]);
    server.await_play(16);
    assert!(complaint(migrate()).contains("another Parlor server is using it"));
    assert_eq!(sql(&database, TABLES), "0");

    server.terminate();
    assert!(printed(migrate()).ends_with("and checked every one.\n"));
    let entries = sql(&database, "SELECT count(*) FROM entries");
    let again = complaint(migrate());
    assert!(
        again.contains("it is not empty") && !again.contains(password_in(&database)),
        "{again}"
    );
    assert_eq!(sql(&database, "SELECT count(*) FROM entries"), entries);

    let server = Running::start(serve_load(&database, &address));
    server.await_play(16);
    assert_eq!(load.finish()["dropped"], 4);
}

#[test]
fn the_password_can_stay_out_of_the_address_and_is_never_printed() {
    let database = Postgres::shared().database();
    let password = password_in(&database);
    let mut command = serve(database.replace(&format!(":{password}"), ""));
    command.env("PGPASSWORD", password).args(["--node-address", "localhost"]);
    let server = Running::start(command);
    let port = server.address().rsplit_once(':').unwrap().1;
    assert!(server.welcome.contains(&format!("Other nodes reach this one at localhost:{port}.")));
    let home = server.request("GET /api/profile", &server.cookie(), &Value::Null);
    assert_eq!(serde_json::from_str::<Value>(body_of(&home)).unwrap()["name"], json!("Ana"));

    let welcome = &Running::start(serve(&database)).welcome;
    assert!(welcome.contains("saved in postgres://127.0.0.1:") && !welcome.contains(password));
}

#[test]
fn a_database_that_will_not_do_is_named_without_its_password_and_left_alone() {
    let [empty, newer, foreign] = [(); 3].map(|()| Postgres::shared().database());
    let password = password_in(&empty);
    Running::start(serve(&newer)).terminate();
    sql(&newer, "UPDATE parlor_schema SET version = 99");
    sql(&foreign, "CREATE TABLE invoices ()");
    let nowhere = format!("postgres://parlor:{password}@{}/games", free_address());

    for (command, cause) in [
        (serve(empty.replace(password, &format!("{password}x"))), "password authentication failed"),
        (serve(format!("{empty}x")), "does not exist"),
        (serve(nowhere), "cannot be reached"),
        (serve(&newer), "newer Parlor (schema 99"),
        (serve(&foreign), "not a Parlor database"),
        (serve(format!("{empty}?sslmode=verify-full")), "certificate"),
        (serve(format!("{empty}?colour=red")), "it must look like postgres://"),
        (serve(empty.replace("postgres:", "mysql:")), "starts with postgres://"),
        (serve(empty.replace("://", ":/")), "starts with postgres://"),
        (serve(format!("host=db password={password}")), "starts with postgres://"),
        (parlor(&["serve", &empty]), "unexpected argument"),
        (parlor(&[&empty]), "unrecognized subcommand"),
        (parlor(&["migrate", "parlor.db", &empty]), "unexpected argument"),
        (parlor(&["migrate", &empty]), "goes after --database"),
        (parlor(&["migrate", "parlor.db", "--database", "other.db"]), "--database postgres://"),
        (parlor(&["migrate", "/no/such.db", "--database", &empty]), "/no/such.db"),
        (parlor(&["backup", "copy.db", "--database", &empty]), "pg_dump"),
        (parlor(&["serve", "--node-address", "http://node1"]), "it must be a host"),
    ] {
        let said = complaint(command);
        assert!(said.contains(cause) && !said.contains(password), "{cause} in {said}");
    }
    assert_eq!([&empty, &foreign].map(|database| sql(database, TABLES)), ["0", "1"]);
    assert_eq!(
        sql(&newer, "SELECT version, (SELECT count(*) FROM nodes) FROM parlor_schema"),
        "99|0"
    );
}
