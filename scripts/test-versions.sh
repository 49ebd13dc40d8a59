#!/usr/bin/env bash
# Runs the tests that depend most on the API server's behaviour, on other versions of Kubernetes.
# By default, those are the oldest for the host, the oldest for the guard on CRDs, and the newest.
#
#   test-versions.sh [newest|1.MINOR]...
set -euo pipefail
cd "$(dirname "$0")/../host/tests"

everywhere=(
  test_webpage.py::test_a_new_page_{gets_its_files_a_server_and_a_service,costs_four_writes_and_a_settled_one_none}
  test_webpage.py::test_{drift_is_repaired_and_what_others_add_is_kept,kubectl_lists_and_scales_a_page}
  test_webpage_webhooks.py
  test_writes.py
  test_swap.py::test_a_swap_under_edits_changes_the_children_with_no_restart_and_no_relist
  test_gate.py::test_a_write_that_the_server_would_refuse_stops_the_swap
  test_gate.py::test_an_upgrade_that_adds_a_status_field_and_a_permission_passes
  test_leadership.py::test_a_standby_is_compiled_and_cached_but_silent_until_it_leads
  test_admission.py::test_validation_sees_both_objects_the_operation_the_user_and_dry_run
  test_versions.py::test_install_adds_a_version_and_a_swap_that_cannot_convert_it_is_refused
  test_permissions.py::test_missing_rules_are_named_and_the_revision_starts_once_they_are_granted
  test_missed_changes.py::test_a_write_that_changes_nothing_does_not_hide_the_change_before_it
  test_api_server.py::test_a_watch_by_name_stays_open_on_a_server_that_cannot_stream_lists
)
since_1_30=(
  test_chart.py
  test_crd_guard.py
  test_webhook_matching.py::test_a_condition_narrows_a_webhook_and_a_mutator_can_ask_to_run_again
)

(($#)) || set -- 1.24 1.30 newest
failed=()
for version in "$@"; do
  assets=$(../../scripts/control-plane.sh "$version")
  tests=("${everywhere[@]}")
  if [[ $version == newest ]] || ((${version#1.} >= 30)); then
    tests+=("${since_1_30[@]}")
  fi
  [[ $version != newest ]] || tests+=(test_streaming.py)
  "$assets/kube-apiserver" --version
  # An empty `-m` lets in the tests that are marked `long`.
  KUBEBUILDER_ASSETS=$assets PATH=$assets:$PATH pytest -m '' "${tests[@]}" || failed+=("$version")
done
if ((${#failed[@]})); then
  echo "error: tests failed on Kubernetes ${failed[*]}" >&2
  exit 1
fi
