//! Finds the cluster that was asked for, and never falls back to another.

use std::ffi::OsStr;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use http::Uri;
use kube::config::{Kubeconfig, KubeconfigError};

const NO_CLUSTER: &str =
    "no cluster to talk to; set KUBECONFIG or pass --kubeconfig, or start one with `oarlock dev`";

pub fn load(file: Option<&Path>, context: Option<&str>) -> anyhow::Result<kube::Config> {
    let listed = std::env::var_os("KUBECONFIG").filter(|list| !list.is_empty());
    let paths = match (file, listed) {
        (Some(file), _) => vec![file.into()],
        (None, Some(list)) => existing(&list)?,
        (None, None) => Vec::from_iter(
            std::env::home_dir().map(|home| home.join(".kube/config")).filter(|path| path.exists()),
        ),
    };
    if paths.is_empty() {
        anyhow::ensure!(
            context.is_none(),
            "there is no kubeconfig with the context {}; {NO_CLUSTER}",
            context.unwrap_or_default()
        );
        return kube::Config::incluster().ok().context(NO_CLUSTER);
    }
    merge(&paths, context).context(NO_CLUSTER)
}

/// kubectl passes over the missing files of a list. kube's own reader of the variable does not.
fn existing(list: &OsStr) -> anyhow::Result<Vec<PathBuf>> {
    let paths = Vec::from_iter(std::env::split_paths(list).filter(|path| path.exists()));
    anyhow::ensure!(
        !paths.is_empty(),
        "{NO_CLUSTER}: KUBECONFIG is {}, and there is no such file",
        list.display()
    );
    Ok(paths)
}

fn merge(paths: &[PathBuf], context: Option<&str>) -> anyhow::Result<kube::Config> {
    let mut merged =
        Kubeconfig { current_context: context.map(String::from), ..Kubeconfig::default() };
    for path in paths {
        // kubectl writes an empty name where there is no current context.
        merged.current_context.take_if(|name| name.is_empty());
        merged = merged.merge(read(path)?)?;
    }
    merged.current_context.take_if(|name| name.is_empty());
    let own_proxy = proxy_url(&merged).map(str::parse::<Uri>).transpose();
    let own_proxy = own_proxy.context("the kubeconfig's proxy-url is not a URL")?;
    let mut config = kube::Config::try_from(merged)?;
    // As in kubectl, NO_PROXY does not apply to the kubeconfig's own proxy, and a server on this
    // machine is never reached through HTTPS_PROXY.
    let from_environment = config.proxy_url.take().filter(|_| !is_loopback(&config.cluster_url));
    config.proxy_url = own_proxy.or(from_environment.map(with_scheme));
    if config.default_namespace.is_empty() {
        config.default_namespace = "default".into();
    }
    Ok(config)
}

fn proxy_url(file: &Kubeconfig) -> Option<&str> {
    let context =
        file.contexts.iter().find(|each| Some(&each.name) == file.current_context.as_ref());
    let name = &context?.context.as_ref()?.cluster;
    let cluster = file.clusters.iter().find(|each| each.name == *name)?.cluster.as_ref()?;
    cluster.proxy_url.as_deref().filter(|url| !url.is_empty())
}

fn is_loopback(server: &Uri) -> bool {
    let host = server.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// HTTPS_PROXY is often just a host and a port.
fn with_scheme(proxy: Uri) -> Uri {
    if proxy.scheme().is_some() {
        proxy
    } else {
        format!("http://{proxy}").parse().unwrap_or(proxy)
    }
}

/// The parser's own message quotes the lines around a mistake, and one of them may hold a token.
fn read(path: &Path) -> anyhow::Result<Kubeconfig> {
    Kubeconfig::read_from(path).map_err(|error| match error {
        KubeconfigError::Parse(cause) => {
            let line = cause.location().map(|place| format!(" at line {}", place.line()));
            anyhow!("the kubeconfig {} has a mistake{}", path.display(), line.unwrap_or_default())
        }
        other => other.into(),
    })
}

#[test]
fn a_list_of_kubeconfigs_is_read_as_kubectl_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["missing", "first", "second"].map(|name| folder.path().join(name));
    let second = "
current-context: far
contexts:
- {name: far, context: {cluster: far, namespace: ''}}
- {name: near, context: {cluster: near}}
clusters:
- {name: far, cluster: {server: 'https://far.invalid', proxy-url: 'socks5://127.0.0.1:1080'}}
- {name: near, cluster: {server: 'https://[::1]:6443'}}
";
    std::fs::write(&paths[1], "current-context: ''").unwrap();
    std::fs::write(&paths[2], second).unwrap();
    let found = existing(&std::env::join_paths(&paths).unwrap()).unwrap();
    let far = merge(&found, None).unwrap();
    assert_eq!(far.default_namespace, "default");
    assert_eq!(far.proxy_url.unwrap().scheme_str(), Some("socks5"));
    assert!(is_loopback(&merge(&found, Some("near")).unwrap().cluster_url));
    assert!(existing(paths[0].as_os_str()).is_err());
    assert_eq!(with_scheme(Uri::from_static("proxy:3128")), "http://proxy:3128/");
}
