PACKAGES += jansson libutf8proc ncursesw
BOARD_LIBS = $(call package,--libs jansson libutf8proc ncursesw)
TEST_LIBS += $(BOARD_LIBS)

$(BIN)/board-%: LIBS = $(BOARD_LIBS)

INAROW = src/board/engines/inarow
$(BUILD)/$(INAROW)/shapes.inc: GENERATOR_LIBS = $(INAROW)/shape.c
$(BUILD)/$(INAROW)/shapes.inc: $(addprefix $(INAROW)/,shape.c shape.h window.h board.h)
