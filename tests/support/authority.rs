//! A private certificate authority, and a TLS front for the stand-in that it vouches for.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use super::postgres::run;
use super::standin::Discord;

const NEW_KEY: &str = "-nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1";

/// Its files are `root.crt`, and `server.crt` and `server.key` for 127.0.0.1.
pub struct Authority(TempDir);

impl Authority {
    pub fn new() -> Self {
        let authority = Self(tempfile::tempdir().unwrap());
        std::fs::write(authority.file("names"), "subjectAltName=IP:127.0.0.1").unwrap();
        authority
            .openssl(&format!("req -x509 {NEW_KEY} -subj /CN=root -keyout root.key -out root.crt"));
        authority
            .openssl(&format!("req {NEW_KEY} -subj /CN=server -keyout server.key -out request"));
        authority.sign("-extfile names");
        authority
    }

    /// Signs again as PostgreSQL's manual does. Says whether that gave version 1, as before OpenSSL 3.2.
    pub fn sign_as_version_1(&self) -> bool {
        self.sign("");
        self.openssl("x509 -in server.crt -noout -text").contains("Version: 1")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn root(&self) -> String {
        self.file("root.crt").display().to_string()
    }

    /// Puts TLS before the stand-in's REST API and gateway, and returns the port.
    pub async fn front(&self, discord: &Discord) -> u16 {
        let certificate = CertificateDer::from_pem_file(self.file("server.crt")).unwrap();
        let key = PrivateKeyDer::from_pem_file(self.file("server.key")).unwrap();
        #[allow(deprecated, reason = "ring is what the bot is built with")]
        let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let tls =
            TlsAcceptor::from(Arc::new(config.with_single_cert(vec![certificate], key).unwrap()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (own, behind) = (listener.local_addr().unwrap(), discord.url().replace("http://", ""));
        discord.move_gateway(&format!("wss://{own}"));
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (client, server) = (tls.accept(client), TcpStream::connect(behind.clone()));
                tokio::spawn(async {
                    tokio::io::copy_bidirectional(&mut client.await?, &mut server.await?).await
                });
            }
        });
        own.port()
    }

    fn sign(&self, flags: &str) {
        let signer = "-CA root.crt -CAkey root.key -CAcreateserial";
        self.openssl(&format!("x509 -req -in request {signer} -out server.crt {flags}"));
    }

    fn openssl(&self, arguments: &str) -> String {
        run(Command::new("openssl").current_dir(&self.0).args(arguments.split_whitespace()))
    }
}
