//! The command line.

mod bundle;
mod choices;
mod debug_port;
mod decide;
mod dev;
mod explain;
mod globals;
mod init;
mod inspect;
mod install;
mod kubeconfig;
mod local;
mod output;
mod pack;
mod plan;
mod plan_report;
mod project;
mod push;
mod replay;
mod rollback;
mod status;
mod test;
mod time_call;
mod uninstall;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::cluster::transport::{Timing, Transport};
use crate::cluster::{Client, version};
use crate::host::{Host, RunOptions, Signals};
use crate::sandbox::compile;
use crate::telemetry::logs;
use globals::{Globals, Typed};

/// A Kubernetes operator host whose reconcilers are sandboxed WebAssembly components
#[derive(Parser)]
#[command(name = "oarlock", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    /// Make a small working operator
    New(project::New),
    /// Build a project into a component
    Build(project::Build),
    /// Run a component against cases in YAML, with no cluster
    Test(test::Test),
    /// Run a host on a private control plane, and swap a project in on each save
    Dev(dev::Dev),
    /// Show what a component defines and asks for
    Inspect(inspect::Inspect),
    /// Print all that a cluster needs for a plugin
    Pack(pack::Pack),
    /// Push a component to an OCI registry
    Push(push::Push),
    /// Write an OLM bundle of the host with some plugins
    Bundle(bundle::Bundle),
    /// Create the namespaces and the Plugin CRD, for a host that runs outside the cluster
    Init(init::Init),
    /// Run the host
    Run(Box<RunOptions>),
    /// Show what a revision would change, with dry runs on every live object
    Plan(plan::Plan),
    /// Install or upgrade a plugin, and wait until it runs
    Install(install::Install),
    /// Show the plugins, or one with its history
    Status(status::Status),
    /// Show an object's last reconciles, and when it runs next
    Explain(explain::Explain),
    /// Repeat a recorded call, with no cluster
    Replay(replay::Replay),
    /// Give a revision that is being rolled out all objects now, or accept its deletes
    Promote(decide::Promote),
    /// Stop a rollout, and give its objects back to the running revision
    Abort(decide::Abort),
    /// Go back to a stored revision
    Rollback(rollback::Rollback),
    /// Remove a plugin's finalizer from objects, which skips their cleanup
    Release(uninstall::Release),
    /// Remove a plugin; its CRDs and their objects stay
    Uninstall(uninstall::Uninstall),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    #[command(name = compile::WORKER, hide = true)]
    CompileWorker { memory: u64 },
    #[command(hide = true)]
    TimeCall(time_call::TimeCall),
}

pub fn main() -> ExitCode {
    let parsed = Cli::command().try_get_matches().and_then(|matches| {
        let mut cli = Cli::from_arg_matches(&matches)?;
        cli.globals.typed = Typed::of(&matches);
        Ok(cli)
    });
    let cli = match parsed {
        Ok(cli) => cli,
        // Not clap's own 2, which `plan` uses for "there are changes".
        Err(error) => {
            let _closed = error.print();
            return ExitCode::from(u8::from(error.use_stderr()));
        }
    };
    let result = match cli.command {
        Command::CompileWorker { memory } => compile::work(memory),
        command => start(command, &cli.globals),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {}", output::printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

fn start(command: Command, globals: &Globals) -> anyhow::Result<ExitCode> {
    crate::common::tls::provider();
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(run(command, globals));
    // Whatever is still running has had its time.
    runtime.shutdown_background();
    result
}

async fn run(command: Command, globals: &Globals) -> anyhow::Result<ExitCode> {
    match command {
        Command::New(command) => command.run()?,
        Command::Build(command) => command.run().await?,
        Command::Test(command) => command.run().await?,
        Command::Bundle(command) => command.run(globals).await?,
        Command::Plan(command) => return command.run(globals).await,
        Command::Explain(command) => command.run(globals).await?,
        Command::Replay(command) => return command.run().await,
        Command::Dev(command) => command.run(globals).await?,
        Command::Inspect(command) => command.run().await?,
        Command::Pack(command) => command.run(globals).await?,
        Command::Push(command) => command.run().await?,
        Command::Init(command) => command.run(globals).await?,
        Command::Install(command) => command.run(globals).await?,
        Command::Status(command) => command.run(globals).await?,
        Command::Promote(command) => command.run(globals).await?,
        Command::Abort(command) => command.run(globals).await?,
        Command::Rollback(command) => command.run(globals).await?,
        Command::Release(command) => command.run(globals).await?,
        Command::Uninstall(command) => command.run(globals).await?,
        Command::Run(options) => {
            let (mut signals, _traces) = (Signals::listen()?, logs::start(&options.logs)?);
            let config = globals.config()?;
            let client = Client::new(Transport::new(config.clone(), Timing::default()));
            version::require_supported(&client).await?;
            Host::start(config, globals.namespaces(), *options, None)?.run(&mut signals).await?;
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "oarlock", &mut script);
            output::raw(&String::from_utf8_lossy(&script));
        }
        Command::TimeCall(command) => command.run().await?,
        Command::CompileWorker { memory } => return compile::work(memory),
    }
    Ok(ExitCode::SUCCESS)
}

#[test]
fn every_flag_of_run_has_its_variable() {
    let mut cli = Cli::command();
    cli.build();
    let run = cli.find_subcommand("run").unwrap();
    for flag in run.get_arguments().filter(|flag| flag.get_id() != "help") {
        let expected =
            format!("OARLOCK_{}", flag.get_long().unwrap().replace('-', "_").to_uppercase());
        assert_eq!(flag.get_env().and_then(|name| name.to_str()), Some(&*expected));
    }
}
