# Each target finds or installs its own tools: see scripts/with-tools.sh.

TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
# With `release`, the demo and the tests run the binary that is shipped, and share its build.
PROFILE ?= debug
HOST := $(TARGET)/$(PROFILE)/oarlock
PLUGINS := $(TARGET)/plugins
IMAGE ?= localhost/oarlock:1.1.0
WITH := scripts/with-tools.sh
WITH_BUILT := CARGO_TARGET_DIR=$(TARGET) OARLOCK_BIN=$(HOST) OARLOCK_TEST_PLUGINS=$(PLUGINS) $(WITH) test
PYTEST := $(WITH_BUILT) pytest
COMPILING := $(addprefix host/tests/test_,tutorial.py examples.py sdk_python.py sdk_typescript.py)

ifeq ($(shell uname),Linux)
# The image is FROM scratch, so it has no C library.
STATIC := -C target-feature=+crt-static
endif

BUILD_debug := cargo build --locked
BUILD_release := cargo rustc --locked --release --package oarlock --bin oarlock -- $(STATIC)
# The dependencies as they are built already, and our own code with its checks.
UNIT_release := --release $(addprefix --config profile.release.package.oarlock.,opt-level=0 overflow-checks=true)
UNIT_TESTS := cargo test --locked --package oarlock $(UNIT_$(PROFILE))
# For each of about fifty samples.
FUZZ_SECONDS ?= 10
SOAK_SECONDS ?= 1200
SOAK_SEEDS ?= 1 2 3

.PHONY: demo unit-tests test-plugins test test-long test-versions soak lint-go lint build image bundle
.PHONY: e2e-images e2e-files e2e e2e-memory e2e-etcd e2e-upgrade bench fuzz install-check

demo:
	$(WITH) demo $(BUILD_$(PROFILE))
	$(WITH) demo scripts/build-plugins.sh $(HOST) $(PLUGINS) webpage webpage-tiered
	$(WITH) demo scripts/demo.sh $(HOST) $(PLUGINS)

unit-tests:
	$(WITH) test $(UNIT_TESTS)
	$(WITH) test cargo test --locked --workspace --exclude oarlock --config 'profile.dev.package."*".opt-level=0'

test-plugins:
	$(WITH) test $(BUILD_$(PROFILE))
	$(WITH) test scripts/build-plugins.sh $(HOST) $(PLUGINS) \
		webpage webpage-tiered bestie etcd puppet database-users secret-copier record-keeper go-operator helm-operator buoys
	rm -rf $(PLUGINS)/compiled
	printf '%s\n' go-operator helm-operator secret-copier record-keeper | OARLOCK_CACHE_DIR=$(PLUGINS)/compiled \
		xargs -P 2 -I NAME $(HOST) inspect $(PLUGINS)/NAME.wasm >/dev/null

test: unit-tests test-plugins
ifdef PYTEST_ARGS
	$(PYTEST) host/tests $(PYTEST_ARGS)
else
# These often wait, so there are more workers than cores. Each has a control plane of its own.
	$(PYTEST) host/tests $(addprefix --ignore ,$(COMPILING)) \
		--numprocesses 4 --dist loadfile --no-loadscope-reorder --durations 10
# These compile, at a low priority, and would starve beside the others.
	$(PYTEST) $(COMPILING) --numprocesses 2 --dist loadgroup
endif

test-long: test-plugins
	$(PYTEST) host/tests -m long $(PYTEST_ARGS)

test-versions:
	$(WITH) test $(BUILD_$(PROFILE))
	$(WITH) test scripts/build-plugins.sh $(HOST) $(PLUGINS) webpage webpage-tiered puppet
	$(WITH_BUILT) scripts/test-versions.sh $(KUBERNETES)

soak:
	$(WITH) test $(BUILD_$(PROFILE))
	$(WITH) test scripts/build-plugins.sh $(HOST) $(PLUGINS) puppet
	PYTHONPATH=host/tests $(WITH_BUILT) python -m soak --seconds $(SOAK_SECONDS) --seeds $(SOAK_SEEDS) $(SOAK_ARGS)

lint-go:
	$(WITH) ci plugins/lint-go.sh

lint: lint-go
	$(WITH) ci scripts/lint.sh
	$(WITH) ci host/benches/tools.sh lint

build:
	$(WITH) build $(BUILD_release)
	mkdir -p dist
	install $(TARGET)/release/oarlock dist/
	$(WITH) build scripts/build-plugins.sh dist/oarlock dist webpage webpage-tiered bestie etcd

image: build
	deploy/image/build.sh dist/oarlock

bundle: build
	rm -rf dist/bundle
	dist/oarlock bundle dist/webpage.wasm dist/bestie.wasm --image $(IMAGE) --output dist/bundle \
		--sample examples/webpage.yaml --sample examples/bestie.yaml
	cd deploy/olm && go vet . && go run . ../../dist/bundle

e2e-images:
	deploy/e2e/setup.sh
	$(WITH) ci deploy/e2e/images.sh

e2e-files: e2e-images
	$(MAKE) image
	$(WITH) build scripts/build-plugins.sh dist/oarlock dist puppet

e2e: e2e-files
	$(WITH) ci deploy/e2e/run.sh

e2e-memory: e2e-files
	$(WITH) ci deploy/e2e/run.sh -m long -k memory

# Each of these tests starts where the one before it ended, so the first failure ends the run.
e2e-etcd: e2e-files
	$(WITH) ci deploy/e2e/run.sh -m long -k etcd --exitfirst

e2e-upgrade: e2e-files
	released=$$(deploy/e2e/released.sh) && OARLOCK_RELEASED=$$released \
		$(WITH) ci deploy/e2e/run.sh -m long -k test_upgrade.py --exitfirst

bench: build
	$(WITH) demo scripts/build-plugins.sh dist/oarlock $(TARGET)/bench webpage puppet reader
	CARGO_TARGET_DIR=$(TARGET) OARLOCK_BIN=$(abspath dist/oarlock) OARLOCK_TEST_PLUGINS=$(TARGET)/bench \
		$(WITH) test host/benches/tools.sh run $(TARGET)/bench $(if $(QUICK),--quick) $(BENCH_ARGS)

fuzz:
	FUZZ_SECONDS=$(FUZZ_SECONDS) $(WITH) build $(UNIT_TESTS) fuzz -- --nocapture

install-check:
	CARGO_TARGET_DIR=$(TARGET) $(WITH) test scripts/install-check.sh
