#include "board/protocols/vote.h"

#include "base/latch.h"
#include "board/formats/move.h"

struct vote {
    struct board_voter *voters;
    unsigned count;
    enum board_vote_rule rule;
    const struct board_record *record;
    struct latch decided;
    pthread_mutex_t lock; /* For each voter's `pick`. */
};

static enum board_pick consult(const struct vote *vote, struct board_voter *voter)
{
    const struct board_record *record = vote->record;
    const enum board_pick pick = board_picker_consult(
        &voter->picker, record, latch_fd(&vote->decided), &voter->move, &voter->err);

    if (pick != PICK_MOVED || record->choices.count == 0 ||
        board_move_list_has(&record->choices, voter->move))
        return pick;
    error_format(&voter->err, 0,
                 "%s is not among choices=", board_move_name(&record->position, voter->move).text);
    return PICK_FORFEIT;
}

/* How many pickers at the head of the list have answered with a forfeit. */
static unsigned leading_forfeits(const struct vote *vote)
{
    unsigned count = 0;

    while (count < vote->count && vote->voters[count].pick == PICK_FORFEIT)
        count++;
    return count;
}

static void ask_voter(void *context, unsigned index)
{
    struct vote *vote = context;

    if (latch_is_set(&vote->decided))
        return;

    const enum board_pick pick = consult(vote, &vote->voters[index]);
    pthread_mutex_lock(&vote->lock);
    vote->voters[index].pick = pick;

    const unsigned first = leading_forfeits(vote);
    if (vote->rule == VOTE_FIRST ? first < vote->count && vote->voters[first].pick != PICK_PENDING
                                 : pick == PICK_FAILED)
        latch_set(&vote->decided);
    pthread_mutex_unlock(&vote->lock);
}

static void forget_picks(struct vote *vote, unsigned from)
{
    for (unsigned i = from; i < vote->count; i++)
        vote->voters[i].pick = PICK_PENDING;
}

bool board_vote_hold(struct board_voter *voters, unsigned count, enum board_vote_rule rule,
                     const struct board_record *record, struct error *err)
{
    struct vote vote = {.voters = voters,
                        .count = count,
                        .rule = rule,
                        .record = record,
                        .lock = PTHREAD_MUTEX_INITIALIZER};

    if (!latch_open(&vote.decided, err))
        return false;
    forget_picks(&vote, 0);
    threads_run(count, ask_voter, &vote);
    latch_close(&vote.decided);
    pthread_mutex_destroy(&vote.lock);

    /* Which of the later ones had answered by then is chance, and must not show. */
    if (rule == VOTE_FIRST)
        forget_picks(&vote, leading_forfeits(&vote) + 1);
    for (unsigned i = 0; i < count; i++) {
        if (voters[i].pick == PICK_FAILED) {
            *err = voters[i].err;
            return false;
        }
    }
    return true;
}

void board_vote_count(struct board_vote_tally *tally, const struct board_voter *voters,
                      unsigned count)
{
    struct board_vote_share *shares = tally->shares;

    tally->count = 0;
    for (unsigned i = 0; i < count; i++) {
        unsigned at = 0;

        if (!board_voter_has_voted(&voters[i]))
            continue;
        while (at < tally->count && shares[at].move != voters[i].move)
            at++;
        if (at == tally->count)
            shares[tally->count++] = (struct board_vote_share){voters[i].move, 0};
        shares[at].votes++;
    }
    /* An insertion sort, since ties must keep their order. */
    for (unsigned i = 1; i < tally->count; i++)
        for (unsigned at = i; at > 0 && shares[at].votes > shares[at - 1].votes; at--)
            swap_items(shares, sizeof *shares, at, at - 1);
}
