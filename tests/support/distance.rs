//! A proxy on loopback that makes a server seem far away.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// A port that leads to `port`, with `delay` added to each round trip, until this process ends.
///
/// It uses threads, since tokio's timers would add up to a millisecond more.
pub fn far_from(port: u16, delay: Duration) -> u16 {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let own_port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            thread::spawn(move || relay(&client, port, delay));
        }
    });
    own_port
}

fn relay(mut client: &TcpStream, port: u16, delay: Duration) -> io::Result<()> {
    let server = &TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (send, on_the_way) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let _ = io::copy(&mut { server }, &mut { client });
            client.shutdown(Shutdown::Both)
        });
        scope.spawn(move || {
            for (due, bytes) in on_the_way {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                let _ = { server }.write_all(&bytes);
            }
            server.shutdown(Shutdown::Both)
        });
        let mut bytes = [0; 8192];
        while let Ok(count @ 1..) = client.read(&mut bytes) {
            let _ = send.send((Instant::now() + delay, bytes[..count].to_vec()));
        }
        drop(send);
    });
    Ok(())
}
