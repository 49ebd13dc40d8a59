//! Finds the HTTP clients that a Python project imports.

use std::path::Path;

use super::tools;

/// These can be imported, so the build would succeed and the first request would fail.
pub fn warn_of_imports(sources: &Path) {
    const CLIENTS: [&str; 4] = ["aiohttp", "httpx", "requests", "urllib3"];
    let files = walkdir::WalkDir::new(sources).into_iter().flatten().map(|file| file.into_path());
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "py")) {
        let text = std::fs::read_to_string(&file).unwrap_or_default();
        let imported = text.lines().map(str::trim_start).filter_map(|line| {
            line.strip_prefix("import ")
                .or(line.strip_prefix("from "))?
                .split([' ', '.', ','])
                .next()
        });
        for client in imported.filter(|module| CLIENTS.contains(module)) {
            tools::warn(&format!(
                "{} imports {client}, which needs sockets, and a plugin has none; send requests with `cx.http`",
                file.display()
            ));
        }
    }
}
