#include "board/formats/format.h"

#include "board/formats/export.h"
#include "board/games/game.h"

#define LIST_FORMAT(name) &board_format_##name,
const struct board_format *const board_formats[] = {BOARD_EACH_FORMAT(LIST_FORMAT)};

const struct board_format *board_format_named(const char *name)
{
    for (size_t i = 0; i < COUNT(board_formats); i++)
        if (strcmp(board_formats[i]->name, name) == 0)
            return board_formats[i];
    return NULL;
}

const struct board_format *board_format_starting(struct span line, const struct hints *given)
{
    for (size_t i = 0; i < COUNT(board_formats); i++)
        if (board_formats[i]->starts != NULL && board_formats[i]->starts(line, given))
            return board_formats[i];
    return NULL;
}

static bool check_game(const struct board_format *format, const struct board_game *game,
                       struct error *err)
{
    if (format->games == NULL || board_games_have(format->games, game))
        return true;
    error_format(err, 0, "-f %s holds only", format->name);
    for (const struct board_game *const *held = format->games; *held != NULL; held++)
        error_append(err, " %s,", (*held)->name);
    error_append(err, " not %s; -f sgf holds any game", game->name);
    return false;
}

static bool starts_as_usual(const struct board_record *record)
{
    const struct board_position *start = board_export_start(record);

    return start->turn == SIDE_X && board_position_is_start(start) &&
           (board_export_move_count(record) == 0 || record->moves.moves[0] != MOVE_PASS);
}

static bool has_chosen_pass(const struct board_record *record)
{
    struct board_move_list shown;

    board_export_unforced_moves(record, &shown);
    return board_move_list_has(&shown, MOVE_PASS);
}

bool board_format_write(const struct board_format *format, struct output *out,
                        const struct board_record *record, struct error *err)
{
    if (!check_game(format, record->position.game, err))
        return false;
    if (format->needs_usual_start && !starts_as_usual(record))
        return error_set(err,
                         "-f %s needs all the moves from the usual start, x first; "
                         "-f sgf holds any position",
                         format->name);
    if (format->implies_passes && has_chosen_pass(record))
        return error_set(err, "-f %s cannot hold a pass that was not forced; -f sgf can",
                         format->name);
    format->write(out, record);
    return true;
}
