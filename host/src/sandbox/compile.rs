//! Compiles in a child process, into a cache on disk.
//!
//! A compile can take hundreds of megabytes that the allocator never gives back, and a hostile
//! component can take any amount. A child's memory has a limit, and goes with it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use std::sync::Arc;
use std::time::SystemTime;

use rustix::process::{Resource, Rlimit, Signal};
use tokio::io::AsyncWriteExt;
use wasmtime::component::Component;

use super::code_cache::CodeCache;
use super::{Program, Sandbox};
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};
use crate::common::text;
use crate::common::units::{MIB, Period, Size};

/// The hidden subcommand that the child runs.
pub const WORKER: &str = "compile-worker";

/// A Go operator is larger than this and takes a minute, for which other plugins must not wait.
const LARGE: usize = 32 * MIB;

/// The child's exit code when the fault is the disk's, which may pass, and not the component's.
const CANNOT_WRITE: u8 = 3;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Compiling")]
pub struct CompileOptions {
    /// Where compiled components are kept; whoever can write there can run code as the host
    /// [default: oarlock/components in the user's cache folder]
    #[arg(long, env = "OARLOCK_CACHE_DIR", value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// The largest component, uncompressed
    #[arg(long, env = "OARLOCK_MAX_COMPONENT_SIZE", default_value = "128Mi")]
    pub max_component_size: Size,
    /// Memory for a compile; the container's limit must leave room for two
    #[arg(long, env = "OARLOCK_COMPILE_MEMORY", default_value = "2Gi")]
    pub compile_memory: Size,
    /// Time for a compile
    #[arg(long, env = "OARLOCK_COMPILE_TIMEOUT", default_value = "10m")]
    compile_timeout: Period,
}

pub struct Compiler {
    sandbox: Sandbox,
    pub options: CompileOptions,
    pub cache: Arc<CodeCache>,
    /// One compile at a time of a small component, and one of a large.
    lanes: [tokio::sync::Mutex<()>; 2],
}

fn invalid(message: impl Into<String>) -> Failure {
    Failure::new(Reason::InvalidComponent, message)
}

impl Compiler {
    pub fn new(sandbox: Sandbox, options: CompileOptions) -> anyhow::Result<Self> {
        let cache = Arc::new(CodeCache::open(options.cache_dir.as_deref())?);
        Ok(Self { sandbox, options, cache, lanes: Default::default() })
    }

    pub async fn load(&self, digest: &Digest, wasm: &[u8]) -> Result<Arc<Program>, Failure> {
        if let Some(program) = self.cache.loaded(digest) {
            return Ok(program);
        }
        let mut engine = DefaultHasher::new();
        self.sandbox.engine.precompile_compatibility_hash().hash(&mut engine);
        let path =
            self.cache.directory.join(format!("{}.{:016x}.cwasm", digest.hex(), engine.finish()));
        let component = match self.map(&path) {
            Ok(component) => component,
            Err(_absent_or_damaged) => {
                let _turn = self.lanes[usize::from(wasm.len() >= LARGE)].lock().await;
                if self.map(&path).is_err() {
                    match self.compile(wasm, &path).await {
                        Err(failure) if failure.is(Reason::SourceUnavailable) => {
                            self.cache.make_room();
                            self.compile(wasm, &path).await?
                        }
                        result => result?,
                    }
                }
                self.map(&path)
                    .map_err(|error| invalid(format!("cannot load the component: {error:#}")))?
            }
        };
        let program = Arc::new(Program::new(
            &self.sandbox,
            digest.clone(),
            &component,
            &self.cache.directory,
        )?);
        self.cache.note_loaded(&program);
        Ok(program)
    }

    fn map(&self, path: &Path) -> wasmtime::Result<Component> {
        let engine = &self.sandbox.engine;
        std::fs::File::open(path)?.set_modified(SystemTime::now())?;
        // SAFETY: this is native code, so it must be ours. Only the worker below writes these files,
        // in a folder of this user's, by renaming; none is changed in place while it is mapped.
        unsafe {
            // Code cannot be mapped from a folder that is mounted `noexec`, so there it is copied.
            Component::deserialize_file(engine, path)
                .or_else(|_| Component::deserialize(engine, std::fs::read(path)?))
        }
    }

