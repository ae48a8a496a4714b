PACKAGES += jansson

$(BIN)/queens: LIBS = $(call package,--libs jansson)
