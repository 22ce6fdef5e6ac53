# A thin front to CMake.
BUILD ?= build
CMAKE_OPTIONS ?=
OIMBENCH = $(BUILD)/bin/oimbench
LOCAL = results/local
SOURCES = $(shell find lib baselines bench docs -name '*.[ch]pp')
# Clang's tools must use GCC's standard library, wherever that GCC is installed.
GCC_LIBRARY = --gcc-install-dir=$(dir $(shell g++ -print-libgcc-file-name))

PACKAGES = ca-certificates fonts-dejavu-core gnuplot-nox libarchive-dev libbenchmark-dev libboost-dev libboost-test-dev \
           libcli11-dev libcpp-httplib-dev libcurl4-openssl-dev libeigen3-dev libfmt-dev libhwy-dev libpugixml-dev \
           libssl-dev libtbb-dev libutf8proc-dev libyaml-cpp-dev ninja-build nlohmann-json3-dev pkgconf zlib1g-dev

.PHONY: all configure reproduce test bench compare baseline lint format sanitize fuzz slurm-test package results clean
.NOTPARALLEL:

all: configure
	cmake --build $(BUILD)

configure:
	@.ci/install $(PACKAGES)
	@cmake -S . -B $(BUILD) -G Ninja $(CMAKE_OPTIONS) --log-level=WARNING > /dev/null

reproduce: all
	$(OIMBENCH) reproduce

test: configure
	cmake --build $(BUILD) --target all oim_tests
	ctest --test-dir $(BUILD) --parallel $$(nproc) --output-on-failure

bench: configure
	cmake --build $(BUILD) --target oimmicro
	@mkdir -p $(LOCAL)
	$(BUILD)/bin/oimmicro --benchmark_min_time=0.1 --benchmark_out=$(LOCAL)/bench.json $(BENCH_OPTIONS)

compare: all
	$(OIMBENCH) run gate --fresh --out $(LOCAL)/gate > /dev/null
	$(OIMBENCH) compare results/baseline $(LOCAL)/gate --markdown $(LOCAL)/gate.md --junit $(LOCAL)/gate.xml

baseline: all
	$(OIMBENCH) run gate --fresh --out $(LOCAL)/gate > /dev/null
	$(OIMBENCH) compare results/baseline $(LOCAL)/gate --accept

lint: configure
	@.ci/install clang-format-22 clang-tidy-22
	clang-format-22 --dry-run --Werror $(SOURCES)
	printf '%s\n' $(filter %.cpp,$(SOURCES)) | xargs -P $$(nproc) -n 1 clang-tidy-22 -p $(BUILD) --quiet \
	  --extra-arg=$(GCC_LIBRARY) --extra-arg=-Wno-c2y-extensions  # for Boost.Test's __COUNTER__

format:
	@.ci/install clang-format-22
	clang-format-22 -i $(SOURCES)

sanitize:
	$(MAKE) test BUILD=build-sanitize CMAKE_OPTIONS="-DCMAKE_BUILD_TYPE=Sanitize \
	  '-DCMAKE_CXX_FLAGS=-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'"

FUZZ_SECONDS ?= 600
FUZZ_PARSERS ?= list matrix mtx gml graphml gexf pajek json archive features experiment
fuzz:
	@.ci/install clang-22 libclang-rt-22-dev
	$(MAKE) configure BUILD=build-fuzz CMAKE_OPTIONS="-DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_BUILD_TYPE=Fuzz -DOIM_FUZZERS=ON \
	  '-DCMAKE_CXX_FLAGS=$(GCC_LIBRARY) -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'"
	cmake --build build-fuzz --target oimfuzz
	for parser in $(FUZZ_PARSERS); do mkdir -p build-fuzz/$$parser && OIM_FUZZ=$$parser build-fuzz/bin/oimfuzz \
	  -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=build-fuzz/ build-fuzz/$$parser bench/fuzz/samples bench/tests/data/files || exit 1; done

slurm-test: all
	@.ci/install munge slurm-client slurmctld slurmd
	bench/slurm/test-on-slurm $(BUILD)/bin

package: all
	@.ci/install dpkg-dev file
	cd $(BUILD) && cpack

results: all
	cmake --build $(BUILD) --target oimcurves
	results/regenerate $(BUILD)/bin $(PARTS)

clean:
	rm -rf build build-sanitize build-fuzz
