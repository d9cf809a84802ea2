use std::sync::Arc;

use futures_util::future::try_join_all;
use goren_client::{Cause, Status};
use goren_rules::Action;
use goren_rules::Seat::{First, Second};
use tempfile::TempDir;

use super::backfill::{Backfilled, PAGE};
use super::{SummaryReader, columns};
use crate::games::game::OnlineGame;
use crate::games::game::tests::random_logs;
use crate::games::log::{Change, Event, GameOptions, Occupant, ProposalKind};
use crate::store::{Commits, Database, Entry, GameId, Millis, Store, Writer};

/// A listed game of `events` events, in which a stone is played and taken back over and over.
pub(crate) fn log_of(events: usize, at: Millis) -> Vec<Event> {
    let options = GameOptions::new(&serde_json::from_str(r#"{"listed": true}"#).unwrap()).unwrap();
    let player = |name| Occupant::new(Some(name), name).unwrap();
    let start = [options.created_by(First, player("五"), 7), Change::Joined(Second, player("1"))];
    let round = [
        Change::Played("h8".parse().unwrap()),
        Change::Proposed(First, ProposalKind::Takeback),
        Change::TookBack(0),
    ];
    let changes = start.into_iter().chain(round.into_iter().cycle());
    changes.take(events).map(|change| Event::new(at, change)).collect()
}

/// What a node commits for each event of `log`.
pub(crate) fn entries(id: GameId, log: &[Event]) -> Vec<Entry> {
    let mut game = None;
    log.iter().map(|event| advance(id, &mut game, event)).collect()
}

fn advance(id: GameId, game: &mut Option<OnlineGame>, event: &Event) -> Entry {
    let (after, entry) = Entry::for_event(id, game.take(), event).unwrap();
    *game = Some(after);
    entry
}

impl SummaryReader {
    async fn temporary() -> (Self, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Database::file(folder.path().join("games"))).await.unwrap();
        let store = Arc::new(store);
        (Self::new(store.clone(), Writer::start(store, Commits::new())), folder)
    }

    pub(crate) async fn commit(&self, entries: Vec<Entry>) {
        try_join_all(entries.into_iter().map(|entry| self.writer.append(entry))).await.unwrap();
    }

    /// Commits come in order, so this one follows any repair that a reading has queued.
    async fn wait_for_repairs(&self) {
        self.commit(vec![Entry::empty(GameId::random(), 0)]).await;
    }
}

/// Random games, and the endings that those seldom or never reach.
fn varied_logs() -> Vec<Vec<Event>> {
    let ended = |events, change| [log_of(events, 1000), vec![Event::new(2000, change)]].concat();
    let mut five = log_of(2, 1000);
    let stones = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8".split(' ');
    five.extend(stones.map(|stone| Event::new(2000, Change::Played(stone.parse().unwrap()))));
    let rare = [
        five,
        ended(1, Change::Forfeited(Action::Abort, Cause::NotJoined)),
        ended(2, Change::Forfeited(Action::Abort, Cause::NotStarted)),
    ];
    random_logs().chain(rare).collect()
}

/// Plays all the logs side by side, and compares the summaries with the folds after each event.
/// `is_old_node` says who commits the next one. Gives the number of events read for the summaries.
async fn compare_after_every_event(mut is_old_node: impl FnMut() -> bool) -> usize {
    let (reader, _folder) = SummaryReader::temporary().await;
    let logs = varied_logs();
    let ids = Vec::from_iter(logs.iter().map(|_| GameId::random()));
    let mut games = vec![None; logs.len()];
    let mut ends = vec![None; logs.len()];
    for step in 0..logs.iter().map(Vec::len).max().unwrap() {
        let (mut by_old_node, mut by_this_one) = (Vec::new(), Vec::new());
        for (index, log) in logs.iter().enumerate().filter(|(_, log)| step < log.len()) {
            let entry = advance(ids[index], &mut games[index], &log[step]);
            if is_old_node() { &mut by_old_node } else { &mut by_this_one }.push(entry);
            if games[index].as_ref().is_some_and(|game| game.status() == Status::Over) {
                ends[index].get_or_insert(log[step].at);
            }
        }
        reader.store.commit_as_first_release(&by_old_node).await;
        reader.commit(by_this_one).await;

        let folds = games.iter().flatten().zip(&ids).map(|(game, &id)| game.summary(id));
        let folds = Vec::from_iter(folds);
        for (id, stored) in reader.store.summaries(&ids).await.unwrap() {
            let index = ids.iter().position(|&it| it == id).unwrap();
            let expected = columns::from_summary(&folds[index], ends[index]);
            assert!(stored.as_ref().is_none_or(|it| *it == expected), "{stored:?} {expected:?}");
        }
        // A reading repairs what is stale, so most steps go without, and let staleness pile up.
        if by_old_node.is_empty() || step % 4 == 0 {
            assert_eq!(reader.read(&ids).await.unwrap(), folds, "after event {}", step + 1);
        }
    }
    let folds = Vec::from_iter(reader.read(&ids).await.unwrap());
    assert!(folds.iter().any(|it| it.rematch.is_some()), "a rematch was met");
    assert!(folds.iter().any(|it| it.black_seat == Second && it.outcome.is_some()));
    reader.store.take_events_read()
}

#[tokio::test]
async fn the_columns_equal_the_fold_after_every_event() {
    assert_eq!(compare_after_every_event(|| false).await, 0, "no log was needed");
}

#[tokio::test]
async fn summaries_equal_the_fold_while_a_node_of_the_first_release_commits_too() {
    let mut rng = fastrand::Rng::with_seed(1);
    assert!(compare_after_every_event(|| rng.u8(..4) == 0).await > 0);
}

#[test]
fn a_move_writes_no_row_but_its_own() {
    let entries = entries(GameId::random(), &log_of(20, 1000));
    assert!(entries[2..].iter().all(|entry| entry.row.is_none()));
}

#[tokio::test]
async fn a_stale_summary_is_folded_only_once() {
    let (reader, _folder) = SummaryReader::temporary().await;
    let id = GameId::random();
    let mut entries = entries(id, &log_of(3, 1000));
    let by_old_node = entries.split_off(2);
    reader.commit(entries).await;
    reader.store.commit_as_first_release(&by_old_node).await;
    for events_read in [3, 0] {
        assert_eq!(reader.read(&[id]).await.unwrap()[0].stones, 1);
        assert_eq!(reader.store.take_events_read(), events_read);
        reader.wait_for_repairs().await;
    }
}

#[tokio::test]
async fn a_repair_that_comes_late_does_not_hide_an_end() {
    let (reader, _folder) = SummaryReader::temporary().await;
    let (id, mut log) = (GameId::random(), log_of(3, 1000));
    log.push(Event::new(2000, Change::Played(Action::Resign(First))));
    let entries = entries(id, &log);
    reader.store.commit_as_first_release(&entries[..3]).await;
    let (_, repair) = reader.fold_logs(&[id]).await.unwrap().remove(0);
    reader.store.commit_as_first_release(&entries[3..]).await;
    reader.commit(vec![repair]).await;
    assert_eq!(reader.backfill().await.unwrap().filled, 1);
    assert_eq!(reader.read(&[id]).await.unwrap()[0].status, Status::Over);
}

#[tokio::test]
async fn a_backfill_that_was_cut_short_goes_on_and_passes_unreadable_games() {
    let (reader, _folder) = SummaryReader::temporary().await;
    let ids = Vec::from_iter((0..4 * PAGE).map(|n| format!("{n:012}").parse().unwrap()));
    let mut old = Vec::from_iter(ids.iter().flat_map(|&id| entries(id, &log_of(3, 1000))));
    // More than a page of them, and ahead of all the others.
    let unreadable = PAGE + 1;
    for entry in old.iter_mut().skip(2).step_by(3).take(unreadable) {
        entry.event = Some("{}".to_owned());
    }
    reader.store.commit_as_first_release(&old).await;

    let stale = async || reader.store.stale_rows("", ids.len()).await.unwrap().len();
    tokio::select! {
        _ = reader.backfill() => {}
        () = async { while stale().await == ids.len() {} } => {}
    }
    reader.wait_for_repairs().await;
    let filled = stale().await - unreadable;
    assert_eq!(reader.backfill().await.unwrap(), Backfilled { filled, unreadable });
    assert_eq!(stale().await, unreadable);

    reader.store.take_events_read();
    assert_eq!(reader.read(&ids).await.unwrap().len(), ids.len() - unreadable);
    assert_eq!(reader.store.take_events_read(), 3 * unreadable);
}
