use std::thread;

use super::{Nginx, Running, eventually, free_address, serve_load};

/// Nodes behind nginx, which takes them in turn.
pub struct Cluster {
    pub nodes: Vec<Running>,
    database: String,
    nginx: Nginx,
}

impl Cluster {
    /// They all start at once, so they race to make the schema.
    pub fn start(database: &str, nodes: usize) -> Self {
        let addresses: Vec<_> = (0..nodes).map(|_| free_address()).collect();
        let addresses: Vec<_> = addresses.iter().map(String::as_str).collect();
        let nodes = thread::scope(|scope| {
            let starting: Vec<_> =
                addresses.iter().map(|address| scope.spawn(|| node(database, address))).collect();
            starting.into_iter().map(|node| node.join().unwrap()).collect()
        });
        Self { nodes, database: database.to_owned(), nginx: Nginx::before(&addresses, None) }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.nginx.address)
    }

    /// Ends the oldest node in the way given, and returns its address.
    pub fn remove(&mut self, end: impl FnOnce(Running)) -> String {
        let node = self.nodes.remove(0);
        let address = node.address().to_owned();
        end(node);
        address
    }

    pub fn add(&mut self, address: &str) {
        self.nodes.push(node(&self.database, address));
    }

    pub fn total(&self, series: &str) -> f64 {
        self.nodes.iter().map(|node| node.metric(series)).sum()
    }

    /// Waits until so many people are in games, and moves have been made since.
    pub fn await_play(&self, people: u32) {
        eventually(|| self.total(r#"parlor_people{place="game"}"#) >= people.into());
        let goal = self.total("parlor_moves_total") + f64::from(5 * people);
        eventually(|| self.total("parlor_moves_total") >= goal);
    }
}

fn node(database: &str, address: &str) -> Running {
    let mut command = serve_load(database, address);
    command.args(["--bot-delay", "0", "--log", "error", "--trusted-proxy", "127.0.0.1"]);
    Running::start(command)
}
