//! The memory that Linux's control groups leave to this process, as under Slurm, systemd or in a container.
//!
//! The limit of every group above the process's own binds too. `sysinfo` reads only the top one.

use std::fs;
use std::path::Path;

/// The least room in any of the process's groups. `root` is that of the file system.
pub(super) fn room(root: &Path) -> Option<u64> {
    let memberships = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
    memberships.lines().filter_map(|line| room_in_hierarchy(root, line)).min()
}

/// `membership` is `0::PATH` in version 2, and `N:memory:PATH` in version 1.
fn room_in_hierarchy(root: &Path, membership: &str) -> Option<u64> {
    let (controllers, group) = membership.split_once(':')?.1.split_once(':')?;
    let (mount, room_in): (_, fn(&Path) -> Option<u64>) = match controllers {
        "" => ("sys/fs/cgroup", room_in_version_2),
        _ if controllers.split(',').any(|name| name == "memory") => ("sys/fs/cgroup/memory", room_in_version_1),
        _ => return None,
    };
    // A container may see its own group at the top, and nothing at the path.
    let groups = Path::new(group.trim_start_matches('/')).ancestors();
    groups.filter_map(|group| room_in(&root.join(mount).join(group))).min()
}

fn room_in_version_2(group: &Path) -> Option<u64> {
    let limit: u64 = fs::read_to_string(group.join("memory.max")).ok()?.trim().parse().ok()?;
    Some(less_what_is_held(limit, &statistics(group), ["anon", "shmem"]))
}

fn room_in_version_1(group: &Path) -> Option<u64> {
    let statistics = statistics(group);
    let limit = figure(&statistics, "hierarchical_memory_limit")?;
    Some(less_what_is_held(limit, &statistics, ["total_rss", "total_shmem"]))
}

/// The cache of files is not held: the system gives it up when memory is needed.
fn less_what_is_held(limit: u64, statistics: &str, held: [&str; 2]) -> u64 {
    held.into_iter().filter_map(|name| figure(statistics, name)).fold(limit, u64::saturating_sub)
}

fn statistics(group: &Path) -> String {
    fs::read_to_string(group.join("memory.stat")).unwrap_or_default()
}

fn figure(statistics: &str, name: &str) -> Option<u64> {
    statistics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room_with(memberships: &str, files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        let files = files.iter().map(|&(name, text)| (format!("sys/fs/cgroup/{name}"), text));
        for (name, text) in files.chain([("proc/self/cgroup".into(), memberships)]) {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        room(root.path())
    }

    #[test]
    fn the_tightest_group_up_the_tree_decides_in_version_2() {
        let files = [
            ("slurm/memory.max", "9000\n"),
            ("slurm/memory.stat", "anon 5000\n"),
            ("slurm/job:7/memory.max", "2000\n"),
            ("slurm/job:7/memory.stat", "anon_thp 70\nanon 300\nfile 1500\nshmem 100\n"),
            ("slurm/job:7/task/memory.max", "max\n"),
            ("slurm/job:8/memory.max", "5000\n"),
        ];
        assert_eq!(room_with("0::/slurm/job:7/task\n", &files), Some(1600));
        assert_eq!(room_with("0::/slurm/job:8\n", &files), Some(4000));
        assert_eq!(room_with("0::/user\n", &files), None);
    }

    #[test]
    fn version_1_is_read_from_the_memory_hierarchy_alone() {
        let files = [
            ("memory/memory.stat", "hierarchical_memory_limit 9223372036854771712\ntotal_rss 9000\n"),
            ("memory/job/memory.stat", "hierarchical_memory_limit 2000\ntotal_cache 900\ntotal_rss 500\n"),
            ("memory/job/step/memory.stat", "hierarchical_memory_limit 2000\ntotal_rss_huge 0\ntotal_rss 100\n"),
            ("memory/other/memory.stat", "hierarchical_memory_limit 5\n"),
        ];
        assert_eq!(room_with("5:cpu,cpuacct:/other\n4:memory:/job/step\n0::/\n", &files), Some(1500));
    }

    #[test]
    fn a_container_sees_its_limit_at_the_top() {
        assert_eq!(room_with("0::/\n", &[("memory.max", "700\n"), ("memory.stat", "anon 900\n")]), Some(0));
        let top = [("memory/memory.stat", "hierarchical_memory_limit 700\ntotal_rss 100\n")];
        assert_eq!(room_with("4:memory:/docker/1f\n", &top), Some(600));
    }
}
