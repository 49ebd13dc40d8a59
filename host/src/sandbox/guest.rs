use super::limiter::Limiter;
use super::wasi_context::Wasi;
use crate::seam::Seam;

/// What the host keeps for an instance while its call runs.
pub(super) struct Guest {
    pub seam: Seam,
    pub wasi: Option<Box<Wasi>>,
    pub log_bytes: usize,
    pub limiter: Limiter,
    /// What `start` has returned of its memory.
    pub image: Vec<u8>,
}
