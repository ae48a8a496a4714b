/* Writes the tables of patterns.h and network.h. Stored weights depend on these shapes and on
 * their order, so a change here needs a new version of the Othello weights. */
#include "board/engines/othello/patterns.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each shape's squares, lowest digit first. */
static const char *const shapes_8x8[] = {
    "a1b1c1a2b2c2a3b3c3",   /* A corner. */
    "b2a1b1c1d1e1f1g1h1g2", /* An edge with its X squares. */
    "a1c1d1c2d2e2f2e1f1h1", /* The middle of an edge with its corners. */
    "a5a4a3a2a1b2b1c1d1e1", /* Both edges from a corner. */
    "a2b2c2d2e2f2g2h2",     "a3b3c3d3e3f3g3h3", "a4b4c4d4e4f4g4h4",
    "a1b2c3d4e5f6g7h8",     "b1c2d3e4f5g6h7",   "c1d2e3f4g5h6",
    "d1e2f3g4h5",           "e1f2g3h4",         NULL,
};

static const char *const shapes_6x6[] = {
    "a1b1c1a2b2c2a3b3c3", "a1b1c1d1e1f1b2c2d2e2", "a4a3a2a1b2c3b1c1d1",
    "a1b1c1d1a2b2c2d2",   "b2c2d2b3c3d3b4c4d4",   "a2b2c2d2e2f2",
    "a3b3c3d3e3f3",       "a1b2c3d4e5f6",         "b1c2d3e4f5",
    "c1d2e3f4",           "b1a2c1b2a3",           NULL,
};

/* The network reads each of these in all eight images. */
static const char *const network_shapes[OTHELLO_DISC_INPUTS] = {
    "a1b1c1d1e1f1g1h1", "a2b2c2d2e2f2g2h2", "a3b3c3d3e3f3g3h3", "a4b4c4d4e4f4g4h4",
    "a1b2c3d4e5f6g7h8", "b1c2d3e4f5g6h7",   "a1b1c1d1a2b2c2d2", "a1b1c1a2b2c2a3b3c3",
};

struct pattern {
    int length;
    int square[OTHELLO_PATTERN_SQUARES];
};

static struct pattern read_pattern(const char *names, int size, int symmetry)
{
    int margin = (8 - size) / 2;
    struct pattern pattern = {0};
    for (; *names != '\0'; names += 2) {
        int square = (names[1] - '1' + margin) * 8 + names[0] - 'a' + margin;
        pattern.square[pattern.length++] = othello_turn_square(square, symmetry);
    }
    return pattern;
}

static uint64_t squares_of(const struct pattern *pattern)
{
    uint64_t squares = 0;
    for (int digit = 0; digit < pattern->length; digit++)
        squares |= othello_bit(pattern->square[digit]);
    return squares;
}

static int power_of_3(int exponent)
{
    int power = 1;
    while (exponent-- > 0)
        power *= 3;
    return power;
}

static uint16_t row_sum(const struct pattern *pattern, int row, int discs)
{
    int sum = 0;
    for (int digit = 0; digit < pattern->length; digit++)
        if (pattern->square[digit] / 8 == row && (discs >> pattern->square[digit] % 8 & 1))
            sum += power_of_3(digit);
    return (uint16_t)sum;
}

static void add_pattern(struct othello_patterns *all, int feature, const struct pattern *pattern)
{
    assert(feature < OTHELLO_PATTERNS);
    all->first_slot[feature] = all->slots;
    for (int digit = 0; digit < pattern->length; digit++) {
        int square = pattern->square[digit];
        all->quad_square[digit / 4][feature][digit % 4] = (uint8_t)square;
        all->quad_power[digit / 4][feature][digit % 4] = (uint8_t)power_of_3(digit % 4);
    }
    for (int row = 0; row < 8; row++)
        for (int discs = 0; discs < 256; discs++)
            all->row_sum[row][discs][feature] = row_sum(pattern, row, discs);
}

/* `image` covers the same squares as `pattern`. */
static void set_mirror(struct othello_shape *shape, const struct pattern *pattern,
                       const struct pattern *image)
{
    for (int from = 0; from < pattern->length; from++)
        for (int to = 0; to < pattern->length; to++)
            if (from != to && image->square[from] == pattern->square[to])
                shape->mirror[from] = (uint8_t)to;
}

