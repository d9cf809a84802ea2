//! Requests and replies as plain text and JSON, with none of the wire types or their client.
//!
//! The tests of malformed requests use this, and so do those that pin the wire format: a field
//! renamed in a type that both ends share would otherwise go unnoticed.

use std::io::{self, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
}

/// Sends one request. `line` is a method and a path under `/api/v1`.
pub fn exchange(mut stream: TcpStream, line: &str, token: &str, body: &str) -> io::Result<Reply> {
    let (method, path) = line.split_once(' ').unwrap();
    let mut head = format!("{method} /api/v1{path} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
    if !token.is_empty() {
        head += &format!("Authorization: Bearer {token}\r\n");
    }
    stream.write_all(format!("{head}\r\n{body}").as_bytes())?;
    let reply = io::read_to_string(stream)?;
    let (head, body) = reply.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
    Ok(Reply { status: head[9..12].parse().unwrap(), body: serde_json::from_str(body)? })
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    /// Checks the status and the code, and gives the message.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> String {
        assert_eq!((self.status, &self.body["error"]["code"]), (status, &json!(code)), "{self:?}");
        self.body["error"]["message"].as_str().unwrap().to_owned()
    }
}
