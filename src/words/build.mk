PACKAGES += libpcre2-8 libutf8proc jansson
WORD_LIBS = $(call package,--libs libpcre2-8 libutf8proc jansson)
TEST_LIBS += $(WORD_LIBS)

$(BIN)/word% $(BIN)/lineindex: LIBS = $(WORD_LIBS)
$(BUILD)/src/words/char_classes.inc: GENERATOR_LIBS = \
	$(shell $(PKG_CONFIG_FOR_BUILD) --libs libpcre2-8 libutf8proc)