/* Adds each distinct image of a shape as a feature, and returns the next free feature. */
static int add_shape(struct othello_patterns *all, int feature, const char *names, int size)
{
    struct pattern pattern = read_pattern(names, size, 0);
    struct othello_shape *shape = &all->shapes[all->shape_count++];
    *shape = (struct othello_shape){.first_slot = all->slots, .length = (uint8_t)pattern.length};
    for (uint8_t digit = 0; digit < shape->length; digit++)
        shape->mirror[digit] = digit;

    uint64_t covered[OTHELLO_SYMMETRIES];
    for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++) {
        struct pattern image = read_pattern(names, size, symmetry);
        covered[symmetry] = squares_of(&image);
        int first = 0;
        while (covered[first] != covered[symmetry])
            first++;
        if (first == symmetry)
            add_pattern(all, feature++, &image);
        else if (first == 0)
            set_mirror(shape, &pattern, &image);
    }
    all->slots += (uint32_t)power_of_3(pattern.length);
    return feature;
}

static void build(struct othello_patterns *all, const char *const *shapes, int size)
{
    memset(all, 0, sizeof *all);
    int feature = 0;
    while (*shapes != NULL)
        feature = add_shape(all, feature, *shapes++, size);
    assert(feature == OTHELLO_PATTERNS);
    for (; feature < OTHELLO_FEATURES; feature++) {
        all->first_slot[feature] = all->slots;
        all->slots += OTHELLO_STAGE_PLIES * OTHELLO_MOBILITY_SLOTS;
    }
    all->stages = (size * size - 4) / OTHELLO_STAGE_PLIES;
}

static void print_quads(const char *name, uint8_t quads[OTHELLO_QUADS][OTHELLO_FEATURES][4])
{
    printf(".%s = {\n", name);
    for (int quad = 0; quad < OTHELLO_QUADS; quad++) {
        printf("{");
        for (int feature = 0; feature < OTHELLO_FEATURES; feature++) {
            const uint8_t *four = quads[quad][feature];
            printf("{%d,%d,%d,%d},", four[0], four[1], four[2], four[3]);
        }
        printf("},\n");
    }
    printf("},\n");
}

/* `table` is an array [8][256][count]. */
static void print_row_sums(const void *table, int count)
{
    const uint16_t *sum = table;
    printf(".row_sum = {\n");
    for (int row = 0; row < 8; row++) {
        printf("{");
        for (int discs = 0; discs < 256; discs++) {
            printf("{");
            for (int i = 0; i < count; i++)
                printf("%d,", *sum++);
            printf("},\n");
        }
        printf("},\n");
    }
    printf("},\n");
}

static void print_shapes(const struct othello_patterns *all)
{
    printf(".shapes = {\n");
    for (const struct othello_shape *shape = all->shapes; shape < all->shapes + all->shape_count;
         shape++) {
        printf("{%u, %d, {", shape->first_slot, shape->length);
        for (int digit = 0; digit < shape->length; digit++)
            printf("%d,", shape->mirror[digit]);
        printf("}},\n");
    }
    printf("},\n.shape_count = %d,\n", all->shape_count);
}

static void print_patterns(const char *const *shapes, int size)
{
    static struct othello_patterns all;
    build(&all, shapes, size);
    printf("static const struct othello_patterns patterns_%dx%d = {\n", size, size);
    print_quads("quad_square", all.quad_square);
    print_quads("quad_power", all.quad_power);
    printf(".first_slot = {");
    for (int feature = 0; feature < OTHELLO_FEATURES; feature++)
        printf("%u,", all.first_slot[feature]);
    printf("},\n");
    print_row_sums(all.row_sum, OTHELLO_FEATURES);
    print_shapes(&all);
    printf(".stages = %d,\n.slots = %u,\n};\n", all.stages, all.slots);
}

static void print_disc_inputs(void)
{
    static struct othello_disc_inputs inputs;
    int first = 0;
    printf("const struct othello_disc_inputs othello_disc_inputs = {\n.first = {");
    for (int i = 0; i < OTHELLO_DISC_INPUTS * OTHELLO_SYMMETRIES; i++) {
        const int symmetry = i % OTHELLO_SYMMETRIES;
        struct pattern pattern = read_pattern(network_shapes[i / OTHELLO_SYMMETRIES], 8, symmetry);
        for (int row = 0; row < 8; row++)
            for (int discs = 0; discs < 256; discs++)
                inputs.row_sum[row][discs][i] = row_sum(&pattern, row, discs);
        printf("%d,", first);
        if (symmetry == OTHELLO_SYMMETRIES - 1)
            first += power_of_3(pattern.length);
    }
    assert(first == OTHELLO_DISC_EMBEDDINGS);
    printf("},\n");
    print_row_sums(inputs.row_sum, OTHELLO_DISC_INPUTS * OTHELLO_SYMMETRIES);
    printf("};\n");
}

int main(void)
{
    print_disc_inputs();
    print_patterns(shapes_8x8, 8);
    print_patterns(shapes_6x6, 6);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
