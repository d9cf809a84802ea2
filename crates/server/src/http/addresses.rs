//! Where other devices reach this server.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use goren_client::Addresses;

use super::site::Site;
use crate::net::address::for_other_devices;
use crate::net::connection::Link;

/// Says which addresses to put in an invitation.
#[utoipa::path(get, path = "/api/v1/addresses", tag = "server", responses(
    (status = 200, description = "The page's addresses.", body = Addresses),
))]
pub(crate) async fn addresses(
    State(site): State<Arc<Site>>,
    Extension(link): Extension<Arc<Link>>,
    headers: HeaderMap,
) -> Json<Addresses> {
    let public = site.config.public_url.as_ref();
    // A proxy on this machine speaks for strangers, who have no business with its networks.
    let is_proxied = headers.contains_key("x-forwarded-for") || headers.contains_key("forwarded");
    let is_local = link.peer.to_canonical().is_loopback() && !is_proxied;
    let may_know = public.is_some() || is_local;
    Json(Addresses {
        urls: if may_know { for_other_devices(site.address, public) } else { Vec::new() },
        loopback_only: public.is_none() && is_local && site.address.ip().is_loopback(),
    })
}
