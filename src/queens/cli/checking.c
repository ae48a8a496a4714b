#include "queens/cli/checking.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "cli/files.h"
#include "queens/attacks.h"
#include "queens/formats/read.h"

struct run {
    uint64_t wanted, count;
    uint64_t *hashes; /* Of the right placements, up to the number wanted. */
    size_t hash_count, capacity;
    const char *file;
    size_t line, on_line; /* Where the last placement began, and how many did there. */
    enum status status;
};

static void report_fault(void *context, const struct error *err)
{
    struct run *run = context;

    run->status = report_error(run->file, err);
}

static enum queens_outcome remember(struct run *run, const struct queens_board *board,
                                    struct error *err)
{
    uint64_t *hashes =
        array_reserve(run->hashes, &run->capacity, run->hash_count + 1, sizeof *hashes);
    uint64_t hash = board->size;

    if (hashes == NULL)
        return queens_no_memory(err);
    for (uint32_t row = 0; row < board->size; row++)
        hash = hash_mix(hash + board->queens[row] + 1);
    run->hashes = hashes;
    hashes[run->hash_count++] = hash;
    return QUEENS_YES;
}

static bool check(void *context, const struct queens_board *board, size_t line)
{
    struct run *run = context;
    struct error err;
    enum queens_outcome outcome = queens_check(board, &err);

    run->on_line = line == run->line ? run->on_line + 1 : 1;
    run->line = line;
    if (run->count++ < run->wanted && outcome == QUEENS_YES)
        outcome = remember(run, board, &err);
    if (outcome == QUEENS_YES)
        return true;
    if (run->on_line > 1)
        error_prefix(&err, "placement %zu: ", run->on_line);
    report_at(run->file, line, "%s", err.text);
    run->status = status_worst(run->status, outcome == QUEENS_NO ? STATUS_NO_ANSWER : STATUS_ERROR);
    return true;
}

static enum status check_input(struct input *in, void *context)
{
    struct run *run = context;
    const uint64_t before = run->count;

    run->file = in->name;
    run->line = 0;
    run->status = STATUS_OK;
    queens_read(in, &(struct queens_sink){check, report_fault, run, true});
    if (run->count == before && run->status == STATUS_OK && input_ok(in) && run->wanted == 0)
        report_at(in->name, 0, "there is no placement to check; -n N demands N");
    return run->status;
}

static int compare_hashes(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;

    return (a > b) - (a < b);
}

static void warn_of_repeats(const struct run *run)
{
    size_t different = 1;

    if (run->hash_count == 0)
        return;
    qsort(run->hashes, run->hash_count, sizeof *run->hashes, compare_hashes);
    for (size_t i = 1; i < run->hash_count; i++)
        different += run->hashes[i] != run->hashes[i - 1];
    if (different < run->hash_count)
        report("placements are repeated: the number of different ones is %zu", different);
}

enum status queens_check_files(char *const *paths, uint64_t wanted, struct output *out)
{
    struct run run = {.wanted = wanted};
    enum status status = files_each(paths, out, check_input, &run);

    if (wanted > 0 && run.count != wanted) {
        report("the number of placements is %" PRIu64 ", not %" PRIu64, run.count, wanted);
        status = status_worst(status, STATUS_NO_ANSWER);
    } else {
        warn_of_repeats(&run);
    }
    free(run.hashes);
    return status;
}
