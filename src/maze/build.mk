PACKAGES += libutf8proc jansson libpng libjpeg
MAZE_LIBS = $(call package,--libs libutf8proc jansson libpng libjpeg) -lgif
TEST_LIBS += $(MAZE_LIBS)

$(BIN)/maze-%: LIBS = $(MAZE_LIBS)
