//! Measures the real binary through the stand-in's gateway: `cargo bench --bench gateway -- MODE`.
//!
//! Databases go in the system's temporary folder. Point `TMPDIR` at a real disk if that is held in
//! memory, or flushes will cost nothing.

#[path = "../../tests/support/mod.rs"]
mod support;

mod bare;
mod bulk;
mod class;
mod contender;
mod crash;
mod dailies;
mod distance;
mod flat_out;
mod growth;
mod load;
mod paced;
mod report;
mod soak;
mod upgrade;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo bench --bench gateway -- MODE

  flat-out [SECONDS]  as many interactions as will go, beside a bare serenity handler (2 a round)
  paced [SECONDS]     the cost of 20 interactions a second, beside the same (30)
  compare PROGRAM     the same cost, taking turns with another build of robonim
  growth [GAMES]      the cost of each command after this many games and tries (1000000)
  distance [GAMES]    PostgreSQL 5 and 10 ms away, and one person with this many games (20000)
  upgrade [GAMES]     the cost of upgrading a format 1 database with this many games (1000000)
  dailies [CHANNELS]  moves beside this many daily posts that fall due at once (10000)
  class [PUPILS]      the results of this many pupils at 20 tasks of homework (200)
  soak [COUNT]        whether memory and receipts level off (1000000)
  crash [ROUNDS]      whether every move survives kill -9 (200)";

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let size = args.get(1).map(|size| size.parse::<std::num::NonZeroU32>());
    let size = size.transpose().map(|size| move |default| size.map_or(default, u32::from));
    match (args.first().map(String::as_str), size) {
        (Some("flat-out"), Ok(size_or)) => flat_out::run(size_or(2)).await,
        (Some("paced"), Ok(size_or)) => paced::run(size_or(30)).await,
        (Some("compare"), _) if args.len() == 2 => paced::compare(&args[1]).await,
        (Some("growth"), Ok(size_or)) => growth::run(size_or(1_000_000)).await,
        (Some("distance"), Ok(size_or)) => distance::run(size_or(20_000)).await,
        (Some("upgrade"), Ok(size_or)) => upgrade::run(size_or(1_000_000)),
        (Some("dailies"), Ok(size_or)) => dailies::run(size_or(10_000)).await,
        (Some("class"), Ok(size_or)) => class::run(size_or(200)).await,
        (Some("soak"), Ok(size_or)) => soak::run(size_or(1_000_000)).await,
        (Some("crash"), Ok(size_or)) => crash::run(size_or(200)).await,
        (Some(bare::MODE), Ok(size_or)) => {
            let most_buttons = size_or(3);
            tokio::task::spawn_blocking(move || bare::run(most_buttons)).await.expect("no panic");
        }
        // A plain `cargo bench` or `cargo test --all-targets` comes here, and must pass.
        (None, _) => println!("{USAGE}"),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
