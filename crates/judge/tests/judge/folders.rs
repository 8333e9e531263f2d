//! What is read from each kind of problem folder.

use std::fs;
use std::path::Path;

use banrye_judge::problem::Problem;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

#[test]
fn a_problem_lists_every_file_that_a_check_reads() {
    let own = [
        ("checker.py", ""),
        ("corners/one.in", ""),
        ("input.shape", "N in 1..9"),
        ("problem.toml", "format = 1"),
        ("reference.py", ""),
        ("samples/1.in", ""),
        ("samples/1.out", ""),
        ("validator.py", ""),
    ];
    let icpc = [
        ("data/secret/1.ans", ""),
        ("data/secret/1.in", ""),
        ("data/secret/testdata.yaml", ""),
        ("input_validators/v.py", ""),
        ("problem.yaml", ""),
        ("submissions/accepted/a.py", ""),
    ];
    let testcase_ac = [
        ("correct_1.py", ""),
        ("generator_1.py", ""),
        ("metadata.yaml", ""),
        ("singlegen_1.py", ""),
        ("singlegen_1.py.out", ""),
    ];
    for read in [&own[..], &icpc, &testcase_ac] {
        let root = folder(&[read, &[("mine.py", ""), ("notes.txt", "")]].concat());
        let files = Problem::find(root.path()).unwrap().files();
        let inside = files.iter().flat_map(|it| it.strip_prefix(root.path()));
        let expected = read.iter().map(|(name, _)| Path::new(name));
        assert_eq!(Vec::from_iter(inside), Vec::from_iter(expected));
    }
    assert!(Problem::find(Path::new("maze")).unwrap().files().is_empty());
}
