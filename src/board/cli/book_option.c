#include "board/cli/book_option.h"

struct option board_option_book(struct board_book_option *option)
{
    return (struct option){0, "book", "FILE", "play from this book, as made by board-book",
                           store_string(&option->path)};
}

static enum status add_record(struct job *job, void *book)
{
    return board_book_add(book, job->record, &job->err) ? STATUS_OK : STATUS_ERROR;
}

static void put_book_first(struct board_strategy_list *list)
{
    if (list->count == STRATEGIES_MAX)
        report_misuse("--book needs a place for book among the strategies");
    memmove(list->items + 1, list->items, (size_t)list->count++ * sizeof *list->items);
    list->items[0] = (struct board_strategy_use){.strategy = &board_strategy_book};
}

enum status board_book_option_load(struct board_book_option *option,
                                   struct board_strategy_list *strategies,
                                   const struct hints *hints)
{
    const bool is_listed = board_strategy_list_has(strategies, &board_strategy_book);
    struct board_record_filter filter = {.process = add_record,
                                         .context = &option->book,
                                         .reading = {.only_choices = true, .trust_history = true}};
    struct output unused = output_in_memory();

    if (option->path == NULL && is_listed)
        report_misuse("the strategy book needs --book FILE");
    if (option->path == NULL)
        return STATUS_OK;
    if (!is_listed)
        put_book_first(strategies);
    if (hints != NULL)
        filter.reading.hints = *hints;
    strategies->book = &option->book;

    const enum status status = board_records_each_in(option->path, &filter, &unused);
    if (!board_book_finish(&option->book)) {
        report_at(option->path, 0, "out of memory");
        return STATUS_ERROR;
    }
    if (status == STATUS_OK && option->book.count == 0)
        report_at(option->path, 0,
                  "no record has choices= or best=; board-book makes a book from games");
    return status;
}
