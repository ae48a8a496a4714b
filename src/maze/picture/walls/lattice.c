#include "maze/picture/walls/lattice.h"

#include <math.h>

enum {
    CROSSINGS = 3,      /* Lines from one room into the next, on which a wall is looked for. */
    UNCLEAR_RATIO = 25, /* With an unclear wall for fewer cells than this, the lattice is wrong. */
    MISFIT_RATIO = 100,
    SOFT_PITCH_MIN = 3, /* Where edges are soft, any picture lies on a lattice of single pixels. */
};

/* In cells, which have their middles at whole numbers. */
struct position {
    double col, row;
};

static struct position position_of(const struct maze_lattice *lattice, struct pixel pixel)
{
    const struct maze_axis across = lattice->across, down = lattice->down;
    const double x = (double)pixel.x + 0.5, y = (double)pixel.y + 0.5;

    return (struct position){(x - across.slope * y - across.first) / across.pitch,
                             (y - down.slope * x - down.first) / down.pitch};
}

static struct pixel pixel_at(const struct maze_lattice *lattice, struct position position)
{
    const struct maze_axis across = lattice->across, down = lattice->down;
    const double u = across.first + position.col * across.pitch;
    const double v = down.first + position.row * down.pitch;
    const double x = (u + across.slope * v) / (1 - across.slope * down.slope);

    /* The middle of an even width lies between two pixels; the nudge always picks the same. */
    return (struct pixel){lrint(x - 0.25), lrint(v + down.slope * x - 0.25)};
}

static size_t nearest_index(double position, size_t count)
{
    return (size_t)lrint(fmax(0, fmin(position, (double)count - 1)));
}

size_t maze_lattice_place(const struct maze_lattice *lattice, struct pixel pixel)
{
    const struct maze_point extent = maze_extent(&lattice->grid);
    const struct position position = position_of(lattice, pixel);

    return maze_cell_at(&lattice->grid, nearest_index(position.row, extent.row),
                        nearest_index(position.col, extent.col));
}

struct pixel maze_lattice_middle(const struct maze_lattice *lattice, size_t at)
{
    const struct maze_point cell = maze_cell_of(&lattice->grid, at);

    return pixel_at(lattice, (struct position){(double)cell.col, (double)cell.row});
}

size_t maze_lattice_open_place(const struct maze_lattice *lattice, struct pixel pixel)
{
    const struct maze_grid *grid = &lattice->grid;
    const size_t at = maze_lattice_place(lattice, pixel);
    size_t best = at;
    long least = -1;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS && !maze_is_open(grid, at);
         direction++) {
        const size_t next = maze_move(grid, at, direction);

        if (!maze_is_open(grid, next))
            continue;

        const long distance = pixel_distance_squared(maze_lattice_middle(lattice, next), pixel);
        if (least < 0 || distance < least) {
            least = distance;
            best = next;
        }
    }
    return best;
}

/* A letter or a speck in its middle does not close it. */
static bool is_room(const struct maze_lattice *lattice, const struct maze_floor_plan *plan,
                    struct position middle)
{
    const double wide = 0.3 * (lattice->across.room - 1) / lattice->across.pitch;
    const double high = 0.3 * (lattice->down.room - 1) / lattice->down.pitch;
    int votes = 0;

    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            const struct pixel pixel =
                pixel_at(lattice, (struct position){middle.col + i * wide, middle.row + j * high});

            votes += bitmap_has(&plan->floor, pixel) ? 2 : -1;
        }
    }
    return votes > 0;
}

/* Counts the lines across the place of a wall that meet one. */
static unsigned count_blocked(const struct maze_lattice *lattice,
                              const struct maze_floor_plan *plan, struct position middle,
                              bool is_level)
{
    const struct maze_axis through = is_level ? lattice->down : lattice->across;
    const struct maze_axis along = is_level ? lattice->across : lattice->down;
    const long reach = (long)((through.pitch - through.room) / 2 + through.room / 4);
    unsigned blocked = 0;

    for (int line = -CROSSINGS / 2; line <= CROSSINGS / 2; line++) {
        const double aside = line * 0.2 * (along.room - 1) / along.pitch;
        const struct pixel centre =
            pixel_at(lattice, (struct position){middle.col + (is_level ? aside : 0),
                                                middle.row + (is_level ? 0 : aside)});
        bool is_blocked = false;

        for (long i = -reach; i <= reach && !is_blocked; i++)
            is_blocked = bitmap_has(&plan->walls, (struct pixel){centre.x + (is_level ? 0 : i),
                                                                 centre.y + (is_level ? i : 0)});
        blocked += is_blocked;
    }
    return blocked;
}

