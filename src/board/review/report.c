#include "board/review/report.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/escape.h"
#include "board/formats/cells.h"
#include "board/formats/move.h"

/* "+4", "x wins", "o wins in 3". */
struct score_words {
    char text[24];
};

static struct score_words words_for(const struct board_review *review, int score)
{
    const int plies = board_score_win_plies(score, review->in_points);
    const char winner = board_side_letter(score > 0 ? SIDE_X : SIDE_O);
    struct score_words words;

    if (plies < 0)
        snprintf(words.text, sizeof words.text, score == 0 ? "%d" : "%+d", score);
    else if (plies == 0)
        snprintf(words.text, sizeof words.text, "%c wins", winner);
    else
        snprintf(words.text, sizeof words.text, "%c wins in %d", winner, plies);
    return words;
}

const char *board_grade_mark(enum board_grade grade)
{
    static const char *const marks[GRADE_COUNT] = {"", "", "?", "??"};
    return marks[grade];
}

static struct board_move_name name_of(const struct board_review *review, int move)
{
    return board_move_name(&review->game->position, move);
}

static void write_count(struct output *out, int count, const char *thing)
{
    output_format(out, "%d %s%s, ", count, thing, count == 1 ? "" : "s");
}

static void write_totals(struct output *out, const struct board_review *review, enum side side)
{
    struct output name = output_in_memory();
    int graded[GRADE_COUNT] = {0}, moves = 0;
    int64_t loss = 0;

    for (int i = 0; i < review->game->moves.count; i++) {
        const struct board_reviewed_move *move = &review->moves[i];

        if (move->side == side && move->move != MOVE_PASS) {
            moves++;
            graded[move->grade]++;
            loss += move->loss;
        }
    }
    output_char(out, board_side_letter(side));
    board_review_write_name(&name, review, side);
    if (name.len > 0) {
        output_string(out, " (");
        escape_terminal(out, output_text(&name));
        output_char(out, ')');
    }
    output_release(out, &name);
    output_string(out, ": ");
    write_count(out, moves, "move");
    output_format(out, "%d without loss, ", graded[GRADE_BEST]);
    write_count(out, graded[GRADE_MISTAKE], "mistake");
    write_count(out, graded[GRADE_BLUNDER], "blunder");
    output_format(out, "total loss %" PRId64 "\n", loss);
}

void board_review_write_text(struct output *out, const struct board_review *review)
{
    output_string(out, review->number > 1 ? "\n" : "");
    output_string(out, "game  ply  side  move   best   loss  score\n");
    for (int i = 0; i < review->game->moves.count; i++) {
        const struct board_reviewed_move *move = &review->moves[i];
        const struct board_move_name played = name_of(review, move->move);

        output_format(out, "%4" PRIu64 " %4d  %c     %s%-*s %-4s %6d  %s\n", review->number, i + 1,
                      board_side_letter(move->side), played.text, 6 - (int)strlen(played.text),
                      board_grade_mark(move->grade), name_of(review, move->best).text, move->loss,
                      words_for(review, move->score).text);
    }
    write_totals(out, review, SIDE_X);
    write_totals(out, review, SIDE_O);
}

void board_review_write_tsv(struct output *out, const struct board_review *review)
{
    for (int i = 0; i < review->game->moves.count; i++) {
        const struct board_reviewed_move *move = &review->moves[i];

        output_format(out, "%" PRIu64 "\t%d\t%c\t%s\t%s\t%d\t%d\n", review->number, i + 1,
                      board_side_letter(move->side), name_of(review, move->move).text,
                      name_of(review, move->best).text, move->loss, move->score);
    }
}

void board_review_write_json(struct output *out, const struct board_review *review)
{
    for (int i = 0; i < review->game->moves.count; i++) {
        const struct board_reviewed_move *move = &review->moves[i];

        output_format(out,
                      "{\"game\":%" PRIu64 ",\"ply\":%d,\"side\":\"%c\",\"move\":\"%s\","
                      "\"best\":\"%s\",\"loss\":%d,\"score\":%d}\n",
                      review->number, i + 1, board_side_letter(move->side),
                      name_of(review, move->move).text, name_of(review, move->best).text,
                      move->loss, move->score);
    }
}
