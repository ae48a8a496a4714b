/* Seeded mazes are pictured in many looks, and must give back their generator's path. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "unit/draw/encoders.h"
#include "unit/maze/mazes.h"
#include "unit/maze/scene.h"
#include "unit/unit.h"

enum { SEEDS = 7, CELLS_MIN = 5, CELLS_MAX = 11 };

enum feature {
    BLOCKS = 1 << 0,    /* Walls are as wide as corridors. */
    ONE_PIXEL = 1 << 1, /* And both are a pixel. */
    RESIZED = 1 << 2,   /* By no whole factor, with soft edges. */
    COLORED = 1 << 3,
    DARK = 1 << 4,
    CLEAR = 1 << 5, /* The floor is transparent. */
    MARKS = 1 << 6,
    CAPTION = 1 << 7,
    ARROWS = 1 << 8,
    FRAME = 1 << 9,
    SPECKS = 1 << 10,
    TILT = 1 << 11,
    JPEG = 1 << 12,
    BRAID = 1 << 13,
    RAINBOW = 1 << 14,
    TILES = 1 << 15,  /* With black lines between them. */
    SHADE = 1 << 16,  /* It is unevenly lit, which may be remarked on. */
    HOLLOW = 1 << 17, /* Walls are white with an outline. */
    LETTERS = 1 << 18,
    FLAG = 1 << 19,
    AXES = 1 << 20,
    WINDOW = 1 << 21,
    BRICKS = 1 << 22,
};

static const unsigned looks[] = {
    0,
    BLOCKS,
    BLOCKS | ONE_PIXEL,
    BLOCKS | ONE_PIXEL | MARKS,
    RESIZED,
    RESIZED | BLOCKS,
    BRAID,
    COLORED,
    COLORED | BLOCKS | JPEG,
    COLORED | RESIZED | JPEG,
    DARK,
    DARK | BLOCKS | CAPTION,
    DARK | MARKS | JPEG,
    CLEAR | RESIZED,
    CLEAR | DARK,
    MARKS,
    MARKS | BLOCKS | BRAID,
    MARKS | RESIZED | JPEG,
    CAPTION | ARROWS,
    FRAME | CAPTION,
    FRAME | MARKS | BLOCKS,
    SPECKS,
    TILT | RESIZED,
    TILT | BLOCKS,
    TILT | RESIZED | MARKS,
    RAINBOW,
    CLEAR | HOLLOW,
    TILES | BLOCKS | MARKS,
    SHADE | RESIZED | JPEG,
    MARKS | LETTERS,
    MARKS | LETTERS | BLOCKS | COLORED,
    MARKS | FLAG | BLOCKS,
    AXES | BLOCKS | CAPTION,
    AXES | BLOCKS | CAPTION | COLORED,
    BRICKS | BLOCKS | MARKS,
    WINDOW | BLOCKS,
    WINDOW | BLOCKS | MARKS,
    TILT | RESIZED | JPEG | CAPTION | ARROWS | SPECKS,
};

static double between(struct random *random, double least, double most)
{
    return least + (most - least) * random_real(random);
}

static double whole_between(struct random *random, unsigned least, unsigned most)
{
    return (double)(least + random_below(random, most - least + 1));
}

static void choose_colors(struct scene *scene, unsigned look, struct random *random)
{
    static const uint32_t colored[][2] = {{0x0000FF, 0xFFFFFF}, {0x206020, 0xF0E8C0},
                                          {0x909090, 0xFFFFFF}, {0xD02020, 0xFFF8F0},
                                          {0x402010, 0x90C8F0}, {0xE07000, 0xFFFFFF}};
    static const uint32_t dark[][2] = {
        {0xFFFFFF, 0x000000}, {0x00E0E0, 0x101820}, {0xE0E0D0, 0x303030}};
    static const uint32_t marks[][2] = {
        {0x00FF00, 0xFF0000}, {0x20A020, 0x3050F0}, {0x30C060, 0xF0A000}};
    const uint32_t *colors = look & COLORED ? colored[random_below(random, COUNT(colored))]
                             : look & DARK  ? dark[random_below(random, COUNT(dark))]
                             : look & TILES ? (const uint32_t[]){0x282828, 0xEDF0FC}
                                            : (const uint32_t[]){RASTER_BLACK, RASTER_WHITE};

    scene->wall_color = colors[0];
    scene->floor_color = look & CLEAR ? RASTER_CLEAR : colors[1];
    memcpy(scene->mark_colors, marks[random_below(random, COUNT(marks))],
           sizeof scene->mark_colors);
}

static double random_corridor(unsigned look, struct random *random)
{
    if (look & ONE_PIXEL)
        return 1;
    if (look & (LETTERS | FLAG))
        return whole_between(random, 15, 22);
    return whole_between(random,
                         look & (TILES | HOLLOW | AXES | WINDOW | BRICKS) ? 12
                         : look & (MARKS | JPEG | SPECKS)                 ? 8
                         : look & RESIZED                                 ? 5
                                                                          : 4,
                         14);
}

