//! Settings that follow the machine. Once wallets and indexes outgrow the buffers, every spend
//! reads and evicts pages; and after each checkpoint, every page that it changes is logged whole.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

pub const FILE: &str = "machine.conf";
const GIB: u64 = 1 << 30;

/// Writes [`FILE`] in the data directory, where the server's user can read it.
pub fn write(directory: &Path) -> anyhow::Result<()> {
    let (path, disk) = (directory.join(FILE), rustix::fs::statvfs(directory)?);
    let (buffers, log) = compute_sizes(read_memory_limit()?, disk.f_bavail * disk.f_frsize);
    let (buffers, log) = (buffers >> 20, log >> 20);
    let settings = format!(
        "# Written at every start. Set your own values at the end of postgres/postgresql.conf.\n\
         shared_buffers = {buffers}MB\nmin_wal_size = 1GB\nmax_wal_size = {log}MB\n"
    );
    fs::write(&path, settings)?;
    Ok(fs::set_permissions(path, Permissions::from_mode(0o644))?)
}

/// In bytes: the machine's, or less if a container or a supervisor limits this process.
fn read_memory_limit() -> anyhow::Result<u64> {
    let own = sysinfo::get_current_pid()?;
    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let mut system = System::new_with_specifics(ram)?;
    let (processes, details) = (ProcessesToUpdate::Some(&[own]), ProcessRefreshKind::nothing());
    system.refresh_processes_specifics(processes, false, details);
    let limits = system.process(own).and_then(|process| process.cgroup_limits());
    Ok(limits.map_or(system.total_memory(), |limits| limits.total_memory))
}

/// A quarter of the memory is PostgreSQL's own advice. The log has room to hold every buffer whole
/// between two checkpoints, if the disk can spare it.
fn compute_sizes(memory: u64, free_disk: u64) -> (u64, u64) {
    let buffers = (memory / 4).clamp(GIB / 8, 8 * GIB);
    (buffers, (4 * buffers).min(free_disk / 4).max(GIB))
}

#[cfg(test)]
mod tests {
    use super::{GIB, compute_sizes};

    #[test]
    fn buffers_follow_memory_and_the_log_leaves_most_of_the_disk() {
        assert_eq!(compute_sizes(GIB / 4, 100 * GIB), (GIB / 8, GIB));
        assert_eq!(compute_sizes(16 * GIB, 100 * GIB), (4 * GIB, 16 * GIB));
        assert_eq!(compute_sizes(256 * GIB, 20 * GIB), (8 * GIB, 5 * GIB));
    }
}
