//! One game, from its creation to its end.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use goren_client::{Act, Client, Join, NewGame, SeatChoice, Ticket, TimeControl};
use goren_rules::Rule;
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::acknowledged::GameLog;
use crate::node::{RETRY_DELAY, TIMEOUT};
use crate::percentiles::NEVER;
use crate::plan::Plan;
use crate::player::{Player, SocketTask};
use crate::script::Script;

/// How the first seat ends each game.
const ENDING: &str = "resign:first";

/// All that is read of the reply to a move, since the generator shares the cores with the server.
#[derive(Deserialize)]
struct State {
    seq: u32,
}

pub struct Game {
    plan: Rc<Plan>,
    number: u32,
    pub players: [Rc<Player>; 2],
    _sockets: [SocketTask; 2],
    seq: u32,
    /// When each move was acknowledged.
    pub acknowledged: Vec<Instant>,
    /// Moves that fell due while the one before still awaited its reply.
    pub held_up: u32,
    pub failed_requests: u32,
}

impl Game {
    /// Creates a game with clocks, and seats and connects both players.
    pub async fn open(
        plan: Rc<Plan>,
        shared: &Client,
        number: u32,
        script: Script,
    ) -> Result<Self> {
        // Neighbours use different nodes, and the games' creators are spread over them too.
        let [first, second] = [number % 2, 1 - number % 2].map(|side| 2 * number + side);
        let clients = [first, second].map(|user| plan.node(user, 0).client_of(user, shared));
        let mut game = NewGame::default();
        game.rule = Some(Rule::Renju);
        game.clock = Some(TimeControl::new(3_600_000, 5000));
        game.name = Some("Player A".into());
        game.seat = Some(SeatChoice::First);
        let host = clients[0].create(&game).send().await?;
        let mut join = Join::default();
        join.name = Some("Player B".into());
        let guest = clients[1].join(&host.id, &join).send().await?;
        let players = [(first, host), (second, guest)].map(|(user, ticket)| {
            Rc::new(Player::new(&plan, shared, user, ticket, Script::clone(&script)))
        });
        let watch = |seat: usize| Rc::clone(&players[seat]).watch(plan.views);
        let _sockets = [watch(0).await?, watch(1).await?];
        let seq = clients[1].state(&players[1].ticket.id).send().await?.seq;
        let (acknowledged, held_up, failed_requests) = (Vec::new(), 0, 0);
        Ok(Self { plan, number, players, _sockets, seq, acknowledged, held_up, failed_requests })
    }

    /// Sends each move when it is due. A move cannot be legal before the one that it answers, so
    /// it may be held up; its time runs from when it was due all the same.
    pub async fn play(&mut self, start: Instant) -> Result<()> {
        let script = Script::clone(&self.players[0].script);
        let deadline = start + self.plan.length() + TIMEOUT;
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
    pub async fn end(&mut self, deadline: Instant) -> Result<GameLog> {
        timeout_at(deadline, self.act(0, ENDING)).await.context("a game could not be ended")??;
        let Player { ticket, script, .. } = &*self.players[0];
        let mut actions = script[..self.acknowledged.len()].to_vec();
        actions.push(ENDING.to_owned());
        Ok(GameLog { id: ticket.id.clone(), seq: self.seq, actions })
    }

    /// Repeats the request, at the next node, for as long as the failure may pass.
    async fn act(&mut self, seat: usize, action: &str) -> Result<()> {
        let player = &self.players[seat];
        let (Ticket { id, token, .. }, act) = (&player.ticket, Act::new(self.seq, action));
        let mut failures = 0;
        loop {
            let reply = player.client(failures).act(id, token, &act).send_raw().await;
            match reply.and_then(|reply| reply.json::<State>()) {
                Err(error) if error.is_temporary() => {}
                state => {
                    self.seq = state?.seq;
                    return Ok(());
                }
            }
            failures += 1;
            self.failed_requests += 1;
            sleep(RETRY_DELAY).await;
        }
    }

    fn due(&self, start: Instant, number: usize) -> Instant {
        start + self.plan.due(self.number, number as u32)
    }

    /// For every move of the script, the time from its being due to the opponent's seeing it.
    pub fn times_to_opponent(&self, start: Instant) -> impl Iterator<Item = Duration> {
        self.times(start, |number| {
            self.players[1 - number % 2].received.borrow().times.get(number).copied()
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
        let [first, second] = self.players.each_ref().map(|it| it.received.borrow().times.len());
        self.acknowledged.len().saturating_sub(first.min(second))
    }
}
