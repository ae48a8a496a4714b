#include "base/number.h"
#include "board/cli/records.h"
#include "board/formats/move.h"
#include "board/games/game.h"

const char *const *board_game_names(void)
{
#define COUNT_GAME(name) GAME_##name,
    enum { BOARD_EACH_GAME(COUNT_GAME) GAME_COUNT };
    static const char *names[GAME_COUNT + 1];

    for (int i = 0; i < GAME_COUNT; i++)
        names[i] = board_games[i]->name;
    return names;
}

static bool parse_game(const struct store *store, const char *value, struct error *err)
{
    return board_variant_parse(span_of(value), store->target, err);
}

struct option board_option_game(struct hints *hints)
{
    return (struct option){
        'g',
        "game",
        "GAME",
        "the game of input that does not name one",
        {.parse = parse_game, .target = &hints->variant, .choices = board_game_names()}};
}

static bool parse_turn(const struct store *store, const char *value, struct error *err)
{
    struct hints *hints = store->target;

    hints->has_turn = true;
    return board_side_parse(span_of(value), &hints->turn) ||
           error_set(err, "'%s' is not x or o", value);
}

struct option board_option_turn(struct hints *hints)
{
    static const char *const sides[] = {"x", "o", NULL};

    return (struct option){0,
                           "turn",
                           "SIDE",
                           "who is to move, where nothing else says",
                           {.parse = parse_turn, .target = hints, .choices = sides}};
}

static bool parse_size(const struct store *store, const char *value, struct error *err)
{
    uint64_t width, height;

    if (!number_parse_dimensions(span_of(value), &width, &height) || MIN(width, height) < 1 ||
        MAX(width, height) > BOARD_SIDE_MAX)
        return error_set(err, "'%s' is not N or WxH, from 1 to %d a side", value, BOARD_SIDE_MAX);
    *(struct board_size *)store->target = (struct board_size){(int)width, (int)height};
    return true;
}

struct option board_option_size(struct board_size *size)
{
    return (struct option){
        0, "size", "N|WxH", "the size of the board", {.parse = parse_size, .target = size}};
}

struct board_position board_start_from_operand(const char *game, struct board_size size,
                                               const struct hints *hints)
{
    struct board_position start;
    struct board_variant variant;
    struct error err;

    if (game == NULL)
        report_misuse("name a game: %s", choice_list(board_game_names()).text);
    if (!board_variant_parse(span_of(game), &variant, &err) ||
        !board_position_start(&start, variant, size.width, size.height, &err))
        report_misuse("%s", err.text);
    start.turn = hints->has_turn ? hints->turn : SIDE_X;
    return start;
}

static bool parse_format(const struct store *store, const char *value, struct error *err)
{
    int index;

    if (!choice_parse(store->choices, value, &index, err))
        return false;
    *(const struct board_format **)store->target = board_format_named(value);
    return true;
}

static struct option option_format(const struct board_format **format, bool any)
{
    static const char *names[BOARD_FORMAT_COUNT + 1];
    size_t count = 0;

    for (size_t i = 0; i < COUNT(board_formats); i++)
        if (any ? board_formats[i]->write != NULL : board_formats[i]->holds_any_record)
            names[count++] = board_formats[i]->name;
    *format = NULL;
    return (struct option){'f',
                           "format",
                           "FORMAT",
                           "how to write records",
                           {.parse = parse_format, .target = (void *)format, .choices = names}};
}

struct option board_option_format(const struct board_format **format)
{
    return option_format(format, false);
}

struct option board_option_any_format(const struct board_format **format)
{
    return option_format(format, true);
}

void board_record_write_as(struct output *out, const struct board_record *record,
                           const struct board_format *format)
{
    format = format != NULL ? format : record->format;
    (format != NULL ? format : &board_format_line)->write(out, record);
}
