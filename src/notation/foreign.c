#include "notation/foreign.h"

#include "notation/ggf.h"
#include "notation/line.h"
#include "notation/obf.h"
#include "notation/offsets.h"
#include "notation/pgn.h"
#include "notation/psq.h"
#include "notation/sgf.h"

const char *const notation_names[] = {"line", "grid", "moves", "obf", "sgf", "ggf", "psq", NULL};

static void gather_tree(struct tree *tree, struct lines *lines)
{
    struct span line;

    for (; lines_peek(lines, 0, &line); lines_drop(lines, 1)) {
        if (tree_feed(tree, &line, lines_number(lines, 0))) {
            lines_drop_before(lines, line);
            return;
        }
    }
    tree_cut_short(tree);
}

static bool import_tree(struct import *import, struct lines *lines)
{
    struct tree tree;

    tree_init(&tree);
    gather_tree(&tree, lines);

    const bool ok = ggf_claims(&tree) ? ggf_import(import, &tree) : sgf_import(import, &tree);
    tree_free(&tree);
    return ok;
}

bool foreign_starts(struct span line)
{
    return tree_starts(line) || psq_starts(line) || pgn_starts(line) || obf_starts(line) ||
           offsets_starts(line);
}

bool foreign_read(struct import *import, struct lines *lines, struct span line)
{
    import->line = lines_number(lines, 0);
    if (tree_starts(line))
        return import_tree(import, lines);
    if (psq_starts(line))
        return psq_import(import, lines, line);
    if (pgn_starts(line))
        return pgn_import(import, lines, line);

    const bool ok = obf_starts(line) ? obf_import(import, line) : offsets_import(import, line);
    lines_drop(lines, 1);
    return ok;
}

bool notation_write(struct output *out, const struct record *record, enum notation notation,
                    struct error *err)
{
    switch (notation) {
    case NOTATION_MOVES:
        return pgn_write_bare(out, record, err);
    case NOTATION_OBF:
        return obf_write(out, record, err);
    case NOTATION_SGF:
        sgf_write(out, record);
        return true;
    case NOTATION_GGF:
        return ggf_write(out, record, err);
    case NOTATION_PSQ:
        return psq_write(out, record, err);
    case NOTATION_AS_READ:
        record_write(out, record, record->layout);
        return true;
    default:
        record_write(out, record, notation == NOTATION_GRID ? LAYOUT_GRID : LAYOUT_LINE);
        return true;
    }
}
