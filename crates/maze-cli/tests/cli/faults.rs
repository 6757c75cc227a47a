//! Bad input gets a message that names the cause, status 2, and loses nothing.

use std::process::{Command, Stdio};

use crate::{Desk, MAZE};

#[test]
fn each_fault_is_named_and_leaves_the_old_file_alone() {
    let desk = Desk::new();
    desk.put("old.png", "precious");
    desk.put("m.txt", "#####\n#S E#\n#####");
    desk.put("empty.txt", "....");
    for (line, cause) in [
        ("--size 0", "1 to 1000000"),
        ("--size -3", "1 to 1000000"),
        ("--size 99999999999999999999x2", "1 to 1000000"),
        ("--size 1000000", "limit"),
        ("--size 1x900000 --algo wilson", "at most 50000"),
        ("--size 40000 --cell-size 1000", "limit"),
        ("--seed 18446744073709551616", "0 to 18446744073709551615"),
        ("--count 0", "1 to"),
        ("--algo krusal", "'kruskal'"),
        ("--algo recursive-backtracker", "'backtracker'"),
        ("--shape hax", "'hex'"),
        ("--braid NaN", "10%"),
        ("--traps 60% --treasure 60%", "100%"),
        ("--straight 1", "99%"),
        ("--algo dfs:straight=10%:straight=90%", "set already"),
        ("--algo origin-shift --size 50001x2", "at most 50000"),
        ("--weave 50% --shape hex", "only square cells"),
        ("--weave 50% --rooms 1", "cut through its crossings"),
        ("--weave 50% --sparse 10%", "cut through its crossings"),
        ("--weave 50% --levels 2", "one level"),
        ("--weave 50% --size 2x9", "no room for a crossing"),
        ("--weave 50% --algo eller", "plain square grid"),
        ("--weave 50% --format ascii", "a woven maze"),
        ("compare --weave 50% --view heat", "its own crossings"),
        ("--algo aldous-broder --size 50000x2 --horizontal 1%", "at most 7071"),
        ("--shape polar --mask m.txt", "--mask"),
        ("worksheet --quiz --format pdf --route-color blue", "no route"),
        ("--size 5 --exit 5,0", "0 to 4"),
        ("--algo kruskal --start 0,0", "these do: backtracker"),
        ("--algo dfs:braid=1 --braid 0", "once"),
        ("--algo eller --shape hex", "backtracker, prim"),
        ("--shape polar --size 3x4", "rings"),
        ("--wrap x --size 2", "3"),
        ("--mask empty.txt", "empty"),
        ("--mask missing.txt", "missing.txt"),
        ("--mask old.png", "also the input"),
        ("--format ascii --shade distance", "png"),
        ("--format movingai --solve", "route"),
        ("--route-color blue", "--solve"),
        ("--scenarios 3", ".map"),
        ("convert ./old.png", "also the input"),
        ("solve empty.txt", "line 1"),
        ("solve m.txt --entrance 9,9", "--entrance"),
        ("compare --runs 0", "1 to"),
        ("compare --view odds --size 4", "3x3"),
        ("compare --algos kruskal,eller --pick oldest", "growing-tree"),
        ("animate --size 501 --format gif", "250000"),
        ("animate --duration inf --format gif", "600"),
        ("animate", ".gif"),
        ("worksheet --format pdf --title 迷路", "U+8FF7"),
        ("worksheet --format pdf --size 900", "millimetre"),
    ] {
        let message = desk.stderr(&format!("{line} -o old.png"), 2);
        assert!(message.contains(cause), "{line}: {message}");
    }
    for (line, cause) in [
        ("-o no/m.png", "folder no does not exist"),
        ("-o .", "folder"),
        ("-o m.jpg", ".png"),
        ("play", "terminal"),
        ("animate", "terminal"),
        ("--count 2 --format svg", "numbered"),
    ] {
        assert!(desk.stderr(line, 2).contains(cause), "{line}");
    }
    assert_eq!(desk.get("old.png"), b"precious");
    assert_eq!(desk.names(), ["empty.txt", "m.txt", "old.png"]);
}

/// A command line for every kind of output.
fn every_output() -> Vec<String> {
    let formats = maze_render::Format::ALL
        .iter()
        .map(|format| format!("--size 60 --format {}", format.name()));
    let reports = ["text", "json", "csv", "md", "html", "png"]
        .map(|format| format!("compare --runs 1 --size 5 --format {format}"));
    let others =
        ["--count 999999999", "worksheet", "animate --size 5 --format gif"].map(String::from);
    formats.chain(reports).chain(others).collect()
}

