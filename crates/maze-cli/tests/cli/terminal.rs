//! Drives the real program through a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::{Desk, MAZE};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
}

impl Terminal {
    fn start(line: &str) -> Self {
        Self::start_with(line, "1")
    }

    fn start_with(line: &str, no_color: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(MAZE);
        command.args(line.split(' '));
        command.env("NO_COLOR", no_color);
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let ((sender, output), mut reader) =
            (mpsc::channel(), pair.master.try_clone_reader().unwrap());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, keyboard, output, screen: vt100::Parser::new(24, 80, 0), child }
    }

    /// Types `keys`, and waits until the screen shows `words`.
    fn expect(&mut self, keys: &str, words: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !self.screen.screen().contents().contains(words) {
            let bytes = self.output.recv_timeout(Duration::from_secs(30));
            let bytes = bytes
                .unwrap_or_else(|_| panic!("no {words:?} in\n{}", self.screen.screen().contents()));
            self.screen.process(&bytes);
        }
        self.screen.screen().contents()
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit status.
    fn finish(mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        self.output.iter().for_each(|bytes| self.screen.process(&bytes));
        assert!(!self.screen.screen().alternate_screen() && !self.screen.screen().hide_cursor());
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
        status
    }
}

#[test]
fn a_maze_with_stairs_is_walked_to_its_end() {
    let (desk, options) = (Desk::new(), "--size 30x4 --levels 2 --seed 5");
    desk.bytes(&format!("{options} -o m.json"));
    let path: Vec<[i32; 3]> =
        serde_json::from_value(desk.json("solve m.json --json")["path"].take()).unwrap();
    let key = |pair: &[[i32; 3]]| match [0, 1, 2].map(|axis| pair[1][axis] - pair[0][axis]) {
        [1, ..] => "\x1b[C",
        [-1, ..] => "a",
        [_, 1, _] => "j",
        [_, -1, _] => "W",
        [.., 1] => "<",
        _ => ">",
    };
    let moves = path.len() - 1;

    let mut terminal = Terminal::start(&format!("play {options} --fog"));
    assert!(terminal.expect("", "q quit").contains('░'));
    terminal.master.resize(PtySize { rows: 8, cols: 50, ..PtySize::default() }).unwrap();
    terminal.screen = vt100::Parser::new(8, 50, 0);
    terminal.expect("", "Moves 0");
    assert!(
        terminal
            .expect(&format!("?{}", path.windows(2).map(key).collect::<String>()), "You are out")
            .contains('@')
    );
    terminal.expect("\r", "To share this maze");
    terminal.expect("", &format!("You got out in {moves} moves; the shortest route takes"));
    terminal.expect("", "--seed 5");
    assert!(terminal.finish().success());
}

#[test]
fn an_animation_pauses_steps_and_survives_ctrl_c() {
    let mut terminal = Terminal::start("animate --algos dfs,prim --size 6 --seed 1 --duration 600");
    terminal.expect("", "Carving");
    terminal.expect(" ", "Paused: frame 0");
    terminal.expect("...,", "Paused: frame 2");
    terminal.expect("+", "speed 2");
    terminal.expect(&".".repeat(200), "Done");
    terminal.expect("\x03", "");
    assert!(terminal.finish().signal().unwrap().starts_with("Interrupt"));
}

#[test]
fn binary_data_never_goes_to_a_terminal() {
    for line in ["--format png", "worksheet", "animate --format gif", "compare --format pdf"] {
        let mut terminal = Terminal::start(line);
        terminal.expect("", "would garble the terminal");
        assert_eq!(terminal.finish().exit_code(), 2);
    }
}

#[test]
fn a_comparison_has_a_flood_only_where_there_are_colours() {
    for (no_color, has_flood) in [("", true), ("1", false)] {
        let mut terminal = Terminal::start_with("compare --algos prim --seed 1 --runs 1", no_color);
        terminal.screen = vt100::Parser::new(80, 80, 0);
        terminal.expect("", "for the picture");
        let screen = terminal.screen.screen();
        let ink = |at: u16| screen.cell(at / 80, at % 80).unwrap().fgcolor();
        let mut inks = Vec::from_iter((0..6400).map(|at| format!("{:?}", ink(at))));
        inks.sort();
        inks.dedup();
        assert!(if has_flood { inks.len() > 10 } else { inks.len() == 1 }, "{inks:?}");
    }
}
