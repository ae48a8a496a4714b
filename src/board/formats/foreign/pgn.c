#include "board/formats/foreign/pgn.h"

#include "base/number.h"
#include "board/formats/foreign/export.h"
#include "board/formats/foreign/movetext.h"
#include "board/formats/grid/caption.h"
#include "board/formats/move.h"
#include "board/games/game.h"

struct pgn {
    struct board_movetext text;
    struct output infos[GAME_INFO_COUNT];
    bool tagged, has_event, has_moves, after_gap;
    bool result_counts_discs, ends_input;
    struct board_variant variant; /* Its game is NULL unless a tag names one. */
    size_t last_line;
};

/* Takes [Name "value"] off the front of `rest`. The value keeps its escapes. */
static bool take_tag(struct span *rest, struct span *name, struct span *value)
{
    struct span text = span_trim(*rest);
    size_t len = 0;

    if (!span_starts_with(text, "[") || !span_split(span_after(text, 1), '"', name, &text))
        return false;
    *name = span_trim(*name);
    while (len < text.len && text.text[len] != '"')
        len += text.text[len] == '\\' ? 2 : 1;
    if (len >= text.len)
        return false;
    *value = (struct span){text.text, len};
    text = span_trim(span_after(text, len + 1));
    if (!span_starts_with(text, "]"))
        return false;
    *rest = span_after(text, 1);
    return true;
}

static bool starts_tag(struct span line)
{
    struct span name, value;

    line = span_trim(line);
    return line.len > 1 && line.text[0] == '[' && ascii_is_letter(line.text[1]) &&
           span_split(line, '"', &name, &value);
}

static bool starts_event(struct span line)
{
    struct span name, value;
    return take_tag(&line, &name, &value) && span_is_any_case(name, "Event");
}

bool board_pgn_starts(struct span line)
{
    return starts_tag(line) || board_movetext_starts(line);
}

static void note_damage(struct pgn *pgn, const char *cause)
{
    if (!pgn->text.damaged)
        error_format(&pgn->text.damage, pgn->last_line, "%s", cause);
    pgn->text.damaged = true;
}

static void read_tag(struct pgn *pgn, struct span name, struct span value)
{
    pgn->has_event |= span_is_any_case(name, "Event");
    if (span_is_any_case(name, "FEN"))
        note_damage(pgn, "a start given as FEN cannot be read; GGF and SGF hold any start");
    if (span_is_any_case(name, "Variant") || span_is_any_case(name, "Rule"))
        board_caption_game(value, &pgn->variant);
    if (span_is_any_case(name, "Result") && board_movetext_parse_result(value, &pgn->text.result))
        pgn->result_counts_discs = value.len > strlen("1-0") && !span_has(value, '/');
    for (size_t i = 0; i < GAME_INFO_COUNT; i++) {
        if (!span_is_any_case(name, board_game_infos[i].tag))
            continue;
        output_clear(&pgn->infos[i]);
        for (size_t at = 0; at < value.len; at++) {
            at += value.text[at] == '\\';
            output_char(&pgn->infos[i], value.text[at]);
        }
    }
}

static void feed(struct pgn *pgn, struct span line, size_t number)
{
    struct span name, value;

    pgn->after_gap = span_trim(line).len == 0;
    if (pgn->after_gap)
        return;
    pgn->last_line = number;
    if (!pgn->has_moves) {
        pgn->tagged |= starts_tag(line);
        while (take_tag(&line, &name, &value))
            read_tag(pgn, name, value);
        if (span_starts_with(span_trim(line), "[")) {
            note_damage(pgn, "a tag must be [Name \"value\"]");
            return;
        }
    }
    pgn->has_moves |= span_trim(line).len > 0;
    board_movetext_feed(&pgn->text, line, number);
}

static bool is_within_aside(const struct pgn *pgn)
{
    return pgn->text.in_comment || pgn->text.branch_depth > 0;
}

static bool starts_aside_or_result(struct span line)
{
    struct span word;
    enum outcome result;

    return span_next_word(&line, &word) && (span_has(span_of("{;$#%"), word.text[0]) ||
                                            board_movetext_parse_result(word, &result) ||
                                            (word.text[0] == '(' && !span_starts_with(word, "(;")));
}

/* Nothing marks the end of most games but the start of something else. */
static bool continues(const struct pgn *pgn, struct span line)
{
    const int number = board_movetext_number(line);
    const bool has_begun = pgn->text.count > 0 || pgn->text.damaged;

    if (starts_event(line))
        return !pgn->has_moves && !pgn->has_event;
    if (span_trim(line).len == 0 || is_within_aside(pgn) || starts_aside_or_result(line))
        return true;
    if (!pgn->has_moves)
        return span_starts_with(span_trim(line), "[") || number > 0 || board_movetext_starts(line);
    if (number > 0)
        return number > 1 || !has_begun || span_starts_with(span_trim(line), "1..");
    if (pgn->after_gap && has_begun)
        return false;
    if (pgn->text.last_number > 0 && board_movetext_leading_moves(line) > 2)
        return false;
    return span_is_any_case(span_trim(line), "pass") ||
           (board_movetext_starts(line) && !board_movetext_repeats(&pgn->text, line));
}

