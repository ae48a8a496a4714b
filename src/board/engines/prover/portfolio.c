#include "board/engines/prover/portfolio.h"

#include "board/engines/prover/open_lines.h"
#include "board/engines/prover/proof_numbers.h"

enum { FIRST_SLICE = 256 };

/* The first three are searches for a win, numbered like enum threats. */
enum method { BY_FOURS, BY_THREATS, BY_ANY_MOVES, BY_BLOCKING };

static const struct runner {
    enum method method;
    bool for_mover; /* Whose win is in question. */
    unsigned share; /* Of the nodes. */
} runners[] = {
    {BY_FOURS, true, 4},     {BY_FOURS, false, 2},     {BY_BLOCKING, true, 8},
    {BY_BLOCKING, false, 2}, {BY_THREATS, true, 16},   {BY_THREATS, false, 4},
    {BY_ANY_MOVES, true, 4}, {BY_ANY_MOVES, false, 1},
};

static void note_no_win(const struct prover *prover, int turn, int move, struct finding *finding)
{
    finding->cannot_win[prover->attacker] = true;
    if (prover->attacker != turn)
        finding->saving_move = move;
}

/* These two return whether another slice might show more. */
static bool run_blocking(struct prover *prover, struct prover_question question,
                         struct finding *finding)
{
    int move = LINE_NO_POINT;

    if (!prover_lines_blockable(prover, question, UINT32_MAX, &move))
        return prover_meter_halted(&prover->meter);
    note_no_win(prover, question.turn, move, finding);
    return false;
}

static bool run_search(struct prover *prover, struct prover_question question,
                       struct finding *finding)
{
    const struct verdict verdict = prover_search(prover, question);

    if (verdict.proof == 0) {
        finding->won = true;
        finding->question = question;
        finding->verdict = verdict;
    } else if (verdict.disproof == 0 && question.threats == THREATS_UNRESTRICTED) {
        note_no_win(prover, question.turn, verdict.move, finding);
    }
    return verdict_is_open(verdict);
}

static bool run(struct prover *prover, const struct runner *runner, struct prover_question question,
                struct finding *finding)
{
    if (runner->method == BY_BLOCKING)
        return run_blocking(prover, question, finding);
    question.threats = (enum threats)runner->method;
    question.prelude = !runner->for_mover && runner->method != BY_ANY_MOVES;
    return run_search(prover, question, finding);
}

static int attacker_of(const struct runner *runner, struct prover_question question)
{
    return runner->for_mover ? question.turn : !question.turn;
}

struct finding prover_portfolio_run(struct prover *prover, struct prover_question question,
                                    unsigned sides, uint64_t nodes)
{
    const struct prover_meter *meter = &prover->meter;
    const uint64_t start = meter->nodes;
    struct finding finding = {0};
    unsigned running = 0;

    for (size_t i = 0; i < COUNT(runners); i++)
        if ((sides >> attacker_of(&runners[i], question) & 1) != 0 &&
            MIN((int)runners[i].method, BY_ANY_MOVES) <= (int)question.threats)
            running |= 1U << i;

    for (uint64_t slice = FIRST_SLICE; running != 0; slice *= 2) {
        for (size_t i = 0; i < COUNT(runners); i++) {
            const uint64_t used = meter->nodes - start;
            if (finding.won || meter->spent || used >= nodes)
                return finding;
            if ((running >> i & 1) == 0)
                continue;
            prover_set_attacker(prover, attacker_of(&runners[i], question));
            prover_meter_allow(&prover->meter, MIN(slice * runners[i].share, nodes - used));
            if (finding.cannot_win[prover->attacker] ||
                !run(prover, &runners[i], question, &finding))
                running &= ~(1U << i);
        }
    }
    return finding;
}
