//! The `robonim` program.

/// serenity makes and frees a great many small values for each click that it reads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    robonim::run()
}
