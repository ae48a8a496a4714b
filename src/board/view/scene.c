#include "board/view/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/games/game.h"
#include "board/games/in_a_row.h"

void board_scene_mark(struct board_scene *scene, int move, enum mark mark)
{
    if (move >= 0)
        scene->squares[move].marks |= mark;
}

static void mark_all(struct board_scene *scene, const struct squares *squares, enum mark mark)
{
    for (int square = 0; square < SQUARE_LIMIT; square++)
        if (squares_has(squares, square))
            board_scene_mark(scene, square, mark);
}

static void mark_forbidden(struct board_scene *scene, enum side side)
{
    struct board_position position = *scene->position;
    struct squares open, closed;

    position.turn = side;
    board_position_open_squares(&position, &open);
    board_position_empty_squares(&position, &closed);
    for (int row = 0; row < BOARD_SIDE_MAX; row++)
        closed.rows[row] &= ~open.rows[row];
    mark_all(scene, &closed, MARK_FORBIDDEN);
    if (squares_count(&closed) > 0)
        scene->restricted = side;
}

static void mark_open_squares(struct board_scene *scene)
{
    struct squares open;

    if (scene->position->game->look->marks_legal) {
        board_position_open_squares(scene->position, &open);
        mark_all(scene, &open, MARK_LEGAL);
    } else {
        mark_forbidden(scene, SIDE_X);
        mark_forbidden(scene, SIDE_O);
    }
}

static void mark_winning_lines(struct board_scene *scene)
{
    const struct board_position *position = scene->position;
    struct squares stones;

    if (position->run == 0)
        return;
    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        board_in_a_row_winning_stones(position, side, &stones);
        mark_all(scene, &stones, MARK_WINNING);
    }
}

/* After a pass, the move that forced it is the one to see. */
static int last_square(const struct board_record *record)
{
    if (record->last == MOVE_PASS && record->has_history && record->moves.count >= 2)
        return record->moves.moves[record->moves.count - 2];
    return record->last;
}

static void number_moves(struct board_scene *scene, const struct board_move_list *moves,
                         enum side mover)
{
    int number = 0;

    for (int i = 0; i < moves->count; i++, mover = side_other(mover)) {
        if (moves->moves[i] != MOVE_PASS) {
            scene->squares[moves->moves[i]].number = ++number;
            scene->squares[moves->moves[i]].mover = mover;
        }
    }
}

/* Nothing has checked the note, so the line ends before any move that cannot be played. */
static void mark_line(struct board_scene *scene)
{
    struct board_position position = *scene->position;
    struct board_move_list line = scene->record->analysis.pv;
    int count = 0;

    for (; count < line.count && !board_position_objection(&position, line.moves[count]); count++) {
        board_position_play(&position, line.moves[count]);
        board_scene_mark(scene, line.moves[count], MARK_LINE);
    }
    line.count = count;
    number_moves(scene, &line, scene->position->turn);
}

static void mark_score(struct board_scene *scene, int move, int score)
{
    board_scene_mark(scene, move, MARK_SCORED);
    if (move >= 0)
        scene->squares[move].score = score;
}

void board_scene_rank_scores(const struct board_scene *scene, struct board_move_scores *ranked)
{
    const enum side turn = scene->position->turn;
    struct board_move_score *items = ranked->items;

    *ranked = scene->record->scores;

    /* An insertion sort, since ties must keep their order. */
    for (size_t i = 1; i < (size_t)ranked->count; i++)
        for (size_t at = i;
             at > 0 && score_for(turn, items[at].score) > score_for(turn, items[at - 1].score);
             at--)
            swap_items(items, sizeof *items, at, at - 1);
}

static void mark_scores(struct board_scene *scene, int top)
{
    struct board_move_scores ranked;

    board_scene_rank_scores(scene, &ranked);
    for (int i = 0; i < ranked.count && (top == 0 || i < top); i++)
        mark_score(scene, ranked.items[i].move, ranked.items[i].score);
}

static bool shows_line(const struct board_record *record, const struct board_view_options *options)
{
    const struct analysis *analysis = &record->analysis;
    const bool solved = analysis->value != VALUE_ABSENT && analysis->value != VALUE_UNKNOWN;

    if (options->no_numbers)
        return false;
    return options->line ? analysis->pv.count > 0
                         : analysis->pv.count > 1 && solved && record->scores.count == 0;
}

void board_scene_build(struct board_scene *scene, const struct board_record *record,
                       const struct board_view_options *options)
{
    *scene = (struct board_scene){.record = record, .position = &record->position};
    if (board_record_outcome(record) == OUTCOME_ONGOING)
        mark_open_squares(scene);
    else
        mark_winning_lines(scene);
    for (int i = 0; i < record->choices.count; i++)
        board_scene_mark(scene, record->choices.moves[i], MARK_CHOICE);
    board_scene_mark(scene, record->analysis.best, MARK_BEST);
    board_scene_mark(scene, last_square(record), MARK_LAST);

    /* The line counts from 1 too, so the game's own numbers give way to it. */
    if (shows_line(record, options)) {
        mark_line(scene);
        return;
    }
    mark_scores(scene, options->top);
    if (record->has_history && !options->no_numbers)
        number_moves(scene, &record->moves, record->start.turn);
}

struct board_score_label board_scene_score_label(const struct board_scene *scene, int score)
{
    struct board_score_label label;

    if (board_score_win_plies(score, scene->record->analysis.in_points) >= 0)
        snprintf(label.text, sizeof label.text,
                 score_for(scene->position->turn, score) > 0 ? "win" : "loss");
    else if (abs(score) >= 1000000)
        snprintf(label.text, sizeof label.text, "%+dM", score / 1000000);
    else if (abs(score) >= 10000)
        snprintf(label.text, sizeof label.text, "%+dk", score / 1000);
    else
        snprintf(label.text, sizeof label.text, score != 0 ? "%+d" : "%d", score);
    return label;
}
