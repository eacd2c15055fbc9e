//! What the generator makes of good specs, and what it says of bad ones.

use ferrocl_generator::{Files, analyse, differences, generate, read_spec};
use std::path::{Path, PathBuf};

const PRELUDE: &str = "
    handle cl_mem as CLMem kind MEM;
    pattern errcode(cl_int *errcode_ret [errcode]);
";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn generated(sources: &[(String, String)]) -> Result<Files, String> {
    analyse(sources)
        .map(|spec| generate(&spec))
        .map_err(|error| error.to_string())
}

/// The declaration starts on line 3 of `test.spec`.
fn with_prelude(declaration: &str) -> Result<Files, String> {
    let text = format!("class Test version 1.0;\n/// Does something.\n{declaration}");
    generated(&[
        ("prelude.spec".to_owned(), PRELUDE.to_owned()),
        ("test.spec".to_owned(), text),
    ])
}

fn file<'a>(files: &'a Files, name: &str) -> &'a str {
    files
        .iter()
        .find(|(path, _)| path.ends_with(name))
        .map(|(_, text)| text)
        .expect(name)
}

#[test]
fn a_few_lines_of_spec_give_a_checked_method_a_native_and_a_shim() {
    let files = with_prelude("cl_int clPoke(cl_mem target, size_t size [size data], const void *data [data float, kept call]);").unwrap();
    let class = file(&files, "Test.java");
    assert!(
        class.contains("public static int clPoke(CLMem target, FloatBuffer data)"),
        "{class}"
    );
    assert!(
        class.contains(r#"call.pin(Unwrap.state(target), "target")"#),
        "{class}"
    );
    assert!(class.contains("HostMemory.forCall("), "{class}");
    assert!(
        file(&files, "Native.java")
            .contains("native int clPoke(long function, long target, long size, long data);")
    );
    assert!(
        file(&files, "generated.rs")
            .contains("Native_clPoke(target: Pointer, size: usize, data: Pointer) -> i32")
    );
}

#[test]
fn a_bad_spec_is_reported_with_file_line_and_cause() {
    let cases = [
        (
            "cl_int f(\ncl_mem m,\nvoid *p);",
            5,
            "`p`: this pointer has no classification",
        ),
        (
            "void *f(cl_mem m);",
            3,
            "the pointer that it returns has no classification",
        ),
        ("cl_int f(cl_thing t);", 3, "unknown type `cl_thing`"),
        (
            "cl_int f(cl_mem m [sparkly]);",
            3,
            "the annotation `sparkly` is unknown",
        ),
        (
            "cl_int f(cl_mem m) [needs luck];",
            3,
            "`needs` takes one of",
        ),
        (
            "cl_int f(cl_mem m,\nconst size_t *p [length n]);",
            4,
            "there is no parameter `n`",
        ),
        (
            "cl_int f(const void *p [data, kept call]);",
            3,
            "nothing gives its length",
        ),
        (
            "cl_int f(size_t n [size p], const void *p [data]);",
            3,
            "say how long the driver keeps it",
        ),
        (
            "cl_int f(size_t n [size p], const void *p [data, kept command]);",
            3,
            "needs a function that enqueues",
        ),
        (
            "cl_int f(const cl_uint *p [out]);",
            3,
            "a const pointer cannot be `out`",
        ),
        (
            "cl_int f(const char *p [text, as typed]);",
            3,
            "`typed` is no form",
        ),
        (
            "cl_int f(cl_mem m, cl_mem m);",
            3,
            "two parameters have this name",
        ),
        ("cl_mem f(cl_mem m);", 3, "needs `@errcode`"),
        ("cl_int f(@nothing);", 3, "unknown pattern `nothing`"),
        (
            "cl_int f(@again);\npattern again(@again);",
            4,
            "contains itself",
        ),
        (
            "cl_int f(cl_mem m);\n/// Again.\ncl_int f(cl_uint m);",
            5,
            "another prototype at test.spec:3",
        ),
        (
            "cl_int f(cl_mem m);\ncl_int g(cl_mem m);",
            4,
            "needs a `///` summary",
        ),
        (
            "cl_int f(cl_mem m\ncl_mem n);",
            4,
            "expected `,` or `)`, but found `cl_mem`",
        ),
        ("cl_int f(cl_mem m)", 3, "but the file ends"),
        ("cl_int f(cl_mem $);", 3, "unexpected character `$`"),
        (
            "errors {\nCL_BIG = 0x100000000; }",
            4,
            "does not fit 32 bits",
        ),
        (
            "errors { CL_A = 1;\nCL_A = 1; }",
            4,
            "`CL_A` is declared twice",
        ),
    ];
    for (declaration, line, cause) in cases {
        let error = with_prelude(declaration).expect_err(declaration);
        assert!(
            error.starts_with(&format!("test.spec:{line}: ")) && error.contains(cause),
            "{declaration}\n{error}"
        );
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let clean = read_spec(&root()).unwrap();
    let saved: Vec<_> = clean
        .iter()
        .map(|(name, text)| {
            (
                name.clone(),
                format!("\u{feff}{}", text.replace('\n', "\r\n")),
            )
        })
        .collect();
    assert!(generated(&clean).unwrap() == generated(&saved).unwrap());
}

#[test]
fn a_summary_cannot_break_out_of_its_comment() {
    let files = with_prelude("/// */ <b> @see \\u002a/\ncl_int f(cl_mem m);").unwrap();
    assert!(file(&files, "Test.java").contains("*&#47; &lt;b&gt; &#64;see &#92;u002a/"));
}

#[test]
fn the_stale_check_sees_changed_missing_and_orphaned_files() {
    let mut files = generated(&read_spec(&root()).unwrap()).unwrap();
    let mut expected = differences(&root(), &files).unwrap();
    let (orphan, _) = files.pop_first().unwrap();
    let mut changed = files.last_entry().unwrap();
    changed.get_mut().push_str("// more\n");
    expected.extend([orphan, changed.key().clone(), "missing.java".into()]);
    files.insert("missing.java".into(), String::new());
    let found = differences(&root(), &files).unwrap();
    assert!(
        expected.iter().all(|path| found.contains(path))
            && found.iter().all(|path| expected.contains(path)),
        "{found:?}"
    );
}

/// Swaps one word of the real spec for another, many times. The generator may refuse, but must not panic.
#[test]
fn a_damaged_spec_never_panics() {
    let mut clean = read_spec(&root()).unwrap();
    clean.retain(|(name, _)| {
        ["types", "objects", "cl10", "cl11", "cl12"]
            .iter()
            .any(|core| name.contains(core))
    });
    let mut random = fastrand::Rng::with_seed(41);
    let mut refusals = 0;
    for _ in 0..400 {
        let mut sources = clean.clone();
        let text = &mut sources[random.usize(..clean.len())].1;
        let functions_start = text.find(");").unwrap_or(0);
        let mut words: Vec<&str> = text[functions_start..]
            .split_inclusive([' ', ',', ']', '['])
            .collect();
        let (to, from) = (random.usize(..words.len()), random.usize(..words.len()));
        words[to] = words[from];
        *text = text[..functions_start].to_owned() + &words.concat();
        if let Err(error) = generated(&sources) {
            assert!(error.starts_with("native"), "{error}");
            refusals += 1;
        }
    }
    assert!(
        generated(&clean).is_ok() && refusals > 100,
        "{refusals} refusals"
    );
}