static struct scene random_scene(const struct maze *maze, unsigned look, struct random *random)
{
    const double scale = look & RESIZED ? between(random, 1, 1.3) : 1;
    struct scene scene = {
        .maze = maze,
        .corridor = scale * random_corridor(look, random),
        .margin = look & (CAPTION | ARROWS | FRAME) ? whole_between(random, 24, 40)
                  : look & (DARK | TILT)            ? whole_between(random, 3, 12)
                  : look & (TILES | WINDOW)         ? 0
                                                    : whole_between(random, 0, 2) * 7,
        .tilt = look & TILT ? between(random, -0.05, 0.05) : 0,
        .is_soft = look & RESIZED,
        .has_caption = look & CAPTION,
        .has_arrows = look & ARROWS,
        .has_frame = look & FRAME,
        .has_specks = look & SPECKS,
        .has_letters = look & LETTERS,
        .has_flag = look & FLAG,
        .has_axes = look & AXES,
        .title_bar = look & WINDOW ? 28 : 0,
        .has_bricks = look & BRICKS,
        .is_hollow = look & HOLLOW,
        .is_rainbow = look & RAINBOW,
        .shade = look & SHADE ? between(random, 0.4, 0.7) : 0,
        .grid_line = look & TILES ? whole_between(random, 1, 2) : 0,
    };

    scene.wall = look & BLOCKS ? scene.corridor
                               : scale * whole_between(random, 1, (unsigned)scene.corridor / 3 + 1);
    scene.wall += look & HOLLOW ? 2 : 0;
    choose_colors(&scene, look, random);
    return scene;
}

struct trial {
    char name[48];
    struct output text, file;
    struct sample truth;
    struct scene scene;
};

static void begin_trial(struct trial *trial, unsigned look, uint64_t seed)
{
    struct random random = random_from(seed, look);
    const struct maze_plan plan = {.generator = some_generator(seed),
                                   .rows = (size_t)whole_between(&random, CELLS_MIN, CELLS_MAX),
                                   .cols = (size_t)whole_between(&random, CELLS_MIN, CELLS_MAX),
                                   .braid = look & BRAID ? 0.5 : 0,
                                   .ends = seed % 2 ? MAZE_ENDS_CORNERS : MAZE_ENDS_FARTHEST,
                                   .gates = !(look & MARKS)};

    snprintf(trial->name, sizeof trial->name, "look %#x, seed %" PRIu64, look, seed);
    trial->text = generate(plan, &random, MAZE_STYLE_BLOCK);
    sample_read(&trial->truth, output_text(&trial->text));
    ck_assert(sample_solve(&trial->truth, (struct maze_method){0}) != NULL);
    trial->scene = random_scene(&trial->truth.maze, look, &random);

    struct raster raster = scene_draw(&trial->scene);
    trial->file = look & JPEG ? encode_jpeg(&raster, (int)whole_between(&random, 35, 95))
                  : seed % 3 == 0 && !(look & CLEAR) ? encode_bmp(&raster)
                                                     : encode_png(&raster);
    raster_free(&raster);
}

static void end_trial(struct trial *trial)
{
    sample_free(&trial->truth);
    output_free(&trial->text);
    output_free(&trial->file);
}

static void read_and_solve(struct sample *sample, const struct trial *trial,
                           const struct maze_hints *hints)
{
    struct error err;

    *sample = (struct sample){.in = input_from_memory(output_text(&trial->file))};
    sample->reader = (struct maze_reader){.in = &sample->in, .hints = hints};
    ck_assert_msg(maze_read(&sample->reader, &sample->maze, &err) == MAZE_READ_MAZE, "%s: %s",
                  trial->name, err.text);
    ck_assert_msg(sample->maze.doubts[0] == '\0' || trial->scene.shade > 0, "%s: %s", trial->name,
                  sample->maze.doubts);
    ck_assert_msg(sample_solve(sample, (struct maze_method){0}) != NULL, "%s: no path",
                  trial->name);
}

static void check_length(const struct trial *trial)
{
    const struct maze *truth = &trial->truth.maze;
    const size_t wanted = trial->truth.path.count / 2 - (truth->start_source == MAZE_FROM_OPENING);
    struct sample sample;

    read_and_solve(&sample, trial, &(struct maze_hints){.unit = MAZE_IN_CELLS});
    ck_assert_msg(sample.maze.grid.rows == truth->grid.rows &&
                      sample.maze.grid.cols == truth->grid.cols,
                  "%s: %zux%zu squares", trial->name, sample.maze.grid.cols, sample.maze.grid.rows);
    ck_assert_msg(sample.path.count == wanted, "%s: %zu for %zu", trial->name, sample.path.count,
                  wanted);
    sample_free(&sample);
}

