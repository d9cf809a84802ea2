//! A list of who is there, over all nodes. Each node keeps its own part in memory, and writes it
//! as one row, so the cost of writing does not grow with the number of requests.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::GameService;
use crate::sessions::random;
use crate::store::{Millis, NodeId, StoreError, lock};

const REPORT_EVERY: Duration = Duration::from_secs(2);
const REPEAT_AFTER: Duration = Duration::from_secs(5);
/// The part of a node that has been silent for so long is left out.
const NODE_EXPIRY: Millis = 10_000;

pub(crate) struct Attendance {
    games: Arc<GameService>,
    list: &'static str,
    node: NodeId,
    /// How long a member stays after being noted.
    lifetime: Duration,
    noted: Mutex<HashMap<String, Instant>>,
}

impl Attendance {
    pub(crate) fn start(
        games: Arc<GameService>,
        list: &'static str,
        lifetime: Duration,
    ) -> Arc<Self> {
        let node = NodeId::from_le_bytes(random());
        let this = Arc::new(Self { games, list, node, lifetime, noted: Mutex::default() });
        this.games.spawn_loop(this.clone().keep_reporting());
        this
    }

    /// Says whether the member is new on this node.
    pub(crate) fn note(&self, member: String) -> bool {
        let before = lock(&self.noted).insert(member, Instant::now());
        before.is_none_or(|at| at.elapsed() >= self.lifetime)
    }

    pub(crate) fn forget(&self, member: &str) {
        lock(&self.noted).remove(member);
    }

    /// The members on all nodes, each once.
    pub(crate) async fn members(&self) -> Result<Vec<String>, StoreError> {
        let since = self.games.now().saturating_sub(NODE_EXPIRY);
        let parts = self.games.store().attendance_elsewhere(self.list, self.node, since).await?;
        let mut members = self.local();
        for part in parts {
            members.extend(serde_json::from_str::<Vec<String>>(&part).unwrap_or_default());
        }
        Ok(Vec::from_iter(members))
    }

    fn local(&self) -> BTreeSet<String> {
        let mut noted = lock(&self.noted);
        noted.retain(|_, at| at.elapsed() < self.lifetime);
        noted.keys().cloned().collect()
    }

    /// A node with nobody there writes nothing, so that an idle laptop's disk may sleep.
    async fn keep_reporting(self: Arc<Self>) {
        let (mut reported, mut at) = (BTreeSet::new(), Instant::now());
        loop {
            sleep(REPORT_EVERY).await;
            let members = self.local();
            let is_due = members != reported || !members.is_empty() && at.elapsed() > REPEAT_AFTER;
            if !is_due || self.games.health().is_err() {
                continue;
            }
            let (store, text) = (self.games.store(), serde_json::json!(members).to_string());
            if store.report_attendance(self.list, self.node, text, self.games.now()).await.is_ok() {
                (reported, at) = (members, Instant::now());
            }
        }
    }
}
