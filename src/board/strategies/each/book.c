#include "board/strategies/book.h"

#include "board/strategies/step.h"

static bool keep_known(struct board_step *step, struct error *err)
{
    if (step->book == NULL)
        return error_set(err, "the strategy book needs --book FILE");
    board_book_find(step->book, step->request.position, step->request.choices, &step->kept);
    return true;
}

const struct board_strategy board_strategy_book = {
    .name = "book",
    .is_final = true,
    .step = keep_known,
};
