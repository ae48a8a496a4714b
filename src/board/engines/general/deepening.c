#include "board/engines/general/deepening.h"

#include <stdlib.h>

#include "board/games/game.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    FIRST_SLOTS = 1 << 12,
    POINTS_DEPTH_MIN = 3, /* Nearer the leaves, the game's own ordering costs more than it saves. */
};

enum bound { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = BOUND_LOWER | BOUND_UPPER };

struct general_entry {
    uint64_t key;
    int32_t value;
    int16_t move;
    uint8_t depth; /* Deeper searches count as this deep, which only makes them less useful. */
    uint8_t bound; /* A free slot has no bound. */
};

static bool resize_table(struct general_search *search, size_t slots)
{
    if (!board_table_reserve(&search->table, slots, search->slots, sizeof *search->entries))
        return false;
    search->entries = search->table.buckets;
    search->slots = slots;
    return true;
}

bool board_general_begin(struct general_search *search, const struct board_request *request,
                         size_t hash_bytes, struct error *err)
{
    *search = (struct general_search){
        .position = *request->position,
        .budget = board_budget_start(request),
        .slots_max =
            board_table_limit(hash_bytes, TABLE_USUAL_BYTES, UINT64_MAX, sizeof *search->entries),
    };
    return resize_table(search, FIRST_SLOTS) || error_no_memory(err);
}

void board_general_end(struct general_search *search)
{
    board_table_release(&search->table);
}

/* Slots come in pairs: one for the deepest search, and one for the latest. */
static struct general_entry *pair_of(const struct general_search *search, uint64_t key)
{
    return &search->entries[key & (search->slots - 2)];
}

/* One with no bound if the position is not known. */
static struct general_entry recall(const struct general_search *search, uint64_t key)
{
    const struct general_entry *pair = pair_of(search, key);

    for (int i = 0; i < 2; i++)
        if (pair[i].key == key && pair[i].bound != 0)
            return pair[i];
    return (struct general_entry){.move = MOVE_NONE};
}

/* Without the memory, the search goes on in the table that it has. */
static void grow_table(struct general_search *search)
{
    const size_t slots = search->slots;

    if (resize_table(search, 2 * slots))
        memcpy(search->entries + slots, search->entries, slots * sizeof *search->entries);
    else
        search->slots_max = slots;
}

static void count_node(struct general_search *search)
{
    if (++search->nodes % NODES_BETWEEN_CHECKS != 0)
        return;
    if (search->nodes > 2 * search->slots && 2 * search->slots <= search->slots_max)
        grow_table(search);
    search->stopped |= search->may_stop && board_budget_spent(&search->budget, search->nodes);
}

/* For the side that made the last move. */
static int final_value(const struct board_position *position, int empties)
{
    const enum side mover = side_other(position->turn);
    int margin = empties;

    if (position->outcome == OUTCOME_DRAW)
        return 0;
    if (position->game->counts != NULL) {
        const struct disc_counts counts = position->game->counts(position);
        margin = abs(counts.x - counts.o);
    }
    return position->outcome == outcome_win_for(mover) ? GENERAL_WON + margin
                                                       : -GENERAL_WON - margin;
}

static int winning_move(struct board_position *position, const struct board_move_list *moves)
{
    const enum outcome win = outcome_win_for(position->turn);

    for (int i = 0; i < moves->count; i++) {
        const struct undo undo = board_position_play(position, moves->moves[i]);
        const bool wins = position->outcome == win;

        board_position_undo(position, undo);
        if (wins)
            return moves->moves[i];
    }
    return MOVE_NONE;
}

static void order_moves(const struct general_search *search, struct board_move_list *moves,
                        int first, int depth)
{
    const struct board_position *position = &search->position;
    int64_t ranks[SQUARE_LIMIT];

    for (int i = 0; i < moves->count && moves->count > 1; i++) {
        const int16_t move = moves->moves[i];
        int64_t rank = move == first ? INT64_MAX : search->history[position->turn][move];
        int at = i;

        if (move != first && depth >= POINTS_DEPTH_MIN)
            rank += position->game->move_points(position, move) * (INT64_C(1) << 32);
        for (; at > 0 && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            moves->moves[at] = moves->moves[at - 1];
        }
        ranks[at] = rank;
        moves->moves[at] = move;
    }
}

static int negamax(struct general_search *search, int empties, int depth, int alpha, int beta);

