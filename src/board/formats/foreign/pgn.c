#include "board/formats/foreign/pgn.h"

#include "base/number.h"
#include "board/formats/cells.h"
#include "board/formats/foreign/movetext.h"
#include "board/formats/foreign/pgn_tags.h"
#include "board/formats/move.h"
#include "board/games/game.h"

struct pgn {
    struct board_pgn_tags tags;
    struct board_movetext text;
    bool tagged, has_moves, after_gap, ends_input;
    size_t last_line;
};

static void note_damage(struct pgn *pgn, const char *cause)
{
    if (!pgn->text.damaged)
        error_format(&pgn->text.damage, pgn->last_line, "%s", cause);
    pgn->text.damaged = true;
}

static void feed(struct pgn *pgn, struct span line, size_t number)
{
    pgn->after_gap = span_trim(line).len == 0;
    if (pgn->after_gap)
        return;
    pgn->last_line = number;
    if (!pgn->has_moves) {
        pgn->tagged |= board_pgn_starts_tag(line);
        board_pgn_tags_take(&pgn->tags, &line);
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

    if (board_pgn_starts_event(line))
        return !pgn->has_moves && !pgn->tags.has_event;
    if (span_starts_with(line, "{\"") && !is_within_aside(pgn)) /* JSON, and no comment. */
        return false;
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
    return text->has_swap || span_is_any_case(span_of(text->moves[0].text), "h8")
               ? &board_game_gomoku
               : NULL;
}

/* "black resigns" has the colour in the place of a swap. A side that must pass has no move to give
 * up, so a bare "resign" is the other's. */
static void resign(struct board_import *import, const struct listed_move *word)
{
    const struct board_position *position = &import->record->position;
    const struct span before = span_of(word[-1].text);
    enum side loser =
        board_position_must_pass(position) ? side_other(position->turn) : position->turn;

    if (span_is_any_case(span_of(word->text), "resigns"))
        board_side_parse(before, &loser);
    board_import_resign(import, loser);
}

static bool play_moves(struct board_import *import, const struct board_movetext *text)
{
    for (const struct listed_move *listed = text->moves; listed < text->moves + text->count;
         listed++) {
        const struct span word = span_of(listed->text);
        int move;

        import->line = listed->line;
        if (ascii_lower(word.text[0]) == 'r' && !ascii_is_digit(word.text[1]))
            resign(import, listed);
        else if (board_movetext_is_swap(word) || (text->has_swap && span_is(word, "--")))
            continue; /* PlayOK fills the slot after a swap, so that the seats take turns. */
        else if (!board_import_parse_move(&import->record->position, word, &move, import->err))
            return board_import_fail_at_move(import);
        else if (!board_import_move(import, move))
            return false;
    }
    return true;
}

static bool play_guessed(struct board_import *import, const struct board_movetext *text,
                         struct board_size size)
{
    const struct board_game *game = guess_game(text);

    if (game == NULL) {
        import->moves_read = text->count;
        return text->damaged ? board_import_damaged(import, &text->damage)
                             : error_at(import->err, import->line,
                                        "cannot tell which game these moves are of; give --game");
    }
    if (board_import_begin(import, board_variant_of(game), size.width, size.height) &&
        play_moves(import, text))
        return true;

    const struct error cause = *import->err;
    return error_at(import->err, cause.line,
                    "%s (read as %s; see --game, and --size of board-convert)", cause.text,
                    game->name);
}

static bool read_fen(struct board_import *import, struct board_variant variant, struct span fen)
{
    struct board_position start;
    struct span rows, side;
    enum side turn;

    if (variant.game == NULL || !span_next_word(&fen, &rows) || !span_next_word(&fen, &side) ||
        !board_side_parse(side, &turn) ||
        !board_cells_parse(&start, variant, rows, turn, import->err))
        return error_at(import->err, import->line,
                        "a FEN tag must be the rows and the side to move as in a record, "
                        "with a Variant tag or --game");
    board_record_reset(import->record, &start);
    return true;
}

static bool play_all(struct board_import *import, const struct pgn *pgn)
{
    const struct hints *given = import->given;
    const struct board_pgn_tags *tags = &pgn->tags;
    const struct board_variant variant =
        given->variant.game != NULL ? given->variant : tags->variant;

    if (tags->fen.len > 0)
        return read_fen(import, variant, output_text(&tags->fen)) && play_moves(import, &pgn->text);
    if (variant.game == NULL)
        return play_guessed(import, &pgn->text, tags->size);
    if (!board_import_begin(import, variant, tags->size.width, tags->size.height))
        return false;
    import->record->position.turn = given->has_turn ? given->turn : SIDE_X;
    return board_import_set_up(import) && play_moves(import, &pgn->text);
}

/* Archives hold games that were given up, with a count of discs and nothing to mark their end. At
 * the end of input, such a game is more likely what is left of a longer one. */
static bool check_ending(struct board_import *import, const struct pgn *pgn)
{
    const struct board_movetext *text = &pgn->text;

    if (text->has_result || board_record_outcome(import->record) != OUTCOME_ONGOING)
        return true;
    if (text->awaits_move) {
        error_format(import->err, 0, "the game is cut short after the number of this move");
        return board_import_fail_at_move(import);
    }
    if (!pgn->tags.result_counts_discs) {
        if (pgn->tagged && pgn->ends_input)
            board_import_warn(import, "the game may be cut short: it is not over, "
                                      "and no result such as * follows its moves");
        return true;
    }
    if (pgn->ends_input) {
        error_format(import->err, 0,
                     "the game is cut short; if it was given up, write its result after the moves");
        return board_import_fail_at_move(import);
    }
    board_import_warn(
        import, "move %d is missing: the game is cut short, or was given up; its Result is kept",
        import->moves_read + 1);
    return true;
}

/* PlayOK's tags and results name the seats, which fill the slots in turn. After a swap, the seat
 * called Black may have the white stones. */
static bool seats_are_crossed(const struct board_movetext *text)
{
    bool crossed = false;
    enum side colour;

    for (int slot = 0, stones = 0; slot < text->count; slot++) {
        const struct span word = span_of(text->moves[slot].text);
        const bool resigns = slot + 1 < text->count &&
                             span_is_any_case(span_of(text->moves[slot + 1].text), "resigns");

        if (ascii_is_digit(word.text[1]))
            crossed = slot % 2 != stones++ % 2;
        else if (board_side_parse(word, &colour) && !resigns)
            crossed = (slot % 2 == 0) != (colour == SIDE_X);
    }
    return text->has_swap && crossed;
}

static enum outcome stated_result(const struct pgn *pgn, bool crossed)
{
    const enum outcome result = pgn->text.has_result ? pgn->text.result : pgn->tags.result;

    if (!crossed || (result != OUTCOME_X_WINS && result != OUTCOME_O_WINS))
        return result;
    return result == OUTCOME_X_WINS ? OUTCOME_O_WINS : OUTCOME_X_WINS;
}

static bool read_notes(struct board_import *import, const struct board_pgn_tags *tags, bool crossed)
{
    for (size_t i = 0; i < GAME_INFO_COUNT; i++) {
        const size_t tag = crossed && i <= INFO_O ? INFO_O - i : i;
        board_import_note(import, board_game_infos[i].key,
                          span_trim(output_text(&tags->infos[tag])));
    }
    if (tags->notes.len == 0 || board_import_other_notes(import, output_text(&tags->notes)))
        return board_import_end(import);
    error_prefix(import->err, PGN_NOTES_TAG ": ");
    return board_import_fail(import);
}

static bool interpret(struct board_import *import, const struct pgn *pgn)
{
    const struct board_movetext *text = &pgn->text;

    import->drops_asides = text->has_asides;
    import->is_lone_move = !pgn->tagged && text->last_number == 0 && text->count == 1 &&
                           !text->damaged && !text->has_result;
    if (!board_pgn_tags_ok(&pgn->tags))
        return error_no_memory(import->err);
    if (!play_all(import, pgn))
        return false;
    if (text->damaged)
        return board_import_damaged(import, &text->damage);
    import->line = pgn->last_line;
    if (!check_ending(import, pgn))
        return false;

    const bool crossed = pgn->tags.names_seats && seats_are_crossed(text);
    board_import_result(import, stated_result(pgn, crossed));
    return read_notes(import, &pgn->tags, crossed);
}

bool board_pgn_read(struct board_import *import, struct board_lookahead *lines, struct span line)
{
    struct pgn pgn = {.tagged = false};

    board_pgn_tags_init(&pgn.tags);
    gather(&pgn, lines, line);

    const bool ok = interpret(import, &pgn);
    board_pgn_tags_free(&pgn.tags);
    return ok;
}

static bool starts(struct span line, const struct hints *given)
{
    (void)given;
    return board_pgn_starts_tag(line);
}

const struct board_format board_format_pgn = {
    .name = "pgn",
    .starts = starts,
    .read = board_pgn_read,
    .write = board_pgn_write,
};
