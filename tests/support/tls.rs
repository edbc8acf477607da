//! HTTPS in front of a port of 127.0.0.1, with a certificate from a root made on the spot.

use std::sync::Arc;

use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DistinguishedName, IsCa, KeyPair,
    PKCS_ECDSA_P384_SHA384,
};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

/// It serves until dropped.
pub struct TlsFront {
    pub url: String,
    /// The root's certificate, as PEM.
    pub root: String,
    _runtime: Runtime,
}

impl TlsFront {
    pub fn start(port: u16, root_name: DistinguishedName) -> Self {
        let new_key = || KeyPair::generate_for(&PKCS_ECDSA_P384_SHA384).expect("a key");
        let mut root = CertificateParams::default();
        root.distinguished_name = root_name;
        root.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let root = CertifiedIssuer::self_signed(root, new_key()).expect("a root");
        let (server, key) = (CertificateParams::new(["127.0.0.1".to_owned()]), new_key());
        let server =
            server.and_then(|server| server.signed_by(&key, &root)).expect("a certificate");
        let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
        #[expect(deprecated, reason = "ring is the provider that the bot's client is built with")]
        let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let config =
            config.with_safe_default_protocol_versions().expect("TLS").with_no_client_auth();
        let config = config.with_single_cert(vec![server.into()], key).expect("a matching key");
        let acceptor = TlsAcceptor::from(Arc::new(config));

        let runtime = Runtime::new().expect("a runtime");
        let socket = runtime.block_on(TcpListener::bind("127.0.0.1:0")).expect("a free port");
        let url = format!("https://{}", socket.local_addr().expect("a bound address"));
        runtime.spawn(async move {
            while let Ok((client, _)) = socket.accept().await {
                let handshake = acceptor.accept(client);
                tokio::spawn(async move {
                    let mut client = handshake.await?;
                    let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
                    tokio::io::copy_bidirectional(&mut client, &mut server).await
                });
            }
        });
        Self { url, root: root.pem(), _runtime: runtime }
    }
}
