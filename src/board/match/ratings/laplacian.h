#ifndef BOARD_MATCH_RATINGS_LAPLACIAN_H
#define BOARD_MATCH_RATINGS_LAPLACIAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The Laplacian matrix of a connected graph with positive weights, which is the form that the
 * information matrix of ratings has. Its pseudo-inverse is their covariance at a mean of 0. */
struct board_laplacian {
    uint32_t size; /* At least 2. */
    size_t link_count;
    struct board_link {
        uint32_t low, high; /* low < high, and no two links join the same nodes. */
        double weight;
    } * links;
};

/* These fail only for lack of memory. */
struct board_laplacian_method {
    /* Multiplies `vector`, whose sum is 0, by the pseudo-inverse. */
    bool (*solve)(const struct board_laplacian *laplacian, double *vector);

    /* The diagonal of the pseudo-inverse. */
    bool (*variances)(const struct board_laplacian *laplacian, double *variances);
};

/* Exact. Quick for small graphs, and for narrow ones, in which links join nodes with near numbers.
 */
extern const struct board_laplacian_method board_laplacian_cholesky;

/* Its variances are estimates. Quick for wide graphs, in which all paths are short. */
extern const struct board_laplacian_method board_laplacian_iterative;

/* The exact method, unless it would be slow. The weights play no part. NULL for lack of memory. */
const struct board_laplacian_method *
board_laplacian_method_for(const struct board_laplacian *laplacian);

void board_vector_centre(double *vector, size_t size); /* Subtracts the mean. */
double board_vector_dot(const double *a, const double *b, size_t size);

#endif
