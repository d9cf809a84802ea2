//! Whose certificates the client trusts.

use std::sync::{Arc, LazyLock};

use rustls::{ClientConfig, RootCertStore};

/// The system's authorities, or those in `SSL_CERT_FILE`. They are read once, and never for a
/// server on plain HTTP.
pub(super) fn config(is_secure: bool) -> Arc<ClientConfig> {
    static SYSTEM: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        trusting(roots)
    });
    static NOBODY: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| trusting(RootCertStore::empty()));
    if is_secure { SYSTEM.clone() } else { NOBODY.clone() }
}

#[allow(deprecated, reason = "the server's database driver uses ring, and one provider is enough")]
fn trusting(roots: RootCertStore) -> Arc<ClientConfig> {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions");
    Arc::new(builder.with_root_certificates(roots).with_no_client_auth())
}
