//! The memory that a plugin's `start` leaves, as a core module. Instances map it copy-on-write, so a
//! call pays only for the pages that it touches.

use std::io::Write;
use std::path::Path;

use wasm_encoder::{ConstExpr, DataSection, ExportKind, ExportSection, MemorySection, MemoryType};
use wasmtime::{Engine, Module};

/// The name under which a component imports it.
pub const IMPORT: &str = "memory-image";
pub const PAGE: usize = 64 * 1024;

fn encode(image: &[u8]) -> Vec<u8> {
    let (mut memories, mut exports, mut data) =
        (MemorySection::new(), ExportSection::new(), DataSection::new());
    let minimum = image.len().div_ceil(PAGE) as u64;
    memories.memory(MemoryType {
        minimum,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    });
    exports.export("memory", ExportKind::Memory, 0);
    let used = image.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1);
    data.active(0, &ConstExpr::i32_const(0), image[..used].iter().copied());
    let mut module = wasm_encoder::Module::new();
    module.section(&memories).section(&exports).section(&data);
    module.finish()
}

pub(super) fn empty(engine: &Engine) -> wasmtime::Result<Module> {
    Module::new(engine, encode(&[]))
}

/// The image may hold a Secret's values, so its file has no name.
pub(super) fn of(engine: &Engine, image: Vec<u8>, folder: &Path) -> wasmtime::Result<Module> {
    let wasm = encode(&image);
    drop(image);
    let mut file = tempfile::tempfile_in(folder)?;
    let compiled = engine.precompile_module(&wasm)?;
    drop(wasm);
    file.write_all(&compiled)?;
    // SAFETY: this engine has just made it, from a module with no code, and nobody else can open the file.
    unsafe {
        // wasmtime may add code that starts the module, which cannot be mapped from a `noexec` folder.
        Module::deserialize_open_file(engine, file)
            .or_else(|_| Module::deserialize(engine, compiled))
    }
}