static int try_move(struct general_search *search, int move, int empties, int depth, int alpha,
                    int beta)
{
    struct board_position *position = &search->position;
    const struct undo undo = board_position_play(position, move);
    const int stones = move != MOVE_PASS;
    int value = 0;

    count_node(search);
    if (position->outcome != OUTCOME_ONGOING)
        value = final_value(position, empties - stones);
    else if (depth > stones)
        value = -negamax(search, empties - stones, depth - stones, -beta, -alpha);
    else if (search->estimates)
        value = -position->game->leaf_points(position);
    board_position_undo(position, undo);
    return value;
}

static bool settles(const struct general_entry *entry, int depth, int alpha, int beta)
{
    return entry->depth >= depth &&
           (entry->bound == BOUND_EXACT || (entry->bound == BOUND_LOWER && entry->value >= beta) ||
            (entry->bound == BOUND_UPPER && entry->value <= alpha));
}

static void remember(struct general_search *search, uint64_t key, int move, int depth, int value,
                     enum bound bound)
{
    struct general_entry *pair = pair_of(search, key);

    if (search->stopped)
        return;
    pair[pair[0].key != key && pair[0].depth > depth] = (struct general_entry){
        key, value, (int16_t)move, (uint8_t)MIN(depth, UINT8_MAX), (uint8_t)bound};
    if (bound == BOUND_LOWER && move != MOVE_PASS)
        search->history[search->position.turn][move] += (uint32_t)depth;
}

static int negamax(struct general_search *search, int empties, int depth, int alpha, int beta)
{
    struct board_position *position = &search->position;
    const uint64_t key = board_position_hash(position);
    const struct general_entry entry = recall(search, key);
    int best = -GENERAL_INFINITE, best_move = MOVE_NONE;
    struct board_move_list moves;

    if (settles(&entry, depth, alpha, beta))
        return entry.value;
    board_position_moves(position, &moves);
    if (position->game->counts == NULL) {
        const int soonest = GENERAL_WON + empties - 1, win = winning_move(position, &moves);

        if (win != MOVE_NONE) {
            remember(search, key, win, 1, soonest, BOUND_EXACT);
            return soonest;
        }
        if (alpha >= soonest - 1)
            return soonest - 1;
    }
    order_moves(search, &moves, entry.move, depth);
    for (int i = 0; i < moves.count && best < beta && !search->stopped; i++) {
        const int move = moves.moves[i], floor = MAX(alpha, best);
        const bool scouts = i > 0 && beta > floor + 1 && depth > 1;
        int value = try_move(search, move, empties, depth, floor, scouts ? floor + 1 : beta);

        if (scouts && value > floor && value < beta)
            value = try_move(search, move, empties, depth, floor, beta);
        if (value > best) {
            best = value;
            best_move = move;
        }
    }
    remember(search, key, best_move, depth, best,
             best >= beta    ? BOUND_LOWER
             : best <= alpha ? BOUND_UPPER
                             : BOUND_EXACT);
    return best;
}

int board_general_try(struct general_search *search, int move, int depth, int alpha, int beta)
{
    const int empties = board_position_empty_count(&search->position);

    return try_move(search, move, empties, MIN(depth, empties), alpha, beta);
}

void board_general_line(const struct general_search *search, int move, int depth,
                        struct board_move_list *line)
{
    struct board_position position = search->position;

    line->count = 0;
    while (depth > 0 && move != MOVE_NONE && board_position_objection(&position, move) == NULL) {
        board_move_list_add(line, move);
        board_position_play(&position, move);
        depth -= move != MOVE_PASS;
        move = recall(search, board_position_hash(&position)).move;
    }
}

/* The first move that is worth `value`, or else the likeliest. */
static int move_worth(struct general_search *search, int depth, int value)
{
    struct board_move_list moves;

    board_position_moves(&search->position, &moves);
    order_moves(search, &moves, recall(search, board_position_hash(&search->position)).move, depth);
    for (int i = 0; i < moves.count; i++)
        if (board_general_try(search, moves.moves[i], depth, value - 1, value) >= value)
            return moves.moves[i];
    return moves.moves[0];
}

static int stones_to_end(const struct board_position *position, int value)
{
    const int empties = board_position_empty_count(position);

    return position->game->counts == NULL && value != 0 ? empties - (abs(value) - GENERAL_WON)
                                                        : empties;
}

void board_general_proved_line(struct general_search *search, int move, int value,
                               struct board_move_list *line)
{
    struct board_position *position = &search->position;
    const struct board_position start = *position;

    line->count = 0;
    do {
        board_move_list_add(line, move);
        board_position_play(position, move);
        value = -value;
        if (position->outcome == OUTCOME_ONGOING)
            move = move_worth(search, stones_to_end(position, value), value);
    } while (position->outcome == OUTCOME_ONGOING && !search->stopped);
    *position = start;
}
