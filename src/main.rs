fn main() -> std::process::ExitCode {
    siguo::cli::run()
}
