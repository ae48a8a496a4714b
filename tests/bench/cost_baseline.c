/* Dijkstra's algorithm as anyone would write it first, for comparison: a binary heap and an array
 * of totals. It takes a file of equal rows of digits, and prints the least cost from the first to
 * the last. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/heap.h"

struct entry {
    int total, at;
};

static bool is_cheaper(const void *one, const void *other)
{
    return ((const struct entry *)one)->total < ((const struct entry *)other)->total;
}

static void *need(void *pointer)
{
    if (pointer == NULL) {
        perror("cost_baseline");
        exit(2);
    }
    return pointer;
}

static int least_cost(const char *text, int size)
{
    const struct heap_order order = {sizeof(struct entry), is_cheaper};
    const int width = (int)strcspn(text, "\n") + 1, steps[] = {-width, 1, width, -1};
    int *totals = need(calloc((size_t)size, sizeof *totals));
    struct entry *heap = need(calloc((size_t)size, sizeof *heap)), top = {0, 0};

    for (int at = 1; at < size; at++)
        totals[at] = INT_MAX;
    for (size_t count = 1; count > 0 && top.at != size - 2;) {
        top = heap[0];
        heap[0] = heap[--count];
        heap_sift_down(heap, count, 0, order);
        for (int i = 0; i < 4; i++) {
            const int next = top.at + steps[i];

            if (next < 0 || next >= size || text[next] == '\n' ||
                top.total + text[next] - '0' >= totals[next])
                continue;
            totals[next] = top.total + text[next] - '0';
            heap[count] = (struct entry){totals[next], next};
            heap_sift_up(heap, count++, order);
        }
    }
    free(totals);
    free(heap);
    return top.total;
}

int main(int argc, char **argv)
{
    FILE *file = need(argc == 2 ? fopen(argv[1], "rb") : NULL);

    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    char *text = need(calloc(size + 1, 1));

    rewind(file);
    if (size > 1 && fread(text, 1, size, file) == size)
        printf("%d\n", least_cost(text, (int)size));
    fclose(file);
    free(text);
    return 0;
}