static void gather(struct pgn *pgn, struct board_lookahead *lines, struct span line)
{
    do {
        feed(pgn, line, board_lookahead_number(lines, 0));
        board_lookahead_drop(lines, 1);
        if ((!pgn->tagged && pgn->text.last_number == 0) || pgn->text.has_result)
            break;
        pgn->ends_input = !board_lookahead_peek(lines, 0, &line);
    } while (!pgn->ends_input && continues(pgn, line));
    if (is_within_aside(pgn))
        note_damage(pgn, "the game is cut short within a comment or a branch");
}

static bool lies_beyond_othello(const char *move)
{
    uint64_t row;
    return number_parse_uint(span_of(move + 1), &row) && (row > 8 || ascii_lower(move[0]) > 'h');
}

/* Othello has four first moves. Gomoku starts in the centre, or else needs the larger board. */
static const struct board_game *guess_game(const struct board_movetext *text)
{
    static const char *const openings[] = {"d3", "c4", "f5", "e6"};

    if (text->count == 0)
        return NULL;
    for (size_t i = 0; i < COUNT(openings); i++)
        if (span_is_any_case(span_of(text->moves[0].text), openings[i]))
            return &board_game_othello;
    for (int i = 0; i < text->count; i++)
        if (lies_beyond_othello(text->moves[i].text))
            return &board_game_gomoku;
    return span_is_any_case(span_of(text->moves[0].text), "h8") ? &board_game_gomoku : NULL;
}

static bool play_moves(struct board_import *import, const struct board_movetext *text)
{
    for (int i = 0; i < text->count; i++) {
        int move;

        import->line = text->moves[i].line;
        if (!board_import_parse_move(&import->record->position, span_of(text->moves[i].text), &move,
                                     import->err))
            return board_import_fail_at_move(import);
        if (!board_import_move(import, move))
            return false;
    }
    return true;
}

static bool play_guessed(struct board_import *import, const struct board_movetext *text)
{
    const struct board_game *game = guess_game(text);

    if (game == NULL) {
        import->moves_read = text->count;
        return text->damaged ? board_import_damaged(import, &text->damage)
                             : error_at(import->err, import->line,
                                        "cannot tell which game these moves are of; give --game");
    }
    if (board_import_begin(import, board_variant_of(game), 0, 0) && play_moves(import, text))
        return true;

    const struct error cause = *import->err;
    return error_at(import->err, cause.line,
                    "%s (read as %s; see --game, and --size of board-convert)", cause.text,
                    game->name);
}

static bool play_known(struct board_import *import, struct board_variant variant,
                       const struct board_movetext *text)
{
    const struct hints *given = import->given;

    if (!board_import_begin(import, variant, 0, 0))
        return false;
    import->record->position.turn = given->has_turn ? given->turn : SIDE_X;
    return board_import_set_up(import) && play_moves(import, text);
}

/* Archives hold games that were given up, with a count of discs and nothing to mark their end. At
 * the end of input, such a game is more likely what is left of a longer one. */
static bool check_ending(struct board_import *import, const struct pgn *pgn)
{
    const struct board_movetext *text = &pgn->text;

    if (text->has_result || import->record->position.outcome != OUTCOME_ONGOING)
        return true;
    if (text->awaits_move) {
        error_format(import->err, 0, "the game is cut short after the number of this move");
        return board_import_fail_at_move(import);
    }
    if (!pgn->result_counts_discs)
        return true;
    if (pgn->ends_input) {
        error_format(import->err, 0,
                     "the game is cut short; if it was given up, write its result after the moves");
        return board_import_fail_at_move(import);
    }
    error_format(import->err, 0,
                 "move %d is missing: the game is cut short, or was given up; its Result is kept",
                 import->moves_read + 1);
    board_import_warn(import);
    return true;
}

static bool interpret(struct board_import *import, const struct pgn *pgn)
{
    const struct board_movetext *text = &pgn->text;
    const struct board_variant given = import->given->variant;
    const struct board_variant variant = given.game != NULL ? given : pgn->variant;

    if (!(variant.game != NULL ? play_known(import, variant, text) : play_guessed(import, text)))
        return false;
    if (text->damaged)
        return board_import_damaged(import, &text->damage);
    import->line = pgn->last_line;
    if (!check_ending(import, pgn))
        return false;
    board_import_result(import, text->result);
    for (size_t i = 0; i < GAME_INFO_COUNT; i++) {
        if (!output_ok(&pgn->infos[i]))
            return error_no_memory(import->err);
        board_import_note(import, board_game_infos[i].key, span_trim(output_text(&pgn->infos[i])));
    }
    return board_import_end(import);
}

bool board_pgn_import(struct board_import *import, struct board_lookahead *lines, struct span line)
{
    struct pgn pgn = {.tagged = false};

    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        pgn.infos[i] = output_in_memory();
    gather(&pgn, lines, line);

    const bool ok = interpret(import, &pgn);
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        output_free(&pgn.infos[i]);
    return ok;
}

bool board_pgn_write_bare(struct output *out, const struct board_record *record, struct error *err)
{
    if (!board_export_check_whole_game(record, "moves", err))
        return false;
    for (int i = 0; i < board_export_move_count(record); i++) {
        if (record->moves.moves[i] != MOVE_PASS)
            board_move_write(out, &record->position, record->moves.moves[i]);
        else if (i + 1 == record->moves.count) /* No later move implies it. */
            output_string(out, "pa");
    }
    output_char(out, '\n');
    return true;
}
