//! How long the disk takes to make a write durable, which no commit can beat.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::percentiles::Percentiles;

const WRITES: usize = 1000;
const LONGEST: Duration = Duration::from_secs(10);

pub fn measure(folder: &Path) -> Result<()> {
    let mut file = tempfile::tempfile_in(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let (mut times, start) = (Vec::new(), Instant::now());
    while times.len() < WRITES && start.elapsed() < LONGEST {
        let before = Instant::now();
        file.write_all(&[1; 4096])?;
        file.sync_all()?;
        times.push(before.elapsed());
    }
    println!("fsync of 4 KiB, {} times: {}", times.len(), Percentiles::from_iter(times));
    Ok(())
}
