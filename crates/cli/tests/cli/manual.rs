//! The commands that the manual shows, and those for setting up.

use std::fs;

use crate::desk::{Desk, has};
use crate::support::{banrye, contains_all, finish, repository};

/// Runs each `$ banrye` line of a page beside a copy of `examples/`. Each line under it must be in what it prints.
fn follow(page: &str) -> usize {
    let (desk, text, mut commands) = (
        Desk::new(),
        fs::read_to_string(repository().join(page)).unwrap(),
        0,
    );
    for file in walkdir::WalkDir::new(repository().join("examples"))
        .into_iter()
        .flatten()
        .filter(|it| it.file_type().is_file())
    {
        desk.put(
            file.path()
                .strip_prefix(repository())
                .unwrap()
                .to_str()
                .unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    for block in text.split("```").skip(1).step_by(2) {
        // A block that is headed by a file's name is that file, as the reader is told to write it.
        if let Some((name, content)) = block
            .strip_prefix("text ")
            .and_then(|block| block.split_once('\n'))
        {
            desk.put(name, content);
        }
        for shown in block
            .strip_prefix("console")
            .into_iter()
            .flat_map(|block| block.split("\n$ banrye ").skip(1))
        {
            let (arguments, expected) = shown.split_once('\n').unwrap_or((shown, ""));
            let run = desk.run(&format!(
                "{arguments} --lang {}",
                if page.contains(".ko.") { "ko" } else { "en" }
            ));
            assert!(run.status < 2, "{arguments}: {}", run.err);
            let parts: Vec<&str> = expected
                .lines()
                .flat_map(|line| line.split('…'))
                .map(str::trim)
                .collect();
            contains_all(&(run.out + &run.err).replace('\\', "/"), &parts);
            commands += 1;
        }
    }
    commands
}

fn shows_what_happens(page: &str) {
    if has("a.py") && has("a.cpp") {
        assert!(follow(page) >= 3);
    }
}

#[test]
fn the_readme_shows_what_happens() {
    shows_what_happens("README.md");
}

#[test]
fn the_korean_readme_shows_what_happens() {
    shows_what_happens("README.ko.md");
}

#[test]
fn the_guide_shows_what_happens() {
    shows_what_happens("docs/guide.md");
}

#[test]
fn the_korean_guide_shows_what_happens() {
    shows_what_happens("docs/guide.ko.md");
}

#[test]
fn the_page_of_the_catalogue_shows_what_happens() {
    shows_what_happens("docs/catalogue.md");
}

#[test]
fn the_page_of_statements_shows_what_happens() {
    if has("a.py") && has("a.cpp") {
        assert_eq!(follow("docs/statements.md"), 2);
    }
}

#[test]
fn the_page_of_hints_shows_what_happens() {
    if has("a.py") && has("a.cpp") {
        assert_eq!(follow("docs/hints.md"), 1);
    }
}

#[test]
fn doctor_succeeds_where_everything_is_missing() {
    let desk = Desk::new();
    let run = |arguments: &str| {
        finish(
            desk.command(arguments)
                .env("PATH", desk.path(""))
                .env("BANRYE_CACHE", desk.path("cache")),
            "",
        )
        .ok()
    };
    contains_all(
        &run("doctor"),
        &["✗ Java", "to install it", "Containment", "cache"],
    );
    let entry = format!("cache/builds/{}", "0".repeat(24));
    desk.put(&format!("{entry}/done"), "")
        .put(&format!("{entry}/files/program"), "x")
        .put("cache/builds/mine/notes", "mine");
    run("doctor --clear-cache");
    assert!(!desk.path(&entry).exists() && desk.read("cache/builds/mine/notes") == "mine");
}

#[test]
fn completions_are_printed_for_each_shell() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        contains_all(
            &banrye(&format!("completions {shell}"), "").ok(),
            &["explain", "against"],
        );
    }
}
