//! What players ask of their seeks, free of HTTP.

use goren_client::{ApiError, ErrorCode, NewSeek, SEEK_EXPIRY_MS, Seek, SeekStatus};

use super::matching;
use super::table::{POOLS, Pool};
use crate::games::{GameService, Key};
use crate::sessions::random;
use crate::store::{Entry, Millis, PlayerId, SeekRow};

/// Polls that come sooner than this after the last one noted write nothing.
const RENEW_AFTER: Millis = 2000;

/// One player's seek, whether or not it exists.
pub(super) struct Seeking<'a> {
    pub games: &'a GameService,
    pub player: PlayerId,
    pub id: String,
}

pub(super) async fn begin(
    games: &GameService,
    player: PlayerId,
    request: NewSeek,
) -> Result<Seek, ApiError> {
    let pool = Pool::find(&request.pool).ok_or_else(|| {
        let known = POOLS.map(|pool| pool.id).join(", ");
        ApiError::bad_request(format_args!("pool must be one of {known}"))
    })?;
    let seeking = Seeking { games, player, id: Key::new(request.key)?.seek(player) };
    games.store().begin_seek(&seeking.id, player, pool.id, games.decision_time().await?).await?;
    match games.store().seek(&seeking.id, player).await? {
        None => Err(ErrorCode::NotYours.because("pools are for people; a bot takes challenges")),
        Some(row) if row.pool != pool.id => {
            Err(ErrorCode::KeyReused.because("this key has begun a seek in a different pool"))
        }
        Some(_) => seeking.poll().await,
    }
}

impl Seeking<'_> {
    /// Keeps the seek alive, and pairs it if an opponent is waiting.
    pub(super) async fn poll(self) -> Result<Seek, ApiError> {
        let (row, store) = (self.read().await?, self.games.store());
        if !row.is_waiting {
            return Ok(self.show(row));
        }
        let now = self.games.decision_time().await?;
        let silent_for = now.saturating_sub(row.seen_at);
        match Pool::find(&row.pool) {
            // An expiry is written before it is told, since another node may be pairing the seek.
            _ if silent_for > SEEK_EXPIRY_MS => store.end_seek(&self.id).await?,
            pool => {
                if silent_for >= RENEW_AFTER {
                    store.renew_seek(&self.id, now).await?;
                }
                // A node of another release may have other pools.
                if let Some(pool) = pool {
                    self.try_pairing(pool, now).await?;
                }
            }
        }
        self.read().await.map(|row| self.show(row))
    }

    /// The answer is `paired` if the cancellation came too late.
    pub(super) async fn cancel(self) -> Result<Seek, ApiError> {
        if self.read().await?.is_waiting {
            self.games.store().end_seek(&self.id).await?;
        }
        self.read().await.map(|row| self.show(row))
    }

    /// If another request takes the opponent first, the next poll tries again.
    async fn try_pairing(&self, pool: &Pool, now: Millis) -> Result<(), ApiError> {
        let (store, since) = (self.games.store(), now.saturating_sub(SEEK_EXPIRY_MS));
        let all = store.seekers(pool.id, &pool.rule.to_string(), since).await?;
        let Some(this) = all.iter().find(|it| it.seek == self.id) else { return Ok(()) };
        let Some(other) = matching::opponent(this, &all, now) else { return Ok(()) };
        let seats = if random::<1>()[0] < 128 { [this, other] } else { [other, this] };
        let terms = pool.terms(this.has_account && other.has_account);
        let game = Entry::for_pair(&terms, seats.map(|it| it.player), now, self.games.lead())?;
        Ok(store.pair_seeks(seats.map(|it| it.seek.as_str()), game).await?)
    }

    async fn read(&self) -> Result<SeekRow, ApiError> {
        let row = self.games.store().seek(&self.id, self.player).await?;
        row.ok_or_else(no_seek)
    }

    fn show(&self, row: SeekRow) -> Seek {
        let status = match row.paired {
            Some(_) => SeekStatus::Paired,
            None if row.is_waiting => SeekStatus::Waiting,
            None => SeekStatus::Ended,
        };
        let (game, seat) = row.paired.map(|(game, seat)| (game.to_string(), seat)).unzip();
        let age_ms = self.games.now().saturating_sub(row.created_at);
        Seek { id: self.id.clone(), pool: row.pool, status, game, seat, age_ms }
    }
}

pub(super) fn no_seek() -> ApiError {
    ErrorCode::NotFound.because("you have no such seek")
}
