#include "board/view/scene.h"

#include "board/games/game.h"
#include "board/games/in_a_row.h"

void board_scene_mark(struct board_scene *scene, int move, enum mark mark)
{
    if (move >= 0)
        scene->marks[move] |= (uint8_t)mark;
}

static void mark_all(struct board_scene *scene, const struct squares *squares, enum mark mark)
{
    for (int square = 0; square < SQUARE_LIMIT; square++)
        if (squares_has(squares, square))
            board_scene_mark(scene, square, mark);
}

static void mark_open_squares(struct board_scene *scene)
{
    struct squares open, closed;

    board_position_open_squares(scene->position, &open);
    if (scene->position->game->look->marks_legal) {
        mark_all(scene, &open, MARK_LEGAL);
        return;
    }
    board_position_empty_squares(scene->position, &closed);
    for (int row = 0; row < BOARD_SIDE_MAX; row++)
        closed.rows[row] &= ~open.rows[row];
    mark_all(scene, &closed, MARK_FORBIDDEN);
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

void board_scene_build(struct board_scene *scene, const struct board_record *record)
{
    int16_t number = 0;

    *scene = (struct board_scene){.position = &record->position};
    if (board_record_outcome(record) == OUTCOME_ONGOING)
        mark_open_squares(scene);
    else
        mark_winning_lines(scene);
    for (int i = 0; i < record->choices.count; i++)
        board_scene_mark(scene, record->choices.moves[i], MARK_CHOICE);
    board_scene_mark(scene, record->analysis.best, MARK_BEST);
    board_scene_mark(scene, last_square(record), MARK_LAST);
    for (int i = 0; record->has_history && i < record->moves.count; i++)
        if (record->moves.moves[i] != MOVE_PASS)
            scene->numbers[record->moves.moves[i]] = ++number;
}
