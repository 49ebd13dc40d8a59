//! Checks at start that the container has room for what the flags allow.
//!
//! Under cgroup v2 the kubelet has the kernel kill every process of a container that runs out of
//! memory. A compile must therefore reach its own limit before the container reaches its.

use super::options::RunOptions;
use crate::common::units::{MIB, Size};

/// The part of the formula in `docs/limits.md` that does not depend on the plugins.
fn needed(options: &RunOptions) -> Size {
    let (calls, compile) = (options.total_memory.0, options.compile.compile_memory.0);
    Size(96 * MIB + 2 * calls + 2 * compile + options.recording_size.0)
}

pub fn warn_if_too_low(options: &RunOptions) {
    let limit = std::fs::read_to_string("/sys/fs/cgroup/memory.max")
        .ok()
        .and_then(|text| text.trim().parse().ok());
    let needed = needed(options);
    if let Some(limit) = limit.filter(|limit| *limit < needed.0).map(Size) {
        tracing::warn!(
            %limit,
            %needed,
            "a large compile can get the whole container killed; raise its memory limit, \
             or lower --compile-memory or --total-memory"
        );
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn there_must_be_room_for_two_compiles_beside_the_calls() {
        let flags =
            ["run", "--total-memory=100Mi", "--compile-memory=1000Mi", "--recording-size=4Mi"];
        assert_eq!(needed(&RunOptions::parse_from(flags)).0, 2300 * MIB);
    }
}
