//! Running the benchmarks that the command line names, or else all.

pub fn run(benchmarks: &[(&str, fn())]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let named: Vec<&String> = arguments.iter().filter(|name| !name.starts_with('-')).collect();
    for &(name, benchmark) in benchmarks {
        if named.is_empty() || named.iter().any(|wanted| *wanted == name) {
            println!("{name}");
            benchmark();
        }
    }
}
