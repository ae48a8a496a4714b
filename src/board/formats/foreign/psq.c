/* The saved games of Piskvork and of the Gomocup tournament; see tesuji-games(5). */
#include "base/grid_text.h"
#include "base/number.h"
#include "board/formats/export.h"
#include "board/formats/format.h"
#include "board/games/game.h"

static const char *const name_keys[] = {"x", "o"};

static bool starts(struct span line, const struct hints *given)
{
    struct span word, size;

    (void)given;
    return span_next_word(&line, &word) && span_is_any_case(word, "Piskvorky") &&
           span_next_word(&line, &size) && ascii_is_digit(size.text[0]);
}

static bool read_header(struct board_import *import, struct span line)
{
    const struct board_variant given = import->given->variant;
    struct span word, size, rest;
    uint64_t width, height;

    span_next_word(&line, &word);
    span_split(line, ',', &size, &rest);
    size = span_trim(size);
    if (!number_parse_dimensions(size, &width, &height) || MIN(width, height) < 1 ||
        MAX(width, height) > BOARD_SIDE_MAX)
        return error_at(import->err, import->line, "'%.*s' is not a size from 1x1 to %dx%d",
                        SPAN_ARGS(size), BOARD_SIDE_MAX, BOARD_SIDE_MAX);

    const bool fits = board_games_have(board_format_psq.games, given.game);
    if (!fits && MIN(width, height) < 5)
        return error_at(import->err, import->line, "%.*s is too small for gomoku; give --game",
                        SPAN_ARGS(size));
    return board_import_begin(import, fits ? given : board_variant_of(&board_game_gomoku),
                              (int)width, (int)height);
}

static bool starts_like_move(struct span line)
{
    struct span first, rest;
    uint64_t number;

    return span_split(line, ',', &first, &rest) && number_parse_uint(span_trim(first), &number);
}

/* After the names come a code, such as "-1", and perhaps a line such as "1,Freestyle". */
static bool is_code(struct span line)
{
    struct span first, rest;
    int64_t number;

    if (!span_split(line, ',', &first, &rest))
        return number_parse_int(line, &number);
    return starts_like_move(line) && rest.len > 0 && ascii_is_letter(rest.text[0]);
}

/* Names are optional, so whatever could begin another record is not one. */
static bool is_name(struct span line)
{
    struct span rest = line, word;
    struct board_variant variant;
    struct error unknown;

    if (!span_next_word(&rest, &word) || word.text[0] == '[' || line_is_comment(word) ||
        grid_text_is_fence(word))
        return false;
    return !(rest.len > 0 && board_variant_parse(word, &variant, &unknown)) && !is_code(line) &&
           !starts_like_move(line) && board_format_starting(line, &(struct hints){0}) == NULL;
}

static bool read_move(struct board_import *import, struct span line)
{
    const struct board_position *position = &import->record->position;
    struct span across, down, time;
    uint64_t x, y;
    int64_t ms;

    span_split(line, ',', &across, &down);
    span_split(down, ',', &down, &time);
    if (!number_parse_uint(span_trim(across), &x) || !number_parse_uint(span_trim(down), &y) ||
        (time.len > 0 && !number_parse_int(span_trim(time), &ms)))
        error_format(import->err, 0, "'%.*s' is not X,Y,TIME", SPAN_ARGS(line));
    else if (x < 1 || x > (uint64_t)position->width || y < 1 || y > (uint64_t)position->height)
        error_format(import->err, 0, "'%.*s' is off the %dx%d board", SPAN_ARGS(line),
                     position->width, position->height);
    else
        return board_import_move(import, square_at((int)y - 1, (int)x - 1));
    return board_import_fail_at_move(import);
}

static bool read_psq(struct board_import *import, struct board_lookahead *lines, struct span line)
{
    bool ok = read_header(import, line), has_code = false;
    size_t names = 0;

    for (board_lookahead_drop(lines, 1); board_lookahead_peek(lines, 0, &line);
         board_lookahead_drop(lines, 1)) {
        const struct span text = span_trim(line);

        import->line = board_lookahead_number(lines, 0);
        if (text.len == 0)
            continue;
        if (has_code && board_format_offsets.starts(text, import->given))
            break;
        if (is_code(text)) {
            has_code = true;
        } else if (starts_like_move(text)) {
            if (ok && (names > 0 || has_code)) {
                error_format(import->err, 0, "a line that is not X,Y,TIME stands among the moves");
                ok = board_import_fail_at_move(import);
            }
            ok = ok && read_move(import, text);
        } else if (names < COUNT(name_keys) && !has_code && is_name(text)) {
            if (ok)
                board_import_note(import, name_keys[names], text);
            names++;
        } else {
            break;
        }
    }
    return ok && board_import_end(import);
}

/* Both or neither, since only their order says whose they are. */
static void write_names(struct output *out, const struct board_record *record)
{
    struct output text = output_in_memory(), lines = output_in_memory();
    bool usable = true;

    for (size_t i = 0; i < COUNT(name_keys) && usable; i++) {
        const size_t start = lines.len;

        board_export_note(record, name_keys[i], &text);
        board_export_text(&lines, span_trim(output_text(&text)), "", false);
        usable = is_name(span_after(output_text(&lines), MIN(start, lines.len)));
        output_char(&lines, '\n');
    }
    if (usable)
        output_append(out, &lines);
    output_release(out, &text);
    output_release(out, &lines);
}

static void write_psq(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;

    output_format(out, "Piskvorky %dx%d, %d:%d, 0\n", position->width, position->height,
                  position->width / 2 + 1, position->height / 2 + 1);
    for (int i = 0; i < board_export_move_count(record); i++) {
        const int move = record->moves.moves[i];
        if (move != MOVE_PASS)
            output_format(out, "%d,%d,0\n", square_column(move) + 1, square_row(move) + 1);
    }
    write_names(out, record);
    output_string(out, "-1\n");
}

const struct board_format board_format_psq = {
    .name = "psq",
    .starts = starts,
    .read = read_psq,
    .write = write_psq,
    .games = BOARD_GAMES(&board_game_ttt, BOARD_GOMOKU_GAMES),
    .needs_usual_start = true,
    .implies_passes = true,
};
