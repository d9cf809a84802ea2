//! How often one client may do something.

use std::num::NonZeroU32;
use std::time::Duration;

use goren_client::ApiError;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::visitor::Client;

pub(crate) struct Rate {
    limiter: Option<DefaultKeyedRateLimiter<Client>>,
    of_what: &'static str,
}

impl Rate {
    /// `count` in each `period`, or any number if it is 0. A client may save up `saved` periods.
    pub(crate) fn new(count: u32, period: Duration, saved: u32, of_what: &'static str) -> Self {
        let quota = NonZeroU32::new(count.saturating_mul(saved))
            .and_then(|burst| Some(Quota::with_period(period / count)?.allow_burst(burst)));
        Self { limiter: quota.map(RateLimiter::keyed), of_what }
    }

    /// Spends `cost` of the client's allowance, or none. No cost may exceed the periods saved.
    pub(crate) fn spend(&self, client: Client, cost: u32) -> Result<(), ApiError> {
        let Some((limiter, cost)) = self.limiter.as_ref().zip(NonZeroU32::new(cost)) else {
            return Ok(());
        };
        let verdict = limiter.check_key_n(&client, cost);
        verdict.map_err(|_| ApiError::too_many(self.of_what))?.map_err(|until| {
            ApiError::too_many(self.of_what)
                .retry_after(until.wait_time_from(limiter.clock().now()))
        })
    }

    /// Forgets the clients that have saved up all they can, which are as good as new.
    pub(crate) fn tidy(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn client(number: u32) -> Client {
        IpAddr::from(number.to_be_bytes()).into()
    }

    #[test]
    fn rested_clients_are_forgotten_and_spent_ones_are_not() {
        let remembered = |period| {
            let rate = Rate::new(1, period, 1, "tests");
            assert!((0..100).all(|number| rate.spend(client(number), 1).is_ok()));
            std::thread::sleep(Duration::from_millis(5));
            rate.tidy();
            rate.limiter.unwrap().len()
        };
        assert_eq!(remembered(Duration::from_millis(1)), 0);
        assert_eq!(remembered(Duration::from_secs(3600)), 100);
    }
}
