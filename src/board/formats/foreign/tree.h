#ifndef BOARD_FORMATS_FOREIGN_TREE_H
#define BOARD_FORMATS_FOREIGN_TREE_H

#include "board/formats/lookahead.h"

/* The syntax that SGF and GGF share: "(;NAME[value]...)". Only the main line is kept. */

enum { TREE_VALUES_MAX = 100000, TREE_TEXT_MAX = 16 << 20 };

/* One value. A property with several gives one of these for each. */
struct property {
    char name[3]; /* Empty if it has more than two capitals. */
    size_t line;
    size_t offset, len;
};

struct board_tree {
    struct property *properties;
    size_t count;
    size_t first_line, last_line;
    bool has_variations;
    bool damaged; /* If so, `damage` says how, and `properties` are those before that place. */
    struct error damage;

    size_t capacity;
    struct output text;
    struct property current;
    size_t name_len, depth;
    bool in_value, escaped, double_byte, past_main_line, opening_branch;
};

void board_tree_init(struct board_tree *tree);
void board_tree_free(struct board_tree *tree);

/* Whether a game starts at the front of `line`, perhaps after a count, as GGF has it. */
bool board_tree_starts(struct span line);

/* Reads on in line `number`, the first for which board_tree_starts() held or a later one. Returns
 * true once the game has ended or proves to be cut short, and leaves in `line` what follows it. */
bool board_tree_feed(struct board_tree *tree, struct span *line, size_t number);

/* For when the input ends before board_tree_feed() has returned true. */
void board_tree_cut_short(struct board_tree *tree);

/* Feeds it a whole game, which starts at the next line. */
void board_tree_gather(struct board_tree *tree, struct board_lookahead *lines);

bool board_tree_has_asides(const struct board_tree *tree); /* Comments or variations. */

/* Without escapes, and with a space for each line break. It lasts as long as the tree. */
struct span board_tree_value(const struct board_tree *tree, const struct property *property);

const struct property *board_tree_find(const struct board_tree *tree,
                                       const char *name); /* Or NULL. */

/* The first value of `name`, trimmed; empty if there is none. */
struct span board_tree_text(const struct board_tree *tree, const char *name);

static inline bool property_is(const struct property *property, const char *name)
{
    return strcmp(property->name, name) == 0;
}

#endif
