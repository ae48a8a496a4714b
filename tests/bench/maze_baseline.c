/* The solver that anyone would write first, for comparison: breadth-first search with a queue and
 * an array of parents. It takes a file of equal rows of `#` and blanks, with a closed border. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *need(void *pointer)
{
    if (pointer == NULL) {
        perror("maze_baseline");
        exit(2);
    }
    return pointer;
}

static int offset_of(char *text, char c)
{
    return (int)((char *)need(strchr(text, c)) - text);
}

static void solve(char *text, size_t size)
{
    const int width = offset_of(text, '\n') + 1, steps[] = {-width, 1, width, -1};
    const int start = offset_of(text, 'S'), goal = offset_of(text, 'G');
    int *queue = need(malloc(size * sizeof *queue)),
        *parents = need(malloc(size * sizeof *parents));

    memset(parents, -1, size * sizeof *parents);
    queue[0] = parents[start] = start;
    for (size_t head = 0, tail = 1; head < tail && parents[goal] < 0; head++) {
        for (int i = 0; i < 4; i++) {
            const int next = queue[head] + steps[i];

            if (text[next] != '#' && parents[next] < 0) {
                parents[next] = queue[head];
                queue[tail++] = next;
            }
        }
    }
    for (int at = parents[goal]; at >= 0 && at != start; at = parents[at])
        text[at] = 'o';
    free(queue);
    free(parents);
}

int main(int argc, char **argv)
{
    FILE *file = need(argc == 2 ? fopen(argv[1], "rb") : NULL);

    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    char *text = need(calloc(size + 1, 1));

    rewind(file);
    if (fread(text, 1, size, file) == size) {
        solve(text, size);
        fwrite(text, 1, size, stdout);
    }
    fclose(file);
    free(text);
    return 0;
}
