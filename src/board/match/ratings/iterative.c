/* Conjugate gradients, with the diagonal as the preconditioner. */
#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "board/match/ratings/laplacian.h"

/* The sampled part of a standard deviation is then within about 1 / sqrt(2 * SAMPLES), or 7%. */
enum { SAMPLES = 100 };

/* Of the residual, against its start. Where one game joins two large clubs, the gap between them is
 * only a ten-thousandth of it. */
#define TOLERANCE 1e-6

enum { DIAGONAL, RESIDUAL, DIRECTION, PRODUCT, NOISE, SAMPLE, VECTOR_COUNT };

struct solver {
    const struct board_laplacian *laplacian;
    double *vectors[VECTOR_COUNT]; /* One allocation. */
};

static bool solver_open(struct solver *solver, const struct board_laplacian *laplacian)
{
    double *block = calloc(laplacian->size, VECTOR_COUNT * sizeof *block);

    if (block == NULL)
        return false;
    solver->laplacian = laplacian;
    for (size_t i = 0; i < VECTOR_COUNT; i++)
        solver->vectors[i] = block + i * laplacian->size;
    for (size_t i = 0; i < laplacian->link_count; i++) {
        const struct board_link link = laplacian->links[i];

        solver->vectors[DIAGONAL][link.low] += link.weight;
        solver->vectors[DIAGONAL][link.high] += link.weight;
    }
    return true;
}

static void solver_close(struct solver *solver)
{
    free(solver->vectors[0]);
}

/* Links come in runs with the same higher node, whose sum can then stay in a register. */
static void multiply(const struct board_laplacian *laplacian, const double *vector, double *product)
{
    const struct board_link *link = laplacian->links, *end = link + laplacian->link_count;

    memset(product, 0, laplacian->size * sizeof *product);
    while (link < end) {
        const uint32_t high = link->high;
        const double level = vector[high];
        double sum = 0;

        for (; link < end && link->high == high; link++) {
            const double flow = link->weight * (level - vector[link->low]);

            sum += flow;
            product[link->low] -= flow;
        }
        product[high] += sum;
    }
}

static double scaled_square(const double *residual, const double *diagonal, size_t size)
{
    double sum = 0;

    for (size_t i = 0; i < size; i++)
        sum += residual[i] * residual[i] / diagonal[i];
    return sum;
}

static void solver_run(const struct solver *solver, const double *given, double *solution)
{
    const size_t size = solver->laplacian->size;
    const double *diagonal = solver->vectors[DIAGONAL];
    double *residual = solver->vectors[RESIDUAL], *direction = solver->vectors[DIRECTION];
    double *product = solver->vectors[PRODUCT];

    memcpy(residual, given, size * sizeof *residual);
    board_vector_centre(residual, size); /* No solution could remove a sum left by rounding. */
    memset(solution, 0, size * sizeof *solution);

    double square = scaled_square(residual, diagonal, size), carried = 0;
    const double enough = TOLERANCE * TOLERANCE * square;

    /* But for rounding, `size` steps would always do. */
    for (size_t step = 0; step < 2 * size && square > enough; step++) {
        for (size_t i = 0; i < size; i++)
            direction[i] = residual[i] / diagonal[i] + carried * direction[i];
        multiply(solver->laplacian, direction, product);

        const double length = square / board_vector_dot(direction, product, size), before = square;
        for (size_t i = 0; i < size; i++) {
            solution[i] += length * direction[i];
            residual[i] -= length * product[i];
        }
        square = scaled_square(residual, diagonal, size);
        carried = square / before;
    }
    board_vector_centre(solution, size);
}

static bool solve(const struct board_laplacian *laplacian, double *vector)
{
    struct solver solver;

    if (!solver_open(&solver, laplacian))
        return false;
    solver_run(&solver, vector, vector);
    solver_close(&solver);
    return true;
}

/* A random vector whose covariance is the matrix. */
static void draw_noise(const struct board_laplacian *laplacian, struct random *random,
                       double *noise)
{
    memset(noise, 0, laplacian->size * sizeof *noise);
    for (size_t i = 0; i < laplacian->link_count; i++) {
        const struct board_link link = laplacian->links[i];
        const double flow = sqrt(link.weight) * (2 * (double)(random_next(random) & 1) - 1);

        noise[link.high] += flow;
        noise[link.low] -= flow;
    }
}

/* Solving for such noise gives a sample whose covariance is the pseudo-inverse. Most of a node's
 * variance is what it would have if all the others were known, which is exact; only the rest is
 * sampled (Sidén, Lindgren, Bolin and Villani, 2018). */
static bool find_variances(const struct board_laplacian *laplacian, double *variances)
{
    const double others =
        1 - 1.0 / laplacian->size; /* What centring leaves of a node's own move. */
    struct random random = random_from(0, 0);
    struct solver solver;

    if (!solver_open(&solver, laplacian))
        return false;

    const double *diagonal = solver.vectors[DIAGONAL];
    double *noise = solver.vectors[NOISE], *sample = solver.vectors[SAMPLE];
    for (uint32_t i = 0; i < laplacian->size; i++)
        variances[i] = others * others / diagonal[i];
    for (int drawn = 0; drawn < SAMPLES; drawn++) {
        draw_noise(laplacian, &random, noise);
        solver_run(&solver, noise, sample);
        for (uint32_t i = 0; i < laplacian->size; i++) {
            const double rest = sample[i] - others * noise[i] / diagonal[i];
            variances[i] += rest * rest / SAMPLES;
        }
    }
    solver_close(&solver);
    return true;
}

const struct board_laplacian_method board_laplacian_iterative = {solve, find_variances};
