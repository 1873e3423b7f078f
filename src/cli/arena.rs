//! `siguo arena`.

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: crate::language::Language) -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
