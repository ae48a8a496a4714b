# make            build the programs into bin/
# make demo       install what is missing, build, and run the three pipelines
# make test       install what is missing, build, and run the tests
# make install    into PREFIX, under DESTDIR; also uninstall, dist and deb
#
# For developers:
# make check, check-sanitized, check-threads, fuzz, bench    narrowed by ONLY='name ...'
# make lint, format                                          narrowed by FILES='...'
# make test-packages, test-cluster

VERSION = 0.2.0

PREFIX ?= /usr/local
CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config
# The table generators run during the build, so a cross build sets CC_FOR_BUILD.
ifndef CC_FOR_BUILD
CC_FOR_BUILD = $(CC)
PKG_CONFIG_FOR_BUILD ?= $(PKG_CONFIG)
CPPFLAGS_FOR_BUILD ?= $(CPPFLAGS)
LDFLAGS_FOR_BUILD ?= $(LDFLAGS)
endif
PKG_CONFIG_FOR_BUILD ?= pkg-config
FUZZ_SECONDS ?= 300
BUILD = build
BIN = bin

NEEDS = sh share/build/needs.sh
export CC CPPFLAGS PKG_CONFIG

LANGUAGE = -std=c17 -D_GNU_SOURCE -DTESUJI_VERSION='"$(VERSION)"' -Isrc -I$(BUILD)/src -Itests $(PACKAGE_CFLAGS)
WARNINGS = -Wall -Wextra
STRICT = -Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wformat=2 -Wundef -Wvla
# Contracted floating point would make results differ between CPUs.
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread -ffp-contract=off $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

ifneq ($(filter x86_64% amd64%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
AVX2 = -mavx2 -mbmi -mbmi2 -mpopcnt -mlzcnt
AVX512 = $(AVX2) -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl -mavx512vbmi \
	-mavx512vbmi2 -mavx512vpopcntdq -mavx512bitalg -mgfni
endif
isa = $(if $(filter %_avx2.c,$1),$(AVX2))$(if $(filter %_avx512.c,$1),$(AVX512))

package = $(shell $(PKG_CONFIG) $1 2>/dev/null)
below = $(sort $(shell find $1 -name '$2'))

SOURCES := $(call below,src,*.c)
TEST_SOURCES := $(filter-out tests/release/%,$(call below,tests,*.c))
GENERATORS = $(filter %_gen.c,$(SOURCES))
LIBRARY_SOURCES = $(filter-out src/cmd/% $(GENERATORS),$(SOURCES))
NAMES = $(patsubst src/cmd/%.c,%,$(filter src/cmd/%,$(SOURCES)))
PROGRAMS = $(NAMES:%=$(BIN)/%)
TABLES = $(GENERATORS:%_gen.c=$(BUILD)/%.inc)
LIBRARY = $(BUILD)/libtesuji.a
COMPLETIONS = $(BUILD)/completions

# iconv is part of glibc and musl, and elsewhere a library of its own.
ICONV_LIBS := $(shell CC='$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)' sh share/build/iconv.sh)

.PHONY: all needs demo completions install uninstall dist deb clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

all: $(PROGRAMS) $(BIN)/pbrain-tesuji

# Each subject names its pkg-config PACKAGES, and the LIBS of its programs.
include $(wildcard src/*/build.mk)
PACKAGE_CFLAGS := $(filter -I%,$(call package,--cflags $(PACKAGES) check))

needs:
	@$(NEEDS) check build

# Each of these files changes only when its text does, and then what depends on it is made again.
record = @mkdir -p $(@D); text='$(subst ','\'',$1)'; \
	[ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" >$@

$(BUILD)/flags: FORCE
	$(call record,$(COMPILE) $(AVX512) $(LDFLAGS) $(LDLIBS))

$(BUILD)/members: FORCE
	$(call record,$(LIBRARY_SOURCES))

$(BUILD)/%.o: %.c $(BUILD)/flags | needs $(TABLES)
	@mkdir -p $(@D)
	$(COMPILE) $(call isa,$<) -MMD -MP -c -o $@ $<

$(BUILD)/%.inc: %_gen.c | needs
	@mkdir -p $(@D)
	$(CC_FOR_BUILD) $(LANGUAGE) -O2 $(CPPFLAGS_FOR_BUILD) -MMD -MP -MT $@ -MF $@.d \
		$(LDFLAGS_FOR_BUILD) -o $(@:.inc=_gen) $< $(GENERATOR_LIBS)
	$(@:.inc=_gen) >$@

$(LIBRARY): $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/members
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

# Each shared library adds to the time that a program takes to start.
$(BIN)/%: $(BUILD)/src/cmd/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ -Wl,--as-needed $(LIBS) $(ICONV_LIBS) -lm $(LDLIBS)

$(BIN)/pbrain-tesuji: $(BIN)/board-serve
	ln -sf board-serve $@

demo:
	@$(NEEDS) install build
	@$(MAKE) -s all
	@PATH="$(abspath $(BIN)):$$PATH" sh share/tesuji/examples/demo.sh

completions: all
	sh share/build/completions.sh $(COMPLETIONS) $(PROGRAMS)

install: completions
	sh share/build/install.sh "$(DESTDIR)$(PREFIX)" $(COMPLETIONS) $(BIN)/*

uninstall:
	sh share/build/install.sh "$(DESTDIR)$(PREFIX)"

RELEASE = tesuji-$(VERSION)

dist:
	rm -rf $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)/bin
	cp -RP Makefile README.md LICENSE .ci .clang-format .clang-tidy .gitignore man share src tests \
		$(BUILD)/$(RELEASE)
	cp bin/.gitignore $(BUILD)/$(RELEASE)/bin
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	rm -r $(BUILD)/$(RELEASE)

deb: completions
	rm -rf $(BUILD)/deb
	sh share/build/install.sh $(BUILD)/deb/usr $(COMPLETIONS) $(BIN)/*
	sh share/build/deb.sh $(BUILD)/deb $(VERSION)

clean:
	rm -rf $(BUILD) $(BIN)/*

include tests/tests.mk
-include $(SOURCES:%.c=$(BUILD)/%.d) $(TEST_SOURCES:%.c=$(BUILD)/%.d) $(TABLES:=.d)
