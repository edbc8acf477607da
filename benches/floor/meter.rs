//! What a process has used, and percentiles.

use std::fs::{read_dir, read_to_string};
use std::path::Path;
use std::time::Duration;

/// User and system time, of all its threads.
pub fn cpu_time(pid: u32) -> Duration {
    let stat = read_to_string(format!("/proc/{pid}/stat")).expect("the process runs");
    let (_, fields) = stat.rsplit_once(')').expect("a name in brackets");
    let ticks =
        fields.split_whitespace().skip(11).take(2).map(|n| n.parse::<u64>().expect("ticks"));
    // Linux reports 100 ticks a second, whatever its own clock does.
    Duration::from_millis(ticks.sum::<u64>() * 10)
}

/// Resident memory, the binary's own pages included.
pub fn resident_kib(pid: u32) -> f64 {
    let status = read_to_string(format!("/proc/{pid}/status")).expect("the process runs");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("a VmRSS line");
    line.trim_end_matches("kB").trim().parse().expect("a number")
}

pub fn resident_mib(pid: u32) -> f64 {
    resident_kib(pid) / 1024.0
}

/// All of a data folder but its backups, so with a copy that is being made.
pub fn database_mib(data: &Path) -> f64 {
    fn size(path: &Path) -> u64 {
        match read_dir(path) {
            Ok(files) => files.flatten().map(|file| size(&file.path())).sum(),
            Err(_) => path.metadata().map_or(0, |file| file.len()),
        }
    }
    size(data).saturating_sub(size(&data.join("backups"))) as f64 / f64::from(1 << 20)
}

pub fn percentile(samples: &mut [Duration], percent: usize) -> Duration {
    samples.sort_unstable();
    samples[(samples.len() * percent / 100).min(samples.len() - 1)]
}
