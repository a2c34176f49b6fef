//! Builds the web client into `OUT_DIR`, from where the binary embeds it.

use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::{env, fs};

const SOURCES: &[&str] =
    &["index.html", "package-lock.json", "public", "src", "svelte.config.js", "vite.config.ts"];

fn main() {
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this"));
    let web = variable("CARGO_MANIFEST_DIR").join("../../web");
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", web.join(source).display());
    }

    if packages_are_stale(&web) {
        npm(&web, &["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    let built = variable("OUT_DIR").join("web");
    npm(&web, &["run", "build", "--", "--emptyOutDir", "--outDir", &built.to_string_lossy()]);
}

fn packages_are_stale(web: &Path) -> bool {
    let modified = |file| fs::metadata(web.join(file)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") < modified("package-lock.json")
}

fn npm(web: &Path, arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).current_dir(web).status() {
        Ok(status) if status.success() => {}
        Ok(_) => {
            fail(&format!("`npm {}` failed in web/. Node 20.19 or newer is needed.", arguments[0]))
        }
        Err(_) => fail(
            "Building Parlor needs Node.js 20.19 or newer, and `npm` was not found. \
             Install it from https://nodejs.org and run this again.",
        ),
    }
}

fn fail(message: &str) -> ! {
    println!("cargo::error={message}");
    exit(1)
}