    async fn compile(&self, wasm: &[u8], path: &Path) -> Result<(), Failure> {
        let CompileOptions { compile_memory, compile_timeout, .. } = self.options;
        let run = async {
            let output = self.cache.new_file()?;
            let mut child = tokio::process::Command::new(own_executable()?)
                .args([WORKER, &compile_memory.0.to_string()])
                .env_clear()
                // The allocator's first reservation would otherwise be all of the limit.
                .env("MIMALLOC_ARENA_RESERVE", "32MiB")
                .stdin(Stdio::piped())
                .stdout(output.reopen()?)
                .stderr(Stdio::piped())
                .kill_on_drop(true)
                .spawn()?;
            if let Some(mut input) = child.stdin.take() {
                // If the child died, its exit status says why.
                let _ = input.write_all(wasm).await;
            }
            let ended = child.wait_with_output().await?;
            if ended.status.success() {
                output.as_file().sync_all()?;
                output.persist(path)?;
            }
            std::io::Result::Ok(ended)
        };
        let ended = match tokio::time::timeout(compile_timeout.0, run).await {
            Ok(Ok(ended)) => ended,
            Ok(Err(error)) => return Err(self.unwritable(error)),
            Err(_) => {
                return Err(invalid(format!(
                    "compiling went over its limit of {compile_timeout}; the setting is --compile-timeout"
                )));
            }
        };
        let said = String::from_utf8_lossy(&ended.stderr);
        let said = text::clip(said.trim().trim_start_matches("error: "), 1024);
        // A compile that passes its own limit aborts. These signals come from outside.
        let was_killed = [Signal::KILL, Signal::TERM, Signal::INT, Signal::HUP]
            .iter()
            .any(|signal| ended.status.signal() == Some(signal.as_raw()));
        match ended.status.code() {
            Some(0) => Ok(()),
            _ if was_killed => Err(Failure::new(
                Reason::Interrupted,
                format!(
                    "the compile was killed ({}), and is tried again; the container's memory limit must leave room for --compile-memory",
                    ended.status
                ),
            )),
            Some(code) if code == i32::from(CANNOT_WRITE) => Err(self.unwritable(said)),
            Some(1) if !said.contains("memory") || said.contains("offset") => {
                Err(invalid(format!("not a valid component: {said}")))
            }
            _ => Err(invalid(format!(
                "compiling went over its limit of {compile_memory} of memory, or crashed ({}: {said}); \
                 the setting is --compile-memory",
                ended.status
            ))),
        }
    }

    fn unwritable(&self, cause: impl std::fmt::Display) -> Failure {
        let message = format!("cannot compile into {}: {cause}", self.cache.directory.display());
        Failure::new(Reason::SourceUnavailable, message)
    }
}

/// On Linux this still works after the file has been replaced.
fn own_executable() -> std::io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}

/// The child: a component on standard input, its code on standard output.
pub fn work(memory: u64) -> anyhow::Result<ExitCode> {
    let limit = |most| Rlimit { current: Some(most), maximum: Some(most) };
    rustix::process::setrlimit(Resource::Core, limit(0))?;
    if cfg!(target_os = "linux") {
        rustix::process::setrlimit(Resource::Data, limit(memory))?;
    }
    // Both are best effort: yield the CPU to the host, and be the first to go if memory runs out.
    // Under cgroup v2 the whole container goes with it, so there only the limit above protects the host.
    let _ = rustix::process::nice(5);
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    let mut wasm = Vec::new();
    std::io::stdin().read_to_end(&mut wasm)?;
    let code = wasmtime::Engine::new(&super::engine::code_config())?.precompile_component(&wasm)?;
    let mut output = std::io::stdout().lock();
    if let Err(error) = output.write_all(&code).and_then(|()| output.flush()) {
        eprintln!("{error}");
        return Ok(CANNOT_WRITE.into());
    }
    Ok(ExitCode::SUCCESS)
}
