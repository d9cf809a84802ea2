//! Reading what is shown of a player.

use goren_client::{ApiError, GameList, Profile, RatingHistory, RatingPoint};
use goren_rules::Rule;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Players, name};
use crate::ratings::{shown, whole};
use crate::store::{GameFilter, PlayerId, PlayerRow, calendar_now};

const GAMES_TO_A_PAGE: usize = 30;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    /// `over`, the default, or `live` for those that are waiting or being played.
    #[param(value_type = Option<String>)]
    status: Option<Stage>,
    /// The `next` of the page before.
    before: Option<String>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Live,
    Over,
}

impl Players {
    /// A name may be why its player is banned, so that player is not found.
    pub(super) async fn visible(&self, name: &str) -> Result<PlayerRow, ApiError> {
        name::find(&self.store, name).await?.filter(|it| !it.is_banned).ok_or_else(name::no_player)
    }

    pub(super) async fn profile(&self, player: &PlayerRow) -> Result<Profile, ApiError> {
        let (rows, now) = (self.store.ratings_of(player.id).await?, calendar_now());
        // A later release may know more rules.
        let ratings =
            rows.into_iter().filter_map(|(rule, row)| Some((rule.parse().ok()?, shown(row, now))));
        let PlayerRow { is_guest: guest, is_bot: bot, created_at, .. } = *player;
        Ok(Profile {
            name: player.name.clone(),
            guest,
            bot,
            created_at,
            ratings: ratings.collect(),
        })
    }

    pub(super) async fn rating_history(
        &self,
        player: PlayerId,
        rule: Rule,
        most: i64,
    ) -> Result<RatingHistory, ApiError> {
        let rows = self.store.rating_history(player, &rule.to_string(), most).await?;
        let point = |(at, rating)| RatingPoint { at: at as u64, rating: whole(rating) };
        Ok(RatingHistory { points: rows.into_iter().rev().map(point).collect() })
    }

    pub(super) async fn list_games(
        &self,
        player: PlayerId,
        page: Page,
        listed_only: bool,
    ) -> Result<GameList, ApiError> {
        let before = page.before.map(|text| text.parse()).transpose();
        let before =
            before.map_err(|()| ApiError::bad_request("before must be the next of a page"))?;
        let filter = GameFilter { player, is_live: page.status == Some(Stage::Live), listed_only };
        let mut found = self.store.games_of(filter, before, GAMES_TO_A_PAGE + 1).await?;
        let next =
            (found.len() > GAMES_TO_A_PAGE).then(|| found[GAMES_TO_A_PAGE - 1].0.to_string());
        found.truncate(GAMES_TO_A_PAGE);
        let ids = Vec::from_iter(found.iter().map(|(it, _)| it.game));
        let seats = found.iter().map(|(it, seat)| (it.game.to_string(), *seat)).collect();
        Ok(GameList { games: self.games.summaries().read(&ids).await?, seats, next })
    }
}
