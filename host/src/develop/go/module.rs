//! Rewrites the core module that Go links, so that it runs on a memory image.
//!
//! The module's memory is imported, and its data is no longer copied in when it is instantiated. A new
//! `start` copies the data in, runs Go's initialisation and `start`, and returns the whole memory. Go
//! keeps its registers in globals, so they are saved in the memory and restored in each instance.

use anyhow::{Context, bail, ensure};
use wasm_encoder::{
    BlockType, CodeSection, DataCountSection, DataSection, Encode, ExportKind, ExportSection,
    Function, FunctionSection, ImportSection, InstructionSink, MemArg, MemoryType, Module,
    RawSection, Section, StartSection, TypeSection, ValType,
};
use wasmparser::{
    BinaryReader, DataKind, DataSectionReader, ExternalKind, Operator, Parser, Payload,
};

use crate::sandbox::image::{self, PAGE};

/// Go leaves the 8 KiB at this address for a JavaScript host's arguments.
const SAVED_GLOBALS: u64 = 4096;
const PROGRAM_SEGMENT: u32 = 0;
const MANIFEST_SEGMENT: u32 = 1;

/// What the new functions need to know of the module.
#[derive(Default)]
pub struct GoModule<'a> {
    wasm: &'a [u8],
    types: u32,
    functions: u32,
    pages: u64,
    is_global_wide: Vec<bool>,
    exports: Vec<(&'a str, u32)>,
    /// The memory from address 0, as the data segments would leave it.
    data: Vec<u8>,
}

fn at(offset: u64) -> MemArg {
    MemArg { offset, align: 2, memory_index: 0 }
}

/// A section's items, and then those of `added`.
fn extend(module: &mut Module, original: &[u8], added: &impl Section) -> anyhow::Result<()> {
    let mut encoded = Vec::new();
    added.encode(&mut encoded);
    let (mut old, mut new) = (BinaryReader::new(original, 0), BinaryReader::new(&encoded, 0));
    let _size = new.read_var_u32()?;
    let mut data = Vec::new();
    (old.read_var_u32()? + new.read_var_u32()?).encode(&mut data);
    data.extend(&original[old.current_position()..]);
    data.extend(&encoded[new.current_position()..]);
    module.section(&RawSection { id: added.id(), data: &data });
    Ok(())
}

/// Go writes tens of thousands of small segments, which would each cost a call.
fn merge(segments: DataSectionReader) -> anyhow::Result<Vec<u8>> {
    let mut memory = Vec::new();
    for segment in segments {
        let segment = segment?;
        let DataKind::Active { offset_expr, .. } = segment.kind else {
            bail!("it has a passive data segment")
        };
        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
            bail!("its data has no fixed address")
        };
        let start = value.cast_unsigned() as usize;
        let end = start + segment.data.len();
        memory.resize(memory.len().max(end), 0);
        memory[start..end].copy_from_slice(segment.data);
    }
    Ok(memory)
}

fn function(locals: &[(u32, ValType)], write: impl FnOnce(&mut InstructionSink)) -> Function {
    let mut function = Function::new(locals.iter().copied());
    write(&mut function.instructions());
    function.instructions().end();
    function
}

