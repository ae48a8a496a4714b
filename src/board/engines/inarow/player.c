#include "board/engines/inarow/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"
#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/root.h"
#include "board/games/game.h"

enum {
    LEARNED_LENGTH = 5,
    DEFAULT_NS = 200000000,
    NS_PER_NODE = 550,
    LINKS_NS = 150,
    HASH_BYTES_PER_NODE = 12,
};

struct player_state {
    struct board_engine_settings settings;
    struct inarow_network network;
    struct inarow_table table;
    struct inarow_state position;
    struct inarow_search_shared shared;
    bool score_all;
    struct inarow_root roots[]; /* One for each thread. */
};

static size_t state_bytes(unsigned threads)
{
    return sizeof(struct player_state) + threads * sizeof(struct inarow_root);
}

static void *open_player(const struct board_engine_settings *settings, struct error *err)
{
    struct player_state *player = pages_alloc(state_bytes(settings->threads));
    if (player == NULL) {
        (void)error_no_memory(err);
        return NULL;
    }
    player->settings = *settings;
    return player;
}

static void close_player(void *state)
{
    struct player_state *player = state;
    inarow_table_free(&player->table);
    pages_free(player, state_bytes(player->settings.threads));
}

static bool find_network(struct player_state *player, const struct board_position *position,
                         const struct inarow_network **network, struct error *err)
{
    const char *path = player->settings.weights_path;
    *network = NULL;
    if (position->run != LEARNED_LENGTH)
        return path == NULL ||
               error_set(err, "%s: there are no weights for %s; leave out --weights", path,
                         board_variant_name(board_position_variant(position)).text);
    if (!inarow_network_load(&player->network, path, player->settings.cpu, err))
        return false;
    *network = player->network.layout != NULL ? &player->network : NULL;
    return true;
}

/* Roughly, on a fast machine. It turns times into numbers of nodes, which are repeatable. */
static uint64_t ns_per_node(const struct player_state *player)
{
    const struct inarow_board *board = &player->position.board;
    int judge_ns = player->shared.network != NULL ? LINKS_NS : 5 * board->empties;
    int shapes_ns = board->shape_table != NULL ? 0 : 1500 * board->rules.length;
    return NS_PER_NODE + (uint64_t)judge_ns + (uint64_t)shapes_ns;
}

static uint64_t node_limit(const struct player_state *player, const struct board_request *request)
{
    if (limits_given(&request->limits))
        return request->limits.nodes > 0 ? request->limits.nodes : UINT64_MAX;
    return DEFAULT_NS / ns_per_node(player);
}

/* A short search gets a small table, which stays in the cache and costs few page faults. */
static size_t table_buckets(const struct player_state *player, const struct board_request *request)
{
    const struct limits *limits = &request->limits;
    uint64_t nodes = node_limit(player, request);
    if (limits->time_ns > 0)
        nodes =
            MIN(nodes, (uint64_t)limits->time_ns / ns_per_node(player) * player->settings.threads);
    int plies = player->position.board.empties;
    if (limits->depth > 0)
        plies = MIN(plies, limits->depth);
    nodes = MIN(nodes, (uint64_t)request->choices->count << MIN(plies + 4, 40));

    return board_table_limit(player->settings.hash_bytes, TABLE_USUAL_BYTES,
                             nodes * HASH_BYTES_PER_NODE, sizeof(struct table_bucket));
}

static void search_on_thread(void *context, unsigned thread)
{
    struct player_state *player = context;
    inarow_root_search(&player->roots[thread], &player->shared, &player->position,
                       player->score_all, thread);
}

static void copy_scores(const struct inarow_root *root, const struct board_request *request,
                        int *scores)
{
    int by_point[LINE_POINTS];
    for (int i = 0; i < root->count; i++)
        by_point[root->moves[i].move.point] = root->moves[i].score;
    for (int i = 0; i < request->choices->count; i++)
        scores[i] = score_for(request->position->turn,
                              by_point[inarow_point_of(request->choices->moves[i])]);
}

static void report_pass(struct analysis *analysis, int *scores)
{
    analysis->best = MOVE_PASS;
    analysis->depth = 0;
    analysis->has_score = analysis->has_nodes = true;
    board_move_list_add(&analysis->pv, MOVE_PASS);
    if (scores != NULL)
        scores[0] = analysis->score;
}

static bool pick(void *state, const struct board_request *request, struct analysis *analysis,
                 int *scores, struct error *err)
{
    struct player_state *player = state;
    struct inarow_search_shared *shared = &player->shared;

    shared->budget = board_budget_start(request);
    if (!find_network(player, request->position, &shared->network, err))
        return false;
    if (request->choices->moves[0] == MOVE_PASS) {
        report_pass(analysis, scores);
        return true;
    }
    inarow_state_from(&player->position, request->position);
    if (!inarow_table_begin(&player->table, table_buckets(player, request)))
        return error_set(err, "out of memory for the hash table; try a smaller --hash");

    shared->table = &player->table;
    shared->max_nodes = node_limit(player, request);
    atomic_store(&shared->nodes, 0);
    atomic_store(&shared->stop, false);
    player->score_all = scores != NULL;
    threads_run(player->settings.threads, search_on_thread, player);

    inarow_root_report(&player->roots[0], analysis);
    if (scores != NULL)
        copy_scores(&player->roots[0], request, scores);
    return true;
}

const struct player inarow_player = {BOARD_GAMES(&board_game_ttt, BOARD_GOMOKU_GAMES), open_player,
                                     pick, close_player};
