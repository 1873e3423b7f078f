//! `siguo replay`.

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: crate::language::Language) -> std::process::ExitCode {
    match command {}
}
