#include "board/formats/foreign/foreign.h"

#include "board/formats/foreign/columns.h"
#include "board/formats/foreign/ggf.h"
#include "board/formats/foreign/obf.h"
#include "board/formats/foreign/offsets.h"
#include "board/formats/foreign/pgn.h"
#include "board/formats/foreign/psq.h"
#include "board/formats/foreign/sgf.h"
#include "board/formats/record_line.h"

const char *const board_notation_names[] = {"line", "grid", "moves", "obf",
                                            "sgf",  "ggf",  "psq",   NULL};

static void gather_tree(struct board_tree *tree, struct board_lookahead *lines)
{
    struct span line;

    for (; board_lookahead_peek(lines, 0, &line); board_lookahead_drop(lines, 1)) {
        if (board_tree_feed(tree, &line, board_lookahead_number(lines, 0))) {
            board_lookahead_drop_before(lines, line);
            return;
        }
    }
    board_tree_cut_short(tree);
}

static bool import_tree(struct board_import *import, struct board_lookahead *lines)
{
    struct board_tree tree;

    board_tree_init(&tree);
    gather_tree(&tree, lines);

    const bool ok =
        board_ggf_claims(&tree) ? board_ggf_import(import, &tree) : board_sgf_import(import, &tree);
    board_tree_free(&tree);
    return ok;
}

bool board_foreign_starts(struct span line, const struct hints *given)
{
    return board_tree_starts(line) || board_psq_starts(line) || board_pgn_starts(line) ||
           board_obf_starts(line) || board_offsets_starts(line) ||
           board_columns_starts(line, given);
}

bool board_foreign_read(struct board_import *import, struct board_lookahead *lines,
                        struct span line)
{
    import->line = board_lookahead_number(lines, 0);
    if (board_columns_starts(line, import->given)) {
        const bool ok = board_columns_import(import, line);
        board_lookahead_drop(lines, 1);
        return ok;
    }
    if (board_tree_starts(line))
        return import_tree(import, lines);
    if (board_psq_starts(line))
        return board_psq_import(import, lines, line);
    if (board_pgn_starts(line))
        return board_pgn_import(import, lines, line);

    const bool ok = board_obf_starts(line) ? board_obf_import(import, line)
                                           : board_offsets_import(import, line);
    board_lookahead_drop(lines, 1);
    return ok;
}

bool board_notation_write(struct output *out, const struct board_record *record,
                          enum board_notation notation, struct error *err)
{
    switch (notation) {
    case NOTATION_MOVES:
        return board_pgn_write_bare(out, record, err);
    case NOTATION_OBF:
        return board_obf_write(out, record, err);
    case NOTATION_SGF:
        board_sgf_write(out, record);
        return true;
    case NOTATION_GGF:
        return board_ggf_write(out, record, err);
    case NOTATION_PSQ:
        return board_psq_write(out, record, err);
    case NOTATION_AS_READ:
        board_record_write(out, record, record->layout);
        return true;
    default:
        board_record_write(out, record, notation == NOTATION_GRID ? LAYOUT_GRID : LAYOUT_LINE);
        return true;
    }
}
