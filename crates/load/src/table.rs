//! One game, from its creation to its end.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::ledger::Entry;
use crate::node::{Http, PATIENCE};
use crate::plan::Plan;
use crate::script::Script;
use crate::spread::NEVER;
use crate::watcher::{PAUSE, Player, Watcher};

/// How the first seat ends each game.
const ENDING: &str = "resign:first";

#[derive(Deserialize)]
struct Ticket {
    id: String,
    token: String,
}

#[derive(Deserialize)]
struct State {
    seq: u32,
}

pub struct Table {
    plan: Rc<Plan>,
    http: Http,
    number: u32,
    pub players: [Rc<Player>; 2],
    _watchers: [Watcher; 2],
    seq: u32,
    /// When each move was acknowledged.
    pub acknowledged: Vec<Instant>,
    /// Moves that fell due while the one before still awaited its reply.
    pub held_up: u32,
    pub failed_requests: u32,
}

impl Table {
    /// Creates a game with clocks, and seats and connects both players.
    pub async fn open(plan: Rc<Plan>, http: Http, number: u32, script: Script) -> Result<Self> {
        // Neighbours use different nodes, and the games' creators are spread over them too.
        let [first, second] = [number % 2, 1 - number % 2].map(|side| 2 * number + side);
        let clock = json!({ "initial_ms": 3_600_000, "increment_ms": 5000 });
        let game = json!({ "rule": "renju", "clock": clock, "name": "Player A", "seat": "first" });
        let host: Ticket =
            http.post(plan.node(first, 0), first, "/games", None, &game).await?.json()?;
        let (path, node) = (format!("/games/{}", host.id), plan.node(second, 0));
        let (join, name) = (format!("{path}/join"), json!({ "name": "Player B" }));
        let guest: Ticket = http.post(node, second, &join, None, &name).await?.json()?;
        let players = [(first, host), (second, guest)].map(|(client, Ticket { id, token })| {
            let (script, seen) = (Script::clone(&script), RefCell::default());
            Rc::new(Player { client, game: id, token, script, seen })
        });
        let watch = |seat: usize| Rc::clone(&players[seat]).watch(Rc::clone(&plan), http.clone());
        let _watchers = [watch(0).await?, watch(1).await?];
        let State { seq } =
            http.get(node, Some(second), &format!("/api/v1{path}")).await?.json()?;
        let (acknowledged, held_up, failed_requests) = (Vec::new(), 0, 0);
        Ok(Self {
            plan,
            http,
            number,
            players,
            _watchers,
            seq,
            acknowledged,
            held_up,
            failed_requests,
        })
    }

    /// Sends each move when it is due. A move cannot be legal before the one that it answers, so
    /// it may be held up; its time runs from when it was due all the same.
    pub async fn play(&mut self, start: Instant) -> Result<()> {
        let script = Script::clone(&self.players[0].script);
        let deadline = start + self.plan.length() + PATIENCE;
        for (number, action) in script.iter().enumerate() {
            let due = self.due(start, number);
            self.held_up += u32::from(self.acknowledged.last().is_some_and(|&last| last > due));
            sleep_until(due).await;
            timeout_at(deadline, self.act(number % 2, action)).await.context("time ran out")??;
            self.acknowledged.push(Instant::now());
        }
        Ok(())
    }

    /// Resigns, and gives all that the server has acknowledged.
    pub async fn end(&mut self, deadline: Instant) -> Result<Entry> {
        timeout_at(deadline, self.act(0, ENDING)).await.context("a game could not be ended")??;
        let Player { game, script, .. } = &*self.players[0];
        let mut actions = script[..self.acknowledged.len()].to_vec();
        actions.push(ENDING.to_owned());
        Ok(Entry { id: game.clone(), seq: self.seq, actions })
    }

    /// Repeats the request, at the next node, for as long as the failure may pass.
    async fn act(&mut self, seat: usize, action: &str) -> Result<()> {
        let Player { client, game, token, .. } = &*self.players[seat];
        let path = format!("/games/{game}/actions");
        let body = json!({ "seq": self.seq, "action": action });
        let mut failures = 0;
        loop {
            let node = self.plan.node(*client, failures);
            if let Ok(reply) = self.http.post(node, *client, &path, Some(token), &body).await
                && !matches!(reply.status, 429 | 502..=504)
            {
                self.seq = reply.json::<State>()?.seq;
                return Ok(());
            }
            failures += 1;
            self.failed_requests += 1;
            sleep(PAUSE).await;
        }
    }

    fn due(&self, start: Instant, number: usize) -> Instant {
        start + self.plan.due(self.number, number as u32)
    }

    /// For every move of the script, the time from its being due to the opponent's seeing it.
    pub fn times_to_opponent(&self, start: Instant) -> impl Iterator<Item = Duration> {
        self.times(start, |number| {
            self.players[1 - number % 2].seen.borrow().times.get(number).copied()
        })
    }

    pub fn times_to_reply(&self, start: Instant) -> impl Iterator<Item = Duration> {
        self.times(start, |number| self.acknowledged.get(number).copied())
    }

    fn times(
        &self,
        start: Instant,
        when: impl Fn(usize) -> Option<Instant>,
    ) -> impl Iterator<Item = Duration> {
        (0..self.plan.moves as usize)
            .map(move |number| when(number).map_or(NEVER, |time| time - self.due(start, number)))
    }

    /// Acknowledged moves that one of the two sockets has not shown.
    pub fn unseen(&self) -> usize {
        let [first, second] = self.players.each_ref().map(|it| it.seen.borrow().times.len());
        self.acknowledged.len().saturating_sub(first.min(second))
    }
}
