//! Tells whether what a run left has changed. The reads also make the host watch those objects.

use oarlock_sdk::prelude::*;

use crate::mark;
use crate::project::leak;
use crate::state::Dependent;

pub fn has_drifted(cx: &Context, dependents: &[Dependent]) -> Result<bool> {
    let is_out_of_sight = |error: &Error| {
        error.code() == 403 || ["KindNotServed", "NamespaceGone"].contains(&error.reason())
    };
    for dependent in dependents {
        match differs(cx, dependent) {
            Ok(false) => {}
            Err(error) if is_out_of_sight(&error) => {}
            found => return found,
        }
    }
    Ok(false)
}

fn differs(cx: &Context, dependent: &Dependent) -> Result<bool> {
    let Dependent { api_version, kind, plural, namespace, name, mark: left } = dependent;
    let mut target = Kind::new(leak(api_version), leak(kind), leak(plural)).named(name);
    if !namespace.is_empty() {
        target = target.in_namespace(namespace);
    }
    let is_other = |live: Option<Value>| live.is_none_or(|live| mark::of(&live) != *left);
    // The cache may not have the run's own writes yet.
    Ok(is_other(cx.get(&target)?) && is_other(cx.get_uncached(&target)?))
}
