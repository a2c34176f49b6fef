//! Builds the web client into `OUT_DIR`, from where the binary embeds it.

use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::{env, fs};

const SOURCES: &[&str] = &[
    "index.html",
    "locales",
    "missing.html",
    "package-lock.json",
    "public",
    "scripts",
    "src",
    "svelte.config.js",
    "vite.config.ts",
];
const NEED_NODE: &str = "Building Parlor needs Node.js 20.19, or 22.12 or newer";
const GET_NODE: &str = "Install it from https://nodejs.org and run this again.";

fn main() {
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this"));
    let web = variable("CARGO_MANIFEST_DIR").join("../../web");
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", web.join(source).display());
    }

    // For the test of what it says without Node.
    let itself = env::current_exe().expect("it is running");
    println!("cargo::rustc-env=BUILD_SCRIPT={}", itself.display());

    let built = variable("OUT_DIR").join("web");
    check_node();
    if packages_are_stale(&web) {
        npm(&web, &["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(&web, &["run", "build", "--", "--emptyOutDir", "--outDir", &built.to_string_lossy()]);
}

fn check_node() {
    let Ok(output) = Command::new("node").arg("--version").output() else {
        fail(&format!("{NEED_NODE}, and `node` was not found. {GET_NODE}"))
    };
    let version = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    let numbers = version.trim_start_matches('v').split('.').map_while(|part| part.parse().ok());
    // These are the versions that Vite runs on.
    if !matches!(
        numbers.collect::<Vec<u32>>()[..],
        [20, (19..), ..] | [22, (12..), ..] | [(23..), ..]
    ) {
        fail(&format!("{NEED_NODE}, and this is {version}. {GET_NODE}"));
    }
}

fn packages_are_stale(web: &Path) -> bool {
    let modified = |file| fs::metadata(web.join(file)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") < modified("package-lock.json")
}

fn npm(web: &Path, arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).current_dir(web).status() {
        Ok(status) if status.success() => {}
        Ok(_) => fail(&format!("`npm {}` failed in web/. Cargo shows why with -vv.", arguments[0])),
        Err(_) => fail(&format!("{NEED_NODE}, and its `npm` was not found. {GET_NODE}")),
    }
}

fn fail(message: &str) -> ! {
    println!("cargo::error={message}");
    exit(1)
}
