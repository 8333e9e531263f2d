//! Leftover files.

use banrye_syntax::Grammar::{self, C, Cpp, Java, JavaScript, Kotlin, Python, Rust};
use banrye_syntax::Syntax;

/// The edited text, and the files as a shell would redirect them: `<in.txt >out.txt`.
fn leftovers_on(system: &str, grammar: Grammar, text: &str) -> (String, String) {
    let (before, after) = match grammar {
        C | Cpp if !text.contains("main") => ("int main() {", "}"),
        Java if !text.contains("class") => ("class A { void f() {", "} }"),
        Kotlin if !text.contains("fun") => ("fun main() {\n", "\n}"),
        Rust if !text.contains("fn") => ("fn main() {", "}"),
        _ => ("", ""),
    };
    let syntax = Syntax::parse(format!("{before}{text}{after}"), grammar);
    let found = syntax.leftovers(system);
    let inputs = found.inputs.iter().map(|name| format!("<{name}"));
    let outputs = found.outputs.iter().map(|name| format!(">{name}"));
    let files: Vec<String> = inputs.chain(outputs).collect();
    let edited = syntax.edited(found.edits);
    let edited = &edited[before.len()..edited.len() - after.len()];
    (edited.into(), files.join(" "))
}

/// In each text, `«old→new»` marks what must be edited.
#[track_caller]
fn finds(grammar: Grammar, cases: &[(&str, &str)]) {
    for (marked, files) in cases {
        let side = |index: usize| -> String {
            let parts = marked.split(['«', '»']);
            parts
                .map(|it| it.split('→').nth(index).unwrap_or(it))
                .collect()
        };
        let found = leftovers_on("linux", grammar, &side(0));
        assert_eq!(found, (side(1), files.to_string()), "{marked}");
    }
}

