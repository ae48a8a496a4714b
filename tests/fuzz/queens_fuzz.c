/* Every board that is read is sound, and a small one's completion passes the check. */
#include "fuzz.h"
#include "queens/attacks.h"
#include "queens/formats/read.h"
#include "queens/place/complete.h"

enum { SMALL = 10 };

static void complete(const struct queens_board *board)
{
    struct random random = random_from(0, 0);
    uint32_t placement[SMALL];
    struct error err;

    if (queens_complete(board, &random, placement, &err) != QUEENS_YES)
        return;
    for (uint32_t row = 0; row < board->size; row++) {
        uint32_t given = queens_in_row(board, row);
        require((given == NO_QUEEN || given == placement[row]) &&
                !queens_blocked(board, row, placement[row]));
    }
    require(queens_check(&(struct queens_board){.size = board->size, .queens = placement}, &err) ==
            QUEENS_YES);
}

static bool take_board(void *context, const struct queens_board *board, size_t line)
{
    struct error err;

    (void)context;
    require(line > 0 && board->size > 0 && board->size <= QUEENS_MAX_SIZE);
    if (board->queens != NULL) {
        for (uint32_t row = 0; row < board->size; row++)
            require(board->queens[row] < board->size || board->queens[row] == NO_QUEEN);
        require(queens_check(board, &err) != QUEENS_FAILED);
    }
    if (board->size <= SMALL)
        complete(board);
    return true;
}

static void take_fault(void *context, const struct error *err)
{
    (void)context;
    require(err->line > 0 && err->text[0] != '\0');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input in = input_from_memory((struct span){(const char *)data, size});
    struct error err;

    queens_read(&in, &(struct queens_sink){take_board, take_fault, NULL, size % 2 == 1});
    input_close(&in, &err);
    return 0;
}
