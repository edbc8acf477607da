fn main() -> std::process::ExitCode {
    make24::run()
}
