//! Guests, accounts and ratings.

pub mod access;
mod accounts;
mod bridge;
mod challenges;
mod crashes;
mod games;
mod guesses;
mod house;
mod lobby;
pub mod operator;
mod pools;
mod ratings;
mod secrets;
mod turns;
pub mod visitor;

use self::access::*;
use self::accounts::*;
use self::challenges::*;
use self::games::*;
use self::guesses::*;
use self::house::*;
use self::lobby::*;
use self::operator::*;
use self::pools::*;
use self::ratings::*;
use self::secrets::no_secret_reaches_the_log_or_the_database;
use self::turns::*;
use crate::storage::Storage;
use crate::suite::suite;

suite![
    a_guest_registers_and_signs_in_on_another_node,
    one_name_goes_to_one_of_two_who_race_for_it,
    a_new_password_or_a_recovery_ends_other_sessions,
    idle_guests_without_games_are_forgotten,
    guesses_are_limited_and_the_owner_still_gets_in,
    a_session_holds_its_seat_on_any_device_and_in_a_rematch,
    a_game_by_link_is_only_in_its_players_own_lists,
    a_deleted_player_leaves_games_without_a_name,
    a_rated_game_counts_once_and_shows_everywhere,
    settled_ratings_lead_the_leaderboard,
    each_pool_pairs_on_its_terms_and_rates_only_two_accounts,
    the_nearest_rating_is_chosen_and_the_window_widens,
    a_seek_that_is_cancelled_replaced_or_stale_is_never_paired,
    a_cancellation_and_a_pairing_never_both_succeed,
    a_player_is_online_once_however_many_seats_they_hold,
    a_long_poll_keeps_a_seek_alive_until_it_is_paired,
    the_lobby_shows_the_boards_of_live_and_recent_games,
    visitors_and_bots_are_seen_from_every_node,
    a_visitor_who_shares_a_guests_address_is_counted,
    turns_come_in_order_and_only_a_game_on_a_clock_against_a_person_is_live,
    a_house_bot_plays_a_protocol_and_answers_offers,
    a_house_bot_goes_on_when_its_node_dies,
    a_players_seat_has_no_token_that_outlives_the_session,
    a_deleted_player_resigns_or_aborts_every_game,
    one_address_cannot_flood_a_player_or_shut_others_out,
    the_operator_adds_resets_renames_and_bans,
    a_copy_brings_players_sessions_and_ratings,
    a_challenge_admits_only_its_player_on_any_node,
    challenges_are_declined_repeated_and_limited,
    a_copied_challenge_still_admits_only_its_player,
    a_bot_stays_a_bot_and_off_the_leaderboard,
    each_caller_gets_only_what_they_may,
    a_token_that_is_meant_for_a_proxy_is_passed_over,
    no_secret_reaches_the_log_or_the_database,
];
