#include "board/formats/foreign/pgn_tags.h"

#include "base/number.h"
#include "board/formats/foreign/movetext.h"
#include "board/formats/foreign/pgn.h"
#include "board/formats/grid/caption.h"
#include "board/games/game.h"

void board_pgn_tags_init(struct board_pgn_tags *tags)
{
    *tags = (struct board_pgn_tags){.fen = output_in_memory(), .notes = output_in_memory()};
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        tags->infos[i] = output_in_memory();
}

void board_pgn_tags_free(struct board_pgn_tags *tags)
{
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        output_free(&tags->infos[i]);
    output_free(&tags->fen);
    output_free(&tags->notes);
}

bool board_pgn_tags_ok(const struct board_pgn_tags *tags)
{
    bool ok = output_ok(&tags->fen) && output_ok(&tags->notes);

    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        ok &= output_ok(&tags->infos[i]);
    return ok;
}

/* Takes [Name "value"] off the front of `rest`. The value keeps its escapes. Archives leave quotes
 * within it unescaped, so only one before the bracket ends it. */
static bool take_tag(struct span *rest, struct span *name, struct span *value)
{
    struct span text = span_trim(*rest);

    if (!span_starts_with(text, "[") || !span_split(span_after(text, 1), '"', name, &text))
        return false;
    *name = span_trim(*name);
    for (size_t len = 0; len < text.len; len += text.text[len] == '\\' ? 2 : 1) {
        if (text.text[len] != '"')
            continue;

        const struct span after = span_trim(span_after(text, len + 1));
        if (span_starts_with(after, "]")) {
            *value = (struct span){text.text, len};
            *rest = span_after(after, 1);
            return true;
        }
    }
    return false;
}

bool board_pgn_starts_tag(struct span line)
{
    struct span name, value;

    line = span_trim(line);
    return line.len > 1 && line.text[0] == '[' && ascii_is_letter(line.text[1]) &&
           span_split(line, '"', &name, &value) && !span_has(name, ',');
}

bool board_pgn_starts_event(struct span line)
{
    struct span name, value;
    return take_tag(&line, &name, &value) && span_is_any_case(name, "Event");
}

static void unescape(struct output *text, struct span value)
{
    output_clear(text);
    for (size_t at = 0; at < value.len; at++) {
        at += value.text[at] == '\\';
        output_char(text, value.text[at]);
    }
}

static void read_size(struct board_pgn_tags *tags, struct span text)
{
    uint64_t width, height;

    if (number_parse_dimensions(text, &width, &height) && MAX(width, height) <= BOARD_SIDE_MAX)
        tags->size = (struct board_size){(int)width, (int)height};
}

/* PlayOK numbers its games, 61 for gomoku, and gives the size after a comma. */
static void read_game_type(struct board_pgn_tags *tags, struct span value)
{
    struct span number, size;

    span_split(value, ',', &number, &size);
    tags->names_seats = span_is(number, "61");
    if (tags->names_seats && tags->variant.game == NULL) {
        tags->variant = board_variant_of(&board_game_gomoku);
        span_split(size, ',', &size, &value);
        read_size(tags, size);
    }
}

static bool counts_discs(struct span result)
{
    struct span x, o;
    uint64_t discs;

    return result.len > strlen("1-0") && span_split(result, '-', &x, &o) &&
           number_parse_uint(x, &discs);
}

static void read_tag(struct board_pgn_tags *tags, struct span name, struct span value)
{
    tags->has_event |= span_is_any_case(name, "Event");
    if (span_is_any_case(name, "Variant") || span_is_any_case(name, "Rule"))
        board_caption_game(value, &tags->variant);
    else if (span_is_any_case(name, "GameType"))
        read_game_type(tags, value);
    else if (span_is_any_case(name, PGN_SIZE_TAG))
        read_size(tags, value);
    else if (span_is_any_case(name, "FEN"))
        unescape(&tags->fen, value);
    else if (span_is_any_case(name, PGN_NOTES_TAG))
        unescape(&tags->notes, value);
    else if (span_is_any_case(name, "Result") && board_movetext_parse_result(value, &tags->result))
        tags->result_counts_discs = counts_discs(value);
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        if (span_is_any_case(name, board_game_infos[i].tag))
            unescape(&tags->infos[i], value);
}

void board_pgn_tags_take(struct board_pgn_tags *tags, struct span *rest)
{
    struct span name, value;

    while (take_tag(rest, &name, &value))
        read_tag(tags, name, value);
}
