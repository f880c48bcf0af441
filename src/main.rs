//! The `robonim` program.

fn main() -> std::process::ExitCode {
    robonim::run()
}
