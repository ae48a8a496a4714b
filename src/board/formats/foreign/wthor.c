/* WTHOR, the French Othello federation's binary database of games; see tesuji-games(5). */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "board/formats/format.h"
#include "board/games/game.h"

/* Offsets in the header that all its files have. Numbers are little-endian. */
enum {
    AT_CENTURY = 0,
    AT_MONTH = 2,
    AT_DAY = 3,
    AT_GAME_COUNT = 4,
    AT_NAME_COUNT = 8,
    AT_YEAR = 10,
    AT_SIDE = 12,
    AT_IS_PROBLEMS = 13,
    HEADER_BYTES = 16,
};

/* Offsets in a game. */
enum { AT_EVENT = 0, AT_BLACK = 2, AT_WHITE = 4, AT_DISCS = 6, AT_MOVES = 8, GAME_BYTES = 68 };

enum { SIDE = 8, PLAYER_NAME_BYTES = 20, EVENT_NAME_BYTES = 26, NAMES_MAX = 1 << 16 };

struct names {
    struct output file; /* Empty if there is none. */
    size_t name_bytes;
};

struct wthor {
    struct input *in;
    uint32_t count, done;
    char year[8];
    struct names players, events;
};

static const uint8_t *buffered(const struct input *in)
{
    return (const uint8_t *)input_buffered(in).text;
}

static uint32_t number_at(const uint8_t *bytes, int size)
{
    uint32_t number = 0;

    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

/* The format has no magic number. It starts with the day on which the file was made, and no text
 * starts with such a century. Programs that export games may leave that day as zeros. */
static bool starts(struct input *in)
{
    if (!input_need(in, 1))
        return false;

    const int century = buffered(in)[AT_CENTURY];
    if ((century != 0 && (century < 19 || century > 21)) || !input_need(in, HEADER_BYTES))
        return false;

    const uint8_t *header = buffered(in);
    const uint32_t count = number_at(header + AT_GAME_COUNT, 4);
    return header[AT_MONTH] <= 12 && header[AT_DAY] <= 31 && header[AT_SIDE] <= 10 &&
           (century != 0 || (count > 0 && number_at(header + AT_NAME_COUNT, 2) == 0));
}

/* Reads the first of the two spellings that lies beside the games. Neither need be there. */
static bool load_names(struct names *names, const char *games_path, const char *upper,
                       const char *lower, struct error *err)
{
    const char *const spellings[] = {upper, lower}, *slash = strrchr(games_path, '/');
    const int directory_len = slash != NULL ? (int)(slash + 1 - games_path) : 0;
    char path[PATH_MAX];
    struct input in;

    for (size_t i = 0; i < COUNT(spellings); i++) {
        snprintf(path, sizeof path, "%.*s%s", directory_len, games_path, spellings[i]);
        if (access(path, F_OK) != 0)
            continue;

        bool ok = input_open(&in, path, err);
        if (ok) {
            in.encoding = INPUT_BYTES;
            input_need(&in, HEADER_BYTES + NAMES_MAX * names->name_bytes);
            output_span(&names->file, input_buffered(&in));
            ok = input_close(&in, err) && (output_ok(&names->file) || error_no_memory(err));
        }
        if (!ok)
            error_prefix(err, "%s: ", path);
        return ok;
    }
    return true;
}

static void close_file(void *context)
{
    struct wthor *file = context;

    output_free(&file->players.file);
    output_free(&file->events.file);
    free(file);
}

static bool check_header(const uint8_t *header, struct error *err)
{
    if (number_at(header + AT_GAME_COUNT, 4) == 0 && number_at(header + AT_NAME_COUNT, 2) > 0)
        return error_set(err, "this WTHOR file holds only names; give the .wtb files beside it");
    if (header[AT_IS_PROBLEMS] == 1)
        return error_set(err, "this WTHOR file holds problems, which cannot be read");
    return header[AT_SIDE] == 0 || header[AT_SIDE] == SIDE ||
           error_set(err, "this WTHOR file is for a board of %d a side, not 8", header[AT_SIDE]);
}

static void *open_file(struct input *in, struct error *err)
{
    const uint8_t *header = buffered(in);

    if (!check_header(header, err))
        return NULL;

    struct wthor *file = malloc(sizeof *file);
    if (file == NULL) {
        error_format(err, 0, "out of memory");
        return NULL;
    }
    *file = (struct wthor){.in = in,
                           .count = number_at(header + AT_GAME_COUNT, 4),
                           .players = {output_in_memory(), PLAYER_NAME_BYTES},
                           .events = {output_in_memory(), EVENT_NAME_BYTES}};
    if (number_at(header + AT_YEAR, 2) > 0)
        snprintf(file->year, sizeof file->year, "%hu", (uint16_t)number_at(header + AT_YEAR, 2));
    input_take(in, HEADER_BYTES);
    if (strcmp(in->name, "-") == 0 ||
        (load_names(&file->players, in->name, "WTH.JOU", "wth.jou", err) &&
         load_names(&file->events, in->name, "WTH.TRN", "wth.trn", err)))
        return file;
    close_file(file);
    return NULL;
}

static bool has_more(const void *context)
{
    const struct wthor *file = context;
    return file->done < file->count;
}

/* A number past the end has no name: the list may be older than the games. */
static void note_name(struct board_import *import, const char *key, const struct names *names,
                      const uint8_t *number)
{
    const size_t at = HEADER_BYTES + number_at(number, 2) * names->name_bytes;

    if (at + names->name_bytes > names->file.len)
        return;

    const char *text = names->file.data + at;
    const struct span name = span_trim((struct span){text, strnlen(text, names->name_bytes)});
    if (!span_is(name, "???"))
        board_import_note(import, key, name);
}

/* Each is 10 * row + column, from 1. Zeros fill the rest. */
static bool play_moves(struct board_import *import, const uint8_t *game)
{
    for (int at = AT_MOVES; at < GAME_BYTES && game[at] != 0; at++) {
        const int row = game[at] / 10 - 1, column = game[at] % 10 - 1;

        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) {
            error_format(import->err, 0, "%d is not a square", game[at]);
            return board_import_fail_at_move(import);
        }
        if (!board_import_move(import, square_at(row, column)))
            return false;
    }
    return true;
}

static bool read_game(void *context, struct board_import *import)
{
    struct wthor *file = context;
    const uint32_t number = ++file->done;
    const int half = SIDE * SIDE / 2;

    if (!input_need(file->in, GAME_BYTES)) {
        input_take(file->in, input_buffered(file->in).len);
        file->done = file->count;
        return error_set(import->err, "game %u of %u: the file is cut short", number, file->count);
    }

    const uint8_t *game = buffered(file->in);
    input_take(file->in, GAME_BYTES);
    if (!board_import_begin(import, board_variant_of(&board_game_othello), SIDE, SIDE) ||
        !play_moves(import, game)) {
        error_prefix(import->err, "game %u: ", number);
        return false;
    }
    board_import_result(import, board_import_outcome_of(game[AT_DISCS] - half));
    note_name(import, "x", &file->players, game + AT_BLACK);
    note_name(import, "o", &file->players, game + AT_WHITE);
    note_name(import, "event", &file->events, game + AT_EVENT);
    board_import_note(import, "date", span_of(file->year));
    return board_import_end(import);
}

const struct board_format board_format_wthor = {
    .name = "wthor",
    .binary =
        &(const struct board_binary_reader){starts, open_file, has_more, read_game, close_file},
};
