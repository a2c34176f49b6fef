//! What the server does for languages. The browser's tests have the rest.

use serde_json::{Value, json};

use crate::rig::*;

#[test]
fn a_link_is_previewed_in_the_first_language_that_parlor_has() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve(folder.path().join("parlor.db")));
    let fetch = |path, preferred| {
        server.exchange(&format!(
            "GET {path} HTTP/1.0\r\nAccept: text/html\r\nAccept-Language: {preferred}\r\n\r\n"
        ))
    };
    for (preferred, tag) in [
        ("es-MX,es;q=0.9", "es"),
        ("fi, en;q=0.5, PT-pt;q=0.8", "pt-BR"),
        ("en-GB,de;q=0.9", "en"),
        ("zh-CN", "zh-Hans"),
        ("fi", "en"),
        ("*", "en"),
        ("", "en"),
        (";;q=NaN,,../missing,ñ;q", "en"),
    ] {
        for path in ["/join/K7M4XP", "/nowhere"] {
            let page = fetch(path, preferred);
            assert!(page.contains(&format!("<html lang=\"{tag}\"")), "{preferred}: {page}");
            assert!(page.contains("vary: accept-language") && !page.contains("{{"), "{page}");
        }
    }
    let arabic = fetch("/", "ar");
    assert!(arabic.contains("dir=\"rtl\"") && !arabic.contains("Game night"), "{arabic}");
    assert!(server.request("GET /sw.ar.js", "", &Value::Null).contains("content-security-policy"));
}

#[test]
fn a_profile_keeps_its_language_and_a_refusals_message_stays_in_english() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve(folder.path().join("parlor.db")));
    let ana = server.cookie_of("Ana");
    let pick =
        |tag: &str| server.call("PUT /api/profile/language", &ana, &json!({"language": tag}));
    assert_eq!(pick("pt-BR").0, 200);
    for malformed in ["", "es-", "<b>", &"x".repeat(36)] {
        let (status, reply) = pick(malformed);
        assert_eq!(
            (status, &reply["error"]["message"]),
            (400, &json!("A language is a tag such as es or pt-BR."))
        );
    }
    for path in ["GET /api/profile", "GET /api/profile/data"] {
        assert_eq!(server.call(path, &ana, &Value::Null).1["language"], "pt-BR");
    }
}
