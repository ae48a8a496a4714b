/* What bitmaps do a word or a run at a time, against the same done pixel by pixel. */
#include "base/random.h"
#include "draw/bitmap/components.h"
#include "unit/unit.h"

enum { SEEDS = 150, WIDTH_MAX = 140, HEIGHT_MAX = 12 };

#define EACH_PIXEL(at, bitmap) \
    for (struct pixel at = {0, 0}; (at).y < (bitmap)->height; \
         (at).x = ((at).x + 1) % (bitmap)->width, (at).y += (at).x == 0)

static long between(struct random *random, long least, long most)
{
    return least + (long)random_below(random, (uint64_t)(most - least + 1));
}

static struct bitmap random_bitmap(struct random *random)
{
    const long width = random_below(random, 4) == 0 ? 64 : between(random, 1, WIDTH_MAX);
    const double density = random_real(random);
    struct bitmap bitmap;

    ck_assert(bitmap_init(&bitmap, width, between(random, 1, HEIGHT_MAX)));
    EACH_PIXEL(at, &bitmap)
    bitmap_fill(&bitmap, box_of(at), random_real(random) < density);
    return bitmap;
}

static struct pixel moved(struct pixel pixel, long dx, long dy)
{
    return (struct pixel){pixel.x + dx, pixel.y + dy};
}

START_TEST(cropping_and_filling)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct random random = random_from(seed, 0);
        struct bitmap whole = random_bitmap(&random), part;
        const long left = between(&random, -70, 100), top = between(&random, -3, 6);
        const struct box box = {left, top, left + between(&random, 1, 150), top + 8};
        const size_t before = bitmap_count(&whole);

        ck_assert(bitmap_crop(&part, &whole, box));
        EACH_PIXEL(at, &part)
        ck_assert_msg(bitmap_has(&part, at) == bitmap_has(&whole, moved(at, left, top)), "crop");
        bitmap_fill(&whole, box, false);
        ck_assert_uint_eq(bitmap_count(&whole) + bitmap_count(&part), before);
        bitmap_free(&whole);
        bitmap_free(&part);
    }
}
END_TEST

START_TEST(smearing)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct random random = random_from(seed, 1);
        struct bitmap before = random_bitmap(&random), after;
        const struct pixel step = {between(&random, -1, 1), between(&random, -1, 1)};
        const long steps = between(&random, 0, seed % 2 ? 4 : 135);

        bitmap_fill(&before, (struct box){3, 0, 120, HEIGHT_MAX - 3}, false);
        ck_assert(bitmap_copy(&after, &before));
        bitmap_smear(&after, step, steps);
        EACH_PIXEL(at, &after)
        {
            bool is_reached = false;

            for (long i = 0; i <= steps; i++)
                is_reached |= bitmap_has(&before, moved(at, -i * step.x, -i * step.y));
            ck_assert_msg(bitmap_has(&after, at) == is_reached, "smear");
        }
        bitmap_free(&before);
        bitmap_free(&after);
    }
}
END_TEST

static bool has_square_at(const struct bitmap *bitmap, struct pixel corner, long side)
{
    for (long i = 0; i < side * side; i++)
        if (!bitmap_has(bitmap, moved(corner, i % side, i / side)))
            return false;
    return true;
}

START_TEST(removing_what_is_thin)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct random random = random_from(seed, 2);
        struct bitmap before = random_bitmap(&random), after;
        const long side = between(&random, 1, 4);

        ck_assert(bitmap_copy(&after, &before) && bitmap_remove_thin(&after, side));
        EACH_PIXEL(at, &after)
        {
            bool is_covered = false;

            for (long i = 0; i < side * side; i++)
                is_covered |= has_square_at(&before, moved(at, -(i % side), -(i / side)), side);
            ck_assert_msg(bitmap_has(&after, at) == is_covered, "opening");
        }
        bitmap_free(&before);
        bitmap_free(&after);
    }
}
END_TEST

/* Clears the component, which must be all `index`, and measures it. */
static void flood(struct bitmap *bitmap, struct pixel at, enum connectivity connectivity,
                  const struct components *components, size_t index, struct component *measured)
{
    if (!bitmap_has(bitmap, at))
        return;
    ck_assert_msg(components_at(components, at) == index, "component of %ld,%ld", at.x, at.y);
    bitmap_fill(bitmap, box_of(at), false);
    measured->area++;
    measured->box = box_union(measured->box, box_of(at));
    for (long i = 0; i < 9; i++)
        if (i % 2 == 1 || connectivity == BY_SIDES_AND_CORNERS)
            flood(bitmap, moved(at, i % 3 - 1, i / 3 - 1), connectivity, components, index,
                  measured);
}

START_TEST(components_are_those_of_a_flood)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct random random = random_from(seed, 3);
        struct bitmap bitmap = random_bitmap(&random);
        const enum connectivity connectivity = seed % 2 ? BY_SIDES : BY_SIDES_AND_CORNERS;
        struct components components;
        size_t count = 0;

        ck_assert(components_find(&components, &bitmap, connectivity));
        EACH_PIXEL(at, &bitmap)
        {
            struct component measured = {0};

            flood(&bitmap, at, connectivity, &components, count, &measured);
            if (measured.area == 0)
                continue;
            ck_assert_msg(pixel_distance_squared(components_first(&components, count), at) == 0,
                          "first");
            ck_assert_msg(measured.area == components.list[count].area, "area");
            ck_assert_msg(box_contains(measured.box, components.list[count].box) &&
                              box_contains(components.list[count].box, measured.box),
                          "box");
            count++;
        }
        ck_assert_uint_eq(components.count, count);
        components_free(&components);
        bitmap_free(&bitmap);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, cropping_and_filling);
    tcase_add_test(tests, smearing);
    tcase_add_test(tests, removing_what_is_thin);
    tcase_add_test(tests, components_are_those_of_a_flood);
}
