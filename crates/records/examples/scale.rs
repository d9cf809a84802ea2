//! Time and peak memory for large books and databases:
//! `cargo run --release -p goren-records --example scale`.
//!
//! Each file is generated, then read from disk by a new process, whose peak is the reader's alone.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::Instant;
use std::{env, io};

use fastrand::Rng;
use goren_records::{ReadOptions, Source};
use goren_rules::Size;

type Generator = fn(&mut dyn Write, usize) -> io::Result<()>;

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(path) = env::args_os().nth(1) {
        return measure(path.as_ref());
    }
    println!("| File | Games | Moves | Size | Time | Peak memory |\n|---|---|---|---|---|---|");
    let kinds: [(&str, Generator, usize); 2] =
        [("lib", book, 3_000_000), ("rif", database, 200_000)];
    for (extension, generate, full) in kinds {
        for count in [full / 2, full, full * 2] {
            let path = env::temp_dir().join(format!("goren-scale-{}.{extension}", process::id()));
            let mut file = BufWriter::new(File::create_new(&path)?);
            generate(&mut file, count)?;
            file.into_inner()?;
            let status = Command::new(env::current_exe()?).arg(&path).status();
            fs::remove_file(&path)?;
            assert!(status?.success());
        }
    }
    Ok(())
}

fn measure(path: &Path) -> Result<(), Box<dyn Error>> {
    let start = Instant::now();
    let bytes = fs::read(path)?;
    let (mut games, mut moves) = (0, 0);
    for game in Source::open(&bytes, ReadOptions::default())?.games() {
        games += 1;
        moves += game?.record.tree.node_count() - 1;
    }
    println!(
        "| .{} | {games} | {moves} | {} MB | {:.2} s | {} |",
        path.extension().unwrap_or_default().display(),
        bytes.len() / 1_000_000,
        start.elapsed().as_secs_f64(),
        peak_kibibytes().map_or("unknown".into(), |peak| format!("{} MB", peak * 1024 / 1_000_000)),
    );
    Ok(())
}

/// Known on Linux only.
fn peak_kibibytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// As in a solved book, every node has a label. One in twenty has a comment too.
fn book(out: &mut dyn Write, nodes: usize) -> io::Result<()> {
    let mut rng = Rng::with_seed(1);
    out.write_all(b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff")?;
    // The sizes of the runs of sibling subtrees that are still to be written.
    let mut forests = vec![nodes];
    while let Some(forest) = forests.pop() {
        let subtree = if rng.bool() { forest } else { rng.usize(1..=forest) };
        let (siblings, children) = (forest - subtree, subtree - 1);
        let commented = rng.u8(..20) == 0;
        let flags = u8::from(siblings > 0) << 7
            | u8::from(children == 0) << 6
            | u8::from(commented) << 3
            | 1;
        out.write_all(&[16 * rng.u8(..15) + rng.u8(1..=15), flags, 0, 1])?;
        out.write_all(if commented { b"\x08Black wins by fours.\0a\0" } else { b"a\0" })?;
        forests.extend([siblings, children].into_iter().filter(|&size| size > 0));
    }
    Ok(())
}

/// Games of 20 to 80 moves, with a player for every 20 and a tournament for every 50.
fn database(out: &mut dyn Write, games: usize) -> io::Result<()> {
    let mut rng = Rng::with_seed(2);
    let mut points: Vec<String> = Size::default().points().map(|point| point.to_string()).collect();
    writeln!(out, r#"<database><rules><rule id="1" name="RIF" category="1"/></rules><players>"#)?;
    for id in 0..games / 20 {
        writeln!(out, r#"<player id="{id}" name="Player" surname="{id}" country="1" city="1"/>"#)?;
    }
    writeln!(out, "</players><tournaments>")?;
    for id in 0..games / 50 {
        writeln!(out, r#"<tournament id="{id}" name="Cup {id}" start="2024-01-01" rule="1"/>"#)?;
    }
    writeln!(out, "</tournaments><games>")?;
    for id in 0..games {
        rng.shuffle(&mut points);
        let [black, white] = [(); 2].map(|()| rng.usize(..games / 20));
        writeln!(
            out,
            "<game id=\"{id}\" publisher=\"1\" tournament=\"{}\" round=\"1\" rule=\"1\" \
             black=\"{black}\" white=\"{white}\" bresult=\"1\" btime=\"\" wtime=\"\" opening=\"1\" \
             alt=\"i8\" swap=\"R-\">\n<move>{}</move>\n</game>",
            id / 50,
            points[..rng.usize(20..=80)].join(" "),
        )?;
    }
    writeln!(out, "</games></database>")
}