static bool differ_in(const struct raster *one, const struct raster *other, struct box box)
{
    for (long y = box.top; y < box.bottom; y++)
        for (long x = box.left; x < box.right; x++)
            if (raster_color(one, (size_t)y * one->width + (size_t)x) !=
                raster_color(other, (size_t)y * one->width + (size_t)x))
                return true;
    return false;
}

/* The middle of a cell is drawn over if it is on the path, and else is as it was. */
static void check_route(struct trial *trial)
{
    struct maze *truth = &trial->truth.maze;
    const struct maze_hints hints = {0};
    struct output solved = output_in_memory();
    struct sample sample;
    struct error err;

    read_and_solve(&sample, trial, &hints);
    ck_assert(maze_write(&solved, &sample.maze, &sample.path, (struct maze_method){0},
                         (struct maze_pen){0}, &err));

    struct raster before = decode_picture(output_text(&trial->file)),
                  after = decode_picture(output_text(&solved));
    ck_assert(after.width == before.width && after.height == before.height);
    maze_grid_replace_marks(&truth->grid, MAZE_FLOOR);
    maze_path_mark(&trial->truth.path, &truth->grid);
    for (size_t row = 1; row + 1 < truth->grid.rows; row++) {
        for (size_t col = 1; col + 1 < truth->grid.cols; col++) {
            const size_t at = maze_at(&truth->grid, row, col);
            const struct pixel middle = scene_middle(&trial->scene, at);
            const bool is_on_path = maze_get(&truth->grid, at) == MAZE_PATH;
            const long slack = is_on_path && (trial->scene.is_soft || trial->scene.tilt != 0);

            if (at != truth->ends.start && at != truth->ends.goals.at[0])
                ck_assert_msg(differ_in(&before, &after, box_grown(box_of(middle), slack)) ==
                                  is_on_path,
                              "%s: the route at %ld,%ld", trial->name, middle.x, middle.y);
        }
    }
    raster_free(&before);
    raster_free(&after);
    output_free(&solved);
    sample_free(&sample);
}

START_TEST(the_path_is_the_generators)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct trial trial;

        begin_trial(&trial, looks[_i], seed);
        check_length(&trial);
        if (!(looks[_i] & BRAID))
            check_route(&trial);
        end_trial(&trial);
    }
}
END_TEST

/* Two coloured marks and a third figure: one of them may be a player. */
START_TEST(a_spare_figure_is_reported)
{
    struct trial trial;

    begin_trial(&trial, MARKS | BLOCKS | LETTERS, (uint64_t)_i);
    trial.scene.has_letters = false;

    struct raster raster = scene_draw(&trial.scene);
    const struct maze_grid *grid = &trial.truth.maze.grid;
    size_t room = maze_at(grid, 3, 1);

    while (room == trial.truth.maze.ends.start || room == trial.truth.maze.ends.goals.at[0])
        room += 2;

    const struct pixel middle = scene_middle(&trial.scene, room);
    for (long i = -4; i <= 4; i++) {
        raster.colors[(size_t)(middle.y + i) * raster.width + (size_t)(middle.x + i)] =
            RASTER_BLACK;
        raster.colors[(size_t)(middle.y + i) * raster.width + (size_t)(middle.x - i)] =
            RASTER_BLACK;
    }

    struct output file = encode_png(&raster);
    struct sample sample;

    sample_read(&sample, output_text(&file));
    ck_assert_msg(strstr(sample.maze.doubts, "for no end") != NULL, "'%s'", sample.maze.doubts);
    sample_free(&sample);
    output_free(&file);
    raster_free(&raster);
    end_trial(&trial);
}
END_TEST

enum { RING_PITCH = 20, RING_WALL = 2, RINGS = 4, RINGS_SIDE = 2 * RINGS * RING_PITCH + 20 };

/* Each ring has a gap, by turns at the top and at the bottom. */
static struct raster draw_rings(long wall)
{
    struct raster raster;
    struct error err;

    ck_assert(raster_init(&raster, RINGS_SIDE, RINGS_SIDE,
                          (const uint32_t[]){RASTER_WHITE, RASTER_BLACK}, 2, &err));
    for (size_t pixel = 0; pixel < raster_size(&raster); pixel++) {
        const long x = (long)(pixel % RINGS_SIDE) - RINGS_SIDE / 2,
                   y = (long)(pixel / RINGS_SIDE) - RINGS_SIDE / 2;
        const long radius = lround(hypot((double)x, (double)y)), ring = radius / RING_PITCH;
        const bool is_gap = labs(x) < RING_PITCH / 2 && (y < 0) == (ring % 2 == 0);

        raster.indices[pixel] = ring >= 1 && ring <= RINGS && radius % RING_PITCH < wall && !is_gap;
    }
    return raster;
}

