#include "board/match/ratings/bradley_terry.h"

#include <math.h>
#include <stdlib.h>

#include "board/match/ratings/laplacian.h"

enum { NEWTON_STEPS_MAX = 200 };

/* A step this small leaves an error of about its square. */
#define LAST_STEP 1e-4

/* The games of a link, for its higher node. The totals include any imaginary draw. */
struct evidence {
    struct board_standing played;
    double games, points;
};

/* The arrays have room for all the players and pairings, and serve one group at a time. */
struct fit {
    const struct board_graph *graph;
    double *games_outside; /* By tier: against other tiers. */
    uint32_t *nodes;       /* By player: its number within its group. */

    struct board_laplacian information;
    struct evidence *evidence; /* By link. */
    double *strengths, *work;  /* By node. */
};

static void count_games_outside(const struct fit *fit)
{
    const struct board_graph *graph = fit->graph;

    for (uint32_t player = 0; player < graph->player_count; player++) {
        for (size_t i = graph->starts[player]; i < graph->starts[player + 1]; i++) {
            const struct board_pairing *pairing = &graph->pairings[graph->incident[i]];

            if (graph->tiers[pairing->players[0]] != graph->tiers[pairing->players[1]])
                fit->games_outside[graph->tiers[player]] +=
                    (double)board_standing_games(board_pairing_standing(pairing, player));
        }
    }
}

/* To keep the gaps between tiers finite, each gets one imaginary draw, shared out among its games
 * against the others. Results that already have a likeliest fit are left as they are. */
static struct evidence evidence_for(const struct fit *fit, const struct board_pairing *pairing,
                                    uint32_t player)
{
    const struct board_standing played = board_pairing_standing(pairing, player);
    const uint32_t tier = fit->graph->tiers[pairing->players[0]];
    const uint32_t other = fit->graph->tiers[pairing->players[1]];
    const double games = (double)board_standing_games(played);
    const double imagined =
        tier == other ? 0 : games / MIN(fit->games_outside[tier], fit->games_outside[other]);

    return (struct evidence){played, games + imagined,
                             board_standing_points(played) + imagined / 2};
}

static void link_group(struct fit *fit, const uint32_t *members, uint32_t size)
{
    const struct board_graph *graph = fit->graph;
    size_t count = 0;

    for (uint32_t node = 0; node < size; node++) {
        fit->nodes[members[node]] = node;
        fit->strengths[node] = 0;
    }
    for (uint32_t node = 0; node < size; node++) {
        const uint32_t player = members[node];

        for (size_t i = graph->starts[player]; i < graph->starts[player + 1]; i++) {
            const struct board_pairing *pairing = &graph->pairings[graph->incident[i]];
            const uint32_t other = fit->nodes[board_pairing_opponent(pairing, player)];

            if (other < node) {
                fit->information.links[count] = (struct board_link){.low = other, .high = node};
                fit->evidence[count++] = evidence_for(fit, pairing, player);
            }
        }
    }
    fit->information.size = size;
    fit->information.link_count = count;
}

static double expected_score(const struct fit *fit, uint32_t node, uint32_t opponent)
{
    return 1 / (1 + exp(fit->strengths[opponent] - fit->strengths[node]));
}

/* Sets the information matrix, and the gradient of the log-likelihood. */
static void differentiate(const struct fit *fit, double *gradient)
{
    memset(gradient, 0, fit->information.size * sizeof *gradient);
    for (size_t i = 0; i < fit->information.link_count; i++) {
        struct board_link *link = &fit->information.links[i];
        const struct evidence *evidence = &fit->evidence[i];
        const double expected = expected_score(fit, link->high, link->low);
        const double surprise = evidence->points - evidence->games * expected;

        link->weight = evidence->games * expected * expected_score(fit, link->low, link->high);
        gradient[link->high] += surprise;
        gradient[link->low] -= surprise;
    }
}

