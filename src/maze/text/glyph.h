#ifndef MAZE_TEXT_GLYPH_H
#define MAZE_TEXT_GLYPH_H

#include <stdint.h>

#include "base/span.h"

/* What a character looks like. This is evidence, to be weighed with the rest. */

/* A character with the accents and selectors that follow it. */
struct maze_glyph {
    struct span text;
    uint32_t code; /* Every kind of blank is ' '. A byte that is not UTF-8 is read as Latin-1. */
    bool wide;
};

/* Takes the next glyph off `rest`, passing over the escape sequences that set colours. */
bool maze_next_glyph(struct span *rest, struct maze_glyph *glyph);

/* Whether `text` is just one glyph. */
bool maze_only_glyph(struct span text, struct maze_glyph *glyph);

/* The place of `code` among the characters of `list`, from 1; 0 if it is not there. */
unsigned maze_glyph_rank(uint32_t code, const char *list);

static inline bool maze_glyph_in(uint32_t code, const char *list)
{
    return maze_glyph_rank(code, list) > 0;
}

bool maze_glyph_is_letter(uint32_t code);
bool maze_glyph_is_digit(uint32_t code);

static inline bool maze_glyph_is_box(uint32_t code)
{
    return code >= 0x2500 && code <= 0x257F;
}

enum maze_stroke {
    MAZE_NO_STROKE,
    MAZE_ACROSS,
    MAZE_UPRIGHT,
    MAZE_JUNCTION = MAZE_ACROSS | MAZE_UPRIGHT
};

enum maze_stroke maze_glyph_stroke(uint32_t code);

/* Whether it is an arrow, and if so its maze_direction. */
bool maze_glyph_is_arrow(uint32_t code, unsigned *direction);

/* How much it looks like a wall. */
enum {
    MAZE_LOOKS_EMPTY = -4,
    MAZE_LOOKS_LIGHT = -2,
    MAZE_LOOKS_HEAVY = 2,
    MAZE_LOOKS_SOLID = 4,
};

int maze_glyph_weight(uint32_t code);
int maze_name_weight(struct span name); /* Of a field with several characters. */

#endif
