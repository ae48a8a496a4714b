#include "board/review/book_maker.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "board/games/symmetry.h"

#define NO_MOVE KEY_INDEX_NONE

/* A mean result, from 0 to 1, that is this close to the best counts as equal to it. The last digits
 * keep rounding from deciding a tie. */
static const double result_margin = 0.05 + 1e-12;

/* Squares here are those of the position's least form. */
struct book_move {
    uint32_t sibling;
    uint32_t reply; /* The first move of the next position, if this move was first to reach it. */
    uint32_t games[3]; /* By outcome, from OUTCOME_X_WINS. */
    int16_t least;     /* Among the moves that are alike in a symmetric position. */
    int16_t played;    /* The first of them that came up. */
};

struct book_start {
    struct board_position position;
    uint32_t first_move;
};

/* A position with a Zobrist key of its stones under each symmetry. The least names it. */
struct keyed_position {
    struct board_position position;
    const struct book_keys *stone_keys;
    int symmetries;
    uint64_t keys[SYMMETRIES_MAX];
};

/* What a stone adds to each of those keys, on boards of one size. */
struct book_keys {
    int width, height, symmetries;
    uint64_t of[2][SQUARE_LIMIT][SYMMETRIES_MAX];
};

static void fit_keys(struct book_keys *keys, const struct board_position *position)
{
    const int symmetries = board_symmetry_count(position);

    if (keys->width == position->width && keys->height == position->height &&
        keys->symmetries == symmetries)
        return;
    keys->width = position->width;
    keys->height = position->height;
    keys->symmetries = symmetries;
    for (int row = 0; row < position->height; row++) {
        for (int column = 0; column < position->width; column++) {
            for (int i = 0; i < symmetries; i++) {
                const int square = square_at(row, column);
                const uint64_t image = (uint64_t)board_symmetry_move(position, i, square);

                keys->of[SIDE_X][square][i] = hash_mix(2 * image + 1);
                keys->of[SIDE_O][square][i] = hash_mix(2 * image + 2);
            }
        }
    }
}

static void toggle(struct keyed_position *restrict keyed, const struct squares other[2])
{
    const struct board_position *position = &keyed->position;

    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        for (int row = 0; row < position->height; row++) {
            uint32_t changed = position->stones[side].rows[row] ^ other[side].rows[row];

            for (; changed != 0; changed &= changed - 1) {
                const uint64_t *keys =
                    keyed->stone_keys->of[side][square_at(row, __builtin_ctz(changed))];

                for (int i = 0; i < SYMMETRIES_MAX; i++)
                    keyed->keys[i] ^= keys[i];
            }
        }
    }
}

static struct keyed_position keyed_from(struct book_keys *stone_keys,
                                        const struct board_position *position)
{
    static const struct squares none[2];
    struct keyed_position keyed = {*position, stone_keys, board_symmetry_count(position), {0}};

    fit_keys(stone_keys, position);
    for (int i = 0; i < keyed.symmetries; i++)
        keyed.keys[i] = board_position_rules_hash(position);
    toggle(&keyed, none);
    return keyed;
}

static void play(struct keyed_position *keyed, int move)
{
    const struct board_position before = keyed->position;

    board_position_play(&keyed->position, move);
    toggle(keyed, before.stones);
}

static int least_symmetry(const struct keyed_position *keyed)
{
    int least = 0;

    for (int i = 1; i < keyed->symmetries; i++)
        least = keyed->keys[i] < keyed->keys[least] ? i : least;
    return least;
}

static struct book_move move_of(const struct keyed_position *keyed, int symmetry, int move)
{
    const int played = board_symmetry_move(&keyed->position, symmetry, move);
    int least = played;

    for (int i = symmetry + 1; i < keyed->symmetries; i++)
        if (keyed->keys[i] == keyed->keys[symmetry])
            least = MIN(least, board_symmetry_move(&keyed->position, i, move));
    return (struct book_move){NO_MOVE, NO_MOVE, {0}, (int16_t)least, (int16_t)played};
}

/* So that adding the game can fail only in the index. */
static bool make_room(struct board_book_maker *maker, size_t plies)
{
    struct book_move *moves = array_reserve(maker->moves, &maker->move_capacity,
                                            maker->move_count + plies + 1, sizeof *moves);
    if (moves == NULL)
        return false;
    maker->moves = moves;

    struct book_start *starts = array_reserve(maker->starts, &maker->start_capacity,
                                              maker->start_count + 1, sizeof *starts);
    if (starts == NULL)
        return false;
    maker->starts = starts;
    if (maker->stone_keys == NULL)
        maker->stone_keys = calloc(1, sizeof *maker->stone_keys);
    return maker->stone_keys != NULL && maker->move_count + plies < NO_MOVE;
}

static struct book_move *find_or_add(struct board_book_maker *maker, uint32_t *link,
                                     struct book_move move)
{
    while (*link != NO_MOVE && maker->moves[*link].least != move.least)
        link = &maker->moves[*link].sibling;
    if (*link == NO_MOVE) {
        *link = (uint32_t)maker->move_count++;
        maker->moves[*link] = move;
    }
    return &maker->moves[*link];
}

