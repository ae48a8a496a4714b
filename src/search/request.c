#include "search/request.h"

#include "base/clock.h"

void request_found(const struct request *request, const struct analysis *so_far)
{
    if (request->observer.found != NULL)
        request->observer.found(request->observer.context, request->position, so_far);
}

struct budget budget_start(const struct request *request)
{
    return (struct budget){request, clock_now_ns()};
}

int64_t budget_elapsed_ns(const struct budget *budget)
{
    return clock_now_ns() - budget->start_ns;
}

bool budget_spent(const struct budget *budget, uint64_t nodes)
{
    const struct limits *limits = &budget->request->limits;
    const struct observer *observer = &budget->request->observer;

    if (observer->tick != NULL)
        observer->tick(observer->context, nodes);
    return (limits->nodes > 0 && nodes >= limits->nodes) ||
           (limits->stop != NULL && atomic_load(limits->stop)) ||
           (limits->time_ns > 0 && budget_elapsed_ns(budget) >= limits->time_ns);
}
