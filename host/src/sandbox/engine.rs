use std::sync::Arc;

use wasmtime::component::Linker;
use wasmtime::{Config, Enabled, Engine, InstanceAllocationStrategy, PoolingAllocationConfig};

use super::clock::Clock;
use super::guest::Guest;
use super::image;
use crate::common::units::{KIB, MIB};

const MEMORIES_PER_CALL: u32 = 4;
const TABLES_PER_CALL: u32 = 16;
const MODULES_PER_CALL: u32 = 256;

/// What compiled code depends on, so the compiling process uses it too.
pub(super) fn code_config() -> Config {
    let mut config = Config::new();
    config.epoch_interruption(true);
    // Each loaded plugin would hold these, and a trap is placed by its function's name without them.
    config.generate_address_map(false).native_unwind_info(false).debug_symbols(false);
    config
}

pub struct Sandbox {
    pub(super) engine: Engine,
    pub(super) linker: Arc<Linker<Guest>>,
    pub(super) clock: Arc<Clock>,
}

impl Sandbox {
    /// That many calls can run at once, from a pool, which halves the cost of each.
    pub fn new(slots: usize) -> anyhow::Result<Self> {
        // Each memory reserves over 4 GiB of addresses, which not every kernel has.
        let engine = Engine::new(code_config().allocation_strategy(pool(slots as u32))).or_else(
            |error| {
                tracing::warn!(%error, "no instance pool: calls will be slower");
                Engine::new(&code_config())
            },
        )?;
        let mut linker = Linker::new(&engine);
        super::wasi::link(&mut linker)?;
        super::imports::link(&mut linker)?;
        super::operator_imports::link(&mut linker)?;
        linker.root().module(image::IMPORT, &image::empty(&engine)?)?;
        Ok(Self { clock: Clock::start(engine.clone())?, engine, linker: Arc::new(linker) })
    }
}

fn pool(slots: u32) -> InstanceAllocationStrategy {
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(slots)
        .total_stacks(slots)
        .total_core_instances(slots * MODULES_PER_CALL)
        .max_core_instances_per_component(MODULES_PER_CALL)
        .total_memories(slots * MEMORIES_PER_CALL)
        .max_memories_per_component(MEMORIES_PER_CALL)
        .max_memories_per_module(MEMORIES_PER_CALL)
        .total_tables(slots * TABLES_PER_CALL)
        .max_tables_per_component(TABLES_PER_CALL)
        .max_tables_per_module(TABLES_PER_CALL)
        // Python and JavaScript runtimes need these three raised.
        .table_elements(200_000)
        .max_core_instance_size(8 * MIB)
        .max_component_instance_size(64 * MIB)
        // Resetting a few dirty pages is much cheaper than faulting them in again.
        // Only pages that a call wrote stay, and a Go operator's call writes up to 3 MiB.
        .max_unused_warm_slots(16)
        .linear_memory_keep_resident(4 * MIB)
        .table_keep_resident(16 * KIB)
        .pagemap_scan(Enabled::Auto);
    InstanceAllocationStrategy::Pooling(pool)
}
