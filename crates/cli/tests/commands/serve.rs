use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use crate::run::{GOREN, goren};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn serve_prints_the_loopback_address_of_the_page() {
    let mut command = Command::new(GOREN);
    command.args(["serve", "--port", "0"]).stdout(Stdio::piped());
    let mut server = Running(command.spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = line.split('/').nth(2).unwrap();
    assert!(address.starts_with("127.0.0.1:"), "{line}");

    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    assert!(std::io::read_to_string(stream).unwrap().contains("<title>Goren"));
}

#[test]
fn a_busy_port_gets_advice() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    for command in ["", "serve"] {
        let run = goren(&format!("{command} --port {port}"));
        run.fails_with(&format!("port {port}: the port is already in use"));
        run.fails_with("--port");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_browser_to_open_it_says_where_to_go() {
    let mut command = Command::new(GOREN);
    command.args(["--port", "0"]).env_clear().env("PATH", "/no/such/folder");
    let mut server = Running(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(server.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(line.starts_with("No browser could be started. Open http://127.0.0.1:"), "{line}");
}
