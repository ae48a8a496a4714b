/* Whatever gomoku weights are accepted, judging and ordering with them overflows nothing.
 * The input is repeated to fill a payload: its first half the embeddings, its second the heads. */
#include <stdlib.h>

#include "board/engines/inarow/network/network.h"
#include "board/engines/inarow/order.h"
#include "fuzz.h"

static void repeat(void *target, size_t bytes, const uint8_t *data, size_t size)
{
    uint8_t *to = target;
    size_t done = MIN(size, bytes);
    memcpy(to, data, done);
    for (; done < bytes; done *= 2)
        memcpy(to + done, to, MIN(done, bytes - done));
}

static void order_every_move(const struct inarow_network *network, struct inarow_state *position,
                             struct inarow_network_state *state)
{
    static struct move_order order;
    (void)inarow_network_score(network, position, state);
    order.count = inarow_state_candidates(position, order.points);
    inarow_network_rate(network, position, state, order.points, order.count, order.ratings);
    inarow_order_begin(&order, 4 * RATING_ONE);

    int given = 0, surprise = 0;
    for (struct ordered_move move; inarow_order_next(&order, true, &move); given++) {
        if (position->board.cell[move.point] != LINE_EMPTY || move.surprise < surprise)
            abort();
        surprise = move.surprise;
    }
    if (given != order.count)
        abort();
}

static void play(const struct inarow_network *network, const uint8_t *data, size_t size)
{
    static struct inarow_state position;
    struct inarow_rules rules = {5 + data[0] % 22, 5 + data[1] % 22, 5,
                                 (enum inarow_rule)(size % 3)};
    struct inarow_network_state state;

    inarow_state_init(&position, &rules);
    inarow_network_start(network, &position.board, &state);
    for (size_t i = 0; i + 1 < MIN(size, 64); i += 2) {
        int point = inarow_point(data[i] % rules.width, data[i + 1] % rules.height);
        struct inarow_state_undo undo;
        struct inarow_network_state before = state;
        if (position.board.cell[point] != LINE_EMPTY)
            continue;
        inarow_state_play(&position, point, &undo);
        inarow_network_follow(network, &position.board, &undo.board, &before, &state);
    }
    order_every_move(network, &position, &state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct inarow_model stored;
    const struct board_weights weights = {
        .payload = &stored, .payload_bytes = sizeof stored, .version = 2};
    struct inarow_model *model = NULL;
    struct error err;

    if (size < 2)
        return 0;
    repeat(stored.embedding, sizeof stored.embedding, data, size / 2);
    repeat(stored.heads, sizeof stored.heads, data + size / 2, size - size / 2);
    if (!inarow_model_read(&weights, &model, &err))
        return 0;

    struct inarow_network_layout *layout = inarow_network_lay_out(model);
    const struct inarow_network network = inarow_network_of(layout, cpu_level());
    if (layout != NULL)
        play(&network, data, size);
    inarow_network_layout_free(layout);
    free(model);
    return 0;
}
