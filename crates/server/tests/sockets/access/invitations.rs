use parlor_server::Options;

use super::*;

#[tokio::test]
async fn the_operators_network_is_a_private_address_that_no_unnamed_proxy_has_passed_on() {
    let from = |address| ("x-forwarded-for", address);
    let unnamed: &[(&[_], _)] = &[
        (&[], true),
        (&[("host", "laptop.lan")], true),
        (&[from("192.168.1.5")], false),
        (&[("forwarded", "for=192.168.1.5")], false),
        (&[("x-real-ip", "127.0.0.1")], false),
        (&[("cf-connecting-ip", "203.0.113.9")], false),
        (&[("x-forwarded-proto", "https")], false),
    ];
    let named: &[(&[_], _)] = &[
        (&[], true),
        (&[("host", "games.example.org")], false),
        (
            &[from("192.168.1.5"), ("x-real-ip", "192.168.1.5"), ("x-forwarded-proto", "https")],
            true,
        ),
        (&[from("fd00::5")], true),
        (&[from("203.0.113.9")], false),
        (&[from("100.64.0.9")], false),
        (&[from("192.168.1.5, 203.0.113.9")], false),
        (&[from("203.0.113.9, 192.168.1.5")], false),
        (&[from("unknown")], false),
        (&[from("192.168.1.5"), ("x-real-ip", "203.0.113.9")], false),
        (&[from("127.0.0.1"), ("cf-connecting-ip", "203.0.113.9")], false),
    ];
    let proxy = vec!["127.0.0.1/32".parse().unwrap()];
    for (trusted_proxies, cases) in [(Vec::new(), unnamed), (proxy, named)] {
        let parlor =
            Parlor::start(parlor_games::catalog(), Options { trusted_proxies, ..options() }).await;
        for (headers, is_own) in cases {
            let stranger = parlor.person("Stranger").await;
            assert_eq!(parlor.may_create(&stranger, headers).await, *is_own, "{headers:?}");
        }
    }
}

#[tokio::test]
async fn a_proxy_that_says_nothing_does_not_make_its_visitors_local() {
    let public_url: Option<url::Url> = "https://games.example.org".parse().ok();
    let named = vec!["127.0.0.1/32".parse().unwrap()];
    for (trusted_proxies, headers) in
        [(named, &[][..]), (Vec::new(), &[("origin", "https://games.example.org")])]
    {
        let behind_it = Options { public_url: public_url.clone(), trusted_proxies, ..options() };
        let parlor = Parlor::start(parlor_games::catalog(), behind_it).await;
        assert!(!parlor.may_create(&parlor.person("Stranger").await, headers).await);
    }
}

#[tokio::test]
async fn joining_a_table_or_a_team_is_an_invitation_that_lasts_and_watching_is_none() {
    let parlor = Parlor::plain().await;
    let table = parlor.lobby("uno", json!({}), 1).await;
    let team = parlor.post(&table.people[0], "/api/teams", json!({"name": "Us"})).await.1;
    let [guest, member] = [parlor.person("Guest").await, parlor.person("Member").await];
    let _watching = parlor.watch(&guest, &table.code).await;
    assert!(!parlor.may_create(&guest, &[FAR_AWAY]).await);
    let retell = parlor.request(&guest, Method::POST, "/api/scenarios/retellings");
    let retell =
        retell.header(FAR_AWAY.0, FAR_AWAY.1).json(&json!({"content": "me", "title": "any"}));
    assert_eq!(parlor.send(retell).await.refusal(), (403, "not_invited"));

    parlor.sit(&guest, &table.code).await;
    let mut tab = parlor.open(&guest, &table.code).await;
    tab.send(json!({"type": "leave"})).await;
    tab.farewell().await;
    let invitation = format!("/api/invitations/{}", team["invitation"].as_str().unwrap());
    parlor.post(&member, &invitation, json!({})).await;
    let parlor = parlor.crash_and_restart(options()).await;
    for person in [guest, member] {
        assert!(parlor.may_create(&person, &[FAR_AWAY]).await);
    }

    let parlor = parlor.crash_and_restart(Options { open: true, ..options() }).await;
    assert!(parlor.may_create(&parlor.person("Stranger").await, &[FAR_AWAY]).await);
}

#[tokio::test]
async fn a_welcome_link_works_for_many_until_it_is_withdrawn_or_expires() {
    let parlor = Parlor::plain().await;
    let operator = parlor.operator().await;
    let new_link = async || {
        let made = parlor.post(&operator, "/api/operator/welcomes", json!({})).await.1;
        assert_eq!(made["seconds"], 30 * 86_400);
        format!("/api/welcome/{}", made["secret"].as_str().unwrap())
    };
    let is_let_in = async |link: &str| {
        let stranger = parlor.person("Stranger").await;
        parlor.post(&stranger, link, json!({})).await;
        parlor.may_create(&stranger, &[FAR_AWAY]).await
    };
    let (link, early) = (new_link().await, parlor.person("Early").await);
    parlor.post(&early, &link, json!({})).await;
    assert!(is_let_in(&link).await && is_let_in(&format!("{link}.")).await);
    assert_eq!(parlor.delete(&operator, "/api/operator/welcomes").await.1["welcomes"], 0);
    assert!(!is_let_in(&link).await && parlor.may_create(&early, &[FAR_AWAY]).await);

    let link = new_link().await;
    parlor.database.run("UPDATE passes SET expires_at = expires_at - 30 * 86400");
    assert!(!is_let_in(&link).await);

    let cookie = format!("{}; {}", operator.cookie, parlor.person("Operator").await.cookie);
    assert!(parlor.may_create(&Person { cookie }, &[FAR_AWAY]).await);
}
