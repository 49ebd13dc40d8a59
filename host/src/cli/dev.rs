use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use clap::Parser;
use tokio::signal::unix::{SignalKind, signal};

use super::choices::{Choices, Losses};
use super::globals::Globals;
use super::install::{Rollout, install};
use super::local::LocalPlugin;
use super::output::{Progress, printable, say};
use crate::cluster::Client;
use crate::cluster::transport::{Timing, Transport};
use crate::common::failure::Reason;
use crate::common::names::{self, Namespaces};
use crate::common::text::shell_word;
use crate::common::units::Period;
use crate::develop::assets::walk;
use crate::develop::build::{BuildOptions, build};
use crate::develop::control_plane::ControlPlane;
use crate::host::{Host, RunOptions, Signals};
use crate::install::Installer;
use crate::seam::recording::Recording;
use crate::telemetry::logs;

const SAVE_PERIOD: Duration = Duration::from_millis(300);
const GENERATED: [&str; 4] = ["dist", "target", "node_modules", "__pycache__"];

#[derive(clap::Args)]
pub struct Dev {
    /// A project to build, or a component; either is installed again when it changes
    #[arg(value_name = "DIR|FILE")]
    project: Option<PathBuf>,
    /// The plugin's config.yaml
    #[arg(long, value_name = "FILE", requires = "project")]
    config: Option<PathBuf>,
    /// The plugin's settings.yaml
    #[arg(long, value_name = "FILE", requires = "project")]
    settings: Option<PathBuf>,
    /// Let the plugin send requests there, as `install` does
    #[arg(long, value_name = "HOST:PORT", requires = "project")]
    allow_http: Vec<String>,
    /// Set up no webhooks; on a cluster that is not private, none are
    #[arg(long)]
    no_webhooks: bool,
    /// Use the current context's cluster, as --kubeconfig and --context do theirs
    #[arg(long)]
    use_cluster: bool,
    /// Where the control plane keeps its files [default: a temporary folder]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Only the control plane; SIGHUP restarts its API server
    #[arg(long, conflicts_with_all = ["project", "use_cluster"])]
    no_host: bool,
    /// For tests: write audit.log there, and check owner references as strictly as OpenShift does
    #[arg(long)]
    audit_log: bool,
    #[command(flatten)]
    options: BuildOptions,
}

