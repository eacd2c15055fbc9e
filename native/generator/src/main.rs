use ferrocl_generator::{analyse, differences, generate, read_spec};
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn run() -> Result<(), Box<dyn Error>> {
    let check = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => return Err("usage: ferrocl-generator [--check]".into()),
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = generate(&analyse(&read_spec(&root)?)?);
    let stale = differences(&root, &files)?;
    if check && !stale.is_empty() {
        let list: String = stale
            .iter()
            .map(|path| format!("\n  {}", path.display()))
            .collect();
        return Err(format!("generated code is stale; run ./dev generate:{list}").into());
    }
    for path in &stale {
        let target = root.join(path);
        match files.get(path) {
            Some(text) => {
                fs::create_dir_all(target.parent().unwrap_or(&root))?;
                fs::write(target, text)?;
            }
            None => fs::remove_file(target)?,
        }
    }
    println!("{} generated files, {} rewritten", files.len(), stale.len());
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
