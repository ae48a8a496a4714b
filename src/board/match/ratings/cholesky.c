/* The last node is held at 0, which makes the rest of the matrix positive definite. Of its lower
 * triangle only the envelope is stored: each row from its first link to the diagonal. The Cholesky
 * factor fills no more than that. */
#include <math.h>
#include <stdlib.h>

#include "base/util.h"
#include "board/match/ratings/laplacian.h"

struct envelope {
    uint32_t size;
    struct row {
        uint32_t reach;   /* The entries before the diagonal. */
        double *diagonal; /* Within `entries`. */
    } * rows;
    double *entries;
};

static uint32_t first_column(const struct envelope *matrix, uint32_t row)
{
    return row - matrix->rows[row].reach;
}

static double *entry(const struct envelope *matrix, uint32_t row, uint32_t column)
{
    return matrix->rows[row].diagonal - (row - column);
}

static void envelope_free(struct envelope *matrix)
{
    free(matrix->rows);
    free(matrix->entries);
}

static bool lay_out(struct envelope *matrix, const struct board_laplacian *laplacian)
{
    size_t count = 0;

    assert(laplacian->size >= 2);
    *matrix = (struct envelope){.size = laplacian->size - 1,
                                .rows = calloc(laplacian->size, sizeof *matrix->rows)};
    if (matrix->rows == NULL)
        return false;
    for (size_t i = 0; i < laplacian->link_count; i++) {
        const struct board_link link = laplacian->links[i];
        matrix->rows[link.high].reach = MAX(matrix->rows[link.high].reach, link.high - link.low);
    }
    for (uint32_t row = 0; row < matrix->size; row++)
        count += matrix->rows[row].reach;
    matrix->entries = calloc(count + matrix->size, sizeof *matrix->entries);
    if (matrix->entries == NULL)
        return false;

    double *next = matrix->entries;
    for (uint32_t row = 0; row < matrix->size; row++) {
        matrix->rows[row].diagonal = next + matrix->rows[row].reach;
        next = matrix->rows[row].diagonal + 1;
    }
    return true;
}

/* Free the result even after a failure. */
static bool factorise(struct envelope *factor, const struct board_laplacian *laplacian)
{
    if (!lay_out(factor, laplacian))
        return false;
    for (size_t i = 0; i < laplacian->link_count; i++) {
        const struct board_link link = laplacian->links[i];

        *entry(factor, link.low, link.low) += link.weight;
        if (link.high < factor->size) {
            *entry(factor, link.high, link.high) += link.weight;
            *entry(factor, link.high, link.low) = -link.weight;
        }
    }
    for (uint32_t row = 0; row < factor->size; row++) {
        for (uint32_t column = first_column(factor, row); column <= row; column++) {
            const uint32_t from = MAX(first_column(factor, row), first_column(factor, column));
            double *at = entry(factor, row, column);

            *at -= board_vector_dot(entry(factor, row, from), entry(factor, column, from),
                                    column - from);
            *at = column < row ? *at / *entry(factor, column, column) : sqrt(*at);
        }
    }
    return true;
}

static void substitute(const struct envelope *factor, double *vector)
{
    for (uint32_t row = 0; row < factor->size; row++) {
        const uint32_t from = first_column(factor, row);

        vector[row] -= board_vector_dot(entry(factor, row, from), vector + from, row - from);
        vector[row] /= *entry(factor, row, row);
    }
    for (uint32_t row = factor->size; row-- > 0;) {
        vector[row] /= *entry(factor, row, row);
        for (uint32_t column = first_column(factor, row); column < row; column++)
            vector[column] -= *entry(factor, row, column) * vector[row];
    }
    vector[factor->size] = 0;
}

static bool solve(const struct board_laplacian *laplacian, double *vector)
{
    struct envelope factor;
    const bool ok = factorise(&factor, laplacian);

    if (ok) {
        substitute(&factor, vector);
        board_vector_centre(vector, laplacian->size);
    }
    envelope_free(&factor);
    return ok;
}

/* An entry of one column, below the diagonal. */
struct term {
    uint32_t row;
    double multiplier, inverse;
};

/* The rows of the terms descend, and the later columns hold the inverse already. */
static void invert_column(const struct envelope *matrix, uint32_t column, struct term *terms,
                          uint32_t count)
{
    const double pivot = *entry(matrix, column, column);
    double diagonal = 1 / (pivot * pivot);

    for (uint32_t i = 0; i < count; i++) {
        terms[i].multiplier = *entry(matrix, terms[i].row, column) / pivot;
        terms[i].inverse = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = terms[i].row;
        double sum = terms[i].inverse - *entry(matrix, row, row) * terms[i].multiplier;

        for (uint32_t j = i + 1; j < count; j++) {
            const double shared = *entry(matrix, row, terms[j].row);

            sum -= shared * terms[j].multiplier;
            terms[j].inverse -= shared * terms[i].multiplier;
        }
        *entry(matrix, row, column) = sum;
        diagonal -= sum * terms[i].multiplier;
    }
    *entry(matrix, column, column) = diagonal;
}

/* Turns the factor into the envelope of the inverse (Takahashi, Fagan and Chin, 1973). */
static bool invert(const struct envelope *matrix)
{
    struct term *terms = calloc(matrix->size, sizeof *terms);
    uint32_t count = 0;

    if (terms == NULL)
        return false;
    for (uint32_t column = matrix->size; column-- > 0;) {
        uint32_t kept = 0;

        for (uint32_t i = 0; i < count; i++)
            if (first_column(matrix, terms[i].row) <= column)
                terms[kept++] = terms[i];
        invert_column(matrix, column, terms, kept);
        terms[kept].row = column;
        count = kept + 1;
    }
    free(terms);
    return true;
}

/* var(x - mean) = var(x) - 2 cov(x, mean) + var(mean) */
static bool find_variances(const struct board_laplacian *laplacian, double *variances)
{
    const uint32_t size = laplacian->size;
    double *with_mean = variances, of_mean = 0;
    struct envelope matrix;
    bool ok = factorise(&matrix, laplacian);

    if (ok) {
        for (uint32_t i = 0; i < size; i++)
            with_mean[i] = 1.0 / size;
        substitute(&matrix, with_mean);
        for (uint32_t i = 0; i < size; i++)
            of_mean += with_mean[i] / size;
        ok = invert(&matrix);
    }
    for (uint32_t i = 0; ok && i < size; i++)
        variances[i] = (i < matrix.size ? *entry(&matrix, i, i) : 0) - 2 * with_mean[i] + of_mean;
    envelope_free(&matrix);
    return ok;
}

const struct board_laplacian_method board_laplacian_cholesky = {solve, find_variances};