static double widest_change(const struct board_laplacian *information, const double *step)
{
    double widest = 0;

    for (size_t i = 0; i < information->link_count; i++) {
        const struct board_link link = information->links[i];
        widest = MAX(widest, fabs(step[link.high] - step[link.low]));
    }
    return widest;
}

/* Newton's method. A step that would change some gap by d is cut to log(1 + d), which always raises
 * the likelihood of a logistic model (Bach, 2010). */
static bool maximise(const struct fit *fit, const struct board_laplacian_method *method)
{
    double *step = fit->work, change = INFINITY;

    for (int count = 0; count < NEWTON_STEPS_MAX && change > LAST_STEP; count++) {
        differentiate(fit, step);
        if (!method->solve(&fit->information, step))
            return false;
        change = widest_change(&fit->information, step);

        const double share = change > 0 ? log1p(change) / change : 0;
        for (uint32_t node = 0; node < fit->information.size; node++)
            fit->strengths[node] += share * step[node];
    }
    return true;
}

/* The share of the model's variance that the results have, which is less than 1 where there are
 * draws: the model expects a squared error of p(1 - p), and a draw falls short of that by 1/4.
 * Each fitted strength adds a coin toss, since fitting hides about that much error. */
static double dispersion(const struct fit *fit)
{
    double squares = (fit->information.size - 1) / 4.0, draws = 0;

    for (size_t i = 0; i < fit->information.link_count; i++) {
        const struct board_link link = fit->information.links[i];
        const struct board_standing played = fit->evidence[i].played;
        const double p = expected_score(fit, link.high, link.low);

        squares += (double)played.wins * (1 - p) * (1 - p) + (double)played.losses * p * p +
                   (double)played.draws * (0.5 - p) * (0.5 - p);
        draws += (double)played.draws;
    }
    return squares / (squares + draws / 4);
}

static bool fit_group(struct fit *fit, const uint32_t *members, uint32_t size,
                      struct board_strength *strengths)
{
    link_group(fit, members, size);

    const struct board_laplacian_method *method = board_laplacian_method_for(&fit->information);
    if (method == NULL || !maximise(fit, method) ||
        !method->variances(&fit->information, fit->work))
        return false;

    const double scale = dispersion(fit);
    for (uint32_t node = 0; node < size; node++)
        strengths[members[node]] =
            (struct board_strength){fit->strengths[node], scale * fit->work[node]};
    return true;
}

static bool fit_groups(struct fit *fit, struct board_strength *strengths)
{
    const struct board_graph *graph = fit->graph;

    count_games_outside(fit);
    for (uint32_t start = 0, end = 0; start < graph->player_count; start = end) {
        while (end < graph->player_count &&
               graph->groups[graph->order[end]] == graph->groups[graph->order[start]])
            end++;
        if (!fit_group(fit, graph->order + start, end - start, strengths))
            return false;
    }
    return true;
}

bool board_bradley_terry_fit(const struct board_graph *graph, struct board_strength *strengths)
{
    const size_t players = graph->player_count, pairings = graph->starts[players] / 2;
    struct fit fit = {
        .graph = graph,
        .games_outside = calloc(players + 1, sizeof *fit.games_outside),
        .nodes = calloc(players, sizeof *fit.nodes),
        .information.links = calloc(pairings, sizeof *fit.information.links),
        .evidence = calloc(pairings, sizeof *fit.evidence),
        .strengths = calloc(players, sizeof *fit.strengths),
        .work = calloc(players, sizeof *fit.work),
    };
    const bool ok = fit.games_outside != NULL && fit.nodes != NULL &&
                    fit.information.links != NULL && fit.evidence != NULL &&
                    fit.strengths != NULL && fit.work != NULL && fit_groups(&fit, strengths);

    free(fit.games_outside);
    free(fit.nodes);
    free(fit.information.links);
    free(fit.evidence);
    free(fit.strengths);
    free(fit.work);
    return ok;
}
