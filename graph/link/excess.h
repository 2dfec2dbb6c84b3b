/* Tells the user that the linker or the resolver left out what lies beyond one of its limits. */
#ifndef DRAFTER_GRAPH_LINK_EXCESS_H
#define DRAFTER_GRAPH_LINK_EXCESS_H
#include "model/unit.h"

/* Warns of more than `limit` `things` at `place`, unless that was the unit's last warning. `unit` may be NULL.
 * In a parallel phase it must be the thread's own. */
void excess_report(const Unit *unit, const Node *place, unsigned limit, const char *things);

/* Whether `count` is within the limit. If not, it reports that. */
static inline bool excess_allows(const Unit *unit, const Node *place, size_t count, unsigned limit, const char *things)
{
    if (count > limit)
        excess_report(unit, place, limit, things);
    return count <= limit;
}

#endif