#[test]
fn a_closed_pipe_is_success() {
    for line in every_output().into_iter().chain([
        "algos".into(),
        "completions zsh".into(),
        "--help".into(),
    ]) {
        let writer = std::io::pipe().unwrap().1;
        let output = Command::new(MAZE)
            .args(line.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::fs;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use std::os::unix::process::ExitStatusExt;

    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use nix::sys::signal::kill;
    use nix::unistd::Pid;

    use super::*;

    fn under(desk: &Desk, limit: &str, line: &str) -> String {
        let script = format!("ulimit {limit}; exec \"$0\" {line}");
        let output = Command::new("sh")
            .args(["-c", &script, MAZE])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    #[test]
    fn a_full_disk_is_an_error() {
        let desk = Desk::new();
        for line in every_output() {
            assert!(
                desk.stderr(&format!("{line} -o /dev/full"), 2).contains("No space left"),
                "{line}"
            );
        }
        desk.put("old.txt", "precious");
        assert!(under(&desk, "-f 8", "--size 200 -o old.txt").contains("too large"));
        assert_eq!((desk.names().len(), desk.get("old.txt")), (1, b"precious".into()));
    }

    #[test]
    fn what_memory_cannot_hold_is_refused() {
        for line in [
            "--size 40000 --algo kruskal",
            "--size 14000 --shape hex --format json",
            "--size 4000 --shade --format svg",
            "compare --size 20000",
        ] {
            assert!(under(&Desk::new(), "-v 1000000", line).contains("memory"));
        }
    }

    #[test]
    fn a_signal_in_mid_write_kills_unless_ignored_and_leaves_only_the_old_file() {
        let signals = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
        for (at, signal) in signals.into_iter().enumerate() {
            let (desk, ignored) = (Desk::new(), signals[(at + 1) % 4]);
            desk.put("old.png", "precious");
            let line = "--size 3000 --algo binary-tree --cell-size 25 --seed 1 -o old.png";
            // The tests themselves may have been started with a signal ignored.
            let script = format!(
                "ulimit -c 0; exec env --default-signal --ignore-signal={ignored} \"$0\" {line}"
            );
            let mut shell = Command::new("sh");
            let mut child =
                shell.args(["-c", &script, MAZE]).current_dir(desk.path("")).spawn().unwrap();
            for (length, signal) in [(100, ignored), (1_000_000, signal)] {
                let is_long = |name: &String| {
                    fs::metadata(desk.path(name)).is_ok_and(|file| file.len() > length)
                };
                while !desk.names().iter().any(is_long) {
                    assert!(child.try_wait().unwrap().is_none());
                    std::thread::sleep(std::time::Duration::from_millis(2));
                }
                kill(Pid::from_raw(child.id() as i32), signal).unwrap();
            }
            assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
            assert_eq!((desk.names().len(), desk.get("old.png")), (1, b"precious".into()));
        }
    }

    #[test]
    fn links_and_permissions_are_kept_and_read_only_is_respected() {
        let desk = Desk::new();
        let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
        desk.put("real.txt", "old");
        desk.bytes("-o new.txt");
        assert_eq!(mode("new.txt"), mode("real.txt"));

        fs::set_permissions(desk.path("real.txt"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink("real.txt", desk.path("link.txt")).unwrap();
        desk.bytes("--seed 1 -o link.txt");
        assert!(desk.path("link.txt").is_symlink() && mode("real.txt") == 0o640);
        assert_eq!(desk.get("real.txt"), desk.bytes("--seed 1 -o /dev/stdout"));
        for alias in ["link.txt", "/proc/self/cwd/real.txt"] {
            assert!(
                desk.stderr(&format!("convert real.txt -o {alias}"), 2).contains("also the input")
            );
        }

        fs::set_permissions(desk.path("real.txt"), fs::Permissions::from_mode(0o444)).unwrap();
        assert!(desk.stderr("-o real.txt", 2).contains("read-only"));
    }

    #[test]
    fn paths_need_not_be_utf_8() {
        let (desk, name) = (Desk::new(), OsStr::from_bytes(b"caf\xe9.png"));
        desk.command("-o").arg(name).assert().success();
        desk.command("solve -o solved.png").arg(name).assert().success();
    }
}
