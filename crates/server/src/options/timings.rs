use std::time::Duration;

const HOUR: Duration = Duration::from_secs(60 * 60);

/// Every wait in the server.
#[derive(Clone, Copy, Debug)]
pub struct Timings {
    /// Those of each table.
    pub table: parlor_table::Timings,
    /// How long a client may take over a TLS handshake, a request's head or its body.
    pub request: Duration,
    /// How long a connection that is not a socket is reused. After twice that it is cut.
    pub connection: Duration,
    /// How often a socket is pinged.
    pub heartbeat: Duration,
    /// A socket that has been silent this long is dropped at the next heartbeat.
    pub silence: Duration,
    /// How long a socket that is being closed waits for its client to agree.
    pub farewell: Duration,
    /// How long bots may take to decide, before they make a plain legal move.
    pub thinking: Duration,
    /// How long a link that signs another device in works for.
    pub transfer: Duration,
    /// How long a profile that holds nothing but a name may be unused before it is deleted.
    pub idle_profile: Duration,
    /// How often game nights, idle tables, old matches and a renewed certificate are looked for.
    pub sweep: Duration,
    /// How often the dashboard's figures are taken.
    pub sample: Duration,
    /// How long a node keeps its tables without a word to the database.
    pub lease: Duration,
    /// How often it renews that.
    pub renewal: Duration,
}

impl Default for Timings {
    fn default() -> Self {
        Self {
            table: parlor_table::Timings::default(),
            request: Duration::from_secs(10),
            connection: Duration::from_secs(60),
            heartbeat: Duration::from_secs(8),
            silence: Duration::from_secs(20),
            farewell: Duration::from_secs(2),
            thinking: Duration::from_secs(5),
            transfer: Duration::from_secs(5 * 60),
            idle_profile: 90 * 24 * HOUR,
            sweep: HOUR / 6,
            sample: Duration::from_secs(2),
            lease: Duration::from_secs(5),
            renewal: Duration::from_secs(1),
        }
    }
}
