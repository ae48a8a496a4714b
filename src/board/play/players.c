#include "board/play/players.h"

#include <stdio.h>

#include "base/number.h"

static const char human[] = "human";
static const char usual_picker[] = "board-pick";

static const char *player_of(const struct board_players *players, enum side side)
{
    if (players->given[side] != NULL)
        return players->given[side];
    return side == SIDE_X ? human : usual_picker;
}

bool board_players_is_person(const struct board_players *players, enum side side)
{
    return strcmp(player_of(players, side), human) == 0;
}

static bool is_usual_picker(const struct board_players *players, enum side side)
{
    return strcmp(player_of(players, side), usual_picker) == 0;
}

bool board_players_use_level(const struct board_players *players)
{
    return players->level > 0 &&
           (is_usual_picker(players, SIDE_X) || is_usual_picker(players, SIDE_O));
}

const char *board_players_command(const struct board_players *players, enum side side,
                                  struct board_level_command *room)
{
    if (players->level == 0 || !is_usual_picker(players, side))
        return player_of(players, side);
    snprintf(room->text, sizeof room->text, "%s -s level:%d", usual_picker, players->level);
    return room->text;
}

static bool resume_sides(struct board_players *players, struct span note, struct error *err)
{
    const bool both = span_is(note, "both");

    if (!both && !span_is(note, "x") && !span_is(note, "o"))
        return error_set(err, "human=%.*s is not x, o or both", SPAN_ARGS(note));
    players->given[SIDE_X] = both || span_is(note, "x") ? human : usual_picker;
    players->given[SIDE_O] = both || span_is(note, "o") ? human : usual_picker;
    return true;
}

bool board_players_resume(struct board_players *players, const struct board_record *game,
                          struct error *err)
{
    struct span note;
    uint64_t level;

    if (players->given[SIDE_X] != NULL || players->given[SIDE_O] != NULL ||
        !board_record_find_note(game, "human", &note))
        return true;
    if (!resume_sides(players, note, err))
        return false;
    if (players->level == 0 && board_record_find_note(game, "opponent_level", &note) &&
        number_parse_uint(note, &level) && level <= PLAY_LEVEL_MAX)
        players->level = (int)level;
    return true;
}

void board_players_note(const struct board_players *players, struct board_record *game)
{
    const bool x = board_players_is_person(players, SIDE_X);
    const bool o = board_players_is_person(players, SIDE_O);

    board_record_drop_note(game, "opponent_level");
    board_record_drop_note(game, "human");
    if (!x && !o)
        return;
    board_record_set_note(game, "human", span_of(x && o ? "both" : x ? "x" : "o"));
    if (board_players_use_level(players))
        board_record_set_count(game, "opponent_level", (uint64_t)players->level);
}
