//! Who may send what. A function that takes a [`Host`] cannot be called without the check that makes one.

use std::ops::Deref;

use parlor_engine::{Lifespan, Refusal};
use parlor_protocol::refusals;
use parlor_store::{ProfileId, SeatKey};

use super::owner::is_only_a_campaign;
use super::roster;
use crate::Table;
use crate::connections::{Connection, ConnectionId};

const NOT_OWNER: Refusal = Refusal::new("not_owner.table", "Only the table's owner can do that.");

/// A regular, and the connection that their message came by.
#[derive(Clone, Copy)]
pub struct Sender {
    pub connection: ConnectionId,
    pub profile: ProfileId,
    pub key: SeatKey,
}

/// The regular who runs the table now.
#[derive(Clone, Copy)]
pub struct Host(Sender);

/// The regular whose table it is.
#[derive(Clone, Copy)]
pub struct Owner(Sender);

impl Deref for Host {
    type Target = Sender;

    fn deref(&self) -> &Sender {
        &self.0
    }
}

impl Deref for Owner {
    type Target = Sender;

    fn deref(&self) -> &Sender {
        &self.0
    }
}

impl Table {
    pub(crate) fn as_regular(&self, connection: &Connection) -> Result<Sender, Refusal> {
        let regular = roster::regular(&self.record, connection.profile());
        let regular = regular.ok_or(refusals::NOT_SEATED)?;
        Ok(Sender { connection: connection.id, profile: regular.profile.id, key: regular.key })
    }

    pub(crate) fn as_host(&self, sender: Sender) -> Result<Host, Refusal> {
        refusals::NOT_HOST.unless(sender.profile == self.record.host)?;
        Ok(Host(sender))
    }

    /// Likewise for what begins an evening, which anyone may do in place of a host who has not come.
    pub(crate) fn as_evenings_host(&self, sender: Sender) -> Result<Host, Refusal> {
        if self.host_is_missing() { Ok(Host(sender)) } else { self.as_host(sender) }
    }

    /// The owner may do what the host does to the table itself, without taking over the evening.
    pub(crate) fn as_host_or_owner(&self, sender: Sender) -> Result<Host, Refusal> {
        if sender.profile == self.owner() { Ok(Host(sender)) } else { self.as_host(sender) }
    }

    pub(crate) fn as_owner(&self, sender: Sender) -> Result<Owner, Refusal> {
        let refusal = match self.record.lifespan {
            Lifespan::Campaign if is_only_a_campaign(&self.record) => refusals::NOT_STARTER,
            _ if self.record.host == self.owner() => refusals::NOT_HOST,
            _ => NOT_OWNER,
        };
        refusal.unless(sender.profile == self.owner())?;
        Ok(Owner(sender))
    }
}
