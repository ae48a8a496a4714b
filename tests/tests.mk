# Tests, fuzzing, benchmarks and lint. Included by the Makefile.

.PHONY: test check check-sanitized check-threads test-packages test-cluster fuzz run-fuzzers bench \
	lint format

# The files among $1 with a name, or a directory, that starts with a word of ONLY.
is_chosen = $(strip $(foreach word,$(ONLY),$(findstring /$(word),$1)))
chosen = $(if $(ONLY),$(foreach file,$1,$(if $(call is_chosen,$(file)),$(file))),$1)
built = $(patsubst %.c,$(BUILD)/%,$1)
scripts = $(filter-out %/lib.sh,$(call below,$1,*.sh))

UNIT_SOURCES = $(filter tests/unit/%,$(TEST_SOURCES))
UNIT_TESTS = $(call built,$(call chosen,$(filter %_test.c,$(UNIT_SOURCES))))
UNIT_SUPPORT = $(BUILD)/tests/unit/support.a
FUZZ_TARGETS = $(call built,$(call chosen,$(wildcard tests/fuzz/*_fuzz.c)))
CLI_TESTS = $(call chosen,$(call scripts,tests/cli) tests/release/release.sh)
BENCHMARKS = $(call chosen,$(call scripts,tests/bench))
BENCH_TOOLS = $(call built,$(wildcard tests/bench/*.c))
ALL_LIBS = -Wl,--as-needed $(TEST_LIBS) $(ICONV_LIBS) -lm $(LDLIBS)
TEST_ENV = PATH="$(abspath $(BIN)):$$PATH:/usr/games" TESUJI_SHARE="$(CURDIR)/share/tesuji" \
	ROOT="$(CURDIR)" BUILD="$(abspath $(BUILD))" SANITIZED="$(SANITIZED)"
FUZZ_MAIN = $(BUILD)/tests/fuzz/replay.o

$(UNIT_SUPPORT): $(patsubst %.c,$(BUILD)/%.o,$(filter-out %_test.c,$(UNIT_SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(UNIT_SUPPORT) $(LIBRARY)
	$(LINK) -o $@ $^ $(call package,--libs check) $(ALL_LIBS)

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(FUZZ_MAIN) $(LIBRARY)
	$(LINK) -o $@ $^ $(ALL_LIBS)

$(BENCH_TOOLS): %: %.o $(LIBRARY)
	$(LINK) -o $@ $^ $(ALL_LIBS)

# Built plainly in every variant, since it is loaded ahead of the sanitizers.
$(BUILD)/tests/faults/inject.so: tests/faults/inject.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O1 -shared -fPIC -o $@ $< -ldl

test:
	@$(NEEDS) install build test
	@$(MAKE) check

check: all $(UNIT_TESTS) $(FUZZ_TARGETS) $(BUILD)/tests/faults/inject.so
	@$(TEST_ENV) sh tests/run.sh $(UNIT_TESTS) $(FUZZ_TARGETS) $(CLI_TESTS)

test-packages: all
	@$(TEST_ENV) sh tests/run.sh tests/system/packages.sh

test-cluster: all
	@$(NEEDS) install extra cluster
	@$(TEST_ENV) sh tests/system/cluster.sh

# $(call variant,DIRECTORY,SANITIZERS) builds apart from the plain objects.
variant = BUILD=build/$1 BIN=build/$1/bin SANITIZED=$1 \
	CFLAGS='-O1 -g1 -fno-omit-frame-pointer -fsanitize=$2 -fno-sanitize-recover=all'
ADDRESS = address,undefined

check-sanitized:
	@$(MAKE) $(call variant,address,$(ADDRESS)) check

check-threads:
	@$(MAKE) $(call variant,thread,thread) check

fuzz:
	@$(MAKE) $(call variant,fuzz,$(ADDRESS)) CC=clang CPPFLAGS=-fsanitize=fuzzer-no-link \
		LDFLAGS=-fsanitize=fuzzer CPPFLAGS_FOR_BUILD= LDFLAGS_FOR_BUILD= ICONV_LIBS='$(ICONV_LIBS)' \
		FUZZ_MAIN= run-fuzzers

run-fuzzers: $(FUZZ_TARGETS)
	@$(TEST_ENV) bash tests/fuzz/run.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)

bench: all $(BENCH_TOOLS)
	@$(NEEDS) check bench
	@for script in $(BENCHMARKS); do $(TEST_ENV) sh $$script || exit; done

FILES = $(SOURCES) $(TEST_SOURCES) $(call below,src tests,*.h) $(wildcard man/*.[1-9]) \
	.ci/run $(call below,tests share,*.sh)
C_FILES = $(filter %.c %.h,$(FILES))
SCRIPTS = $(filter %.sh .ci/run,$(FILES))
PAGES = $(filter man/%,$(FILES))

# The stamp stands for the compiler's strict checks (on src/) and clang-tidy.
$(BUILD)/lint/%.ok: %.c .clang-tidy | $(TABLES)
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) $(if $(filter src/%,$<),$(STRICT),-Werror) $(call isa,$<) \
		-MMD -MP -MT $@ -MF $@.d -O1 -fsyntax-only $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(call isa,$<) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

lint: $(LIBRARY) $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(FILES)))
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(SCRIPTS),@shellcheck -x $(SCRIPTS))
	$(if $(PAGES),@mandoc -Tlint -Wwarning $(PAGES))
	@sh tests/lint/layers.sh
	@sh tests/lint/names.sh $(BUILD) $(CC) $(LANGUAGE)
	@echo 'lint: clean'

format:
	@clang-format -i $(C_FILES)

-include $(patsubst %.c,$(BUILD)/lint/%.ok.d,$(SOURCES) $(TEST_SOURCES))