impl Dev {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let mut signals = Signals::listen()?;
        if let Some(project) = self.project.as_ref().filter(|project| !project.exists()) {
            anyhow::bail!("{} does not exist", project.display());
        }
        if self.use_cluster || globals.typed.cluster {
            anyhow::ensure!(
                !self.no_host,
                "--no-host starts a private control plane, so it takes no cluster"
            );
            if !globals.typed.plugin_namespace {
                globals.client_of_host().await?;
            }
            return self.host(globals.config()?, globals.namespaces(), None, &mut signals).await;
        }
        let scratch = tempfile::Builder::new().prefix("oarlock-dev-").tempdir()?;
        let progress = Progress::new("starting etcd, kube-apiserver and kube-controller-manager");
        let mut plane = tokio::select! {
            plane = ControlPlane::start(self.dir.as_deref().unwrap_or(scratch.path()), self.audit_log) => plane?,
            () = signals.next() => return Ok(()),
        };
        drop(progress);
        let result = if self.no_host {
            serve(&mut plane, &mut signals).await
        } else {
            let (config, kubeconfig) = (plane.config().await?, plane.kubeconfig());
            tokio::select! {
                result = self.host(config, globals.namespaces(), Some(&kubeconfig), &mut signals) => result,
                error = plane.failure() => Err(error),
            }
        };
        plane.stop().await;
        result
    }

    /// `kubeconfig` is that of a private control plane.
    async fn host(
        &self,
        config: kube::Config,
        namespaces: Namespaces,
        kubeconfig: Option<&Path>,
        signals: &mut Signals,
    ) -> anyhow::Result<()> {
        let client = Client::new(Transport::new(config.clone(), Timing::default()));
        super::init::set_up(&client, &namespaces, false).await?;
        let addresses = ["--metrics-addr", "--webhook-addr", "--debug-addr"]
            .into_iter()
            .flat_map(|flag| [flag, "127.0.0.1:0"]);
        let flags =
            ["oarlock", "--shutdown-delay=0s", "--shutdown-timeout=5s", "--log-level=error"];
        let options = RunOptions::try_parse_from(flags.into_iter().chain(addresses))?;
        let _traces = logs::start(&options.logs)?;
        let host = Host::start(config, namespaces.clone(), options, Some(show))?;
        let url = host
            .webhook_addr
            .filter(|_| kubeconfig.is_some())
            .map(|address| format!("https://{address}"));
        if let (Some(kubeconfig), Some(url)) = (kubeconfig, &url) {
            say(&format!(
                "# no pods run without a node; to install a plugin with webhooks, pass --webhook-url {url}"
            ));
            announce(kubeconfig);
        }
        let choices = Choices {
            config: self.config.clone(),
            settings: self.settings.clone(),
            allow_http: self.allow_http.clone(),
            no_webhooks: self.no_webhooks || url.is_none(),
            webhook_url: url,
            // Nothing in a private control plane outlasts it.
            adopts_crds: kubeconfig.is_some(),
            losses: Losses {
                drop_field: kubeconfig
                    .map_or_else(Vec::new, |_| vec!["spec".into(), "status".into()]),
                ..Losses::default()
            },
            ..Choices::default()
        };
        tokio::select! {
            result = host.run(signals) => result,
            () = self.follow(&client, &namespaces, &choices) => Ok(()),
        }
    }

    /// Never ends.
    async fn follow(&self, client: &Client, namespaces: &Namespaces, choices: &Choices) {
        let Some(project) = &self.project else { return std::future::pending().await };
        let mut installed = Vec::new();
        loop {
            let saved = self.sources(project);
            if saved != installed {
                installed = saved;
                let swap = async {
                    let file = if project.is_dir() {
                        build(project, None, &self.options).await?
                    } else {
                        project.clone()
                    };
                    // An author wants to see a revision fail, not to be kept from it.
                    let rollout =
                        Rollout { force: true, no_wait: false, timeout: Period::seconds(300) };
                    let plugin = LocalPlugin::open(&file).await?;
                    let name = &choices.name_of(&plugin)?;
                    let installer =
                        Installer { client, namespaces, name, patience: None, say: &say };
                    anyhow::ensure!(
                        self.no_webhooks
                            || !choices.no_webhooks
                            || installer.installed().await?.endpoint.is_none(),
                        "plugin {name} has webhooks in this cluster, which `dev` cannot serve; pass --no-webhooks to remove them"
                    );
                    install(client, namespaces, &plugin, choices, rollout).await
                };
                if let Err(error) = swap.await {
                    eprintln!("error: {}", printable(&format!("{error:#}")));
                }
            }
            tokio::time::sleep(SAVE_PERIOD).await;
        }
    }

    /// Polling a project's few files is as quick as watching them, and works on every file system.
    fn sources(&self, project: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
        let own = self.dir.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy());
        let mut files = walk(project, &|name| {
            !name.starts_with('.') && !GENERATED.contains(&name) && own.as_deref() != Some(name)
        });
        let is_source = |file: &PathBuf| {
            file.extension().is_some_and(|found| {
                ["rs", "py", "ts", "js", "go", "mod", "tpl", "yml", "tgz", "toml", "json", "yaml"]
                    .iter()
                    .any(|each| found == *each)
            })
        };
        files.retain(is_source);
        files.extend(
            project
                .is_file()
                .then(|| project.into())
                .into_iter()
                .chain(self.config.clone())
                .chain(self.settings.clone()),
        );
        files.sort();
        files
            .into_iter()
            .map(|file| (file.clone(), file.metadata().and_then(|found| found.modified()).ok()))
            .collect()
    }
}

fn announce(kubeconfig: &Path) {
    say(&format!("export KUBECONFIG={}", shell_word(&kubeconfig.display().to_string())));
}

async fn serve(plane: &mut ControlPlane, signals: &mut Signals) -> anyhow::Result<()> {
    let mut hangups = signal(SignalKind::hangup())?;
    announce(&plane.kubeconfig());
    loop {
        tokio::select! {
            () = signals.next() => return Ok(()),
            error = plane.failure() => return Err(error),
            _ = hangups.recv() => plane.restart_api_server().await?,
        }
    }
}

/// A reconcile in a line, and its logs and its error below.
fn show(call: &Recording) {
    let writes = Some(call.writes().join(", ")).filter(|writes| !writes.is_empty());
    let kind = names::kind_of(&call.kind);
    let mut lines = vec![format!(
        "{kind} {} ({}): {}",
        call.object,
        call.trigger,
        writes.as_deref().unwrap_or("no writes")
    )];
    lines.extend(
        call.report
            .logs
            .iter()
            .map(|log| format!("  log: {}", log.message.replace('\n', "\n       "))),
    );
    if call.outcome.cause().is_some_and(|failure| !failure.is(Reason::Conflict)) {
        lines.push(format!("  {}", call.outcome));
    }
    say(&lines.join("\n"));
}
