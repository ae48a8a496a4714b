#include "board/engines/request.h"

#include "base/clock.h"

void board_request_found(const struct board_request *request, const struct analysis *so_far)
{
    if (request->observer.found != NULL)
        request->observer.found(request->observer.context, request->position, so_far);
}

struct board_budget board_budget_start(const struct board_request *request)
{
    return (struct board_budget){request, clock_now_ns()};
}

int64_t board_budget_elapsed_ns(const struct board_budget *budget)
{
    return clock_now_ns() - budget->start_ns;
}

bool board_budget_spent(const struct board_budget *budget, uint64_t nodes)
{
    const struct limits *limits = &budget->request->limits;
    const struct observer *observer = &budget->request->observer;

    if (observer->tick != NULL)
        observer->tick(observer->context, nodes);
    return (limits->nodes > 0 && nodes >= limits->nodes) ||
           (limits->stop != NULL && atomic_load(limits->stop)) ||
           (limits->time_ns > 0 && board_budget_elapsed_ns(budget) >= limits->time_ns);
}
