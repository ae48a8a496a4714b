#ifndef MAZE_DRAWN_WALLS_CANDIDATE_H
#define MAZE_DRAWN_WALLS_CANDIDATE_H

#include "maze/drawn/drawing.h"

enum { MAZE_CANDIDATES_MAX = 3, MAZE_DOORS = 2 };

/* What is measured of a symbol that may be the wall. evidence.c says what it is worth. */
struct maze_wall_candidate {
    size_t squares;      /* With those of its family. */
    double share;        /* Of all squares. */
    double share_within; /* Of those inside the border. */
    double size;    /* Of the maze, from 0 to 1: a small one falls into any pattern by chance. */
    size_t gaps;    /* In its border, each of any width. Marks make none. */
    unsigned sides; /* Of the border, that it makes. */
    unsigned commoner_symbols;
    int looks;
    uint8_t symbol;
    bool has_posts;

    /* What a search of the maze with such walls finds. */
    bool is_searched;
    bool frees_given_ends; /* The options or the file give ends, and they are floor. */
    bool is_joined;
    bool buries_end;       /* One lies in the border, with no floor beside it. */
    enum maze_source ends; /* Where those that were tried came from. */
    size_t steps;          /* Between them, or MAZE_NO_STEPS. */
    double largest_region; /* As a share of the floor. */
};

/* Lists the commonest symbols that are no marks, with all but the search. Returns how many. */
size_t maze_list_candidates(const struct maze_drawing *drawing,
                            struct maze_wall_candidate candidates[MAZE_CANDIDATES_MAX]);

bool maze_search_candidates(const struct maze *maze, const struct maze_hints *hints,
                            struct maze_wall_candidate *candidates, size_t count,
                            struct error *err);

/* Whether `symbol` is of the family of `wall`, as the pieces of line drawing are. */
bool maze_goes_with(const struct maze_drawing *drawing, unsigned wall, unsigned symbol);

/* Counts the symbols of the ring that lies `depth` squares in, and returns its length. */
size_t maze_count_ring(const struct maze_drawing *drawing, size_t depth,
                       size_t counts[MAZE_SYMBOLS]);

#endif
