//! Explains a Rust build that failed in a dependency, whose own errors seldom say what to do.

use tokio::process::Command;

const RANDOM: &str = "it asks the system for random bytes. Turn off the feature that does so, and take them \
     from `cx.random()`, as with `StdRng::from_seed` or `uuid::Builder::from_random_bytes`";
const SOCKETS: &str = "it needs sockets. Reach the cluster through `cx`, and other services with `cx.http`; \
     for Kubernetes' types alone, use k8s-openapi";
const NATIVE: &str =
    "it has C code. Use a crate or a feature that is pure Rust, such as those of RustCrypto";

/// `build` is the `cargo build` that has failed, and `tree` is `cargo tree` for the same target and features.
pub async fn explain(build: &mut Command, tree: &mut Command) -> Option<String> {
    // The first run wrote to the terminal. This one stops at the same crate.
    let errors = build.args(["--color", "never"]).stderr(std::process::Stdio::piped()).output();
    let errors = String::from_utf8(errors.await.ok()?.stderr).ok()?;
    let name = failed_crate(&errors)?;
    let ways = tree.args(["--edges", "normal,build", "--invert", name]).output().await.ok()?;
    let ways = String::from_utf8(ways.stdout).ok()?;
    // Nothing depends on the project itself.
    let is_own = ways.lines().count() == 1;
    (!is_own).then(|| {
        format!(
            "{name} does not build for a plugin: {}. It comes in this way:\n{}",
            remedy(name),
            ways.trim_end()
        )
    })
}

fn failed_crate(errors: &str) -> Option<&str> {
    let named = |line| {
        let starts =
            ["error: could not compile `", "error: failed to run custom build command for `"];
        starts.iter().find_map(|start| str::strip_prefix(line, start))
    };
    errors.lines().find_map(named)?.split(['`', ' ']).next()
}

fn remedy(name: &str) -> &'static str {
    match name {
        "getrandom" | "uuid" => RANDOM,
        "mio" | "socket2" | "tokio" => SOCKETS,
        _ if name == "ring" || name.ends_with("-sys") => NATIVE,
        _ => {
            "see its errors above. A plugin is wasm32-unknown-unknown, with no files, sockets or threads"
        }
    }
}

#[test]
fn the_crate_is_found_whether_rustc_or_its_build_script_failed() {
    let compiled = "error: no\nerror: could not compile `getrandom` (lib) due to 1 previous error";
    assert_eq!(failed_crate(compiled), Some("getrandom"));
    let scripted = "error: failed to run custom build command for `openssl-sys v0.9.1`";
    assert_eq!(failed_crate(scripted).map(remedy), Some(NATIVE));
    assert_eq!(failed_crate("error: no matching package named `a` found"), None);
}
