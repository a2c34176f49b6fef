//! Leases, claims and epochs.

use std::time::Duration;

use futures_util::future::join_all;
use parlor_store::postgres::PostgresStore;
use parlor_store::*;
use scratch_postgres::sql;

use crate::fixtures::*;
use crate::place::{connect, database};

const LEASE: Duration = Duration::from_secs(600);

async fn node(address: &str) -> (PostgresStore, NodeId) {
    let store = connect(address).await.unwrap();
    let id = store.join("127.0.0.1:1", LEASE).await.unwrap();
    (store, id)
}

async fn begin_match(store: &PostgresStore) {
    store.commit(ID, vec![save(&table(store).await), start()]).await.unwrap();
}

#[tokio::test]
async fn a_node_whose_lease_ran_out_can_write_nothing_once_another_has_its_table() {
    let address = database();
    let ((old, old_id), (new, new_id)) = (node(&address).await, node(&address).await);
    begin_match(&old).await;
    assert_eq!(old.claim(ID, old_id).await, Ok(Claim::Granted));
    assert_eq!(new.claim(ID, new_id).await, Ok(Claim::Refused));
    assert_eq!(new.commit(ID, vec![append(1)]).await, Err(StoreError::Deposed));
    old.commit(ID, vec![append(1)]).await.unwrap();

    sql(&address, &format!("UPDATE nodes SET expires_at = now() WHERE id = {}", old_id.0));
    assert_eq!(new.owner(ID).await, Ok(None));
    assert_eq!(old.renew(old_id, LEASE).await, Err(StoreError::Deposed));
    assert_eq!(old.claim(ID, old_id).await, Ok(Claim::Refused));
    assert_eq!(new.claim(ID, new_id).await, Ok(Claim::Granted));
    for changes in [vec![append(2)], vec![append(2), finish()], vec![Change::Close]] {
        assert_eq!(old.commit(ID, changes).await, Err(StoreError::Deposed));
    }
    old.release(ID).await.unwrap();

    let living = new.renew(new_id, LEASE).await.unwrap();
    assert_eq!(Vec::from_iter(old.owner(ID).await.unwrap()), living);
    assert_eq!(new.load_table(ID).await.unwrap().unwrap().current.unwrap().log, [entry(1)]);
}

#[tokio::test]
async fn of_nodes_that_start_and_claim_together_one_gets_the_table() {
    let address = database();
    let nodes = join_all((0..4).map(|_| node(&address))).await;
    let keys =
        join_all((0..).zip(&nodes).map(|(byte, (store, _))| store.relay_key(vec![byte]))).await;
    assert!(keys.iter().all(|key| key.is_ok() && *key == keys[0]));
    begin_match(&nodes[0].0).await;

    for _ in 0..20 {
        let claims = join_all(nodes.iter().map(|(store, id)| store.claim(ID, *id))).await;
        let granted = nodes.iter().zip(claims).filter(|(_, claim)| *claim == Ok(Claim::Granted));
        let [((owner, _), _)] = granted.collect::<Vec<_>>()[..] else { panic!("not one owner") };
        owner.release(ID).await.unwrap();
    }
}

#[tokio::test]
async fn leaving_frees_a_table_at_once_and_a_closed_one_cannot_be_claimed() {
    let address = database();
    let ((old, old_id), (new, new_id)) = (node(&address).await, node(&address).await);
    begin_match(&old).await;
    old.claim(ID, old_id).await.unwrap();
    old.leave(old_id).await.unwrap();
    assert_eq!(new.claim(ID, new_id).await, Ok(Claim::Granted));
    new.commit(ID, vec![Change::Close]).await.unwrap();
    assert_eq!(new.claim(ID, new_id).await, Ok(Claim::NoSuchTable));
}
