#include "board/protocols/answer.h"

#include "board/formats/cells.h"
#include "board/formats/move.h"
#include "board/formats/record_line.h"
#include "board/games/game.h"

void board_answer_init(struct board_answer *answer)
{
    *answer = (struct board_answer){.rows = output_in_memory()};
}

void board_answer_reset(struct board_answer *answer)
{
    answer->complete = false;
    answer->rows_wanted = 0;
    analysis_clear(&answer->analysis);
    output_clear(&answer->rows);
}

void board_answer_free(struct board_answer *answer)
{
    output_free(&answer->rows);
}

bool board_answer_ignores(struct span line)
{
    line = span_trim(line);
    return line.len == 0 || line.text[0] == '#';
}

static bool settle(struct board_answer *answer, int move)
{
    answer->move = move;
    answer->complete = true;
    return true;
}

/* The first square that has been filled, or MOVE_PASS. */
static int new_stone(const struct board_position *before, const struct board_position *after)
{
    for (int row = 0; row < before->height; row++) {
        const uint32_t filled =
            (after->stones[SIDE_X].rows[row] | after->stones[SIDE_O].rows[row]) &
            ~(before->stones[SIDE_X].rows[row] | before->stones[SIDE_O].rows[row]);
        if (filled != 0)
            return square_at(row, __builtin_ctz(filled));
    }
    return MOVE_PASS;
}

/* Only the stones count, so a script need not keep the turn and the notes true. */
static bool take_rows(struct board_answer *answer, const struct board_position *asked,
                      struct span rows, struct error *err)
{
    struct board_position given, expected = *asked;

    if (!board_cells_parse(&given, board_position_variant(asked), rows, side_other(asked->turn),
                           err))
        return false;

    const int move = new_stone(asked, &given);
    if (move != MOVE_PASS && !board_move_check(asked, move, err))
        return false;
    if (move != MOVE_PASS || board_position_must_pass(asked))
        board_position_play(&expected, move);
    if (!board_position_equal(&expected, &given))
        return error_set(err, "wrote a position that is not one move later");
    return settle(answer, move);
}

/* A finished game with no stone added is how a record says "resign". */
static bool resigns(const struct board_position *asked, struct span rows, struct span notes)
{
    const char *loss = asked->turn == SIDE_X ? "result=o" : "result=x";
    struct board_position given;
    struct error ignored;
    struct span note;

    while (span_next_word(&notes, &note))
        if (span_is(note, loss))
            return board_cells_parse(&given, board_position_variant(asked), rows, asked->turn,
                                     &ignored) &&
                   board_position_equal(&given, asked);
    return false;
}

static bool take_analysis(struct board_answer *answer, const struct board_position *asked,
                          struct span line)
{
    struct board_record record;
    struct error ignored;

    board_record_init(&record);

    const bool taken = board_record_parse_line(&record, line, &ignored) &&
                       board_position_equal(&record.position, asked) &&
                       record.analysis.best != MOVE_NONE &&
                       board_move_check(asked, record.analysis.best, &ignored);
    if (taken)
        answer->analysis = record.analysis;
    board_record_free(&record);
    return taken && settle(answer, answer->analysis.best);
}

static bool take_first_line(struct board_answer *answer, const struct board_position *asked,
                            struct span line, struct error *err)
{
    struct span rest = line, first = line, second;
    struct board_variant variant;
    enum side turn;
    int move;

    span_next_word(&rest, &first);
    if (!span_next_word(&rest, &second)) {
        if (span_is_any_case(first, "resign"))
            return settle(answer, MOVE_NONE);
        return board_move_parse_next(asked, first, &move, err) &&
               board_move_check(asked, move, err) && settle(answer, move);
    }
    if (!board_variant_parse(first, &variant, err))
        return error_set(err, "'%.*s' is neither a move nor a record", SPAN_ARGS(line));
    if (variant.game != asked->game || variant.run != asked->run)
        return error_set(err, "wrote a record of another game");
    if (board_side_parse(second, &turn) && asked->height > 1) {
        answer->rows_wanted = asked->height;
        return true;
    }
    if (answer->may_be_analysis && take_analysis(answer, asked, line))
        return true;
    return take_rows(answer, asked, second, err) ||
           (resigns(asked, second, rest) && settle(answer, MOVE_NONE));
}

bool board_answer_add_line(struct board_answer *answer, const struct board_position *asked,
                           struct span line, struct error *err)
{
    if (board_answer_ignores(line))
        return true;
    if (answer->complete)
        return error_set(err, "wrote more than one answer");
    if (answer->rows_wanted == 0)
        return take_first_line(answer, asked, span_trim(line), err);

    output_span(&answer->rows, span_trim(line));
    if (--answer->rows_wanted > 0)
        output_char(&answer->rows, '/');
    if (!output_ok(&answer->rows))
        return error_no_memory(err);
    return answer->rows_wanted > 0 || take_rows(answer, asked, output_text(&answer->rows), err);
}
