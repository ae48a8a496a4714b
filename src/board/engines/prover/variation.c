#include "board/engines/prover/variation.h"

#include "board/engines/prover/moves.h"
#include "board/engines/prover/proof_numbers.h"

enum { SHORTCUT_NODES = 2000, GRACE_NODES = 100000 };

/* A line that is being written. */
struct tracer {
    struct prover *prover;
    struct board_move_list *line;
    uint64_t last_node;
    uint64_t last_shortcut_node;
    bool cut; /* The nodes ran out. */
};

static void add_move(struct board_move_list *line, int move)
{
    board_move_list_add(line, move == PROOF_PASS ? MOVE_PASS : inarow_square_of(move));
}

/* Once the user's limits are reached, the line gets a last few nodes beyond them. */
static void allow_the_rest(struct tracer *tracer)
{
    struct prover_meter *meter = &tracer->prover->meter;

    if (meter->spent) {
        tracer->last_node = MIN(tracer->last_node, meter->nodes + GRACE_NODES);
        prover_meter_insist(meter, tracer->last_node);
    } else {
        prover_meter_allow(meter, tracer->last_node - MIN(meter->nodes, tracer->last_node));
    }
}

/* Finds again a win that is known to exist, which the table may no longer hold. */
static struct verdict recover(struct tracer *tracer, struct prover_question question)
{
    for (;;) {
        allow_the_rest(tracer);

        const struct verdict verdict = prover_search(tracer->prover, question);
        if (verdict.proof == 0)
            return verdict;
        if (verdict.disproof == 0 && question.threats != THREATS_UNRESTRICTED) {
            question.threats++;
        } else if (verdict.disproof == 0 || tracer->prover->meter.nodes >= tracer->last_node) {
            tracer->cut = true;
            return verdict;
        }
    }
}

/* A proof takes the first win that it sees, which may be a silly way round. */
static struct verdict take_shortcuts(const struct tracer *tracer, struct prover_question question,
                                     struct verdict win)
{
    struct prover *prover = tracer->prover;

    while (win.plies > LAST_FOUR_PLIES && prover->meter.nodes < tracer->last_shortcut_node) {
        question.limit = win.plies - 2;
        prover_meter_allow(&prover->meter, SHORTCUT_NODES);
        const struct verdict sooner = prover_search(prover, question);
        if (sooner.proof != 0)
            break;
        win = sooner;
    }
    return win;
}

/* These two add a line to a position that is won within the limit, and give a new bound on the
 * plies, which is the length of that line unless it was cut. */
static int trace_defence(struct tracer *tracer, struct prover_question question);

static struct verdict trace_attack(struct tracer *tracer, struct prover_question question,
                                   struct verdict win)
{
    struct prover *prover = tracer->prover;

    win = take_shortcuts(tracer, question, win);
    add_move(tracer->line, win.move);
    if (win.plies == 1)
        return win;
    question.limit = win.plies;
    question = prover_question_after(prover, question, win.move);
    prover_play(prover, win.move, prover->attacker);
    const int plies = 1 + trace_defence(tracer, question);
    prover_unplay(prover, win.move);
    return verdict_yes(plies, win.move);
}

/* Fills the verdict of each defence, the likeliest first, and returns their number. */
static int weigh_defences(struct tracer *tracer, struct prover_question question,
                          struct branch *branches)
{
    struct prover *prover = tracer->prover;
    const int count = prover_moves_by_interest(prover, prover->defender, branches);

    for (int i = 0; i < count && !tracer->cut; i++) {
        const struct prover_question next =
            prover_question_after(prover, question, branches[i].move);
        prover_play(prover, branches[i].move, prover->defender);
        branches[i].verdict = recover(tracer, next);
        prover_unplay(prover, branches[i].move);
    }
    return count;
}

static struct branch *stubbornest(struct branch *branches, int count)
{
    struct branch *best = branches;
    for (int i = 1; i < count; i++)
        if (branches[i].verdict.plies > best->verdict.plies)
            best = &branches[i];
    return best;
}

/* Following a defence may show that it loses sooner than was thought; then another takes over. */
static int trace_defence(struct tracer *tracer, struct prover_question question)
{
    struct prover *prover = tracer->prover;
    struct branch *branches = prover_level(prover, prover->defender)->branches;
    const int count = weigh_defences(tracer, question, branches);
    const int start = tracer->line->count;

    if (tracer->cut) {
        if (start == 0)
            add_move(tracer->line, branches[0].move);
        return question.limit;
    }
    for (;;) {
        struct branch *best = stubbornest(branches, count);
        const struct prover_question next = prover_question_after(prover, question, best->move);

        tracer->line->count = start;
        add_move(tracer->line, best->move);
        prover_play(prover, best->move, prover->defender);
        const struct verdict win = trace_attack(tracer, next, best->verdict);
        prover_unplay(prover, best->move);

        best->verdict.plies = 0;
        const int next_longest = stubbornest(branches, count)->verdict.plies;
        if (win.plies >= next_longest || tracer->cut)
            return 1 + MAX(win.plies, next_longest);
        best->verdict = win;
    }
}

int prover_variation_of_win(struct prover *prover, const struct finding *win, uint64_t nodes,
                            struct board_move_list *line)
{
    const uint64_t now = prover->meter.nodes;
    struct tracer tracer = {prover, line, now + nodes, now + nodes / 16, false};
    struct prover_question question = win->question;

    line->count = 0;
    question.limit = win->verdict.plies;
    return question.turn == prover->attacker ? trace_attack(&tracer, question, win->verdict).plies
                                             : trace_defence(&tracer, question);
}

static void trace_draw(struct prover *prover, int turn, int move, uint64_t last_node,
                       struct board_move_list *line)
{
    if (move == LINE_NO_POINT) {
        struct branch *branches = prover_level(prover, turn)->branches;
        prover_moves_by_interest(prover, turn, branches);
        move = branches[0].move;
    }
    add_move(line, move);
    prover_play(prover, move, turn);
    if (prover->board.empties > 0 && prover->meter.nodes < last_node) {
        const struct prover_question next = {
            .turn = !turn, .limit = PROOF_NO_LIMIT, .threats = THREATS_UNRESTRICTED};
        const struct finding finding =
            prover_portfolio_run(prover, next, 1U << turn, last_node - prover->meter.nodes);
        if (finding.cannot_win[turn])
            trace_draw(prover, !turn, finding.saving_move, last_node, line);
    }
    prover_unplay(prover, move);
}

void prover_variation_of_draw(struct prover *prover, int turn, int saving_move, uint64_t nodes,
                              struct board_move_list *line)
{
    line->count = 0;
    trace_draw(prover, turn, saving_move, prover->meter.nodes + nodes, line);
}