bool board_book_maker_add(struct board_book_maker *maker, const struct board_record *game,
                          struct error *err)
{
    const int plies = MIN(maker->plies, game->moves.count);
    struct book_move *last = NULL;

    if (!make_room(maker, (size_t)plies))
        return error_no_memory(err);

    struct keyed_position keyed = keyed_from(maker->stone_keys, &game->start);
    for (int ply = 0; ply < plies; ply++) {
        const int symmetry = least_symmetry(&keyed), move = game->moves.moves[ply];
        uint32_t *first = key_index_slot(&maker->first_move_of,
                                         hash_mix(keyed.keys[symmetry] + keyed.position.turn));
        if (first == NULL)
            return error_no_memory(err);
        if (*first == NO_MOVE && last != NULL)
            last->reply = (uint32_t)maker->move_count;
        else if (*first == NO_MOVE)
            maker->starts[maker->start_count++] =
                (struct book_start){game->start, (uint32_t)maker->move_count};
        last = find_or_add(maker, first, move_of(&keyed, symmetry, move));
        last->games[board_record_outcome(game) - OUTCOME_X_WINS]++;
        play(&keyed, move);
    }
    return true;
}

struct walk {
    const struct board_book_maker *maker;
    struct board_record record;
    bool (*write)(const struct board_record *record, void *context);
    void *context;
};

static uint64_t games_with(const struct book_move *move, enum outcome outcome)
{
    return move->games[outcome - OUTCOME_X_WINS];
}

static uint64_t games_of(const struct book_move *move)
{
    return (uint64_t)move->games[0] + move->games[1] + move->games[2];
}

/* For the mover; below 0 if the move was played too seldom. */
static double mean_result(const struct walk *walk, const struct book_move *move)
{
    const uint64_t half_points = 2 * games_with(move, outcome_win_for(walk->record.position.turn)) +
                                 games_with(move, OUTCOME_DRAW);

    return games_of(move) < walk->maker->least_games
               ? -1
               : (double)half_points / (double)(2 * games_of(move));
}

static void note_choices(struct walk *walk, uint32_t first, int turn_back)
{
    const struct book_move *moves = walk->maker->moves;
    struct board_record *record = &walk->record;
    double highest = 0;

    for (uint32_t at = first; at != NO_MOVE; at = moves[at].sibling)
        highest = MAX(highest, mean_result(walk, &moves[at]));
    record->choices.count = 0;
    for (uint32_t at = first; at != NO_MOVE; at = moves[at].sibling)
        if (mean_result(walk, &moves[at]) >= highest - result_margin)
            board_move_list_add(&record->choices, board_symmetry_move(&record->position, turn_back,
                                                                      moves[at].played));
    board_move_list_sort(&record->choices);
}

static void note_counts(struct walk *walk, uint32_t first)
{
    const struct book_move *moves = walk->maker->moves;
    struct board_record *record = &walk->record;
    uint64_t x_wins = 0, draws = 0, o_wins = 0;

    for (uint32_t at = first; at != NO_MOVE; at = moves[at].sibling) {
        x_wins += games_with(&moves[at], OUTCOME_X_WINS);
        draws += games_with(&moves[at], OUTCOME_DRAW);
        o_wins += games_with(&moves[at], OUTCOME_O_WINS);
    }
    output_clear(&record->extra);
    board_record_set_count(record, "games", x_wins + draws + o_wins);
    board_record_set_count(record, "xwins", x_wins);
    board_record_set_count(record, "draws", draws);
    board_record_set_count(record, "owins", o_wins);
}

static bool visit(struct walk *walk, const struct keyed_position *keyed, uint32_t first)
{
    const struct book_move *moves = walk->maker->moves;
    const int turn_back = board_symmetry_inverse(least_symmetry(keyed));
    struct board_record *record = &walk->record;

    record->position = keyed->position;
    note_choices(walk, first, turn_back);
    note_counts(walk, first);

    bool going = walk->write(record, walk->context);
    for (uint32_t at = first; going && at != NO_MOVE; at = moves[at].sibling) {
        if (moves[at].reply == NO_MOVE)
            continue;

        struct keyed_position after = *keyed;
        record->last = board_symmetry_move(&keyed->position, turn_back, moves[at].played);
        play(&after, record->last);
        board_move_list_add(&record->moves, record->last);
        going = visit(walk, &after, moves[at].reply);
        record->moves.count--;
    }
    return going;
}

void board_book_maker_each(const struct board_book_maker *maker,
                           bool (*write)(const struct board_record *record, void *context),
                           void *context)
{
    struct walk walk = {.maker = maker, .write = write, .context = context};
    bool going = true;

    board_record_init(&walk.record);
    for (size_t i = 0; going && i < maker->start_count; i++) {
        const struct keyed_position keyed =
            keyed_from(maker->stone_keys, &maker->starts[i].position);

        board_record_reset(&walk.record, &keyed.position);
        board_record_keep_history(&walk.record);
        going = visit(&walk, &keyed, maker->starts[i].first_move);
    }
    board_record_free(&walk.record);
}

void board_book_maker_free(struct board_book_maker *maker)
{
    key_index_free(&maker->first_move_of);
    free(maker->moves);
    free(maker->starts);
    free(maker->stone_keys);
}
