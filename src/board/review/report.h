/* The forms in which a review is written. */
#ifndef BOARD_REVIEW_REPORT_H
#define BOARD_REVIEW_REPORT_H

#include "board/review/review.h"

void board_review_write_text(struct output *out, const struct board_review *review);
void board_review_write_tsv(struct output *out, const struct board_review *review);
void board_review_write_json(struct output *out, const struct board_review *review);

/* The graph of one game, as the panel at `place`, from 0, of a drawing. */
void board_review_write_graph(struct output *out, const struct board_review *review, size_t place);
void board_review_write_drawing(struct output *out, const struct output *graphs, size_t count);

const char *board_grade_mark(enum board_grade grade); /* "", "?" or "??" */

#endif
