#include "board/engines/inarow/network/network.h"

#include <string.h>

#include "base/memory.h"
#include "board/engines/inarow/network/simd.h"
#include "board/engines/weights_file.h"

struct inarow_network_layout {
    struct embedding table[WINDOW_COUNT];
    struct inarow_network_head heads[HEAD_KINDS];
};

static void lay_out_table(struct embedding *table, const struct inarow_model *model)
{
    uint32_t swapped[WINDOW_HALVES];
    for (uint32_t half = 0; half < WINDOW_HALVES; half++)
        swapped[half] = inarow_model_swap_half(half);

    for (uint32_t behind = 0; behind < WINDOW_HALVES; behind++) {
        for (uint32_t ahead = 0; ahead < WINDOW_HALVES; ahead++) {
            int8_t *features = table[window_join(behind, ahead)].features;
            uint32_t for_x = inarow_model_embedding_index(behind, ahead);
            uint32_t for_o = inarow_model_embedding_index(swapped[behind], swapped[ahead]);
            memcpy(features, model->embedding[for_x], CHANNELS);
            memcpy(features + CHANNELS, model->embedding[for_o], CHANNELS);
        }
    }
}

static void lay_out_head(struct inarow_network_head *head, const struct inarow_model_head *stored)
{
    head->stored = *stored;
    for (int view = 0; view < 2; view++) {
        for (int in = 0; in < CHANNELS; in++) {
            for (int out = 0; out < CHANNELS; out++) {
                head->hidden[view].weights[in / 2][out][in % 2] = stored->hidden[view][in][out];
                head->query[view].weights[in / 2][out][in % 2] = stored->query[view][in][out];
            }
        }
    }

    int centre = inarow_point(OFFSET_REACH, OFFSET_REACH);
    for (int row = 0; row <= 2 * OFFSET_REACH; row++) {
        for (int point = inarow_point(0, row); point <= inarow_point(2 * OFFSET_REACH, row);
             point++) {
            int kind = inarow_model_offset_kind(point, centre);
            head->offset[0][LINE_POINTS + point - centre] = stored->offset[0][kind];
            head->offset[1][LINE_POINTS + point - centre] = stored->offset[1][kind];
        }
    }
}

struct inarow_network_layout *inarow_network_lay_out(const struct inarow_model *model)
{
    struct inarow_network_layout *layout = pages_alloc_huge(sizeof *layout);
    if (layout == NULL)
        return NULL;
    lay_out_table(layout->table, model);
    for (int kind = 0; kind < HEAD_KINDS; kind++)
        lay_out_head(&layout->heads[kind], &model->heads[kind].head);
    return layout;
}

void inarow_network_layout_free(struct inarow_network_layout *layout)
{
    pages_free(layout, sizeof *layout);
}

struct inarow_network inarow_network_of(const struct inarow_network_layout *layout,
                                        enum cpu_level level)
{
    return (struct inarow_network){layout, inarow_network_simd_for(level)};
}

static const char hand_set; /* Its address stands for a file with no network. */

static const void *prepare(const struct board_weights *weights, struct error *err)
{
    struct inarow_model *model = NULL;
    if (!inarow_model_read(weights, &model, err))
        return NULL;
    if (model == NULL)
        return &hand_set;

    struct inarow_network_layout *layout = inarow_network_lay_out(model);
    if (layout == NULL)
        (void)error_no_memory(err);
    free(model);
    return layout;
}

bool inarow_network_load(struct inarow_network *network, const char *path, enum cpu_level level,
                         struct error *err)
{
    static const struct board_weights_kind kind = {"gomoku", prepare};
    const void *loaded = board_weights_load(&kind, path, err);
    *network = inarow_network_of(loaded != &hand_set ? loaded : NULL, level);
    return loaded != NULL;
}

void inarow_network_start(const struct inarow_network *network, const struct inarow_board *board,
                          struct inarow_network_state *state)
{
    memset(state, 0, sizeof *state);
    for (int point = 0; point < LINE_POINTS; point++)
        if (board->cell[point] == LINE_EMPTY)
            inarow_pool_add_point(network->layout->table, board->window[point], 1, state->pool);
}

void inarow_network_follow(const struct inarow_network *network, const struct inarow_board *board,
                           const struct inarow_undo *move,
                           const struct inarow_network_state *before,
                           struct inarow_network_state *after)
{
    network->kernels->follow(network->layout->table, board, move, before->pool, after->pool);
}

int inarow_network_score(const struct inarow_network *network, const struct inarow_state *position,
                         struct inarow_network_state *state)
{
    network->kernels->find_links(&position->board, state->links);
    return network->kernels->score(&network->layout->heads[inarow_model_head_for(position)],
                                   position, state);
}

void inarow_network_rate(const struct inarow_network *network, const struct inarow_state *position,
                         const struct inarow_network_state *state, const uint16_t *points,
                         int count, int32_t *ratings)
{
    network->kernels->rate(network->layout->table,
                           &network->layout->heads[inarow_model_head_for(position)], position,
                           state, points, count, ratings);
}
