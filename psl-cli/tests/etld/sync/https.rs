//! Syncs over HTTPS, with a private certificate authority (CA) and through a proxy.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, mpsc};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::server::{read_request_head, spawn_server, write_mock_response};
use super::{ONE_RULE_REPLACED, VENDORED, assert_target, create_target};
use crate::support::{CommandOutput, TestDirectory};

fn create_ca(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut parameters = CertificateParams::default();
    parameters.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    parameters.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(parameters, KeyPair::generate().unwrap()).unwrap()
}

/// A target, and an HTTPS server for `localhost` whose CA is in the file `ca.pem`.
struct Fixture {
    directory: TestDirectory,
    port: u16,
}

impl Fixture {
    fn new() -> Self {
        let (ca, key) = (create_ca("Test CA"), KeyPair::generate().unwrap());
        let parameters = CertificateParams::new(["localhost".into()]).unwrap();
        let certificate = parameters.signed_by(&key, &ca).unwrap();
        #[expect(deprecated, reason = "the client uses the same provider")]
        let provider = rustls::crypto::ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.into()], key.into());
        let config = Arc::new(config.unwrap());
        let address = spawn_server(move |stream| {
            let connection = ServerConnection::new(config.clone()).unwrap();
            write_mock_response(&mut StreamOwned::new(connection, stream))
        });
        let directory = create_target(VENDORED);
        directory.write_file("ca.pem", ca.pem());
        Self { directory, port: address.port() }
    }

    /// Syncs from `https://HOST:PORT/PATH`. The environment is `variables`, and trusts `ca.pem`.
    fn run_sync(&self, host: &str, path: &str, variables: &[(&str, &str)]) -> CommandOutput {
        let url = format!("https://{host}:{}/{path}", self.port);
        let mut command =
            self.directory.build_command(&format!("list sync --to list.dat --from {url}"));
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("SSL_CERT_FILE", "ca.pem").envs(variables.iter().copied());
        CommandOutput::capture(command)
    }

    /// Starts a proxy that tunnels every request to the server. Returns its address, and a receiver
    /// of the request heads.
    fn spawn_proxy(&self) -> (String, mpsc::Receiver<String>) {
        let (port, (sender, receiver)) = (self.port, mpsc::channel());
        let address = spawn_server(move |mut client| {
            sender.send(read_request_head(&mut client)?.join("\n")).unwrap();
            let server = TcpStream::connect(("127.0.0.1", port))?;
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            std::thread::scope(|scope| {
                scope.spawn(|| io::copy(&mut &client, &mut &server));
                io::copy(&mut &server, &mut &client)?;
                client.shutdown(Shutdown::Write)
            })
        });
        (address.to_string(), receiver)
    }
}

#[test]
fn trusts_a_ca_in_the_system_store() {
    Fixture::new().run_sync("localhost", "redirects/1", &[]).assert_success(ONE_RULE_REPLACED);
}

#[test]
fn rejects_an_unknown_ca_and_a_wrong_name() {
    let fixture = Fixture::new();
    fixture.run_sync("127.0.0.1", "list", &[]).assert_error("", "not valid for name");
    fixture.directory.write_file("ca.pem", create_ca("Other CA").pem());
    fixture.run_sync("localhost", "list", &[]).assert_error("", "UnknownIssuer");
    assert_target(&fixture.directory, VENDORED);
}

#[test]
fn tunnels_through_https_proxy_with_credentials() {
    let fixture = Fixture::new();
    let (proxy, requests) = fixture.spawn_proxy();
    let proxy_url = format!("http://me:p%40ss@{proxy}");
    fixture
        .run_sync("localhost", "list", &[("HTTPS_PROXY", &proxy_url), ("ALL_PROXY", "invalid://")])
        .assert_success(ONE_RULE_REPLACED);
    let head = requests.try_recv().unwrap();
    assert!(head.starts_with(&format!("CONNECT localhost:{} ", fixture.port)), "{head}");
    // `me:p@ss` in Base64.
    assert!(head.contains("Basic bWU6cEBzcw=="), "{head}");
}

#[test]
fn no_proxy_bypasses_the_proxy() {
    let fixture = Fixture::new();
    let (proxy, requests) = fixture.spawn_proxy();
    fixture
        .run_sync("localhost", "list", &[("HTTPS_PROXY", &proxy), ("NO_PROXY", "a.test,localhost")])
        .assert_success(ONE_RULE_REPLACED);
    assert!(requests.try_recv().is_err());
}

#[test]
fn unusable_proxy_is_an_error_and_not_a_direct_connection() {
    let fixture = Fixture::new();
    // This server closes every connection at once.
    let proxy = spawn_server(|_| Ok(()));
    for (scheme, message) in [
        ("http", "through the proxy"),
        ("socks5", "through the proxy"),
        ("gopher", "HTTPS_PROXY is not the URL"),
    ] {
        let proxy_url = format!("{scheme}://me:hunter2@{proxy}");
        let output = fixture.run_sync("localhost", "list", &[("HTTPS_PROXY", &proxy_url)]);
        output.assert_error("", message);
        assert!(!output.stderr.contains("hunter2"), "{output:?}");
    }
    assert_target(&fixture.directory, VENDORED);
}
