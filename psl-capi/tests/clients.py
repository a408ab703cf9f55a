"""Checks the cookies that the system's curl and wget store when they run on our library.

Usage: clients.py LIBRARY_DIRECTORY
"""

import contextlib
import http.server
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

HOST = "www.example.co.uk"
COOKIES = ["registrable=1; Domain=example.co.uk", "suffix=1; Domain=co.uk"]


class CookieHandler(http.server.BaseHTTPRequestHandler):
    """Responds to every request, as a server or as a proxy, by setting `COOKIES`."""

    def do_GET(self) -> None:
        self.send_response_only(200)
        for cookie in COOKIES:
            self.send_header("Set-Cookie", f"{cookie}; Max-Age=3600")
        self.send_header("Content-Length", "0")
        self.end_headers()


@contextlib.contextmanager
def serve_cookies() -> Iterator[int]:
    """Runs a server on the loopback interface, and yields its port."""
    with http.server.HTTPServer(("127.0.0.1", 0), CookieHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


def build_curl_command(port: int) -> list[str]:
    """Returns a command that requests `HOST` from `port`, and prints its cookie jar."""
    options = f"--disable --silent --show-error --noproxy * --resolve {HOST}:{port}:127.0.0.1"
    return ["curl", *options.split(), "--cookie-jar", "-", f"http://{HOST}:{port}/"]


def build_wget_command(port: int) -> list[str]:
    """Like `build_curl_command`. wget has no `--resolve`, so the server is its proxy."""
    options = f"--no-config --no-hsts --quiet --tries=1 --execute http_proxy=127.0.0.1:{port}"
    return [
        "wget",
        *options.split(),
        "-O/dev/null",
        "--save-cookies=/dev/stdout",
        f"http://{HOST}/",
    ]


def run_client(command: list[str], **variables: str) -> None:
    """Runs `command` with only PATH and the environment `variables`, and checks its cookie jar."""
    environment = {"PATH": os.environ["PATH"], **variables}
    jar = subprocess.check_output(command, env=environment, text=True)
    names = [line.split("\t")[5] for line in jar.splitlines() if "\t" in line]
    assert names == ["registrable"], f"{command[0]} stored the cookies {names}"


def check_client(command: list[str], library_directory: str) -> None:
    """Runs `command`, and checks that the dynamic linker bound its cookie check to our library."""
    with tempfile.TemporaryDirectory() as directory:
        run_client(
            command,
            LD_LIBRARY_PATH=library_directory,
            LD_DEBUG="bindings",
            LD_DEBUG_OUTPUT=f"{directory}/log",
        )
        log = "".join(path.read_text() for path in Path(directory).iterdir())
    bindings = [line for line in log.splitlines() if "psl_is_cookie_domain_acceptable" in line]
    expected = f" to {library_directory}/libpsl.so.5 "
    assert bindings and all(expected in line for line in bindings), f"wrong bindings: {bindings}"
    print(f"ok: {command[0]}")


if __name__ == "__main__":
    with serve_cookies() as server_port:
        check_client(build_curl_command(server_port), sys.argv[1])
        check_client(build_wget_command(server_port), sys.argv[1])
