//! The routes of players. A session's token goes wherever a seat's token does, and
//! [with a call](Call::with_token) that creates or joins a game it seats that player.

use goren_rules::Rule;
use hyper::Method;

use super::{Call, Client, escaped};
use crate::{Account, Credentials, Leaderboard, Profile, Session};

impl Client {
    /// Makes a guest.
    pub fn guest(&self) -> Call<'_, Session> {
        Call::new(self, self.request(Method::POST, "/api/v1/players"), String::new())
    }

    /// Makes an account. [With a guest's token](Call::with_token), that guest becomes the account.
    pub fn register(&self, credentials: &Credentials) -> Call<'_, Session> {
        self.post_json("/api/v1/players", credentials)
    }

    /// Begins a session.
    pub fn sign_in(&self, credentials: &Credentials) -> Call<'_, Session> {
        self.post_json("/api/v1/sessions", credentials)
    }

    /// Ends a session.
    pub fn sign_out(&self, token: &str) -> Call<'_, ()> {
        let request = self.request(Method::DELETE, "/api/v1/sessions/current");
        Call::new(self, request, String::new()).with_token(token)
    }

    /// Asks whose a session is.
    pub fn account(&self, token: &str) -> Call<'_, Account> {
        self.get_json("/api/v1/account").with_token(token)
    }

    /// Reads a player's ratings.
    pub fn profile(&self, name: &str) -> Call<'_, Profile> {
        self.get_json(&format!("/api/v1/players/{}", escaped(name)))
    }

    /// Lists the best players in a rule.
    pub fn leaderboard(&self, rule: Rule) -> Call<'_, Leaderboard> {
        self.get_json(&format!("/api/v1/leaderboards/{rule}"))
    }
}
