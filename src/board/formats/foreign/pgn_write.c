#include "board/formats/cells.h"
#include "board/formats/export.h"
#include "board/formats/foreign/pgn.h"
#include "board/formats/move.h"
#include "board/games/game.h"

/* So many pairs keep a line within the standard's 79 characters. */
enum { PAIRS_PER_LINE = 5 };

static void write_tag(struct output *out, const char *name, struct span value)
{
    output_format(out, "[%s \"", name);
    board_export_text(out, value, "\"\\", true);
    output_string(out, "\"]\n");
}

/* Othello players give the counts of discs. */
static void write_result(struct output *out, const struct board_record *record)
{
    static const char *const words[] = {[OUTCOME_ONGOING] = "*",
                                        [OUTCOME_X_WINS] = "1-0",
                                        [OUTCOME_O_WINS] = "0-1",
                                        [OUTCOME_DRAW] = "1/2-1/2"};
    const struct board_position *position = &record->position;

    if (position->outcome != OUTCOME_ONGOING && position->game->counts != NULL) {
        const struct disc_counts counts = position->game->counts(position);
        output_format(out, "%d-%d", counts.x, counts.o);
    } else {
        output_string(out, words[board_record_outcome(record)]);
    }
}

/* In the standard's order. Readers find the start of a game by its Event, so that is always there,
 * and so are the players. */
static void write_names(struct output *out, const struct board_record *record, struct output *text)
{
    static const enum board_game_info_kind order[] = {INFO_EVENT, INFO_PLACE, INFO_DATE, INFO_X,
                                                      INFO_O};

    for (size_t i = 0; i < COUNT(order); i++) {
        const struct board_game_info *info = &board_game_infos[order[i]];

        if (board_export_note(record, info->key, text))
            write_tag(out, info->tag, output_text(text));
        else if (order[i] != INFO_PLACE && order[i] != INFO_DATE)
            write_tag(out, info->tag, span_of("?"));
    }
}

static void write_start(struct output *out, const struct board_position *start)
{
    const struct board_game *game = start->game;

    write_tag(out, "Variant", span_of(board_variant_name(board_position_variant(start)).text));
    if (start->turn != SIDE_X || !board_position_is_start(start)) {
        output_string(out, "[SetUp \"1\"]\n[FEN \"");
        board_cells_write(out, start, '/');
        output_format(out, " %c\"]\n", board_side_letter(start->turn));
    } else if (start->width != game->usual_width || start->height != game->usual_height) {
        output_format(out, "[" PGN_SIZE_TAG " \"%dx%d\"]\n", start->width, start->height);
    }
}

static void write_moves(struct output *out, const struct board_record *record)
{
    const int first_slot = board_export_start(record)->turn == SIDE_O;
    struct board_move_list moves;

    board_export_listed_moves(record, &moves);
    for (int i = 0; i < moves.count; i++) {
        const int slot = first_slot + i;
        const bool ends_line = (slot + 1) % (2 * PAIRS_PER_LINE) == 0 && i + 1 < moves.count;

        if (slot % 2 == 0 || i == 0) {
            output_int(out, slot / 2 + 1);
            output_string(out, slot % 2 == 0 ? ". " : "... ");
        }
        board_move_write(out, &record->position, moves.moves[i]);
        output_char(out, ends_line ? '\n' : ' ');
    }
}

void board_pgn_write(struct output *out, const struct board_record *record)
{
    struct output text = output_in_memory();

    write_names(out, record, &text);
    output_string(out, "[Result \"");
    write_result(out, record);
    output_string(out, "\"]\n");
    write_start(out, board_export_start(record));
    if (board_export_other_notes(record, &text))
        write_tag(out, PGN_NOTES_TAG, output_text(&text));
    output_release(out, &text);

    output_char(out, '\n');
    write_moves(out, record);
    write_result(out, record);
    output_string(out, "\n\n");
}