/* Opens the gaps between rooms and the gates, and returns the number of walls between rooms. */
static size_t open_passages(struct maze_lattice *lattice, const struct maze_floor_plan *plan)
{
    struct maze_grid *grid = &lattice->grid;
    size_t walls = 0;

    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 1 - row % 2; col < grid->cols; col += 2) {
            const bool is_level = row % 2 == 0;
            const bool is_border =
                row == 0 || col == 0 || row + 1 == grid->rows || col + 1 == grid->cols;
            const size_t at = maze_at(grid, row, col), step = is_level ? grid->stride : 1;
            const int rooms = maze_is_open(grid, at - step) + maze_is_open(grid, at + step);

            if (rooms < (is_border && plan->has_border ? 1 : 2))
                continue;

            const unsigned blocked = count_blocked(
                lattice, plan, (struct position){((double)col - 1) / 2, ((double)row - 1) / 2},
                is_level);
            lattice->unclear += blocked % CROSSINGS != 0;
            if (blocked <= CROSSINGS / 2)
                maze_set(grid, at, MAZE_FLOOR);
            else
                walls += rooms == 2;
        }
    }
    return walls;
}

static void move_origin(struct maze_lattice *lattice, struct box cells)
{
    lattice->across.first += (double)cells.left * lattice->across.pitch;
    lattice->down.first += (double)cells.top * lattice->down.pitch;
}

/* The cells whose middles may lie in the plan's box. */
static struct box cells_within(const struct maze_lattice *lattice, struct box box)
{
    struct position least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};

    for (unsigned corner = 0; corner < 4; corner++) {
        const struct position position =
            position_of(lattice, (struct pixel){corner % 2 ? box.left : box.right - 1,
                                                corner / 2 ? box.top : box.bottom - 1});

        least = (struct position){fmin(least.col, position.col), fmin(least.row, position.row)};
        most = (struct position){fmax(most.col, position.col), fmax(most.row, position.row)};
    }
    return (struct box){(long)ceil(least.col - 0.1), (long)ceil(least.row - 0.1),
                        (long)floor(most.col + 0.1) + 1, (long)floor(most.row + 0.1) + 1};
}

static bool make_grid(struct maze_grid *grid, const struct bitmap *rooms, struct box cells,
                      unsigned step, struct error *err)
{
    if (!maze_grid_init(grid, (size_t)box_height(cells) * step + step - 1,
                        (size_t)box_width(cells) * step + step - 1, step, err))
        return false;
    for (long row = 0; row < box_height(cells); row++)
        for (long col = 0; col < box_width(cells); col++)
            if (bitmap_has(rooms, (struct pixel){cells.left + col, cells.top + row}))
                maze_set(grid, maze_cell_at(grid, (size_t)row, (size_t)col), MAZE_FLOOR);
    return true;
}

/* Where no wall stands between two rooms, the cells are tiles, and the solid ones count too. */
static bool read_cells(struct maze_lattice *lattice, const struct maze_floor_plan *plan,
                       struct bitmap *rooms, struct error *err)
{
    struct box open = {0};

    for (struct pixel cell = {0, 0}; cell.y < rooms->height; cell.y++) {
        for (cell.x = 0; cell.x < rooms->width; cell.x++) {
            if (is_room(lattice, plan, (struct position){(double)cell.x, (double)cell.y})) {
                bitmap_fill(rooms, box_of(cell), true);
                open = box_union(open, box_of(cell));
            }
        }
    }
    if (box_width(open) == 0)
        return true;

    const struct maze_lattice tiles = *lattice;
    move_origin(lattice, open);
    if (!make_grid(&lattice->grid, rooms, open, 2, err))
        return false;

    const size_t walls = open_passages(lattice, plan);
    if (walls > lattice->unclear || bitmap_count(rooms) == box_area(open))
        return true;
    maze_grid_free(&lattice->grid);
    *lattice = tiles;
    return make_grid(&lattice->grid, rooms, bitmap_box(rooms), 1, err);
}

