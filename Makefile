# make            build the programs into bin/
# make demo       install what is missing, build, and run the three pipelines
# make test       install what is missing, build, and run the tests
# make install    into PREFIX, under DESTDIR; also uninstall, dist and deb
#
# For developers:
# make check, check-sanitized, check-threads, fuzz, bench    narrowed by ONLY='name ...'
# make lint, format                                          narrowed by FILES='...'
# make test-packages, test-cluster
# make completions    after a change to an option table

VERSION = 0.1.0

PREFIX ?= /usr/local
CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config
CC_FOR_BUILD ?= cc
PKG_CONFIG_FOR_BUILD ?= pkg-config
FUZZ_SECONDS ?= 300
BUILD = build
BIN = bin

NEEDS = sh share/build/needs.sh
export CC PKG_CONFIG

LANGUAGE = -std=c17 -D_GNU_SOURCE -DTESUJI_VERSION='"$(VERSION)"' -Isrc -I$(BUILD) $(PACKAGE_CFLAGS)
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
PACKAGE_CFLAGS := $(filter -I%,$(call package,--cflags libpcre2-8 libutf8proc ncursesw check))
TEXT_LIBS = $(call package,--libs libpcre2-8 libutf8proc) $(if $(filter Darwin,$(shell uname)),-liconv)
CURSES_LIBS = $(call package,--libs ncursesw)
CHECK_LIBS = $(call package,--libs check)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
TEST_SOURCES := $(sort $(wildcard tests/*/*.c))
LIBRARY_SOURCES = $(filter-out src/cmd/% src/gen/%,$(SOURCES))
NAMES = $(patsubst src/cmd/%.c,%,$(filter src/cmd/%,$(SOURCES)))
PROGRAMS = $(NAMES:%=$(BIN)/%)
TABLES = $(patsubst src/%.c,$(BUILD)/%.inc,$(filter src/gen/%,$(SOURCES)))
LIBRARY = $(BUILD)/libtesuji.a

.PHONY: all needs demo completions install uninstall dist deb clean
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

all: $(PROGRAMS) $(BIN)/pbrain-tesuji

needs:
	@$(NEEDS) check build

$(BUILD)/%.o: %.c Makefile | needs $(TABLES)
	@mkdir -p $(@D)
	$(COMPILE) $(call isa,$<) -MMD -MP -c -o $@ $<

$(BUILD)/gen/%.inc: src/gen/%.c | needs
	@mkdir -p $(@D)
	$(CC_FOR_BUILD) $(LANGUAGE) -O2 -MMD -MP -MT $@ -MF $@.d -o $(@:.inc=) $< $(GEN_LIBS)
	$(@:.inc=) >$@

$(BUILD)/gen/char_classes.inc: GEN_LIBS = $(shell $(PKG_CONFIG_FOR_BUILD) --libs libpcre2-8 libutf8proc)
$(BUILD)/gen/line_shapes.inc: GEN_LIBS = src/engine/line/shape.c
$(BUILD)/gen/line_shapes.inc: $(addprefix src/engine/line/,shape.c shape.h window.h board.h)

$(LIBRARY): $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o)
	@rm -f $@
	$(AR) rcs $@ $^

# A program links only the libraries that it uses.
$(BIN)/wordfreq $(BIN)/lineindex: LIBS = $(TEXT_LIBS)
$(BIN)/maze-solve $(BIN)/maze-show: LIBS = $(call package,--libs libutf8proc)
$(BIN)/board-play: LIBS = $(CURSES_LIBS) -lm
$(BIN)/board-match $(BIN)/board-learn: LIBS = -lm

$(BIN)/%: $(BUILD)/src/cmd/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)

$(BIN)/pbrain-tesuji: $(BIN)/board-serve
	ln -sf board-serve $@

demo:
	@$(NEEDS) install build
	@$(MAKE) -s all
	@PATH="$(abspath $(BIN)):$$PATH" sh share/tesuji/examples/demo.sh

completions: all
	sh share/build/completions.sh share/completions $(PROGRAMS)

install: all
	sh share/build/install.sh "$(DESTDIR)$(PREFIX)" $(BIN)/*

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

deb: all
	rm -rf $(BUILD)/deb
	sh share/build/install.sh $(BUILD)/deb/usr $(BIN)/*
	sh share/build/deb.sh $(BUILD)/deb $(VERSION)

clean:
	rm -rf $(BUILD) $(BIN)/*

include tests/tests.mk
-include $(SOURCES:%.c=$(BUILD)/%.d) $(TEST_SOURCES:%.c=$(BUILD)/%.d) $(TABLES:=.d)
