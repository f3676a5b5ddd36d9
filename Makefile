# Each target installs what it needs; see docs/building.md.
ENV := tools/in-env
PEERS := ORRERY_ENV_FILE=bench/peers/environment.yml $(ENV)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CXX_FILES = $(shell find src tests bench -name '*.cpp' -o -name '*.hpp')
# Those that make many threads work on one world.
THREAD_TESTS := $(foreach name,server sketches playing map life transfers,tests/cli/test_$(name).py)
FUZZ ?= 10
WEB_TOOLS := web/node_modules/.package-lock.json

PREFIX ?= $(HOME)/.local
export PREFIX

.PHONY: build play package install reference test lint format bench sanitize fuzz clean
.NOTPARALLEL:

build: $(WEB_TOOLS) build/release/build.ninja
	$(ENV) cmake --build --preset release -j $(JOBS) --target orrery

play: build
	build/release/bin/orrery play

package: build
	$(ENV) python tools/package.py archive build/package

install: build
	$(ENV) python tools/package.py install "$$PREFIX"

reference: build
	build/release/bin/orrery schema openapi > docs/openapi.json

test: build
	$(ENV) cmake --build --preset release -j $(JOBS) --target unit_tests
	$(ENV) ctest --preset release -j $(JOBS)
	$(ENV) pytest -q tests/cli
	$(ENV) npm --prefix web test
	chromium=$$($(ENV) tools/find-chromium) && ORRERY_CHROMIUM=$$chromium $(ENV) npm --prefix web run test:browser

lint: $(WEB_TOOLS) build/lint/build.ninja
	$(ENV) python tools/check_rooms.py
	@$(ENV) clang-format --dry-run --Werror $(CXX_FILES)
	$(ENV) ruff check .
	$(ENV) ruff format --check .
	$(ENV) mypy
	$(ENV) npm --prefix web run lint
	$(ENV) npm --prefix web run typecheck
	$(ENV) python tools/tidy.py

format: $(WEB_TOOLS)
	@$(ENV) clang-format -i $(CXX_FILES)
	$(ENV) ruff format .
	$(ENV) npm --prefix web run format

bench: build
	$(ENV) cmake --build --preset release -j $(JOBS) --target benchmarks
	build/release/bin/benchmarks
	$(PEERS) python bench/peers/lambert_peer.py
	$(PEERS) python bench/peers/orbits_peer.py
	$(PEERS) python bench/peers/life_peer.py

sanitize: $(WEB_TOOLS) build/sanitize/build.ninja build/threads/build.ninja
	$(ENV) cmake --build --preset sanitize -j $(JOBS) --target unit_tests
	$(ENV) ctest --preset sanitize -j $(JOBS)
	$(ENV) cmake --build --preset threads -j $(JOBS) --target orrery
	TSAN_OPTIONS="halt_on_error=1 suppressions='$(CURDIR)/tools/thread-suppressions.txt'" \
		ORRERY=build/threads/bin/orrery $(ENV) pytest -q $(THREAD_TESTS)

fuzz: build/sanitize/build.ninja
	$(ENV) cmake --build --preset sanitize -j $(JOBS) --target unit_tests
	ORRERY_FUZZ=$(FUZZ) $(ENV) ctest --preset sanitize -j $(JOBS) -R '^Fuzz'

clean:
	rm -rf build

build/%/build.ninja: environment.yml CMakePresets.json
	$(ENV) cmake --preset $* --fresh

$(WEB_TOOLS): web/package-lock.json
	$(ENV) npm --prefix web ci --no-audit --no-fund