static unsigned count_open_sides(const struct maze_grid *grid, size_t at)
{
    unsigned count = 0;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2)
        count += maze_is_open(grid, at + maze_offset(grid, direction));
    return count;
}

static bool is_blocky(struct maze_axis axis)
{
    const double wall = axis.pitch - axis.room;

    return axis.room < 3 * wall &&
           (wall > 2.5 || fabs(remainder(axis.pitch, 1)) + fabs(remainder(wall, 1)) < 0.02);
}

/* Tiles that lie anywhere may pass for rooms and walls of one size, but not square by square. */
static size_t count_misfits(const struct maze_lattice *lattice, const struct maze_floor_plan *plan)
{
    const struct maze_grid *grid = &lattice->grid;
    size_t misfits = 0;

    if (grid->step == 1 || !is_blocky(lattice->across) || !is_blocky(lattice->down))
        return 0;
    for (size_t row = 1; row + 1 < grid->rows; row++) {
        for (size_t col = 1; col + 1 < grid->cols; col++) {
            const size_t at = maze_at(grid, row, col);
            const struct position middle = {((double)col - 1) / 2, ((double)row - 1) / 2};

            misfits += !maze_is_open(grid, at) &&
                       bitmap_has(&plan->floor, pixel_at(lattice, middle)) &&
                       (row % 2 == 1 || col % 2 == 1 || count_open_sides(grid, at) < 4);
        }
    }
    return misfits;
}

/* Connected rooms have nearly as many passages as there are rooms. */
static bool cuts_up_floor(const struct maze_grid *grid, const struct maze_floor_plan *plan)
{
    const struct maze_point extent = maze_extent(grid);
    size_t rooms = 0, exits = 0;

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(grid, row, col);

            rooms += maze_is_open(grid, at);
            exits += maze_is_open(grid, at) ? maze_count_exits(grid, at) : 0;
        }
    }
    return plan->floor_share > 0.95 && exits / 2 + 2 + rooms / UNCLEAR_RATIO < rooms;
}

static bool try_pitch(struct maze_lattice *lattice, const struct maze_floor_plan *plan,
                      long estimate, struct error *err)
{
    struct bitmap rooms;

    *lattice = (struct maze_lattice){0};
    if (!maze_fit_axis(&lattice->across, plan, false, estimate) ||
        (lattice->across.pitch > 0 && !maze_fit_axis(&lattice->down, plan, true, estimate)))
        return error_no_memory(err);
    if (lattice->down.pitch == 0)
        return true;

    const struct box cells = cells_within(lattice, plan->box);
    if (box_width(cells) <= 0 || box_height(cells) <= 0)
        return true;
    move_origin(lattice, cells);

    const bool ok = bitmap_init(&rooms, box_width(cells), box_height(cells))
                        ? read_cells(lattice, plan, &rooms, err)
                        : error_no_memory(err);
    bitmap_free(&rooms);
    if (ok && lattice->grid.words != NULL) {
        const size_t misfits = count_misfits(lattice, plan);

        lattice->unclear += misfits;
        if (lattice->unclear * UNCLEAR_RATIO > box_area(cells) ||
            misfits * MISFIT_RATIO > box_area(cells) || cuts_up_floor(&lattice->grid, plan))
            maze_grid_free(&lattice->grid);
    }
    return ok;
}

/* Rooms with walls between them come first, and then plain tiles. */
bool maze_fit_lattice(struct maze_lattice *lattice, const struct maze_floor_plan *plan,
                      struct error *err)
{
    const struct maze_widths widths = plan->widths;
    const long least = MIN(widths.corridor, widths.wall);
    const long least_pitch = MAX(widths.corridor / 3, plan->is_soft ? SOFT_PITCH_MIN : 1);
    const long estimates[] = {widths.corridor + widths.wall, widths.gap + widths.line, 2 * least,
                              least};

    *lattice = (struct maze_lattice){0};
    for (size_t i = 0; i < COUNT(estimates) && lattice->grid.words == NULL; i++) {
        const bool is_new = i == 0 || labs(estimates[i] - estimates[0]) * 8 > estimates[0];

        if (is_new && estimates[i] >= least_pitch && !try_pitch(lattice, plan, estimates[i], err))
            return false;
    }
    return true;
}
