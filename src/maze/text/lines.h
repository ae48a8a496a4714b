#ifndef MAZE_TEXT_LINES_H
#define MAZE_TEXT_LINES_H

#include <stdint.h>

#include "base/span.h"

/* Judges a line by its beginning, against a sample of the lines that follow it. */

enum { MAZE_SAMPLE_LINES = 48, MAZE_SAMPLE_GLYPHS = 160, MAZE_GLYPH_BUCKETS = 512 };

struct maze_line_shape {
    size_t indent, end; /* In glyphs. A blank line has neither. */
    size_t words;
};

/* What the rows of a maze have in common. */
struct maze_row_pattern {
    bool usual[MAZE_GLYPH_BUCKETS];
    struct maze_line_shape shape;
};

/* The glyphs of a line, within the columns of the maze. */
struct maze_line_tally {
    size_t usual;   /* Those that are common in the rows. */
    size_t foreign; /* Other letters and digits. */
    size_t signs;   /* All else but blanks. */
    size_t beside;  /* Letters and digits to the left of the maze. */
    uint64_t kinds; /* A bit for each foreign one, roughly. */
    bool has_word;  /* Two foreign ones stand together. */
};

struct maze_line_shape maze_shape_of(struct span line);
void maze_learn_pattern(const struct span *lines, size_t count, struct maze_row_pattern *pattern);
struct maze_line_tally maze_tally_of(struct span line, const struct maze_row_pattern *pattern);

/* Mostly letters, and too many different ones for any maze. */
bool maze_is_prose(struct span line);

bool maze_is_column_labels(struct span line);

/* Whether it is a title, a header, labels or a legend. Between two rows, that takes more. */
bool maze_is_text(struct span line, const struct maze_row_pattern *pattern, bool is_at_edge);

/* The length of a line that repeats one glyph, corners aside; else 0. */
size_t maze_rule_length(struct span line);

/* A code fence, a lone bracket, or a rule that is no part of the maze. */
bool maze_is_ornament(struct span line, const struct maze_row_pattern *pattern,
                      bool is_beside_text);

#endif
