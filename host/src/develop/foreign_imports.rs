//! Explains a Rust module that needs what only a browser or a C library could give it.

use anyhow::bail;
use tokio::process::Command;
use wasmparser::{Parser, Payload};

/// `tree` is `cargo tree` for the project, with its target and features.
pub async fn check(wasm: &[u8], tree: &mut Command) -> anyhow::Result<()> {
    let imports = imports(wasm)?;
    if imports.iter().any(|(module, _)| module.contains("wbindgen")) {
        let tree = tree.args(["--edges", "normal", "--invert", "wasm-bindgen"]).output().await?;
        bail!(
            "a dependency uses wasm-bindgen, which needs JavaScript, and a plugin has none. It comes in this way:\n{}\n\
             Turn off the feature that brings it, which is often `wasmbind`, `js` or `wasm_js`. \
             For chrono, run `cargo add chrono --no-default-features --features std`. \
             Take the time from `cx.now()`, and random bytes from `cx.random()`",
            String::from_utf8_lossy(&tree.stdout).trim_end()
        );
    }
    if let Some((_, name)) = imports.iter().find(|(module, _)| *module == "env") {
        bail!(
            "a dependency calls `{name}`, a function from outside Rust that a plugin does not have; \
             use a crate or a feature that is pure Rust"
        );
    }
    Ok(())
}

/// The module and the name of each import.
fn imports(wasm: &[u8]) -> anyhow::Result<Vec<(&str, &str)>> {
    let mut found = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::ImportSection(section) = payload? else { continue };
        for import in section.into_imports() {
            let import = import?;
            found.push((import.module, import.name));
        }
    }
    Ok(found)
}

#[tokio::test]
async fn wasm_bindgen_is_named_with_what_brings_it() {
    use wasm_encoder::{EntityType, ImportSection, Module};
    let importing = |name: &str| {
        let mut module = Module::new();
        module.section(ImportSection::new().import(name, "f", EntityType::Function(0)));
        module.finish()
    };
    let mut tree = Command::new("echo");
    tree.arg("chrono v0.4");
    check(&importing("oarlock:plugin/read@1.1.0"), &mut tree).await.unwrap();
    let error = check(&importing("__wbindgen_placeholder__"), &mut tree).await.unwrap_err();
    assert!(error.to_string().contains("this way:\nchrono v0.4"), "{error}");
}
