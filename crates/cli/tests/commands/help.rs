use std::fs;
use std::process::Command;

use crate::run::{GOREN, goren, run};

/// The examples that need a server, a database or another engine are only parsed, in a unit test.
#[test]
fn the_examples_in_the_help_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;GM[4];B[hh];W[ig];B[jf])").unwrap();
    fs::copy("../records/tests/fixtures/book.lib", folder.path().join("book.lib")).unwrap();
    for command in ["judge", "move", "analyse", "solve", "review", "convert", "match"] {
        let help = goren(&format!("help {command}"));
        let examples = help.text().lines().filter_map(|line| line.strip_prefix("  goren "));
        let examples = Vec::from_iter(examples.filter(|example| !example.contains("./pbrain")));
        assert!(!examples.is_empty(), "{help:?}");
        for example in examples {
            let words = example.split('#').next().unwrap().split_whitespace();
            let result = run(Command::new(GOREN).args(words).current_dir(&folder), b"");
            assert!(result.succeeded, "{example}: {}", result.err);
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_options_and_values() {
    let script = goren("completions bash");
    for (typed, offered) in [
        ("ju", "judge"),
        ("solve --sh", "--shortest"),
        ("judge --rule re", "renju"),
        ("move --opening ta", "taraguchi10"),
    ] {
        let press_tab = format!(
            r#"COMP_WORDS=(goren {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _goren goren "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let input = format!("{}\n{press_tab}", script.text());
        assert_eq!(run(&mut Command::new("bash"), input.as_bytes()).text().trim(), offered);
    }
}

#[test]
fn the_other_shells_have_scripts_too() {
    for shell in ["elvish", "fish", "powershell", "zsh"] {
        assert!(goren(&format!("completions {shell}")).text().contains("shortest"), "{shell}");
    }
    goren("completions sh").fails_with("possible values: bash");
}
