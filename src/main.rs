fn main() -> std::process::ExitCode {
    spendonce::cli::main()
}
