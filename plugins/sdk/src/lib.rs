//! Write a Kubernetes operator as an Oarlock plugin: implement [`Operator`], then [`export!`] it.
//!
//! ```
//! use oarlock_sdk::prelude::*;
//!
//! const GREETING: Kind = Kind::new("example.com/v1", "Greeting", "greetings");
//!
//! #[derive(serde::Deserialize, schemars::JsonSchema)]
//! struct Spec {
//!     text: String,
//! }
//!
//! fn reconcile(greeting: &Object<Spec>, cx: &Context) -> Result<Action> {
//!     let data = json!({ "data": { "text": greeting.spec.text } });
//!     cx.apply(&kinds::CONFIG_MAP.object(greeting.name(), data))?;
//!     cx.condition("Ready", true, "Written", "");
//!     Ok(Action::Done)
//! }
//!
//! struct Greetings;
//!
//! impl Operator for Greetings {
//!     fn describe(plugin: Plugin) -> Plugin {
//!         plugin
//!             .define(Crd::new::<Spec, NoStatus>(GREETING))
//!             .control(Controller::new(GREETING, reconcile).owns(kinds::CONFIG_MAP))
//!     }
//! }
//!
//! oarlock_sdk::export!(Greetings);
//! # fn main() {}
//! ```

mod admission;
#[doc(hidden)]
#[allow(clippy::all, missing_docs)]
pub mod bindings;
mod children;
mod config;
mod context;
mod controller;
mod crd;
mod error;
#[doc(hidden)]
pub mod exports;
mod http;
mod kind;
pub mod kinds;
mod merge;
mod metric;
pub mod names;
mod object;
mod options;
mod plugin;
mod pods;
pub mod quantity;
mod server;
#[cfg(not(target_arch = "wasm32"))]
pub mod testing;
mod webhook;

#[cfg(target_arch = "wasm32")]
mod host {
    pub use crate::bindings::oarlock::plugin::{
        context::*, http::*, pods::*, read::*, report::*, server::*, write::*,
    };
}
#[cfg(not(target_arch = "wasm32"))]
use testing::host;

pub use admission::{Operation, Review, User, Verdict};
pub use children::Children;
pub use context::{Context, Level};
pub use controller::{Action, Controller};
pub use crd::{Crd, NoStatus};
pub use error::{Error, Result};
pub use http::{Request, Response};
pub use kind::{Kind, Target};
pub use metric::Metric;
pub use object::{Condition, Live, Metadata, Object, OwnerReference};
pub use options::{Apply, Delete, Patch, Propagation, Query};
pub use plugin::{Operator, Plugin};
pub use pods::{Exec, Logs, Output};
pub use server::{ApiResource, ServerVersion};
pub use webhook::Webhook;

/// What nearly every plugin needs.
pub mod prelude {
    pub use crate::{
        Action, Apply, Context, Controller, Crd, Error, Kind, Live, Metric, NoStatus, Object,
        Operator, Patch, Plugin, Query, Result, Review, Verdict, Webhook, kinds, names,
    };
    pub use serde_json::{Value, json};
}

/// Makes an [`Operator`] this component's plugin, with the crate's name and version.
#[macro_export]
macro_rules! export {
    ($operator:ty) => {
        const _: () = {
            // Public, so that a native build does not see the whole plugin as dead code.
            #[unsafe(export_name = concat!("oarlock_plugin_", env!("CARGO_CRATE_NAME")))]
            #[cfg(not(target_arch = "wasm32"))]
            pub fn plugin() -> $crate::Plugin {
                <$operator as $crate::Operator>::describe($crate::Plugin::new("", ""))
            }

            #[cfg(target_arch = "wasm32")]
            struct Component;

            #[cfg(target_arch = "wasm32")]
            impl $crate::exports::Entry for Component {
                fn plugin() -> $crate::Plugin {
                    let plugin =
                        $crate::Plugin::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
                    <$operator as $crate::Operator>::describe(plugin)
                }
            }

            #[cfg(target_arch = "wasm32")]
    $crate::bindings::export!(Component with_types_in $crate::bindings);
        };
    };
}
