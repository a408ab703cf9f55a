//! Mock HTTP servers on loopback.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};

use super::build_upstream_list;
use crate::support::TIMEOUT;

/// Calls `handle_connection` for each connection, until the test process exits.
pub fn spawn_server(
    handle_connection: impl Fn(TcpStream) -> io::Result<()> + Send + 'static,
) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            stream.set_read_timeout(Some(TIMEOUT)).unwrap();
            // An error is expected whenever the client rejects the response and disconnects.
            let _ = handle_connection(stream);
        }
    });
    address
}

/// Returns the request line and the headers.
pub fn read_request_head(stream: &mut impl Read) -> io::Result<Vec<String>> {
    let lines = BufReader::new(stream).lines();
    lines.take_while(|line| !line.as_ref().is_ok_and(String::is_empty)).collect()
}

pub fn wait_for_disconnect(stream: &mut impl Read) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

/// Reads a request, and writes the response that its path selects. `/list` is a valid list.
pub fn write_mock_response(stream: &mut (impl Read + Write)) -> io::Result<()> {
    const OK: &str = "HTTP/1.1 200 OK\r\nConnection: close\r\n";
    let head = read_request_head(stream)?;
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    let list = build_upstream_list("2", "b.ac\n");
    let truncated_list = &list[..list.rfind("// ===END").unwrap()];
    let response = match path {
        "/list" | "/redirects/0" => format!("{OK}Content-Length: {}\r\n\r\n{list}", list.len()),
        _ if let Some(count) = path.strip_prefix("/redirects/") => {
            format_redirect(&(count.parse::<u8>().unwrap() - 1).to_string())
        }
        _ if let Some(url) = path.strip_prefix("/redirect?") => format_redirect(url),
        "/error" => format!("HTTP/1.1 503 Service Unavailable\r\n\r\n{list}"),
        "/page" => format!("{OK}\r\n<html>Please sign in</html>"),
        "/rules" => format!("{OK}\r\nac\nb.ac\nc.ac\nd.ac\n"),
        "/short" => format!("{OK}Content-Length: 9999\r\n\r\n{list}"),
        _ => format!("{OK}\r\n{truncated_list}"),
    };
    stream.write_all(response.as_bytes())?;
    stream.flush()?;
    match path {
        "/stall" => wait_for_disconnect(stream),
        // 256 MiB, which is 16 times the limit.
        "/huge" => (0..4096).try_for_each(|_| stream.write_all(&[b'\n'; 64 << 10])),
        _ => Ok(()),
    }
}

fn format_redirect(location: &str) -> String {
    format!(
        "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: {location}\r\nContent-Length: 0\r\n\r\n"
    )
}