#[test]
#[rustfmt::skip]
fn a_string_that_reaches_no_opener_is_left_alone() {
    finds(Python, &[
        ("# open('a/input.txt')", ""),
        ("'''\nopen('x.txt')\n'''", ""),
        ("open(0).read()\nprint('docs/a.txt')", ""),
        ("open('/dev/stdin'); open('/proc/self/status'); open(sys.argv[1]); open(__file__)", ""),
        ("s = 'docs/a.txt'\ndef f(s): return open(s)\nf(0)", ""),
        ("s = 'docs/a.txt'\nopen(«s→'a.txt'»)\nprint(s)", "<a.txt"),
    ]);
    finds(JavaScript, &[("fs.readFileSync(0, 'utf8'); console.log(path.join('a', 'b.txt'))", "")]);
    finds(Cpp, &[(r#"ifstream in; istringstream words("a/b.txt"); puts("c/d.in");"#, "")]);
    finds(Java, &[
        (r#"new Scanner("a/b.txt"); new Scanner(map.get("a/b")); new File("c/d").getName();"#, ""),
        (r#"String out = "a/b"; new PrintWriter(System.out); new FileReader(FileDescriptor.in);"#, ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_function_of_the_sources_own_is_no_opener() {
    finds(Python, &[
        ("def is_open(c): return c == '('\nis_open('a/(')", ""),
        ("def open(c): return c\nopen('a/b')", ""),
        ("open = lambda c: c\nopen('a/b')", ""),
        ("door.open('a/b')", ""),
        ("class Door:\n  def open(self): return open(«'a/b'→'b'»)", "<b"),
        ("from io import open\nopen(«'a/b'→'b'»)", "<b"),
    ]);
    finds(JavaScript, &[
        ("function readFile(p) { return tree[p] } readFile('a/b'); open('c/d')", ""),
        ("class Disk { readFile(p) {} } disk.readFile('a/b')", ""),
    ]);
    finds(Cpp, &[
        (r#"bool open(string s) { return 1; } int main() { open("a/b"); }"#, ""),
        (r#"Door door; door.open("a/b"); is_open("c/d");"#, ""),
    ]);
    finds(Java, &[(r#"class FileReader { FileReader(String s) { new FileReader("a/b"); } }"#, "")]);
    finds(Rust, &[(r#"door.open("a/b"); stdin().read_to_string(&mut text);"#, "")]);
}

#[test]
#[rustfmt::skip]
fn a_path_is_followed_through_joins_and_concatenations() {
    let object = "__import__('pathlib').Path('in.txt')";
    finds(Python, &[
        ("open(«Path(__file__).parent / 'data' / 'in.txt'→'in.txt'»)", "<in.txt"),
        ("open(file=«os.path.join(here, 'data', 'in.txt')→'in.txt'», encoding='ascii')", "<in.txt"),
        (&format!("«Path(__file__).with_name('in.txt')→{object}».read_text()"), "<in.txt"),
        ("open(«f'{here}/in{n}.txt'→'in_.txt'»); open(«'%s/b' % d→'b'»)", "<in_.txt <b"),
        (r"open(«r'C:\test\in.txt'→'in.txt'»)", "<in.txt"),
        ("os.chdir(dirname(«__file__→'./Main.py'»)); open('in.txt')", "<in.txt"),
        ("open(«join('a',\n  'b')→('b'\n)»)", "<b"),
    ]);
    finds(JavaScript, &[
        ("readFileSync(«__dirname + '/data/a.txt'→'a.txt'», 'ascii'); createReadStream('b')", "<a.txt <b"),
        ("fs.readFileSync(«require('path').join(__dirname, 'data', 'a')→'a'»)", "<a"),
        ("const __dirname = f(); readFileSync(«`${__dirname}/a`→'a'»)", "<a"),
        ("readFileSync(«new URL('./a', import.meta.url)→'a'»)", "<a"),
        ("const read = require('fs').readFileSync; read(«'./a'→'a'»)", "<a"),
    ]);
    finds(Java, &[
        (r#"new FileReader(«new File(folder, "a")→"a"»);"#, "<a"),
        (r#"File f = new File("res/a"); new Scanner(«f→new java.io.File("a")»);"#, "<a"),
        (r#"Files.lines(«Path.of("res").resolve("a")→java.nio.file.Paths.get("a")»);"#, "<a"),
    ]);
    finds(Cpp, &[(r#"freopen(«"C:\\입력\\in.txt"→"in.txt"», "r", stdin); freopen(«"../b"→"b"», "w", stdout);"#, "<in.txt >b")]);
    finds(Rust, &[(r#"let p = format!("{}/a", d); File::open(«&p→"a"»); fs::write(«"x/b"→"b"», s);"#, "<a >b")]);
}

#[test]
#[rustfmt::skip]
fn a_path_is_followed_through_variables_branches_and_wrappers() {
    finds(JavaScript, &[
        ("p = linux ? '/dev/stdin' : «'./예제.txt'→'예제.txt'»; fs.readFileSync(p)", "<예제.txt"),
        ("fs.readFileSync(process.argv[2] || «path.join(__dirname, 'a')→'a'»)", "<a"),
        ("let p = 0; function f() { p = «'d/a'→'a'» } fs.readFileSync(p)", "<a"),
        ("const load = p => fs.readFileSync(p); load(«'d/a'→'a'»); load('/dev/stdin')", "<a"),
    ]);
    finds(Python, &[
        ("def load(p='d/a'): return open(«p→'a'»)\nload()", "<a"),
        ("def where(): return 'd/a'\nopen(«where()→'a'»)", "<a"),
        ("open(«'d/a'→'a'» if local else 0)", "<a"),
        ("p = 'a'\np = os.path.join(d, p)\nopen(«p→'a'»)", "<a"),
        ("class R:\n  def __init__(self, p): self.p = p\n  def f(self): open(«self.p→'a'»)\nR('d/a')", "<a"),
    ]);
    finds(Cpp, &[
        (r#"void io(string s) { freopen(«(s + ".in").c_str()→"a.in"», "r", stdin); } int main() { io("d/a"); }"#, "<a.in"),
        (r#"string p = "d/a"; ifstream in(«p→"a"»); ofstream out; out.open(«"d/b"→"b"»);"#, "<a >b"),
        ("#define P \"d/a\"\n#define IO freopen(«P→\"a\"», \"r\", stdin)\nint main() { IO; }", "<a"),
        ("#define IO(x) freopen(«x \\\n\".in\"→(\"a.in\"\\\n)», \"r\", stdin)\nint main() { IO(\"d/a\"); }", "<a.in"),
    ]);
    finds(C, &[(r#"const char *p = local ? «"d/a"→"a"» : "/dev/stdin"; fopen(p, "r");"#, "<a")]);
    finds(Java, &[
        (r#"class A { static String P = "d/a"; void f() { new FileReader(«A.P→"a"»); } }"#, "<a"),
        (r#"class W { W(OutputStream s) { new PrintWriter(s); } W(String s) { new FileWriter(«s→"a"»); } W w = new W("d/a"); }"#, ">a"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_file_is_written_only_if_its_own_call_writes() {
    finds(Python, &[
        ("sys.stdout.write(solve(open('a.txt').read()))", "<a.txt"),
        ("open('a', 'rb'); open('b', mode='wt'); Path('c').open('w')", "<a >b >c"),
    ]);
    finds(JavaScript, &[
        ("out.write(String(fs.readFileSync('a.txt')))", "<a.txt"),
        ("fs.readFileSync(0) && fs.writeFileSync('a.txt', 1)", ">a.txt"),
    ]);
    finds(Java, &[(r#"new PrintWriter(new BufferedWriter(new FileWriter(new File("a.txt"))));"#, ">a.txt")]);
    finds(Cpp, &[(r#"read(); ofstream out("a"); std::fstream b("b", ios::out), c("c");"#, "<c >a >b")]);
    finds(Rust, &[(r#"OpenOptions::new().write(true).open("a");"#, ">a")]);
}

#[test]
fn a_file_is_found_among_macros_that_the_parser_cannot_follow() {
    let text = r#"int32_t main() { FAST rep(i, n) { go(i) } freopen(«"d/a"→"a"», "r", stdin); }"#;
    finds(Cpp, &[(text, "<a")]);
}

#[test]
fn a_script_finds_the_judges_devices_on_every_system() {
    let text = "writeFileSync('/dev/stdout', readFileSync(process.platform == 'linux' ? '/dev/stdin' : 0))";
    let on = |system| leftovers_on(system, JavaScript, text);
    let pretending = text.replace("process.platform", "'linux'");
    assert_eq!(on("linux"), (text.into(), "".into()));
    assert_eq!(on("macos"), (pretending.clone(), "".into()));
    let with_files = pretending
        .replace("/dev/stdin", "standard-input")
        .replace("/dev/stdout", "standard-output");
    let files = "<standard-input >standard-output";
    assert_eq!(on("windows"), (with_files, files.into()));
}

#[test]
#[rustfmt::skip]
fn kotlin_opens_files_as_java_does_and_by_extensions() {
    finds(Kotlin, &[
        (r#"System.setIn(FileInputStream(«"src/input.txt"→"input.txt"»))"#, "<input.txt"),
        (r#"val r = «File("a/b.txt")→java.io.File("b.txt")».bufferedReader()"#, "<b.txt"),
        ("val name = \"a/b.txt\"\nval s = Scanner(«File(name)→java.io.File(\"b.txt\")»)", "<b.txt"),
        ("fun read(name: String) = FileReader(«name→\"b.txt\"»)\nval r = read(\"a/b.txt\")\n", "<b.txt"),
        (r#"File("out.txt").writeText("a/b.txt")"#, ">out.txt"),
        (r#"System.`in`.bufferedReader(); Scanner("a/b.txt"); "a/b.txt".reader()"#, ""),
    ]);
}