impl<'a> GoModule<'a> {
    pub fn read(wasm: &'a [u8]) -> anyhow::Result<Self> {
        let mut module = Self { wasm, ..Self::default() };
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => module.types = types.count(),
                Payload::ImportSection(imports) => module.functions += imports.count(),
                Payload::FunctionSection(functions) => module.functions += functions.count(),
                Payload::MemorySection(memories) => {
                    module.pages = memories.into_iter().next().context("it has no memory")??.initial
                }
                Payload::GlobalSection(globals) => {
                    let is_wide = globals
                        .into_iter()
                        .map(|global| Ok(global?.ty.content_type == wasmparser::ValType::I64));
                    module.is_global_wide = is_wide.collect::<anyhow::Result<_>>()?;
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        module.exports.extend(
                            (export.kind == ExternalKind::Func)
                                .then_some((export.name, export.index)),
                        );
                    }
                }
                Payload::DataSection(segments) => module.data = merge(segments)?,
                _ => {}
            }
        }
        let saved =
            module.data.iter().skip(SAVED_GLOBALS as usize).take(8 * module.is_global_wide.len());
        ensure!(
            saved.into_iter().all(|byte| *byte == 0),
            "this version of Go has data where Oarlock keeps its registers; upgrade Oarlock"
        );
        Ok(module)
    }

    fn export(&self, name: &str) -> anyhow::Result<u32> {
        Ok(self
            .exports
            .iter()
            .find(|export| export.0 == name)
            .with_context(|| format!("it does not export {name}"))?
            .1)
    }

    /// With a memory of its own, the module is only good for learning how its imports and exports are wired.
    pub fn rewrite(&self, manifest: &str, imports_memory: bool) -> anyhow::Result<Vec<u8>> {
        let [describe, start, restore] = [0, 1, 2].map(|number| self.functions + number);
        let mut module = Module::new();
        for payload in Parser::new(0).parse_all(self.wasm) {
            let payload = payload?;
            let Some((id, range)) = payload.as_section() else { continue };
            let data = &self.wasm[range];
            match payload {
                Payload::TypeSection(_) => {
                    let mut types = TypeSection::new();
                    types.ty().function([], [ValType::I32]);
                    types.ty().function([], []);
                    extend(&mut module, data, &types)?;
                }
                Payload::ImportSection(_) if imports_memory => {
                    extend(
                        &mut module,
                        data,
                        ImportSection::new().import(image::IMPORT, "memory", any_memory()),
                    )?;
                }
                Payload::FunctionSection(_) => {
                    let mut functions = FunctionSection::new();
                    functions.function(self.types).function(self.types).function(self.types + 1);
                    extend(&mut module, data, &functions)?;
                }
                Payload::MemorySection(_) if imports_memory => {}
                Payload::ExportSection(_) => {
                    module
                        .section(&self.exports(describe, start))
                        .section(&StartSection { function_index: restore });
                }
                Payload::CodeSectionStart { .. } => {
                    let mut code = CodeSection::new();
                    code.function(&describe_function(manifest))
                        .function(&self.start_function()?)
                        .function(&self.restore_function());
                    extend(module.section(&DataCountSection { count: 2 }), data, &code)?;
                }
                Payload::DataSection(_) => {
                    module.section(
                        DataSection::new()
                            .passive(self.data.iter().copied())
                            .passive(manifest.bytes()),
                    );
                }
                _ => drop(module.section(&RawSection { id, data })),
            }
        }
        Ok(module.finish())
    }

    fn exports(&self, describe: u32, start: u32) -> ExportSection {
        let mut exports = ExportSection::new();
        exports.export("memory", ExportKind::Memory, 0);
        exports.export("oarlock:plugin/describe@1.1.0#describe", ExportKind::Func, describe);
        exports.export("oarlock:plugin/start@1.1.0#start", ExportKind::Func, start);
        for (name, index) in self
            .exports
            .iter()
            .filter(|(name, _)| *name == "cabi_realloc" || name.starts_with("oarlock:"))
        {
            exports.export(name, ExportKind::Func, *index);
        }
        exports
    }

    /// Go's `start` gives a result with the JSON, which is completed here with the memory.
    fn start_function(&self) -> anyhow::Result<Function> {
        let (initialize, start, result) = (self.export("_initialize")?, self.export("start")?, 0);
        Ok(function(&[(1, ValType::I32)], |code| {
            code.i32_const(self.pages as i32).memory_grow(0).drop();
            code.i32_const(0)
                .i32_const(0)
                .i32_const(self.data.len() as i32)
                .memory_init(0, PROGRAM_SEGMENT);
            code.call(initialize).call(start).local_set(result);
            for (global, is_wide) in (0..).zip(&self.is_global_wide) {
                let place = at(SAVED_GLOBALS + 8 * u64::from(global));
                code.i32_const(0).global_get(global);
                if *is_wide {
                    code.i64_store(place)
                } else {
                    code.i32_store(place)
                };
            }
            code.local_get(result).i32_const(0).i32_store(at(12));
            code.local_get(result)
                .memory_size(0)
                .i32_const(PAGE as i32)
                .i32_mul()
                .i32_store(at(16));
            code.local_get(result);
        }))
    }

    fn restore_function(&self) -> Function {
        function(&[], |code| {
            code.memory_size(0).if_(BlockType::Empty);
            for (global, is_wide) in (0..).zip(&self.is_global_wide) {
                let place = at(SAVED_GLOBALS + 8 * u64::from(global));
                code.i32_const(0);
                if *is_wide { code.i64_load(place) } else { code.i32_load(place) }
                    .global_set(global);
            }
            code.end();
        })
    }
}

pub fn any_memory() -> MemoryType {
    MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None }
}

/// It runs none of Go's code, so it needs no arguments and no cluster.
fn describe_function(manifest: &str) -> Function {
    let (text, length) = (8, manifest.len() as i32);
    function(&[], |code| {
        code.i32_const((text + length) / PAGE as i32 + 1).memory_grow(0).drop();
        code.i32_const(text).i32_const(0).i32_const(length).memory_init(0, MANIFEST_SEGMENT);
        code.i32_const(0).i32_const(text).i32_store(at(0));
        code.i32_const(0).i32_const(length).i32_store(at(4));
        code.i32_const(0);
    })
}
