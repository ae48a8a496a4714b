PACKAGES += libutf8proc jansson libpng libjpeg
MAZE_LIBS = $(call package,--libs libutf8proc jansson) $(PICTURE_LIBS)
TEST_LIBS += $(MAZE_LIBS)

# Loading four picture libraries takes longer than solving a small maze, so their archives are
# linked where the system has them. A package sets PICTURE_LINK=shared, to get their updates.
# Libraries in a prefix of their own are shared too, lest the system's archives be taken for theirs.
OWN_PREFIX = $(filter -L%,$(LDFLAGS) $(PICTURE_LIBS_shared))
PICTURE_LINK ?= $(if $(filter deb,$(MAKECMDGOALS))$(OWN_PREFIX),shared,static)
archive_of = $(or $(wildcard $(shell $(CC) $(LDFLAGS) -print-file-name=$(1:-l%=lib%.a))),$1)
PICTURE_LIBS_shared = $(call package,--libs libpng libjpeg) -lgif
PICTURE_LIBS_static = $(foreach flag,$(call package,--static --libs libpng libjpeg) -lgif, \
	$(if $(filter-out -lm,$(filter -l%,$(flag))),$(call archive_of,$(flag)),$(flag)))
PICTURE_LIBS = $(PICTURE_LIBS_$(PICTURE_LINK))

$(BUILD)/picture-link: FORCE
	$(call record,$(PICTURE_LINK))

$(patsubst %,$(BUILD)/src/cmd/%.o,$(filter maze-%,$(NAMES))): $(BUILD)/picture-link
$(BIN)/maze-%: LIBS = $(MAZE_LIBS)
