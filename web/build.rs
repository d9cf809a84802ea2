//! Builds the page under `OUT_DIR`, so that nothing is written into the sources, and lists its
//! files for `lib.rs`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// All that the build reads. Tests live outside `src`, so editing one rebuilds nothing.
const INPUTS: [&str; 10] = [
    ".npmrc",
    "index.html",
    "package.json",
    "package-lock.json",
    "vite.config.ts",
    "catalogues.plugin.ts",
    "catalogues",
    "course",
    "public",
    "src",
];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

const REMEDY: &str = "Building Goren's page needs Node.js 20.19, or 22.12 or later, with the npm \
    that comes with it. Install it from https://nodejs.org, put it on PATH and build again.";

fn main() {
    if let Err(error) = embed() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
        // A failed exit also makes cargo try again next time, when Node may be there.
        std::process::exit(1);
    }
}

fn embed() -> Result<()> {
    let source = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").ok_or("not run by cargo")?);
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("not run by cargo")?);

    // Only a published package may bring its own `dist`; in a checkout it could be stale.
    let dist = if source.join("Cargo.toml.orig").exists() && source.join("dist").exists() {
        println!("cargo::rerun-if-changed=dist");
        source.join("dist")
    } else {
        build(&source, &out.join("page"))?
    };

    let mut table = String::from("&[\n");
    for file in files(&dist)? {
        let name = file.strip_prefix(&dist)?.to_string_lossy();
        let name = name.replace('\\', "/");
        table += &format!("({name:?}, include_bytes!({file:?})),\n");
    }
    Ok(fs::write(out.join("assets.rs"), table + "]\n")?)
}

/// Builds a copy of the page in `work` and returns the folder that holds the result.
fn build(source: &Path, work: &Path) -> Result<PathBuf> {
    check_tools()?;
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
        if work.join(input).is_dir() {
            fs::remove_dir_all(work.join(input))?;
        }
        for file in files(&source.join(input))? {
            let copy = work.join(file.strip_prefix(source)?);
            fs::create_dir_all(copy.parent().unwrap_or(work))?;
            fs::write(copy, fs::read(file)?)?;
        }
    }

    let lock = fs::read(work.join("package-lock.json"))?;
    let installed = work.join("node_modules/.installed-lock");
    if !fs::read(&installed).is_ok_and(|old| old == lock) {
        npm(work, "ci --omit=dev --ignore-scripts --no-audit --no-fund")?;
        fs::write(installed, lock)?;
    }
    npm(work, "run build")?;
    Ok(work.join("dist"))
}

fn check_tools() -> Result<()> {
    // Vite's own requirement.
    let (major, minor) = version("node")?;
    if !matches!((major, minor), (20, 19..) | (22, 12..) | (23.., _)) {
        return Err(format!("Node.js {major}.{minor} is too old.\n{REMEDY}").into());
    }
    let (major, minor) = version(NPM)?;
    if major < 10 {
        return Err(format!("npm {major}.{minor} is too old.\n{REMEDY}").into());
    }
    Ok(())
}

/// The major and minor version of `program`.
fn version(program: &str) -> Result<(u32, u32)> {
    let output = Command::new(program)
        .arg("--version")
        .output()
        .map_err(|error| format!("Cannot run `{program}`: {error}.\n{REMEDY}"))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let mut numbers = text.trim_start_matches('v').split('.').map(str::parse);
    match (numbers.next(), numbers.next()) {
        (Some(Ok(major)), Some(Ok(minor))) => Ok((major, minor)),
        _ => Err(format!("`{program} --version` gave no version.\n{REMEDY}").into()),
    }
}

fn npm(folder: &Path, arguments: &str) -> Result<()> {
    let output = Command::new(NPM).args(arguments.split(' ')).current_dir(folder).output()?;
    if output.status.success() {
        return Ok(());
    }
    let log = String::from_utf8_lossy(&output.stderr);
    Err(format!("`npm {arguments}` failed in {}:\n{log}", folder.display()).into())
}

/// The files at or under `path`, in a fixed order.
fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}
