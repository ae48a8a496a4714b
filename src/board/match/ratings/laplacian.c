#include "board/match/ratings/laplacian.h"

#include <stdlib.h>

#include "base/util.h"

/* In multiplications: what passes unnoticed, which covers any graph of 650 nodes; and about what
 * the iterative method spends on each link. */
#define SMALL_COST 1e8
#define ITERATIVE_COST_PER_LINK 1e3

void board_vector_centre(double *vector, size_t size)
{
    double sum = 0;

    for (size_t i = 0; i < size; i++)
        sum += vector[i];
    for (size_t i = 0; i < size; i++)
        vector[i] -= sum / (double)size;
}

double board_vector_dot(const double *a, const double *b, size_t size)
{
    double sum = 0;

    for (size_t i = 0; i < size; i++)
        sum += a[i] * b[i];
    return sum;
}

/* A column of the Cholesky factor costs the square of the number of rows that reach back to it. */
const struct board_laplacian_method *
board_laplacian_method_for(const struct board_laplacian *laplacian)
{
    struct {
        uint32_t reach;       /* How far the row reaches back from the diagonal. */
        uint32_t rows_ending; /* How many rows reach back just to this column. */
    } *nodes = calloc(laplacian->size, sizeof *nodes);
    double cost = 0, rows = 0;

    if (nodes == NULL)
        return NULL;
    for (size_t i = 0; i < laplacian->link_count; i++) {
        const struct board_link link = laplacian->links[i];
        nodes[link.high].reach = MAX(nodes[link.high].reach, link.high - link.low);
    }
    for (uint32_t node = laplacian->size; node-- > 0;) {
        nodes[node - nodes[node].reach].rows_ending++;
        rows++;
        cost += rows * rows;
        rows -= nodes[node].rows_ending;
    }
    free(nodes);
    return cost <= MAX(SMALL_COST, ITERATIVE_COST_PER_LINK * (double)laplacian->link_count)
               ? &board_laplacian_cholesky
               : &board_laplacian_iterative;
}