START_TEST(a_round_route_keeps_to_the_middle)
{
    static const char *const centre[] = {"centre"};
    const struct maze_hints hints = {.goals = centre, .goal_count = 1};
    struct raster before = draw_rings(RING_WALL);
    struct trial trial = {.name = "rings", .file = encode_png(&before)};
    struct output solved = output_in_memory();
    struct sample sample;
    struct error err;

    read_and_solve(&sample, &trial, &hints);
    ck_assert(maze_write(&solved, &sample.maze, &sample.path, (struct maze_method){0},
                         (struct maze_pen){0}, &err));

    struct raster after = decode_picture(output_text(&solved));
    for (long radius = RING_PITCH; radius < RINGS_SIDE / 2; radius++) {
        const long aside = labs(radius % RING_PITCH - (RING_PITCH + RING_WALL) / 2);
        const struct pixel left = {RINGS_SIDE / 2 - radius, RINGS_SIDE / 2},
                           right = {RINGS_SIDE / 2 + radius, RINGS_SIDE / 2};
        const int sides =
            differ_in(&before, &after, box_of(left)) + differ_in(&before, &after, box_of(right));

        if (aside == 0 || aside > 4)
            ck_assert_msg(sides == (aside == 0 && radius / RING_PITCH < RINGS), "%d at radius %ld",
                          sides, radius);
    }
    raster_free(&before);
    raster_free(&after);
    output_free(&solved);
    output_free(&trial.file);
    sample_free(&sample);
}
END_TEST

START_TEST(a_round_hairline_has_one_opening)
{
    struct raster raster = draw_rings(1);
    struct output file = encode_png(&raster);
    struct sample sample;

    sample_read(&sample, output_text(&file));
    ck_assert_msg(strstr(sample.maze.doubts, "it has one opening") != NULL, "'%s'",
                  sample.maze.doubts);
    sample_free(&sample);
    output_free(&file);
    raster_free(&raster);
}
END_TEST

/* A pixel for each symbol, with rows that end in a newline. */
static struct output picture_of(const char *text)
{
    static const char symbols[] = " #SG";
    static const uint32_t palette[] = {RASTER_WHITE, RASTER_BLACK, 0x00FF00, 0xFF0000};
    const size_t width = strcspn(text, "\n");
    struct raster raster;
    struct error err;

    ck_assert(
        raster_init(&raster, width, strlen(text) / (width + 1), palette, COUNT(palette), &err));
    for (size_t pixel = 0; pixel < raster_size(&raster); pixel++)
        raster.indices[pixel] = (uint8_t)(strchr(symbols, text[pixel + pixel / width]) - symbols);

    const struct output file = encode_png(&raster);
    raster_free(&raster);
    return file;
}

static const struct {
    const char *text;
    size_t length;
} tiny_pictures[] = {
    {"#####S##########\n"
     "##### ##########\n"
     "#####        ###\n"
     "##### ###### ###\n"
     "##    ###### ###\n"
     "############ ###\n"
     "############ ###\n"
     "########     ###\n"
     "############ ###\n"
     "############ ###\n"
     "######G      ###\n",
     23},
    {"##############\n"
     "#S           #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#            #\n"
     "#           G#\n"
     "##############\n",
     22},
};

START_TEST(a_tiny_route_is_the_path_itself)
{
    struct trial trial = {.name = "tiny", .file = picture_of(tiny_pictures[_i].text)};
    struct output solved = output_in_memory();
    const struct maze_hints hints = {0};
    struct sample sample;
    struct error err;
    size_t drawn = 0;

    read_and_solve(&sample, &trial, &hints);
    ck_assert_uint_eq(sample.path.count, tiny_pictures[_i].length);
    ck_assert(maze_write(&solved, &sample.maze, &sample.path, (struct maze_method){0},
                         (struct maze_pen){0}, &err));

    struct raster before = decode_picture(output_text(&trial.file)),
                  after = decode_picture(output_text(&solved));
    for (size_t pixel = 0; pixel < raster_size(&before); pixel++)
        drawn += raster_color(&before, pixel) == RASTER_WHITE &&
                 raster_color(&after, pixel) != RASTER_WHITE;
    ck_assert_uint_eq(drawn, sample.path.count - 1);
    raster_free(&before);
    raster_free(&after);
    output_free(&solved);
    output_free(&trial.file);
    sample_free(&sample);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, the_path_is_the_generators, looks);
    ADD_TABLE_TEST(tests, a_tiny_route_is_the_path_itself, tiny_pictures);
    tcase_add_loop_test(tests, a_spare_figure_is_reported, 0, SEEDS);
    tcase_add_test(tests, a_round_hairline_has_one_opening);
    tcase_add_test(tests, a_round_route_keeps_to_the_middle);
}
